"""Curses, lots, rerolls that keep either face and nested trials, as the player meets them."""

import pygame
import pytest

from game.model.actions import Keep, PickOption, Roll
from tests.packs.attic import from_the_attic
from tests.rules.test_keep_either import rerolled
from tests.table import Table, face
from tests.ui.input.hands import HANDS


@pytest.mark.slow
@pytest.mark.parametrize("device", HANDS)
def test_either_face_can_be_kept_with_any_device(seat_player, device):
    player = seat_player((960, 540))
    hand = device(player)
    for answer in (Keep(0), Keep(0, old=True)):
        player.join(rerolled("M", "CC"))
        assert "Keep double Cunning" in player.text
        assert "Go back to Might" in player.text
        hand.take(answer)
        assert player.run.actions[0] == answer


@pytest.mark.slow
def test_space_does_not_keep_a_face_that_kills_and_the_die_turns_back(seat_player):
    player = seat_player()
    player.join(rerolled("CC", "M", health={"cook": 2}))
    assert "Fatal to the Cook" in player.text
    player.key(pygame.K_SPACE)
    assert player.run.actions == (Keep(0, old=True),)
    assert player.scene.stage.tray.pieces[0].toss.face == face("CC")


@pytest.mark.slow
def test_a_stacked_curse_is_one_tag_whose_tip_tells_its_story(seat_player):
    player = seat_player()
    player.join(Table(from_the_attic("pawnshop")).turn().choose("Borrow more"))
    assert "Pledged \xd72 Known" in player.text
    tip = player.scene.find(("marks", 0)).tip.text
    assert "A curse." in tip
    assert "the knot has no ends" in tip


@pytest.mark.slow
@pytest.mark.parametrize(("name", "option"), [("pawnshop", 1), ("magpies", 0), ("magpies", 1)])
def test_cures_and_lots_play_out_and_leave_a_line_to_read(seat_player, name, option):
    player = seat_player(speed="1")
    held = [from_the_attic("penny"), from_the_attic("rattle")]
    player.join(Table(from_the_attic(name), carrying={"cook": held}).turn())
    player.click(PickOption(option))
    player.watch()
    assert ("gathered up" if option == 0 else "As luck has it") in player.text


@pytest.mark.slow
def test_the_tray_stays_out_through_a_trial_within_a_trial(seat_player):
    player = seat_player(speed="1")
    player.join(Table(from_the_attic("rafters")).turn().roll(cook="W"))
    player.click(Roll())
    seen = set()
    player.watch(lambda: seen.add(player.scene.stage.dice_out))
    assert (seen, player.view.trial.tries_left) == ({True}, 2)
