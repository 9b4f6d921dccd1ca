"""A finished run, watched again at the table."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from game.model.actions import Action
from game.model.state import Decision
from game.model.view import View
from game.replay import Rerun, chapter_starts
from game.storage.saves import Run
from game.ui.run.controller import Sitting
from game.ui.scenes.base.routes import ToHistory
from game.ui.scenes.table.ending import EndingScene
from game.ui.scenes.table.watching import WatchedBoss, WatchedCastle, WatchedCombat

if TYPE_CHECKING:
    from game.ui.shell.app import App

RATES: Final = (1, 2, 4, 8)
# How long each decision stays up before it is taken, and how long the first on a new card does.
_GLANCE_SECONDS, _READING_SECONDS = 1.0, 4.0
# With no animation at all, a decision must still stay long enough to be seen.
_INSTANT_PACE: Final = 4


class Screening(Sitting):
    """It is its own bot: at each decision it does what the players did."""

    keeper = Rerun
    live = False
    tables = (WatchedCastle, WatchedCombat, WatchedBoss)
    playthrough: Rerun

    def __init__(
        self,
        app: "App",
        runs: Sequence[Run],
        run_id: str = "",
        *,
        begun_at: EndingScene | None = None,
        quit_at_end: bool = False,
    ) -> None:
        """`runs` are as `reenact` gives them. If it was `begun_at` an ending, it ends there, watched through or not."""
        self.runs, self._run_id, self._begun_at = runs, run_id, begun_at
        self.starts = chapter_starts(runs)
        self.paused, self.rate = False, RATES[0]
        self._stood = 0.0
        super().__init__(app, runs[0], self, quit_at_end=quit_at_end)

    @property
    def _taken(self) -> int:
        return len(self.playthrough.run.actions)

    @property
    def coming(self) -> Action | None:
        """The answer to the decision that is on the table."""
        return self.runs[-1].actions[self._taken] if self.decision else None

    def choose(self, view: View, decision: Decision) -> Action:
        return self.runs[-1].actions[self._taken]

    def act(self, action: Action, *, by_hand: bool = True) -> None:
        """Nobody can change what happened, and `update` keeps the pace."""

    def update(self, dt: float) -> None:
        if self.paused:
            return
        super().update(dt * self.rate)
        if not self.decision:
            return
        self._stood += dt * self.rate * (self.app.speed or _INSTANT_PACE)
        just_turned = self._taken - 1 in self.starts.values()
        being_read = self.rate == self.app.speed == 1 and self.app.audio.narrating
        if self._stood >= (_READING_SECONDS if just_turned else _GLANCE_SECONDS) and not being_read:
            self._go_on()

    def _go_on(self) -> None:
        self._stood = 0.0
        if action := self.coming:
            super().act(action)

    def _choose_scene(self) -> None:
        # The controls are the same in every scene, so the focus stays on its own.
        focus = self.scene.focus
        super()._choose_scene()
        self.scene.focus = focus

    def ready_the_ending(self) -> None:
        self._ending = self._begun_at or EndingScene(self, self.leave)
        self.app.warm_up.begin(self._ending.parts_ahead())

    def leave(self) -> None:
        if self._begun_at:
            self.app.audio.hush()
            self.app.scenes.reset(self._begun_at)
        else:
            self.app.bus.publish(ToHistory(self._run_id))

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        if self.paused:
            self.app.audio.hush()
        self.scene.refresh()

    def change_rate(self) -> None:
        self.rate = RATES[(RATES.index(self.rate) + 1) % len(RATES)]
        self.scene.refresh()

    def jump(self, chapter: int) -> None:
        """To the turning of its card."""
        self.skip()
        self.app.audio.hush()
        self._stood = 0.0
        self.playthrough.put_at(self.runs[self.starts[chapter]])
        if chapter != self.view.chapter:
            self._go_on()
        if self.paused:
            self.skip()
