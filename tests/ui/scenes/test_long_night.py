"""The Long Night at the table, by real input events."""

import pygame
import pytest

from build_scripts.gallery.night import night_at
from game.model import actions as acts
from game.replay import reenact
from game.storage import history, saves
from game.ui.scenes.base.routes import ToReplay
from tests.night import Night, duel
from tests.table import card


def orders(player):
    return [(throw.order.kind, throw.order.at) for throw in player.view.throws]


@pytest.fixture
def rolled(player):
    player.join(duel(against="M Mfang W W", intents="sweep 4", nerve=3).roll(cook="M", tanner="W"))
    return player


def test_the_table_says_exactly_what_will_happen(rolled):
    assert "Now: Sweep" in rolled.text and "Two dice break" in rolled.text and "will each lose 4" in rolled.text
    rolled.click(("order", 1, "guard"))
    assert "Guards the Cook: 2" in rolled.text and "The Cook will lose 2" in rolled.text
    rolled.click(acts.Pass())
    assert [each.health for each in rolled.view.prisoners] == [16, 14]


def test_an_order_is_one_click_and_a_quick_second_changes_its_target(rolled):
    rolled.click(("order", 0, "guard"))
    first = orders(rolled)[0]
    rolled.click_in_haste(("order", 0, "guard"))
    assert {first, orders(rolled)[0]} == {("guard", 0), ("guard", 1)}


def test_an_order_is_one_key_and_is_free_to_undo(rolled):
    rolled.key(pygame.K_2, pygame.K_2)
    assert orders(rolled) == [("strike", None), ("steady", None)]
    rolled.key(pygame.K_z, pygame.K_z)
    assert (orders(rolled), rolled.view.night.nerve) == ([("strike", None)] * 2, 3)


@pytest.mark.parametrize(
    ("onto", "order"), [(("foe", 0), ("strike", 0)), (("seat", 1), ("guard", 1)), ("nerve", ("steady", None))]
)
def test_an_order_is_one_drag(rolled, onto, order):
    rolled.drag(("die", 0), onto)
    assert orders(rolled)[0] == order


def test_a_press_on_a_foes_die_aims_at_it_and_a_press_on_a_face_turns_to_it(rolled):
    rolled.click(("foe", 3))
    assert orders(rolled)[1] == ("strike", 3)
    rolled.click(("face", 0, 2))
    assert (rolled.view.throws[0].face.double, rolled.view.night.nerve) == (True, 0)
    assert not rolled.scene.find(acts.RollAgain(0)).press


def test_a_reroll_shows_its_odds_and_powers_explain_themselves(rolled):
    assert "67% to hit" in rolled.scene.find(acts.RollAgain(0)).tip.text
    assert "every blow is 1 more" in rolled.scene.find(("foe", 1)).tip.text


def test_a_pad_reaches_every_order(rolled):
    keys = {widget.key for widget in rolled.scene.reachable}
    assert keys >= {("order", seat, kind) for seat in (0, 1) for kind in ("strike", "guard", "steady")}
    rolled.scene.focus = "order", 1, "steady"
    rolled.key(pygame.K_SPACE)
    assert (orders(rolled)[1], rolled.scene.focused.key) == (("steady", None), ("order", 1, "steady"))


def test_nothing_is_cut_until_it_is_confirmed_and_undo_takes_it_back(player):
    player.join(Night(card({"do": "carve"})).turn())
    offer = player.view.night.offer
    assert not player.scene.find("cut").press
    player.click(("offer", 2))
    player.click(("face", 1, 4))
    assert "on the Tanner’s double Cunning" in player.text and not player.view.prisoners[1].carvings
    player.click("cut")
    assert player.view.prisoners[1].carved[4].carving == offer[2]
    player.key(pygame.K_z)
    assert (player.view.night.offer, player.view.prisoners[1].carvings) == (offer, [])


def test_the_title_offers_the_mode_and_its_first_night_has_only_the_first_carvings(player):
    player.click("long-night")
    player.click("Begin")
    setup = player.run.state.setup
    assert (setup.mode, setup.acts, setup.tier) == ("long-night", 3, 0)


@pytest.mark.slow
def test_chat_votes_on_a_carving(seat_player):
    player = seat_player(chat_votes="rehearsal", vote_seconds=10)
    player.join(Night(card({"do": "carve"})).turn())
    player.wait(1)
    assert [option.label for option in player.scene.table.vote.options] == [
        each.title for each in player.view.night.offer
    ]
    player.wait(14)
    assert isinstance(player.run.actions[0], acts.Cut)


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["instant", "4"])
def test_space_alone_plays_a_night_whose_every_save_opens_and_whose_replay_holds(seat_player, speed):
    player = seat_player((960, 540), speed=speed, tips=True)
    player.sit(night_at(lambda view, _: not view.chapter))
    for _ in range(900):
        if player.at == "EndingScene":
            break
        player.watch()
        player.key(pygame.K_SPACE)
        player.app.writer.wait()
        assert not saves.read_all().troubles
    assert "Score" in player.text
    record = history.read(history.path_of(player.run.id))
    assert reenact(player.app.catalog, record)[-1].state == player.run.state
    player.app.bus.publish(ToReplay(record))
    player.wait(3)
    assert player.at.startswith("Watched")


@pytest.mark.slow
def test_hint_leads_through_a_keeper_with_everything_animated(seat_player):
    player = seat_player((960, 540), speed="4")
    player.sit(night_at(lambda view, d: view.chapter == 14 and d.kind == "round"))
    for _ in range(300):
        player.watch(player.app.draw)
        if player.view.outcome or player.view.chapter > 14:
            break
        player.key(pygame.K_h)
        player.step()
        player.key(pygame.K_SPACE)
    assert player.view.chapter == 15


def test_the_forecast_counts_a_barb_and_no_more_nerve_than_can_be_held(player):
    player.join(duel(against="Mbarb", nerve=3).roll(cook="M", tanner="WW").order(tanner="steady"))
    assert "It falls. The Cook will lose 1" in player.text and "Gains 1 Nerve" in player.text
