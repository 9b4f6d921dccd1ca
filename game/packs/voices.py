"""Which voice a card's foes have. The base game lists its own in one file, which every edition shares."""

from functools import cache
from pathlib import Path

import msgspec

from game import data
from game.model.cards import Card
from game.model.voices import Voice
from game.toml_files import read_toml


def voice_of(card: Card) -> Voice:
    return card.voice or listed(data.BASE_PACK).get(card.id) or ("giant" if card.kind == "boss" else "beast")


@cache
def listed(base: Path) -> dict[str, Voice]:
    casts = msgspec.convert(read_toml(base / "sound" / "voices.toml"), dict[Voice, list[str]])
    return {f"base:{name}": voice for voice, names in casts.items() for name in names}
