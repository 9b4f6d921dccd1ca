"""The closed vocabulary that cards are written in. `docs/pack-reference.md` explains each verb."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import Annotated, Final, Literal, get_args, get_type_hints

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from game.model.carvings import Family, Rarity
from game.model.tactics import Tactics
from game.model.timings import Timing
from game.model.traits import Trait
from game.model.written import Amount, Few, Name, Prose, Written

MOST_FOE_DICE: Final = 16
CHAPTER_DICE_IN_THE_BOX: Final = 9
MOST_DRAWN: Final = 8
MOST_STACKED: Final = 9
MOST_PHASES: Final = 5

Count = Annotated[int, Meta(ge=0, le=MOST_FOE_DICE)]
Change = Annotated[int, Meta(ge=-99, le=99)]
# Faces of a die that show nothing. One is always left.
MOST_SPOILED: Final = 5
Spoils = Annotated[int, Meta(ge=0, le=MOST_SPOILED)]
OwnDie = Annotated[tuple[Trait, ...], Meta(min_length=1, max_length=6)]
MarkName = Annotated[str, Meta(min_length=1, max_length=24)]

ItemKind = Literal["food", "draught", "trick", "weapon", "armour", "relic", "curse", "companion"]
# "them" is whoever the enclosing step is about. "chosen" and "helper" ask the group to name someone.
Who = Literal["them", "you", "all", "others", "everyone_else", "chosen", "helper", "weakest", "strongest", "fighters"]
Sought = Trait | Literal["double"]
TraitRef = Trait | Literal["best", "worst", "rolled", "hardest", "named"]
Ban = Trait | Literal["rest", "roll", "block", "heal", "items"]
# Which of a round's fighters a foe attacks.
Quarry = Literal["all", "weakest", "strongest", "you", "others"]


class Condition(Written, frozen=True):
    """Holds when the table passes every test given, and so does at least one of `who`."""

    who: Who = "them"
    is_you: bool | None = None
    health_at_most: Amount | None = None
    health_at_least: Amount | None = None
    carries: ItemKind | Literal["anything", "nothing"] | None = None
    best_at: Trait | None = None
    rolled: Sought | Literal["single"] | None = None
    marked: Name | None = None
    chapter_from: Amount | None = None
    in_fight: bool | None = None
    round_from: Amount | None = None
    round_every: Amount | None = None
    rested: bool | None = None
    foe_dice_at_most: Amount | None = None
    foe_has: Trait | None = None
    cursed: bool | None = None
    marks_at_least: Amount | None = None
    at_boss: bool | None = None
    round_at_most: Amount | None = None
    before_fight: bool | None = None
    sick: bool | None = None
    sick_at_least: Amount | None = None


class Twist(Written, frozen=True):
    """Steps that a foe, a carried item or a mark hangs on a moment of play."""

    at: Timing
    steps: "Steps"
    when: Condition | None = None
    once: bool = False


class Option(Written, frozen=True):
    label: Name
    text: Prose = ""
    steps: "Steps" = ()
    needs: Condition | None = None


class Do(Written, frozen=True, tag_field="do"):
    """One step of a card. `game.rules.verbs` declares what each kind does.

    Its fields tell the rest. `who` aims it, `when` is its condition and `twists` are hung by it. Each field of type
    `Steps` is a branch, and each that holds a `TraitRef` can have its trait named.
    """


class Say(Do, frozen=True, tag="say"):
    text: Prose


class Hurt(Do, frozen=True, tag="hurt"):
    amount: Amount
    who: Who = "them"
    cause: Name = ""


class Heal(Do, frozen=True, tag="heal"):
    amount: Amount
    who: Who = "them"
    cause: Name = ""


class Draw(Do, frozen=True, tag="draw"):
    count: Annotated[int, Meta(ge=1, le=MOST_DRAWN)] = 1
    kind: ItemKind | None = None


class Discard(Do, frozen=True, tag="discard"):
    """One item, of the group's choosing or at `random`, from the hands of `who`."""

    who: Who = "them"
    kind: ItemKind | None = None
    then: "Steps" = ()
    otherwise: "Steps" = ()
    random: bool = False


class Deal(Do, frozen=True, tag="deal"):
    """Everyone's items are gathered, shuffled and dealt out again, starting from YOU."""


class Choose(Do, frozen=True, tag="choose"):
    options: Annotated[tuple[Option, ...], Meta(min_length=2, max_length=6)]
    ask: Prose = ""


class Trial(Do, frozen=True, tag="trial"):
    """Roll for `need` symbols in so many tries: each alone, or `together` towards one total."""

    wants: Annotated[tuple[Sought, ...], Meta(min_length=1, max_length=3)]
    who: Who = "them"
    need: Annotated[int, Meta(ge=1, le=30)] = 1
    tries: Annotated[int, Meta(ge=1, le=12)] = 1
    together: bool = False
    success: "Steps" = ()
    failure: "Steps" = ()
    miss: "Steps" = ()


