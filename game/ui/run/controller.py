"""Stands between the screen and the playthrough. It passes on what may be done, and tells the result."""

from game.bus import ActionRequested, Advanced, BeatShown, Bus, Rewound, SeatChanged, Settled, UndoRequested
from game.model.events import Beat
from game.playthrough import Playthrough
from game.rules.flow.legal import is_legal
from game.ui.run.director import Director
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import TableShown


class Controller:
    def __init__(self, app: Host, bus: Bus, playthrough: Playthrough, director: Director) -> None:
        self._app, self._send, self._playthrough, self._director = app, bus.publish, playthrough, director
        bus.subscribe(told.Chose, self._act)
        bus.subscribe(told.UndoWanted, lambda _: self._undo())
        bus.subscribe(told.SkipWanted, lambda wanted: self._skip(past_holds=wanted.past_holds))
        bus.subscribe(told.Ticked, self._tick)
        bus.subscribe(Advanced, lambda _: self._show())
        bus.subscribe(BeatShown, lambda _: self._show())
        bus.subscribe(Settled, lambda _: self._settle())
        bus.subscribe(Rewound, lambda _: self._restore())
        bus.subscribe(SeatChanged, lambda _: self._catch_up(told.Reseated()))

    def begin(self, opening: tuple[Beat, ...]) -> None:
        if opening:
            self._send(Advanced(opening))
        else:
            self._restore()

    def _show(self) -> None:
        playthrough, director = self._playthrough, self._director
        decision = None if director.busy else playthrough.decision
        unseen = tuple(director.unseen)
        self._send(TableShown(playthrough.run, director.view, unseen, director.busy, decision, playthrough.can_undo))

    def _act(self, chosen: told.Chose) -> None:
        if not self._director.busy and is_legal(self._playthrough.run.state, chosen.action):
            self._send(told.Acting(chosen.action))
            self._send(ActionRequested(chosen.action, chosen.by_hand, self._app.settings.item_stops, chosen.then))

    def _undo(self) -> None:
        self._skip()
        if self._playthrough.can_undo and not self._director.busy:
            self._send(told.Undoing())
            self._send(UndoRequested())

    def _skip(self, *, past_holds: bool = False) -> None:
        if self._director.busy:
            with self._app.audio.skipping():
                self._director.skip(past_holds=past_holds)
            self._send(told.Skipped())

    def _tick(self, tick: told.Ticked) -> None:
        if speed := self._app.speed:
            self._director.update(tick.seconds * speed)
        else:
            self._skip()

    def _catch_up(self, news: object) -> None:
        # Not every change has a beat: a new try, say, begins without one.
        self._director.view = self._playthrough.run.state.view
        self._show()
        self._send(news)

    def _restore(self) -> None:
        self._catch_up(told.Restored())
        self._settle()

    def _settle(self) -> None:
        decision = self._playthrough.decision
        self._catch_up(told.Asked(decision) if decision else told.Ended())
