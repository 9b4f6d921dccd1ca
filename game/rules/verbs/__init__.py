"""The table of verbs. Each is declared once, in its family's file, and everything else asks here."""

from collections.abc import Set
from typing import Any, Final, get_args

from game.model.steps import Step, Steps, aim, branches, walk
from game.model.view import Seats, View
from game.rules.engine.select import select
from game.rules.verbs import fights, health, items, marks, night, rolls, story
from game.rules.verbs.declaration import Effect, Verb

VERBS: Final[dict[type, Verb[Any]]] = {
    verb.step: verb
    for family in (story, health, items, marks, rolls, fights, night)
    for verb in vars(family).values()
    if isinstance(verb, Verb)
}
if _undeclared := [step.__name__ for step in get_args(Step) if step not in VERBS]:
    raise TypeError(f"no file of game/rules/verbs declares a Verb for {', '.join(_undeclared)}")


def verb_of(step: Step) -> Verb[Any]:
    return VERBS[type(step)]


def does(step: Step) -> Set[Effect]:
    """By itself, its branches aside."""
    effects = VERBS[type(step)].does
    return effects(step) if callable(effects) else effects


def may_do(steps: Steps) -> Set[Effect]:
    """All that the steps and their branches could do."""
    return {effect for step in walk(steps) for effect in does(step)}


def surely_fights(steps: Steps) -> bool:
    """Whether every way through the steps is a fight, whatever is chosen, rolled or carried."""
    return any("starts_fight" in does(step) or _every_branch_fights(step) for step in steps)


def _every_branch_fights(step: Step) -> bool:
    # A trial's `miss` is played on the way to one of its other branches.
    ways = [branch for key, branch in branches(step).items() if key != "miss"]
    return bool(ways) and all(map(surely_fights, ways))


def candidates(view: View, step: Step, them: Seats) -> Seats:
    """Those whom the group may name for a step."""
    seats, nameable = select(view, aim(step), them), verb_of(step).nameable
    return nameable(view, step, seats) if nameable else seats
