"""With nobody at the desk, one run follows another, and nothing is left waiting for a click."""

import random
from typing import Final

from msgspec.structs import replace

from game.model.state import Setup
from game.rules.analysis.party import best_mixed
from game.ui.scenes.base.routes import ToNewRun
from game.ui.scenes.base.scene import Host
from game.ui.scenes.base.unlocked import seeded
from game.ui.scenes.menus.error_screen import ErrorScene
from game.ui.scenes.table.ending import EndingScene
from game.ui.scenes.table.run_scene import RunScene

ENDING_SECONDS: Final = 25
_NOTICE_SECONDS: Final = 10


class HandsOff:
    def __init__(self, app: Host) -> None:
        self._app = app
        # The last run's, which the next one takes after.
        self._setup: Setup | None = None
        self._ended = self._noticed = 0.0

    def update(self, dt: float) -> None:
        app, scene = self._app, self._app.scenes.top
        if not app.settings.hands_off:
            return
        if playing := isinstance(scene, RunScene) and not scene.table.replay:
            assert isinstance(scene, RunScene)
            self._setup = scene.table.run.state.setup
        self._noticed = self._noticed + dt if app.notice and playing else 0
        if self._noticed > _NOTICE_SECONDS:
            app.dismiss_notice()
            app.redraw()
        # A sheet over the ending means that somebody is there after all.
        over = (playing and isinstance(scene, EndingScene)) or isinstance(scene, ErrorScene)
        self._ended = self._ended + dt if over else 0
        if self._ended > ENDING_SECONDS and self._setup:
            self._ended = 0
            app.bus.publish(ToNewRun(self._next(self._setup)))

    def _next(self, last: Setup) -> Setup:
        """Another party of the same size, in a new castle of the same kind."""
        party = random.choice(best_mixed(self._app.catalog.prisoners, len(last.party)))
        return seeded(self._app, replace(last, party=tuple(trade.id for trade in party), names=(), seed="", seconds=()))
