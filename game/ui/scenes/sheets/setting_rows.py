"""A sheet of settings under tabs. Each applies at once, and is remembered."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.storage.settings import Corner
from game.ui.input.intents import Intent, Pointed, Pressed, Released
from game.ui.paint import theme
from game.ui.paint.layout import Metrics, cut_bottom, cut_left, cut_top, rows
from game.ui.paint.type import Line, balanced, style
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button
from game.ui.widgets.form import caption, equal_buttons
from game.ui.widgets.pager import paged_text, pager
from game.ui.widgets.stepper import stepper
from game.ui.widgets.tabs import tabs, tabs_height
from game.ui.widgets.widget import Tip, Widget
from game.words.settings import APPLIES_AT_ONCE, Setting


class _HeldText(NamedTuple):
    """The size that the sheet keeps for as long as the pointer stays on the control that changes it."""

    scale: float
    control: Rect


class SettingRows(Sheet):
    last_changed: Setting | None = None
    _held_corner: Corner | None = None
    _held_text: _HeldText | None = None

    @property
    def footnote_lines(self) -> int:
        return 2

    def sections(self) -> dict[str, tuple[Setting, ...]]:
        raise NotImplementedError

    def buttons(self, tab: str) -> Sequence[Button]:
        return ()

    def footnotes(self, tab: str) -> list[str]:
        if self.last_changed and self.last_changed in self.sections()[tab]:
            return [self.last_changed.about]
        return [APPLIES_AT_ONCE]

    @property
    def metrics(self) -> Metrics:
        """What is changed here must not move the sheet from under the pointer."""
        metrics = self.app.metrics
        scale = self._held_text.scale if self._held_text else metrics.text_scale
        return replace(metrics, corner=self._held_corner or metrics.corner, text_scale=scale)

    @property
    def _most_rows(self) -> int:
        """On any tab, so that the sheet keeps one size. A tab's buttons take a row."""
        return max(len(settings) + bool(self.buttons(tab)) for tab, settings in self.sections().items())

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        height = tabs_height(metrics) + self._most_rows * (metrics.button_height + metrics.gap) + 2 * metrics.gap
        return metrics.px(1400 if metrics.large_text else 1040), height + self.footnote_lines * metrics.line

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics, sections = self.metrics, self.sections()
        strip, area = cut_top(area, tabs_height(metrics), 2 * metrics.gap)
        foot, area = cut_bottom(area, self.footnote_lines * metrics.line, metrics.gap)
        yield from tabs(metrics, strip, list(sections), self.pages)
        tab = list(sections)[self.pages.current("tab", len(sections))]
        settings, specs = sections[tab], self.buttons(tab)
        # Rows close up a little before they are paged.
        most = (area.height + metrics.gap) // (metrics.line + metrics.px(10) + metrics.gap)
        places = rows(area, min(most, self._most_rows), metrics.gap)
        last = places.pop() if specs else None
        turner: list[Widget] = []
        if len(settings) > len(places):
            strip = places.pop()
            count = ceil(len(settings) / len(places))
            start = self.pages.current(tab, count) * len(places)
            settings, turner = settings[start : start + len(places)], pager(metrics, strip, self.pages, tab, count)
        for setting, row in zip(settings, places[: len(settings)], strict=True):
            place, rest = cut_left(row, round(row.width * 0.36), metrics.gap)
            yield caption(metrics, place, setting.label, Tip(setting.label, setting.about))
            yield from self.control(setting, rest)
        yield from turner
        if last:
            yield from equal_buttons(metrics, last, specs, metrics.gap)
        # While the sheet keeps its old text size, this shows the new one.
        look = style(self.app.metrics, "italic", theme.DUST)

        def lines(width: int) -> list[Line]:
            return [line for note in self.footnotes(tab) for line in balanced(note, look, width)]

        yield from paged_text(metrics, foot, lines, self.pages, "about")

    def control(self, setting: Setting, place: Rect) -> Iterable[Widget]:
        value, names = getattr(self.app.settings, setting.field), setting.values
        if value not in names:
            # A number written by hand may lie between two steps, and a display may have been unplugged.
            names = dict(sorted((names | {value: setting.other.format(value)}).items()))
        return stepper(self.metrics, place, setting.field, names, value, partial(self.change, setting))

    def change(self, setting: Setting, value: object) -> None:
        self.last_changed = setting
        self.pages.forget("about")
        metrics, pointer = self.metrics, self.app.pointer
        if setting.field == "camera_corner":
            self._held_corner = metrics.corner
        elif setting.field == "text_size" and pointer and self.app.devices.last_used == "mouse":
            back, on = (place for by in (-1, 1) if (place := self.place_of((setting.field, by))))
            self._held_text = _HeldText(metrics.text_scale, back.union(on))
        self.app.change_settings(**{setting.field: value})

    def handle(self, intent: Intent) -> None:
        held = self._held_text
        super().handle(intent)
        if held and not (isinstance(intent, Pointed | Pressed | Released) and held.control.collidepoint(intent.at)):
            self._held_text = None
            self.app.scenes.dissolve(0.14)
            self.refresh()
