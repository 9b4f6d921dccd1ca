"""Shots of the ending's leaves, and of the screens that look back on finished runs."""

from collections.abc import Callable
from datetime import date
from functools import cache, partial

from msgspec.structs import replace

import game
from build_scripts.gallery.studio import FOUR, PAIR, Studio, catalog, ended
from build_scripts.gallery.worst_case import LONG_NAMES
from game.bots import BOTS
from game.model.state import Setup
from game.playthrough import extended, new_run
from game.replay import reenact
from game.storage import history
from game.storage.run import Run
from game.ui.run import assembly
from game.ui.scenes.base.routes import ToCodex, ToFeats, ToHistory, ToReplay
from game.ui.scenes.table.messages import ChapterWanted, PauseWanted
from game.ui.scenes.table.view import Feed
from game.ui.scenes.table.watching import ChapterSheet
from game.words.codes import daily


@cache
def _ended(outcome: str, party: tuple[str, ...], names: tuple[str, ...] = ()) -> Run:
    run = ended(outcome, party)
    view = run.state.view
    named = tuple(replace(prisoner, player=name) for prisoner, name in zip(view.prisoners, names, strict=False))
    return replace(run, state=replace(run.state, view=replace(view, prisoners=named or view.prisoners)))


@cache
def _past() -> list[Run]:
    """A few evenings' play."""
    setups = [
        Setup(FOUR, "grim-well-2210", names=LONG_NAMES, mode="omens", difficulty="dread-10", chapters=9),
        *(Setup(PAIR, f"cold-crow-{1000 + at}", names=("Ann", "Bo")) for at in range(3)),
        daily(date(2026, 10, 31), Setup(("miller", "smith", "tailor"), names=("Ann", "Bo", "Zoë"))),
        *(Setup(FOUR, f"pale-moth-{1000 + at}", difficulty="merciful") for at in range(2)),
    ]
    return [replace(played(setup), id=f"0-{at}") for at, setup in enumerate(setups)]


def played(setup: Setup, bot: str = "casual") -> Run:
    run, player = new_run(game.new_game(catalog(), setup)), BOTS[bot](setup.seed)
    while decision := game.decision(run.state):
        action = player.choose(run.state.view, decision)
        run = extended(run, action, game.apply(run.state, action))
    return run


def _press(studio: Studio, key: object) -> None:
    widget = studio.app.scenes.top.find(key)
    assert widget and widget.press
    widget.press()


def open_tab(studio: Studio, label: str) -> None:
    """With large text the tabs come one at a time."""
    scene = studio.app.scenes.top
    for at in range(8):
        scene.pages.open("tab", at)
        if scene.find(("tab", label)):
            return _press(studio, ("tab", label))
        if any(line.text == label for widget in scene.widgets for line, _ in widget.lines):
            return None
    raise LookupError(f"there is no tab {label!r}")


def _book(route: object, tab: str, studio: Studio) -> None:
    for run in _past():
        if not history.path_of(run.id).exists():
            history.write(run)
    studio.app.bus.publish(route)
    if tab:
        open_tab(studio, tab)


def _opened(route: object, tab: str, studio: Studio) -> None:
    _book(route, tab, studio)
    focused = studio.app.scenes.top.focused
    _press(studio, focused and focused.key)


def _past_run(tab: str, studio: Studio) -> None:
    _opened(ToHistory("0-0"), "", studio)
    open_tab(studio, tab)


def _replay(studio: Studio) -> Feed:
    feed = assembly.watch(studio.app, reenact(catalog(), history.record_of(_ended("escaped", FOUR))), lambda: None)
    feed.send(PauseWanted())
    feed.send(ChapterWanted(8))
    return feed


def _unwatchable(studio: Studio) -> None:
    _book(ToHistory(), "", studio)
    studio.app.bus.publish(ToReplay(replace(history.record_of(_past()[1]), actions=())))


def _earned(studio: Studio) -> None:
    run = _ended("escaped", FOUR)
    hard = replace(run.state.setup, difficulty="dread-5")
    studio.sit(replace(run, id="0-a", state=replace(run.state, setup=hard)))
    open_tab(studio, "Earned")


def _ending(outcome: str, party: tuple[str, ...], names: tuple[str, ...], tab: str, studio: Studio) -> None:
    studio.sit(_ended(outcome, party, names))
    open_tab(studio, tab)


SHOTS: dict[str, Callable[[Studio], object]] = {
    **{f"ending_{tab.lower()}": partial(_ending, "escaped", FOUR, (), tab) for tab in ("Health", "Luck", "Fates")},
    **{f"worst_{tab.lower()}": partial(_ending, "died", FOUR, LONG_NAMES, tab) for tab in ("Awards", "Health", "Luck")},
    "died_health": partial(_ending, "died", PAIR, (), "Health"),
    "ending_earned": _earned,
    **{f"history_{tab.lower()}": partial(_book, ToHistory(), tab) for tab in ("Runs", "Prisoners", "Bosses", "Groups")},
    "history_of_a_boss": partial(_opened, ToHistory(), "Bosses"),
    "history_run": partial(_opened, ToHistory("0-0"), ""),
    **{f"history_run_{tab.lower()}": partial(_past_run, tab) for tab in ("Awards", "Health", "Luck")},
    **{f"codex_{tab.lower()}": partial(_book, ToCodex(), tab) for tab in ("Cards", "Items", "Bosses", "Deaths")},
    **{f"codex_{tab.lower()}_open": partial(_opened, ToCodex(), tab) for tab in ("Cards", "Items", "Bosses")},
    "feats": partial(_book, ToFeats(), ""),
    "replay": _replay,
    "replay_chapters": lambda studio: studio.app.scenes.push(ChapterSheet(studio.app, _replay(studio))),
    "unwatchable": _unwatchable,
}
