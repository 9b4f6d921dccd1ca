"""What a move is given: its beat, the stage, and where things are on the screen."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from heapq import nlargest
from typing import TYPE_CHECKING, TypeVar

import pygame
from pygame import Rect, Surface, Vector2

from game.model.events import Beat, Event
from game.model.view import View
from game.ui.dice import Impact, Motion
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, TableLayout
from game.ui.paint.theme import Colour
from game.ui.paint.tween import Animation, Wait
from game.ui.paint.type import line, style
from game.ui.stage.effects import Rise
from game.ui.stage.stage import Stage

if TYPE_CHECKING:
    from game.ui.run.controller import Sitting

E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Tumble:
    """A throw that reports each impact as it is played."""

    motion: Motion
    strike: Callable[[Impact], None]

    @property
    def done(self) -> bool:
        return self.motion.done

    def update(self, dt: float) -> None:
        self.motion.update(dt)
        # A cube that lands flat strikes with four corners at once, and that is one sound.
        for impact in nlargest(2, self.motion.impacts, key=lambda impact: impact.strength):
            self.strike(impact)

    def finish(self) -> None:
        self.motion.finish()


@dataclass(frozen=True)
class Cue:
    sitting: "Sitting"
    beat: Beat
    show: Callable[[], None]

    def events(self, kind: type[E]) -> list[E]:
        return [event for event in self.beat.events if isinstance(event, kind)]

    @property
    def after(self) -> View:
        return self.beat.view

    @property
    def stage(self) -> Stage:
        return self.sitting.stage

    @property
    def metrics(self) -> Metrics:
        return self.sitting.app.metrics

    @property
    def layout(self) -> TableLayout:
        return self.sitting.scene.layout

    def place(self, key: Hashable, otherwise: Rect | None = None) -> Rect:
        """Where a widget is now. If it is not on the screen, a small square in the tray's place."""
        found = self.sitting.scene.place_of(key)
        side = self.metrics.px(80)
        return found or otherwise or Rect(0, 0, side, side).move_to(center=self.layout.tray.center)

    def portrait(self, seat: int) -> Rect:
        return self.place(("portrait", seat))

    def die(self, key: int) -> Vector2:
        tray = self.stage.tray
        return tray.position(key) if key in tray.keys else Vector2(self.layout.tray.center)

    def sound(self, name: str, at: Vector2 | tuple[int, int] | None = None, strength: float = 1.0) -> None:
        self.sitting.app.audio.play(name, at[0] / self.metrics.size[0] if at else 0.5, strength)

    def narrate(self, passage: str, *, interrupt: bool = True) -> None:
        app, card = self.sitting.app, self.after.card
        app.audio.narrate(app.catalog.narration.get((passage, card.id)) if card else None, interrupt=interrupt)

    def sweep(self) -> Animation:
        """The dice leave, and their captions with them."""
        self.stage.captions = {}
        if self.stage.remark in self.stage.story:
            # The story is now read where the dice lay, so it need not be told under them too.
            self.stage.remark = None
        self.sitting.scene.refresh()
        motion = self.stage.tray.sweep()
        return self._melt(motion) if self.stage.reduced_motion else motion

    def _melt(self, motion: Motion) -> Wait:
        motion.finish()
        self.sitting.app.scenes.dissolve(0.3)
        self.sitting.scene.refresh()
        return Wait(0.3)

    def tumble(self, motion: Motion) -> Animation:
        """Dice that are heard as they strike. With reduced motion they fade in where they will lie."""
        self.sound("rattle", self.layout.tray.center, 0.7)
        if self.stage.reduced_motion:
            return self._melt(motion)
        self.sitting.scene.refresh()

        def strike(impact: Impact) -> None:
            felt = self.stage.tray.felt
            self.sound(f"die_{impact.material}", (round(felt.left + impact.x * felt.width), 0), impact.strength)

        return Tumble(motion, strike)

    def announce(self, text: str, colour: Colour, at: Vector2 | tuple[int, int], size: int = 64) -> None:
        """Floats a word or a number up, rimmed with ink so that it reads over anything."""
        face, edge = (line(text, style(self.metrics, "bold", ink, size)).picture for ink in (colour, theme.INK))
        rim = self.metrics.px(3)
        picture = Surface((face.width + 2 * rim, face.height + 2 * rim), pygame.SRCALPHA)
        picture.fblits([(edge, Vector2(rim, rim) + Vector2(rim, 0).rotate(45 * turn)) for turn in range(8)])
        picture.blit(face, (rim, rim))
        start = picture.get_rect(center=at).clamp(self.metrics.screen).center
        self.stage.play(Rise(picture, start, 0 if self.stage.reduced_motion else self.metrics.px(80)))
