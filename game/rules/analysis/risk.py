"""Who would die if a trial or a chapter die went as badly as it can. For a round of combat, see `peril`."""

from game.model.actions import Action, Roll
from game.model.state import Prompt, Task
from game.model.traits import TRAITS, Face
from game.model.view import Seats, Throw, View
from game.rules.engine import roll_results
from game.rules.engine.select import banned
from game.rules.engine.table import Table, Unknowable
from game.rules.flow import agenda
from game.rules.flow.answer import answer
from game.rules.flow.legal import answers

# Far more rolls in a row than any card of the base game has, and few enough for a frame.
_DEEPEST = 14


def at_risk(
    view: View, prompt: Prompt, pending: tuple[Task, ...], action: Action, faces: tuple[Face, ...] = (), depth: int = 0
) -> Seats:
    """Where the group still has a choice to make, it is a risk only if every answer is one."""
    table = Table.imagine(view, pending, faces or (_worst_faces(view) if prompt.kind == "try" else ()))
    if prompt.kind == "chance" and isinstance(action, Roll) and not faces:
        return _anyone([at_risk(view, prompt, pending, action, (Face(trait),), depth + 2) for trait in TRAITS])
    try:
        answer(table, prompt, action)
        agenda.run(table)
    except Unknowable:
        return ()
    after, asked = table.view, table.prompt
    if after.outcome:
        return tuple(seat for seat, prisoner in enumerate(after.prisoners) if not prisoner.health)
    if asked is None or asked.kind not in ("try", "chance", "prisoner") or depth >= _DEEPEST:
        return ()
    cost = 1 if asked.kind == "try" else 4
    ways = [at_risk(after, asked, tuple(table.agenda), way, depth=depth + cost) for way in answers(after, asked)]
    return _anyone(ways) if all(ways) else ()


def _anyone(groups: list[Seats]) -> Seats:
    return tuple(sorted({seat for seats in groups for seat in seats}))


def _worst_faces(view: View) -> tuple[Face, ...]:
    trial = view.trial
    assert trial is not None

    def worst(seat: int) -> Face:
        return min(
            view.prisoners[seat].trade.die, key=lambda face: roll_results.score(view, trial.rules, Throw(seat, face))
        )

    return tuple(worst(seat) for seat in trial.rolling if not banned(view, seat, "roll"))
