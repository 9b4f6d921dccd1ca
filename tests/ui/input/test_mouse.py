"""Accidents with the mouse cost nothing."""

import pygame
import pytest

from game.model.actions import Roll, TurnCard
from game.storage import saves
from tests.table import Table, card, fight

DOWN, UP = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
AMBUSH = card({"do": "fight", "dice": ["might"] * 4, "attack": 1})


@pytest.fixture
def fighter(player):
    player.join(fight(against="MMMMCCCCWWWW", attack=1))
    return player


def test_a_button_acts_on_release_and_only_if_pressed_and_released_over_it(fighter):
    roll, away = fighter.place("roll"), fighter.place("card")
    for pressed, released in ((roll, away), (away, roll)):
        fighter.take_aim()
        fighter.send(DOWN, pos=pressed, button=1)
        fighter.send(UP, pos=released, button=1)
    fighter.take_aim()
    fighter.send(DOWN, pos=roll, button=1)
    assert fighter.run.actions == ()
    fighter.send(UP, pos=roll, button=1)
    assert fighter.run.actions == (Roll(),)


@pytest.mark.parametrize("speed", ["1", "instant"])
@pytest.mark.parametrize("target", ["roll", "tray"])
def test_a_double_click_rolls_once(seat_player, speed, target):
    player = seat_player(speed=speed)
    player.join(fight(against="MMMMCCCCWWWW", attack=1))
    at = player.place(target)
    player.click(at)
    player.step(6)
    player.click_in_haste(at)
    assert player.run.actions == (Roll(),)


def test_a_double_click_that_skips_does_not_press_what_appears_beneath_it(seat_player):
    player = seat_player(speed="1")
    player.join(fight(against="MMMMCCCCWWWW", attack=1))
    at = player.place("roll")
    player.click(at)
    player.click(at)
    assert not player.busy
    player.click_in_haste(at)
    assert player.run.actions == (Roll(),)


def test_a_double_click_that_turns_a_card_does_not_roll_against_it(player):
    player.join(Table(AMBUSH))
    at = player.place(TurnCard(0))
    player.click(at)
    player.step(6)
    assert player.scene.under(at).key in ("roll", "tray")
    player.click_in_haste(at)
    assert player.run.actions == (TurnCard(0),)


def test_a_double_click_leaves_the_question_of_abandoning_open(fighter):
    fighter.click("roll")
    fighter.click("Menu")
    at = fighter.place("Abandon the run")
    fighter.click(at)
    fighter.click_in_haste(at)
    assert (fighter.at, len(saves.read_all().runs)) == ("AbandonSheet", 1)


def test_the_wheel_and_the_other_buttons_press_nothing(fighter):
    fighter.point("roll")
    for button in range(2, 8):
        fighter.click("roll", button)
    for x, y in ((0, 1), (0, -3), (1, 0)):
        fighter.send(pygame.MOUSEWHEEL, x=x, y=y)
    assert fighter.run.actions == ()


@pytest.mark.parametrize(
    "clatter",
    [
        [(DOWN, 1), (DOWN, 3), (UP, 1), (UP, 3)],
        [(DOWN, 3), (DOWN, 1), (UP, 3), (UP, 1)],
        [(DOWN, 2), (UP, 2), (DOWN, 1), (UP, 1)],
    ],
)
def test_a_mouse_that_lands_on_several_buttons_presses_nothing_and_then_works(fighter, clatter):
    for kind, button in clatter:
        fighter.send(kind, pos=fighter.place("tray"), button=button)
    assert fighter.run.actions == ()
    fighter.click("tray")
    assert fighter.run.actions == (Roll(),)


def test_a_press_is_forgotten_when_the_window_is_left(fighter):
    fighter.send(DOWN, pos=fighter.place("roll"), button=1)
    fighter.send(pygame.WINDOWFOCUSLOST)
    fighter.send(UP, pos=fighter.place("roll"), button=1)
    assert fighter.run.actions == ()


def test_a_press_held_while_someone_else_rolls_does_not_roll_again(fighter):
    fighter.send(DOWN, pos=fighter.place("roll"), button=1)
    fighter.key(pygame.K_SPACE)
    fighter.step(2)
    fighter.send(UP, pos=fighter.place("roll"), button=1)
    assert fighter.run.actions == (Roll(),)
