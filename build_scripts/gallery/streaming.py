"""Shots of what a streamer turns on."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from build_scripts.gallery import worst_case
from build_scripts.gallery.coming_back import open_tab
from build_scripts.gallery.night import escaped_by_night, night_at
from build_scripts.gallery.studio import FOUR, Studio, ended, run_at
from game.model.actions import Rest
from game.model.audience import Audience, Call, Part
from game.storage.run import Run
from game.ui.run.exports import make_keepsakes
from game.ui.scenes.base.routes import ToTitle
from game.ui.scenes.sheets.share import ShareSheet
from game.ui.scenes.sheets.streaming import StreamingSheet
from game.words.audience import CHAT

Shot = Callable[[Studio], object]


@cache
def _between(kind: str) -> Run:
    return run_at(lambda view, d: d.kind == kind and view.chapter > 3 and not view.middle, FOUR, "omens")


def _vote(run: Callable[[], Run], part: Part = "votes", seconds: float = 3) -> Shot:
    def shot(studio: Studio) -> None:
        on = {"vote_on_turns": True, "vote_on_fights": part == "votes"}
        studio.for_this_shot(chat_votes="rehearsal", chat_part=part, **on)
        studio.sit(run())
        studio.wait(seconds)

    return shot


@cache
def _winded() -> Run:
    return run_at(lambda view, d: d.kind == "round" and view.prisoners[-1].health < 6 and Rest(3) in d.actions)


def _loot() -> Run:
    return run_at(lambda view, d: d.kind == "who_turns" and view.chapter > 2 and len(view.middle) > 1)


def _orders() -> Run:
    return night_at(lambda view, d: d.kind == "orders" and view.chapter == 14)


def _chats_ending(studio: Studio) -> None:
    best = Call("Reach in", "chapter", 9, "The Knight’s Tomb", 2, 2)
    worst = Call("Nobody rests", "round", 60, "The Castellan", -7, broken=2)
    chat, secrets = Audience(("seat",), 31, 12_408, (), best, worst), ("deep", "kin", "wall", "")
    studio.sit(replace(escaped_by_night(), audience=chat, ambitions=secrets))
    open_tab(studio, CHAT)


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
    "vote_held_up": _vote(_loot),
    "vote_who_rests": _vote(_winded),
    "vote_own_rest": _vote(_winded, "seat"),
    "vote_own_loot": _vote(_loot, "seat"),
    "vote_order": _vote(_orders, "seat"),
    "vote_whim": _vote(worst_case.combat, "castle"),
    "vote_scheme": _vote(_orders, "castle"),
    "vote_carving": _vote(lambda: night_at(lambda _, d: d.kind == "carving")),
    "vote_room": _vote(lambda: night_at(lambda view, d: d.kind == "door" and view.chapter == 7 and not view.middle)),
    "chats_ending": _chats_ending,
    **{f"streaming_{name}": _page(tab) for tab, name in enumerate(("capture", "overlays", "chat", "votes"))},
    "keepsakes": _keepsakes,
}
