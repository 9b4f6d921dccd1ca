"""Several players at one table: their own dice, markers, gamepads, items and secrets."""

import re
from itertools import islice

import pygame
import pytest
from msgspec.structs import replace

import game
from build_scripts.gallery import worst_case
from build_scripts.gallery.night import night_at
from build_scripts.gallery.studio import ended, moments
from game.model.actions import Cut, Drop, Give, Pass, PickOption, Rest, Take, TurnCard, Use
from game.model.deeds import Deeds
from game.playthrough import extended, renamed
from game.rules.analysis import ambitions
from game.storage import history
from game.ui.scenes.base.routes import ToCharacterSelect, ToTitle
from game.ui.scenes.table.messages import Chose
from game.ui.scenes.table.pointing import by_item
from game.words.ambitions import AMBITIONS
from tests.night import Night, duel
from tests.table import Table, card, catalog, fight
from tests.ui.scenes.test_hot_seat import banner

THREE = ("cook", "tanner", "smith")
FORK = {
    "do": "choose",
    "options": [{"label": way, "steps": [{"do": "hurt", "who": "all", "amount": 1}]} for way in ("Up", "Down", "On")],
}


def at_orders():
    return duel(*THREE, against="M M M M M M").roll(cook="M", tanner="C", smith="M")


def with_pads(player, table, count=3):
    pads = [player.plug_in() for _ in range(count)]
    player.join(table)
    for pad in pads:
        pad.tap("A")
    player.app.dismiss_notice()
    player.step()
    assert (player.scene.table.padded, player.run.actions) == (tuple(range(count)), ())
    return pads


def test_a_group_is_asked_how_it_will_play_and_a_lone_player_is_not(player):
    player.click("New game")
    player.click("Begin")
    assert player.at == "CastleScene"
    player.app.bus.publish(ToCharacterSelect())
    player.click(("players", 3))
    player.click("Begin")
    player.click(("settling", "votes"))
    player.click("Begin")
    assert (player.scene.table.own_prisoners, player.scene.table.settling) == (True, "votes")


def test_with_one_mouse_each_throws_and_then_each_gives_an_order(seat_player):
    player = seat_player(own_prisoners=True)
    player.join(duel(*THREE, against="M M M M M M M M"))
    said = []
    for _ in range(7):
        player.key(pygame.K_SPACE)
        player.step(2)
        said.append(banner(player))
    assert said == [
        "Tanner throws · Smith is next",
        "Smith throws",
        "Smith gives an order · Tanner is next",
        "Tanner gives an order · Cook is next",
        "Cook gives an order",
        "Cook throws · Tanner is next",
        "Tanner throws · Smith is next",
    ]
    assert player.run.actions.count(Pass()) == 1


def test_each_pad_orders_its_own_die_and_the_round_falls_when_all_are_ready(seat_player):
    player = seat_player(own_prisoners=True)
    pads = with_pads(player, at_orders())
    pads[2].tap("RIGHTSHOULDER")
    pads[0].tap("RIGHTSHOULDER", "RIGHTSHOULDER")
    assert [(action.seat, action.order) for action in player.run.actions] == [(2, "guard"), (0, "guard"), (0, "steady")]
    pads[1].tap("A")
    pads[0].tap("A")
    pads[0].tap("RIGHTSHOULDER")
    pads[2].tap("A")
    assert (player.scene.table.ready, Pass() in player.run.actions) == ((1, 2), False)
    pads[0].tap("A")
    assert Pass() in player.run.actions


def test_a_cursor_reaches_nothing_of_a_friends_and_moves_no_other(seat_player):
    player = seat_player(own_prisoners=True)
    pads, visited = with_pads(player, at_orders()), set()
    for way in ["DPAD_LEFT"] * 8:
        pads[1].tap(way)
        visited.add(player.scene.stage.cursors[1])
    assert {key[1] for key in visited if isinstance(key, tuple) and key[0] == "order"} == {1}
    assert player.scene.stage.cursors[0] is None


def test_pads_throw_in_any_order(seat_player):
    player = seat_player(own_prisoners=True)
    pads = with_pads(player, duel(*THREE, against="M M M M M M M M"))
    pads[1].tap("A")
    pads[1].tap("A")
    assert set(player.scene.stage.tray.keys) == {1}
    pads[2].tap("A")
    assert (set(player.scene.stage.tray.keys), player.scene.decision) == ({1, 2}, None)
    pads[0].tap("A")
    assert player.scene.decision.kind == "orders"


def test_a_classic_round_waits_for_every_pad_and_a_rest_asks_them_again(seat_player):
    player = seat_player(own_prisoners=True)
    pads = with_pads(player, fight(*THREE, against="MMMMMM", attack=1))
    pads[0].tap("A")
    pads[1].tap("A")
    player.click(("rest", 2))
    pads[2].tap("A")
    assert player.run.actions == ()
    pads[0].tap("A")
    pads[1].tap("A")
    assert (player.run.actions[0], player.scene.stage.in_hand) == (Rest(2), [])


