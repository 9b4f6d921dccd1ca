"""The two bots that do not think: the floor that balance is measured from."""

from typing import Protocol

from game.model.actions import Action
from game.model.state import Decision
from game.model.view import View
from game.rules.engine.chance import Stream


class Bot(Protocol):
    def choose(self, view: View, decision: Decision) -> Action: ...


class RandomBot:
    def __init__(self, seed: str) -> None:
        self._whims = Stream.named(seed, "bot")

    def choose(self, view: View, decision: Decision) -> Action:
        return decision.actions[self._whims.below(len(decision.actions))]


class PlainBot:
    """Takes the first option, and never rests, takes an item or uses one."""

    def __init__(self, seed: str) -> None:
        pass

    def choose(self, view: View, decision: Decision) -> Action:
        return decision.actions[0]
