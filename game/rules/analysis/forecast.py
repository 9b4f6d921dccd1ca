"""What an action is sure to do, found by playing it on an imagined table as far as the next roll or decision."""

from contextlib import suppress
from typing import Final

from msgspec.structs import replace

from game.model.actions import Action, Use
from game.model.forecast import Forecast, Odds
from game.model.state import Decision, Task
from game.model.steps import Fight, Trial, by_phase
from game.model.view import Cause, View
from game.rules.analysis import odds
from game.rules.analysis.what_if import ToNextDecision, TooManyWays, every_lot
from game.rules.engine import foe
from game.rules.engine.table import Table, Unknowable
from game.rules.flow import agenda, item_prompts
from game.rules.flow.answer import answer
from game.rules.flow.items import item_of
from game.rules.flow.legal import actions
from game.rules.verbs import candidates, may_do

_MOST_TRIED: Final = 16


def imagine(view: View, decision: Decision, action: Action) -> Table:
    table = ToNextDecision.imagine(view, decision.agenda)
    with suppress(Unknowable):
        answer(table, decision.prompt, action)
        agenda.run(table)
    return table


def forecast(view: View, decision: Decision, action: Action) -> Forecast:
    """An item that is picked by chance hides nothing, if what follows is the same whichever it is."""
    with suppress(TooManyWays):
        first, *others = (_read(view, table) for table in every_lot(view, decision.prompt, decision.agenda, action))
        if all(other == first or (first.fatal and other.fatal == first.fatal) for other in others):
            return first
    return _read(view, imagine(view, decision, action))


def _read(view: View, table: Table) -> Forecast:
    after, prompt = table.view, table.prompt
    changes = tuple(new.health - old.health for old, new in zip(view.prisoners, after.prisoners, strict=True))
    if after.outcome:
        return Forecast(changes, tuple(seat for seat, prisoner in enumerate(after.prisoners) if not prisoner.health))
    if prompt and prompt.kind == "try" and after.trial:
        return Forecast(changes, odds=odds.attempt_odds(after, after.trial))
    if prompt and prompt.kind == "prisoner" and isinstance(trial := prompt.task.step, Trial):
        seats = sorted(candidates(after, trial, prompt.task.them))
        each = (Odds((seat,), odds.trial_chance(after, trial, (seat,), trial.need, trial.tries)) for seat in seats)
        return Forecast(changes, odds=tuple(each), pick_one=True)
    if after.fight and not view.fight and not any(phase.single for phase in by_phase(after.fight.rules)):
        return Forecast(changes, rounds=_rounds(after), twisted=_twisted(after.fight.rules))
    return Forecast(changes)


def _twisted(fight: Fight) -> bool:
    hung = [twist.steps for phase in by_phase(fight) for twist in phase.twists] + [each.steps for each in fight.phases]
    return any(may_do(steps) & {"changes_foe_dice", "ends_fight", "marks"} for steps in hung)


def items_might_save(view: View, decision: Decision, action: Action) -> bool:
    """For an action that `forecast` calls fatal. False only if every use of the items has been tried."""
    ways = [(view, decision.prompt, decision.agenda, action)]
    for _ in range(_MOST_TRIED):
        view, prompt, pending, action = ways.pop()
        if isinstance(action, Use) and "gives_item" in may_do(item_of(view, action).use):
            return True
        table = Table.imagine(view, pending)
        try:
            answer(table, prompt, action)
            agenda.run(table, item_prompts.offer)
        except Unknowable:
            return True
        if table.view.outcome != "died":
            if not (table.prompt and table.prompt.offers):
                return True
            ways += [(table.view, table.prompt, tuple(table.agenda), way) for way in actions(table.view, table.prompt)]
        if not ways:
            return False
    return True


def _rounds(view: View) -> float | None:
    """None if the party might never win."""
    assert view.fight is not None
    # A mark that costs one roll must not be taken to cost them all.
    lasting = (replace(p, marks=tuple(b for b in p.marks if b.mark.lasts != "round")) for p in view.prisoners)
    onward = replace(view, prisoners=tuple(lasting))
    outside, you = Table.imagine(replace(view, fight=None)), Task(view.fight.rules, view.seats[:1], Cause("card", ""))
    rounds = 0.0
    for at, rules in enumerate(by_phase(view.fight.rules)):
        fight = replace(view.fight, rules=rules, dice=foe.printed(outside, rules, you) if at else view.fight.dice)
        fighters = tuple(odds.reach(replace(onward, fight=fight), seat) for seat in view.seats)
        foes = odds.with_rolled_dice(odds.tally(fight.standing), rules.per_prisoner * len(view.prisoners))
        rounds += sum(chance * odds.mean_rounds(dice, fighters) for dice, chance in foes)
    return rounds if rounds < float("inf") else None
