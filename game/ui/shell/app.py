"""One frame: input, update and drawing."""

from typing import Any, Final

import pygame

from game.model.catalog import Catalog
from game.storage.settings import Settings
from game.ui.input.intents import MEANINGS, Command, Intent, Pointed, Pressed, Released
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics
from game.ui.scenes.base.routes import FileDropped, FrameShown, TimePassed
from game.ui.scenes.base.scene import Scene
from game.ui.scenes.base.services import Services
from game.ui.system.window import density
from game.ui.widgets.tooltip import notice
from game.ui.widgets.widget import Tip, Widget
from game.words import machine
from game.words.controls import GAMEPAD, pad_legend

FRAMES_A_SECOND: Final = 60
# Shown at the first press of a gamepad, whose buttons have no initials to guess by.
_TAUGHT: Final = ("confirm", "back", "inspect", "undo", "menu")


class App(Services[Scene]):
    def __init__(
        self, window: pygame.Window, images: ImageWorker, catalog: Catalog, stored: Settings, **for_now: Any
    ) -> None:
        super().__init__(window, images, catalog, stored, **for_now)
        self.frames_drawn = 0
        self._pad_explained = False
        # The seat whose gamepad opened the sheet that is on top.
        self._sheet_seat: int | None = None
        # The notice as it was last painted, and what it was painted for.
        self._slip: tuple[tuple[Tip, Metrics], Widget] | None = None
        self._since_drawn = 0.0

    def step(self, dt: float) -> None:
        self.images.store.make_current()
        events = pygame.event.get()
        self.fit()
        for event in events:
            self._receive(event)
        for again in self.devices.update(dt):
            self._handle(again)
        # The frame in which a fade ends is drawn too.
        self._stale |= self.scenes.fading
        self.scenes.update(dt)
        self.bus.publish(TimePassed(dt))
        self.audio.update(dt, self.scenes.ground.music)
        if trouble := self.writer.trouble():
            self.notify(machine.NOT_SAVED, trouble)
        self._since_drawn += dt
        top = self.scenes.top
        self.devices.text_input.follow(top.place_of("text") if top.typing else None, density(self.window))
        if not (self.scenes.fading or top.moving):
            self.audio.seek_device()
        # A frame that builds its scene afresh has enough to do.
        busy = self.scenes.fading or top.unbuilt
        if self._stale or self.scenes.fading or top.moving:
            self.draw()
        elif self._since_drawn * top.light_rate >= 0.9 and (lights := list(top.lights())):
            self.scenes.lights.put_out(surface := self.window.get_surface())
            self.scenes.lights.shine(surface, lights)
            self._show()
        if not busy:
            self.warm_up.step()

    def draw(self) -> None:
        self.fit()
        surface = self.window.get_surface()
        self.scenes.draw(surface)
        if self.notice:
            if not self._slip or self._slip[0][0] is not self.notice or self._slip[0][1] != self.metrics:
                self._slip = (
                    (self.notice, self.metrics),
                    notice(
                        self.metrics,
                        self.notice,
                        self.scenes.top.place_of("card"),
                        low=bool(self.scenes.top.find("map")),
                    ),
                )
            self._slip[1].draw(surface)
        self.scenes.lights.shine(surface, self.scenes.top.lights())
        self._show()

    def _show(self) -> None:
        self.window.flip()
        self.bus.publish(FrameShown())
        self._stale, self._since_drawn = False, 0.0
        self.frames_drawn += 1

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
            self.notify(GAMEPAD, pad_legend({control: self.prompt(MEANINGS[control]) for control in _TAUGHT}))

    def _handle(self, intent: Intent) -> None:
        self.redraw()
        if self.notice and not isinstance(intent, Pointed | Released):
            slip = self._slip[1] if self._slip and self._slip[0][0] is self.notice else None
            self.dismiss_notice()
            if intent == Command.BACK or (isinstance(intent, Pressed) and slip and slip.rect.collidepoint(intent.at)):
                return
        if intent == Command.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif not self._is_anothers_sheet():
            was_a_sheet = self.scenes.top.see_through
            self.scenes.top.handle(intent)
            if not was_a_sheet:
                at_a_table = self.scenes.top.see_through and self.scenes.ground.on_air
                self._sheet_seat = self.devices.seat if at_a_table else None
        if isinstance(intent, Pointed | Pressed | Released):
            self.pointer = intent.at
        elif self.devices.last_used != "mouse":
            self.pointer = None

    def _is_anothers_sheet(self) -> bool:
        """Friends who are pressing at the same time must not answer in one another's menus."""
        owner, seat = self._sheet_seat, self.devices.seat
        return self.scenes.top.see_through and owner in self.devices.claims.seats and seat not in (None, owner)
