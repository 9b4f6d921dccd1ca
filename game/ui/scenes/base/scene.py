"""What every scene shares: building its widgets when something changes, and the pointer and focus on them."""

from collections.abc import Hashable, Iterable
from math import inf
from pathlib import Path

from pygame import Rect, Surface, Vector2

from game.stream.snapshot import OnScreen
from game.ui.audio.audio import Piece
from game.ui.input import focus
from game.ui.input.intents import Command, Intent, Moved, Paged, Pointed, Pressed, Released
from game.ui.input.pointer import Grip, target_at
from game.ui.paint import theme
from game.ui.paint.collage import Blit
from game.ui.paint.layout import Metrics, Point
from game.ui.paint.lights import Light
from game.ui.paint.materials import faded
from game.ui.paint.ornament import outline
from game.ui.scenes.base.routes import ToInspector
from game.ui.scenes.base.services import Services
from game.ui.widgets.pager import Pages
from game.ui.widgets.tooltip import tooltip
from game.ui.widgets.widget import Widget

TIP_DELAY = 0.4
# Nobody has read a new question sooner than this, so a press that comes sooner was meant for the last one.
READING_SECONDS = 0.3


class Scene:
    # A sheet lets the scene beneath it show through.
    see_through = False
    # How many times a second its lights move while all else is still.
    light_rate = 0

    def __init__(self, app: "Host") -> None:
        self.app = app
        self.pages = Pages(self.refresh)
        self.focus: Hashable = None
        # Whether letters are text, and whether keys and buttons come as `Struck` instead of as what they mean.
        self.typing = self.listening = False
        self.time = 0.0
        self._widgets: list[Widget] | None = None
        self._grip: Grip | None = None
        # Whatever a new scene puts under a resting pointer has not been asked about.
        self._tip_after = inf
        self._wary_until = 0.0
        self._tip: tuple[Widget, Widget] | None = None

    def build(self) -> Iterable[Widget]:
        raise NotImplementedError

    def paint(self, surface: Surface) -> None:
        """Draws the scene. Those with a backdrop or with things that move do more."""
        surface.fblits(self.blits_of(self.widgets))

    def lights(self) -> Iterable[Light]:
        return ()

    def command(self, command: Command) -> None:
        """A command that no widget answers to."""

    def inspectables(self) -> Iterable[Widget]:
        """Things to inspect that no widget has a tip for."""
        return ()

    @property
    def music(self) -> Piece | Path | None:
        return "title"

    @property
    def on_air(self) -> OnScreen | None:
        """The run that it shows, for a stream's overlays."""
        return None

    @property
    def moving(self) -> bool:
        """Whether it must be drawn in every frame. Otherwise it is drawn when something happens."""
        return bool(self._grip and self._grip.dragging)

    @property
    def moment(self) -> int:
        """Grows with each thing done here that a stray second click must not do again."""
        return 0

    @property
    def metrics(self) -> Metrics:
        return self.app.metrics

    @property
    def widgets(self) -> list[Widget]:
        if self._widgets is None:
            self._widgets = list(self.build())
        return self._widgets

    @property
    def unbuilt(self) -> bool:
        return self._widgets is None

    def drop_widgets(self) -> None:
        self._widgets = None

    def refresh(self) -> None:
        self.drop_widgets()
        self.app.redraw()

    def find(self, key: Hashable) -> Widget | None:
        return next((widget for widget in self.widgets if key is not None and widget.key == key), None)

    @property
    def focused(self) -> Widget | None:
        reachable = self.reachable
        chosen = next((widget for widget in reachable if self.focus is not None and widget.key == self.focus), None)
        return chosen or max((widget for widget in reachable if widget.appeal), key=lambda w: w.appeal, default=None)

    @property
    def reachable(self) -> list[Widget]:
        """Where the focus can go."""
        return [widget for widget in self.widgets if widget.press and not widget.shortcut]

    def under(self, at: Point | None) -> Widget | None:
        return target_at(self.widgets, at)

    def update(self, dt: float) -> None:
        if any(self.time < moment <= self.time + dt for moment in (self._tip_after, self._wary_until)):
            self.app.redraw()
        self.time += dt

    def hold_off(self) -> None:
        """Something new has come under the pointer and the focus. For a moment, presses do nothing."""
        self._wary_until = self.time + READING_SECONDS

    @property
    def wary(self) -> bool:
        return self.time < self._wary_until

    def is_too_soon(self, press: Intent) -> bool:
        return self.wary

    def handle(self, intent: Intent) -> None:
        match intent:
            case Pressed() | Command.CONFIRM if self.is_too_soon(intent):
                self.let_go()
            case Pointed(at):
                self._point(at)
            case Pressed(at):
                widget = self.under(at)
                self._grip = Grip(widget.key, at) if widget and widget.press else None
                # A click shows a tip at once, on what has nothing else to do.
                self._tip_after = self.time + (TIP_DELAY if self._grip else 0)
            case Released(at):
                self._release(at)
            case Moved() | Command.NEXT:
                self._move_focus(intent)
            case Paged(by):
                self._turn_page(by)
            case Command.CONFIRM:
                self._press(self.focused)
                self._stay_on_pager()
            case Command.INSPECT:
                self.app.bus.publish(ToInspector())
            case Command():
                self.command(intent)

    def let_go(self) -> None:
        """Forgets a press, so that its release does nothing."""
        self._grip = None

    def _point(self, at: Point) -> None:
        if self._grip and (held := self.find(self._grip.key)) and held.drag:
            was_dragging = self._grip.dragging
            self._grip.follow(at, self.time, self.metrics.px(14))
            if self._grip.dragging and not was_dragging:
                self._sound(held.drag.sound, held)
        if (widget := self.under(at)) is not self.under(self.app.pointer):
            self._tip_after = self.time + TIP_DELAY
            if widget and widget.press and not widget.shortcut:
                self._sound("hover", widget)

    def _release(self, at: Point) -> None:
        grip, self._grip = self._grip, None
        if not (grip and (widget := self.find(grip.key))):
            return
        if grip.dragging and widget.drag:
            widget.drag.drop(at, grip.velocity(self.time))
        elif widget.rect.collidepoint(at):
            # Whatever comes to lie under the resting pointer has not been asked about.
            self._tip_after = inf
            self._press(widget)

    def _press(self, widget: Widget | None) -> None:
        if widget and widget.press:
            self._sound("click", widget)
            widget.press()

    def _sound(self, name: str, widget: Widget) -> None:
        self.app.audio.play(name, widget.rect.centerx / self.metrics.size[0])

    def _move_focus(self, intent: Intent) -> None:
        reachable, start = self.reachable, self.focused
        if start:
            moved = focus.towards(reachable, start, intent.direction) if isinstance(intent, Moved) else None
            moved = moved or focus.following(reachable, start)
            self.focus = moved.key
            self._sound("hover", moved)
        elif reachable:
            self.focus = reachable[0].key
        self._tip_after = self.time + TIP_DELAY

    def _turn_page(self, by: int) -> None:
        arrows = [w for w in self.widgets if isinstance(w.key, tuple) and w.key[::2] == ("page", by)]
        at = Vector2(self.app.pointer or (self.focused.rect if self.focused else self.metrics.screen).center)
        if arrows and (press := min(arrows, key=lambda arrow: at.distance_to(arrow.rect.center)).press):
            press()
            self._stay_on_pager()

    def _stay_on_pager(self) -> None:
        """On the last page the arrow goes out. The focus must not fall on an action, for one press too many to take."""
        match self.focus:
            case ("page", name, int(by)) if (arrow := self.find(self.focus)) and not arrow.press:
                self.focus = "page", name, -by

    @property
    def attention(self) -> tuple[Widget | None, Widget | None, Hashable]:
        """The widget in focus, the one under the pointer, and the key of the one held down."""
        if self is not self.app.scenes.top:
            return None, None, None
        return self.focused, self.under(self.app.pointer), self._grip.key if self._grip else None

    @property
    def in_focus_for_a_tip(self) -> Widget | None:
        """Only what the focus has been moved to."""
        return self.focused if self.focus is not None else None

    def blits_of(self, shown: Iterable[Widget]) -> list[Blit]:
        """Each as it looks with the pointer and the focus where they are."""
        focused, hovered, held = self.attention
        blits: list[Blit] = []
        for widget in shown:
            if not widget.press:
                blits += widget.blits()
                continue
            in_focus = widget is focused
            offset = 0, self.metrics.px(2) if held == widget.key and not widget.shortcut else 0
            blits += (widget.lit if in_focus and widget.lit else widget).blits(offset)
            if (in_focus and not widget.lit) or widget is hovered:
                frame = widget.rect.inflate(self.metrics.px(8), self.metrics.px(8)).move(offset)
                colour = theme.EMBER if in_focus else theme.BONE
                blits.append((outline(frame.size, colour, self.metrics.unit), frame.topleft))
        return blits

    def draw(self, surface: Surface) -> None:
        self.paint(surface)
        if self is not self.app.scenes.top:
            return
        pointer = self.app.pointer
        if self._grip and self._grip.dragging and pointer:
            if (held := self.find(self._grip.key)) and held.drag:
                for target in held.drag.targets():
                    target.draw(surface)
                picture = held.drag.picture(self.time)
                surface.blit(faded(picture, 0.95), picture.get_rect(center=pointer))
        elif self.time >= self._tip_after:
            about = self.under(pointer) if pointer else self.in_focus_for_a_tip
            if about and about.tip:
                if not self._tip or self._tip[0] is not about:
                    self._tip = about, tooltip(self.metrics, about.tip, about.rect)
                self._tip[1].draw(surface)

    def place_of(self, key: Hashable) -> Rect | None:
        widget = self.find(key)
        return widget.rect if widget else None


# The app, as a scene sees it.
Host = Services[Scene]
