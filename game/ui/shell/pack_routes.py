"""Leads to the Packs screen, and takes in what is dropped on the window."""

from functools import partial
from pathlib import Path

from game.bus import Bus
from game.model.text import printable
from game.storage import new_packs
from game.storage.pack_shelf import PackShelf
from game.ui.scenes.base.page import Page
from game.ui.scenes.base.routes import FileDropped, ToPacks
from game.ui.scenes.base.scene import Host
from game.ui.scenes.menus.packs import PacksScene
from game.ui.scenes.menus.title import TitleScene
from game.words import packs as words


def connect(app: Host, bus: Bus, shelf: PackShelf) -> None:
    bus.subscribe(ToPacks, lambda to: app.scenes.reset(PacksScene(app, shelf, to.showing)))
    bus.subscribe(FileDropped, partial(_take_in, app))


def _take_in(app: Host, dropped: FileDropped) -> None:
    try:
        name, left_behind = new_packs.add(Path(dropped.path))
    except new_packs.NotAdded as why:
        app.notify(words.NOT_ADDED, printable(str(why)))
        return
    if isinstance(app.scenes.ground, TitleScene | Page):
        app.bus.publish(ToPacks(name))
    else:
        app.notify(words.ADDED, words.SWITCH_IT_ON.format(name=printable(name)))
    if left_behind:
        app.notify(words.ADDED_IN_PART, words.left_behind(left_behind))
