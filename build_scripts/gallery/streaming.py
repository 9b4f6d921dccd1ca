"""Shots of what a streamer turns on."""

from collections.abc import Callable
from functools import cache

from build_scripts.gallery import worst_case
from build_scripts.gallery.studio import FOUR, Studio, ended, run_at
from game.storage.run import Run
from game.ui.run.exports import make_keepsakes
from game.ui.scenes.base.routes import ToTitle
from game.ui.scenes.sheets.share import ShareSheet
from game.ui.scenes.sheets.streaming import StreamingSheet

Shot = Callable[[Studio], object]


@cache
def _between(kind: str) -> Run:
    return run_at(lambda view, d: d.kind == kind and view.chapter > 3 and not view.middle, FOUR, "omens")


def _vote(run: Callable[[], Run]) -> Shot:
    def shot(studio: Studio) -> None:
        studio.app.change_settings(chat_votes="rehearsal")
        studio.sit(run())
        studio.wait(8)

    return shot


def _page(tab: int) -> Shot:
    def shot(studio: Studio) -> None:
        studio.app.bus.publish(ToTitle())
        studio.app.scenes.push(StreamingSheet(studio.app))
        studio.app.scenes.top.pages.open("tab", tab)

    return shot


def _keepsakes(studio: Studio) -> None:
    run = studio.sit(ended("died")).now.run
    studio.app.scenes.push(ShareSheet(studio.app, make_keepsakes(studio.app, run)))


STREAMING_SHOTS: dict[str, Shot] = {
    "vote_option": _vote(worst_case.options),
    "vote_door": _vote(lambda: _between("door")),
    "vote_who": _vote(lambda: _between("who_turns")),
    **{f"streaming_{name}": _page(tab) for tab, name in enumerate(("capture", "overlays", "chat"))},
    "keepsakes": _keepsakes,
}