def test_an_unplugged_seat_is_played_by_the_rest_and_claimed_again(seat_player):
    player = seat_player(own_prisoners=True)
    pads = with_pads(player, at_orders())
    pads[1].unplug()
    player.step(2)
    assert (player.app.notice.title, player.scene.table.padded) == ("The Tanner has lost the gamepad", (0, 2))
    pads[0].tap("A", "A")
    pads[2].tap("A")
    assert Pass() in player.run.actions
    player.plug_in().tap("A")
    assert player.scene.table.padded == (0, 1, 2)


def test_only_the_pad_that_opened_a_menu_is_heard_in_it(seat_player):
    player = seat_player(own_prisoners=True)
    pads = with_pads(player, at_orders())
    pads[0].tap("START")
    pads[1].tap("A", "B")
    assert player.at == "PauseSheet"
    pads[0].tap("B")
    assert player.at == "OrdersScene"


@pytest.mark.parametrize(("votes", "won"), [((1, 1), 1), ((0, 1, 1), 1), ((0, 1, 2), 2)])
def test_most_markers_decide_as_soon_as_they_can_and_you_breaks_a_tie(seat_player, votes, won):
    player = seat_player(settling="votes")
    player.join(Table(card(FORK), *THREE).turn())
    assert banner(player) == "Tanner votes · Smith is next"
    for option in votes:
        assert player.run.actions == ()
        player.click(PickOption(option))
        player.step()
    assert (player.run.actions, player.scene.table.markers) == ((PickOption(won),), ())


def test_where_you_decides_the_other_pads_only_mark(seat_player):
    player = seat_player(own_prisoners=True, settling="you")
    pads = with_pads(player, Table(card(FORK), *THREE).turn("smith"))
    pads[0].tap("A")
    pads[1].tap("A")
    assert (player.run.actions, dict(player.scene.table.markers)) == ((), {0: PickOption(0), 1: PickOption(0)})
    pads[2].tap("DPAD_DOWN", "A")
    assert player.run.actions == (PickOption(1),)


def test_where_the_mouse_decides_a_number_key_puts_a_marker(player):
    player.join(Table(card(FORK), *THREE).turn())
    player.key(pygame.K_DOWN, pygame.K_2, pygame.K_3)
    assert (player.run.actions, dict(player.scene.table.markers)) == ((), {1: PickOption(1), 2: PickOption(1)})
    player.click(PickOption(0))
    assert player.run.actions == (PickOption(0),)


@pytest.mark.slow
def test_a_vote_picks_the_carving_and_its_face_is_still_to_choose(seat_player):
    player = seat_player(settling="votes")
    player.sit(night_at(lambda view, d: d.kind == "carving" and len(view.night.offer) == 3, THREE))
    player.step()
    player.click(("offer", 2))
    player.click(("offer", 2))
    player.step()
    player.click(("face", 1, 4))
    player.click("cut")
    assert Cut(2, 1, 4) in player.run.actions[-2:]


def hungry():
    carrying = {"cook": ["black_bread"], "tanner": ["bodkin", "bent_nail"]}
    return Table(card(), *THREE, health={"tanner": 3, "smith": 3}, carrying=carrying)


def test_food_dragged_to_a_face_is_eaten_whatever_their_hands_hold_and_is_one_step_to_undo(player):
    player.join(hungry())
    before = player.view
    player.drag(("item", 0, 0), ("portrait", 1))
    assert (player.view.prisoners[1].health > 3, len(player.view.prisoners[1].items), player.view.middle) == (
        True,
        2,
        (),
    )
    player.click("Undo")
    assert player.view == before


def test_food_dragged_to_their_hands_is_given(player):
    player.join(hungry())
    player.drag(("item", 0, 0), ("seat", 2))
    assert player.run.actions == (Give(0, "base:black_bread", 2),)


def test_two_presses_feed_a_friend(player):
    player.join(hungry())
    player.click(("item", 0, 0))
    player.click(next(w.key for w in player.scene.widgets if w.lines and w.lines[0][0].text == "Feed to Smith"))
    assert player.run.actions == (Drop(0, "base:black_bread"), Use(2, "base:black_bread", True))


@pytest.mark.slow
def test_loot_says_whom_it_suits_and_the_focus_starts_there(player):
    player.join(Table(card(), *THREE, health={"smith": 4}, middle=["black_bread"]))
    assert "Black Bread suits the Smith, who has only 4" in player.text
    player.key(pygame.K_SPACE, pygame.K_SPACE)
    assert player.run.actions == (Take(2, "base:black_bread"),)


@pytest.mark.parametrize("text", [100, 200])
def test_every_item_that_could_change_a_roll_is_in_sight(seat_player, text):
    player = seat_player(text_size=text)
    player.sit(worst_case.spoilt_for_choice())
    offered = by_item(player.scene.decision)
    assert (len(offered) > 4, all(map(player.scene.find, offered))) == (True, True)


