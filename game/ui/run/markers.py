"""The players' markers on the party's choices, and the vote that they come to."""

from collections import Counter
from collections.abc import Hashable
from typing import Final

from game.bus import Bus
from game.model.actions import Action, Cut, Handover, Use
from game.model.state import Decision
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import couch
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import ChiselSet, Feed, MarkersShown

# The last marker is seen before the choice is played.
_SECONDS_SEEN: Final = 0.8


def _answer(action: Action) -> Hashable:
    """A carving is voted on, and not its face."""
    return action.offer if isinstance(action, Cut) else action


class Markers:
    def __init__(self, app: Host, bus: Bus, feed: Feed) -> None:
        self._app, self._feed = app, feed
        self._seen = 0.0
        bus.subscribe(told.MarkerPut, self._put)
        bus.subscribe(told.Acting, lambda acting: None if isinstance(acting.action, Use | Handover) else self._clear())
        bus.subscribe(told.Restored, lambda _: self._clear())
        bus.subscribe(told.Asked, lambda asked: self._keep_the_open(asked.decision))
        bus.subscribe(told.Ticked, lambda tick: self._count(tick.seconds))

    def _clear(self) -> None:
        if self._feed.now.markers or self._feed.now.settled:
            self._feed.send(MarkersShown())

    def _keep_the_open(self, decision: Decision) -> None:
        """An item may have barred an answer."""
        markers = self._feed.now.markers
        if (kept := tuple(each for each in markers if each[1] in decision.actions)) != markers:
            self._feed.send(MarkersShown(kept))

    def _put(self, put: told.MarkerPut) -> None:
        self._seen = 0
        self._feed.send(MarkersShown(tuple((dict(self._feed.now.markers) | {put.seat: put.action}).items())))
        self._app.audio.play("order")
        self._app.scenes.refresh()

    def _count(self, seconds: float) -> None:
        table = self._feed.now
        if not (table.markers and table.settling == "votes" and (won := self._winner())):
            return
        self._seen += seconds
        if self._seen < _SECONDS_SEEN and self._app.speed:
            return
        if isinstance(won, Cut):
            self._feed.send(MarkersShown(table.markers, settled=True))
            self._feed.send(ChiselSet(won))
            self._app.scenes.refresh()
        else:
            self._feed.send(told.Chose(won))

    def _winner(self) -> Action | None:
        """As soon as those who have yet to vote could not change it. The judge's marker breaks a tie."""
        table = self._feed.now
        if not couch.is_argued(table):
            return None
        markers, left = dict(table.markers), len(couch.unmarked(table))
        counts = Counter(map(_answer, markers.values()))
        first, second = [*sorted(counts.values(), reverse=True), 0][:2]
        if left and first <= second + left:
            return None
        seat = max(markers, key=lambda seat: (counts[_answer(markers[seat])], seat == couch.judge(table)))
        return markers[seat]
