"""A player at the real app, who acts only through real input events."""

import pygame

from build_scripts.gallery.studio import FRAME, Studio, run_of
from game.ui.input.mouse import DOUBLE_CLICK_SECONDS
from game.ui.scenes.base.scene import READING_SECONDS
from game.ui.scenes.table.table import TableScene
from tests.ui.virtual_pad import VirtualPad


class Player(Studio):
    def __init__(self, size=(1280, 720), **settings):
        super().__init__(size, **({"speed": "instant"} | settings))
        pygame.event.clear()
        self._pads = []

    def close(self):
        for pad in self._pads:
            pad.unplug()
        super().close()

    def plug_in(self):
        self._pads.append(VirtualPad(self))
        return self._pads[-1]

    @property
    def scene(self):
        return self.app.scenes.top

    @property
    def at(self):
        return type(self.scene).__name__

    @property
    def view(self):
        return self.app.scenes.ground.table.view

    @property
    def run(self):
        return self.app.scenes.ground.table.run

    @property
    def busy(self):
        return isinstance(self.scene, TableScene) and self.scene.table.playing

    @property
    def text(self):
        return " ".join(line.text for widget in self.scene.widgets for line, _ in widget.lines).replace("\xa0", " ")

    def join(self, table):
        """Sits down at a table that a test has laid with scripted dice."""
        feed = self.sit(run_of(table.state))
        self.step()
        return feed

    def step(self, frames=1):
        self.app.writer.wait()
        for _ in range(frames):
            self.app.images.wait_for_all()
            self.app.step(FRAME)
            self.think()

    def send(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.step()

    def place(self, target):
        if isinstance(target, tuple) and all(isinstance(part, int) for part in target):
            return target
        widget = self.scene.find(target)
        assert widget, f"no {target!r} among {[widget.key for widget in self.scene.widgets if widget.key]}"
        return widget.rect.center

    def point(self, target):
        self.send(pygame.MOUSEMOTION, pos=self.place(target))

    def click(self, target, button=1):
        self.take_aim()
        self.click_in_haste(target, button)

    def take_aim(self):
        """Enough time passes that the next press is meant for what is on the screen now."""
        self.app.devices.mouse.update(DOUBLE_CLICK_SECONDS)
        self.scene.time += READING_SECONDS * self.scene.wary

    def click_in_haste(self, target, button=1):
        at = self.place(target)
        self.send(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=at, button=button)

    def drag(self, source, target):
        start, end = pygame.Vector2(self.place(source)), self.place(target)
        self.take_aim()
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.wait(0.2)
        for part in (0.25, 0.5, 0.75, 1):
            self.send(pygame.MOUSEMOTION, pos=start.lerp(end, part))
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def key(self, *keys, mod=0):
        for key in keys:
            self.take_aim()
            self.key_in_haste(key, mod)

    def key_in_haste(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        pygame.event.post(pygame.Event(pygame.KEYUP, key=key, mod=mod))

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def watch(self, each_frame=lambda: None):
        """Lets whatever is playing play to its end."""
        for _ in range(3000):
            if not self.busy:
                return
            self.wait(2 * FRAME)
            each_frame()
        raise AssertionError("the animation never ends")
