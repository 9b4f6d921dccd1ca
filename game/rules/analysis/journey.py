"""Keeps a run's journey up to date. A roll is judged by the same code that the engine counts it with."""

from collections.abc import Iterable
from zlib import crc32

from msgspec.structs import replace

from game.model import events as ev
from game.model.journey import Journey, Luck, Stop
from game.model.view import Throw, View
from game.rules.engine import roll_results

_FINDS = ev.ItemDrawn, ev.CurseDrawn, ev.CompanionChanged


def travelled(journey: Journey, beats: Iterable[ev.Beat]) -> Journey:
    for beat in beats:
        journey = replace(journey, stops=_stops(journey.stops, beat.view))
        for event in beat.events:
            if fact := _fact(event, beat.view):
                journey = replace(journey, fingerprint=crc32(fact.encode(), journey.fingerprint))
            if isinstance(event, ev.DiceRolled):
                journey = replace(journey, luck=_luck(journey.luck, event, beat.view))
            elif isinstance(event, _FINDS) and event.item.id not in journey.items:
                journey = replace(journey, items=(*journey.items, event.item.id))
    return journey


def _stops(stops: tuple[Stop, ...], view: View) -> tuple[Stop, ...]:
    if view.card is None:
        return stops
    here = Stop(view.chapter, view.card.id, view.card.title, tuple(prisoner.health for prisoner in view.prisoners))
    return (*(stops[:-1] if stops and stops[-1].chapter == here.chapter else stops), here)


def _fact(event: ev.Event, view: View) -> str:
    """History holds checksums of these, so a change here stops every earlier run from being watched."""
    match event:
        case ev.CardTurned() if view.card:
            return f"card {view.card.id};"
        case ev.DiceRolled():
            return "".join(f"roll {throw.seat} {throw.face.trait} {throw.face.symbols};" for throw in event.throws)
        case ev.ChanceRolled():
            return f"chance {event.trait};"
        case ev.ItemDrawn() | ev.CurseDrawn():
            return f"find {event.item.id};"
        case ev.HealthLost() | ev.HealthGained():
            return f"health {event.seat} {view.prisoners[event.seat].health};"
    return ""


def _luck(before: tuple[Luck, ...], rolled: ev.DiceRolled, view: View) -> tuple[Luck, ...]:
    luck = list(before or (Luck(),) * len(view.prisoners))
    for throw in rolled.throws:
        die, own = view.prisoners[throw.seat].trade.die, luck[throw.seat]
        good = [face for face in die if _is_good(view, Throw(throw.seat, face))]
        luck[throw.seat] = Luck(
            own.good.rolled(len(good), came_up=throw.face in good),
            own.doubles.rolled(sum(face.double for face in die), came_up=throw.face.double),
        )
    return tuple(luck)


def _is_good(view: View, throw: Throw) -> bool:
    if view.trial:
        return roll_results.score(view, view.trial.rules, throw) > 0
    if view.fight:
        blocks = roll_results.blocks(view, throw) and throw.seat not in view.fight.spared
        return blocks or not set(view.fight.standing).isdisjoint(roll_results.symbols(view, throw))
    return False
