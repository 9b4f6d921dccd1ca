"""The engine. It is pure: no window, clock, file or bus."""

from game.rules.flow.legal import decision
from game.rules.flow.play import IllegalAction, apply, view
from game.rules.flow.setup import BadSetup, begin, new_game

__all__ = ["BadSetup", "IllegalAction", "apply", "begin", "decision", "new_game", "view"]
