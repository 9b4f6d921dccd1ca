"""The only definition of what may be done."""

from collections.abc import Sequence

from game.model.actions import (
    Action,
    Adjustment,
    CastleMove,
    Handover,
    Keep,
    Pass,
    PickDoor,
    PickOption,
    PickPrisoner,
    Roll,
    TurnCard,
    Use,
)
from game.model.state import BETWEEN_CHAPTERS, Decision, Phase, Prompt, State
from game.model.steps import Choose, Deepen, Discard, Uncarve
from game.model.view import View
from game.rules.engine import combat, hands, orders
from game.rules.engine.select import matching
from game.rules.flow import items
from game.rules.flow.meddling import castle_moves
from game.rules.verbs import candidates, night
from game.rules.verbs.items import payments


def decision(state: State) -> Decision | None:
    """The prompt and every legal action, or None when the run is over."""
    if (prompt := state.prompt) is None:
        return None
    return Decision(prompt, actions(state.view, prompt), state.agenda)


def actions(view: View, prompt: Prompt) -> tuple[Action, ...]:
    return *answers(view, prompt), *_adjustments(view, prompt), *_uses(view, prompt), *_moves(view, prompt)


def is_legal(state: State, action: Action) -> bool:
    """Whether `decision` lists the action, without building the parts that could not hold it. Or the castle may."""
    if (prompt := state.prompt) is None:
        return False
    if isinstance(action, CastleMove):
        return action in castle_moves(state.view, prompt.kind)
    if isinstance(action, Adjustment):
        return action in _adjustments(state.view, prompt)
    if isinstance(action, Use):
        return action in _uses(state.view, prompt)
    return action in (_moves(state.view, prompt) if isinstance(action, Handover) else answers(state.view, prompt))


def _adjustments(view: View, prompt: Prompt) -> list[Adjustment]:
    return orders.adjustments(view) if prompt.kind == "orders" else []


def _uses(view: View, prompt: Prompt) -> list[Use]:
    # An item's question is answered first, or items that draw each other could pile up questions without end.
    return [] if prompt.task.cause.kind == "item" else items.uses(view, prompt.kind)


def _moves(view: View, prompt: Prompt) -> list[Handover]:
    # Armour snatched up under a falling blow would come too late to count.
    return [] if view.harm else hands.moves(view, between_chapters=prompt.kind in BETWEEN_CHAPTERS)


def answers(view: View, prompt: Prompt) -> Sequence[Action]:
    """The actions that move the game on."""
    step, them = prompt.task.step, prompt.task.them
    match prompt.kind:
        case "door":
            return [PickDoor(index) for index in range(len(view.doors))]
        case "who_turns":
            return [TurnCard(seat) for seat in range(len(view.prisoners))]
        case "option":
            assert isinstance(step, Choose)
            return [PickOption(at) for at, option in enumerate(step.options) if matching(view, option.needs, them)]
        case "prisoner":
            assert not isinstance(step, Phase)
            return [PickPrisoner(seat) for seat in sorted(candidates(view, step, them))]
        case "item":
            assert isinstance(step, Discard)
            return payments(view, step, prompt.task)
        case "round":
            return combat.round_actions(view)
        case "try" | "chance":
            return [Roll()]
        case "keep":
            return [Keep(them[0]), Keep(them[0], old=True)]
        case "after_roll" | "before_harm" | "orders":
            return [Pass()]
        case "carving":
            return [*night.cuts(view), Pass()]
        case "face":
            assert isinstance(step, Deepen | Uncarve)
            return night.faces_for(view, step, prompt.task)
