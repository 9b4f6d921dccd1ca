"""Whose hand the mouse should be in, who throws their own die, and who is ready for the round to go on."""

from dataclasses import replace
from typing import Any

from game.bus import BeatShown, Bus
from game.model.actions import (
    Action,
    CastleMove,
    GiveOrder,
    Handover,
    Keep,
    Rest,
    Roll,
    RollAgain,
    SendIn,
    TurnDie,
    Use,
)
from game.model.events import CardTurned
from game.rules.analysis.decider import decider
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import couch
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import Feed, LootLeft, MarkersShown, MousePassed, ResterPicked, SeatsShown, StartRead
from game.ui.stage.stage import Stage
from game.words import seats as words


class HotSeat:
    def __init__(self, app: Host, bus: Bus, feed: Feed, stage: Stage) -> None:
        self._app, self._feed, self._stage = app, feed, stage
        self._seats = SeatsShown()
        self._follow()
        for change in (told.Asked, told.Reseated, MarkersShown, LootLeft, StartRead):
            bus.subscribe(change, lambda _: self._offer())
        for upset in (told.Restored, ResterPicked):
            bus.subscribe(upset, lambda _: self._show(ready=()))
        bus.subscribe(BeatShown, self._shown)
        bus.subscribe(told.Acting, lambda acting: self._acting(acting.action))
        bus.subscribe(told.Readied, self._ready)
        bus.subscribe(told.Ticked, lambda _: self._follow())

    def _show(self, **changes: Any) -> bool:
        """Whether anything has changed."""
        before, self._seats = self._seats, replace(self._seats, **changes)
        if self._seats != before:
            self._feed.send(self._seats)
        return self._seats != before

    def _follow(self) -> None:
        """Settings change, and gamepads come and go, at any moment."""
        app, table, before = self._app, self._feed.now, self._seats.padded
        own, claimed = app.settings.own_prisoners and table.people > 1, app.devices.claims.seats
        padded = tuple(seat for seat in couch.people(table) if own and seat in claimed)
        if self._show(own_prisoners=own, padded=padded, settling=app.settings.settling):
            for seat in (seat for seat in before if seat not in claimed):
                app.notify(*words.unplugged(table.view.prisoners[seat]))
            self._offer()
            app.scenes.refresh()

    def _pass_to(self, *likely: int | None) -> None:
        table = self._feed.now
        people = (seat for seat in (*likely, table.holder) if seat is not None and seat not in table.bots)
        self._feed.send(MousePassed(next(people, None)))

    def _offer(self) -> None:
        table = self._feed.now
        if not (decision := table.decision):
            return
        due = couch.by_hand(table, (*couch.unready(table), *couch.unmarked(table)))
        judge = [couch.judge(table)] if table.settling == "you" and couch.is_argued(table) else []
        chooser = decision.prompt.task.them[:1] if decision.kind == "option" else ()
        self._pass_to(*due, *judge, decider(table.view, decision), *chooser, table.view.you)

    def _shown(self, shown: BeatShown) -> None:
        if isinstance(shown.beat.events[0], CardTurned):
            self._pass_to(shown.beat.view.you)

    def _ready(self, readied: told.Readied) -> None:
        table, seat = self._feed.now, readied.seat
        if couch.unready(table) == (seat,):
            self._feed.send(told.Chose(readied.action))
            return
        if (throw := table.view.throw_of(seat)) and throw.order and not throw.order.given:
            # A proposal that has been agreed to must not shift when a friend rolls again.
            self._feed.send(told.Chose(GiveOrder(seat, throw.order.kind, throw.order.at)))
        self._show(ready=tuple(sorted({*table.ready} ^ {seat})))
        self._offer()
        self._app.scenes.refresh()

    def _acting(self, action: Action) -> None:
        table, stage = self._feed.now, self._stage
        stage.one_by_one = (table.own_prisoners or self._app.settings.throwing == "each") and table.people > 0
        if isinstance(action, GiveOrder | RollAgain | TurnDie):
            self._show(ready=tuple(seat for seat in table.ready if seat != action.seat))
        elif not isinstance(action, Use | Handover | Keep | CastleMove):
            self._line_up(action)

    def _line_up(self, action: Action) -> None:
        """The press that begins a roll throws the presser's own die. Pads that were all ready throw together."""
        table, stage, pad = self._feed.now, self._stage, self._app.devices.seat
        first = pad if pad in table.padded else table.holder
        together = table.padded if table.decision and table.decision.kind == "round" and not table.view.night else ()
        begun = isinstance(action, Roll | Rest | SendIn) or not table.own_prisoners
        stage.thrown_at_once = {*table.bots, *together, *([first] if begun and first is not None else [])}
        size = len(table.view.prisoners)
        stage.lap = tuple(((first or 0) + at) % size for at in range(size))
        self._show(lap=stage.lap, ready=())
