"""The engravings, cropped and scaled to the place that shows them."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Final, Literal

import pygame
from pygame import Rect, Surface

from game import data
from game.model.cards import Card, Fitness, Item, Trade, portrait_id
from game.model.catalog import Catalog
from game.model.steps import Choose, Fight, Trial, walk
from game.packs.faults import Unreadable
from game.packs.photos import open_photo
from game.ui.paint.layout import Metrics
from game.ui.paint.materials import Size
from game.ui.paint.stand_in import stand_in
from game.ui.paint.store import current_store, kept

_OUR_TALENT = re.compile(r"base:(\w+)/talent")
_OR_BETTER: Final[dict[Fitness, tuple[Fitness, ...]]] = {
    "whole": ("whole",),
    "hurt": ("hurt", "whole"),
    "dying": ("dying", "hurt", "whole"),
}

# Whole pictures are kept apart by kind, so that a run of items does not push the decks out.
Shelf = Literal["scenes", "backs", "party", "small", "previews"]


@dataclass(frozen=True)
class Engraving:
    """A picture's file, and what to make in its place if there is none or it cannot be read."""

    path: Path | None
    emblem: str
    seed: str
    doorway: bool = True
    # The height at which a crop is centred.
    focus: float = 0.45
    # With its lines melted into tones.
    soft: bool = False
    shelf: Shelf = "scenes"

    def at(self, size: Size) -> Surface:
        return _scaled_and_kept(self, size)

    def afresh(self, size: Size) -> Surface:
        """The caller's own, to paint on. It takes no room in the store."""
        return _scaled(self, size)

    def read(self) -> Surface | None:
        """The whole picture. A large one takes more than a frame, so it is best left to the image worker."""
        most, side = _ROOM[self.shelf]
        shelves = store.shelves if (store := current_store()) else {}
        shelf = shelves.get(self.shelf) or shelves.setdefault(self.shelf, lru_cache(most)(partial(_load, side=side)))
        return shelf(self.path) if self.path else None


class Pictures:
    def __init__(self, catalog: Catalog, metrics: Metrics) -> None:
        self._paths, self._of_card = catalog.pictures, catalog.picture
        self._engraving = partial(Engraving, soft=metrics.soft_pictures)

    def card(self, card: Card) -> Engraving:
        return self._engraving(self._of_card(card.id, card.group), _emblem(card), card.id)

    def chapter(self, card_id: str) -> Engraving:
        """Of a card that has been left behind, and is known by its id alone."""
        return self._engraving(self._of_card(card_id), "flame", card_id)

    def item(self, item: Item) -> Engraving:
        path = self._paths.get(("items", item.id))
        if talent := _OUR_TALENT.fullmatch(item.id):
            path = _of_a_talent(talent[1])
        return self._engraving(path, item.kind, item.id, doorway=False, focus=0.5, shelf="small")

    def prisoner(self, trade: Trade, condition: Fitness = "whole") -> Engraving:
        """A pack need not draw every condition: the next better one stands in."""
        drawn = (self._paths.get(("prisoners", portrait_id(trade.id, each))) for each in _OR_BETTER[condition])
        return self._engraving(next(filter(None, drawn), None), "person", trade.id, doorway=False, shelf="party")


@cache
def _of_a_talent(name: str) -> Path:
    return data.ASSETS / "pictures" / "talents" / f"{name}.webp"


def of_the_table(name: str, metrics: Metrics | None = None) -> Engraving:
    emblems = {
        "title": "crown",
        "escape": "key",
        "postern": "key",
        "death": "skull",
        "chapter_back": "door",
        "item_back": "hand",
    }
    path = data.ASSETS / "pictures" / "table" / f"{name}.webp"
    focus, soft = 0.4 if name == "title" else 0.5, metrics is not None and metrics.soft_pictures
    back = name.endswith("back")
    shelf: Shelf = "backs" if back else "small" if name.startswith(("door", "icon", "section")) else "scenes"
    return Engraving(path, emblems.get(name.rstrip("_234"), "door"), name, not back, focus, soft, shelf)


def _emblem(card: Card) -> str:
    if card.kind in ("boss", "start"):
        return "crown" if card.kind == "boss" else "key"
    kinds = {type(step) for step in walk(card.steps)}
    return "skull" if Fight in kinds else "chain" if Trial in kinds else "key" if Choose in kinds else "flame"


def _load(path: Path, side: int) -> Surface | None:
    try:
        if data.is_ours(path):
            loaded = pygame.image.load(path)
        else:
            photo = open_photo(path, side)
            loaded = pygame.image.frombuffer(photo.rgb, photo.size, "RGB")
    except (pygame.error, OSError, Unreadable):
        return None
    # Smooth scaling needs true colour, whatever the file held.
    picture = Surface(loaded.size, depth=32)
    picture.blit(loaded)
    return picture


# How many each holds, and the pixels a side that are enough of a pack's photo.
_ROOM: Final = {"scenes": (1, 1400), "backs": (2, 700), "party": (5, 700), "small": (2, 700), "previews": (1, 350)}


def _scaled(engraving: Engraving, size: Size) -> Surface:
    size = max(2, size[0]), max(2, size[1])
    whole = engraving.read()
    if whole is None:
        drawn = stand_in(size, engraving.emblem, engraving.seed, doorway=engraving.doorway)
        return softened(drawn, size) if engraving.soft else drawn
    zoom = min(whole.width / size[0], whole.height / size[1])
    crop = Rect(0, 0, max(1, size[0] * zoom), max(1, size[1] * zoom))
    crop.center = whole.width // 2, round(whole.height * engraving.focus)
    part = whole.subsurface(crop.clamp(whole.get_rect()))
    return softened(part, size) if engraving.soft else pygame.transform.smoothscale(part, size)


_scaled_and_kept = kept(_scaled)


def softened(picture: Surface, size: Size) -> Surface:
    """The lines are about six pixels apart, so at a third of the size a small blur leaves only their tone."""
    small = pygame.transform.smoothscale(picture, (max(2, picture.width // 3), max(2, picture.height // 3)))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 1), size)
