"""The sensible bot's move as a hint for the player: what to do, and the reason that weighed most."""

from msgspec import Struct

from game.bots.sensible.player import Plan, plan
from game.bots.sensible.reasons import details, reason_for
from game.model import actions as acts
from game.model.state import Decision
from game.model.view import View
from game.words import hints


class Advice(Struct, frozen=True):
    action: acts.Action
    # One whole sentence. It may hold the glyphs of `game.words.names`.
    reason: str


def hint(view: View, decision: Decision) -> Advice:
    return explained(view, decision, plan(view, decision))


def explained(view: View, decision: Decision, chosen: Plan) -> Advice:
    action = chosen.action
    key = " ".join([action.kind, *(flag for flag in ("talent", "trait", "swap") if getattr(action, flag, None))])
    deed = hints.DEEDS.get(f"{key} {decision.kind}", hints.DEEDS[key]).format(**details(view, decision, action))
    return Advice(action, hints.sentence(deed, reason_for(view, decision, chosen)))
