"""What the players can see. It holds no deck's order and no future roll."""

from collections import Counter
from functools import cache
from typing import Literal

from msgspec import Struct

from game.model.cards import HANDS, Card, Fitness, Item, Trade
from game.model.modes import Hardship
from game.model.steps import Fight, Mark, Trial
from game.model.traits import Face, Trait

Seats = tuple[int, ...]


class Cause(Struct, frozen=True):
    """Why something happens, for the chronicle."""

    kind: Literal["card", "attack", "item", "mark", "rest", "exhaustion"]
    name: str


class Borne(Struct, frozen=True):
    """A mark on a prisoner, or one count of a stacked mark. One that lasts a round ends with `last_round`."""

    mark: Mark
    last_round: int = 0


class Talent(Struct, frozen=True):
    item: Item
    spent: bool = False

    @property
    def name(self) -> str:
        return self.item.title


# The worst that a chapter can come to: a fight, or else a roll, or else only a choice.
Peril = Literal["foe", "trial", "bargain"]
# The same, with a "fight" that is certain told from a "foe" that can be got round.
Sign = Literal["fight"] | Peril
Boon = Literal["item", "healing"]


class Door(Struct, frozen=True):
    """All that shows of a chapter before it is turned. Some try no one trait."""

    # The card's own, which may be empty.
    omen: str
    trait: Trait | None
    peril: Peril = "bargain"
    # What some way through it gives, a foe's usual loot aside.
    boons: tuple[Boon, ...] = ()
    # Every way through it is a fight. Any other "foe" can be got round.
    certain_fight: bool = False

    @property
    def sign(self) -> Sign:
        return "fight" if self.certain_fight else self.peril


class Rumour(Struct, frozen=True):
    """The boss that waits, by its card's id."""

    boss: str
    title: str
    omen: str
    # All its printed dice, and each attack that it is printed with, under the hardships that it will be met with.
    dice: tuple[Trait, ...] = ()
    attacks: tuple[int, ...] = ()


class Stretch(Struct, frozen=True):
    """A stretch of the castle, from the chapter that it `begins` at. Its hardship replaces the last stage's."""

    hardship: Hardship
    begins: int

    @property
    def name(self) -> str:
        return self.hardship.name


class Prisoner(Struct, frozen=True):
    trade: Trade
    player: str
    health: int
    max_health: int
    items: tuple[Item, ...] = ()
    marks: tuple[Borne, ...] = ()
    cards_turned: int = 0
    talent: Talent | None = None

    @property
    def condition(self) -> Fitness:
        """How they look. No rule turns on it."""
        share = self.health / self.max_health
        return "dying" if share <= 0.25 else "hurt" if share <= 0.5 else "whole"

    @property
    def free_hands(self) -> int:
        return HANDS - sum(item.hands for item in self.items)

    @property
    def mark_counts(self) -> Counter[Mark]:
        return Counter(borne.mark for borne in self.marks)


class Throw(Struct, frozen=True):
    """A prisoner's die as it lies, and the symbols that used items have added to it."""

    seat: int
    face: Face
    added: tuple[Trait, ...] = ()
    # The face before a reroll, while the players may still go back to it.
    former: Face | None = None


class FoeDie(Struct, frozen=True):
    trait: Trait
    broken: bool = False


class Combat(Struct, frozen=True):
    # Those of the phase in hand, if it has phases.
    rules: Fight
    foe: str
    dice: tuple[FoeDie, ...]
    attack: int
    # The attack without changes that last one round.
    usual_attack: int
    round: int = 0
    rolled: bool = False
    fighters: Seats = ()
    resting: int | None = None
    last_rested: int | None = None
    # The fighters whom this round's attack passes over.
    spared: Seats = ()
    # Counted from 1. A phase is `fresh` until it has had a roll, and a fight without phases never is.
    phase: int = 1
    fresh: bool = False

    @property
    def phases(self) -> int:
        return self.phase + len(self.rules.phases)

    @property
    def targets(self) -> Seats:
        return tuple(seat for seat in self.fighters if seat not in self.spared) if self.spared else self.fighters

    @property
    def opening(self) -> bool:
        """Whether the round to be chosen is the first of the fight, or of a phase."""
        return self.round == 1 or self.fresh

    @property
    def being_laid(self) -> bool:
        """Whether its printed dice are down, and those for each prisoner are about to be rolled."""
        printed_only = bool(self.rules.per_prisoner) and len(self.dice) == len(self.rules.dice)
        return printed_only and (self.fresh or not self.round)

    @property
    def out_of_reach(self) -> bool:
        """Whether only a roll can break a die of it now."""
        return len(self.standing) <= self.fresh

    @property
    def standing(self) -> list[Trait]:
        return [die.trait for die in self.dice if not die.broken]

    @property
    def unfought(self) -> bool:
        """Whether no round has been rolled yet."""
        return self.round <= 1 and not self.rolled


class Attempt(Struct, frozen=True):
    """A trial under way. `totals` is by seat, and `rolling` holds those who have yet to pass."""

    rules: Trial
    rolling: Seats
    totals: tuple[int, ...]
    tries_left: int
    passed: Seats = ()
    # The trial whose failed try has led to this one, and its dice. It goes on when this one is over.
    outer: "Attempt | None" = None
    outer_throws: tuple[Throw, ...] = ()

    def total(self, seat: int) -> int:
        return sum(self.totals) if self.rules.together else self.totals[seat]


class Harm(Struct, frozen=True):
    """Losses about to land, by seat: as dealt, and after armour and wards."""

    dealt: tuple[int, ...]
    losses: tuple[int, ...]
    cause: Cause


@cache
def _seats_from(first: int, size: int) -> Seats:
    return *range(first, size), *range(first)


class View(Struct, frozen=True):
    prisoners: tuple[Prisoner, ...]
    chapters: int
    deck_size: int
    # 0 at the start card, and one more than `chapters` at the boss.
    chapter: int = 0
    card: Card | None = None
    you: int | None = None
    middle: tuple[Item, ...] = ()
    discards: tuple[Item, ...] = ()
    fight: Combat | None = None
    trial: Attempt | None = None
    throws: tuple[Throw, ...] = ()
    harm: Harm | None = None
    # The lines of story told since the card was turned.
    tale: tuple[str, ...] = ()
    # Rounds and tries begun on this card, and what may not be used again in one of them or on the card.
    rolls: int = 0
    spent: tuple[str, ...] = ()
    outcome: Literal["escaped", "died"] | None = None
    killed_by: Cause | None = None
    # The difficulty's.
    hardships: tuple[Hardship, ...] = ()
    # The rest is for Omens mode. The doors stand until a card is turned, and `door` is the one that was picked.
    doors: tuple[Door, ...] = ()
    door: int | None = None
    rumour: Rumour | None = None
    stages: tuple[Stretch, ...] = ()
    stage: Stretch | None = None

    @property
    def picked(self) -> Door | None:
        return None if self.door is None else self.doors[self.door]

    @property
    def midpoint(self) -> int:
        """The chapter that begins the castle's second half. Talents return as its card is turned."""
        return self.chapters // 2 + 1

    @property
    def seats(self) -> Seats:
        """Every seat in order, starting from YOU."""
        return _seats_from(self.you or 0, len(self.prisoners))

    @property
    def at_boss(self) -> bool:
        return self.card is not None and self.card.kind == "boss"

    def throw_of(self, seat: int) -> Throw | None:
        for throw in self.throws:
            if throw.seat == seat:
                return throw
        return None
