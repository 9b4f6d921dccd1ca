"""Puts the party's choices to chat, counts down, and plays the winner unless somebody clicks first.

Viewers see the screen late. So a vote takes numbers for that long after its clock has run out, and the next one takes
none until they have all seen the last one go.
"""

from dataclasses import dataclass
from math import ceil
from typing import Final

from game.bus import Bus
from game.model.actions import Action, Cut, Keep, PickDoor, PickOption, TurnCard
from game.model.state import Decision, State, Task
from game.stream.chat import Voters
from game.stream.poll import Poll, winner
from game.stream.rehearsal import Rehearsal
from game.stream.snapshot import Choice, Vote, VoteStage
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import Feed, TableShown, VoteShown
from game.words import votes as words

# The result stands for a moment, to be read and perhaps overruled.
RESULT_SECONDS: Final = 2.5
# A viewer who has begun to type sends it, though the question has gone.
TYPING_SECONDS: Final = 2
# However fast chat is, the bars are drawn no oftener than this.
_COUNT_EVERY: Final = 0.25


@dataclass(frozen=True)
class _Question:
    """Known by its place in the run, since its answers may change, or be the same as the next one's."""

    chapter: int
    tasks: tuple[Task, ...]

    @classmethod
    def of(cls, state: State) -> "_Question":
        return cls(state.view.chapter, (*state.agenda, state.prompt.task) if state.prompt else ())

    def lies_under(self, other: "_Question") -> bool:
        """An item's steps go on top of the question at which it was used."""
        return self.chapter == other.chapter and other.tasks[: len(self.tasks)] == self.tasks


@dataclass
class _Round:
    """One question's time before chat. Times are in seconds."""

    voters: Voters
    question: _Question
    decision: Decision
    poll: Poll
    length: int
    delay: int
    # Until nothing more can come in for the last question.
    wait: float
    # How many actions the run had when this was last the question on the table.
    moment: int = 0
    elapsed: float = 0
    paused: bool = False
    won: int | None = None

    @property
    def over(self) -> bool:
        return self.elapsed >= self.length + self.delay

    @property
    def stage(self) -> tuple[VoteStage, float]:
        """With the time that it has left."""
        if self.over:
            return "closed", 0
        if self.paused or not self.voters.ready:
            return "paused" if self.paused else "offline", 0
        if self.wait > 0:
            return "soon", self.wait
        left = self.length - self.elapsed
        return ("open", left) if left > 0 else ("counting", left + self.delay)


