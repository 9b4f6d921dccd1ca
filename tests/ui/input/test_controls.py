import pygame
import pytest

from build_scripts.gallery import worst_case
from game.model.actions import Roll
from game.storage.controls import USUAL
from game.ui.input.intents import Command
from game.ui.scenes.sheets.controls import ControlsSheet
from tests.table import fight
from tests.ui.input.hands import OnKeyboard, OnPad


def open_controls(player):
    player.app.scenes.push(ControlsSheet(player.app))


@pytest.mark.slow
def test_a_new_key_plays_is_prompted_and_is_remembered(seat_player):
    first = seat_player()
    open_controls(first)
    OnKeyboard(first).press(("keyboard", "confirm"))
    first.key(pygame.K_j)
    first.step()

    player = seat_player()
    player.join(fight(against="MMMMCCCC", attack=1))
    player.key(pygame.K_SPACE)
    assert (player.run.actions, player.app.prompt(Command.CONFIRM)) == ((), "J")
    player.key(pygame.K_j)
    assert player.run.actions == (Roll(),)


def test_a_button_that_is_in_use_is_swapped(player):
    hand = OnPad(player)
    open_controls(player)
    hand.press(("gamepad", "confirm"))
    hand.pad.tap("B")
    assert "Confirm is now B, and Back is A." in player.text
    hand.pad.tap("A")
    assert player.at == "TitleScene"


def test_a_pad_can_back_out_of_choosing_a_key_and_a_keyboard_out_of_a_button(player):
    hand = OnPad(player)
    open_controls(player)
    hand.press(("keyboard", "up"))
    hand.pad.tap("X")
    hand.press(("gamepad", "up"))
    player.key(pygame.K_q)
    assert (player.at, player.app.devices.controls) == ("ControlsSheet", USUAL)


def test_a_reset_can_be_taken_back(player):
    open_controls(player)
    player.click(("keyboard", "up"))
    player.key(pygame.K_w)
    player.click("reset")
    assert player.app.devices.controls == USUAL
    player.click("reset")
    assert player.app.devices.controls["keyboard"]["up"] == ("w",)


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        (b"[keyboard", "The usual controls are in use"),
        (b"\xff\xfe\x00", "The usual controls are in use"),
        (b"keyboard = 3", "keyboard must be a table"),
        (b"[keyboard]\nconfirm = 'hyperspace'", "keyboard.confirm cannot be 'hyperspace'"),
        (b"[keyboard]\nconfirm = [[1], {a = 2}]", "keyboard.confirm cannot be"),
        (b'[keyboard]\nconfirm = "\\u0000"', "keyboard.confirm cannot be"),
        (b"[keyboard]\nback = []", "keyboard.back cannot be left empty"),
        (b"[keyboard]\nhint = 'escape'", "keyboard.hint has the only key left for back"),
        (b"[gamepad]\nhint = 'x'\nundo = 'x'", "gamepad.hint shares 'x' with undo"),
        (b"[gamepad]\njump = 'a'", "gamepad.jump is not a control"),
    ],
)
def test_a_bad_file_resets_with_a_message(seat_player, home, written, cause):
    home.mkdir()
    (home / "controls.toml").write_bytes(written)
    app = seat_player((960, 540)).app
    assert app.devices.controls == USUAL
    assert "controls.toml" in app.notice.text
    assert cause in app.notice.text


def test_one_bad_entry_spares_the_rest(seat_player, home):
    home.mkdir()
    (home / "controls.toml").write_text("[keyboard]\nundo = 'no such key'\nHint = ['Q', 'F2']")
    keys = seat_player((960, 540)).app.devices.controls["keyboard"]
    assert keys == {**USUAL["keyboard"], "hint": ("q", "f2")}


def test_a_held_space_rolls_once(player):
    player.join(fight(against="MMMMCCCC", attack=1))
    for _ in range(40):
        player.take_aim()
        player.send(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    assert player.run.actions == (Roll(),)


@pytest.mark.slow
def test_one_press_too_many_on_a_pages_arrow_takes_no_action(seat_player):
    player = seat_player((960, 540), text_size=200)
    player.sit(worst_case.options())
    before = player.run.actions
    OnKeyboard(player).go_to(("page", "card", 1))
    player.key(*[pygame.K_SPACE] * 12)
    assert player.run.actions == before
