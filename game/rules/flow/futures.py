"""All that could come of using an item now, whatever is then rolled or chosen."""

from collections.abc import Iterator
from typing import Final

from game.model.actions import Action, Use
from game.model.events import FightEnded, PhaseBroken
from game.model.state import PhaseName, Task
from game.model.traits import Face
from game.rules.engine.table import Table, Unknowable
from game.rules.flow import agenda, items
from game.rules.flow.answer import answer
from game.rules.flow.legal import answers

# Enough to reroll any one die of four, or two at once.
_MOST_PLAYED: Final = 40


def ended_fight(table: Table) -> bool:
    """Or a phase of it: either way the roll has nothing left to settle."""
    return table.view.outcome == "escaped" or any(
        isinstance(event, FightEnded | PhaseBroken) for beat in table.beats for event in beat.events
    )


def futures(table: Table, window: Task, use: Use) -> Iterator[Table | None]:
    """Imagined tables on which the item has done its work. A last None stands for those too many to play."""
    pending: list[tuple[tuple[Face, ...], tuple[Action, ...]]] = [((), ())]
    for _ in range(_MOST_PLAYED):
        faces, choices = pending.pop()
        scratch = Table.imagine(table.view, (*table.agenda, window), faces)
        try:
            _play(scratch, use, choices)
        except Unknowable as unknown:
            if ended_fight(scratch):
                yield scratch
            else:
                pending += [((*faces, face), choices) for face in dict.fromkeys(unknown.die)]
        else:
            if scratch.prompt and not ended_fight(scratch):
                pending += [(faces, (*choices, choice)) for choice in answers(scratch.view, scratch.prompt)]
            else:
                yield scratch
        if not pending:
            return
    yield None


def _play(scratch: Table, use: Use, choices: tuple[Action, ...]) -> None:
    until: PhaseName = "before_harm" if scratch.view.harm else "after_roll"
    items.use(scratch, use)
    agenda.run(scratch, until=until)
    for choice in choices:
        assert scratch.prompt is not None
        prompt, scratch.prompt = scratch.prompt, None
        answer(scratch, prompt, choice)
        agenda.run(scratch, until=until)
