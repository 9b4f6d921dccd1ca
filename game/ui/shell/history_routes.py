"""Leads into History, the codex, the feats and replays."""

from functools import partial

from game.bus import Bus
from game.replay import NotReproduced, reenact
from game.storage.history import chronicle_of
from game.storage.pack_shelf import PackShelf
from game.ui.run import assembly
from game.ui.scenes.base.routes import ToCodex, ToFeats, ToHistory, ToReplay
from game.ui.scenes.base.scene import Host
from game.ui.scenes.history.codex import CodexScene
from game.ui.scenes.history.feats import FeatsScene
from game.ui.scenes.history.history import HistoryScene
from game.ui.scenes.history.unwatchable import Unwatchable
from game.ui.scenes.table.ending import EndingScene


def connect(app: Host, bus: Bus, packs: PackShelf) -> None:
    for route in (ToHistory, ToReplay):
        bus.subscribe(route, lambda _: app.audio.hush())
    bus.subscribe(ToHistory, lambda to: app.scenes.reset(HistoryScene(app, to.showing)))
    bus.subscribe(ToCodex, lambda _: app.scenes.reset(CodexScene(app)))
    bus.subscribe(ToFeats, lambda _: app.scenes.reset(FeatsScene(app)))
    bus.subscribe(ToReplay, partial(_watch, app, packs))


def _watch(app: Host, packs: PackShelf, to: ToReplay) -> None:
    catalog = packs.for_past_run(to.record.setup)
    app.use_catalog(packs.catalog)
    ending = app.scenes.ground if isinstance(app.scenes.ground, EndingScene) else None

    def leave() -> None:
        """A replay that was begun at an ending goes back there, watched through or not."""
        if ending:
            app.audio.hush()
            app.scenes.reset(ending)
        else:
            app.bus.publish(ToHistory(to.run_id))

    try:
        assembly.watch(app, reenact(catalog, to.record), leave, ending, quit_at_end=to.quit_at_end)
    except NotReproduced as why:
        app.scenes.push(Unwatchable(app, chronicle_of(to.record), str(why)))
