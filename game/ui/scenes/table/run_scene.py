"""A scene of a run is given a view and a way to send, and has no other hold on the run."""

from msgspec.structs import replace

from game.stream.snapshot import OnScreen, Vote
from game.ui.scenes.base.scene import Host, Scene
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.scenes.table.view import Feed, TableView


class RunScene(Scene):
    def __init__(self, app: Host, feed: Feed) -> None:
        super().__init__(app)
        self.feed, self.send = feed, feed.send

    @property
    def table(self) -> TableView:
        return self.feed.now

    @property
    def vote(self) -> Vote | None:
        """Its clock stands still under a sheet, and viewers are told so."""
        vote = self.table.vote
        stopped = vote and vote.stage != "closed" and self.app.scenes.top.see_through
        return replace(vote, stage="paused", stage_seconds=0) if vote and stopped else vote

    @property
    def on_air(self) -> OnScreen:
        table = self.table
        run, run_id = table.run, None if table.replay else table.run.id
        return OnScreen(run_id, table.view, self.vote, run.journey.stops, table.bots, run.chat_seat)


class TableSheet(RunScene, Sheet):
    """A sheet over the table."""
