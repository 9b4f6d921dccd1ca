"""The Long Night's screens."""

from collections.abc import Callable
from functools import cache, partial

import game
from build_scripts.gallery.coming_back import open_tab
from build_scripts.gallery.studio import FOUR, PAIR, Moment, Studio, moments
from game.model.actions import Cut
from game.model.modes import NEWEST
from game.model.state import Decision, Setup
from game.model.steps import Deepen
from game.model.view import View
from game.playthrough import extended
from game.storage import history
from game.storage.run import Run
from game.ui.scenes.base.routes import ToCharacterSelect, ToCodex
from game.ui.scenes.table.night import bench, ways
from game.words import codex

THREE = ("cook", "tailor", "abbot")


@cache
def _runs(party: tuple[str, ...]) -> list[Run]:
    """Night after night as `sensible` plays them, up to the first escape."""
    runs = []
    for run, action, transition in moments(party, "sensible", "long-night", NEWEST):
        runs.append(run)
        if transition.state.view.outcome == "escaped":
            return [*runs, extended(run, action, transition)]
    raise AssertionError("there is always another night")


def night_at(wanted: Moment, party: tuple[str, ...] = FOUR) -> Run:
    return next(run for run in _runs(party) if (asked := game.decision(run.state)) and wanted(run.state.view, asked))


def escaped_by_night() -> Run:
    return _runs(FOUR)[-1]


def _at(wanted: Moment, party: tuple[str, ...] = FOUR) -> Callable[[Studio], object]:
    return lambda studio: studio.sit(night_at(wanted, party))


def _between(view: View, decision: Decision) -> bool:
    return decision.kind == "door" and not view.middle


def _offers(view: View, decision: Decision) -> int:
    return len(view.night.offer) if view.night and decision.kind == "carving" else 0


def _cutting(studio: Studio) -> None:
    studio.sit(night_at(lambda view, d: _offers(view, d) == 3 and view.chapter > 9, THREE))
    bench.set_chisel(studio.tabletop, Cut(1, 1, 4))


def _map_sheet(studio: Studio) -> None:
    feed = studio.sit(night_at(lambda view, d: d.kind == "orders" and view.chapter > 3))
    ways.MapSheet(studio.app, feed).open()


def _codex(tab: str, studio: Studio, *, opened: bool = False) -> None:
    history.write(escaped_by_night())
    studio.app.bus.publish(ToCodex())
    open_tab(studio, tab)
    if opened and (first := studio.app.scenes.top.focused) and first.press:
        first.press()
        studio.app.scenes.top.pages.open("tab", 1)


SHOTS: dict[str, Callable[[Studio], object]] = {
    "night_select": lambda studio: studio.app.bus.publish(ToCharacterSelect(Setup(FOUR, "a seed", mode="long-night"))),
    "night_map": _at(lambda view, d: _between(view, d) and view.chapter == 2),
    "night_map_halls": _at(lambda view, d: _between(view, d) and view.chapter == 7),
    "night_who_opens": _at(lambda _, d: d.kind == "who_turns"),
    "night_map_sheet": _map_sheet,
    "night_foe": _at(lambda _, d: d.kind == "round", PAIR),
    "night_orders_pair": _at(lambda view, d: d.kind == "orders" and view.chapter == 7, PAIR),
    "night_orders": _at(lambda view, d: d.kind == "orders" and view.chapter == 14, THREE),
    "night_boss": _at(lambda view, d: d.kind == "orders" and view.at_boss and view.fight and view.fight.phase == 2),
    "night_blow": _at(lambda view, d: d.kind == "before_harm" and view.fight),
    "night_offer": _at(lambda _, d: d.kind == "carving"),
    "night_find": _at(lambda view, d: _offers(view, d) == 1, THREE),
    "night_cutting": _cutting,
    "night_deepen": _at(lambda _, d: isinstance(d.prompt.task.step, Deepen)),
    "night_camp": _at(lambda view, d: d.kind == "option" and view.card and view.card.kind == "camp"),
    "night_codex_foes": partial(_codex, codex.FOES),
    "night_codex_foe": partial(_codex, codex.FOES, opened=True),
    "night_codex_carvings": partial(_codex, codex.CARVINGS),
    "night_codex_carving": partial(_codex, codex.CARVINGS, opened=True),
    "night_escape": lambda studio: studio.sit(escaped_by_night()),
}
