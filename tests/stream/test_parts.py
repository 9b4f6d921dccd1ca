"""Chat in a seat, as the castle, and alone."""

import pygame
import pytest

import game
from game.model.actions import GiveOrder, Meddle, Pass, PickOption, Rest, Scheme, TurnCard
from game.model.audience import Audience, Call
from game.storage.ledger import Ledger
from game.stream.poll import Poll
from game.stream.round import LEAST_SECONDS, RESULT_SECONDS, Round
from game.ui.scenes.base.routes import ToNewRun
from game.ui.shell.hands_off import ENDING_SECONDS
from game.words import past_runs
from tests.night import duel
from tests.stream.test_vote_timing import PLAIN, Stream
from tests.table import Table, card, fight
from tests.window.desktop import eventually

LENGTH = 5
DECIDED = LENGTH + RESULT_SECONDS + 0.5


@pytest.fixture
def on_air(twitch, seat_player):
    def begin(table, part="votes", **settings):
        chat = {"chat_votes": "twitch", "channel": "castle", "vote_seconds": LENGTH, "stream_delay": 0}
        stream = Stream(twitch, seat_player(chat_part=part, **chat | settings))
        stream.player.join(table)
        stream.player.step(3)
        return stream, stream.player

    return begin


def labels(stream):
    return [option.label for option in stream.vote.options]


def at_orders():
    return duel(against="M M M M", intents="sweep 3, hunt 5").roll(cook="M", tanner="C")


def test_chat_gives_its_prisoners_order_and_the_bot_leaves_it_alone(on_air):
    stream, player = on_air(at_orders(), "seat")
    assert (player.run.chat_seat, stream.vote.question) == (1, "Tanner’s order?")
    assert [label.split()[0].strip(":") for label in labels(stream)] == ["Strike", "Guard", "Steady"]
    stream.chat("1")
    player.click(("order", 0, "steady"))
    assert (stream.counts, player.scene.find(Pass())) == ([1, 0, 0], None)
    player.wait(DECIDED + 2)
    assert ([throw.order.kind for throw in player.view.throws], stream.vote) == (["steady", "strike"], None)
    player.click(Pass())
    assert Pass() in player.run.actions


def test_the_main_button_closes_a_vote_that_the_round_waits_for(on_air):
    stream, player = on_air(at_orders(), "seat")
    stream.chat("3", "3", "1")
    player.key(pygame.K_SPACE)
    assert (player.run.actions[-1], player.run.audience.votes) == (GiveOrder(1, "steady"), 3)


def test_a_click_on_a_bar_overrules_and_is_no_call_of_chats(on_air):
    stream, player = on_air(Table(card(PLAIN, PLAIN)).turn())
    stream.chat("1", "1")
    player.click(("bar", 2))
    assert (player.run.actions, player.run.audience.pending) == ((PickOption(1),), ())


def test_chat_says_when_its_prisoner_rests_and_people_still_throw(on_air):
    stream, player = on_air(fight(against="MMMM", attack=1, health={"tanner": 9}), "seat")
    assert labels(stream) == ["Fight", "Rest"]
    stream.chat("2")
    player.wait(DECIDED + 2)
    assert (player.run.actions, player.scene.table.rester) == ((), 1)
    player.click("roll")
    assert player.run.actions[0] == Rest(1)


@pytest.mark.parametrize(("vote", "carried"), [("1", ["Bodkin"]), ("2", [])])
def test_chat_picks_its_prisoners_loot_and_the_bot_abides_by_it(on_air, vote, carried):
    full = {"cook": ["black_bread", "black_bread"]}
    stream, player = on_air(Table(card(), middle=["bodkin"], carrying=full), "seat")
    assert labels(stream) == ["Take Bodkin", "Take nothing"]
    stream.chat(vote)
    player.wait(DECIDED + 3)
    assert [item.title for item in player.view.prisoners[1].items] == carried


def test_with_no_votes_the_bot_decides_for_chats_seat(on_air):
    _, player = on_air(Table(card(PLAIN)).turn("tanner"), "seat")
    player.wait(LENGTH + 0.5)
    assert ("the bot decides" in player.text, player.run.actions) == (True, ())
    player.wait(RESULT_SECONDS + 1)
    assert player.run.actions == (PickOption(0),)


def test_as_the_castle_chat_meddles_before_a_fight_and_is_not_asked_the_partys_choices(on_air):
    stream, player = on_air(Table(card(PLAIN, {"do": "fight", "dice": ["might"] * 4, "attack": 1})).turn(), "castle")
    assert stream.vote is None
    player.click(PickOption(0))
    player.step(2)
    stream.chat("2")
    assert player.scene.find("roll") is None
    player.wait(DECIDED)
    assert (type(player.run.actions[-1]), player.scene.table.can_undo) == (Meddle, False)
    assert (stream.vote, player.run.audience.parts) == (None, ("castle",))


