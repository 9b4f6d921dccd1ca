"""One seat's menu, from its name on the panel: who plays it, what it is called, and its secret."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import Rect

from game.bus import HandOverRequested
from game.ui.paint.layout import rows
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table.ambition_sheet import AmbitionSheet
from game.ui.scenes.table.run_scene import TableSheet
from game.ui.scenes.table.seats_sheet import rename
from game.ui.scenes.table.view import Feed
from game.ui.widgets.button import Button, button
from game.ui.widgets.widget import Widget
from game.words import seats as words
from game.words.ambitions import MINE
from game.words.names import label


class SeatMenu(TableSheet):
    def __init__(self, app: Host, feed: Feed, seat: int) -> None:
        super().__init__(app, feed)
        self._seat, self.title = seat, label(feed.now.view.prisoners[seat])
        self.hold_off()

    def _buttons(self) -> list[Button]:
        app, table, seat = self.app, self.table, self._seat

        def hand(label: str, symbol: str, *, to_bot: bool, to_chat: bool = False) -> Button:
            request = HandOverRequested(seat, to_bot, to_chat)
            return Button(label, partial(self._then, partial(self.send, request)), symbol=symbol, appeal=1)

        specs = [hand(words.TAKE_BACK[0], "person", to_bot=False)] if seat in table.run.bots else []
        if seat not in table.run.bots or seat == table.run.chat_seat:
            specs.append(hand(words.HAND_OVER[0], "cog", to_bot=True))
        if app.broadcast.voters and app.settings.chat_part in ("votes", "seat") and seat != table.run.chat_seat:
            specs.append(hand(words.TO_CHAT, "voice", to_bot=True, to_chat=True))
        if any(table.run.ambitions[seat : seat + 1]):
            secret = AmbitionSheet(app, self.feed, (seat,))
            specs.append(Button(MINE, partial(self._then, secret.open), symbol="key", appeal=1))
        return [*specs, Button(words.RENAME_IT, partial(self._then, partial(rename, self, seat)), appeal=1)]

    def _then(self, deed: Callable[[], None]) -> None:
        self.close()
        deed()

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        return metrics.px(900 if metrics.large_text else 560), len(self._buttons()) * (
            metrics.button_height + metrics.px(10)
        )

    def contents(self, area: Rect) -> Iterator[Widget]:
        specs = self._buttons()
        for spec, place in zip(specs, rows(area, len(specs), self.metrics.px(10)), strict=True):
            yield button(self.metrics, place, spec)
