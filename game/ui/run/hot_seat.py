"""Whose hand the mouse should be in, and who throws their own die."""

from game.bus import BeatShown, Bus
from game.model.events import CardTurned
from game.rules.analysis.decider import decider
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import Feed, MousePassed
from game.ui.stage.stage import Stage


class HotSeat:
    def __init__(self, app: Host, bus: Bus, feed: Feed, stage: Stage) -> None:
        self._app, self._feed, self._stage = app, feed, stage
        for change in (told.Asked, told.Reseated):
            bus.subscribe(change, lambda _: self._offer())
        bus.subscribe(BeatShown, self._shown)
        bus.subscribe(told.Acting, lambda _: self._line_up())

    def _pass_to(self, *likely: int | None) -> None:
        table = self._feed.now
        people = (seat for seat in (*likely, table.holder) if seat is not None and seat not in table.bots)
        self._feed.send(MousePassed(next(people, None)))
        self._line_up()

    def _offer(self) -> None:
        view, decision = self._feed.now.view, self._feed.now.decision
        if decision:
            chooser = decision.prompt.task.them[:1] if decision.kind == "option" else ()
            self._pass_to(decider(view, decision), *chooser, view.you)

    def _shown(self, shown: BeatShown) -> None:
        if isinstance(shown.beat.events[0], CardTurned):
            self._pass_to(shown.beat.view.you)

    def _line_up(self) -> None:
        table, stage = self._feed.now, self._stage
        stage.one_by_one = self._app.settings.throwing == "each" and table.people > 0
        stage.thrown_at_once = table.holder, *table.bots
