"""What can be cut into a face of a die, and the closed vocabulary of its rules. See `docs/long-night-packs.md`."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta

from game.model.written import Name, Prose, Written

# A rule acts at most so often in a round, and all of them together set off at most so many links: a chain always ends.
MOST_REPEATS: Final = 5
MOST_LINKS: Final = 40
TIERS: Final = 3

Family = Literal["edge", "ward", "nerve", "bond", "blood", "recut"]
Rarity = Literal["common", "rare", "strange"]
OrderKind = Literal["strike", "guard", "steady"]
FAMILIES: Final[tuple[Family, ...]] = get_args(Family)
RARITIES: Final[tuple[Rarity, ...]] = get_args(Rarity)
ORDERS: Final[tuple[OrderKind, ...]] = get_args(OrderKind)

Emblem = Literal[
    "keen", "reap", "cleave", "ambush", "picklock", "maul", "scythe", "duel", "notch", "whetstone", "arsenal",
    "bulwark", "thorns", "shieldwall", "riposte", "poultice", "bastion", "lullaby", "vigil", "ironwood", "hedgehog",
    "rampart",
    "cold_blood", "second_wind", "deep_breath", "grit", "spark", "flint", "knucklebone", "bravado", "trophy",
    "composure", "beacon",
    "echo", "rally", "relay", "drum", "pack_hunt", "shoulder", "chorus", "motley", "banner", "bread", "knot",
    "red_thread", "last_stand", "feast", "lamprey", "frenzy", "grudge", "tithe", "martyr", "briar", "chalice", "pact",
    "twin", "split", "hollow", "mirror", "grain", "plumb", "prism", "scrimshaw", "bare_bone", "triskele", "gilt",
    "anchor", "undertow", "hagstone", "wake_light", "scapegoat", "communion", "gut_hook", "knell",
    "fever", "quarantine", "delirium", "nursing", "bad_blood", "pockmark", "ferret", "tincture",
    "piggyback", "good_example", "small_hand", "open_door", "shepherd", "nameplate", "master_key", "swaddle",
]  # fmt: skip

# What happens as a round falls, and can set a rule off.
Spur = Literal["break", "friend_breaks", "friend_guards", "parry", "hurt", "heal", "nerve", "fall"]
# "cut" holds for as long as the carving is on the die, and "up" whenever the face is up, under any order.
Trigger = Literal["cut", "up"] | OrderKind | Spur
# These change the die, or the party, as the carving is cut.
Lasting = Literal["double", "mirror", "most_nerve"]
# These are settled by the roll, before any order is given.
Shared = Literal["friend_symbols", "alike_symbols", "free_rolls", "relay"]
# These shape what the die does under its order.
Shaping = Literal[
    "symbols", "times", "blank", "any_trait", "second_trait", "also_strike", "also_guard", "also_steady", "guard_wide",
    "shatter",
]  # fmt: skip
# These are things done, which can set off further rules.
Deed = Literal[
    "hits", "cleave", "mow", "shield", "shield_weakest", "shield_all", "nerve", "heal", "heal_weakest", "heal_all",
    "bleed", "calm", "notch",
]  # fmt: skip
Gift = Lasting | Shared | Shaping | Deed
Measure = Literal[
    "alike", "strikers", "nerve", "wounds", "family", "carvings", "notches", "fury", "curses", "sickness", "companions"
]
Test = Literal["low", "again", "opening", "aimed_at", "alone", "unlike", "shaken", "cursed", "sick", "well", "escorted"]
# Which faces of its die have the rule.
Reach = Literal["this", "all", "others", "alike", "doubles", "carved", "uncarved"]

SPURS: Final[tuple[Spur, ...]] = get_args(Spur)
LASTING: Final = frozenset(get_args(Lasting))
SHARED: Final = frozenset(get_args(Shared))
DEEDS: Final = frozenset(get_args(Deed))
# "wounds" counts one for so much missing health, and "shaken" holds at so much Nerve or less.
A_WOUND: Final = 2
SHAKEN: Final = 1
# "sickness" counts one for so much of it.
A_BOUT: Final = 2


class Rule(Written, frozen=True):
    """At a moment, if a test holds, it gives an amount, or that amount for each of something."""

    gives: Gift
    amount: Annotated[int, Meta(ge=1, le=20)] = 1
    on: Trigger = "up"
    when: Test | None = None
    per: Measure | None = None
    faces: Reach = "this"


Rules = Annotated[tuple[Rule, ...], Meta(min_length=1, max_length=4)]


class Carving(Written, frozen=True):
    """A rule for one face of one die, and the stronger form that it takes when it is deepened."""

    id: str
    title: Annotated[str, Meta(max_length=16)]
    family: Family
    emblem: Emblem
    rules: Rules
    deepened: Rules
    rarity: Rarity = "common"
    text: Prose = ""
    # It is offered once so many tiers have been unlocked.
    tier: Annotated[int, Meta(ge=0, le=TIERS)] = 0
    # The prisoner who starts with it, and one who may once they have earned a second.
    first_of: Name = ""
    second_of: Name = ""
    # The rest is what play has made of this one cut.
    deep: bool = False
    notches: int = 0
    # The rules that a mirror has taken from the face beside it.
    mirrored: tuple[Rule, ...] = ()

    @property
    def in_force(self) -> tuple[Rule, ...]:
        return self.deepened if self.deep else self.rules
