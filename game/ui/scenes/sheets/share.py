"""A run's keepsakes, and where they are saved."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.storage.files import home
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom
from game.ui.paint.type import balanced, height_of, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button
from game.ui.widgets.form import equal_buttons
from game.ui.widgets.widget import Widget
from game.words import ending
from game.words import streaming as words


@dataclass(eq=False)
class Keepsakes:
    widgets: list[Widget]
    picture: Surface
    timestamps: str
    # Why they could not be saved.
    trouble: str = ""


def folder() -> Path:
    return home() / "keepsakes"


class ShareSheet(Sheet):
    title = words.KEEPSAKES

    def __init__(self, app: Host, kept: Keepsakes) -> None:
        super().__init__(app)
        self._kept = kept

    def wanted_size(self) -> tuple[int, int]:
        return self.metrics.px(1280), self.metrics.px(860)

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        lines = balanced(ending.keepsakes(self._kept.trouble), style(metrics, "italic", theme.DUST), area.width)
        below, above = cut_bottom(area, height_of(lines), metrics.gap)
        shown = Widget(area)
        shown.add(smoothscale(self._kept.picture, self._kept.picture.get_rect().fit(above).size), center=above.center)
        shown.write(lines, below)
        yield shown
        stamps = partial(self.app.copy, words.THE_TIMESTAMPS, self._kept.timestamps)
        path = partial(self.app.copy, words.THE_FOLDER, str(folder().absolute()))
        specs = (
            Button(words.COPY_TIMESTAMPS, stamps if self._kept.timestamps else None, appeal=1),
            Button(words.COPY_FOLDER, path, appeal=1),
        )
        yield from equal_buttons(metrics, row, specs, metrics.gap)
