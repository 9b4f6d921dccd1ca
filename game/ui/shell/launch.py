"""Opens the window, and leads from one part of the game to the next."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

import pygame

from game.bots import BOTS
from game.model.cards import Catalog
from game.model.modes import NEWEST
from game.model.state import Setup, Transition
from game.rules import BadSetup, new_game
from game.rules.analysis import odds
from game.storage import logs, saves, settings
from game.storage.pack_shelf import PackShelf
from game.storage.run import Run
from game.storage.settings import Settings, Speed
from game.ui.paint.image_worker import ImageWorker
from game.ui.run import assembly
from game.ui.run.overlays import feed_the_overlays
from game.ui.scenes.base.routes import ToCharacterSelect, ToInspector, ToNewRun, ToSavedRun, ToTitle
from game.ui.scenes.menus.character_select import CharacterSelectScene
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.sheets.inspector import Inspector
from game.ui.scenes.table.run_scene import RunScene
from game.ui.shell import history_routes, last_resort, pack_routes
from game.ui.shell.app import App
from game.ui.shell.guard import Guard
from game.ui.system import tuning
from game.ui.system.window import open_window, start_image_worker
from game.words import machine, menus
from game.words.setups import as_advice


@dataclass(frozen=True)
class Launch:
    """What the command line asked for."""

    start: Run | Transition | None = None
    notices: list[str] = field(default_factory=list)
    # What the choice of party starts from.
    choices: Setup = field(default_factory=partial(Setup, edition=NEWEST))
    edition: int = NEWEST
    size: tuple[int, int] | None = None
    fullscreen: bool = False
    speed: Speed | None = None
    bot: str | None = None
    quit_at_end: bool = False
    overlay: bool = False
    packs: PackShelf | None = None
    # A route to follow from the title screen.
    then: object = None
    images: ImageWorker | None = None


def launch(catalog: Catalog, wanted: Launch) -> None:
    attended = not (wanted.bot or wanted.quit_at_end)
    with ExitStack() as closing:
        closing.callback(pygame.display.quit)
        stored, troubles = settings.read()
        window = open_window(stored, wanted.size)
        try:
            app, begin = _assemble(window, catalog, wanted, stored, troubles)
            closing.callback(app.close)
            Guard(app, attended=attended).run(begin)
        except Exception as error:
            stopped = logs.Stopped(error)
            if attended:
                last_resort.tell(str(stopped), window)
            raise stopped from error


def open_app(catalog: Catalog, wanted: Launch) -> App:
    """For a caller that steps the frames itself."""
    stored, troubles = settings.read()
    app, begin = _assemble(open_window(stored, wanted.size), catalog, wanted, stored, troubles)
    begin()
    return app


def _assemble(
    window: pygame.Window, catalog: Catalog, wanted: Launch, stored: Settings, troubles: list[str]
) -> tuple[App, Callable[[], None]]:
    """The app with its routes joined, and what puts up its first scene."""
    images = wanted.images or start_image_worker()
    tuning.once_loaded()
    fullscreen = wanted.fullscreen or (stored.fullscreen and not wanted.size)
    speed, overlay = wanted.speed or stored.speed, wanted.overlay or stored.overlay
    app = App(window, images, catalog, stored, fullscreen=fullscreen, speed=speed, overlay=overlay)
    app.edition = wanted.edition
    packs = wanted.packs or PackShelf(catalog)
    troubles += app.devices.troubles + pack_routes.connect(app, packs)

    def sit(start: Run | Transition) -> None:
        bot = BOTS[wanted.bot](start.state.setup.seed) if wanted.bot else None
        leave_the_table()
        taken = saves.take_up(start, app.locks) if isinstance(start, Run) else start
        run = assembly.play(app, taken, bot, quit_at_end=wanted.quit_at_end).now.run
        app.locks.play(run.id)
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
        app.bus.subscribe(route, lambda _: app.audio.hush())
    app.bus.subscribe(ToTitle, to_title)
    app.bus.subscribe(
        ToCharacterSelect, lambda to: app.scenes.reset(CharacterSelectScene(app, to.setup or wanted.choices))
    )
    app.bus.subscribe(ToNewRun, deal)
    app.bus.subscribe(ToSavedRun, lambda to: sit(to.run))
    app.bus.subscribe(ToInspector, inspect)
    history_routes.connect(app, packs)
    feed_the_overlays(app)

    def begin() -> None:
        if wanted.start:
            sit(wanted.start)
        else:
            app.bus.publish(ToTitle())
        if wanted.then:
            app.bus.publish(wanted.then)
        app.explain_size(wanted.size)
        if troubles or wanted.notices:
            app.notify(machine.FILE_TROUBLE, "\n".join([*troubles, *wanted.notices]))

    return app, begin
