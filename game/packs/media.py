"""Finds a card's picture and recordings beside its file. The base game keeps its own with the rest of its art."""

from pathlib import Path
from typing import Final

from game import data
from game.model.cards import Card, Fitness, Group, Passage, is_base, portrait_id, short_id
from game.model.modes import NEWEST

NARRATION: Final = data.ASSETS / "narration"
PICTURE_TYPES: Final = (".webp", ".png", ".jpg", ".jpeg")
SOUND_TYPES: Final = (".ogg", ".opus")
TYPES: Final = PICTURE_TYPES + SOUND_TYPES
_SHELVES: Final = {"entrance": "entrances", "death": "deaths", "victory": "victories"}
PASSAGES: Final = tuple(_SHELVES)
WOUNDS: Final[tuple[Fitness, ...]] = ("hurt", "dying")


def picture(group: Group, card_id: str, stem: str, beside: dict[str, Path]) -> Path | None:
    shipped = data.ASSETS / "pictures" / group / f"{short_id(card_id)}.webp"
    return _find(card_id, shipped, [stem + suffix for suffix in PICTURE_TYPES], beside)


def wounded_portraits(trade_id: str, stem: str, beside: dict[str, Path]) -> dict[str, Path]:
    """Such as `fool.hurt.png`, unless there is a `fool.hurt.toml`, whose own picture that is."""
    found = {
        portrait_id(trade_id, wound): picture("prisoners", f"{trade_id}.{wound}", f"{stem}.{wound}", beside)
        for wound in WOUNDS
        if f"{stem}.{wound}.toml" not in beside
    }
    return {key: path for key, path in found.items() if path}


def talent_picture(stem: str, beside: dict[str, Path]) -> Path | None:
    """Such as `fool.talent.png`, unless that too is some prisoner's own."""
    names = [] if f"{stem}.talent.toml" in beside else [f"{stem}.talent{suffix}" for suffix in PICTURE_TYPES]
    return next((beside[name] for name in names if name in beside and beside[name].is_file()), None)


def recording(card: Card, passage: Passage, stem: str, beside: dict[str, Path], edition: int) -> Path | None:
    name = stem if passage == "text" else f"{stem}.{passage}"
    return _find(card.id, shipped_recording(card, passage, edition), [name + suffix for suffix in SOUND_TYPES], beside)


def shipped_recording(card: Card, passage: Passage, edition: int = NEWEST) -> Path:
    """Where the recording of a card of the base game belongs. An earlier edition has only those that differ."""
    folder = NARRATION if edition == NEWEST else NARRATION / "editions" / str(edition)
    return folder / _SHELVES.get(passage, card.group) / f"{short_id(card.id)}.ogg"


def _find(card_id: str, shipped: Path, names: list[str], beside: dict[str, Path]) -> Path | None:
    places = [shipped] if is_base(card_id) else []
    places += [beside[name] for name in names if name in beside]
    return next((place for place in places if place.is_file()), None)
