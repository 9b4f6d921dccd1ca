"""The two answers after a reroll that may keep either face, and what each would come to."""

from msgspec.structs import replace

from game.model.actions import Keep
from game.model.state import Decision
from game.model.view import View
from game.rules.analysis.round_risk import kept_roll
from game.rules.engine import dice, roll_results
from game.words import prompts
from game.words.names import capital, face_name, name
from game.words.table import counts


def question(view: View, seat: int) -> str:
    return f"Which roll will {name(view.prisoners[seat])} keep?"


def heading(view: View, action: Keep) -> str:
    return f"{'Go back to' if action.old else 'Keep'} {face_name(dice.kept(view, action).face)}"


def result(view: View, decision: Decision, action: Keep) -> str:
    """What the die does, and then the whole roll, unless another die has yet to be settled."""
    throw, after = dice.kept(view, action), dice.with_kept(view, action)
    if trial := after.trial:
        own = counts(roll_results.score(after, trial.rules, throw))
        counted = replace(trial, totals=roll_results.totals_after(after))
        whole = prompts.after_try(after, trial, tuple(s for s in trial.rolling if counted.total(s) < trial.rules.need))
    else:
        own = prompts.throw_caption(len(roll_results.hits(after)[throw.seat]), roll_results.blocks(after, throw))
        whole = prompts.after_round(view, kept_roll(view, decision, action))
    return f"{capital(own)}." if any(other.former for other in after.throws) else f"{capital(own)}. {whole}"