class Chance(Do, frozen=True, tag="chance"):
    """Roll a chapter die and follow the trait it shows."""

    might: "Steps" = ()
    cunning: "Steps" = ()
    wisdom: "Steps" = ()

    def branch(self, trait: Trait) -> "Steps":
        return {"might": self.might, "cunning": self.cunning, "wisdom": self.wisdom}[trait]


class FoePhase(Written, frozen=True):
    """The dice and rules that replace a foe's own when its last die goes. `steps` are played as it begins."""

    attack: Amount
    dice: Annotated[tuple[TraitRef, ...], Meta(max_length=MOST_FOE_DICE)] = ()
    per_prisoner: Annotated[int, Meta(ge=0, le=4)] = 0
    name: Name = ""
    text: Prose = ""
    attacks: Quarry = "all"
    rest: Literal["free", "alternate", "never"] = "free"
    single: bool = False
    bans: tuple[Ban, ...] = ()
    twists: tuple[Twist, ...] = ()
    steps: "Steps" = ()
    tactics: Tactics | None = None


class Fight(Do, frozen=True, tag="fight"):
    attack: Amount
    dice: Annotated[tuple[TraitRef, ...], Meta(max_length=MOST_FOE_DICE)] = ()
    per_prisoner: Annotated[int, Meta(ge=0, le=4)] = 0
    foe: Name = ""
    rest: Literal["free", "alternate", "never"] = "free"
    single: bool = False
    bans: tuple[Ban, ...] = ()
    twists: tuple[Twist, ...] = ()
    loot: Annotated[int, Meta(ge=0, le=MOST_DRAWN)] = 1
    won: "Steps" = ()
    attacks: Quarry = "all"
    # The name of its first phase, and those that follow.
    phase: Name = ""
    phases: Annotated[tuple[FoePhase, ...], Meta(max_length=MOST_PHASES - 1)] = ()
    # A foe that has these is fought by orders. They come from the Long Night's files, and no card writes them.
    tactics: Tactics | None = None


class If(Do, frozen=True, tag="if"):
    when: Condition
    then: "Steps" = ()
    otherwise: "Steps" = ()


class Each(Do, frozen=True, tag="each"):
    who: Who
    steps: "Steps"
    ask: Prose = ""


class Mark(Do, frozen=True, tag="mark"):
    """A boon or a curse that stays on a prisoner."""

    name: MarkName
    who: Who = "them"
    lasts: Literal["round", "fight", "chapter", "run"] = "chapter"
    bans: tuple[Ban, ...] = ()
    twists: tuple[Twist, ...] = ()
    curse: bool = False
    stacks: bool = False
    text: Prose = ""
    spoils: Spoils = 0

    def is_called(self, name: str) -> bool:
        return self.name.lower() == name.lower()


class Unmark(Do, frozen=True, tag="unmark"):
    """Lifts the mark of this name, one count of it or `all`. With no name, it lifts every curse."""

    name: MarkName | None = None
    who: Who = "them"
    all: bool = False
    then: "Steps" = ()
    otherwise: "Steps" = ()

    def lifts(self, mark: Mark) -> bool:
        return mark.is_called(self.name) if self.name else mark.curse


class Sicken(Do, frozen=True, tag="sicken"):
    """Raises or lowers a prisoner's count of sickness. It does nothing in a run that has no sickness."""

    change: Annotated[int, Meta(ge=-MOST_STACKED, le=MOST_STACKED)]
    who: Who = "them"


class AddDice(Do, frozen=True, tag="add_dice"):
    dice: Annotated[tuple[TraitRef, ...], Meta(max_length=MOST_FOE_DICE)] = ()
    rolled: Count = 0


class RemoveDice(Do, frozen=True, tag="remove_dice"):
    trait: TraitRef = "hardest"
    count: Amount = 1
    # After a roll, it passes over the dice that the roll is about to break.
    unhit: bool = False


class Pelt(Do, frozen=True, tag="pelt"):
    """Throws a die that is nobody's, and breaks what it matches. It has these faces, and the rest are blank."""

    die: OwnDie


class TurnDice(Do, frozen=True, tag="turn_dice"):
    trait: TraitRef
    into: TraitRef
    count: Amount = 1
    unhit: bool = False


class Attack(Do, frozen=True, tag="attack"):
    change: Change
    lasts: Literal["round", "fight"] = "fight"


class EndFight(Do, frozen=True, tag="end_fight"):
    """The fight stops with no winner and no loot."""

    then: "Steps" = ()


class Symbol(Do, frozen=True, tag="symbol"):
    trait: TraitRef
    count: Annotated[int, Meta(ge=1, le=MOST_FOE_DICE)] = 1


class Reroll(Do, frozen=True, tag="reroll"):
    who: Who = "them"
    keep: Literal["new", "either"] = "new"