def test_two_presses_on_a_panel_hand_it_to_the_bot_and_two_take_it_back(player):
    player.join(Table(card()))
    for bots in ((1,), ()):
        player.click(("who", 1))
        player.key(pygame.K_SPACE)
        assert (player.at, player.run.bots) == ("CastleScene", bots)


def test_a_secret_is_shown_only_when_its_owner_asks_and_to_all_at_the_end(seat_player):
    player = seat_player(ambitions=True)
    player.sit(game.new_game(catalog(), game.Setup(names=("Ann", "Bo"), chapters=1)))
    player.step(2)
    titles, shown = [AMBITIONS[each][0] for each in player.run.ambitions], []
    for _ in range(4):
        shown.append([title in player.text for title in titles])
        player.key(pygame.K_SPACE)
    assert shown == [[False, False], [True, False], [False, False], [False, True]]
    feed = player.scene.feed
    while feed.now.decision:
        feed.send(Chose(feed.now.decision.actions[0]))
        player.step(2)
    assert f"Ann: {titles[0]}" in player.text
    assert f"Bo: {titles[1]}" in player.text


@pytest.mark.slow
def test_every_ambition_has_words_and_is_met_in_some_escape():
    met = set()
    for mode, runs in (("classic", 40), ("long-night", 3)):
        played = moments(THREE, "sensible", mode, 2)
        ends = (extended(*each) for each in played if each[2].state.view.outcome == "escaped")
        for run in islice(ends, runs):
            view = run.state.view
            met |= {a for a in AMBITIONS for seat in range(3) if ambitions.is_met(a, view, run.deeds, seat)}
            if len(met) >= 15 and mode == "classic":
                break
    assert met == ambitions.AMBITIONS.keys() == AMBITIONS.keys()


def test_an_ambition_needs_a_clear_lead_and_a_living_owner():
    view = Table(card()).view
    dead = replace(view, prisoners=(replace(view.prisoners[0], health=0), view.prisoners[1]))
    ahead, level = (Deeds(dice_broken=3), Deeds(dice_broken=2)), (Deeds(dice_broken=2),) * 2
    cases = (view, ahead), (view, level), (dead, ahead)
    assert [ambitions.is_met("hammer", *case, 0) for case in cases] == [True, False, False]


def test_a_player_has_one_record_whatever_their_seat_and_company(player):
    for at, names in enumerate((("Ann", "Bo"), ("Cy", "ANN"))):
        run = replace(ended("escaped", ("cook", "tanner")), id=str(at), ambitions=("slayer", "slayer"))
        history.write(renamed(renamed(run, 0, names[0]), 1, names[1]))
    player.click("History")
    player.click(("tab", "Players"))
    first = {line.text.casefold() for line, _ in player.scene.find(("players", 0)).lines}
    assert first == {"ann", "2 runs · 2 escaped (100%)", "1 of 2 ambitions", "1 evening"}


def test_the_summary_is_shared_with_keepsakes_off(player, home):
    run = player.sit(ended("died")).now.run
    assert not (home / "keepsakes").exists()
    player.click("Share")
    player.step()
    assert (player.at, (home / "keepsakes" / f"{run.id}.png").exists()) == ("ShareSheet", True)


def test_a_new_game_remembers_the_last_mode_difficulty_and_length_but_not_the_daily(seat_player):
    first = seat_player()
    first.app.bus.publish(
        ToCharacterSelect(game.Setup((), "x", mode="omens", difficulty="merciful", chapters=9, edition=2))
    )
    first.click("Begin")
    first.app.bus.publish(ToTitle())
    first.click("Daily castle")
    first.click("Begin")
    first.app.writer.wait()
    second = seat_player()
    second.click("New game")
    setup = second.scene.setup
    assert (setup.mode, setup.difficulty, setup.chapters, setup.seed) == ("omens", "merciful", 9, "")


def test_the_outvoted_cannot_change_a_carving_that_the_vote_has_settled(seat_player):
    player = seat_player(settling="votes")
    player.sit(
        night_at(lambda view, d: d.kind == "carving" and len(view.night.offer) == 3, ("cook", "tailor", "abbot"))
    )
    for offer in (0, 0, 1):
        player.click(("offer", offer))
        player.step()
    assert "The vote is in." in player.text
    player.click("cut")
    assert player.run.actions[-1].offer == 0


def test_a_foe_with_no_printed_dice_is_laid_at_night_and_its_twists_are_in_the_preview(seat_player):
    miss = {"at": "strike", "steps": [{"do": "hurt", "amount": 5}]}
    brawl = {"do": "fight", "per_prisoner": 4, "attack": 1, "twists": [miss]}
    player = seat_player(speed="4")
    player.join(Night(card(brawl)))
    player.click(TurnCard(0))
    player.watch(player.app.draw)
    player.key(pygame.K_SPACE)
    player.watch()
    assert player.scene.decision.kind == "orders"
    assert re.search("lose [56]", player.text)
