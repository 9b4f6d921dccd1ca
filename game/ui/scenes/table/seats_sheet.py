"""The seats, during a run: each can be renamed, or handed to the bot and taken back."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.bus import HandOverRequested, RenameRequested
from game.model.text import LONGEST_NAME
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, cut_left, cut_right, rows
from game.ui.paint.type import balanced, height_of, style
from game.ui.scenes.sheets.name_entry import NameEntry
from game.ui.scenes.table.run_scene import RunScene, TableSheet
from game.ui.widgets.button import Button, button
from game.ui.widgets.prisoner_panel import portrait
from game.ui.widgets.widget import Widget
from game.words import seats as words
from game.words.names import label


class SeatsSheet(TableSheet):
    title = words.SEATS

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        row = max(metrics.px(112), 2 * metrics.line + metrics.px(20)) + metrics.gap
        return metrics.px(1500 if metrics.large_text else 940), len(self.table.view.prisoners) * row + metrics.line

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        lines = balanced(words.ABOUT_THE_BOT, style(metrics, "italic", theme.DUST), area.width)
        foot, area = cut_bottom(area, height_of(lines), metrics.gap)
        for seat, row in enumerate(rows(area, len(self.table.view.prisoners), metrics.px(10))):
            yield from self._seat(seat, row)
        about = Widget(foot)
        about.write(lines, foot)
        yield about

    def _seat(self, seat: int, row: Rect) -> Iterator[Widget]:
        metrics, table, colour = self.metrics, self.table, theme.SEATS[seat]
        prisoner, is_bot = table.view.prisoners[seat], seat in table.bots
        place, row = cut_left(row, round(row.height * 0.86), metrics.gap)
        face = Widget(place)
        face.add(
            portrait(self.app.pictures.prisoner(prisoner.trade, prisoner.condition), place.size, colour, metrics.unit)
        )
        yield face
        place, row = cut_right(row, round(row.width * 0.42), metrics.gap)
        detail = words.RENAME if row.height > 2 * metrics.line + metrics.px(14) else ""
        spell = partial(rename, self, seat)
        yield button(
            metrics, row, Button(label(prisoner), spell, detail, f"seat{seat}", ("rename", seat), colour=colour)
        )
        wordings = words.TAKE_BACK if is_bot else words.HAND_OVER
        swap, symbol = partial(self.send, HandOverRequested(seat, to_bot=not is_bot)), "cog" if is_bot else ""
        spec = Button(wordings[0], swap, symbol=symbol, key=("bot", seat), chosen=is_bot, short_labels=wordings[1:])
        yield button(metrics, place, spec)


def rename(scene: RunScene, seat: int) -> None:
    prisoner = scene.table.view.prisoners[seat]
    title, name = words.name_of(prisoner.trade), prisoner.player
    scene.app.scenes.push(
        NameEntry(scene.app, title, name, LONGEST_NAME, lambda to: scene.send(RenameRequested(seat, to)))
    )
