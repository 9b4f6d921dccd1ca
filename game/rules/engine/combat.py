"""A fight, round by round."""

from typing import Final

from game.model.actions import Rest, Roll, SendIn
from game.model.events import Blocked, FightBegan, Rested, RoundBegan
from game.model.state import Task
from game.model.steps import Fight
from game.model.view import Cause, Combat, FoeDie, Seats, View
from game.rules.engine import foe, health, marks, roll_results, twists
from game.rules.engine.dice import throw_for
from game.rules.engine.select import banned
from game.rules.engine.table import Table

RoundAction = Roll | Rest | SendIn
# Cards can combine into a fight that neither side can win, and a run must still end.
LONGEST_FIGHT: Final = 200


def begin(table: Table, step: Fight, task: Task) -> None:
    printed = tuple(FoeDie(foe.trait_for(table, ref, task)) for ref in step.dice)
    table.change(fight=Combat(step, step.foe or task.cause.name, printed, step.attack, step.attack), throws=())
    table.emit(FightBegan())
    foe.await_end(table, task)
    table.push_phases("begin_round")
    foe.gain_rolled(table, step.per_prisoner * len(table.view.prisoners))
    twists.fire(table, "fight_start")


def begin_round(table: Table, _task: Task) -> None:
    fight = table.fight
    if fight.round >= LONGEST_FIGHT:
        health.collapse(table)
        return
    table.change_fight(round=fight.round + 1, rolled=False, resting=None, last_rested=fight.resting)
    table.change(throws=(), rolls=table.view.rolls + 1)
    table.emit(RoundBegan())
    table.push_phases("round")
    twists.fire(table, "round_start")


def round_actions(view: View) -> list[RoundAction]:
    fight = view.fight
    assert fight is not None
    if fight.rules.single:
        return [SendIn(seat) for seat in (view.seats[:1] if fight.round == 1 else view.seats)]
    if fight.rules.rest == "never":
        return [Roll()]
    barred = fight.last_rested if fight.rules.rest == "alternate" else None
    rollers = [seat for seat in view.seats if not banned(view, seat, "roll")]
    # Someone must fight, so the only prisoner who can roll cannot rest.
    may_rest = (s for s in range(len(view.prisoners)) if s != barred and rollers != [s] and not banned(view, s, "rest"))
    return [Roll(), *map(Rest, may_rest)]


def fighters_for(view: View, action: RoundAction) -> Seats:
    match action:
        case SendIn():
            return (action.seat,)
        case Rest():
            return tuple(seat for seat in view.seats if seat != action.seat)
    return view.seats


def play_round(table: Table, action: RoundAction) -> None:
    resting = action.seat if isinstance(action, Rest) else None
    table.change_fight(fighters=fighters_for(table.view, action), resting=resting, rolled=True)
    table.push_phases("roll_round", "after_roll", "strike", "foe_attacks", "end_round", "round_over", "begin_round")
    if resting is not None:
        table.emit(Rested(resting))
        health.restore(table, (resting,), 1, Cause("rest", ""))
        twists.fire(table, "rest", (resting,))


def roll_round(table: Table, _task: Task) -> None:
    throw_for(table, table.fight.fighters)


def strike(table: Table, _task: Task) -> None:
    hits = roll_results.hits(table.view)
    for seat, slots in hits.items():
        if slots:
            foe.break_dice(table, slots, seat)
            if not table.fight.standing:
                foe.fall(table, seat, rollers=tuple(hits))
                return
    twists.fire(table, "miss", tuple(seat for seat, slots in hits.items() if not slots))
    twists.fire(table, "hit", tuple(seat for seat, slots in hits.items() if slots))
    twists.fire(table, "strike", tuple(hits))
    twists.fire(table, "rolled", tuple(hits))


def foe_attacks(table: Table, _task: Task) -> None:
    fight, attacked = table.fight, roll_results.attacked(table.view)
    if fight.attack:
        table.emit(*(Blocked(seat) for seat in fight.fighters if seat not in attacked))
        health.threaten(table, attacked, fight.attack, Cause("attack", fight.foe))


def end_round(table: Table, _task: Task) -> None:
    if table.fight.attack != table.fight.usual_attack:
        table.change_fight(attack=table.fight.usual_attack)
    twists.fire(table, "round_end")


def round_over(table: Table, _task: Task) -> None:
    number = table.fight.round
    marks.expire(table, lambda borne: borne.mark.lasts == "round" and borne.last_round <= number)
