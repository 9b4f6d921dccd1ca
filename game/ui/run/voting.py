"""Puts questions to chat, one at a time, and plays each winner unless somebody clicks first."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Final, Literal

from game.bus import Bus, VoteCounted
from game.model.actions import Cut, Rest, Take
from game.model.audience import Call
from game.model.state import State, Task
from game.stream.chat import Voters
from game.stream.poll import Poll
from game.stream.questions import Answer, Question, Role, Topic, questions
from game.stream.rehearsal import Rehearsal
from game.stream.round import RESULT_SECONDS, TYPING_SECONDS, Round
from game.stream.snapshot import Choice, Vote, VoteStage
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import ChatSpoke, Feed, ResterPicked, StartRead, TableShown, VoteShown
from game.words import votes as words

# However fast chat is, the bars are drawn no oftener than this.
_COUNT_EVERY: Final = 0.25
# A vote that the bot is waiting on is given up after chat has been cut off for so long.
_PATIENCE: Final = 5


@dataclass(frozen=True)
class _Place:
    """A question is known by its place in the run, since its answers may change, or be the same as the next one's."""

    chapter: int
    count: int = 0
    tasks: tuple[Task, ...] = ()

    @classmethod
    def of(cls, topic: Topic, state: State) -> "_Place":
        """Loot is asked about once between two chapters, and the next intent for as long as a phase lasts."""
        view = state.view
        if topic in ("loot", "scheme"):
            return cls(view.chapter, view.fight.phase if view.fight else 0)
        return cls(view.chapter, view.rolls, (*state.agenda, state.prompt.task) if state.prompt else ())

    def lies_under(self, other: "_Place") -> bool:
        """An item's steps go on top of the question at which it was used."""
        return self == replace(other, tasks=other.tasks[: len(self.tasks)])


_Key = tuple[Topic, str, _Place]


@dataclass
class _Put:
    """A question that is before chat."""

    voters: Voters
    role: Role
    question: Question
    place: _Place
    round: Round
    # How many actions the run had when this was last the question on the table.
    moment: int
    cut_off: float = 0

    @property
    def key(self) -> _Key:
        return self.question.topic, self.question.item, self.place

    @property
    def binds_the_bot(self) -> bool:
        own = self.question.seat is not None
        return own or self.role.part == "alone" or self.question.holds_the_round


