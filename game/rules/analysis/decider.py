"""Whose call a decision is. The rules let anyone answer, but a table likes to know."""

from collections.abc import Iterator

from game.model.actions import GiveUp
from game.model.state import Decision, Task
from game.model.steps import Choose, Condition, If, Step, Steps, aim, twists_of, walk
from game.model.view import View
from game.rules.verbs import does, may_do
from game.rules.verbs.declaration import ON_THE_FOE

_SHARED = {"starts_fight", "gives_item", "moves_items", "adds_symbols", *ON_THE_FOE}


def decider(view: View, decision: Decision) -> int | None:
    """A seat, or None if it is for the whole party."""
    match decision.kind:
        case "option" if not _touches_only_them(view, decision.prompt.task):
            return None
        case "option" | "chance" | "keep":
            concerned = set(decision.prompt.task.them)
        case "try" if view.trial:
            concerned = set(view.trial.rolling)
        case "item":
            concerned = {action.seat for action in decision.actions if isinstance(action, GiveUp)}
        case "after_roll" | "before_harm":
            concerned = {use.seat for use in decision.prompt.offers}
        case _:
            return None
    return concerned.pop() if len(concerned) == 1 else None


def binds_the_party(steps: Steps) -> bool:
    """Whether an item starts or ends a fight, or may be paid for by others than its user."""
    whole = tuple(_all_of(steps))
    effects = may_do(whole)
    costs_others = effects & {"harms", "takes_item"} and any(aim(step) != "them" for step in whole)
    return bool(costs_others or effects & {"starts_fight", "ends_fight", "moves_items"})


def _touches_only_them(view: View, task: Task) -> bool:
    """A card's own choice is put to YOU, but is the party's once it bears on a foe, on loot or on anyone else."""
    assert isinstance(task.step, Choose)
    own = ("them", "you") if task.them == (view.you,) else ("them",)
    return not any(does(step) & _SHARED or aim(step) not in own for step in _all_of((task.step,)))


def _all_of(steps: Steps) -> Iterator[Step]:
    """With those that a twist would bring later."""
    for step in walk(steps):
        yield step
        for twist in twists_of(step):
            yield from _all_of((If(twist.when or Condition(), twist.steps),))
