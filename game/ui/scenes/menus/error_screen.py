"""What the player is shown after an unexpected error."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Final

from pygame import Rect, Surface

from game.model.text import printable
from game.ui.input.intents import Intent
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom
from game.ui.paint.materials import backdrop
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.scenes.base.routes import ToTitle
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button
from game.ui.widgets.form import equal_buttons
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Widget
from game.words import errors as words
from game.words import labels

_DEAF_SECONDS: Final = 0.8


class ErrorScene(Sheet):
    # The scene that it replaces may be the very thing that cannot be drawn.
    see_through = False

    def __init__(self, app: Host, told: str, log: Path | None, message: words.ErrorMessage = words.OUR_FAULT) -> None:
        super().__init__(app)
        self.title, self._advice = message.headline, message.advice
        self._told, self._log = printable(told), log

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        width = round(metrics.px(1040) * metrics.text_scale**0.6)
        return width, height_of(self._lines(width)) + metrics.button_height + metrics.line

    def _lines(self, width: int) -> list[Line]:
        metrics = self.metrics
        return [
            *balanced(self._advice, style(metrics), width),
            *balanced(self._told, style(metrics, "text", theme.DUST), width, metrics.gap),
        ]

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        yield from paged_text(metrics, area, self._lines, self.pages, "error")
        copy = Button(words.COPY_LOG, partial(self.app.copy, words.THE_LOG, str(self._log)), appeal=1)
        title, leave = Button(labels.TITLE_SCREEN, self.close, appeal=2), Button(labels.QUIT, self.app.quit, appeal=1)
        yield from equal_buttons(metrics, row, (title, copy, leave) if self._log else (title, leave), metrics.gap)

    def close(self) -> None:
        self.app.bus.publish(ToTitle())

    def handle(self, intent: Intent) -> None:
        # The press that met the error is often followed by another, and that must not sweep the news away.
        if self.time >= _DEAF_SECONDS:
            super().handle(intent)

    def paint(self, surface: Surface) -> None:
        surface.blit(backdrop(self.metrics, theme.DARKENED))
        super().paint(surface)
