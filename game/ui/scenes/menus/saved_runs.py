"""Which of several unfinished runs to continue."""

from functools import partial

from pygame import Rect

from game.storage.run import Run
from game.storage.saves import Listing
from game.ui.paint.previews import Previews
from game.ui.scenes.base.routes import ToSavedRun
from game.ui.scenes.base.scene import Host
from game.ui.scenes.history.plates import plate
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.widgets.pager import pager_height
from game.ui.widgets.shelves import Row, Shelves, row, row_height
from game.ui.widgets.widget import Widget
from game.words import ending, labels, past_runs


def tell_troubles(app: Host, listing: Listing) -> None:
    """Each is told once."""
    if listing.troubles:
        app.notify(past_runs.SAVE_TROUBLE, past_runs.first_few(listing.troubles))
        listing.troubles.clear()


class SavedRunsSheet(Sheet):
    title = labels.CONTINUE

    def __init__(self, app: Host, listing: Listing) -> None:
        super().__init__(app)
        self._listing, self._previews = listing, Previews(app.images)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._previews.update():
            self.refresh()

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        rows = len(self._listing.glances) * (row_height(metrics) + metrics.px(12))
        return round(metrics.px(1300) * metrics.text_scale), rows + pager_height(metrics)

    def contents(self, area: Rect) -> list[Widget]:
        listing, shelves = self._listing, Shelves(self.metrics, area, (area.width, row_height(self.metrics)))
        _, to_a_page = shelves.shape
        runs: list[Run] = []
        # Only the page that is open is read. If none of it opens, the list now ends on an earlier one.
        while listing.glances and not runs:
            first = to_a_page * self.pages.current("runs", shelves.page_of(len(listing.glances) - 1) + 1)
            runs = listing.runs(to_a_page, first)
        tell_troubles(self.app, listing)
        self._previews.begin_page()
        return shelves.fill(
            len(listing.glances), lambda at, place: self._row(runs[at - first], place), self.pages, "runs"
        )

    def _row(self, run: Run, place: Rect) -> Widget:
        view = run.state.view
        spec = Row(
            run.id,
            [ending.party_health(view), ending.party(view), past_runs.parties(self.app.catalog, run.state.setup)[-1]],
            ending.ways_to_place(view),
            ("", past_runs.setting(run.state.setup)),
            plate(self.app, self._previews, [view.card.id if view.card else ""]),
            partial(self.app.bus.publish, ToSavedRun(run)),
        )
        return row(self.metrics, place, spec)
