"""Keyboards that are not Latin, and input methods."""

import pygame
import pytest

from game.ui.scenes.sheets.name_entry import NameEntry
from tests.table import fight
from tests.ui.virtual_pad import sdl


def strike(player, letter, scancode, comes_up_as=None):
    player.send(pygame.KEYDOWN, key=ord(letter), scancode=scancode, mod=0)
    player.send(pygame.KEYUP, key=ord(comes_up_as or letter), scancode=scancode, mod=0)


@pytest.fixture
def table(player):
    player.join(fight(against="MM", attack=1))
    return player


@pytest.mark.parametrize("letter", "шιןهร")
def test_a_letter_key_goes_by_its_place_where_the_layout_is_not_latin(table, letter):
    strike(table, letter, pygame.KSCAN_I)
    assert table.at == "Inspector"


def test_a_latin_layout_goes_by_its_own_letters(table):
    strike(table, "ç", pygame.KSCAN_I)
    assert table.at == "CombatScene"
    strike(table, "i", pygame.KSCAN_G)
    assert table.at == "Inspector"


def test_a_control_that_was_bound_to_a_russian_letter_keeps_it(home, seat_player):
    home.mkdir()
    (home / "controls.toml").write_text('[keyboard]\nmenu = "ш"\n', "utf-8")
    player = seat_player()
    player.join(fight(against="MM", attack=1))
    strike(player, "ш", pygame.KSCAN_I)
    assert player.at == "PauseSheet"


def test_a_key_that_is_held_while_the_layout_is_switched_does_not_stick(table):
    for _ in range(2):
        strike(table, "i", pygame.KSCAN_I, comes_up_as="ш")
        assert table.at == "Inspector"
        table.key(pygame.K_ESCAPE)


def test_the_input_method_is_on_only_at_a_text_box(player):
    active = []
    for key in ("New game", ("field", 0), "Done"):
        player.click(key)
        active.append(bool(sdl().SDL_IsTextInputActive()))
    assert active == [False, True, False]


def test_what_is_being_composed_is_shown_and_enter_is_left_to_the_input_method(player):
    done = []
    player.app.scenes.push(NameEntry(player.app, "Name", "Vi", 16, done.append))
    player.step()
    player.send(pygame.TEXTEDITING, text="ee", start=0, length=2)
    assert "Viee" in player.text
    player.key(pygame.K_BACKSPACE, pygame.K_RETURN)
    player.type("ệt")
    assert "Viee" not in player.text
    player.key(pygame.K_RETURN)
    assert done == ["Việt"]


def test_a_secret_is_never_shown(player):
    done = []
    player.app.scenes.push(NameEntry(player.app, "Seed", "rook", 16, done.append, secret=True))
    player.step()
    player.send(pygame.TEXTEDITING, text="ery", start=0, length=3)
    assert [line.text for line, _ in player.scene.find("text").lines] == ["•" * 7]
    player.type("ery")
    player.click("Done")
    assert done == ["rookery"]
