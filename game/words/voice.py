"""Whom rule text speaks of, and the phrases for selectors, traits and conditions."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Final

from game.model.steps import Condition, Mark, TraitRef, Who
from game.words.names import GLYPHS, HEART, counted, listing, number, stacked, with_glyph


@dataclass(frozen=True)
class Person:
    phrase: str
    # Takes "lose" rather than "loses".
    plural: bool = False
    # Named outright, and so can be named again in place of "they".
    known: bool = False
    # May be more than one prisoner.
    several: bool = False
    # For several who are named: "Ann or Bo".
    either: str = ""
    # For a group: any one of them, and all of them as one.
    anyone: str = ""
    together: str = ""

    def verb(self, plural: str, singular: str | None = None) -> str:
        return plural if self.plural else singular or plural + "s"

    @property
    def as_object(self) -> str:
        return "them" if self.phrase == "they" else self.phrase

    @property
    def own(self) -> str:
        if self.several:
            return "their"
        return {"you": "your", "YOU": "YOUR", "they": "their"}.get(self.phrase, f"{self.phrase}’s")


YOU: Final = Person("YOU", plural=True, known=True)
BEARER: Final = Person("you", plural=True, known=True)
THEY: Final = Person("they", plural=True, known=True)
ANYONE: Final = Person("anyone")
FOE: Final = Person("the foe")
IT: Final = Person("it")
DOUBLES: Final = f"{GLYPHS['shield']}\N{NO-BREAK SPACE}doubles"
_GROUPS: Final = {
    "all": Person("everyone", several=True, anyone="anyone"),
    "everyone_else": Person("everyone else", several=True, anyone="anyone else"),
    "fighters": Person("each fighter", several=True, anyone="any fighter", together="the fighters"),
    "chosen": Person("one of you"),
    "weakest": Person("the weakest"),
    "strongest": Person("the healthiest"),
}
KINDS: Final = {"food": "food", "armour": "armour", "anything": "an item", "nothing": "nothing"}
_PLURAL_KINDS: Final = {None: "items", "food": "food items", "armour": "pieces of armour"}


@dataclass(frozen=True)
class Voice:
    you: Person = YOU
    them: Person = YOU
    # Lines about a fight that the card already shows, and that its options need not repeat.
    known_lines: frozenset[str] = frozenset()
    # At a real table the party's size is known, and in a pair so is who "the others" are.
    party_size: int = 0
    partner: Person | None = None
    # A fight is under way or follows at once, so that it is "this fight" and not "the next".
    fighting: bool = False
    # YOU have just been forbidden to rest, so nothing need be said of what a rest would do.
    held: bool = False
    # The sentence has named the round whose attack is meant.
    this_round: bool = False
    # It tells of a failed try, so the rest of that trial is still to be told.
    mid_trial: bool = False
    # The mark whose own twist is being told.
    within: Mark | None = None

    def who(self, who: Who) -> Person:
        match who:
            case "them":
                return self.them
            case "you":
                return self.you
            case "others":
                you = self.you.phrase
                return self.partner or Person(f"everyone but {you}", several=True, anyone=f"anyone but {you}")
            case "helper":
                return self.partner or self.one_other
        return _GROUPS[who]

    @property
    def one_other(self) -> Person:
        """On an item, "the others" would be taken for those besides its user."""
        return Person("one of the others" if self.you.known else f"someone other than {self.you.phrase}")

    def about(self, person: Person) -> "Voice":
        return replace(self, them=person if person.known else replace(THEY, several=person.several))

    def trait(self, ref: TraitRef) -> str:
        match ref:
            case "best" | "worst":
                return f"{self.them.own} {ref} trait"
            case "rolled":
                return "the trait rolled"
            case "hardest":
                return "the party’s worst trait"
            case "named":
                return "any trait"
        return with_glyph(ref)


def item_kind(kind: str | None, count: int = 1) -> str:
    if count > 1:
        return f"{number(count)} {_PLURAL_KINDS.get(kind, f'{kind}s')}"
    return KINDS.get(kind or "anything", f"a {kind}")


def sought(face: str) -> str:
    return "a single" if face == "single" else ("a " if face == "double" else "") + with_glyph(face)


def clauses(parts: Iterable[str]) -> str:
    return ", ".join(filter(None, parts))


def tests_of_prisoner(test: Condition, person: Person) -> list[str]:
    """Each as a predicate that agrees with the person: "carries food"."""
    has, be = person.verb("have", "has"), person.verb("are", "is")
    bear, marks = person.verb("bear"), test.marks_at_least or 0
    phrases = (
        (test.is_you is not None, "turned the card" if test.is_you else "did not turn the card"),
        (test.health_at_most, f"{has} {test.health_at_most}{HEART} or less"),
        (test.health_at_least, f"{has} {test.health_at_least}{HEART} or more"),
        (
            test.carries,
            f"{has if test.carries == 'companion' else person.verb('carry', 'carries')} {item_kind(test.carries)}",
        ),
        (test.best_at, f"{be} best at {with_glyph(test.best_at or 'might')}"),
        (test.rolled, f"{person.verb('roll')} {sought(test.rolled or 'single')}"),
        (test.cursed is not None, f"{bear} {'a' if test.cursed else 'no'} curse"),
        (test.sick is not None, f"{be} {'sick' if test.sick else 'well'}"),
        (test.sick_at_least, f"{has} {test.sick_at_least} sickness or more"),
        (test.marked, f"{be} {stacked(test.marked or '', marks)}{' or more' * (marks > 1)}"),
        (marks and not test.marked, f"{bear} {f'{number(marks)} or more marks' if marks > 1 else 'a mark'}"),
    )
    return [phrase for applies, phrase in phrases if applies]


def nth_round(every: int) -> str:
    ordinal = {2: "second ", 3: "third ", 4: "fourth ", 5: "fifth "}.get(every)
    if every == 1:
        return "each round"
    return f"every {number(every)} rounds" if ordinal is None else f"every {ordinal}round"


def _rounds(first: int | None, last: int | None) -> str:
    if not last:
        return f"from round {first} on"
    if first:
        return f"in round {last}" if first == last else f"in rounds {first} to {last}"
    return "in the first round" if last == 1 else f"in the first {number(last)} rounds"


def tests_of_table(test: Condition) -> list[str]:
    left = counted(test.foe_dice_at_most or 0, "die", "dice or fewer")
    phrases = (
        (test.chapter_from, f"from chapter {test.chapter_from} on"),
        (test.in_fight is not None, "in a fight" if test.in_fight else "outside a fight"),
        (
            test.before_fight is not None,
            "before a fight’s first roll" if test.before_fight else "except as a fight opens",
        ),
        (test.at_boss is not None, "at the boss" if test.at_boss else "before the boss"),
        (test.round_from or test.round_at_most, _rounds(test.round_from, test.round_at_most)),
        (test.round_every, f"in {nth_round(test.round_every or 1)}"),
        (test.rested is not None, "if anyone rests" if test.rested else "if nobody rests"),
        (test.foe_dice_at_most, f"if the foe has {left}"),
        (test.foe_has, f"while the foe has {with_glyph(test.foe_has or 'might')}"),
    )
    return [phrase for applies, phrase in phrases if applies]


def tested(test: Condition, voice: Voice) -> Person:
    """Whom a condition asks about. It holds if any one of them passes."""
    person = voice.who(test.who)
    if person.either:
        return Person(person.either)
    if person.several and person.phrase == "they":
        return Person("any of them", several=True)
    return Person(person.anyone, several=True) if person.anyone else person


def personal_condition(test: Condition, voice: Voice) -> str:
    person = tested(test, voice)
    tests = tests_of_prisoner(test, person)
    return f"if {person.phrase} {listing(tests)}" if tests else ""


def condition(test: Condition, voice: Voice) -> str:
    """A clause such as "from round 3 on, if YOU carry food"."""
    return clauses([*tests_of_table(test), personal_condition(test, voice)])


ITEM_VOICE: Final = Voice(you=Person("whoever turned the card"), them=BEARER)
