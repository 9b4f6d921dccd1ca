"""The pause menu, and the only question that the game asks twice."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.bus import Abandoned
from game.ui.paint import theme
from game.ui.paint.layout import columns, cut_bottom, rows
from game.ui.paint.type import balanced, fit, style
from game.ui.scenes.base.routes import ToTitle
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.chronicle import ChronicleSheet
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.scenes.sheets.settings import SettingsSheet
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.scenes.table.messages import SkipWanted
from game.ui.scenes.table.seats_sheet import SeatsSheet
from game.ui.scenes.table.view import Feed
from game.ui.system import clipboard
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import pager_height
from game.ui.widgets.widget import Tip, Widget
from game.words import past_runs
from game.words.codes import castle_code


class PauseSheet(Sheet):
    title = "Paused"

    def __init__(self, app: Host, feed: Feed) -> None:
        super().__init__(app)
        self.feed = feed

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return metrics.px(800 if metrics.large_text else 560), 8 * (
            metrics.button_height + metrics.px(10)
        ) + pager_height(metrics)

    def contents(self, area: Rect) -> Iterator[Widget]:
        app, table, push = self.app, self.feed.now, self.app.scenes.push
        foot, area = cut_bottom(area, pager_height(self.metrics), self.metrics.px(10))
        specs = [
            Button("Resume", self.close, appeal=2),
            Button("Seats", self._seats, appeal=1),
            Button("Chronicle", lambda: push(ChronicleSheet(app, table.chronicle)), appeal=1),
            Button("Rules", lambda: push(RuleBookSheet(app)), appeal=1),
            Button("Settings", lambda: push(SettingsSheet(app)), appeal=1),
            Button("Title screen", partial(app.bus.publish, ToTitle()), appeal=1),
            Button("Save and quit", app.quit, appeal=1),
            Button("Abandon the run", lambda: push(AbandonSheet(app, self.feed)), appeal=1, colour=theme.WOUND),
        ]
        for spec, place in zip(specs, rows(area, len(specs), self.metrics.px(10)), strict=True):
            yield button(self.metrics, place, spec)
        setup = table.run.state.setup
        code = Widget(foot, "code", lambda: app.notify("Castle code", clipboard.copied(castle_code(setup))))
        code.tip = Tip("Castle code", "Click to copy it. It deals this castle to anyone who pastes it.")
        code.put(
            fit(
                f"Code: {past_runs.code(setup, hidden=app.settings.hide_seed)}",
                style(self.metrics, "italic", theme.DUST),
                foot.width,
                "Copy the castle code",
            )
        )
        yield code

    def _seats(self) -> None:
        # Beats that are still to be played hold the old names.
        self.feed.send(SkipWanted(past_holds=True))
        if self.feed.now.decision:
            self.app.scenes.push(SeatsSheet(self.app, self.feed))


class AbandonSheet(Sheet):
    title = "Abandon the run?"

    def __init__(self, app: Host, feed: Feed) -> None:
        super().__init__(app)
        self.feed = feed

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return metrics.px(1100 if metrics.large_text else 760), 3 * metrics.line + metrics.button_height

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        words = Widget(area)
        words.write(balanced("Its save will be deleted. This cannot be undone.", style(metrics), area.width), area)
        yield words
        keep, abandon = columns(row, 2, metrics.gap)
        yield button(metrics, keep, Button("Keep playing", self.close, appeal=2))
        yield button(metrics, abandon, Button("Abandon", self._abandon, appeal=1, fatal=True, colour=theme.WOUND))

    def _abandon(self) -> None:
        self.feed.send(Abandoned())
        self.app.bus.publish(ToTitle())
