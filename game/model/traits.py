"""The three traits, and the faces of the dice that show them."""

from typing import Final, Literal

from msgspec import Struct

from game.model.carvings import Carving

Trait = Literal["might", "cunning", "wisdom"]
TRAITS: Final[tuple[Trait, ...]] = ("might", "cunning", "wisdom")


class Face(Struct, frozen=True, cache_hash=True):
    """One side of a die. A double is two symbols inside a shield."""

    trait: Trait
    double: bool = False
    carving: Carving | None = None

    @property
    def symbols(self) -> int:
        return 2 if self.double else 1


Die = tuple[Face, ...]
CHAPTER_DIE: Final[Die] = tuple(Face(trait) for trait in TRAITS for _ in range(2))


def strength(die: Die, trait: Trait) -> int:
    """How many symbols of the trait the whole die carries."""
    return sum(face.symbols for face in die if face.trait == trait)
