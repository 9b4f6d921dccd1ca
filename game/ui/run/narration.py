"""Has the narrator read each passage as the stage comes to it."""

from game.bus import BeatShown, Bus
from game.model.events import RunEnded
from game.ui.scenes.base.scene import Host
from game.ui.scenes.table.messages import Undoing
from game.ui.scenes.table.view import Feed
from game.ui.stage.cue import PassageReached


def narrate(app: Host, bus: Bus, feed: Feed) -> None:
    def read(reached: PassageReached) -> None:
        app.audio.narrate(app.catalog.recording(reached.card, reached.passage), interrupt=reached.interrupt)

    bus.subscribe(PassageReached, read)
    bus.subscribe(BeatShown, lambda shown: app.audio.hush() if isinstance(shown.beat.events[0], RunEnded) else None)
    # A death that is taken back must not go on being told.
    bus.subscribe(Undoing, lambda _: app.audio.hush() if feed.now.view.outcome else None)
