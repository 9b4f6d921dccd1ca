"""The seats, during a run: each can be renamed, or handed to the bot and taken back."""

from collections.abc import Iterator
from functools import partial

from pygame import Rect

from game.bus import HandOverRequested, RenameRequested
from game.model.state import LONGEST_NAME
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, cut_left, cut_right, rows
from game.ui.paint.type import balanced, height_of, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.name_entry import NameEntry
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.scenes.table.view import Feed
from game.ui.widgets.button import Button, button
from game.ui.widgets.prisoner_panel import portrait
from game.ui.widgets.widget import Widget
from game.words.names import label

_ABOUT = "The bot makes its own prisoner’s choices, and leaves the party’s to you."


class SeatsSheet(Sheet):
    title = "Seats"

    def __init__(self, app: Host, feed: Feed) -> None:
        super().__init__(app)
        self.feed = feed

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        row = max(metrics.px(112), 2 * metrics.line + metrics.px(20)) + metrics.gap
        return metrics.px(1500 if metrics.large_text else 940), len(self.feed.now.view.prisoners) * row + metrics.line

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        lines = balanced(_ABOUT, style(metrics, "italic", theme.DUST), area.width)
        foot, area = cut_bottom(area, height_of(lines), metrics.gap)
        for seat, row in enumerate(rows(area, len(self.feed.now.view.prisoners), metrics.px(10))):
            yield from self._seat(seat, row)
        about = Widget(foot)
        about.write(lines, foot)
        yield about

    def _seat(self, seat: int, row: Rect) -> Iterator[Widget]:
        metrics, table, colour = self.metrics, self.feed.now, theme.SEATS[seat]
        prisoner, is_bot = table.view.prisoners[seat], seat in table.run.bots
        place, row = cut_left(row, round(row.height * 0.86), metrics.gap)
        face = Widget(place)
        face.add(portrait(self.app.pictures.prisoner(prisoner.trade), place.size, colour, metrics.unit))
        yield face
        place, row = cut_right(row, round(row.width * 0.42), metrics.gap)
        entry = partial(
            NameEntry,
            self.app,
            f"The {prisoner.trade.title}’s name",
            prisoner.player,
            LONGEST_NAME,
            lambda name: self.feed.send(RenameRequested(seat, name)),
        )
        yield button(
            metrics,
            row,
            Button(
                label(prisoner),
                lambda: self.app.scenes.push(entry()),
                "rename" if row.height > 2 * metrics.line + metrics.px(14) else "",
                f"seat{seat}",
                ("rename", seat),
                colour=colour,
            ),
        )
        yield button(
            metrics,
            place,
            Button(
                "Take back" if is_bot else "Hand to the bot",
                partial(self.feed.send, HandOverRequested(seat, to_bot=not is_bot)),
                key=("bot", seat),
                symbol="cog" if is_bot else "",
                chosen=is_bot,
                short_labels=("To bot",) * (not is_bot),
            ),
        )
