"""Leads from one part of the game to the next. It imports every scene, which is why the title does not wait for it."""

from game.bots import BOTS
from game.bus import Bus
from game.model.state import Transition
from game.rules import BadSetup, new_game
from game.rules.analysis import odds
from game.storage import saves
from game.storage.pack_shelf import PackShelf
from game.storage.run import Run
from game.ui.run import assembly
from game.ui.scenes.base.routes import (
    TimePassed,
    ToCharacterSelect,
    ToInspector,
    ToNewRun,
    ToOpening,
    ToRules,
    ToSavedRun,
    ToSettings,
    ToTitle,
)
from game.ui.scenes.base.unlocked import as_last_time
from game.ui.scenes.menus.character_select import CharacterSelectScene
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.sheets.inspector import Inspector
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.scenes.sheets.settings import SettingsSheet
from game.ui.scenes.table.run_scene import RunScene
from game.ui.shell import history_routes, pack_routes
from game.ui.shell.app import App
from game.ui.shell.hands_off import HandsOff
from game.ui.shell.wanted import Launch
from game.ui.system import tuning
from game.words import menus
from game.words.setups import as_advice


def connect(app: App, packs: PackShelf, wanted: Launch) -> Bus:
    """A route that is published on this bus is followed."""
    bus = Bus()

    def sit(start: Run | Transition) -> None:
        bot = BOTS[wanted.bot](start.state.setup.seed) if wanted.bot else None
        again = any(isinstance(scene, RunScene) for scene in app.scenes)
        leave_the_table()
        taken = saves.take_up(start, app.locks) if isinstance(start, Run) else start
        run = assembly.play(app, taken, bot, quit_at_end=wanted.quit_at_end).now.run
        app.locks.play(run.id)
        if again:
            tuning.between_runs()
        if isinstance(start, Run) and run.id != start.id:
            app.notify(*menus.FORKED)

    def leave_the_table() -> None:
        app.writer.wait()
        app.locks.play(None)
        odds.forget()

    def to_title(_: ToTitle) -> None:
        leave_the_table()
        if any(isinstance(scene, RunScene) for scene in app.scenes):
            # The title's picture is the largest to read, and little of the table's would be wanted again.
            app.images.store.clear()
        app.scenes.reset(TitleScene(app))
        tuning.between_runs()

    def choose_a_party(route: ToCharacterSelect) -> None:
        setup = route.setup or wanted.choices
        if route.as_last_time or not (route.setup or wanted.names_a_castle):
            setup = as_last_time(app, setup, in_its_own_mode=route.as_last_time)
        app.scenes.reset(CharacterSelectScene(app, setup))

    def deal(route: ToNewRun) -> None:
        try:
            sit(new_game(packs.for_new_run(route.setup), route.setup))
        except BadSetup as error:
            # A resumed run may have come from a pack that is no longer there.
            app.notify(menus.CANNOT_BE_SET_UP, as_advice(error))

    def inspect(_: ToInspector) -> None:
        if (inspector := Inspector(app.scenes.top)).reachable:
            app.scenes.push(inspector)

    for route in (ToTitle, ToCharacterSelect, ToNewRun, ToSavedRun):
        bus.subscribe(route, lambda _: app.audio.hush())
    bus.subscribe(ToTitle, to_title)
    bus.subscribe(ToCharacterSelect, choose_a_party)
    bus.subscribe(ToCharacterSelect, lambda _: tuning.between_runs())
    bus.subscribe(ToNewRun, deal)
    bus.subscribe(ToSavedRun, lambda to: sit(to.run))
    bus.subscribe(ToRules, lambda _: app.scenes.push(RuleBookSheet(app)))
    bus.subscribe(ToSettings, lambda _: app.scenes.push(SettingsSheet(app)))
    bus.subscribe(ToInspector, inspect)
    bus.subscribe(ToOpening, lambda to: sit(to.opening))
    hands_off = HandsOff(app)
    app.bus.subscribe(TimePassed, lambda passed: hands_off.update(passed.seconds))
    history_routes.connect(app, bus, packs)
    pack_routes.connect(app, bus, packs)
    return bus
