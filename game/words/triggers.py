"""The opening of a twist's rule text, which says when it happens and to whom."""

from dataclasses import replace
from typing import Final, assert_never

from msgspec import structs

from game.model import steps as verbs
from game.model.steps import Condition, Twist
from game.model.timings import TIMINGS, Timing
from game.words.names import counted, listing, number
from game.words.voice import (
    ANYONE,
    THEY,
    Person,
    Voice,
    clauses,
    nth_round,
    personal_condition,
    tested,
    tests_of_prisoner,
    tests_of_table,
)

_AT_THE_BOSS: Final = {"chapter_start": "as the boss’s card is turned", "fight_start": "as the boss fight begins"}


def _wording(at: Timing, *, next_fight: bool) -> str | tuple[str, str]:
    """A moment, or the deed that sets it off, for "you" and for "anyone". mypy names any timing that has none."""
    match at:
        case "chapter_start":
            return "as each card is turned"
        case "fight_start":
            return "as the next fight begins" if next_fight else "as a fight begins"
        case "round_start":
            return "before"
        case "round_end":
            return "after"
        case "fight_won":
            return "when a foe falls"
        case "rest":
            return "rest", "rests"
        case "roll" | "rolled" | "strike":
            return "roll", "rolls"
        case "hit":
            return "hit", "hits"
        case "miss":
            return "miss", "misses"
        case "break":
            return "break a die with a roll", "breaks a die with a roll"
        case "wound":
            return "are wounded", "is wounded"
        case "harm":
            # Its effect says so: "you take 1 less damage".
            return "", ""
    assert_never(at)


def trigger(twist: Twist, voice: Voice, bearer: Person | None, *, next_fight: bool = False) -> tuple[str, Person]:
    """The clauses that come before the effect, and whom the effect calls "them"."""
    when, wording = twist.when or Condition(), _wording(twist.at, next_fight=next_fight)
    if isinstance(wording, str):
        return _moment(twist, wording, when, replace(voice, them=bearer or voice.you), is_foes=bearer is None)
    opening, them = _deed(twist, wording, when, voice, bearer)
    # An item or a mark is ready again at the next card.
    once = ("once a chapter" if bearer else "once") if twist.once else ""
    return clauses([once, *tests_of_table(when), opening]), them


def lasts_the_round(twist: Twist) -> bool:
    """Whether all that it does is to change the attack of the round that it opens."""
    told = _told(twist) if twist.at == "round_start" else []
    return bool(told) and all(isinstance(step, verbs.Attack) and step.lasts == "round" for step in told)


def _told(twist: Twist) -> list[verbs.Step]:
    return [step for step in twist.steps if not isinstance(step, verbs.Say)]


def _moment(twist: Twist, moment: str, when: Condition, voice: Voice, *, is_foes: bool) -> tuple[str, Person]:
    once = ""
    if twist.at in ("round_start", "round_end"):
        if lasts_the_round(twist):
            moment = "in"
        if twist.once and is_foes and when == Condition(round_from=when.round_from):
            return f"{moment} round {when.round_from or 1}", voice.them
        once = ("once" if is_foes else "once a chapter") if twist.once else ""
        if when.round_every:
            moment, when = f"{moment} {nth_round(when.round_every)}", structs.replace(when, round_every=None)
        elif when.round_at_most and not when.round_from:
            rounds = "the first round" if when.round_at_most == 1 else f"the first {number(when.round_at_most)} rounds"
            each = "each of " * (when.round_at_most > 1 and not twist.once)
            moment, when = f"{moment} {each}{rounds}", structs.replace(when, round_at_most=None)
        elif twist.once and when.foe_dice_at_most:
            # A turn for the worse reads best without the moment at which it is checked.
            moment = f"when the foe is down to {counted(when.foe_dice_at_most, 'die', 'dice')}"
            when = structs.replace(when, foe_dice_at_most=None)
        else:
            moment += " a round" if twist.once else " each round"
    elif twist.at in _AT_THE_BOSS and when.at_boss:
        moment, when = _AT_THE_BOSS[twist.at], structs.replace(when, at_boss=None)
    elif twist.at == "chapter_start" and when.is_you and when.who == "them" and not is_foes:
        moment = f"when {voice.them.phrase} {voice.them.verb('turn')} a card"
        when = structs.replace(when, is_you=None)
    opening = clauses([once, moment, *tests_of_table(when), personal_condition(when, voice)])
    return opening, voice.about(tested(when, voice)).them


def _deed(
    twist: Twist, deed: tuple[str, str], when: Condition, voice: Voice, bearer: Person | None
) -> tuple[str, Person]:
    """For a twist that a prisoner sets off: "when you roll Might and miss"."""
    elsewhere = personal_condition(when, voice.about(THEY)) if when.who != "them" else ""
    own = when if when.who == "them" else Condition()
    them = bearer or ANYONE
    if not bearer and own.is_you is not None:
        them = voice.you if own.is_you else Person(f"anyone but {voice.you.phrase}")
        own = structs.replace(own, is_you=None)
    deeds = tests_of_prisoner(own, them)
    if twist.at == "harm" and not bearer:
        # The effect itself names those whom the foe singles out.
        if not them.known:
            return elsewhere, Person(f"{them.phrase} who {listing(deeds)}") if deeds else them
        return clauses([f"if {them.phrase} {listing(deeds)}" if deeds else "", elsewhere]), them
    if deed[0] and not (own.rolled and twist.at in ("roll", "rolled", "strike")):
        deeds.append(them.verb(*deed))
    each_time = TIMINGS[twist.at].each_die and not twist.once
    if not them.known and not elsewhere and not each_time and _only_costs_them(twist):
        return "", Person(f"{them.phrase} who {listing(deeds)}")
    opening = f"{'each time' if each_time else 'when'} {them.phrase} {listing(deeds)}" if deeds else ""
    return clauses([opening, elsewhere]), voice.about(them).them


def _only_costs_them(twist: Twist) -> bool:
    told = _told(twist)
    return len(told) == 1 and isinstance(told[0], verbs.Hurt | verbs.Heal | verbs.Mark) and told[0].who == "them"
