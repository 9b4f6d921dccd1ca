"""Decisions that decide nothing: a roll whose result is certain, and a choice with one answer."""

from typing import Final

from game.model.actions import Action, Rest, Roll, SendIn, Take, Use
from game.model.events import PlayedOn
from game.model.state import Decision
from game.model.view import View
from game.rules.analysis import odds
from game.rules.analysis.forecast import forecast
from game.rules.engine import hands, twists
from game.rules.flow import items
from game.rules.flow.legal import answers

_SURE: Final = 1 - 1e-9


def foregone(view: View, decision: Decision) -> tuple[Action, PlayedOn] | None:
    """The action that the players would take whatever they wanted, and why."""
    offered = answers(view, decision.prompt)
    if decision.kind == "round" and (view.night or items.last_chances(view)):
        return None
    if decision.kind == "round" and (winning := _sure_to_win(view, [*offered])):
        return winning, PlayedOn("sure_to_break" if view.fight and view.fight.rules.phases else "sure_to_win")
    if decision.kind == "try" and view.trial:
        chances = [each.chance for each in odds.attempt_odds(view, view.trial)]
        if min(chances) > _SURE:
            return Roll(), PlayedOn("sure_to_pass")
        if max(chances) < 1 - _SURE and not _could_prepare(view, decision):
            return Roll(), PlayedOn("cannot_pass")
    if len(offered) > 1 or _could_prepare(view, decision):
        return None
    if isinstance(offered[0], SendIn):
        # A new phase must be seen before it is fought.
        later = view.fight and view.fight.phase > 1
        return None if later else (offered[0], PlayedOn("first_to_fight", offered[0].seat))
    # Nobody is walked into a sure death, though there is no other way.
    if decision.kind in ("option", "prisoner", "item") and not forecast(view, decision, offered[0]).fatal:
        return offered[0], PlayedOn("one_answer")
    return None


def _sure_to_win(view: View, offered: list[Action]) -> Action | None:
    """A rest that heals is worth having, so the round plays itself only if one prisoner at most could gain by it."""
    if Roll() not in offered or twists.hang_on_the_roll(view) or odds.round_odds(view, Roll()).finish < _SURE:
        return None
    rests = {action: odds.round_odds(view, action) for action in offered if isinstance(action, Rest)}
    healing = [rest for rest, ahead in rests.items() if max(ahead.changes) > 0]
    if not healing:
        return Roll()
    ahead = rests[healing[0]]
    return healing[0] if len(healing) == 1 and ahead.finish > _SURE and min(ahead.changes) >= 0 else None


def _could_prepare(view: View, decision: Decision) -> bool:
    """Whether there is something to use or pick up now, for which the game would not stop later."""
    for action in decision.actions:
        if isinstance(action, Take) and hands.find(view, None, action.item).twists:
            return True
        if isinstance(action, Use):
            what = items.nature(items.item_of(view, action))
            if not (what.safe_under_a_blow or (what.bears_on_roll and decision.kind in ("round", "try"))):
                return True
    return False
