"""Players that are programs. A bot sees the view and the decision, and never the state."""

from collections.abc import Callable
from typing import Final

from game.bots.casual import CasualBot
from game.bots.good import SensibleBot, hint
from game.bots.handicaps import AnyCarvingBot, AnyDoorBot, NoOrdersBot, NoTalentBot, StallingBot
from game.bots.sensible.advice import Advice
from game.bots.simple import Bot, PlainBot, RandomBot

# Each takes a seed, so that a bot's own whims repeat with the run.
BOTS: Final[dict[str, Callable[[str], Bot]]] = {
    "random": RandomBot,
    "plain": PlainBot,
    "casual": CasualBot,
    "sensible": SensibleBot,
    "any-door": AnyDoorBot,
    "no-talents": NoTalentBot,
    "no-orders": NoOrdersBot,
    "any-carving": AnyCarvingBot,
    "stalling": StallingBot,
}

__all__ = ["BOTS", "Advice", "Bot", "hint"]
