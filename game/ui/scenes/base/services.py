"""What lasts from one scene to the next, and is there for any scene to use."""

from functools import partial
from typing import Any, Generic

import pygame
from msgspec.structs import replace

from game.bus import Bus
from game.model.catalog import Catalog
from game.storage import settings as settings_file
from game.storage.background_writer import BackgroundWriter
from game.storage.locks import Locks
from game.storage.memory import Memory
from game.storage.privacy import without_the_user
from game.storage.settings import Settings
from game.stream.broadcast import Broadcast
from game.ui.audio import Audio
from game.ui.input.devices import Devices
from game.ui.input.intents import Intent
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics, Point
from game.ui.paint.pictures import Pictures
from game.ui.scenes.base.stack import S, SceneStack
from game.ui.scenes.base.warm_up import WarmUp
from game.ui.system import clipboard
from game.ui.system.thinker import Thinker
from game.ui.system.window import exact_size, pixels_for, rearrange
from game.ui.widgets.widget import Tip
from game.words import machine


class Services(Generic[S]):
    def __init__(
        self, window: pygame.Window, images: ImageWorker, catalog: Catalog, stored: Settings, **for_now: Any
    ) -> None:
        """`for_now` are settings from the command line, which are not remembered."""
        self.window, self.images = window, images
        self.thinker = Thinker()
        self.catalog = catalog
        # The one that the menus deal.
        self.edition = catalog.edition
        self.bus = Bus()
        self.writer = BackgroundWriter()
        self.locks = Locks()
        self.writer.submit(self.locks.sweep)
        self.memory = Memory.read(self.writer)
        self.devices = Devices(self.writer)
        self.warm_up = WarmUp()
        self.settings = replace(stored, **for_now)
        self.audio = Audio(self.settings)
        self.scenes = SceneStack[S](self.audio, lambda: self.speed)
        self.running = True
        # None while the keyboard or a gamepad leads.
        self.pointer: Point | None = None
        # Only the writer's thread touches this.
        self._unwritten_settings: dict[str, Any] = {}
        self.notice: Tip | None = None
        self._stale = True
        self.metrics = self._measure()
        images.store.suit(self.metrics.size)
        self.pictures = Pictures(catalog, self.metrics)
        self.broadcast = Broadcast(self.writer, self.notify)
        self.broadcast.follow(self.settings)
        if self.settings.fullscreen:
            window.set_fullscreen(desktop=True)

    @property
    def speed(self) -> int:
        """How many times faster than usual things move, or 0 if they take no time at all."""
        return 0 if self.settings.speed == "instant" else int(self.settings.speed)

    def change_settings(self, **changes: Any) -> None:
        before = self.settings
        self.settings = replace(self.settings, **changes)
        self.audio.settings = self.settings
        self.writer.submit(partial(self._write_settings, changes))
        self.broadcast.follow(self.settings)
        rearrange(self.window, before, self.settings)
        if (before.display, before.window_size) != (self.settings.display, self.settings.window_size):
            self.explain_size()
        self.fit()
        self.scenes.refresh()

    def explain_size(self, asked: tuple[int, int] | None = None) -> None:
        """Says so, if the screen is too small for the exact size that was `asked` for or is set."""
        asked = asked or exact_size(self.settings)
        if asked and not self.settings.fullscreen and (given := pixels_for(self.window, self.settings, asked)) != asked:
            self.notify(machine.SMALLER_WINDOW, machine.too_large(asked, given))

    def _write_settings(self, changes: dict[str, Any]) -> None:
        self._unwritten_settings |= changes
        with self.locks.turn_at("settings"):
            settings_file.amend(self._unwritten_settings)
        self._unwritten_settings.clear()

    def use_catalog(self, catalog: Catalog) -> None:
        self.catalog, self.pictures = catalog, Pictures(catalog, self.metrics)

    def prompt(self, command: Intent) -> str:
        """The name of its key or button on the device last used, or nothing if it has none."""
        return self.devices.prompt(command)

    def notify(self, title: str, text: str) -> None:
        """Stays up until the next click or key."""
        self.notice = Tip(title, without_the_user(text))
        self.redraw()

    def copy(self, what: str, text: str) -> None:
        self.notify(what, clipboard.copied(text))

    def dismiss_notice(self) -> None:
        self.notice = None

    def redraw(self) -> None:
        self._stale = True

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.writer.finish()
        self.locks.close()
        self.broadcast.close()
        self.audio.close()
        self.devices.pads.close()
        self.thinker.forget()
        self.images.close()
        self.window.destroy()

    def _measure(self) -> Metrics:
        return Metrics.of(self.window.get_surface().size, self.settings)

    def fit(self) -> None:
        if (metrics := self._measure()) != self.metrics:
            self.metrics = metrics
            self.images.store.suit(metrics.size)
            self.pictures = Pictures(self.catalog, metrics)
            self.scenes.resized()
