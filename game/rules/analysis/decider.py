"""Whose call a decision is. The rules let anyone answer, but a table likes to know."""

from collections.abc import Iterator

from game.model import steps as verbs
from game.model.actions import GiveUp
from game.model.state import Decision, Task
from game.model.view import View


def decider(view: View, decision: Decision) -> int | None:
    """A seat, or None if it is for the whole party."""
    match decision.kind:
        case "option" if not _touches_only_them(view, decision.prompt.task):
            return None
        case "option" | "chance":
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


def binds_the_party(steps: verbs.Steps) -> bool:
    """Whether an item starts or ends a fight, or may be paid for by others than its user."""
    whole = list(_all_of(steps))
    costs = any(isinstance(step, verbs.Hurt | verbs.Discard) for step in whole)
    return any(isinstance(step, verbs.Fight | verbs.EndFight) or (costs and _aim(step) != "them") for step in whole)


def _touches_only_them(view: View, task: Task) -> bool:
    """A card's own choice is put to YOU, but is the party's once it bears on a foe, on loot or on anyone else."""
    assert isinstance(task.step, verbs.Choose)
    own = ("them", "you") if task.them == (view.you,) else ("them",)
    return not any(
        isinstance(step, verbs.Fight | verbs.Draw | verbs.FoeStep | verbs.Symbol) or _aim(step) not in own
        for step in _all_of((task.step,))
    )


def _all_of(steps: verbs.Steps) -> Iterator[verbs.Step]:
    """With those that a mark would bring later."""
    for step in verbs.walk(steps):
        yield step
        for twist in step.twists if isinstance(step, verbs.Mark) else ():
            yield from _all_of((verbs.If(twist.when or verbs.Condition(), twist.steps),))


def _aim(step: verbs.Step) -> verbs.Who:
    return step.who if isinstance(step, verbs.Aimed) else step.when.who if isinstance(step, verbs.If) else "them"
