"""Starts and stops what the streaming settings ask for, and tells the overlays what the screen has shown."""

from collections import deque
from collections.abc import Callable
from datetime import date
from time import monotonic
from typing import TYPE_CHECKING

from game.storage.background_writer import BackgroundWriter
from game.storage.ledger import Ledger
from game.storage.settings import Settings
from game.stream.channel import read_channel
from game.stream.chat import Chat, Voters
from game.stream.files import OverlayFiles
from game.stream.rehearsal import Rehearsal
from game.stream.snapshot import DayScore, OnScreen, Snapshot, files_of, snapshot
from game.stream.timestamps import Timestamps
from game.words import streaming as words

if TYPE_CHECKING:
    from game.stream.server import OverlayServer


def address(port: int) -> str:
    return f"http://127.0.0.1:{port}/"


class Broadcast:
    def __init__(self, writer: BackgroundWriter, notify: Callable[[str, str], None]) -> None:
        self.voters: Voters | None = None
        # For so many seconds more, a number in chat may be meant for a vote that has gone.
        self.stragglers = 0.0
        # How many viewers answered each of the last few votes.
        self.turnouts: deque[int] = deque(maxlen=3)
        self.timestamps = Timestamps()
        self._writer, self._notify = writer, notify
        self._files: OverlayFiles | None = None
        self._server: OverlayServer | None = None
        self._port: int | None = None
        self._page_status = ""
        self._source: tuple[str, str | None] = ("off", None)
        self._shown: tuple[OnScreen | None, DayScore] | None = None
        # By run, so that a death which is undone leaves the tally again.
        self._ends: dict[str, tuple[date, str]] = {}

    @property
    def overlay_status(self) -> str:
        return (self._files and self._files.trouble) or self._page_status or words.OVERLAYS_OFF

    @property
    def chat_status(self) -> str:
        if self.voters:
            return self.voters.status
        return words.VOTES_OFF if self._source[0] == "off" else words.ENTER_CHANNEL

    def follow(self, settings: Settings) -> None:
        if (port := settings.overlay_port if settings.overlay else None) != self._port:
            self._stop_overlays()
            self._port = port
            if port:
                self._start_overlays(port)
        kind, channel = settings.chat_votes, read_channel(settings.channel)
        if (kind, channel) != self._source:
            self._source = kind, channel
            if self.voters:
                self.voters.stop()
            self.voters = (
                Rehearsal() if kind == "rehearsal" else Chat(channel) if kind == "twitch" and channel else None
            )
        if isinstance(self.voters, Chat):
            self.voters.shared = settings.shared_chat

    def _start_overlays(self, port: int) -> None:
        # A web server is slow to import, and most players never start one.
        from game.stream.server import CannotServe, OverlayServer

        runs = Ledger.whole(self._writer).runs
        ends = {run.id: (run.ended.astimezone().date(), run.outcome) for run in runs}
        self._ends = {run_id: end for run_id, end in ends.items() if end[0] == date.today()}
        self._files, self._shown = OverlayFiles(), None
        try:
            self._server, self._page_status = OverlayServer(port), words.PAGE_AT.format(address=address(port))
        except CannotServe as error:
            self._page_status = str(error)
            self._notify(words.NO_PAGE, words.FILES_STILL_WORK.format(why=error))

    def _stop_overlays(self) -> None:
        if self._files:
            self._files.stop()
        if self._server:
            self._server.stop()
        self._files, self._server, self._page_status = None, None, ""

    def screen_shows(self, table: OnScreen | None) -> None:
        if table and (run_id := table.run_id):
            outcome = table.view.outcome
            self.timestamps.note(run_id, table.view, monotonic())
            if outcome:
                self._ends.setdefault(run_id, (date.today(), outcome))
            else:
                self._ends.pop(run_id, None)
        if not self._files:
            return
        today = [outcome for day, outcome in self._ends.values() if day == date.today()]
        tally = DayScore(today.count("escaped"), today.count("died"))
        if (table, tally) != self._shown:
            self._shown, files = (table, tally), files_of(snapshot(table, tally) if table else Snapshot(today=tally))
            self._files.show(files)
            if self._server:
                self._server.state = files["state.json"]

    def close(self) -> None:
        self._stop_overlays()
        if self.voters:
            self.voters.stop()
