"""A vote belongs to one question: it takes nothing meant for another, and loses nothing meant for it."""

import pytest

import game
from build_scripts.gallery.studio import catalog, run_at
from build_scripts.mock_twitch import said
from game.model.actions import Drop, PickDoor, PickOption, PickPrisoner, TurnCard, Use
from game.stream.round import RESULT_SECONDS, TYPING_SECONDS
from game.ui.scenes.table.messages import Chose
from tests.stream.test_votes import FORK
from tests.table import Table, card, item
from tests.window.desktop import eventually

LENGTH, DELAY = 5, 3
PLAIN = {"do": "choose", "options": FORK["options"][1:]}


class Stream:
    def __init__(self, twitch, player):
        self.twitch, self.player = twitch, player
        self.connect()

    def connect(self):
        self.visit = self.twitch.visit()
        self.visit.welcome()

    def chat(self, *texts, first=0, room=None):
        self.visit.send(b"".join(said(viewer, text, room) for viewer, text in enumerate(texts, first)))
        self.visit.catch_up()
        self.player.wait(0.3)

    @property
    def vote(self):
        return self.player.scene.table.vote

    @property
    def counts(self):
        return [option.votes for option in self.vote.options]

    def do(self, action):
        assert action in self.player.scene.decision.actions
        self.player.scene.send(Chose(action))
        self.player.step(2)


@pytest.fixture
def stream(twitch, seat_player):
    return Stream(
        twitch,
        seat_player(chat_votes="twitch", channel="castle", vote_seconds=LENGTH, stream_delay=DELAY, vote_on_turns=True),
    )


def test_a_vote_waits_for_viewers_who_still_see_its_clock(stream):
    player = stream.player
    player.join(Table(card(PLAIN)).turn())
    stream.chat("1")
    player.wait(LENGTH + 1)
    assert (stream.vote.stage, stream.vote.seconds_left, "Time is up" in player.text) == ("counting", 1, True)
    stream.chat("2", "2", first=1)
    player.wait(DELAY - 1)
    stream.chat("1", "1", first=3)
    assert (stream.counts, stream.vote.winner) == ([1, 2], 2)
    player.wait(RESULT_SECONDS)
    assert player.run.actions == (PickOption(1),)


@pytest.mark.slow
@pytest.mark.parametrize("overruled", [True, False])
def test_what_was_typed_for_one_question_never_decides_the_next(stream, overruled):
    player = stream.player
    player.join(Table(card(PLAIN, PLAIN)).turn())
    stream.chat("1")
    player.click(PickOption(0)) if overruled else player.wait(LENGTH + DELAY + RESULT_SECONDS)
    player.wait(TYPING_SECONDS - 1)
    assert "get ready" in player.text
    # Its clock runs meanwhile, since viewers will see that only after the delay.
    player.wait(DELAY)
    stream.chat("1", "1", "1")
    assert (len(player.run.actions), stream.counts, stream.vote.stage) == (1, [0, 0], "open")
    player.wait(1)
    stream.chat("2")
    assert stream.counts == [0, 1]


def test_a_question_long_after_the_last_opens_at_once(stream):
    player = stream.player
    player.join(Table(card(PLAIN, {"do": "heal", "who": "chosen", "amount": 1})).turn())
    player.click(PickOption(0))
    player.wait(DELAY + TYPING_SECONDS)
    player.click(PickPrisoner(0))
    player.step()
    assert stream.vote.stage == "open"


def test_a_talent_keeps_the_votes(stream):
    player = stream.player
    player.sit(run_at(lambda _, d: d.kind == "door" and _talents(d) and not _.middle, ("cook", "tanner"), "omens"))
    player.step()
    stream.chat("2", "2", "1")
    use = _talents(player.scene.decision)[0]
    player.click(("talent", use.seat))
    player.click(use)
    player.wait(0.5)
    assert (player.run.actions[-1], stream.counts, stream.vote.stage) == (use, [1, 2], "open")
    player.wait(LENGTH + DELAY + RESULT_SECONDS)
    assert player.run.actions[-1] == PickDoor(1)


