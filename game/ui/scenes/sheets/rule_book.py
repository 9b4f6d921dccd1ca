"""The rule book: a tab for each section, and under it the plate and the text."""

from collections.abc import Iterator

from pygame import Rect

from game.ui.input.intents import Command
from game.ui.paint.layout import cut_top
from game.ui.paint.type import Line, style, wrap
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.pager import paged_text
from game.ui.widgets.plate import plate, plate_height
from game.ui.widgets.tabs import tabs, tabs_height
from game.ui.widgets.widget import Widget
from game.words import rule_book


class RuleBookSheet(Sheet):
    title = rule_book.TITLE
    toggle = Command.RULES

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return round(metrics.px(1400) * metrics.text_scale), round(metrics.px(790) * metrics.text_scale)

    def contents(self, area: Rect) -> Iterator[Widget]:
        app, metrics = self.app, self.metrics
        keys = {command.name.lower(): app.prompt(command) for command in Command}
        sections = (*rule_book.SECTIONS, rule_book.controls(keys))
        strip, area = cut_top(area, tabs_height(metrics), metrics.px(24))
        yield from tabs(metrics, strip, [section.name for section in sections], self.pages)
        section = sections[self.pages.current("tab", len(sections))]
        if section.plate:
            place, area = cut_top(area, plate_height(metrics), metrics.px(20))
            yield plate(metrics, place, section.plate, app.catalog, app.pictures)

        def lines(width: int) -> list[Line]:
            look = style(metrics, size=33)
            return [line for text in section.paragraphs for line in wrap(text, look, width, metrics.px(14))]

        yield from paged_text(metrics, area, lines, self.pages, section.name, "left", from_top=True)
