"""Starts and stops what the streaming settings ask for, and tells the overlays what the screen has shown."""

from datetime import date
from time import monotonic
from typing import TYPE_CHECKING

from game.storage.ledger import Ledger
from game.stream.channel import read_channel
from game.stream.chat import Chat, Voters
from game.stream.files import OverlayFiles
from game.stream.rehearsal import Rehearsal
from game.stream.server import CannotServe, OverlayServer, address
from game.stream.snapshot import DayScore, Snapshot, files_of, snapshot
from game.stream.timestamps import Timestamps

if TYPE_CHECKING:
    from game.ui.run.controller import Sitting
    from game.ui.shell.app import App


class Broadcast:
    def __init__(self, app: "App") -> None:
        self.voters: Voters | None = None
        # For so many seconds more, a number in chat may be meant for a vote that has gone.
        self.stragglers = 0.0
        self.timestamps = Timestamps()
        self._app = app
        self._files: OverlayFiles | None = None
        self._server: OverlayServer | None = None
        self._port: int | None = None
        self._page_status = ""
        self._source: tuple[str, str | None] = ("off", None)
        self._shown: Snapshot | None = None
        # By run, so that a death which is undone leaves the tally again.
        self._ends: dict[str, tuple[date, str]] = {}
        self.follow_settings()

    @property
    def overlay_status(self) -> str:
        return (self._files and self._files.trouble) or self._page_status or "Overlays are off."

    @property
    def chat_status(self) -> str:
        if self.voters:
            return self.voters.status
        return "Votes are off." if self._source[0] == "off" else "Enter your channel’s name or address."

    def follow_settings(self) -> None:
        settings = self._app.settings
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
        runs = Ledger.whole(self._app.writer).runs
        ends = {run.id: (run.ended.astimezone().date(), run.outcome) for run in runs}
        self._ends = {run_id: end for run_id, end in ends.items() if end[0] == date.today()}
        self._files, self._shown = OverlayFiles(), None
        try:
            self._server, self._page_status = OverlayServer(port), f"The page is at {address(port)}"
        except CannotServe as error:
            self._page_status = str(error)
            self._app.notify("No overlay page", f"{error} The text files still work.")

    def _stop_overlays(self) -> None:
        if self._files:
            self._files.stop()
        if self._server:
            self._server.stop()
        self._files, self._server, self._page_status = None, None, ""

    def screen_shows(self, sitting: "Sitting | None") -> None:
        """Called after a frame has gone to the window, and never before, so that no overlay spoils a roll."""
        if sitting and sitting.live:
            run_id, outcome = sitting.playthrough.run.id, sitting.view.outcome
            self.timestamps.note(run_id, sitting.view, monotonic())
            if outcome:
                self._ends.setdefault(run_id, (date.today(), outcome))
            else:
                self._ends.pop(run_id, None)
        if not self._files:
            return
        today = [outcome for day, outcome in self._ends.values() if day == date.today()]
        tally = DayScore(today.count("escaped"), today.count("died"))
        shown = snapshot(sitting.view, tally, sitting.voting.vote) if sitting else Snapshot(today=tally)
        if shown != self._shown:
            self._shown, files = shown, files_of(shown)
            self._files.show(files)
            if self._server:
                self._server.state = files["state.json"]

    def close(self) -> None:
        self._stop_overlays()
        if self.voters:
            self.voters.stop()
