"""A carving's rule text, generated from its rules so that it cannot disagree with what happens."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Final, assert_never

from game.model.carvings import A_BOUT, A_WOUND, SHAKEN, Carving, Family, Measure, Reach, Rule, Test, Trigger
from game.model.traits import Die, Face
from game.model.view import Prisoner
from game.rules.engine.carved_dice import rules_of
from game.words.names import HEART, SPOILED, capital, counted, face_name, listing, name

FAMILIES: Final[dict[Family, tuple[str, str]]] = {
    "edge": ("Edge", "Strike more."),
    "ward": ("Ward", "Win by guarding."),
    "nerve": ("Nerve", "Bend the dice."),
    "bond": ("Bond", "Roll together."),
    "blood": ("Blood", "Spend health."),
    "recut": ("Recut", "Change the die."),
}
_FACES: Final[dict[Reach, str]] = {
    "this": "",
    "all": "on every face of its die",
    "others": "on its die’s other faces",
    "alike": "on its die’s faces of this trait",
    "doubles": "on its die’s doubles",
    "carved": "on its die’s carved faces",
    "uncarved": "on its die’s bare faces",
}
_TRIGGERS: Final[dict[Trigger, str]] = {
    "cut": "",
    "up": "",
    "strike": "Strike",
    "guard": "Guard",
    "steady": "Steady",
    "break": "for each die that it breaks",
    "friend_breaks": "for each die that a friend breaks",
    "friend_guards": "for each friend who guards",
    "parry": "if its guard stops the whole blow",
    "hurt": "when its owner bleeds, or the blow would hurt them",
    "heal": "when a carving heals",
    "nerve": "when a die gains Nerve",
    "fall": "if the foe’s last die breaks",
}
_TESTS: Final[dict[Test, str]] = {
    "low": "at half health or less",
    "again": "if it was rolled again",
    "opening": "in a phase’s first round",
    "aimed_at": "if the blow is aimed at its owner",
    "alone": "if no friend strikes",
    "unlike": "if no friend shows its trait",
    "shaken": f"with {SHAKEN} Nerve or none",
    "cursed": "if its owner bears a curse",
    "escorted": "if a companion walks with its owner",
    "sick": "if its owner is sick",
    "well": "if its owner is not sick",
}
_MEASURES: Final[dict[Measure, str]] = {
    "alike": "for each friend who shows its trait",
    "strikers": "for each friend who strikes",
    "nerve": "for each Nerve held",
    "wounds": f"for every {A_WOUND}{HEART} that its owner lacks",
    "family": "for each {family} carving in the party",
    "carvings": "for each carving on its die",
    "notches": "for each notch",
    "fury": "for each fury",
    "curses": "for each curse in the party’s hands",
    "companions": "for each companion in the party",
    "sickness": f"for every {A_BOUT} sickness in the party",
}


def title(carving: Carving) -> str:
    return f"{carving.title}+" if carving.deep else carving.title


def link(carving: Carving, number: int) -> str:
    """As it acts. A chain is counted aloud once it is worth counting."""
    return f"{number}: {title(carving)}" if number > 2 else title(carving)


def kind(carving: Carving) -> str:
    """Such as "Edge, rare"."""
    family = FAMILIES[carving.family][0]
    return family if carving.rarity == "common" else f"{family}, {carving.rarity}"


def _gift(rule: Rule) -> str:
    count = rule.amount
    symbols, hits = f"+{count} symbol{'s' * (count > 1)}", f"{count} hit{'s' * (count > 1)}"
    match rule.gives:
        case "double":
            return "the face becomes a double"
        case "mirror":
            return "the face becomes a copy of the one on its left, carving and all"
        case "most_nerve":
            return f"the party can always hold {count} more Nerve"
        case "friend_symbols":
            return f"each friend’s die has {symbols}"
        case "alike_symbols":
            return f"{symbols} for friends who show the same trait"
        case "free_rolls":
            return f"{counted(count, 'die', 'dice')} may roll again for nothing"
        case "relay":
            return "copies the carvings at work on the die to its left"
        case "symbols":
            return symbols
        case "times":
            return {2: "counts double", 3: "counts triple"}.get(count, f"counts {count} times over")
        case "blank":
            return "counts for nothing"
        case "any_trait":
            return "hits any trait"
        case "second_trait":
            return "also hits its die’s rarest other trait"
        case "also_strike" | "also_guard" | "also_steady":
            return {"also_strike": "strikes too", "also_guard": "guards too", "also_steady": "steadies too"}[rule.gives]
        case "guard_wide":
            return "covers everyone"
        case "shatter":
            return "each symbol breaks a die outright"
        case "hits":
            return f"{hits} of any trait"
        case "cleave":
            return f"{hits} on each side of the die that it hits"
        case "mow":
            return f"{hits} on every die"
        case "shield" | "shield_weakest" | "shield_all":
            whom = {"shield": "its owner", "shield_weakest": "the weakest", "shield_all": "everyone"}[rule.gives]
            return f"shields {whom} from {count}"
        case "nerve":
            return f"gains {count} Nerve"
        case "heal" | "heal_weakest" | "heal_all":
            whom = {"heal": "its owner", "heal_weakest": "the weakest", "heal_all": "everyone"}[rule.gives]
            return f"heals {whom} {count}{HEART}"
        case "bleed":
            return f"its owner bleeds {count}{HEART}"
        case "calm":
            return f"every blow is {count} less for this phase"
        case "notch":
            return f"gains {counted(count, 'notch', 'notches')} for good"
    assert_never(rule.gives)


def _sentences(rules: Iterable[Rule], family: Family) -> str:
    """Neighbouring rules that share their terms are told in one sentence."""
    told: list[str] = []
    for (faces, on, when), alike in groupby(rules, key=lambda rule: (rule.faces, rule.on, rule.when)):
        # Symbols lead, and "and" is avoided: it would leave in doubt how far a "for each" reaches.
        ordered = sorted(alike, key=lambda rule: rule.gives != "symbols" or bool(rule.per))
        gifts = (f"{_gift(rule)} {_MEASURES[rule.per]}" if rule.per else _gift(rule) for rule in ordered)
        terms = ", ".join(filter(None, (_FACES[faces], _TRIGGERS[on], _TESTS[when] if when else "")))
        # After a rule for other faces, one with no terms would seem to say the same again.
        terms = terms or "on this face" * any(sentence.startswith("On ") for sentence in told[-1:])
        effect = "; ".join(gifts).format(family=FAMILIES[family][0])
        told.append(capital(f"{terms}: {effect}." if terms else f"{effect}."))
    return " ".join(told)


@lru_cache(maxsize=512)
def rules(carving: Carving) -> str:
    notches = f" It has {counted(carving.notches, 'notch', 'notches')}." if carving.notches else ""
    return _sentences(carving.in_force + carving.mirrored, carving.family) + notches


def deepened_rules(carving: Carving) -> str:
    return f"Deepened: {_sentences(carving.deepened, carving.family)}"


def about(carving: Carving) -> str:
    return "\n".join([rules(carving), *([] if carving.deep else [deepened_rules(carving)])])


def story(carving: Carving) -> str:
    """What its card has no room for."""
    return "\n".join(filter(None, [carving.text, "" if carving.deep else deepened_rules(carving)])) or rules(carving)


def whose_face(prisoner: Prisoner, face: Face) -> str:
    return f"{name(prisoner)}’s {face_name(face)}"


@lru_cache(maxsize=256)
def about_face(die: Die, face: Face) -> tuple[str, str]:
    """A tip's title and text: its own carving, and what others on its die lend it."""
    lenders = dict.fromkeys(carving for carving, _ in rules_of(die, face) if carving != face.carving)
    lines = [about(face.carving) if face.carving else SPOILED if face.spoiled else "A bare face."]
    lines += ["A double: two symbols, and it blocks for its owner."] * face.double
    lines += [f"From {title(carving)}: {rules(carving)}" for carving in lenders]
    heading = f"{title(face.carving)}, on {face_name(face)}" if face.carving else capital(face_name(face))
    return heading, "\n".join(lines)


def on_die(prisoner: Prisoner) -> str:
    return listing(map(title, prisoner.carvings)) or "No carvings"
