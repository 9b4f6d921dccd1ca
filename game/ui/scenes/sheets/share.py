"""A run's keepsakes, and where they are saved."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pygame import Rect, Surface
from pygame.transform import smoothscale

from game.storage.files import home
from game.ui.paint import theme
from game.ui.paint.layout import columns, cut_bottom
from game.ui.paint.type import balanced, height_of, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.system import clipboard
from game.ui.widgets.button import Button, button
from game.ui.widgets.widget import Widget
from game.words import ending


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
    title = "Keepsakes"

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
        stamps = partial(self._copy, "The list of timestamps", self._kept.timestamps)
        path = partial(self._copy, "The folder’s path", str(folder().absolute()))
        specs = Button("Copy timestamps", stamps, appeal=1), Button("Copy folder", path, appeal=1)
        for spec, place in zip(specs, columns(row, 2, metrics.gap), strict=True):
            yield button(metrics, place, spec)

    def _copy(self, what: str, text: str) -> None:
        self.app.notify(what, clipboard.copied(text))
