import pygame
import pytest

from game.ui.scenes.sheets.name_entry import NameEntry
from game.words.controls import ALPHABETS
from tests.ui.input.hands import HANDS
from tests.ui.test_layout import faults


def ask(player, text="", longest=16):
    given = []
    player.app.scenes.push(NameEntry(player.app, "Name", text, longest, given.append))
    return given


def letter(player, wanted):
    return next(w.key for w in player.scene.reachable if [line.text for line, _ in w.lines] == [wanted])


@pytest.mark.parametrize("device", HANDS)
def test_a_name_in_three_alphabets_is_spelt_out_on_the_screen(seat_player, device):
    player = seat_player((960, 540))
    hand = device(player)
    given = ask(player, "Old")
    hand.press("Clear")
    for tab, letters in (("abc", "Zox"), ("àçé", "ë"), ("αβγ", "Ω"), ("абв", "я")):
        hand.press(("alphabet", tab))
        for each in letters:
            hand.press(letter(player, each))
        if edit := {"abc": "Erase", "àçé": "Space"}.get(tab):
            hand.press(edit)
    hand.press("Done")
    assert (given, player.at) == (["Zoë Ωя"], "TitleScene")


def test_a_doubled_letter_may_be_clicked_quickly(player):
    ask(player, "A")
    player.click(letter(player, "n"))
    player.click_in_haste(letter(player, "n"))
    assert player.scene.text == "Ann"


def test_typed_letters_are_text_and_not_commands(player):
    given = ask(player)
    for each in "miz hx":
        player.send(pygame.KEYDOWN, key=ord(each), mod=0)
        player.type(each)
        player.send(pygame.KEYUP, key=ord(each), mod=0)
    player.key(pygame.K_BACKSPACE, pygame.K_RETURN)
    assert given == ["miz h"]


def test_a_seed_can_be_pasted(player):
    ask(player)
    pygame.scrap.put_text("ashen-crow")
    player.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert player.scene.text == "ashen-crow"


def test_a_stray_click_keeps_the_text_and_escape_gives_it_up(player):
    given = ask(player, "Ann")
    player.click((2, 2))
    assert player.scene.text == "Ann"
    player.key(pygame.K_ESCAPE)
    assert (given, player.at) == ([], "TitleScene")


@pytest.mark.parametrize("odd", ["W" * 9000, "\t\n\u202e\ue000 a", "🎲" * 30, "é\u0301" * 30])
def test_odd_text_is_kept_short_and_in_its_field(player, odd):
    ask(player)
    player.type(odd)
    assert 0 < len(player.scene.text) <= 16
    assert not list(faults(player.scene))


def test_every_letter_has_a_key(player):
    ask(player, "a")
    for tab, letters in ALPHABETS.items():
        player.click(("alphabet", tab))
        assert all(letter(player, each) for each in letters)
