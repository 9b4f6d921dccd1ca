"""One frame, and what lasts from one scene to the next."""

from functools import partial
from typing import Any, Final

import pygame
from msgspec.structs import replace

from game.bus import Bus
from game.model.cards import Catalog
from game.storage import settings as settings_file
from game.storage.background_writer import BackgroundWriter
from game.storage.locks import Locks
from game.storage.memory import Memory
from game.storage.privacy import without_the_user
from game.storage.settings import Settings
from game.stream.broadcast import Broadcast
from game.ui.audio import Audio
from game.ui.input.devices import Devices
from game.ui.input.intents import MEANINGS, Command, Intent, Point, Pointed, Pressed, Released
from game.ui.paint.layout import Metrics
from game.ui.paint.pictures import Pictures
from game.ui.paint.store import store
from game.ui.scenes.base.routes import FileDropped
from game.ui.scenes.base.stack import SceneStack
from game.ui.scenes.base.warm_up import WarmUp
from game.ui.scenes.sheets.inspector import Inspector
from game.ui.system.window import density, exact_size, pixels_for, rearrange
from game.ui.widgets.tooltip import notice
from game.ui.widgets.widget import Tip, Widget
from game.words import machine
from game.words.controls import pad_legend

FRAMES_A_SECOND: Final = 60
# Shown at the first press of a gamepad, whose buttons have no initials to guess by.
_TAUGHT: Final = ("confirm", "back", "inspect", "undo", "menu")


class App:
    def __init__(self, window: pygame.Window, catalog: Catalog, stored: Settings, **for_now: Any) -> None:
        """`for_now` are settings from the command line, which are not remembered."""
        self.window = window
        self.catalog = catalog
        self.bus = Bus()
        self.writer = BackgroundWriter()
        self.locks = Locks()
        self.writer.submit(self.locks.sweep)
        self.memory = Memory.read(self.writer)
        self.devices = Devices(self.writer)
        self.scenes = SceneStack()
        self.warm_up = WarmUp()
        self.settings = replace(stored, **for_now)
        self.audio = Audio(self.settings)
        self.running = True
        self.frames_drawn = 0
        # None while the keyboard or a gamepad leads.
        self.pointer: Point | None = None
        # Only the writer's thread touches this.
        self._unwritten_settings: dict[str, Any] = {}
        self._pad_explained = False
        self._notice: Tip | None = None
        self._notice_slip: Widget | None = None
        self._since_drawn = 0.0
        self._stale = True
        self.metrics = self._measure()
        store.suit(self.metrics.size)
        self.pictures = Pictures(catalog, self.metrics)
        self.broadcast = Broadcast(self)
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
        self.broadcast.follow_settings()
        rearrange(self.window, before, self.settings)
        if (before.display, before.window_size) != (self.settings.display, self.settings.window_size):
            self.explain_size()
        self._fit()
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

    def inspect(self) -> None:
        """Opens the inspector over the top scene, if there is anything there to explain."""
        inspector = Inspector(self.scenes.top)
        if inspector.reachable:
            self.scenes.push(inspector)

    @property
    def notice(self) -> Tip | None:
        return self._notice

    def notify(self, title: str, text: str) -> None:
        """Stays up until the next click or key."""
        self._notice, self._notice_slip = Tip(title, without_the_user(text)), None
        self.redraw()

    def dismiss_notice(self) -> None:
        self._notice = None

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
        self.window.destroy()

    def step(self, dt: float) -> None:
        events = pygame.event.get()
        self._fit()
        for event in events:
            self._receive(event)
        if again := self.devices.update(dt):
            self._handle(again)
        self.scenes.update(dt)
        self.audio.update(dt, self.scenes.ground.music)
        if trouble := self.writer.trouble():
            self.notify("Not saved", trouble)
        self._since_drawn += dt
        top = self.scenes.top
        self.devices.text_input.follow(top.place_of("text") if top.typing else None, density(self.window))
        if not (self.scenes.fading or top.moving):
            self.audio.seek_device()
        if self._stale or self.scenes.fading or top.moving:
            self.draw()
        elif self._since_drawn * top.light_rate >= 0.9 and (lights := list(top.lights())):
            self.scenes.lights.put_out(surface := self.window.get_surface())
            self.scenes.lights.shine(surface, lights)
            self._show()
        if not self.scenes.fading:
            self.warm_up.step()

    def draw(self) -> None:
        self._fit()
        surface = self.window.get_surface()
        self.scenes.draw(surface)
        if self._notice:
            self._notice_slip = self._notice_slip or notice(
                self.metrics, self._notice, self.scenes.top.place_of("card")
            )
            self._notice_slip.draw(surface)
        self.scenes.lights.shine(surface, self.scenes.top.lights())
        self._show()

    def _show(self) -> None:
        self.window.flip()
        self.broadcast.screen_shows(self.scenes.ground.at_table)
        self._stale, self._since_drawn = False, 0.0
        self.frames_drawn += 1

    def _measure(self) -> Metrics:
        return Metrics.of(self.window.get_surface().size, self.settings)

    def _fit(self) -> None:
        if (metrics := self._measure()) != self.metrics:
            self.metrics, self._notice_slip = metrics, None
            store.suit(metrics.size)
            self.pictures = Pictures(self.catalog, metrics)
            self.scenes.resized()

    def _receive(self, event: pygame.Event) -> None:
        # A stick at rest trembles without end, and that is no reason to draw.
        if event.type not in (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION):
            self.redraw()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.bus.publish(FileDropped(event.file))
        elif event.type == pygame.AUDIODEVICEREMOVED and event.which and not event.iscapture:
            # `which` is 0 for a device that was not in use.
            self.audio.lose_device()
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = None
        in_hand = self.devices.in_hand
        intents = list(self.devices.interpret(event, self.scenes.top, density(self.window)))
        if self.devices.in_hand != in_hand:
            self.scenes.refresh()
        for intent in intents:
            self._handle(intent)
        if self.devices.last_used == "gamepad" and not self._pad_explained:
            self._pad_explained = True
            self.notify("Gamepad", pad_legend({control: self.prompt(MEANINGS[control]) for control in _TAUGHT}))

    def _handle(self, intent: Intent) -> None:
        self.redraw()
        if self._notice and not isinstance(intent, Pointed | Released):
            slip, self._notice = self._notice_slip, None
            if intent == Command.BACK or (isinstance(intent, Pressed) and slip and slip.rect.collidepoint(intent.at)):
                return
        if intent == Command.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        else:
            self.scenes.top.handle(intent)
        if isinstance(intent, Pointed | Pressed | Released):
            self.pointer = intent.at
        elif self.devices.last_used != "mouse":
            self.pointer = None
