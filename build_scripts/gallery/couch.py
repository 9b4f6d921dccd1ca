"""Shots of what several players share, and of Omens mode."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

import game
from build_scripts.gallery import worst_case
from build_scripts.gallery.coming_back import open_tab
from build_scripts.gallery.night import night_at
from build_scripts.gallery.studio import FOUR, Moment, Studio, catalog, ended, run_at
from game.model.actions import Pass, PickOption, Roll
from game.model.modes import DIFFICULTIES
from game.model.state import Setup
from game.playthrough import renamed
from game.storage import history
from game.storage.run import Run
from game.ui.scenes.base.routes import ToCharacterSelect, ToHistory
from game.ui.scenes.menus.group_sheet import GroupSheet
from game.ui.scenes.sheets.castle_choice import CastleChoice
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.scenes.sheets.settings import SettingsSheet
from game.ui.scenes.table.ambition_sheet import AmbitionSheet
from game.ui.scenes.table.messages import Chose, MarkerPut, Readied, SkipWanted
from game.ui.scenes.table.seat_menu import SeatMenu
from game.ui.scenes.table.seats_sheet import SeatsSheet
from game.words.past_runs import PLAYERS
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


def _named(run: Run) -> Run:
    for seat, player in enumerate(_NAMES):
        run = renamed(run, seat, player)
    return run


@cache
def _omens(name: str) -> Run:
    return _named(run_at(_MOMENTS[name], FOUR, "omens"))


def _at(name: str) -> Shot:
    return lambda studio: studio.sit(_omens(name))


def _omens_start(studio: Studio) -> None:
    feed = studio.sit(game.new_game(catalog(), Setup(FOUR, "omens", mode="omens")))
    feed.send(SkipWanted())


def _seats(studio: Studio) -> None:
    studio.app.scenes.push(SeatsSheet(studio.app, studio.sit(replace(_omens("talents"), bots=(1,)))))


def _own_die(studio: Studio) -> None:
    studio.for_this_shot(own_prisoners=True)
    feed = studio.sit(_omens("talents"))
    feed.send(Chose(Roll()))
    feed.send(SkipWanted())


def _own_orders(studio: Studio) -> None:
    studio.for_this_shot(own_prisoners=True)
    run = _named(night_at(lambda view, d: d.kind == "orders" and view.chapter == 14))
    studio.sit(renamed(run, 3, "Wolfgang")).send(Readied(3, Pass()))


def _markers(studio: Studio) -> None:
    studio.for_this_shot(settling="votes")
    feed = studio.sit(worst_case.options())
    for seat, option in ((1, 0), (2, 1)):
        feed.send(MarkerPut(seat, PickOption(option)))


def _group(studio: Studio) -> None:
    studio.app.bus.publish(ToCharacterSelect(Setup(FOUR)))
    GroupSheet(studio.app, _NAMES, print).open()


_SECRETS = ("guardian", "last_word", "slayer", "shy")


def _secret(studio: Studio) -> None:
    AmbitionSheet(studio.app, studio.sit(replace(_omens("talents"), ambitions=_SECRETS)), (0,)).open()
    if (show := studio.app.scenes.top.focused) and show.press:
        show.press()


def _seat_menu(studio: Studio) -> None:
    studio.for_this_shot(chat_votes="rehearsal")
    SeatMenu(studio.app, studio.sit(replace(_omens("talents"), ambitions=_SECRETS)), 3).open()


def _players(studio: Studio) -> None:
    history.write(replace(_named(ended("escaped")), ambitions=_SECRETS))
    studio.app.bus.publish(ToHistory())
    open_tab(studio, PLAYERS)


def _many_offers(studio: Studio) -> None:
    studio.sit(worst_case.spoilt_for_choice())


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
    "own_orders": _own_orders,
    "markers": _markers,
    "group": _group,
    "secret": _secret,
    "secrets_revealed": lambda studio: studio.sit(replace(_named(ended("escaped")), ambitions=_SECRETS)),
    "seat_menu": _seat_menu,
    "players": _players,
    "many_offers": _many_offers,
    "castle_choice": _castle_choice,
    **{f"settings_{tab}": _tab(SettingsSheet, tab) for tab in range(1, 5)},
    **{f"rule_book_{tab}": _tab(RuleBookSheet, tab) for tab in range(1, len(SECTIONS) + 1)},
}
