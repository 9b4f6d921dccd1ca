"""Leads into History, the codex, the feats and replays."""

from functools import partial
from typing import TYPE_CHECKING

from game.replay import NotReproduced, reenact
from game.storage.history import chronicle_of
from game.storage.pack_shelf import PackShelf
from game.ui.run.replay_source import Screening
from game.ui.scenes.base.routes import ToCodex, ToFeats, ToHistory, ToReplay
from game.ui.scenes.history.codex import CodexScene
from game.ui.scenes.history.feats import FeatsScene
from game.ui.scenes.history.history import HistoryScene
from game.ui.scenes.history.unwatchable import Unwatchable
from game.ui.scenes.table.ending import EndingScene

if TYPE_CHECKING:
    from game.ui.shell.app import App


def connect(app: "App", packs: PackShelf) -> None:
    for route in (ToHistory, ToReplay):
        app.bus.subscribe(route, lambda _: app.audio.hush())
    app.bus.subscribe(ToHistory, lambda to: app.scenes.reset(HistoryScene(app, to.showing)))
    app.bus.subscribe(ToCodex, lambda _: app.scenes.reset(CodexScene(app)))
    app.bus.subscribe(ToFeats, lambda _: app.scenes.reset(FeatsScene(app)))
    app.bus.subscribe(ToReplay, partial(_watch, app, packs))


def _watch(app: "App", packs: PackShelf, to: ToReplay) -> None:
    catalog = packs.for_past_run(to.record.setup)
    app.use_catalog(packs.catalog)
    ending = app.scenes.ground if isinstance(app.scenes.ground, EndingScene) else None
    try:
        Screening(app, reenact(catalog, to.record), to.run_id, begun_at=ending, quit_at_end=to.quit_at_end)
    except NotReproduced as why:
        app.scenes.push(Unwatchable(app, chronicle_of(to.record), str(why)))
