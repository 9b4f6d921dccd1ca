"""What History, the codex and the feats share: the ledger, and tabs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Final

from pygame import Rect

from game.storage.ledger import FILES_A_FRAME, Ledger
from game.ui.paint.layout import cut_top
from game.ui.scenes.base.page import Page
from game.ui.scenes.base.scene import Host
from game.ui.widgets.tabs import tabs, tabs_height
from game.ui.widgets.widget import Widget

_FRAMES_A_REFRESH: Final = 20


class Book(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.ledger = Ledger(app.writer)
        self.ledger.catch_up(FILES_A_FRAME)
        self._frames = 0
        self._caught_up()

    def take_stock(self) -> None:
        """Works out what is shown from the ledger, whenever that has grown."""
        raise NotImplementedError

    def tallies(self) -> list[str]:
        """What the corner shows once the whole ledger is read."""
        raise NotImplementedError

    def corner(self) -> list[str]:
        return [f"Reading {self.ledger.unread:,} more", "Reading"] if self.ledger.unread else self.tallies()

    def tabbed(self, area: Rect, leaves: Mapping[str, Callable[[Rect], Iterable[Widget]]]) -> Iterator[Widget]:
        strip, area = cut_top(area, tabs_height(self.metrics), self.metrics.px(20))
        yield from tabs(self.metrics, strip, list(leaves), self.pages)
        yield from list(leaves.values())[self.pages.current("tab", len(leaves))](area)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.ledger.unread:
            self.ledger.catch_up(FILES_A_FRAME)
            self._frames += 1
            if not (self.ledger.unread and self._frames % _FRAMES_A_REFRESH):
                self._caught_up()

    def _caught_up(self) -> None:
        self.take_stock()
        self.refresh()
