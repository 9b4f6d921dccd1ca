"""A replay is one more source of actions: at each decision it does what the players did."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from game.bus import Bus, JumpRequested
from game.replay import chapter_starts
from game.storage.run import Run
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table import messages as told
from game.ui.scenes.table.view import Feed, Replay, ReplayShown

_RATES: Final = (1, 2, 4, 8)
# How long each decision stays up before it is taken, and how long the first on a new card does.
_GLANCE_SECONDS, _READING_SECONDS = 1.0, 4.0
# With no animation at all, a decision must still stay long enough to be seen.
_INSTANT_PACE: Final = 4


class ReplaySource:
    def __init__(self, app: Host, bus: Bus, feed: Feed, runs: Sequence[Run], leave: Callable[[], None]) -> None:
        """`runs` are as `reenact` gives them."""
        self._app, self._feed, self._runs = app, feed, runs
        self._starts = chapter_starts(runs)
        self._stood = 0.0
        assert feed.now.replay is not None
        self._replay = feed.now.replay
        bus.subscribe(told.PauseWanted, lambda _: self._toggle_pause())
        bus.subscribe(told.FasterWanted, lambda _: self._change_rate())
        bus.subscribe(told.ChapterWanted, lambda wanted: self._jump(wanted.chapter))
        bus.subscribe(told.LeaveWanted, lambda _: leave())
        bus.subscribe(told.Ticked, self._tick)

    def _show(self, replay: Replay) -> None:
        self._replay = replay
        self._feed.send(ReplayShown(replay))

    def _tick(self, tick: told.Ticked) -> None:
        app, table = self._app, self._feed.now
        if not table.decision:
            return
        self._stood += tick.seconds * (app.speed or _INSTANT_PACE)
        just_turned = len(table.run.actions) - 1 in self._starts.values()
        being_read = self._replay.rate == app.speed == 1 and app.audio.narrating
        if self._stood >= (_READING_SECONDS if just_turned else _GLANCE_SECONDS) and not being_read:
            self._go_on()

    def _go_on(self) -> None:
        self._stood = 0.0
        if action := self._feed.now.coming:
            self._feed.send(told.Chose(action))

    def _toggle_pause(self) -> None:
        self._show(replace(self._replay, paused=not self._replay.paused))
        if self._replay.paused:
            self._app.audio.hush()

    def _change_rate(self) -> None:
        self._show(replace(self._replay, rate=_RATES[(_RATES.index(self._replay.rate) + 1) % len(_RATES)]))

    def _jump(self, chapter: int) -> None:
        """To the turning of its card."""
        send = self._feed.send
        send(told.SkipWanted())
        self._app.audio.hush()
        self._stood = 0.0
        send(JumpRequested(self._runs[self._starts[chapter]]))
        if chapter != self._feed.now.view.chapter:
            self._go_on()
        if self._replay.paused:
            send(told.SkipWanted())
