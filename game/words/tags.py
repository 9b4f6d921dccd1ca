"""A fight's rules as short tags. A rule that a few words cannot tell wholly keeps its sentence."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from game.model import steps as verbs
from game.model.view import View
from game.rules.engine.select import banned
from game.words.marks import in_brief
from game.words.names import HEART, capital, signed
from game.words.rule_text import phase_lines, spoils_lines, twist_line
from game.words.voice import Voice, nth_round

_DEEDS: Final = {"rest": "Rest", "miss": "Miss", "hit": "Hit", "break": "Break a die", "wound": "Wounded"}


class Tag(NamedTuple):
    brief: str
    whole: str
    # Its place among the twists, if it is one.
    twist: int | None = None


def tags(view: View) -> list[Tag]:
    assert view.fight is not None
    rules = view.fight.rules
    voice = Voice(held=rules.rest == "never" or banned(view, view.you or 0, "rest"))
    plain = phase_lines(replace(rules, twists=(), won=(), loot=1), voice)
    twists = ((number, twist, capital(twist_line(twist, voice))) for number, twist in enumerate(rules.twists))
    spoils = [] if view.at_boss else spoils_lines(rules, voice)
    return [
        *(Tag(line.removesuffix("."), line) for line in plain),
        *(Tag(_brief(twist) or line.removesuffix("."), line, number) for number, twist, line in twists if line),
        *(Tag(line.removesuffix("."), line) for line in spoils),
    ]


def _brief(twist: verbs.Twist) -> str:
    effects = [_effect(twist, step) for step in twist.steps if not isinstance(step, verbs.Say)]
    moment = _moment(twist)
    return f"{moment}: {', '.join(effects)}" if moment and all(effects) else ""


def _moment(twist: verbs.Twist) -> str:
    when = twist.when or verbs.Condition()
    if twist.at in _DEEDS:
        return "" if twist.when or twist.once else _DEEDS[twist.at]
    if twist.at not in ("round_start", "round_end"):
        return ""
    word = "After" if twist.at == "round_end" else "In"
    if twist.once:
        return f"{word} round {when.round_from or 1}" if when == verbs.Condition(round_from=when.round_from) else ""
    return f"{word} {nth_round(when.round_every or 1)}" if when == verbs.Condition(round_every=when.round_every) else ""


def _effect(twist: verbs.Twist, step: verbs.Step) -> str:
    """Health is that of whoever did the deed, unless it says otherwise."""
    match step:
        case verbs.Hurt(who="them") if twist.at in _DEEDS:
            return f"lose {step.amount}{HEART}"
        case verbs.Hurt(who="all"):
            return f"all lose {step.amount}{HEART}"
        case verbs.Heal(who="them") if twist.at in _DEEDS:
            return f"{step.amount} more {HEART}" if twist.at == "rest" else f"gain {step.amount}{HEART}"
        case verbs.Attack(lasts="round"):
            return f"{'this' if twist.at == 'round_start' else 'next'} attack {signed(step.change)}"
        case verbs.Attack():
            return f"attack {signed(step.change)}"
        case verbs.AddDice(dice=()):
            return f"{signed(step.rolled)} {'die' if step.rolled == 1 else 'dice'}"
        case verbs.Mark(who="them", lasts="round", twists=(), curse=False) if twist.at in _DEEDS and step.bans:
            return f"{in_brief(step, 1).partition(': ')[2]} for a round"
        case verbs.EndFight(then=()):
            return "it ends with no loot"
    return ""


def line_of(view: View) -> str:
    """What was said as the phase in hand began."""
    fight = view.fight
    if not (fight and view.card and fight.phases > 1):
        return ""
    if fight.phase == 1:
        return view.tale[0] if view.tale else ""
    fights = (step for step in verbs.walk(view.card.steps) if isinstance(step, verbs.Fight))
    phases = (phase for each in fights for phase in each.phases[fight.phase - 2 : fight.phase - 1])
    return next((phase.text for phase in phases if phase.name == fight.rules.phase), "")
