"""Runs that are chosen and played beforehand, so that no frame pays for a bot's thinking."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, islice

import game
from build_scripts.gallery.studio import FOUR, catalog
from game.bots import BOTS
from game.model.actions import Action
from game.model.events import CarvingActed
from game.model.modes import NEWEST, Mode
from game.model.state import Decision, Setup, Transition
from game.model.view import View


@dataclass(frozen=True)
class Script:
    setup: Setup
    actions: tuple[Action, ...]
    # How many of them lead up to the boss's card.
    before_the_boss: int

    @property
    def to_the_fight(self) -> int:
        """How many lead up to the boss's first round."""
        return next(taken for taken in count(self.before_the_boss + 1) if self.after(taken).state.view.fight)

    def after(self, taken: int) -> Transition:
        transition = game.new_game(catalog(), self.setup)
        for action in self.actions[:taken]:
            transition = game.apply(transition.state, action)
        return transition


class Prompter:
    """A bot that reads from a script."""

    def __init__(self, script: Script, taken: int = 0) -> None:
        self._left = deque(script.actions[taken:])

    def choose(self, view: View, decision: Decision) -> Action:
        return self._left.popleft()


def escapes(mode: Mode = "classic", player: str = "casual") -> Iterator[Script]:
    """A bot's wins with four prisoners, in the order of their seeds."""
    for seed in map(str, count()):
        setup, bot = Setup(FOUR, seed, mode=mode, edition=NEWEST), BOTS[player](seed)
        state, actions, before_the_boss = game.new_game(catalog(), setup).state, list[Action](), 0
        while decision := game.decision(state):
            before_the_boss = before_the_boss if state.view.at_boss else len(actions)
            actions.append(bot.choose(state.view, decision))
            state = game.apply(state, actions[-1]).state
        if state.view.outcome == "escaped":
            yield Script(state.setup, tuple(actions), before_the_boss)


def each_boss() -> list[Script]:
    found: dict[str, Script] = {}
    bosses = len(catalog().boxes[len(FOUR)].bosses)
    for script in escapes():
        boss = script.after(script.before_the_boss + 1).state.view.card
        assert boss is not None
        found.setdefault(boss.id, script)
        if len(found) == bosses:
            break
    return list(found.values())


def longest_chain(among: int = 6) -> Script:
    """Of the sensible bot's first wins in the Long Night, the one whose last fight has the most links in one round."""

    def links(script: Script) -> int:
        state, most = script.after(script.before_the_boss).state, 0
        for action in script.actions[script.before_the_boss :]:
            transition = game.apply(state, action)
            state, events = transition.state, [event for beat in transition.beats for event in beat.events]
            most = max(most, sum(isinstance(event, CarvingActed) for event in events))
        return most

    return max(islice(escapes("long-night", "sensible"), among), key=links)
