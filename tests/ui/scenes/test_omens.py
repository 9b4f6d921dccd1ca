import pygame
import pytest
from msgspec.structs import replace

import game
from build_scripts.gallery.studio import FOUR, catalog, run_at
from game.model.actions import PickDoor, TurnCard, Use
from game.model.state import Setup
from game.rules.flow.omens import door_to
from game.words.codes import castle_code
from game.words.omens import door_peril
from tests.ui.test_layout import SCREENS, check


def choose_castle(player):
    player.click("New game")
    player.click("castle")


def begin(player):
    player.click("close")
    player.click("Begin")
    return player.run.state.setup


@pytest.mark.slow
def test_the_mode_difficulty_and_length_reach_the_run(player):
    choose_castle(player)
    for arrow in (("mode", 1), ("difficulty", -1), ("chapters", -1)):
        player.click(arrow)
    setup = begin(player)
    assert (setup.mode, setup.difficulty, setup.chapters) == ("omens", "merciful", 9)


@pytest.mark.slow
def test_dread_is_shut_until_the_setting_opens_it(player):
    choose_castle(player)
    assert player.scene.find(("difficulty", 1)).press is None
    player.click("close")
    player.click("Back")
    player.click("Settings")
    player.click("all_difficulties")
    player.click("close")
    choose_castle(player)
    player.click(("difficulty", 1))
    assert begin(player).difficulty == "dread-1"


@pytest.mark.slow
def test_a_copied_code_deals_the_same_castle_when_pasted(player):
    choose_castle(player)
    player.click(("mode", 1))
    player.click("Copy code")
    first = begin(player)
    assert pygame.scrap.get_text() == castle_code(first)
    player.click("Menu")
    player.click("Title screen")
    choose_castle(player)
    player.click("Paste code")
    assert begin(player) == first


def test_a_paste_that_is_no_seed_changes_nothing(player):
    choose_castle(player)
    pygame.scrap.put_text("a long letter " * 500)
    player.click("Paste code")
    assert "no castle code" in player.text
    assert player.scene.setup.seed == ""


@pytest.mark.slow
def test_a_door_is_picked_and_opened_and_the_pick_can_be_undone(player):
    player.sit(game.new_game(catalog(), Setup(FOUR, "doors", mode="omens")))
    player.step()
    assert player.view.card.title in player.text
    player.click("leave")
    player.click("approach")
    omens = [door.omen for door in player.view.doors]
    assert all(door.omen in player.text and door_peril(door) in player.text for door in player.view.doors)
    player.click(("door", 0))
    player.click("Undo")
    player.click(PickDoor(1))
    assert (omens[0] in player.text, omens[1] in player.text) == (False, True)
    player.click(TurnCard(2))
    assert (player.view.card.omen, player.view.you) == (omens[1], 2)


def talents(decision):
    return [action for action in decision.actions if isinstance(action, Use) and action.talent]


@pytest.mark.slow
def test_a_talent_is_used_from_the_portrait_and_then_shows_as_spent(player):
    feed = player.sit(run_at(lambda _, d: d.kind == "round" and talents(d), FOUR, "omens"))
    use = talents(feed.now.decision)[0]
    player.click(("talent", use.seat))
    player.click(use)
    assert player.view.prisoners[use.seat].talent.spent
    assert "Spent" in player.scene.find(("talent", use.seat)).tip.text


@pytest.mark.slow
def test_space_alone_plays_a_whole_run(player):
    choose_castle(player)
    player.click(("mode", 1))
    begin(player)
    for _ in range(900):
        if player.at == "EndingScene":
            break
        player.key(pygame.K_SPACE)
    assert player.view.outcome


@pytest.mark.slow
@pytest.mark.parametrize(("size", "text", "corner"), SCREENS)
def test_every_omen_fits_on_its_door(seat_player, size, text, corner):
    player = seat_player(size, text_size=text, camera_corner=corner)
    run = run_at(lambda view, d: d.kind == "door" and view.chapter, FOUR, "omens")
    for card in catalog().boxes[4].chapters:
        view = replace(run.state.view, doors=(door_to(card), run.state.view.doors[1]))
        player.sit(replace(run, state=replace(run.state, view=view)))
        check(player.scene)