def test_the_next_intent_is_voted_on_while_play_goes_on(on_air):
    stream, player = on_air(at_orders(), "castle")
    assert labels(stream) == ["Hunt: 5", "Sweep: 3 at all"]
    stream.chat("1")
    player.click(Pass())
    player.step(2)
    assert stream.counts == [1, 0]
    player.wait(DECIDED)
    assert (player.run.actions[-1], player.view.fight.intent(1).kind.title) == (Scheme(1), "Hunt")


def test_only_the_kinds_that_are_on_are_put_to_chat(on_air):
    stream, player = on_air(Table(card(PLAIN)), vote_on_story=False, vote_on_turns=True)
    assert stream.vote.topic == "turn"
    player.click(TurnCard(0))
    player.step(2)
    assert stream.vote is None


def test_the_screen_says_what_holds_a_vote_up(on_air):
    stream, player = on_air(Table(card(), middle=["bodkin"]), vote_on_turns=True)
    assert (stream.vote, "Chat waits" in player.text) == (None, True)


def test_a_menu_stops_the_clock_and_the_overlay_says_so(on_air):
    _, player = on_air(Table(card(PLAIN)).turn())
    player.click("Menu")
    assert player.tabletop.on_air.vote.stage == "paused"
    player.click("Resume")
    assert player.tabletop.on_air.vote.stage == "open"


def test_a_chat_that_plays_alone_is_not_waited_for_once_it_is_cut_off(on_air):
    stream, player = on_air(Table(card(PLAIN)).turn(), "alone")
    assert stream.vote.stage == "open"
    stream.visit.hang_up()
    eventually(lambda: not player.app.broadcast.voters.ready, "the game to notice")
    player.wait(8)
    assert player.run.actions[0] == PickOption(0)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "omens", "long-night"])
def test_alone_chat_plays_a_run_to_its_end_and_the_next_begins(seat_player, mode):
    player = seat_player((960, 540), chat_votes="rehearsal", chat_part="alone", narrator=False)
    player.app.draw = lambda: None
    player.app.bus.publish(ToNewRun(game.Setup(seed="alone", mode=mode, chapters=3, acts=1, edition=2)))
    first = player.run.id
    for _ in range(3000):
        if player.at == "EndingScene":
            break
        player.app.writer.wait()
        player.app.step(1)
        player.think()
    assert f"{player.run.audience.votes:,} votes cast" in player.text
    player.app.step(ENDING_SECONDS + 1)
    assert (player.run.id != first, player.run.state.setup.mode, player.run.state.setup.acts) == (True, mode, 1)
    (summary,) = Ledger.whole(player.app.writer).runs
    assert ("Chat alone" in past_runs.manner(summary), summary.counts) == (True, False)


def seconds_open(*votes, turnout=None, being_read=0):
    timed = Round(Poll(2), 10, 5, turnout=turnout)
    for viewer, number in enumerate(number for number, count in enumerate(votes, 1) for _ in range(count)):
        timed.poll.cast(b"%d" % viewer, number)
    for second in range(1, 99):
        timed.update(1, being_read=second <= being_read)
        if timed.over:
            return second
    return None


def test_a_vote_closes_early_only_when_it_is_settled():
    early = 5 + LEAST_SECONDS
    assert [seconds_open(40, 10), seconds_open(26, 24), seconds_open(2, 0)] == [early, 15, 15]
    assert [seconds_open(2, 0, turnout=3), seconds_open(2, 0, turnout=4), seconds_open(1, 1, turnout=2)] == [
        early,
        15,
        15,
    ]


def test_a_vote_stays_open_while_its_card_is_read():
    assert (seconds_open(40, 10, being_read=20), seconds_open(26, 24, being_read=20)) == (21, 26)


def test_a_call_answers_for_its_own_span():
    table = fight(against="MMM", attack=2, loot=1)
    chat = Audience().counted("votes", 3, Call("A round", "round", 0)).counted("votes", 4, Call("All", "chapter", 0))
    table.beats.clear()
    table.roll(cook="M", tanner="C").roll(cook="M", tanner="C").roll(cook="M", tanner="C")
    chat = chat.after(table.beats)
    judged = {call.answer: (call.health, call.items, call.broken) for call in (chat.best, chat.worst)}
    assert (judged, chat.votes, chat.pending) == ({"A round": (-4, 0, 1), "All": (-8, 1, 3)}, 7, ())


def test_a_call_that_is_undone_is_not_judged(on_air):
    stream, player = on_air(Table(card(PLAIN)).turn())
    stream.chat("2")
    player.wait(DECIDED)
    assert player.run.audience.best.health == -2
    player.click("Undo")
    assert (player.run.audience.best, player.run.audience.pending, player.run.audience.votes) == (None, (), 1)


def test_chat_gives_up_its_seat_with_the_part(on_air):
    _, player = on_air(Table(card(PLAIN)).turn("cook"), "seat")
    assert player.run.chat_seat == 1
    player.app.change_settings(chat_part="castle")
    player.step(2)
    assert (player.run.chat_seat, player.run.bots) == (None, ())
