"""Looking at things without touching them: the scene stands still, and one thing at a time is lit and explained."""

from collections.abc import Iterator
from typing import Final

from pygame import Rect, Surface

from game.ui.input.intents import Command, Intent, Moved, Paged, Pointed, Pressed
from game.ui.paint import theme
from game.ui.paint.layout import cut_left, cut_right, cut_top, inset
from game.ui.paint.lights import Lights
from game.ui.paint.materials import veil
from game.ui.paint.ornament import outline, plaque
from game.ui.paint.type import fit, style
from game.ui.scenes.base.scene import Scene
from game.ui.widgets.button import Button, button
from game.ui.widgets.tooltip import tooltip
from game.ui.widgets.widget import Tip, Widget
from game.words import controls as words
from game.words import labels
from game.words.inspection import legend

_DIMMED: Final = 0.5


def _area(rect: Rect) -> int:
    return rect.width * rect.height


def _explained(widget: Widget) -> Tip | None:
    """Its own tip, or failing that, the meaning of the symbols in its text."""
    meanings = legend("".join(line.text for line, _ in widget.lines))
    return widget.tip or (Tip(words.SYMBOLS, "\n".join(meanings)) if meanings else None)


class Inspector(Scene):
    see_through = True

    def __init__(self, subject: Scene) -> None:
        super().__init__(subject.app)
        self._subject = subject
        # It starts where the player has moved the focus, if there is anything to say of that.
        self.focus = subject.focus

    def build(self) -> Iterator[Widget]:
        metrics = self.metrics
        strip = cut_top(metrics.clear, max(metrics.px(58), metrics.line + metrics.px(14)))[0]
        # The heading tells of the castle, so it is left in view.
        if (heading := self._subject.find("heading")) and heading.tip and heading.rect.colliderect(strip):
            strip = cut_left(strip, heading.rect.right - strip.left, metrics.px(10))[1]
        yield from self._targets(strip)
        done, rest = cut_right(strip, metrics.px(280), metrics.px(6))
        banner = Widget(rest)
        banner.add(plaque(rest.size, theme.SOOT, theme.BRASS, metrics.unit))
        by_mouse, rest = self.app.devices.last_used == "mouse", inset(rest, metrics.px(28), 0)
        said = fit(words.inspecting(by_mouse=by_mouse), style(metrics), rest.width, words.INSPECTING)
        banner.put(said, midleft=rest.midleft)
        yield banner
        label = words.keyed(labels.DONE, "" if by_mouse else self.app.prompt(Command.BACK))
        yield button(metrics, done, Button(label, self.app.scenes.pop, key=labels.DONE, short_labels=(labels.DONE,)))

    def _targets(self, strip: Rect) -> list[Widget]:
        targets: dict[object, Widget] = {}
        for at, widget in enumerate([*self._subject.widgets, *self._subject.inspectables()]):
            if (tip := _explained(widget)) and not strip.collidepoint(widget.rect.center):
                key = ("target", at) if widget.key is None else widget.key
                # What the scene would have the player press is not what they most need to look at.
                targets[key] = Widget(widget.rect, key, tip=tip, appeal=1 if widget.press else 1 + widget.appeal)
        # The smallest lie on top, so that a click finds an item before the panel that holds it.
        return sorted(targets.values(), key=lambda target: -_area(target.rect))

    @property
    def reachable(self) -> list[Widget]:
        """In reading order, with each thing's parts straight after it."""

        def order(target: Widget) -> tuple[int, ...]:
            holders = [widget.rect for widget in self._subject.widgets if widget.rect.contains(target.rect)]
            whole = max(holders, key=_area, default=target.rect)
            return whole.top, whole.left, target.rect.left, target.rect.top

        return sorted((widget for widget in self.widgets if widget.tip), key=order)

    def handle(self, intent: Intent) -> None:
        match intent:
            case Pointed(at) | Pressed(at) if (target := self.under(at)) and target.tip:
                self.focus = target.key
            case Command.CONFIRM | Command.BACK | Command.INSPECT | Command.MENU:
                self.app.scenes.pop()
            # Things lie within things here, and a search by direction alone would miss some.
            case Paged(by) | Moved((by, 0)) if lit := self.focused:
                self.focus = self.reachable[(self.reachable.index(lit) + by) % len(self.reachable)].key
            case _:
                super().handle(intent)

    def draw(self, surface: Surface) -> None:
        metrics, lit = self.metrics, self.focused
        self._subject.paint(surface)
        Lights().shine(surface, self._subject.lights())
        frame = lit.rect.inflate(metrics.px(10), metrics.px(10)).clip(metrics.screen) if lit else Rect()
        spared = surface.subsurface(frame).copy()
        veil(surface, theme.INK, _DIMMED)
        surface.blit(spared, frame)
        self.paint(surface)
        if lit and lit.tip:
            surface.blit(outline(frame.size, theme.EMBER, metrics.unit), frame)
            tooltip(metrics, lit.tip, frame).draw(surface)
