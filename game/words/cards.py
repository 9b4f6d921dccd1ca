"""The rule text on the face of a card, an option or an item."""

from dataclasses import replace
from functools import lru_cache

from game.model.cards import Card, Item
from game.model.steps import Choose, Fight, Option, Steps, walk
from game.model.view import Seats, View
from game.rules.engine.select import banned
from game.rules.flow.items import nature
from game.words import companions
from game.words.combat import phase_of
from game.words.names import capital, hearts, listing, name, names
from game.words.rule_text import continued, fight_lines, phase_lines, sentences, twist_line
from game.words.voice import BEARER, ITEM_VOICE, Person, Voice, clauses, condition

NO_EFFECT = "Nothing is gained or lost."
_USES = {"once": "", "each_round": "once a round", "each_chapter": "once a chapter"}


def _common_lines(card: Card, voice: Voice) -> list[str]:
    """What is true of the card's fight whichever way the party comes to it."""
    each = [fight_lines(step, voice) for step in walk(card.steps) if isinstance(step, Fight)]
    if len(each) == 1 and not any(isinstance(step, Fight) for step in card.steps):
        return []
    return [line for line in each[0] if all(line in lines for lines in each)] if each else []


def card_rules(card: Card) -> str:
    """Its options stand beside the card, and a foe's dice and attack on the table, so neither is repeated."""
    printed = tuple(step for step in card.steps if not isinstance(step, Choose | Fight))
    common = _common_lines(card, Voice())
    return " ".join(filter(None, [sentences(printed, Voice(known_lines=frozenset(common))), *common]))


def rules_in_force(view: View) -> str:
    """What the face-up card says at this point: the rules of its fight or its trial, once one has begun."""
    if view.fight:
        held = view.fight.rules.rest == "never" or banned(view, view.you or 0, "rest")
        title = [f"{phase_of(view.fight)}."] if view.fight.phases > 1 else []
        return " ".join([*title, *phase_lines(view.fight.rules, Voice(held=held))])
    if view.trial:
        seats = view.trial.rolling + view.trial.passed
        return steps_text(view, (view.trial.rules,), seats)
    return card_rules(view.card) if view.card else ""


def _person(view: View, seats: Seats) -> Person:
    if len(seats) < 2:
        return Person(names(view, seats), known=True)
    either = listing((name(view.prisoners[seat]) for seat in seats), "or")
    return Person(names(view, seats), plural=True, known=True, several=True, either=either)


def named_voice(view: View, them: Seats) -> Voice:
    """Names the prisoners, for text that stands beside a decision."""
    you, *others = view.seats
    partner = _person(view, tuple(others)) if len(others) == 1 else None
    voice = Voice(_person(view, (you,)), _person(view, them), party_size=len(view.prisoners), partner=partner)
    return replace(voice, known_lines=frozenset(_common_lines(view.card, voice))) if view.card else voice


def steps_text(view: View, steps: Steps, them: Seats) -> str:
    return sentences(steps, named_voice(view, them))


def option_text(view: View, option: Option, them: Seats) -> str:
    return steps_text(view, option.steps, them) or NO_EFFECT


def option_needs(view: View, option: Option, them: Seats) -> str:
    return f"Only {condition(option.needs, named_voice(view, them))}." if option.needs else ""


def _terms(item: Item) -> list[str]:
    """When the item can be used, as far as its effect does not make that plain."""
    what = nature(item)
    moment = "after a roll" if what.changes_roll else "when a blow is about to land" if what.wards else ""
    return [_USES[item.uses], moment, condition(item.when, ITEM_VOICE) if item.when else ""]


@lru_cache(maxsize=128)
def item_rules(item: Item) -> str:
    if item.companion:
        return companions.rules(item.companion)
    lines = [capital(twist_line(twist, ITEM_VOICE, bearer=BEARER)) for twist in item.twists]
    if effect := continued(item.use, ITEM_VOICE):
        lines.append(capital(clauses([*_terms(item), effect])))
    if nature(item).ends_fight:
        lines.append("No use against a boss.")
    if item.clings:
        to_pass, to_lift = (hearts(price) if price else "nothing" for price in (item.to_pass, item.to_lift))
        lines.append(f"Costs {to_pass} to pass on, {to_lift} to lift.")
    return " ".join(filter(None, lines))


def item_class(item: Item) -> str:
    if item.id.endswith("/talent"):
        return "Talent"
    if item.follows:
        return "Companion"
    hands = "Two-handed " if item.hands == 2 else ""
    return capital(f"{hands}{item.kind}") + (", one use" if item.use and item.uses == "once" else "")
