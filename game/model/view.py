"""What the players can see. It holds no deck's order and no future roll."""

from collections import Counter
from functools import cache
from typing import Literal

from msgspec import Struct

from game.model.cards import HANDS, Card, Fitness, Item, Trade
from game.model.carvings import Carving, OrderKind
from game.model.modes import Hardship
from game.model.night import ACTS, FLOORS, RoomKind, Setting
from game.model.sickness import Sickness
from game.model.steps import Fight, Mark, Trial
from game.model.tactics import FoeIntent, IntentKind, Power
from game.model.traits import Die, Face, Trait

Seats = tuple[int, ...]


class Cause(Struct, frozen=True):
    """Why something happens, for the chronicle."""

    kind: Literal["card", "attack", "item", "mark", "rest", "exhaustion", "carving", "castle"]
    name: str


class Borne(Struct, frozen=True):
    """A mark on a prisoner, or one count of a stacked mark. One that lasts a round ends with `last_round`."""

    mark: Mark
    last_round: int = 0
    # The count, if the mark is a stage of the sickness.
    sickness: int = 0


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
    # In the Long Night: the kind of room, and the id and title of any foe that is known to wait there.
    room: RoomKind | None = None
    card: str = ""
    title: str = ""
    # The lanes of the next floor that it leads to.
    exits: tuple[int, ...] = ()
    # That foe's dice, intents and phases, under the hardships that it will be met with.
    foe: Fight | None = None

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


class ActMap(Struct, frozen=True):
    """Its map is seen whole. Each floor has a room in every lane, but for the last, which is its keeper's."""

    title: str
    text: str
    setting: Setting
    floors: tuple[tuple[Door, ...], ...]


class Exploits(Struct, frozen=True):
    """The best that any one round has done, and the Nerve spent in all."""

    hits: int = 0
    links: int = 0
    stopped: int = 0
    nerve_spent: int = 0


class Night(Struct, frozen=True):
    """All that the Long Night adds to the view, outside a fight. A card played alone has no acts."""

    nerve: int
    # Before any carving adds to it.
    most_nerve: int
    plain_intent: IntentKind
    acts: tuple[ActMap, ...] = ()
    # The lane taken on each floor so far.
    path: tuple[int, ...] = ()
    offer: tuple[Carving, ...] = ()
    exploits: Exploits = Exploits()

    @property
    def is_short(self) -> bool:
        return 0 < len(self.acts) < ACTS

    def floor(self, number: int) -> tuple[Door, ...]:
        """Counted from 0, through all the acts."""
        return self.acts[number // FLOORS].floors[number % FLOORS]

    @property
    def lanes(self) -> tuple[int, ...]:
        """Those that are open on the next floor, in the order of the view's doors."""
        at = len(self.path)
        return self.floor(at - 1)[self.path[-1]].exits if at % FLOORS else tuple(range(len(self.floor(at))))


class Prisoner(Struct, frozen=True):
    trade: Trade
    player: str
    health: int
    max_health: int
    items: tuple[Item, ...] = ()
    marks: tuple[Borne, ...] = ()
    cards_turned: int = 0
    talent: Talent | None = None
    # Each face as it was at dusk, with the carving that has been cut into it. `trade.die` is what they make of it.
    carved: Die = ()
    # What `trade.die` would be with no face spoiled, while any is.
    unspoiled: Die = ()

    @property
    def sound_die(self) -> Die:
        return self.unspoiled or self.trade.die

    @property
    def sickness(self) -> int:
        return sum([borne.sickness for borne in self.marks])

    @property
    def stage(self) -> Mark | None:
        return next((borne.mark for borne in self.marks if borne.sickness), None)

    @property
    def carvings(self) -> list[Carving]:
        return [face.carving for face in self.carved if face.carving]

    @property
    def condition(self) -> Fitness:
        """How they look. No rule turns on it."""
        share = self.health / self.max_health
        return "dying" if share <= 0.25 else "hurt" if share <= 0.5 else "whole"

    @property
    def free_hands(self) -> int:
        return HANDS - sum(item.hands for item in self.items if not item.follows)

    @property
    def curses(self) -> list[Item]:
        return [item for item in self.items if item.clings]

    @property
    def goods(self) -> list[Item]:
        return [item for item in self.items if item.is_a_thing]

    @property
    def companion(self) -> Item | None:
        """One at most walks with each prisoner."""
        return next((item for item in self.items if item.follows), None)

    @property
    def cursed(self) -> bool:
        return bool(self.curses) or any(borne.mark.curse for borne in self.marks)

    @property
    def mark_counts(self) -> Counter[Mark]:
        return Counter(borne.mark for borne in self.marks for _ in range(borne.sickness or 1))


class Order(Struct, frozen=True):
    """As for the action `GiveOrder`. One that was not `given` is the game's proposal."""

    kind: OrderKind
    at: int | None = None
    given: bool = False


class Throw(Struct, frozen=True):
    """A prisoner's die as it lies, and the symbols that used items have added to it."""

    seat: int
    face: Face
    added: tuple[Trait, ...] = ()
    # The face before a reroll, while the players may still go back to it.
    former: Face | None = None
    order: Order | None = None
    # It came to this face by being rolled again.
    again: bool = False


class FoeDie(Struct, frozen=True):
    trait: Trait
    broken: bool = False
    power: Power | None = None
    # It breaks when it has as many dents as it takes hits.
    takes: int = 1
    dents: int = 0


class Temper(Struct, frozen=True):
    """Where a foe that is fought by orders has come to."""

    # Rounds that this phase has finished.
    turn: int = 0
    fury: int = 0
    # What carvings have taken off every blow.
    calm: int = 0
    # A seat for each of this round's blows.
    aims: Seats = ()
    doubled: bool = False
    # Who cannot strike in this round.
    seized: Seats = ()
    snatched: tuple[tuple[int, Item], ...] = ()
    free_rolls_used: int = 0
    # Between the strikes and the blow: by seat what is left of it, and whom its other effects will catch.
    dealt: tuple[int, ...] = ()
    caught: Seats = ()
    winding: bool = False
    # Intents that the castle has picked: for which turn, and its place in the cycle.
    schemes: tuple[tuple[int, int], ...] = ()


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
    temper: Temper | None = None
    # The last phase in which the castle has had its whim.
    meddled: int = 0

    def intent(self, ahead: int = 0) -> FoeIntent:
        """This round's, or that of so many rounds later."""
        assert self.temper is not None and self.rules.tactics is not None
        cycle, turn = self.rules.tactics.intents, self.temper.turn + ahead
        return cycle[(dict(self.temper.schemes).get(turn, turn) if self.temper.schemes else turn) % len(cycle)]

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
    night: Night | None = None
    sickness: Sickness | None = None
    # Companions who will not get out.
    lost: tuple[Item, ...] = ()

    @property
    def act(self) -> ActMap | None:
        """The one that the party is in, or stands at the doors of."""
        if not (self.night and self.night.acts):
            return None
        return self.night.acts[max(0, self.chapter - (not self.doors)) // FLOORS]

    @property
    def cornered(self) -> bool:
        """Whether this card's foe must be beaten, and cannot be fled."""
        return self.card is not None and self.card.kind in ("keeper", "boss")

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

    def seats_from(self, first: int) -> Seats:
        return _seats_from(first, len(self.prisoners))

    @property
    def at_boss(self) -> bool:
        return self.card is not None and self.card.kind == "boss"

    def throw_of(self, seat: int) -> Throw | None:
        for throw in self.throws:
            if throw.seat == seat:
                return throw
        return None