class Blow(Do, frozen=True, tag="blow"):
    """Changes a loss that is about to land. Softening never takes it below `least`."""

    change: Change = 0
    least: Count = 0
    cancel: bool = False

    def on(self, loss: int) -> int:
        return 0 if self.cancel or not loss else max(loss + self.change, min(loss, self.least))


class Carve(Do, frozen=True, tag="carve"):
    """Offers carvings, of which one may be cut. Taking none heals everyone by `or_heal`."""

    offers: Annotated[int, Meta(ge=1, le=4)] = 3
    # The commonest that may be offered.
    rarity: Rarity = "common"
    family: Family | None = None
    # So many of the offers are already deepened.
    deep: Few = 0
    or_heal: Few = 0


class Deepen(Do, frozen=True, tag="deepen"):
    """One carving of the group's choosing, on a die of `who`."""

    who: Who = "all"
    otherwise: "Steps" = ()


class Uncarve(Do, frozen=True, tag="uncarve"):
    """Planes off one carving of the group's choosing. If it `moves`, it is then cut anew on any face."""

    who: Who = "all"
    moves: bool = False
    then: "Steps" = ()
    otherwise: "Steps" = ()


class Nerve(Do, frozen=True, tag="nerve"):
    change: Annotated[int, Meta(ge=-9, le=9)]


class Toughen(Do, frozen=True, tag="toughen"):
    """Raises full health, and health with it."""

    amount: Annotated[int, Meta(ge=1, le=20)]
    who: Who = "them"
    cause: Name = ""


class Regain(Do, frozen=True, tag="regain"):
    """Every spent talent returns."""


Step = (
    Say
    | Hurt
    | Heal
    | Draw
    | Discard
    | Deal
    | Choose
    | Trial
    | Chance
    | Fight
    | If
    | Each
    | Mark
    | Unmark
    | AddDice
    | RemoveDice
    | TurnDice
    | Attack
    | EndFight
    | Symbol
    | Reroll
    | Blow
    | Carve
    | Deepen
    | Uncarve
    | Nerve
    | Toughen
    | Regain
    | Sicken
    | Pelt
)
Steps = tuple[Step, ...]


@cache
def _fields_of_type(kind: type, wanted: object) -> tuple[str, ...]:
    """Those that hold one such value, or a tuple of them."""
    return tuple(name for name, hint in get_type_hints(kind).items() if wanted in (hint, *get_args(hint)))


@cache
def _branch_keys(kind: type) -> tuple[str, ...]:
    return _fields_of_type(kind, Steps)


def branches(step: Step) -> dict[str, Steps]:
    """The steps that this one may lead to, by the key they are written under. Twists are not branches."""
    if isinstance(step, Choose):
        return {f"options[{index}].steps": option.steps for index, option in enumerate(step.options)}
    keys = _branch_keys(type(step))
    return {key: getattr(step, key) for key in keys} if keys else {}


def with_branches(step: Step, change: Callable[[Steps], Steps]) -> Step:
    if isinstance(step, Choose):
        return replace(step, options=tuple(replace(option, steps=change(option.steps)) for option in step.options))
    return replace(step, **{key: change(branch) for key, branch in branches(step).items()})


def twists_of(step: Step) -> tuple[Twist, ...]:
    return getattr(step, "twists", ())


def phases_of(step: Step) -> tuple[FoePhase, ...]:
    return getattr(step, "phases", ())


@lru_cache(maxsize=1024)
def by_phase(fight: Fight) -> tuple[Fight, ...]:
    """The fight as it stands in each of its phases, with those that are then still to come."""
    if not fight.phases:
        return (fight,)
    phase = fight.phases[0]
    shared = {key: getattr(phase, key) for key in phase.__struct_fields__ if key in fight.__struct_fields__}
    return fight, *by_phase(replace(fight, **shared, phase=phase.name, phases=fight.phases[1:]))


def condition_of(step: Step) -> Condition | None:
    return getattr(step, "when", None)


def aim(step: Step) -> Who:
    """Whom the step and its branches are about."""
    return getattr(step, "who", None) or (when.who if (when := condition_of(step)) else "them")


def names_a_trait(step: Step) -> bool:
    values = (getattr(step, key) for key in _fields_of_type(type(step), TraitRef))
    return any("named" in (value if isinstance(value, tuple) else (value,)) for value in values)


def walk(steps: Steps) -> Iterator[Step]:
    """Every step and all that it may lead to."""
    for step in steps:
        yield step
        for branch in branches(step).values():
            yield from walk(branch)


def conditions_in(written: object) -> Iterator[Condition]:
    """Every condition anywhere within a card, an item or any part of one."""
    if isinstance(written, Condition):
        yield written
    for part in astuple(written) if isinstance(written, Struct) else written if isinstance(written, tuple) else ():
        yield from conditions_in(part)
