"""Opens the window, and puts up the first scene."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from typing import Final, get_args

import pygame

from game.bus import Bus
from game.model.catalog import Catalog
from game.storage import logs, settings
from game.storage.pack_shelf import PackShelf, told
from game.storage.run import Run
from game.storage.settings import Settings
from game.ui.scenes.base.routes import (
    FrameShown,
    Route,
    ToOpening,
    ToSavedRun,
)
from game.ui.scenes.menus.title import TitleScene
from game.ui.shell import last_resort
from game.ui.shell.app import App
from game.ui.shell.guard import Guard
from game.ui.shell.wanted import Launch
from game.ui.system import tuning
from game.ui.system.window import open_window, start_image_worker
from game.words import machine
from game.words.packs import SWITCHED_OFF

# The title has the processor to itself for so long.
_FRAMES_ALONE: Final = 6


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
    tuning.collect_garbage_again()
    fullscreen = wanted.fullscreen or (stored.fullscreen and not wanted.size)
    speed, overlay = wanted.speed or stored.speed, wanted.overlay or stored.overlay
    part = "alone" if wanted.hands_off else stored.chat_part
    app = App(window, images, catalog, stored, fullscreen=fullscreen, speed=speed, overlay=overlay, chat_part=part)
    app.edition = wanted.edition
    packs = wanted.packs or PackShelf(catalog)
    troubles += app.devices.troubles + _use_packs(app, packs)
    onward = cache(lambda: _every_scene()(app, packs, wanted))
    for route in get_args(Route):
        app.bus.subscribe(route, lambda to: onward().publish(to))
    app.bus.subscribe(FrameShown, lambda _: _frame_shown(app))

    def begin() -> None:
        if wanted.start:
            app.bus.publish(ToSavedRun(wanted.start) if isinstance(wanted.start, Run) else ToOpening(wanted.start))
        else:
            app.scenes.reset(TitleScene(app))
        if wanted.then:
            app.bus.publish(wanted.then)
        app.explain_size(wanted.size)
        if troubles or wanted.notices:
            app.notify(machine.FILE_TROUBLE, "\n".join([*troubles, *wanted.notices]))

    return app, begin


def _every_scene() -> Callable[[App, PackShelf, Launch], Bus]:
    from game.ui.shell.routes import connect

    tuning.once_loaded()
    return connect


def _frame_shown(app: App) -> None:
    """Overlays are told only of what has gone to the window, so that none spoils a roll."""
    app.broadcast.screen_shows(app.scenes.ground.on_air)
    if app.frames_drawn == _FRAMES_ALONE:
        # The rest of the game is imported while the player looks at the title.
        app.images.start(_every_scene)


def _use_packs(app: App, shelf: PackShelf) -> list[str]:
    """Returns a sentence for each pack that was on and has broken since."""
    app.use_catalog(shelf.catalog)
    if broken := shelf.switch_off_broken():
        app.writer.submit(shelf.remember)
    return [SWITCHED_OFF.format(fault=told(pack.faults[0], pack)[:300]) for pack in broken[:2]]
