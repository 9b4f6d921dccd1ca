"""Shots of what several players share, and of Omens mode."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

import game
from build_scripts.gallery.studio import FOUR, Moment, Studio, catalog, run_at
from game.model.actions import Roll
from game.model.modes import DIFFICULTIES
from game.model.state import Setup
from game.playthrough import renamed
from game.storage.run import Run
from game.ui.scenes.base.routes import ToCharacterSelect
from game.ui.scenes.sheets.castle_choice import CastleChoice
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.scenes.sheets.settings import SettingsSheet
from game.ui.scenes.table.messages import Chose, SkipWanted
from game.ui.scenes.table.seats_sheet import SeatsSheet
from game.words.rule_book import SECTIONS

Shot = Callable[[Studio], object]

_NAMES = ("Zoë", "Αριάδνη", "Борис", "Wolfgang Amadeus")
_MOMENTS: dict[str, Moment] = {
    "doors": lambda view, d: d.kind == "door" and view.chapter > 3 and len(view.middle) == 1,
    "door_picked": lambda view, d: d.kind == "who_turns" and view.chapter > 2 and view.doors and not view.middle,
    "talents": lambda view, d: (
        d.kind == "round" and view.chapter > 2 and any(each.talent and each.talent.spent for each in view.prisoners)
    ),
}


@cache
def _omens(name: str) -> Run:
    run = run_at(_MOMENTS[name], FOUR, "omens")
    for seat, player in enumerate(_NAMES):
        run = renamed(run, seat, player)
    return run


def _at(name: str) -> Shot:
    return lambda studio: studio.sit(_omens(name))


def _omens_start(studio: Studio) -> None:
    feed = studio.sit(game.new_game(catalog(), Setup(FOUR, "omens", mode="omens")))
    feed.send(SkipWanted())


def _seats(studio: Studio) -> None:
    studio.app.scenes.push(SeatsSheet(studio.app, studio.sit(replace(_omens("talents"), bots=(1,)))))


def _own_die(studio: Studio) -> None:
    studio.app.change_settings(throwing="each")
    feed = studio.sit(_omens("talents"))
    feed.send(Chose(Roll()))
    feed.send(SkipWanted())
    studio.app.change_settings(throwing="together")


def _castle_choice(studio: Studio) -> None:
    setup = Setup(FOUR, "ashen-crow-4821", mode="omens", difficulty="dread-3")
    studio.app.bus.publish(ToCharacterSelect(setup))
    studio.app.scenes.push(CastleChoice(studio.app, setup, DIFFICULTIES, lambda _: None))


def _tab(sheet: type[SettingsSheet | RuleBookSheet], tab: int) -> Shot:
    def shot(studio: Studio) -> None:
        studio.sit(_omens("talents"))
        studio.app.scenes.push(sheet(studio.app))
        studio.app.scenes.top.pages.open("tab", tab)

    return shot


COUCH_SHOTS: dict[str, Shot] = {
    **{name: _at(name) for name in _MOMENTS},
    "omens_start": _omens_start,
    "seats": _seats,
    "own_die": _own_die,
    "castle_choice": _castle_choice,
    **{f"settings_{tab}": _tab(SettingsSheet, tab) for tab in range(1, 4)},
    **{f"rule_book_{tab}": _tab(RuleBookSheet, tab) for tab in range(1, len(SECTIONS) + 1)},
}
