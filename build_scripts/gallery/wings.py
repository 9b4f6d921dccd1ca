"""The wings: choosing them, and each one's rule on the table."""

from collections.abc import Callable
from functools import cache, partial

import game
from build_scripts.gallery.studio import PAIR, Moment, Studio, catalog, moments
from game.model.modes import DIFFICULTIES, NEWEST, Mode
from game.model.state import Decision, Setup
from game.model.view import View
from game.playthrough import extended
from game.storage.run import Run
from game.ui.scenes.base.routes import ToCharacterSelect
from game.ui.scenes.sheets.castle_choice import CastleChoice
from game.ui.scenes.table import belongings

_NEWCOMERS = ("chapel:fishwife", "pesthouse:apothecary", "ward:turnkey", "chapel:sexton")


def _every_wing() -> tuple[str, ...]:
    return tuple(catalog().wings)


@cache
def _run(wanted: Moment, party: tuple[str, ...], mode: Mode) -> Run:
    runs = (run for run, _, _ in moments(party, "casual", mode, NEWEST, _every_wing()))
    return next(run for run in runs if (asked := game.decision(run.state)) and wanted(run.state.view, asked))


def _at(wanted: Moment, party: tuple[str, ...] = _NEWCOMERS, mode: Mode = "classic") -> Callable[[Studio], object]:
    return lambda studio: studio.sit(_run(wanted, party, mode))


def _has_everything(view: View) -> bool:
    party = view.prisoners
    return any(p.companion and p.unspoiled for p in party) and any(p.curses for p in party)


def _menu(kind: str, studio: Studio) -> None:
    studio.sit(_run(_between_chapters, _NEWCOMERS, "classic"))
    party = enumerate(studio.tabletop.view.prisoners)
    seat, item = next((seat, item) for seat, each in party for item in each.items if item.kind == kind)
    belongings.open_menu(studio.tabletop, seat, item)


def _between_chapters(view: View, decision: Decision) -> bool:
    return decision.kind == "who_turns" and _has_everything(view)


def _choice(studio: Studio) -> None:
    setup = Setup(PAIR, edition=NEWEST, wings=_every_wing())
    studio.app.bus.publish(ToCharacterSelect(setup))
    CastleChoice(studio.app, setup, DIFFICULTIES[:2], print).open()


def _select(studio: Studio) -> None:
    studio.app.bus.publish(ToCharacterSelect(Setup(_NEWCOMERS, edition=NEWEST, wings=_every_wing())))
    studio.app.scenes.top.pages.open("prisoners", 1)


@cache
def _escaped() -> Run:
    ends = (each for each in moments(PAIR, "casual", "classic", NEWEST, ("ward",)) if each[2].state.view.lost)
    return next(extended(*end) for end in ends if end[2].state.view.outcome == "escaped")


SHOTS: dict[str, Callable[[Studio], object]] = {
    "wing_choice": _choice,
    "wing_prisoners": _select,
    "wing_fight": _at(lambda view, d: d.kind == "round" and _has_everything(view) and not view.at_boss),
    "wing_blow": _at(lambda view, d: d.kind == "before_harm" and _has_everything(view), PAIR),
    "wing_orders": _at(lambda view, d: d.kind == "orders" and _has_everything(view), mode="long-night"),
    "wing_curse": partial(_menu, "curse"),
    "wing_companion": partial(_menu, "companion"),
    "wing_escape": lambda studio: studio.sit(_escaped()),
}
