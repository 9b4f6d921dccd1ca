"""What a move is given: its beat, the stage, and where things are on the screen."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from heapq import nlargest
from typing import Protocol, TypeVar

from pygame import Rect, Vector2

from game.model.cards import Card, Passage
from game.model.events import Beat, Event
from game.model.view import View
from game.model.voices import Cry
from game.packs.voices import voice_of
from game.ui.audio import Audio
from game.ui.dice import Impact, Motion
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.layout import Metrics, TableLayout
from game.ui.paint.pictures import Pictures
from game.ui.paint.theme import Colour
from game.ui.paint.tween import Animation, Wait, clamp
from game.ui.paint.type import line, rimmed, style
from game.ui.stage.effects import Rise
from game.ui.stage.stage import Stage
from game.ui.widgets.pager import Pages
from game.ui.widgets.widget import Widget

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
class PassageReached:
    card: Card
    passage: Passage
    interrupt: bool


class Scenery(Protocol):
    """What a move asks of the scene that it plays over."""

    pages: Pages

    @property
    def metrics(self) -> Metrics: ...
    @property
    def layout(self) -> TableLayout: ...
    def place_of(self, key: Hashable) -> Rect | None: ...
    def card_widgets(self, view: View) -> list[Widget]: ...
    def refresh(self) -> None: ...
    def dissolve(self, seconds: float) -> None: ...


@dataclass(frozen=True)
class Cue:
    beat: Beat
    before: View
    # As it will be once all the beats have been played.
    ahead: View
    is_the_last: bool
    show: Callable[[], None]
    stage: Stage
    # Showing a beat may put up another scene.
    scene: Callable[[], Scenery]
    pictures: Pictures
    images: ImageWorker
    audio: Audio
    send: Callable[[object], None]

    def events(self, kind: type[E]) -> list[E]:
        return [event for event in self.beat.events if isinstance(event, kind)]

    @property
    def after(self) -> View:
        return self.beat.view

    @property
    def metrics(self) -> Metrics:
        return self.scene().metrics

    @property
    def layout(self) -> TableLayout:
        return self.scene().layout

    def place(self, key: Hashable, otherwise: Rect | None = None) -> Rect:
        """Where a widget is now. If it is not on the screen, a small square in the tray's place."""
        found = self.scene().place_of(key)
        side = self.metrics.px(80)
        return found or otherwise or Rect(0, 0, side, side).move_to(center=self.layout.tray.center)

    def portrait(self, seat: int) -> Rect:
        return self.place(("portrait", seat))

    @property
    def foe(self) -> Vector2:
        """Where its face is."""
        return self.stage.cast.actor.face if self.stage.cast.actor else Vector2(self.layout.card.center)

    def across(self, point: Vector2 | tuple[int, int]) -> float:
        """From -1 at the screen's left edge to 1 at its right, as seen from the foe."""
        return clamp((point[0] - self.foe.x) / (self.metrics.stage.width / 2), -1, 1)

    def die(self, key: int) -> Vector2:
        tray = self.stage.tray
        return tray.position(key) if key in tray.keys else Vector2(self.layout.tray.center)

    def sound(self, name: str, at: Vector2 | tuple[int, int] | None = None, strength: float = 1.0) -> None:
        self.audio.play(name, at[0] / self.metrics.size[0] if at else 0.5, strength)

    def cry(self, cry: Cry, at: Vector2 | tuple[int, int] | None = None) -> None:
        """The foe's own voice."""
        if self.after.card:
            self.sound(f"voice_{voice_of(self.after.card)}_{cry}", at)

    def narrate(self, passage: Passage, *, interrupt: bool = True) -> None:
        if self.after.card:
            self.send(PassageReached(self.after.card, passage, interrupt))

    def set_dice_out(self, out: bool) -> None:
        if out != self.stage.dice_out:
            self.stage.dice_out = out
            self.scene().dissolve(0.2)
            self.scene().refresh()

    def sweep(self) -> Animation:
        """The dice leave, and their captions with them."""
        self.stage.captions = {}
        if self.stage.remark in self.stage.story:
            # The story is now read where the dice lay, so it need not be told under them too.
            self.stage.remark = None
        self.scene().refresh()
        motion = self.stage.tray.sweep()
        return self._melt(motion) if self.stage.reduced_motion else motion

    def _melt(self, motion: Motion) -> Wait:
        motion.finish()
        self.scene().dissolve(0.3)
        self.scene().refresh()
        return Wait(0.3)

    def tumble(self, motion: Motion) -> Animation:
        """Dice that are heard as they strike. With reduced motion they fade in where they will lie."""
        self.sound("rattle", self.layout.tray.center, 0.7)
        if self.stage.reduced_motion:
            return self._melt(motion)
        self.scene().refresh()

        def strike(impact: Impact) -> None:
            felt = self.stage.tray.felt
            self.sound(f"die_{impact.material}", (round(felt.left + impact.x * felt.width), 0), impact.strength)

        return Tumble(motion, strike)

    def announce(self, text: str, colour: Colour, at: Vector2 | tuple[int, int], size: int = 64) -> None:
        """Floats a word or a number up."""
        picture = rimmed(line(text, style(self.metrics, "bold", colour, size)), self.metrics.px(3))
        start = picture.get_rect(center=at).clamp(self.metrics.screen).center
        self.stage.play(Rise(picture, start, 0 if self.stage.reduced_motion else self.metrics.px(80)))
