"""The packs in play, as one thing to deal from and to look things up in."""

from collections.abc import Callable, Collection
from functools import reduce
from pathlib import Path

from msgspec import Struct, field
from msgspec.structs import replace

from game.model.cards import Box, Card, Group, Passage, Script, Trade, is_base
from game.model.modes import EDITIONS, NEWEST
from game.model.wings import Wing


class Catalog(Struct, frozen=True):
    """The packs in play. Any value on a card may vary with the party's size, so there is a box for each size."""

    boxes: dict[int, Box]
    pictures: dict[tuple[Group, str], Path]
    narration: dict[Script, Path] = field(default_factory=dict)
    # The ids of the packs besides the base game, in the order that they were added.
    packs: tuple[str, ...] = ()
    # Of the base game in these boxes.
    edition: int = NEWEST
    # Gives the same packs with another edition, which is not read until then.
    reissue: Callable[[int], "Catalog"] | None = None
    # A run is dealt from the other packs alone. The base game stays in the boxes, for the codex and for history.
    no_base: bool = False
    # By id. Their cards are kept out of the boxes, so that a run without them is dealt as if there were none.
    wings: dict[str, Wing] = field(default_factory=dict)
    # By the id of a wing.
    music: dict[str, Path] = field(default_factory=dict)

    def of_edition(self, edition: int) -> "Catalog":
        other = self.reissue(edition) if self.reissue and edition != self.edition else self
        return other if other.no_base == self.no_base else replace(other, no_base=self.no_base)

    def with_wings(self, size: int, wings: Collection[str]) -> Box:
        """In order of id, so that a seed deals the same castle whatever order they were named in."""
        additions = (self.wings[wing].cards[size] for wing in sorted(wings))
        return reduce(lambda box, cards: cards.added_to(box), additions, self.boxes[size])

    def whole(self, size: int = 2) -> Box:
        """With every wing, for looking things up."""
        return self.with_wings(size, self.wings)

    def to_deal(self, edition: int, size: int, wings: Collection[str] = ()) -> Box:
        box = self.of_edition(edition).with_wings(size, wings)
        return box.without_the_base() if self.no_base else box

    def picture(self, card_id: str, first: Group = "chapters") -> Path | None:
        """Of a card. A foe or room of the Long Night shares its id, and often its picture, with another card."""
        groups: tuple[Group, ...] = (first, "foes", "rooms", "chapters", "bosses", "table")
        return next(filter(None, (self.pictures.get((group, card_id)) for group in groups)), None)

    def recording(self, card: Card, passage: Passage) -> Path | None:
        """Of these very words. The card may be from a save, and so from any edition."""
        script = card.script(passage)
        others = reversed(EDITIONS) if is_base(card.id) and passage in card.passages else ()
        found = (self.of_edition(edition).narration.get(script) for edition in (self.edition, *others))
        return next(filter(None, found), None)

    @property
    def prisoners(self) -> tuple[Trade, ...]:
        """Without those of the wings."""
        return self.boxes[2].prisoners