class Voting:
    def __init__(self, app: Host, bus: Bus, feed: Feed) -> None:
        self._app, self._feed = app, feed
        self._vote: Vote | None = None
        self._answers: tuple[Action, ...] = ()
        self._round: _Round | None = None
        self._put: list[_Question] = []
        self._since_counted = 0.0
        bus.subscribe(told.Ticked, lambda tick: self._update(tick.seconds))
        bus.subscribe(TableShown, lambda _: self._tell())

    def _update(self, dt: float) -> None:
        broadcast = self._app.broadcast
        broadcast.stragglers = max(0, broadcast.stragglers - dt)
        if self._round and not self._still_asked(self._round):
            self._close()
        if self._round:
            self._go_on(dt, self._round)
        elif broadcast.voters and broadcast.voters.ready and (decision := self._to_put()):
            self._open(broadcast.voters, decision, Poll(len(_answers(decision))))

    @property
    def _question(self) -> _Question:
        return _Question.of(self._feed.now.run.state)

    def _still_asked(self, put: _Round) -> bool:
        since = self._feed.now.run.actions[put.moment :]
        if put.voters is not self._app.broadcast.voters or (
            since and (since[0] in self._answers or isinstance(since[0], Cut))
        ):
            return False
        return put.question.lies_under(self._question) if since else put.question == self._question

    def _to_put(self) -> Decision | None:
        table, decision = self._feed.now, self._feed.now.decision
        if not decision or len(_answers(decision)) < 2:
            return None
        unseen = decision.kind == "door" and not table.at_the_doors
        undone = table.bot_held and self._question in self._put
        return None if unseen or undone or table.loot_waits or table.bot_deciding else decision

    def _open(self, voters: Voters, decision: Decision, poll: Poll) -> None:
        app, question = self._app, self._question
        delay = 0 if isinstance(voters, Rehearsal) else app.settings.stream_delay
        self._answers = _answers(decision)
        self._put = [*(each for each in self._put if each.chapter == question.chapter), question]
        self._round = _Round(
            voters, question, decision, poll, app.settings.vote_seconds, delay, app.broadcast.stragglers
        )
        self._keep_up(self._round)
        self._show(self._round)
        app.audio.play("open")
        app.scenes.dissolve(0.2)

    def _go_on(self, dt: float, put: _Round) -> None:
        table = self._feed.now
        on_the_table = self._question == put.question
        decision = table.decision if on_the_table else None
        if decision and _answers(decision) != self._answers:
            self._renumber(put, decision)
            return
        put.paused = not on_the_table or table.loot_waits
        if put.wait > 0:
            put.wait -= dt
        elif not put.paused and (put.voters.ready or put.over):
            was_over = put.over
            put.elapsed += dt
            if isinstance(put.voters, Rehearsal):
                put.voters.update(dt)
            if put.over and not was_over:
                put.poll.seal()
                put.won = winner(put.poll.counts)
        self._keep_up(put)
        stood = put.elapsed >= put.length + put.delay + RESULT_SECONDS
        if put.won is not None and stood and decision and not (put.paused or table.bot_deciding):
            chosen = self._answers[put.won]
            self._close()
            self._feed.send(told.Chose(chosen))
            return
        self._since_counted += dt
        if self._since_counted >= _COUNT_EVERY or (self._vote and self._vote.stage != put.stage[0]):
            self._show(put)

    def _renumber(self, put: _Round, decision: Decision) -> None:
        """An item has opened or barred an answer. Votes for the others stand, and the clock starts again."""
        answers = _answers(decision)
        kept = {old: answers.index(each) + 1 for old, each in enumerate(self._answers, 1) if each in answers}
        self._close()
        if len(answers) > 1:
            self._open(put.voters, decision, put.poll.renumbered(len(answers), kept))

    def _keep_up(self, put: _Round) -> None:
        if self._question == put.question:
            put.moment = len(self._feed.now.run.actions)
        put.voters.poll = put.poll if put.wait <= 0 else None
        if put.delay:
            self._app.broadcast.stragglers = put.delay + TYPING_SECONDS

    def _show(self, put: _Round) -> None:
        view, (stage, left) = self._feed.now.view, put.stage
        labels = [words.answer(view, put.decision, action) for action in self._answers]
        self._since_counted = 0
        self._vote = Vote(
            words.question(view, put.decision),
            tuple(Choice(at + 1, labels[at], votes) for at, votes in enumerate(put.poll.counts)),
            # To an overlay, 0 means that the result is known.
            seconds_left=0 if put.over else max(1, ceil(put.length - put.elapsed)),
            seconds=put.length,
            rehearsal=isinstance(put.voters, Rehearsal),
            winner=None if put.won is None else put.won + 1,
            stage=stage,
            stage_seconds=ceil(left),
        )
        self._tell()

    def _close(self) -> None:
        if self._round:
            self._round.voters.poll = None
            self._round, self._vote, self._answers = None, None, ()
            self._tell()

    def _tell(self) -> None:
        on_the_table = self._round and self._question == self._round.question
        shown = VoteShown(self._vote, self._answers if on_the_table else ())
        if shown != VoteShown(self._feed.now.vote, self._feed.now.numbered):
            self._feed.send(shown)


def _answers(decision: Decision) -> tuple[Action, ...]:
    """Chat picks a carving, and it goes on the face that is proposed for it."""
    cuts = {action.offer: action for action in reversed(decision.actions) if isinstance(action, Cut)}
    others = (action for action in decision.actions if isinstance(action, TurnCard | PickDoor | PickOption | Keep))
    return *(cuts[offer] for offer in sorted(cuts)), *others
