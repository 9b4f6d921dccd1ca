"""What is in the box: cards, items and prisoners, as their packs define them."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.model.modes import EDITIONS, NEWEST, Hardship, Ladder, Mode
from game.model.night import NightBox, RoomKind
from game.model.steps import Condition, ItemKind, Steps, Twist
from game.model.traits import Face
from game.model.voices import Voice
from game.model.written import Name, Prose, Written

HEALTH_BY_PARTY_SIZE: Final = {2: 18, 3: 14, 4: 12}
MOST_HEALTH: Final = 99
HANDS: Final = 2

CardKind = Literal["start"] | RoomKind
Fitness = Literal["whole", "hurt", "dying"]
Group = Literal["table", "chapters", "bosses", "items", "prisoners", "foes", "rooms", "carvings", "powers", "intents"]
# The parts of a card that the narrator reads aloud.
Passage = Literal["text", "entrance", "death", "victory"]
# A card's id, a passage and its words. A recording goes by all three, so that it is never played for other words.
Script = tuple[str, Passage, str]

_GROUPS: Final[dict[CardKind, Group]] = {
    "start": "table",
    "chapter": "chapters",
    "boss": "bosses",
    "foe": "foes",
    "elite": "foes",
    "keeper": "foes",
    "camp": "rooms",
    "pedlar": "rooms",
}


class Card(Written, frozen=True):
    """The start card, a chapter or a boss. The Long Night makes its foes and rooms into cards too."""

    id: str
    kind: CardKind
    title: Name
    text: Prose
    steps: Steps
    omen: Prose = ""
    death: Prose = ""
    entrance: Prose = ""
    victory: Prose = ""
    voice: Voice | None = None

    @property
    def group(self) -> Group:
        return _GROUPS[self.kind]

    @property
    def passages(self) -> dict[Passage, str]:
        """What the narrator has to read. A card with no text still has its title."""
        lines: dict[Passage, str] = {"entrance": self.entrance, "death": self.death, "victory": self.victory}
        return {"text": self.text, **{passage: line for passage, line in lines.items() if line}}

    def script(self, passage: Passage) -> Script:
        return self.id, passage, f"{self.title}\n{self.text}" if passage == "text" else self.passages.get(passage, "")


class Item(Written, frozen=True):
    id: str
    title: Name
    kind: ItemKind
    text: Prose = ""
    hands: Literal[1, 2] = 1
    copies: Annotated[int, Meta(ge=1, le=20)] = 1
    use: Steps = ()
    # An item that is used "once" is then discarded. The others stay, and must be carried.
    uses: Literal["once", "each_round", "each_chapter"] = "once"
    when: Condition | None = None
    twists: tuple[Twist, ...] = ()


class Trade(Written, frozen=True):
    """One of the prisoners that a player can pick."""

    id: str
    title: Name
    die: Annotated[tuple[Face, ...], Meta(min_length=6, max_length=6)]
    text: Prose = ""
    epilogue: Prose = ""
    # Used like an item, in Omens mode alone.
    talent: Item | None = None


class OmensRules(Written, frozen=True):
    stages: Annotated[tuple[Hardship, ...], Meta(min_length=1, max_length=6)]
    # For a prisoner who has none of their own.
    talent: Item


class Box(Struct, frozen=True):
    """Every card as it reads for one size of party."""

    start: Card
    chapters: tuple[Card, ...]
    bosses: tuple[Card, ...]
    items: tuple[Item, ...]
    prisoners: tuple[Trade, ...]
    ladder: Ladder
    omens: OmensRules
    night: NightBox = NightBox()

    def ladder_of(self, mode: Mode) -> Ladder:
        return self.night.rules.ladder if mode == "long-night" and self.night.rules else self.ladder

    def without_the_base(self) -> "Box":
        """The start card, the prisoners and the difficulties stay, since a pack need have none of its own."""
        return replace(
            self,
            chapters=tuple(card for card in self.chapters if not is_base(card.id)),
            bosses=tuple(card for card in self.bosses if not is_base(card.id)),
            items=tuple(item for item in self.items if not is_base(item.id)),
        )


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

    def of_edition(self, edition: int) -> "Catalog":
        other = self.reissue(edition) if self.reissue and edition != self.edition else self
        return other if other.no_base == self.no_base else replace(other, no_base=self.no_base)

    def to_deal(self, edition: int, size: int) -> Box:
        box = self.of_edition(edition).boxes[size]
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
        return self.boxes[2].prisoners


def portrait_id(trade_id: str, condition: Fitness) -> str:
    """What a catalog keeps a portrait under."""
    return trade_id if condition == "whole" else f"{trade_id}/{condition}"


def is_base(card_id: str) -> bool:
    return card_id.startswith("base:")


def short_id(card_id: str) -> str:
    """`base:cook` without its pack."""
    return card_id.rpartition(":")[2]
