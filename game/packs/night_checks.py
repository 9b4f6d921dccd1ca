"""Finds what is well formed in the Long Night's files, but could not be played."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Final

from msgspec.structs import astuple, replace

from game import data
from game.model.cards import HEALTH_BY_PARTY_SIZE, Card
from game.model.carvings import DEEDS, LASTING, SHARED, SPURS, Carving, Rule
from game.model.night import ACTS, MOST_DICE, Foe, LaterPhase, NightRules
from game.model.steps import Fight, FoePhase, Steps
from game.model.tactics import IntentKind, Power
from game.model.traits import TRAITS
from game.packs import files, semantic_checks
from game.packs.faults import Problem, did_you_mean

_TRAITS: Final = (*TRAITS, "best", "worst", "hardest")
_UNCOUNTED: Final = (
    "double", "mirror", "relay", "blank", "any_trait", "second_trait", "also_strike", "also_guard", "also_steady",
    "guard_wide", "shatter",
)  # fmt: skip


@cache
def _in_the_base(root: Path, folder: str) -> frozenset[str]:
    within = root if folder == "prisoners" else root / files.NIGHT
    return frozenset(path.stem for path in (within / folder).glob("*.toml"))


@dataclass(frozen=True)
class Names:
    """What a pack's files may name: its own and the base game's, even one that has a fault of its own."""

    powers: frozenset[str]
    intents: frozenset[str]
    prisoners: frozenset[str]

    @classmethod
    def of(cls, contents: files.Contents) -> "Names":
        def named(folder: str) -> frozenset[str]:
            return _in_the_base(data.BASE_PACK, folder) | {files.plain(path.stem) for path in contents.cards(folder)}

        return cls(named("powers"), named("intents"), named("prisoners"))


def _unknown(what: str, name: str, known: frozenset[str]) -> str:
    return f"there is no {what} {name[:40]!r}.{did_you_mean(name, known) or ' There are: ' + ', '.join(sorted(known))}"


def _titled(entry: Power | IntentKind | Carving) -> Iterator[Problem]:
    if not entry.title:
        yield "title", "cannot be empty"


def power_problems(power: Power) -> Iterator[Problem]:
    yield from _titled(power)
    if not any(astuple(replace(power, id="", title="", text=""))):
        yield "", "a power must do something"
    if bool(power.fuse) != bool(power.burst):
        yield "fuse" if power.fuse else "burst", "`fuse` and `burst` go together: how many rounds, and how hard"


def intent_problems(kind: IntentKind) -> Iterator[Problem]:
    yield from _titled(kind)


def carving_problems(names: Names, carving: Carving) -> Iterator[Problem]:
    yield from _titled(carving)
    for key in ("deep", "notches", "mirrored"):
        if getattr(carving, key):
            yield key, "comes from play, and is not written"
    for key in ("first_of", "second_of"):
        if (prisoner := getattr(carving, key)) and prisoner not in names.prisoners:
            yield key, _unknown("prisoner", prisoner, names.prisoners)
    for key in ("rules", "deepened"):
        for at, rule in enumerate(getattr(carving, key)):
            yield from ((f"{key}[{at}]", cause) for cause in _rule_problems(rule))


def _rule_problems(rule: Rule) -> Iterator[str]:
    gift = f'"{rule.gives}"'
    if rule.gives in LASTING:
        if rule.on != "cut" or rule.when or rule.per or rule.faces != "this":
            yield f'{gift} changes things for good, so it needs on = "cut", and no `when`, `per` or `faces`'
    elif rule.on == "cut":
        yield f'{gift} needs a roll: only {", ".join(sorted(LASTING))} can have on = "cut"'
    elif rule.gives in SHARED and (rule.on != "up" or rule.when == "alone" or rule.per == "strikers"):
        yield f"{gift} is settled before any order is given, so it cannot have `on`, or ask who strikes"
    elif rule.on in SPURS and rule.gives not in DEEDS:
        yield f'at "{rule.on}" the die has already acted, too late for {gift}. These can: {", ".join(sorted(DEEDS))}'
    elif rule.on == "fall" and rule.gives.startswith(("hits", "cleave", "mow", "shield", "calm")):
        yield f"{gift} could do nothing once the foe has fallen"
    elif rule.gives == "relay" and rule.when:
        yield f"{gift} cannot have `when`"
    if rule.gives in _UNCOUNTED and (rule.amount != 1 or rule.per):
        yield f"{gift} has no `amount` or `per`"


def foe_problems(names: Names, foe: Foe) -> Iterator[Problem]:
    forms: list[tuple[str, Foe | LaterPhase]] = [("", foe), *((f"phases[{at}].", p) for at, p in enumerate(foe.phases))]
    for place, form in forms:
        if not 1 <= len(form.dice) + form.per_prisoner * max(HEALTH_BY_PARTY_SIZE) <= MOST_DICE:
            yield f"{place}dice", f"a foe needs 1 to {MOST_DICE} dice, counting four prisoners"
        for at, (trait, _, power) in enumerate(die.partition(" ") for die in form.dice):
            if trait not in _TRAITS:
                yield (
                    f"{place}dice[{at}]",
                    'is a trait and perhaps a power, as in "might fang": '
                    + _unknown("trait", trait, frozenset(_TRAITS)),
                )
            elif power and power not in names.powers:
                yield f"{place}dice[{at}]", _unknown("power", power, names.powers)
        for at, intended in enumerate(form.intents):
            if intended.intent not in names.intents:
                yield f"{place}intents[{at}].intent", _unknown("intent", intended.intent, names.intents)
    if (foe.rank == "boss") != (foe.act == ACTS) and foe.rank in ("keeper", "boss"):
        yield "rank", f"acts before act {ACTS} end with a keeper, and act {ACTS} with a boss"
    # Its twists and spoils are checked as those of any fight are.
    later = tuple(FoePhase(1, ("might",), twists=phase.twists) for phase in foe.phases)
    card = Card(foe.id, "foe", foe.title, "", (Fight(1, ("might",), twists=foe.twists, won=foe.won, phases=later),))
    yield from ((place.removeprefix("steps[0]."), cause) for place, cause in semantic_checks.card_problems(card))


def rules_problems(rules: NightRules) -> Iterator[Problem]:
    yield from ((f"ladder.{place}", cause) for place, cause in semantic_checks.ladder_problems(rules.ladder))
    if rules.plain_intent not in (known := _in_the_base(data.BASE_PACK, "intents")):
        yield "plain_intent", _unknown("intent of the base game", rules.plain_intent, known)
    for at, act in enumerate(rules.acts):
        for key in ("after_foe", "after_elite", "after_keeper", "after_chapter"):
            yield from _spoils(getattr(act, key), f"acts[{at}].{key}")


def _spoils(steps: Steps, place: str) -> Iterator[Problem]:
    for within, cause in semantic_checks.card_problems(Card("", "foe", place, "", steps)):
        yield place + within.removeprefix("steps"), cause
