"""One finished run: its party, castle and end, the tabs of its ending, and the ways to live it again."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import Rect

from game.model.record import Record, Summary
from game.progress.unlocks import Unlocks
from game.storage.history import chronicle_of
from game.storage.retrospect import retrospect
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom
from game.ui.paint.type import Line, balanced, height_of, style
from game.ui.scenes.base.routes import ToCharacterSelect, ToReplay
from game.ui.scenes.base.scene import Host
from game.ui.scenes.history.run_summary import run_summary
from game.ui.scenes.sheets.chronicle import ChronicleSheet
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.button import Button
from game.ui.widgets.form import equal_buttons
from game.ui.widgets.pager import paged_text
from game.ui.widgets.widget import Widget
from game.words import labels
from game.words import past_runs as words
from game.words.codes import castle_code


class RunSheet(Sheet):
    def __init__(self, app: Host, run: Summary, record: Record, unlocks: Unlocks) -> None:
        super().__init__(app)
        self._run, self._record = run, record
        self._retrospect, self._unlocks = retrospect(app.catalog, record), unlocks
        self._copied = False
        self.title = words.day(run.ended)

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        width = min(round(metrics.px(1400) * metrics.text_scale), metrics.clear.w - metrics.px(72))
        if self._retrospect:
            return width, metrics.size[1]
        return width, height_of(self._lines(width)) + metrics.px(40) + metrics.button_height

    def contents(self, area: Rect) -> Iterator[Widget]:
        app, metrics = self.app, self.metrics
        foot, area = cut_bottom(area, metrics.button_height, metrics.px(18))
        if self._retrospect:
            yield from run_summary(self, area, self._lines, self._retrospect, self._unlocks)
        else:
            yield from paged_text(metrics, area, self._lines, self.pages, "run")
        again = partial(app.bus.publish, ToCharacterSelect(self._run.setup))
        watch = partial(app.bus.publish, ToReplay(self._record, self._run.id))
        specs = [
            Button(labels.WATCH, watch, symbol="play", appeal=2),
            Button(labels.CHRONICLE, self._read, symbol="scroll", appeal=1),
            Button(words.PLAY_AGAIN, None if self._run.setup.card else again, appeal=1),
            Button(words.COPIED if self._copied else words.COPY_CODE, self._copy, key="copy", appeal=1),
        ]
        yield from equal_buttons(metrics, foot, specs, metrics.px(12))

    def _lines(self, width: int) -> list[Line]:
        metrics, catalog, run = self.metrics, self.app.catalog, self._run
        parts = [
            (words.ends(catalog, run)[0], style(metrics, "title", theme.EMBER if run.escaped else theme.WOUND, 40)),
            (words.party_health(catalog, run.setup, self._record.health), style(metrics)),
            (words.manner_and_code(run, hidden=self.app.settings.hide_seed), style(metrics, "text", theme.DUST)),
            ("" if self._retrospect else words.NO_FIGURES, style(metrics, "italic", theme.DUST)),
        ]
        return [line for text, look in parts for line in balanced(text, look, width, metrics.px(4))]

    def _read(self) -> None:
        chronicle = ChronicleSheet(self.app, chronicle_of(self._record))
        chronicle.pages.open("chronicle", 0)
        self.app.scenes.push(chronicle)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(castle_code(self._run.setup))
        except pygame.error as error:
            self.app.notify(words.NOT_COPIED, str(error))
        else:
            self._copied = True
            self.refresh()
