"""A line of text, entered on a keyboard that is on the screen, or on a real one."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Final

from pygame import Rect

from game.model.text import printable
from game.ui.input.intents import Command, Intent, Paged, Pressed, Typed
from game.ui.paint import theme
from game.ui.paint.fonts import lacking
from game.ui.paint.layout import columns, cut_bottom, cut_right, cut_top, grid
from game.ui.paint.ornament import plaque
from game.ui.paint.type import fit, line, measure, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button
from game.ui.widgets.form import equal_buttons
from game.ui.widgets.text_field import text_field
from game.ui.widgets.widget import Widget
from game.words import controls as words
from game.words import labels
from game.words.controls import ALPHABETS
from game.words.machine import no_font

_ACROSS: Final = 11
_DOWN: Final = 4
# Of a paste, no more than this is looked at.
_LONGEST_PASTE: Final = 2000


class NameEntry(Sheet):
    def __init__(
        self,
        app: Host,
        title: str,
        text: str,
        longest: int,
        done: Callable[[str], None],
        *,
        capitals: bool = True,
        secret: bool = False,
    ) -> None:
        """`done` is called once it has closed, unless it is cancelled.

        With `capitals`, each word starts shifted. What is `secret` shows as dots.
        """
        super().__init__(app)
        self.title, self.typing = title, True
        self._longest, self._done, self._capitals = longest, done, capitals
        self._secret = secret
        self._write(text)
        if app.devices.last_used == "gamepad":
            self.focus = ("letter", 0)

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        height = (_DOWN + 3) * (metrics.button_height + metrics.px(8)) + 2 * metrics.gap + metrics.line
        return metrics.px(1400 if metrics.large_text else 1060), height

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics, gap = self.metrics, self.metrics.px(8)
        top, area = cut_top(area, metrics.button_height)
        remark, area = cut_top(area, metrics.line + gap)
        tabs, area = cut_top(area, metrics.button_height, metrics.gap)
        bottom, area = cut_bottom(area, metrics.button_height, metrics.gap + gap)
        yield from self._field(top)
        if missing := lacking(self._shown(self.text)):
            full, brief = no_font(len(missing))
            warning = Widget(remark, "no_font")
            warning.put(fit(full, style(metrics, "text", theme.WOUND), remark.width, brief), midleft=remark.midleft)
            yield warning
        current = self.pages.current("alphabet", len(ALPHABETS))
        for at, (name, place) in enumerate(zip(ALPHABETS, columns(tabs, len(ALPHABETS), gap), strict=True)):
            turn = partial(self.pages.open, "alphabet", at)
            yield self._key(place, ("alphabet", name), name, turn, theme.EMBER if at == current else theme.BRASS)
        letters = list(ALPHABETS.values())[current]
        for at, (small, place) in enumerate(zip(letters, grid(area, _ACROSS, _DOWN, gap), strict=False)):
            # The capital of ß is two letters.
            letter = small.upper() if self._shifted and len(small.upper()) == 1 else small
            yield self._key(place, ("letter", at), letter, partial(self._type, letter), theme.ASH)
        specs = [
            self._button(words.SHIFT, self._shift, Command.INSPECT, chosen=self._shifted),
            self._button(words.SPACE, partial(self._type, " ")),
            self._button(words.ERASE, self._erase, Command.UNDO),
            self._button(words.CLEAR, partial(self._write, "")),
            self._button(labels.DONE, self._accept, Command.MENU, appeal=1),
        ]
        yield from equal_buttons(metrics, bottom, specs, gap)

    def _field(self, row: Rect) -> Iterator[Widget]:
        metrics, look = self.metrics, style(self.metrics, "text", theme.DUST)
        place, row = cut_right(
            row, measure(labels.out_of(self._longest, self._longest), look) + metrics.gap, metrics.gap
        )
        text, composing = self._shown(self.text), self._shown(printable(self.app.devices.text_input.composing))
        yield text_field(metrics, row, "text", text, "", None, editing=True, symbol="scroll", composing=composing)
        count = Widget(place)
        count.put(fit(labels.out_of(len(self.text), self._longest), look, place.width))
        yield count

    def _shown(self, text: str) -> str:
        return "•" * len(text) if self._secret else text

    def _key(self, rect: Rect, key: Hashable, text: str, press: Callable[[], None], rim: theme.Colour) -> Widget:
        """Not a `button`, whose face has no small letters."""
        lit = Widget(rect)
        widget = Widget(rect, key, press, lit=lit)
        usual = theme.mix(theme.SOOT, rim, 0.26) if rim == theme.EMBER else theme.INK
        for look, fill, ink in ((widget, usual, theme.BONE), (lit, theme.EMBER, theme.INK)):
            look.add(plaque(rect.size, fill, rim, self.metrics.unit, 7))
            look.put(line(text, style(self.metrics, "bold", ink, 40)))
        return widget

    def _button(
        self,
        label: str,
        press: Callable[[], None],
        on_pad: Command | None = None,
        chosen: bool = False,
        appeal: int = 0,
    ) -> Button:
        key = self.app.prompt(on_pad) if on_pad and self.app.devices.last_used == "gamepad" else ""
        return Button(words.keyed(label, key), press, key=label, chosen=chosen, appeal=appeal, short_labels=(label,))

    def _write(self, text: str) -> None:
        self.text = printable(text[:_LONGEST_PASTE]).lstrip()[: self._longest]
        self._shifted = self._capitals and self.text[-1:] in ("", " ")
        self.refresh()

    def _type(self, text: str) -> None:
        self._write(self.text + text)

    def _erase(self) -> None:
        self._write(self.text[:-1])

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.refresh()

    def _accept(self) -> None:
        self.close()
        self._done(self.text.strip())

    def handle(self, intent: Intent) -> None:
        match intent:
            case Typed(text):
                self._type(text)
                # Whoever types expects Enter to finish.
                self.focus = None
            case Paged(by):
                self.pages.open("alphabet", (self.pages.current("alphabet", len(ALPHABETS)) + by) % len(ALPHABETS))
            case Command.ERASE:
                self._erase()
            case Command.INSPECT:
                self._shift()
            case Command.MENU:
                self._accept()
            case Pressed(at) if not self.under(at):
                # A click that misses must not throw away what has been spelt out.
                pass
            case _:
                super().handle(intent)
