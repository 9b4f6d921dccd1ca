"""What History, the codex and the feats share: the ledger, small pictures and tabs."""

from typing import Final

from pygame import Rect

from game.storage.ledger import FILES_A_FRAME, Ledger
from game.ui.paint.previews import Previews
from game.ui.scenes.base.page import Page
from game.ui.scenes.base.scene import Host
from game.ui.widgets.form import Sections, tabbed
from game.ui.widgets.widget import Widget
from game.words import past_runs

_FRAMES_A_REFRESH: Final = 20


class Book(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.ledger = Ledger(app.writer)
        self.ledger.catch_up(FILES_A_FRAME)
        self.previews = Previews(app.images)
        self._frames = 0
        self._caught_up()

    def take_stock(self) -> None:
        """Works out what is shown from the ledger, whenever that has grown."""
        raise NotImplementedError

    def tallies(self) -> list[str]:
        """What the corner shows once the whole ledger is read."""
        raise NotImplementedError

    def corner(self) -> list[str]:
        left = self.ledger.unread
        return [each.format(left=left) for each in past_runs.READING] if left else self.tallies()

    def tabbed(self, area: Rect, sections: Sections) -> list[Widget]:
        return tabbed(self.metrics, area, sections, self.pages, self.metrics.px(20))

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.ledger.unread:
            self.ledger.catch_up(FILES_A_FRAME)
            self._frames += 1
            if not (self.ledger.unread and self._frames % _FRAMES_A_REFRESH):
                self._caught_up()
        if self.previews.update():
            self.refresh()

    def _caught_up(self) -> None:
        self.take_stock()
        self.refresh()
