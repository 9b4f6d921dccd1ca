"""The three traits, and the faces of the dice that show them."""

from functools import lru_cache
from typing import Final, Literal

from msgspec import Struct

from game.model.carvings import Carving

Trait = Literal["might", "cunning", "wisdom"]
TRAITS: Final[tuple[Trait, ...]] = ("might", "cunning", "wisdom")


class Face(Struct, frozen=True, cache_hash=True):
    """One side of a die. A double is two symbols inside a shield. A `split` face shows a second trait as well."""

    trait: Trait
    double: bool = False
    carving: Carving | None = None
    split: Trait | None = None
    # For now it shows nothing, whatever its trait.
    spoiled: bool = False

    @property
    def symbols(self) -> int:
        """Of its own trait."""
        return 0 if self.spoiled else 2 if self.double else 1

    @property
    def shown(self) -> list[Trait]:
        own = [self.trait] * self.symbols
        return [*own, self.split] if self.split else own


Die = tuple[Face, ...]
CHAPTER_DIE: Final[Die] = tuple(Face(trait) for trait in TRAITS for _ in range(2))


@lru_cache(maxsize=4096)
def strength(die: Die, trait: Trait) -> int:
    """How many symbols of the trait the whole die carries."""
    return sum(face.shown.count(trait) for face in die)
