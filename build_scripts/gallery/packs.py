"""Shots of the Packs screen."""

import shutil
from collections.abc import Callable

from build_scripts.gallery.studio import Studio
from game.packs.example import write_example
from game.storage import pack_shelf
from game.ui.scenes.base.routes import ToPacks


def _none(studio: Studio) -> None:
    shutil.rmtree(pack_shelf.folder(), ignore_errors=True)
    studio.app.bus.publish(ToPacks())


def _some(studio: Studio, *presses: tuple[str, str]) -> None:
    for name in ("cellar", "The Drowned Wing of the Old Keep", "wine-vault"):
        write_example(pack_shelf.folder() / name)
    rats = pack_shelf.folder() / "wine-vault" / "chapters" / "rats.toml"
    slips = rats.read_text(encoding="utf-8").replace('"wisdom"]', '"wisdon"]').replace("attack =", "atack =")
    rats.write_text(slips.replace('do = "fight"', 'do = "fight"\nrest = "sometimes"'), encoding="utf-8")
    studio.app.bus.publish(ToPacks(presses[0][1]))
    for key in presses:
        widget = studio.app.scenes.top.find(key)
        assert widget and widget.press
        widget.press()


SHOTS: dict[str, Callable[[Studio], object]] = {
    "packs": lambda studio: _some(studio, ("switch", "cellar")),
    "pack": lambda studio: _some(studio, ("pack", "The Drowned Wing of the Old Keep")),
    "pack_broken": lambda studio: _some(studio, ("switch", "wine-vault")),
    # Last, so that the shots which follow are of the base game alone.
    "packs_none": _none,
}
