"""Tells the stream's overlays what the screen has shown."""

from game.stream.broadcast import OnScreen
from game.ui.scenes.base.routes import FrameShown
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table.run_scene import RunScene


def feed_the_overlays(app: Host) -> None:
    """After a frame has gone to the window, and never before, so that no overlay spoils a roll."""

    def tell(_: FrameShown) -> None:
        table = scene.table if isinstance(scene := app.scenes.ground, RunScene) else None
        app.broadcast.screen_shows(
            OnScreen(None if table.replay else table.run.id, table.view, table.vote) if table else None
        )

    app.bus.subscribe(FrameShown, tell)
