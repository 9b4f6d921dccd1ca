"""A finished run as history keeps it, and the few facts of it that records, feats and the codex rest on."""

from collections import Counter
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.model.actions import Action
from game.model.audience import Audience, Part
from game.model.deeds import Deeds
from game.model.journey import Journey
from game.model.night import ACTS, RoomKind
from game.model.state import CLASSIC_CHAPTERS, MOST_CHAPTERS, SHORT_CHAPTERS, Setup
from game.model.steps import ItemKind
from game.model.traits import Die
from game.model.view import Exploits

Outcome = Literal["escaped", "died"]


class NightRecord(Struct, frozen=True):
    """What a Long Night came to."""

    score: Annotated[int, Meta(ge=0, le=10**6)]
    # By seat, as they were at the end.
    dice: tuple[Annotated[Die, Meta(min_length=6, max_length=6)], ...]
    exploits: Exploits
    # Those that were left behind.
    rooms: tuple[RoomKind, ...]


class Ambition(Struct, frozen=True):
    """What one player was secretly after. A seat that had none has no id."""

    id: str
    met: bool


class Record(Struct, frozen=True):
    """The fields with defaults are missing from the earliest files."""

    format: int
    version: str
    ended: Annotated[datetime, Meta(tz=True)]
    seed: str
    outcome: Outcome
    chapter: Annotated[int, Meta(ge=0, le=MOST_CHAPTERS + 1)]
    last_card: str
    health: tuple[int, ...]
    # With the names that the seats had at the end.
    setup: Setup
    deeds: tuple[Deeds, ...]
    chronicle: tuple[str, ...]
    actions: tuple[Action, ...]
    # One for each sentence of the chronicle.
    tones: tuple[str, ...] = ()
    journey: Journey = Journey()
    cards_turned: tuple[int, ...] = ()
    max_health: tuple[int, ...] = ()
    # The death was the one that the last card tells of, and not an old curse's or an item's.
    killed_by_the_card: bool = True
    # The sentences of the chronicle that open a round, by index.
    rounds: tuple[int, ...] | None = None
    # The cards that it was dealt, which only a replay unpacks.
    deal: bytes = b""
    night: NightRecord | None = None
    audience: Audience | None = None
    # By seat, if the group had them.
    ambitions: tuple[Ambition, ...] = ()
    # The kind of each item that the party ended with.
    carried: tuple[ItemKind, ...] = ()

    def __post_init__(self) -> None:
        if not 2 <= len(self.setup.party) == len(self.health) == len(self.deeds) <= 4:
            raise ValueError("its party, health and deeds are not those of 2 to 4 prisoners")
        if self.night and len(self.night.dice) != len(self.health):
            raise ValueError("its dice are not those of its party")
        if len(self.ambitions) not in (0, len(self.health)):
            raise ValueError("its ambitions are not those of its party")
        if not 1971 <= self.ended.year < 3000:
            raise ValueError(f"it claims to have ended in the year {self.ended.year}")


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """What the whole party did."""

    rests: int
    items_used: int
    talents_used: int
    foes_felled: int
    most_marks: int
    cards_turned: tuple[int, ...]
    least_health: int
    all_at_half_health: bool


class NightTally(Struct, frozen=True, array_like=True, gc=False):
    score: int
    exploits: Exploits
    elites: int
    camps: int
    keepers: int
    # How many carvings of each the party had, the largest first.
    families: tuple[tuple[str, int], ...]
    # The most deepened carvings on any one die.
    deepest: int

    @classmethod
    def of(cls, night: NightRecord) -> "NightTally":
        dice = [[face.carving for face in die if face.carving] for die in night.dice]
        families = Counter[str](carving.family for die in dice for carving in die).most_common()
        elites, camps, keepers = map(night.rooms.count, ("elite", "camp", "keeper"))
        deepest = max(sum(carving.deep for carving in die) for die in dice)
        return cls(night.score, night.exploits, elites, camps, keepers, tuple(families), deepest)


class Summary(Struct, frozen=True, array_like=True, gc=False):
    # Of its file, without `.json`.
    id: str
    ended: datetime
    setup: Setup
    outcome: Outcome
    chapter: int
    last_card: str
    by_hand: bool
    killed_by_the_card: bool
    cards: tuple[str, ...]
    items: tuple[str, ...]
    # None if the counts were not kept from the cell on.
    tally: Tally | None
    night: NightTally | None = None
    chat: tuple[Part, ...] = ()
    ambitions: tuple[Ambition, ...] = ()
    carried: tuple[ItemKind, ...] = ()

    @classmethod
    def of(cls, run_id: str, record: Record) -> "Summary":
        journey = record.journey
        return cls(
            run_id,
            record.ended,
            record.setup,
            record.outcome,
            record.chapter,
            record.last_card,
            journey.by_hand,
            record.outcome == "died" and record.killed_by_the_card,
            tuple(stop.card for stop in journey.stops if stop.chapter or record.setup.card) or (record.last_card,),
            journey.items,
            _tally(record) if journey.whole else None,
            NightTally.of(record.night) if record.night else None,
            record.audience.parts if record.audience else (),
            record.ambitions,
            record.carried,
        )

    @property
    def escaped(self) -> bool:
        return self.outcome == "escaped"

    @property
    def counts(self) -> bool:
        """Towards records, feats and Dread. A bot's run, a lone card and a castle of a few rooms do not."""
        return (
            self.by_hand and self.setup.card is None and (self.setup.is_night or self.setup.chapters >= SHORT_CHAPTERS)
        )

    @property
    def full_length(self) -> bool:
        """Whether it was a castle of fifteen chapters or more. A Long Night is no such thing."""
        return self.setup.chapters >= CLASSIC_CHAPTERS and not self.setup.is_night

    @property
    def short_night(self) -> bool:
        return self.setup.is_night and self.setup.acts < ACTS

    @property
    def boss(self) -> str | None:
        """The boss that was reached."""
        return self.last_card if self.chapter > self.setup.length else None


def _tally(record: Record) -> Tally:
    deeds = record.deeds
    return Tally(
        sum(own.rests for own in deeds),
        sum(own.items_used for own in deeds),
        sum(own.talents_used for own in deeds),
        sum(own.last_blows for own in deeds),
        max(own.marks for own in deeds),
        record.cards_turned,
        min(record.health),
        all(2 * left >= most for left, most in zip(record.health, record.max_health, strict=False)),
    )
