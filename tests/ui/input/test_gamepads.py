import pygame
import pytest

from game.model.actions import Roll
from game.ui.input.intents import Command
from game.ui.scenes.sheets.name_entry import NameEntry
from game.words.controls import button_name
from tests.table import fight
from tests.ui.virtual_pad import FULL

LONG_FIGHT = "MMMMCCCCWWWW"


@pytest.fixture
def letters(player):
    """A grid to move about in, with the focus on its first letter."""
    player.app.scenes.push(NameEntry(player.app, "Name", "", 16, print))
    player.scene.focus = ("letter", 0)
    return player.scene


@pytest.mark.slow
def test_pads_come_and_go_in_the_middle_of_a_roll_and_any_of_them_plays_on(seat_player):
    player = seat_player((960, 540), speed="1")
    first, second = player.plug_in(), player.plug_in()
    player.join(fight(against=LONG_FIGHT, attack=1))
    player.take_aim()
    first.hold("A")
    player.wait(0.3)
    first.unplug()
    third = player.plug_in()
    assert (player.busy, len(player.app.devices.pads)) == (True, 2)
    for pad in (second, third):
        player.watch()
        pad.tap("A")
    assert player.run.actions == (Roll(),) * 3


def test_one_pads_held_button_does_not_block_anothers(player, letters):
    first, second = player.plug_in(), player.plug_in()
    first.hold("A")
    second.tap("A", "A")
    assert letters.text == "Aaa"


def test_repeated_and_late_news_of_pads_is_harmless(player, letters):
    pad = player.plug_in()
    for _ in range(2):
        player.send(pygame.CONTROLLERDEVICEADDED, device_index=0)
        player.send(pygame.CONTROLLERDEVICEADDED, device_index=7)
        player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=999)
    player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=999, button=pygame.CONTROLLER_BUTTON_A)
    pad.tap("A")
    assert (letters.text, len(player.app.devices.pads)) == ("A", 1)


def test_a_held_direction_repeats_until_its_pad_is_pulled_out(player, letters):
    pad = player.plug_in()
    pad.hold("DPAD_RIGHT")
    player.step(35)
    pad.unplug()
    player.step(40)
    assert letters.focus == ("letter", 3)


def test_a_held_confirm_never_repeats(player, letters):
    player.plug_in().hold("A")
    player.step(60)
    assert letters.text == "A"


def test_the_stick_ignores_drift_and_a_slanting_push_is_one_step(player, letters):
    pad = player.plug_in()
    pad.push(LEFTX=FULL // 4)
    assert (letters.focus, player.app.devices.last_used) == (("letter", 0), "mouse")
    pad.push(LEFTX=FULL, LEFTY=FULL * 2 // 3)
    pad.push(LEFTX=FULL // 2, LEFTY=0)
    pad.push(LEFTX=FULL)
    assert letters.focus == ("letter", 1)
    pad.push(LEFTX=0)
    pad.push(LEFTY=FULL)
    assert letters.focus == ("letter", 12)


def test_a_trigger_is_a_button(player):
    pad = player.plug_in()
    player.join(fight(against=LONG_FIGHT, attack=1))
    pad.push(TRIGGERRIGHT=FULL)
    assert player.at == "ChronicleSheet"


def test_prompts_follow_the_device_in_hand(player):
    pad = player.plug_in()
    player.join(fight(against=LONG_FIGHT, attack=1))
    assert "Click to throw" in player.text
    player.key(pygame.K_LEFT)
    assert "Press Space to throw" in player.text
    pad.tap("DPAD_LEFT")
    player.point("card")
    assert "Press A to throw" in player.text
    assert "Inspect\xa0(Y)" in player.app.notice.text
    pad.unplug()
    player.step()
    assert player.app.prompt(Command.UNDO) == "Z"


def test_buttons_are_named_as_the_pad_prints_them():
    pads = ("Xbox One Controller", "PS5 Controller", "Nintendo Switch Pro Controller")
    assert [button_name("lt", pad) for pad in pads] == ["LT", "L2", "ZL"]