class Voting:
    def __init__(self, app: Host, bus: Bus, feed: Feed) -> None:
        self._app, self._feed = app, feed
        self._put: _Put | None = None
        self._vote: Vote | None = None
        self._waiting = VoteShown()
        # Those of this chapter that have been put, and whether each is done with.
        self._asked: dict[_Key, bool] = {}
        self._found: tuple[object, list[Question]] = None, []
        self._since_counted = 0.0
        bus.subscribe(told.Ticked, lambda tick: self._update(tick.seconds))
        bus.subscribe(told.VoteClosed, self._close_now)
        bus.subscribe(TableShown, lambda _: self._tell())

    @property
    def _role(self) -> Role:
        return Role.of(self._app.settings, self._feed.now.run.chat_seat)

    def _place(self, question: Question) -> _Place:
        return _Place.of(question.topic, self._feed.now.run.state)

    def _questions(self) -> dict[_Key, Question]:
        table = self._feed.now
        if (grounds := (table.decision, table.view, self._role, table.rester)) != self._found[0]:
            found = questions(table.view, table.decision, self._role, table.rester) if table.decision else []
            self._found = grounds, found
        return {(each.topic, each.item, self._place(each)): each for each in self._found[1]}

    def _update(self, dt: float) -> None:
        broadcast = self._app.broadcast
        broadcast.stragglers = max(0, broadcast.stragglers - dt)
        self._waiting = VoteShown()
        if self._put and not self._still_asked(self._put):
            self._end(self._put)
        if self._put:
            self._go_on(dt, self._put)
        if not self._put and broadcast.voters and (question := self._due()):
            self._try_to_open(broadcast.voters, question)
        self._tell()

    def _due(self) -> Question | None:
        table = self._feed.now
        for key, question in self._questions().items():
            undone = table.bot_held and key in self._asked and question.answers_the_decision
            if not (self._asked.get(key) or undone or self._bot_goes_first(question)):
                return question
        return None

    def _bot_goes_first(self, question: Question) -> bool:
        """It does its chores, and then makes way wherever chat stands in its place."""
        table, role = self._feed.now, self._role
        if role.part == "castle" or not table.bot_deciding:
            return False
        if table.bot_move is None:
            return True
        if question.topic == "loot" and question.seat is not None:
            return False
        return not ((role.part == "alone" or question.seat is not None) and question.replaces(table.bot_move))

    def _hindrance(self, question: Question) -> Literal["", "loot", "doors"]:
        table = self._feed.now
        if question.answers_the_decision and table.loot_waits:
            return "loot"
        return "doors" if question.topic == "door" and not table.at_the_doors else ""

    def _try_to_open(self, voters: Voters, question: Question) -> None:
        hindrance = self._hindrance(question) if voters.ready else "offline"
        if hindrance == "doors" and self._feed.now.hands_off:
            # Nobody is there to leave the start card when it has been read.
            self._waiting = VoteShown(bot_waits=True)
            if not self._app.audio.narrating:
                self._feed.send(StartRead(True))
                self._app.scenes.refresh()
        elif hindrance:
            self._waiting = VoteShown(held_up=hindrance)
        else:
            self._open(voters, question, Poll(len(question.answers)))

    def _open(self, voters: Voters, question: Question, poll: Poll) -> None:
        app, broadcast, place = self._app, self._app.broadcast, self._place(question)
        delay = 0 if isinstance(voters, Rehearsal) else app.settings.stream_delay
        timed = Round(
            poll, app.settings.vote_seconds, delay, broadcast.stragglers, max(broadcast.turnouts, default=None)
        )
        self._put = put = _Put(voters, self._role, question, place, timed, len(self._feed.now.run.actions))
        self._asked = {key: done for key, done in self._asked.items() if key[2].chapter == place.chapter}
        self._asked[put.key] = False
        self._keep_up(put)
        self._show(put)
        app.audio.play("open")
        app.scenes.dissolve(0.2)

    def _still_asked(self, put: _Put) -> bool:
        table, question, place = self._feed.now, put.question, self._place(put.question)
        if put.voters is not self._app.broadcast.voters or put.role != self._role:
            return False
        if question.topic == "scheme":
            return put.place == place
        since = table.run.actions[put.moment :]
        answered = since and (isinstance(since[0], Cut) or since[0] in [each.action for each in question.answers])
        if answered or not (put.place.lies_under(place) if since else put.place == place):
            return False
        return put.place != place or not table.decision or put.key in self._questions()

    def _go_on(self, dt: float, put: _Put) -> None:
        now, timed = self._questions().get(put.key), put.round
        if now and now.topic != "scheme" and not self._follow(put, now):
            return
        if now and now.topic == "scheme":
            # It outlasts rounds, and the blows grow meanwhile.
            fresh = {answer.id: answer for answer in now.answers}
            put.question = replace(put.question, answers=tuple(fresh.get(old.id, old) for old in put.question.answers))
        paused = "item" if put.place != self._place(put.question) else self._hindrance(put.question)
        put.cut_off = 0 if put.voters.ready else put.cut_off + dt
        if not paused and (put.voters.ready or timed.over):
            if isinstance(put.voters, Rehearsal):
                put.voters.update(dt)
            timed.update(dt, being_read=put.question.topic == "story" and self._app.audio.narrating)
        elif put.cut_off > _PATIENCE and put.binds_the_bot:
            timed.close()
        self._waiting = VoteShown(held_up=paused)
        self._keep_up(put)
        if now and not paused and (timed.stood or 0) >= RESULT_SECONDS and self._decide(put):
            return
        self._since_counted += dt
        if self._since_counted >= _COUNT_EVERY or (self._vote and self._vote.stage != self._stage(put)[0]):
            self._show(put)

    def _follow(self, put: _Put, now: Question) -> bool:
        """If an item has opened or barred an answer, the votes for the others stand and the clock starts again."""
        before, after = ([answer.id for answer in each.answers] for each in (put.question, now))
        if before == after:
            put.question = now
            return True
        kept = {old: after.index(each) + 1 for old, each in enumerate(before, 1) if each in after}
        self._open(put.voters, now, put.round.poll.renumbered(len(after), kept))
        return False

    def _keep_up(self, put: _Put) -> None:
        if put.place == self._place(put.question):
            put.moment = len(self._feed.now.run.actions)
        put.voters.poll = put.round.poll if put.round.deaf <= 0 else None
        if put.round.delay:
            self._app.broadcast.stragglers = put.round.delay + TYPING_SECONDS

    def _decide(self, put: _Put) -> bool:
        """Whether it is over. A choice of the party's that nobody has voted on stays up, and says so."""
        if (won := put.round.won) is not None:
            if self._feed.now.bot_deciding and not (put.binds_the_bot or put.role.part == "castle"):
                return False
            self._play(put, put.question.answers[won], by_chat=True)
        elif put.binds_the_bot or not put.question.answers_the_decision:
            self._end(put, done=put.question.topic != "scheme")
        return self._put is None

    def _close_now(self, closed: told.VoteClosed) -> None:
        if not (put := self._put) or put.key not in self._questions():
            return
        put.round.close()
        if (index := put.round.won if closed.number is None else closed.number - 1) is None:
            self._end(put, done=True)
        else:
            self._play(put, put.question.answers[index], by_chat=index == put.round.won)
        self._tell()

    def _play(self, put: _Put, answer: Answer, *, by_chat: bool) -> None:
        table, send, question, action = self._feed.now, self._feed.send, put.question, answer.action
        said = words.called(question.text, answer.label, question.topic)
        call = Call(said, question.span, len(table.run.actions)) if question.span and by_chat else None
        self._end(put, done=not question.answers_the_decision and question.topic != "scheme", call=call)
        self._tell()
        if not question.answers_the_decision and put.role.part != "castle":
            seat = action.seat if isinstance(action, Take | Rest) else question.seat
            send(ChatSpoke((*table.spoken_for, *(table.bots if seat is None else [seat]))))
        if question.topic == "rest" and table.people:
            # Chat says who rests, and people still throw the dice.
            if isinstance(action, Rest) or question.seat in (None, table.rester):
                send(ResterPicked(action.seat if isinstance(action, Rest) else None))
            self._app.scenes.refresh()
        elif action:
            send(told.Chose(action, by_hand=bool(table.people)))

    def _end(self, put: _Put, *, done: bool = False, call: Call | None = None) -> None:
        put.voters.poll, self._put, self._vote = None, None, None
        self._asked[put.key] = done
        if (cast := sum(put.round.poll.counts)) and put.round.over:
            self._app.broadcast.turnouts.append(cast)
        if cast and self._feed.now.run.state.prompt:
            self._feed.send(VoteCounted(put.role.part, cast, call))

    def _stage(self, put: _Put) -> tuple[VoteStage, float]:
        if not put.round.over and (self._waiting.held_up or not put.voters.ready):
            return "paused" if self._waiting.held_up else "offline", 0
        return put.round.stage

    def _show(self, put: _Put) -> None:
        timed, question, (stage, left) = put.round, put.question, self._stage(put)
        counts = zip(question.answers, timed.poll.counts, strict=True)
        self._since_counted = 0
        self._vote = Vote(
            question.text,
            tuple(Choice(number, answer.label, votes) for number, (answer, votes) in enumerate(counts, 1)),
            # To an overlay, 0 means that the result is known.
            seconds_left=0 if timed.over else max(1, ceil(timed.length - timed.elapsed)),
            seconds=timed.length,
            rehearsal=isinstance(put.voters, Rehearsal),
            winner=None if timed.won is None else timed.won + 1,
            stage=stage,
            stage_seconds=ceil(left),
            topic=question.topic,
            otherwise="nobody" if put.role.part == "castle" else "bot" if put.binds_the_bot else "you",
        )

    def _tell(self) -> None:
        table, put, shown = self._feed.now, self._put, self._waiting
        if put:
            here = put.place == self._place(put.question)
            numbered = tuple(answer.action for answer in put.question.answers) if here else ()
            waits = here and put.binds_the_bot, here and put.question.holds_the_round
            shown = VoteShown(self._vote, numbered, *waits, shown.held_up)
        if shown != VoteShown(table.vote, table.numbered, table.bot_waits, table.round_waits, table.held_up):
            self._feed.send(shown)
