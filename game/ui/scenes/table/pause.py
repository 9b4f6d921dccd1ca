"""The pause menu, and the only question that the game asks twice."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.bus import Abandoned
from game.ui.paint import theme
from game.ui.paint.layout import columns, cut_bottom, rows
from game.ui.paint.type import balanced, fit, style
from game.ui.scenes.base.routes import ToTitle
from game.ui.scenes.sheets.chronicle import ChronicleSheet
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.scenes.sheets.settings import SettingsSheet
from game.ui.scenes.table.messages import SkipWanted
from game.ui.scenes.table.run_scene import TableSheet
from game.ui.scenes.table.seats_sheet import SeatsSheet
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import pager_height
from game.ui.widgets.widget import Tip, Widget
from game.words import labels, past_runs
from game.words import pause as words
from game.words.codes import castle_code
from game.words.seats import SEATS


class PauseSheet(TableSheet):
    title = words.PAUSED

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        height = 8 * (metrics.button_height + metrics.px(10)) + pager_height(metrics)
        return metrics.px(800 if metrics.large_text else 560), height

    def contents(self, area: Rect) -> Iterator[Widget]:
        app, table, push = self.app, self.table, self.app.scenes.push
        foot, area = cut_bottom(area, pager_height(self.metrics), self.metrics.px(10))
        specs = [
            Button(words.RESUME, self.close, appeal=2),
            Button(SEATS, self._seats, appeal=1),
            Button(labels.CHRONICLE, lambda: push(ChronicleSheet(app, table.chronicle)), appeal=1),
            Button(labels.RULES, lambda: push(RuleBookSheet(app)), appeal=1),
            Button(labels.SETTINGS, lambda: push(SettingsSheet(app)), appeal=1),
            Button(labels.TITLE_SCREEN, partial(app.bus.publish, ToTitle()), appeal=1),
            Button(words.SAVE_AND_QUIT, app.quit, appeal=1),
            Button(words.ABANDON_THE_RUN, lambda: push(AbandonSheet(app, self.feed)), appeal=1, colour=theme.WOUND),
        ]
        for spec, place in zip(specs, rows(area, len(specs), self.metrics.px(10)), strict=True):
            yield button(self.metrics, place, spec)
        setup = table.run.state.setup
        code = Widget(foot, "code", lambda: app.copy(words.CASTLE_CODE, castle_code(setup)))
        code.tip = Tip(words.CASTLE_CODE, words.ABOUT_THE_CODE)
        shown = words.code_line(past_runs.code(setup, hidden=app.settings.hide_seed))
        code.put(fit(shown, style(self.metrics, "italic", theme.DUST), foot.width, words.COPY_THE_CODE))
        yield code

    def _seats(self) -> None:
        # Beats that are still to be played hold the old names.
        self.send(SkipWanted(past_holds=True))
        if self.table.decision:
            self.app.scenes.push(SeatsSheet(self.app, self.feed))


class AbandonSheet(TableSheet):
    title = words.ABANDON_QUESTION

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return metrics.px(1100 if metrics.large_text else 760), 3 * metrics.line + metrics.button_height

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        warning = Widget(area)
        warning.write(balanced(words.ABANDON_WARNING, style(metrics), area.width), area)
        yield warning
        keep, abandon = columns(row, 2, metrics.gap)
        yield button(metrics, keep, Button(words.KEEP_PLAYING, self.close, appeal=2))
        yield button(metrics, abandon, Button(words.ABANDON, self._abandon, appeal=1, fatal=True, colour=theme.WOUND))

    def _abandon(self) -> None:
        self.send(Abandoned())
        self.app.bus.publish(ToTitle())
