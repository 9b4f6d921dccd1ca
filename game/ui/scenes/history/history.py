"""History: every finished run, and the records of each prisoner, boss, group and player."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from pygame import Rect

from game.model.record import Summary
from game.progress import records
from game.progress.records import Career, Standing
from game.progress.unlocks import unlocked_by
from game.storage import history
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import cut_top
from game.ui.paint.type import style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.history.book import Book
from game.ui.scenes.history.plates import plate
from game.ui.scenes.history.run_sheet import RunSheet
from game.ui.widgets.shelves import Row, Shelves, fullest, row, row_height
from game.ui.widgets.tabs import tabs_height
from game.ui.widgets.widget import Widget
from game.words import ambitions, labels
from game.words import past_runs as words


class HistoryScene(Book):
    title = labels.HISTORY

    def __init__(self, app: Host, showing: str = "") -> None:
        self._showing = showing
        # The wordings of a heading, and the runs of the one record that was picked.
        self._picked: tuple[Sequence[str], list[Summary]] | None = None
        self._standings: dict[str, list[Standing[Any]]] = {}
        super().__init__(app)

    def take_stock(self) -> None:
        self._standings.clear()
        if (troubles := self.ledger.troubles) and not self.ledger.unread:
            self.app.notify(words.NOT_SHOWN.format(runs=words.runs(len(troubles))), words.first_few(troubles))

    def tallies(self) -> list[str]:
        runs = self._picked[1] if self._picked else self.ledger.runs
        return [*words.scores(len(runs), sum(run.escaped for run in runs)), words.runs(len(runs))] if runs else []

    def contents(self, area: Rect) -> Iterable[Widget]:
        self.previews.begin_page()
        if self._picked:
            strip, area = cut_top(area, tabs_height(self.metrics), self.metrics.px(20))
            heading = Widget(strip)
            heading.put(fullest(self._picked[0], style(self.metrics, "title", theme.EMBER, 44), strip.width))
            return [heading, *self._runs(self._picked[1], "picked", area)]
        if not self.ledger.runs:
            return self.blank(area, words.NO_RUNS)
        return self.tabbed(
            area,
            {
                words.RUNS: partial(self._runs, self.ledger.runs, "runs"),
                words.PRISONERS: partial(self._records, "prisoners", records.by_prisoner),
                words.BOSSES: partial(self._records, "bosses", records.by_boss),
                words.GROUPS: partial(self._records, "groups", records.by_group),
                words.PLAYERS: partial(self._records, "players", records.by_player),
            },
        )

    def _shelves(self, area: Rect) -> Shelves:
        return Shelves(self.metrics, area, (area.width, row_height(self.metrics)))

    def _runs(self, runs: Sequence[Summary], name: str, area: Rect) -> list[Widget]:
        shelves, catalog = self._shelves(area), self.app.catalog
        if self._showing:
            self.pages.start_at(
                name, shelves.page_of(next((at for at, r in enumerate(runs) if r.id == self._showing), 0))
            )
            self.focus, self._showing = ("run", self._showing), ""

        def make(at: int, place: Rect) -> Widget:
            run = runs[at]
            spec = Row(
                ("run", run.id),
                words.ends(catalog, run),
                words.parties(catalog, run.setup),
                (words.day(run.ended), words.manner(run)),
                plate(self.app, self.previews, [run.last_card], "key" if run.escaped else "skull"),
                partial(self._open, run),
                theme.EMBER if run.escaped else theme.BONE,
            )
            return row(self.metrics, place, spec)

        return shelves.fill(len(runs), make, self.pages, name)

    def _records(self, kind: str, work_out: Callable[[list[Summary]], list[Standing[Any]]], area: Rect) -> list[Widget]:
        if kind not in self._standings:
            self._standings[kind] = work_out(self.ledger.runs)
        if not (records := self._standings[kind]):
            return self.blank(area, words.NO_PLAYERS if kind == "players" else words.NO_RECORDS)

        def make(at: int, place: Rect) -> Widget:
            record, catalog = records[at], self.app.catalog
            latest = record.runs[0]
            notes = words.hardest(record.hardest), words.LAST_ON.format(day=words.day(latest.ended))
            pictured: tuple[str, ...]
            if kind == "players":
                career = Career.of(record)
                names, pictured = [career.name], (career.trade,)
                notes = (
                    ambitions.tally(career.ambitions_met, career.ambitions) or notes[0],
                    words.evenings(career.evenings),
                )
            elif kind == "groups":
                names, pictured = words.parties(catalog, latest.setup)[1:], latest.setup.party
            else:
                names, pictured = [words.title_of(catalog, record.key)], (record.key,)
            spec = Row(
                (kind, at),
                names,
                words.scores(len(record.runs), record.escapes, boss=kind == "bosses"),
                notes,
                plate(self.app, self.previews, pictured),
                partial(self._pick, (names, record.runs)),
            )
            return row(self.metrics, place, spec)

        return self._shelves(area).fill(len(records), make, self.pages, kind)

    def _pick(self, picked: tuple[Sequence[str], list[Summary]] | None) -> None:
        self._picked = picked
        self.pages.open("picked", 0)

    def _open(self, run: Summary) -> None:
        # What it earned then, which cannot be known while earlier runs are still unread.
        until_then = [] if self.ledger.unread else [each for each in self.ledger.runs if each.ended <= run.ended]
        earned = unlocked_by(until_then, run.id, self.app.catalog.wings.values())
        try:
            self.app.scenes.push(RunSheet(self.app, run, history.read(history.path_of(run.id)), earned))
        except history.BadRecord as error:
            self.app.notify(words.NOT_OPENED, words.BAD_FILE.format(fault=error))

    def command(self, command: Command) -> None:
        if command == Command.BACK and self._picked:
            self._pick(None)
        else:
            super().command(command)
