"""`sensible` in every mode: its move, and the same move as a hint."""

from game.bots.night import advice as night_advice
from game.bots.night import player as night
from game.bots.sensible import advice
from game.bots.sensible.advice import Advice
from game.bots.sensible.player import plan
from game.model.actions import Action
from game.model.state import Decision
from game.model.view import View


def best_move(view: View, decision: Decision, style: night.Style = night.GOOD) -> Action:
    return night.choose(view, decision, style) if view.night else plan(view, decision).action


def hint(view: View, decision: Decision) -> Advice:
    return night_advice.hint(view, decision) if view.night else advice.hint(view, decision)


class SensibleBot:
    style = night.GOOD

    def __init__(self, seed: str) -> None:
        pass

    def choose(self, view: View, decision: Decision) -> Action:
        return best_move(view, decision, self.style)
