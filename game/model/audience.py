"""What chat has done in a run: how much it has voted, and what came of its calls. Nothing of a viewer's is here."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.model import events as ev
from game.model.view import View

# It votes on the party's choices, holds a seat, is the castle, or plays with nobody at the desk.
Part = Literal["votes", "seat", "castle", "alone"]
# What a call answers for.
Span = Literal["chapter", "round", "next_round"]
# In health.
_AN_ITEM, _A_DIE, _A_DEATH = 3, 1, 100


class Call(Struct, frozen=True):
    """A vote's winner, and what then befell the party."""

    answer: str
    span: Span
    # How many actions had been taken.
    at: int
    card: str = ""
    health: int = 0
    items: int = 0
    broken: int = 0
    fatal: bool = False

    @property
    def worth(self) -> int:
        """To the party. Over a whole chapter, broken dice show only that there was a fight."""
        dice = _A_DIE * self.broken * (self.span != "chapter")
        return self.health + _AN_ITEM * self.items + dice - _A_DEATH * self.fatal


class Audience(Struct, frozen=True):
    parts: tuple[Part, ...] = ()
    questions: int = 0
    votes: int = 0
    # The calls that have yet to play out, and those that turned out best and worst for the party.
    pending: tuple[Call, ...] = ()
    best: Call | None = None
    worst: Call | None = None

    def counted(self, part: Part, votes: int, call: Call | None) -> "Audience":
        parts, pending = tuple(dict.fromkeys((*self.parts, part))), (*self.pending, *filter(None, [call]))
        return replace(self, parts=parts, questions=self.questions + 1, votes=self.votes + votes, pending=pending)

    def rewound(self, actions: int) -> "Audience":
        return replace(self, pending=tuple(call for call in self.pending if call.at < actions))

    def after(self, beats: Iterable[ev.Beat]) -> "Audience":
        pending, judged = list(self.pending), [call for call in (self.best, self.worst) if call]
        for event, view in ((event, beat.view) for beat in beats for event in beat.events):
            calls = [_after(call, event, view) for call in pending]
            # One that was for a round which never came is dropped.
            judged += [
                call for call, was in zip(calls, pending, strict=True) if _ends(was, event) and was.span != "next_round"
            ]
            pending = [call for call, was in zip(calls, pending, strict=True) if not _ends(was, event)]
        judged.sort(key=lambda call: call.worth)
        best, worst = (judged[-1], judged[0]) if judged else (None, None)
        return replace(self, pending=tuple(pending), best=best, worst=worst)


def _ends(call: Call, event: ev.Event) -> bool:
    if call.span == "chapter":
        return isinstance(event, ev.ChapterEnded | ev.RunEnded)
    over = isinstance(event, ev.FightEnded | ev.PhaseBegan | ev.RunEnded)
    return over or (call.span == "round" and isinstance(event, ev.RoundBegan))


def _after(call: Call, event: ev.Event, view: View) -> Call:
    call = replace(call, card=view.card.title if view.card else "")
    if call.span == "next_round":
        return replace(call, span="round") if isinstance(event, ev.RoundBegan) else call
    match event:
        case ev.HealthLost():
            return replace(call, health=call.health - event.amount)
        case ev.HealthGained():
            return replace(call, health=call.health + event.amount)
        case ev.ItemDrawn():
            return replace(call, items=call.items + 1)
        case ev.FoeDiceBroken():
            return replace(call, broken=call.broken + len(event.slots))
        case ev.RunEnded(outcome="died"):
            return replace(call, fatal=True)
    return call