def test_loot_that_an_item_brings_holds_even_a_decided_vote_until_it_is_left(stream):
    player, purse = stream.player, item("purse", use=[{"do": "draw"}])
    player.join(Table(card(PLAIN), carrying={"cook": [purse]}))
    stream.chat("2")
    player.wait(LENGTH + DELAY)
    stream.do(Use(0, purse.id))
    player.wait(2 * RESULT_SECONDS)
    assert len(player.view.middle) == 1
    player.click("leave")
    player.wait(RESULT_SECONDS)
    assert player.run.actions[-1] == TurnCard(1)


def _talents(decision):
    return [action for action in decision.actions if isinstance(action, Use) and action.talent]


@pytest.mark.parametrize(
    ("step", "answer"), [({"do": "heal", "who": "chosen", "amount": 1}, PickPrisoner(1)), (PLAIN, PickOption(0))]
)
def test_an_items_own_question_only_pauses_the_vote(stream, step, answer):
    player, salve = stream.player, item("salve", use=[{"do": "heal", "amount": 1}, step])
    player.join(Table(card(PLAIN), health={"cook": 5, "tanner": 5}, carrying={"cook": [salve]}).turn())
    stream.chat("2")
    stream.do(Use(0, salve.id))
    player.wait(LENGTH + DELAY + RESULT_SECONDS)
    assert (stream.vote.stage, "1. Left" in player.text) == ("paused", False)
    player.click(answer)
    player.wait(0.3)
    assert (stream.vote.stage, stream.counts) == ("open", [0, 1])


def test_votes_follow_their_answers_when_an_item_bars_one(stream):
    player = stream.player
    player.join(Table(card(FORK), health={"cook": 5}, carrying={"cook": ["black_bread"]}).turn())
    stream.chat("1", "2", "3", "3")
    stream.do(Use(0, "base:black_bread"))
    stream.chat("2", first=9)
    assert [(option.label, option.votes) for option in stream.vote.options] == [("Left", 1), ("Right", 2)]


def test_loot_that_is_put_down_pauses_the_vote_and_undoing_that_resumes_it(stream):
    player = stream.player
    player.join(Table(card(PLAIN), carrying={"cook": ["black_bread"]}))
    stream.chat("2")
    stream.do(Drop(0, "base:black_bread"))
    player.wait(LENGTH + DELAY + RESULT_SECONDS + 1)
    assert (stream.vote.stage, len(player.view.middle)) == ("paused", 1)
    player.click("Undo")
    player.wait(LENGTH + DELAY + RESULT_SECONDS)
    assert player.run.actions == (TurnCard(1),)


@pytest.mark.slow
def test_undoing_a_door_ends_the_vote_on_who_opens_it(stream):
    player = stream.player
    player.sit(game.new_game(catalog(), game.Setup(seed="1", mode="omens")))
    player.step(2)
    while player.scene.decision.kind != "who_turns" or player.view.middle:
        stream.do(game.bots.hint(player.view, player.scene.decision).action)
    assert stream.vote.question == "Who opens it?"
    player.click("Undo")
    player.step()
    assert (player.scene.decision.kind, stream.vote) == ("door", None)


def test_the_clock_stands_while_chat_is_cut_off(stream):
    player = stream.player
    player.join(Table(card(PLAIN)).turn())
    stream.chat("1")
    stream.visit.hang_up()
    eventually(lambda: not player.app.broadcast.voters.ready, "the game to notice")
    player.wait(LENGTH + DELAY + RESULT_SECONDS)
    assert (player.run.actions, "cut off" in player.text) == ((), True)
    stream.connect()
    stream.chat("2", "2", first=1)
    assert (stream.vote.stage, stream.counts) == ("open", [1, 2])


def test_other_channels_of_a_shared_chat_count_only_when_asked_for(stream):
    player = stream.player
    player.join(Table(card(PLAIN)).turn())
    stream.chat("1", room=1000)
    stream.chat("2", "2", first=1, room=77)
    assert stream.counts == [1, 0]
    player.app.change_settings(shared_chat=True)
    stream.chat("2", first=1, room=77)
    assert stream.counts == [1, 1]
