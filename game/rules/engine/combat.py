"""A fight, round by round."""

from typing import Final

from msgspec.structs import replace

from game.model.actions import Rest, Roll, SendIn
from game.model.events import Blocked, FightBegan, Rested, RoundBegan
from game.model.state import PhaseName, Task
from game.model.steps import Fight
from game.model.view import Cause, Combat, Seats, Temper, View
from game.rules.engine import chain, foe, health, intents, marks, roll_results, twists
from game.rules.engine.dice import throw_for
from game.rules.engine.select import banned
from game.rules.engine.table import Table

RoundAction = Roll | Rest | SendIn
# Cards can combine into a fight that neither side can win, and a run must still end.
LONGEST_FIGHT: Final = 200


def begin(table: Table, step: Fight, task: Task) -> None:
    name, printed = step.foe or task.cause.name, foe.printed(table, step, task)
    temper = Temper() if step.tactics else None
    fight = Combat(step, name, printed, step.attack, step.attack, fresh=bool(step.phases), temper=temper)
    table.change(fight=fight, throws=())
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
    if fight.temper:
        intents.show(table)
    table.push_phases("round")
    twists.fire(table, "round_start")


def ask_for_round(table: Table, task: Task) -> None:
    """Where orders follow the roll, there is nothing to decide before it, once the foe has been seen."""
    if table.fight.temper and not table.fight.opening:
        play_round(table, Roll())
    else:
        table.ask("round", task)


def round_actions(view: View) -> list[RoundAction]:
    fight = view.fight
    assert fight is not None
    if fight.rules.single:
        return [SendIn(seat) for seat in (view.seats[:1] if fight.opening else view.seats)]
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


def targets_among(view: View, fighters: Seats) -> Seats:
    """Whom the foe would attack. Fighters are in seat order from YOU, which settles ties."""
    assert view.fight is not None
    match view.fight.rules.attacks:
        case "all":
            return fighters
        case "weakest":
            return (min(fighters, key=lambda seat: view.prisoners[seat].health),)
        case "strongest":
            return (max(fighters, key=lambda seat: view.prisoners[seat].health),)
        case "you":
            return fighters[:1]
        case "others":
            return tuple(seat for seat in fighters if seat != view.seats[0]) or fighters


def lined_up(view: View, action: RoundAction) -> Combat:
    """The fight with this round's fighters and targets fixed. Nothing that follows in the round changes them."""
    assert view.fight is not None
    fighters, resting = fighters_for(view, action), action.seat if isinstance(action, Rest) else None
    targets = targets_among(view, fighters)
    spared = () if targets is fighters else tuple(seat for seat in fighters if seat not in targets)
    return replace(view.fight, fighters=fighters, spared=spared, resting=resting, rolled=True)


def play_round(table: Table, action: RoundAction) -> None:
    table.change(fight=lined_up(table.view, action))
    decision: PhaseName = "orders" if table.fight.temper else "after_roll"
    table.push_phases("roll_round", decision, "strike", "foe_attacks", "end_round", "round_over", "begin_round")
    if (resting := table.fight.resting) is not None:
        table.emit(Rested(resting))
        health.restore(table, (resting,), 1, Cause("rest", ""))
        twists.fire(table, "rest", (resting,))


def roll_round(table: Table, _task: Task) -> None:
    if table.fight.fresh:
        table.change_fight(fresh=False)
    throw_for(table, table.fight.fighters)


def _break_what_matches(table: Table) -> tuple[dict[int, tuple[int, ...]], int]:
    """As `chain.let_fall`."""
    hits, last = roll_results.hits(table.view), 0
    for seat, slots in hits.items():
        if slots:
            foe.break_dice(table, slots, last := seat)
    return hits, last


def strike(table: Table, _task: Task) -> None:
    hits, last = chain.let_fall(table) if table.fight.temper else _break_what_matches(table)
    if any(hits.values()) and not table.fight.standing:
        foe.beaten(table, last, rollers=tuple(hits))
        return
    twists.fire(table, "miss", tuple(seat for seat, slots in hits.items() if not slots))
    twists.fire(table, "hit", tuple(seat for seat, slots in hits.items() if slots))
    twists.fire(table, "strike", tuple(hits))
    twists.fire_in_turn(table, "break", [seat for seat, slots in hits.items() for _ in slots])
    twists.fire(table, "rolled", tuple(hits))


def foe_attacks(table: Table, _task: Task) -> None:
    if table.fight.temper:
        intents.attack(table)
        return
    fight, attacked = table.fight, roll_results.attacked(table.view)
    if fight.attack:
        table.emit(*(Blocked(seat) for seat in fight.targets if seat not in attacked))
        health.threaten(table, attacked, fight.attack, Cause("attack", fight.foe))


def end_round(table: Table, _task: Task) -> None:
    if table.fight.temper:
        intents.follow_up(table)
    if table.fight.attack != table.fight.usual_attack:
        table.change_fight(attack=table.fight.usual_attack)
    twists.fire(table, "round_end")


def round_over(table: Table, _task: Task) -> None:
    number = table.fight.round
    marks.expire(table, lambda borne: borne.mark.lasts == "round" and borne.last_round <= number)
