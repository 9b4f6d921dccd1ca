"""One action in, one transition out."""

from collections.abc import Iterable

from game.model import actions as acts
from game.model.state import State, Transition
from game.model.traits import Face
from game.model.view import View
from game.rules.engine.table import Table
from game.rules.flow import agenda, item_prompts
from game.rules.flow.answer import answer
from game.rules.flow.legal import is_legal

__all__ = ["IllegalAction", "answer", "apply", "apply_loaded", "view"]


class IllegalAction(ValueError):
    """The action is not one of those that `decision` lists."""


def view(state: State) -> View:
    """What the players can see."""
    return state.view


def apply(state: State, action: acts.Action) -> Transition:
    """Takes the action and plays on to the next decision. `state` is left as it was."""
    return apply_loaded(state, action, ())


def apply_loaded(state: State, action: acts.Action, faces: Iterable[Face]) -> Transition:
    """`apply`, with the first dice to be rolled showing these faces."""
    if state.prompt is None:
        raise IllegalAction(f"{action!r} cannot be taken: the run is over")
    if not is_legal(state, action):
        raise IllegalAction(f"{action!r} is not among the actions of this {state.prompt.kind!r} decision")
    table = Table(state, faces)
    answer(table, state.prompt, action)
    agenda.run(table, item_prompts.offer)
    return table.transition()
