"""What a finished run's awards, chart, luck and fates are told from. Its file is enough, even if its pack is gone."""

from dataclasses import dataclass

from msgspec.structs import replace

from game.model.audience import Audience
from game.model.cards import Trade
from game.model.catalog import Catalog
from game.model.deeds import Deeds
from game.model.journey import Journey
from game.model.record import Ambition, NightRecord, Record
from game.model.text import clean_name, printable
from game.model.view import Prisoner, View
from game.storage import validate_save
from game.words.past_runs import title_of

_LONGEST_TITLE = 80


@dataclass(frozen=True)
class Retrospect:
    view: View
    deeds: tuple[Deeds, ...]
    journey: Journey
    night: NightRecord | None = None
    audience: Audience | None = None
    ambitions: tuple[Ambition, ...] = ()


def retrospect(catalog: Catalog, record: Record) -> Retrospect | None:
    """None if the file lacks the figures, as the earliest do, or has some that no run could."""
    if not validate_save.has_its_figures(record):
        return None
    setup, journey = record.setup, record.journey
    names = (*setup.names, *[""] * len(setup.party))
    seats = zip(setup.party, names, record.health, record.max_health, record.cards_turned, strict=False)
    prisoners = tuple(
        Prisoner(_trade(catalog, trade), clean_name(name), health, most, cards_turned=turned)
        for trade, name, health, most, turned in seats
    )
    stops = tuple(replace(stop, title=_fit_to_show(stop.title)) for stop in journey.stops)
    return Retrospect(
        View(prisoners, setup.length, 0, record.chapter, outcome=record.outcome),
        tuple(map(_cleaned, record.deeds)),
        replace(journey, stops=stops),
        record.night,
        record.audience,
        record.ambitions,
    )


def _trade(catalog: Catalog, wanted: str) -> Trade:
    known = (trade for trade in catalog.whole().prisoners if trade.id == wanted)
    return next(known, None) or Trade(id=wanted, title=title_of(catalog, wanted), die=())


def _cleaned(deeds: Deeds) -> Deeds:
    cause = deeds.worst_cause
    return replace(deeds, worst_cause=replace(cause, name=_fit_to_show(cause.name))) if cause else deeds


def _fit_to_show(title: str) -> str:
    return printable(title)[:_LONGEST_TITLE]
