"""Every scene and sheet, each with the way to put it on the screen."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from msgspec.structs import replace

import game
from build_scripts.gallery import coming_back, night, packs, wings, worst_case
from build_scripts.gallery.couch import COUCH_SHOTS
from build_scripts.gallery.streaming import STREAMING_SHOTS
from build_scripts.gallery.studio import FOUR, PAIR, Moment, Studio, catalog, ended, run_at
from game.model.modes import NEWEST
from game.model.state import Setup
from game.model.steps import Choose
from game.playthrough import new_run
from game.storage import logs, saves
from game.storage.run import Run
from game.ui.input.intents import Command
from game.ui.scenes.base.routes import ToCharacterSelect, ToInspector, ToTitle
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.menus.error_screen import ErrorScene
from game.ui.scenes.menus.saved_runs import SavedRunsSheet
from game.ui.scenes.sheets.controls import ControlsSheet, KeyCatcher
from game.ui.scenes.sheets.name_entry import NameEntry
from game.ui.scenes.sheets.settings import SettingsSheet
from game.ui.scenes.table.pause import AbandonSheet
from game.ui.shell.app import App

Shot = Callable[[Studio], object]

_MOMENTS: dict[str, Moment] = {
    "start": lambda view, _: view.chapter == 0,
    "between_chapters": lambda view, d: d.kind == "who_turns" and view.chapter > 5 and not view.middle and view.tale,
    "loot": lambda view, d: d.kind == "who_turns" and view.chapter > 3 and len(view.middle) == 1 and view.tale,
    "options": lambda view, d: (
        isinstance(step := d.prompt.task.step, Choose) and len(step.options) == 3 and view.chapter > 3
    ),
    "volunteer": lambda view, d: d.kind == "prisoner" and view.chapter > 2,
    "give_up": lambda _, d: d.kind == "item",
    "trial": lambda view, d: d.kind == "try" and view.trial and view.trial.rules.need > 2 and any(view.trial.totals),
    "chance": lambda _, d: d.kind == "chance",
    "combat": lambda view, d: d.kind == "round" and view.fight and 3 < view.chapter < 15 and view.fight.round > 1,
    "single_combat": lambda view, d: (
        d.kind == "round" and view.fight and view.fight.rules.single and view.fight.round > 1
    ),
    "after_roll": lambda view, d: d.kind == "after_roll" and view.fight and 3 < view.chapter < 15,
    "before_harm": lambda _, d: d.kind == "before_harm" and d.prompt.urgency == "vital",
    "boss": lambda view, d: view.at_boss and d.kind == "round" and view.fight and view.fight.round > 2,
}


@cache
def _run(name: str, party: tuple[str, ...] = FOUR) -> Run:
    return ended(name, party) if name in ("escaped", "died") else run_at(_MOMENTS[name], party)


_OF_THE_NEWEST: dict[str, Moment] = {
    "boss_phase": lambda view, d: (
        view.at_boss
        and d.kind == "round"
        and view.fight
        and view.fight.phase == 2
        and view.fight.rules.attacks != "all"
    ),
    "boss_approach": lambda view, d: view.at_boss and d.kind == "option",
    "wordy_option": lambda view, d: d.kind == "option" and view.card and view.card.id == "base:gibbet",
}


@cache
def _newest(name: str) -> Run:
    return run_at(_OF_THE_NEWEST[name], edition=NEWEST)


def _at(name: str, party: tuple[str, ...] = FOUR) -> Shot:
    return lambda studio: studio.sit(_run(name, party))


def _with(command: Command, name: str = "combat") -> Shot:
    def shot(studio: Studio) -> None:
        studio.sit(_run(name))
        studio.tabletop.command(command)

    return shot


def _title(studio: Studio) -> None:
    studio.app.bus.publish(ToTitle())


def _settings(studio: Studio) -> None:
    _title(studio)
    studio.app.scenes.push(SettingsSheet(studio.app))


def _over_title(sheet: Callable[[App], Scene]) -> Shot:
    def shot(studio: Studio) -> None:
        _title(studio)
        studio.app.scenes.push(sheet(studio.app))

    return shot


def _saved_runs(studio: Studio) -> None:
    saves.write(replace(_run("combat"), id="a"))
    saves.write(replace(_run("loot", PAIR), id="b"))
    _title(studio)
    studio.app.scenes.push(SavedRunsSheet(studio.app, saves.Listing.whole()))


def _item_menu(studio: Studio) -> None:
    studio.sit(_run("loot"))
    loot = studio.tabletop.find(("item", None, 0))
    assert loot is not None and loot.press is not None
    loot.press()


def _inspect(studio: Studio) -> None:
    studio.sit(_run("after_roll"))
    studio.app.bus.publish(ToInspector())


def _error_screen(studio: Studio) -> None:
    log = Path("~/AppData/Local/dark-castle/logs/error-20270101-203000-5f3a.txt")
    studio.app.scenes.reset(ErrorScene(studio.app, logs.told(ValueError(), log), log))


def _no_picture(studio: Studio) -> None:
    state = _run("options").state
    assert state.view.card is not None
    view = replace(state.view, card=replace(state.view.card, id="elsewhere:card"))
    studio.sit(replace(_run("options"), state=replace(state, view=view)))


_SHOTS: dict[str, Shot] = {
    "title": _title,
    "character_select": lambda studio: studio.app.bus.publish(ToCharacterSelect()),
    "character_select_weak": lambda studio: studio.app.bus.publish(
        ToCharacterSelect(Setup(("base:cook", "base:smith", "base:abbot"), "a seed", 3, ("Zoë", "Αριάδνη", "Борис")))
    ),
    **{name: _at(name) for name in _MOMENTS},
    "start_pair": lambda studio: studio.sit(new_run(game.new_game(catalog(), Setup(PAIR, "pair")))),
    "combat_pair": _at("combat", PAIR),
    "boss_phase": lambda studio: studio.sit(_newest("boss_phase")),
    "boss_approach": lambda studio: studio.sit(_newest("boss_approach")),
    "wordy_option": lambda studio: studio.sit(_newest("wordy_option")),
    "no_picture": _no_picture,
    "worst_options": lambda studio: studio.sit(worst_case.options()),
    "worst_combat": lambda studio: studio.sit(worst_case.combat()),
    "escaped": _at("escaped"),
    "died": _at("died", PAIR),
    "item_menu": _item_menu,
    "hint": _with(Command.HINT),
    "inspect": _inspect,
    "pause": _with(Command.BACK),
    "rule_book": _with(Command.RULES),
    "chronicle": _with(Command.CHRONICLE),
    "abandon": lambda studio: studio.app.scenes.push(AbandonSheet(studio.app, studio.sit(_run("combat")))),
    "settings": _settings,
    "saved_runs": _saved_runs,
    "mishap": _error_screen,
    **COUCH_SHOTS,
    **STREAMING_SHOTS,
    "controls": _over_title(ControlsSheet),
    "new_key": _over_title(lambda app: KeyCatcher(app, "gamepad", "chronicle", print)),
    "name_entry": _over_title(lambda app: NameEntry(app, "The Cook’s name", "Zoë", 16, print)),
    **coming_back.SHOTS,
    **packs.SHOTS,
    **night.SHOTS,
    **wings.SHOTS,
}


def _on_a_clear_table(shot: Callable[[Studio], object], studio: Studio) -> object:
    studio.clear()
    return shot(studio)


SHOTS = {name: partial(_on_a_clear_table, shot) for name, shot in _SHOTS.items()}
