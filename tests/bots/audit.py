"""Holds one hint to what the real engine then does. `faults` yields what is wrong with it."""

import re

from msgspec.structs import replace

import game
from game.model import actions as acts
from game.model import events
from game.model.traits import TRAITS, strength
from game.rules.analysis import odds
from game.rules.flow import items
from game.rules.flow.legal import answers
from game.words.hints import REASONS, hearts
from game.words.names import name, percent

PATTERNS = {key: re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.+)", re.escape(text)) for key, text in REASONS.items()}


def reason_of(advice):
    """The reason's key, and what fills its blanks."""
    found = ((key, re.search(f": {pattern}\\.$", advice.reason)) for key, pattern in PATTERNS.items())
    return next((key, match.groupdict()) for key, match in found if match)


def played(state, action, dice=0):
    """With other dice than the run's own, and declining every item that is then offered."""
    step = game.apply(replace(state, dice_stream=dice), action)
    beats = step.beats
    while step.state.prompt and step.state.prompt.offers:
        step = game.apply(step.state, acts.Pass())
        beats += step.beats
    return step.state, [event for beat in beats for event in beat.events]


def health(state):
    return [prisoner.health for prisoner in state.view.prisoners]


def faults(state, advice):
    key, blanks = reason_of(advice)
    if not _is_true(state, advice.action, key, blanks):
        yield f"untrue: {advice.reason}"
    if better := _plainly_better(state, advice.action):
        yield f"{better} beats: {advice.reason}"


def _is_true(state, action, key, blanks):
    view, decision = state.view, game.decision(state)
    who = view.prisoners[getattr(action, "seat", 0)]
    others = [prisoner for prisoner in view.prisoners if prisoner is not who]
    rests = [rest for rest in decision.actions if isinstance(rest, acts.Rest)]
    door, other = (
        (view.doors[action.index], view.doors[1 - action.index])
        if view.doors and decision.kind == "door" and isinstance(action, acts.PickDoor)
        else (None, None)
    )

    def flair(trait):
        symbols = {each: sum(strength(p.trade.die, each) for p in view.prisoners) for each in TRAITS}
        return symbols.get(trait, sum(symbols.values()) / 3)

    def outcomes(way):
        return {played(state, way, dice)[0].view.outcome for dice in range(8)}

    def ends_unharmed():
        told = played(state, action)[1]
        struck = any(isinstance(event, events.HealthLost) and event.cause.kind == "attack" for event in told)
        return any(isinstance(event, events.FoeFell | events.FightEnded) for event in told) and not struck

    def rest_heals():
        told = played(state, action)[1]
        return any(isinstance(event, events.HealthGained) and event.seat == action.seat for event in told)

    def weakest():
        return all(who.health < prisoner.health for prisoner in others)

    checks = {
        "no_fight": lambda: door.peril != "foe" and other.sign == "fight",
        "no_foe": lambda: door.peril != "foe" and other.sign == "foe",
        "way_round": lambda: (door.sign, other.sign) == ("foe", "fight"),
        "no_trial": lambda: (door.peril, other.peril) == ("bargain", "trial"),
        "lesser_peril": lambda: "bargain" != door.sign != other.sign,
        "party_trait": lambda: flair(door.trait) > flair(other.trait),
        "suits_party": lambda: flair(door.trait) > flair(other.trait),
        "door_item": lambda: "item" in door.boons and "item" not in other.boons,
        "door_healing": lambda: "healing" in door.boons and "healing" not in other.boons,
        "apt": lambda: all(
            strength(who.trade.die, view.picked.trait) > strength(p.trade.die, view.picked.trait)
            for p in others
            if name(p) == blanks["other"]
        ),
        "healthiest": lambda: who.health == max(health(state)) and blanks["health"] == hearts(who.health),
        "only_way": lambda: answers(view, decision.prompt) == [action],
        "first_in": lambda: view.fight.round == 1 and action.seat == view.you,
        "rival_kills": lambda: any(
            outcomes(way) == {"died"} for way in answers(view, decision.prompt) if way != action
        ),
        "no_rest": lambda: not rests and blanks["chance"] == percent(odds.round_odds(view, action).finish),
        "no_rest_yet": lambda: not rests,
        "every_die": lambda: bool(rests),
        "rest_or_die": lambda: odds.round_odds(view, acts.Roll()).loss[action.seat] >= who.health,
        "rest_weakest": lambda: weakest() and rest_heals(),
        "rest_spares": weakest,
        "saves_life": lambda: outcomes(acts.Pass()) == {"died"},
        "ends_fight": ends_unharmed,
        "helps_trial": lambda: any(
            isinstance(event, events.TrialJudged) and event.short for event in played(state, acts.Pass())[1]
        ),
        "free_use": lambda: items.item_of(view, action).uses != "once",
        "last_fight": lambda: view.at_boss,
        "save_it": lambda: game.apply(state, action).state.view.outcome != "died",
        "save_talent": lambda: game.apply(state, action).state.view.outcome != "died",
        "hungry": lambda: blanks["health"] == hearts(sum(health(played(state, action)[0])) - sum(health(state))),
        "left_behind": lambda: action.item in [item.id for item in view.middle],
    }
    # The rest are judgements, which no one roll can prove wrong.
    return checks.get(key, lambda: True)()


def _plainly_better(state, action):
    view, decision = state.view, game.decision(state)
    if isinstance(action, acts.TurnCard):
        # Nothing in the base game is a burden.
        takes = [a for a in decision.actions if isinstance(a, acts.Take) and not a.swap]
        meals = [a for a in decision.actions if isinstance(a, acts.Use) and a.from_middle]
        good = [a for a in meals if all(sum(health(played(state, a, d)[0])) > sum(health(state)) for d in range(8))]
        return next(iter(takes + good), None)
    if isinstance(action, acts.Roll) and decision.kind == "round" and not view.fight.rules.twists:
        foe = odds.tally(view.fight.standing)
        rests = [a for a in decision.actions if isinstance(a, acts.Rest) and not view.prisoners[a.seat].marks]
        idle = [a for a in rests if not odds.mean_hits(foe, odds.reach(view, a.seat))]
        return next(iter(idle), None)
    if decision.prompt.offers and view.at_boss:
        ways = (acts.Pass(), *decision.prompt.offers)
        wins = [way for way in ways if all(played(state, way, d)[0].view.outcome == "escaped" for d in range(30))]
        return wins[0] if wins and action not in wins else None
    if isinstance(action, acts.PickOption | acts.PickPrisoner):
        sure = {way: end for way in answers(view, decision.prompt) if (end := _sure_end(state, way))}
        for way, end in sure.items() if action in sure else ():
            ours = sure[action]
            gains = [theirs - mine for theirs, mine in zip(health(end), health(ours), strict=True)]
            same_goods = [(p.items, p.marks) for p in end.view.prisoners] == [
                (p.items, p.marks) for p in ours.view.prisoners
            ]
            if min(gains) >= 0 < max(gains) and same_goods and len(end.view.middle) >= len(ours.view.middle):
                return way
    return None


def _sure_end(state, action):
    """The state at the card's end, if no die is rolled and nothing is asked on the way."""
    after, _ = played(state, action)
    if after.view.outcome == "died":
        return None
    return (
        after if after.dice_stream == 0 and (not after.prompt or after.prompt.kind in ("door", "who_turns")) else None
    )
