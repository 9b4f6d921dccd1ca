"""What is in the box: cards, items and prisoners, as their packs define them."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.model.modes import Hardship, Ladder, Mode
from game.model.night import NightBox, RoomKind
from game.model.sickness import Sickness
from game.model.steps import Condition, ItemKind, OwnDie, Steps, Twist
from game.model.traits import Face
from game.model.voices import Voice
from game.model.written import Few, Name, Prose, Written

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


class Companion(Written, frozen=True):
    """Somebody who has been freed. They are content once what they `wants` has happened, and then throw twice."""

    die: OwnDie
    wants: Twist
    # What it comes to, in a few words: "a square meal".
    wish: Name = ""
    # How the ending tells of them: out, out and content, or not out.
    epilogue: Prose = ""
    contented: Prose = ""
    lost: Prose = ""
    # What play has made of them.
    wounded: bool = False
    content: bool = False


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
    # For a curse: the health that its bearer pays to hand it on, and to be rid of it.
    to_pass: Few = 0
    to_lift: Few = 0
    companion: Companion | None = None

    @property
    def clings(self) -> bool:
        return self.kind == "curse"

    @property
    def follows(self) -> bool:
        return self.kind == "companion"

    @property
    def is_a_thing(self) -> bool:
        """One that can be found, put down, paid or taken away."""
        return self.kind not in ("curse", "companion")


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
    sickness: Sickness | None = None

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


def portrait_id(trade_id: str, condition: Fitness) -> str:
    """What a catalog keeps a portrait under."""
    return trade_id if condition == "whole" else f"{trade_id}/{condition}"


def is_base(card_id: str) -> bool:
    return card_id.startswith("base:")


def pack_of(card_id: str) -> str:
    return card_id.partition(":")[0]


def short_id(card_id: str) -> str:
    """`base:cook` without its pack."""
    return card_id.rpartition(":")[2]
