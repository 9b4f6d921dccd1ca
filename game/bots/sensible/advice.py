"""The sensible bot's move as a hint for the player: what to do, and the reason that weighed most."""

from msgspec import Struct

from game.bots.sensible.player import plan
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
    chosen = plan(view, decision)
    deed = hints.DEEDS[_deed(decision, chosen.action)].format(**details(view, decision, chosen.action))
    return Advice(chosen.action, hints.sentence(deed, reason_for(view, decision, chosen)))


def _deed(decision: Decision, action: acts.Action) -> hints.Deed:
    match action:
        case acts.PickDoor():
            return "door"
        case acts.TurnCard():
            return "turn"
        case acts.PickOption():
            return "option"
        case acts.PickPrisoner():
            return "prisoner"
        case acts.GiveUp():
            return "give_up"
        case acts.Roll():
            return "fight" if decision.kind == "round" else "roll"
        case acts.Rest():
            return "rest"
        case acts.SendIn():
            return "send_in"
        case acts.Pass():
            return "take_blow" if decision.kind == "before_harm" else "keep_roll"
        case acts.Use(talent=True):
            return "talent_for" if action.trait else "talent"
        case acts.Use():
            return "use_for" if action.trait else "use"
        case acts.Take():
            return "swap" if action.swap else "take"
        case acts.Give():
            return "trade" if action.swap else "give"
        case acts.Drop():
            return "drop"
