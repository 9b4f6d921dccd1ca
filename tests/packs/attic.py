"""A pack of our own cards, which between them use curses, lots, rerolls that keep either face and nested trials."""

from functools import cache
from pathlib import Path

from msgspec.structs import replace

import game

FOLDER = Path(__file__).parent / "fixtures" / "attic"


@cache
def attic():
    """Its cards alone, with the base game's prisoners."""

    def own(entries):
        return tuple(entry for entry in entries if entry.id.startswith("attic:"))

    whole = game.load_catalog(FOLDER)
    boxes = {
        size: replace(box, chapters=own(box.chapters), bosses=own(box.bosses), items=own(box.items))
        for size, box in whole.boxes.items()
    }
    return replace(whole, boxes=boxes, reissue=None)


def from_the_attic(name):
    box = attic().boxes[2]
    return next(entry for entry in (*box.chapters, *box.bosses, *box.items) if entry.id == f"attic:{name}")


def attic_run(party, seed):
    return game.new_game(attic(), game.Setup(party, seed, chapters=6, edition=attic().edition)).state
