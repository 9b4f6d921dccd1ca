"""Whom a table of several players is waiting for, and whose each thing on it is."""

from collections.abc import Callable, Hashable, Iterable
from typing import Final

from game.model.actions import Action, Handover, Roll, RollAgain, Use
from game.model.view import Seats
from game.rules.analysis.decider import decider
from game.rules.flow.legal import answers
from game.ui.scenes.table.view import TableView

_ARGUED_OVER: Final = ("door", "who_turns", "option", "prisoner", "carving")
# Controls whose key goes on to name a seat.
_OWNED: Final = ("order", "item", "talent", "rest")


def people(table: TableView) -> Seats:
    return tuple(seat for seat in range(len(table.view.prisoners)) if seat not in table.bots)


def unready(table: TableView) -> Seats:
    """Orders are given from the last thrower back to the first, so that the mouse changes hands less."""
    view, decision = table.view, table.decision
    if not (table.own_prisoners and decision):
        return ()
    asked: Iterable[int] = ()
    if decision.kind == "orders":
        asked = (seat for seat in reversed(table.lap or view.seats) if view.throw_of(seat))
    elif decision.kind == "round" and not view.night and Roll() in decision.actions:
        asked = table.padded
    return tuple(seat for seat in asked if seat not in (*table.bots, *table.ready))


def is_argued(table: TableView) -> bool:
    """Whether the party's own choice is in sight, so that markers can go on it."""
    view, decision = table.view, table.decision
    if table.people < 2 or not decision or decision.kind not in _ARGUED_OVER or table.settled or table.loot_waits:
        return False
    hidden = decision.kind == "door" and not table.at_the_doors
    return not hidden and len(answers(view, decision.prompt)) > 1 and decider(view, decision) is None


def judge(table: TableView) -> int:
    """YOU. Where nobody turned the card, or the bot did, it goes round."""
    seats = people(table)
    return (
        table.view.you
        if table.view.you is not None and table.view.you in seats
        else seats[table.view.chapter % len(seats)]
    )


def unmarked(table: TableView) -> Seats:
    """The judge votes last, having heard the rest."""
    if table.settling != "votes" or not is_argued(table):
        return ()
    last, size = judge(table), len(table.view.prisoners)
    return tuple(sorted({*people(table)} - dict(table.markers).keys(), key=lambda seat: (seat - last - 1) % size))


def by_hand(table: TableView, seats: Seats) -> Seats:
    """Those of them that have no gamepad."""
    return tuple(seat for seat in seats if seat not in table.padded)


def marker_for(table: TableView, pressing: int | None, action: Action) -> int | None:
    """Whose marker a press on this answer puts down, or None if the press decides. The mouse is nobody's."""
    if not (table.decision and is_argued(table)) or isinstance(action, Use | Handover):
        return None
    if table.settling == "you":
        return pressing if pressing != judge(table) and judge(table) in table.padded else None
    if table.settling != "votes":
        return None
    waiting = unmarked(table)
    # A pad that has voted already can vote for a seat that has none.
    if pressing is not None and (pressing in waiting or not by_hand(table, waiting)):
        return pressing
    return (*by_hand(table, waiting), *waiting, judge(table))[0]


def owners(table: TableView) -> Callable[[Hashable], int | None]:
    """From a control's key to the seat that it belongs to."""
    decision = table.decision
    whose = decider(table.view, decision) if decision else None
    own = answers(table.view, decision.prompt) if decision and whose is not None else ()

    def owner(key: Hashable) -> int | None:
        match key:
            case (str(kind), int(seat), *_) if kind in _OWNED or (kind == "face" and table.view.fight):
                return seat
            case RollAgain(seat=seat) | Use(seat=seat):
                return seat
        return whose if key in own else None

    return owner
