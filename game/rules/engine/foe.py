"""The foe's dice and phases, and the two ways that a fight can end."""

from msgspec.structs import replace

from game.model.events import FightEnded, FoeDiceAdded, FoeDiceBroken, FoeFell, PhaseBegan, PhaseBroken
from game.model.state import Phase, Task
from game.model.steps import Draw, Fight, Say, TraitRef, by_phase, walk
from game.model.traits import CHAPTER_DIE, Trait
from game.model.view import Cause, FoeDie, Seats
from game.rules.engine import marks, twists
from game.rules.engine.health import end_run
from game.rules.engine.select import resolve_trait
from game.rules.engine.table import Table

_END_OF_FIGHT = Phase("end_fight")


def trait_for(table: Table, ref: TraitRef, task: Task) -> Trait:
    return resolve_trait(table.view, ref, (task.them or table.view.seats)[0], task.named)


def printed(table: Table, rules: Fight, task: Task) -> tuple[FoeDie, ...]:
    return tuple(FoeDie(trait_for(table, ref, task)) for ref in rules.dice)


def gain(table: Table, traits: list[Trait], *, rolled: bool) -> None:
    """New dice take the places of broken ones, so that a foe that mends itself does not outgrow the screen."""
    dice = list(table.fight.dice)
    slots = [slot for slot, die in enumerate(dice) if die.broken][: len(traits)]
    slots += range(len(dice), len(dice) + len(traits) - len(slots))
    for slot, trait in zip(slots, traits, strict=True):
        dice[slot : slot + 1] = [FoeDie(trait)]
    if slots:
        table.change_fight(dice=tuple(dice))
        table.emit(FoeDiceAdded(tuple(slots), rolled))


def gain_rolled(table: Table, count: int) -> None:
    gain(table, [table.roll(CHAPTER_DIE).trait for _ in range(count)], rolled=True)


def break_dice(table: Table, slots: tuple[int, ...], seat: int | None) -> None:
    dice = (FoeDie(die.trait, broken=True) if slot in slots else die for slot, die in enumerate(table.fight.dice))
    table.change_fight(dice=tuple(dice))
    table.emit(FoeDiceBroken(slots, seat))


def beaten(table: Table, last_blow: int, rollers: Seats = ()) -> None:
    """Its last die has gone. `rollers` are those whose roll has broken it, if a roll has."""
    (_break_phase if table.fight.rules.phases else _fall)(table, last_blow, rollers)


def _break_phase(table: Table, last_blow: int, rollers: Seats) -> None:
    """What an item has left to do is done before the next dice are laid, so none of it spills over to them."""
    table.emit(PhaseBroken(last_blow))
    fight = table.fight
    fight_task, unfinished = _unwind(table)
    await_end(table, fight_task)
    table.agenda.append(replace(fight_task, step=Phase("next_phase")))
    table.push((Say(fight.rules.phases[0].text),), fight_task)
    if fight.rolled:
        table.push_phases("round_over")
    table.agenda += unfinished
    twists.fire(table, "rolled", rollers)


def next_phase(table: Table, task: Task) -> None:
    fight = table.fight
    rules = by_phase(fight.rules)[1]
    table.change(throws=(), spent=_without_the_foes(table.view.spent))
    table.change_fight(rules=rules, dice=printed(table, rules, task), attack=rules.attack, usual_attack=rules.attack)
    table.change_fight(phase=fight.phase + 1, fresh=True, rolled=False, spared=())
    table.emit(PhaseBegan())
    table.push_phases("begin_round")
    gain_rolled(table, rules.per_prisoner * len(table.view.prisoners))
    table.push(fight.rules.phases[0].steps, replace(task, cause=Cause("card", fight.foe)), table.view.seats[:1])


def _without_the_foes(spent: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key for key in spent if not key.startswith("foe "))


def _fall(table: Table, last_blow: int, rollers: Seats) -> None:
    table.emit(FoeFell(last_blow))
    if table.view.at_boss and not _fights_on(table):
        end_run(table, "escaped")
        return
    rules = table.fight.rules
    fight_task, unfinished = _unwind(table)
    table.push((Draw(rules.loot),) if rules.loot else (), fight_task)
    table.push(rules.won, fight_task, (last_blow,))
    twists.fire(table, "fight_won")
    table.agenda += unfinished
    # The dice lie until what hangs on them is done, since its steps may ask what was rolled.
    throws = table.view.throws if rollers and twists.hang_on_the_roll(table.view) else ()
    if throws:
        table.push_phases("clear_dice")
        twists.fire(table, "rolled", rollers)
    _close(table, won=True)
    table.change(throws=throws)


def _fights_on(table: Table) -> bool:
    """Whether the card may hold another fight. The boss is the last foe on its card."""
    ahead = (*table.fight.rules.won, *(task.step for task in table.agenda if not isinstance(task.step, Phase)))
    return any(isinstance(step, Fight) for step in walk(ahead))


def break_off(table: Table) -> None:
    _, unfinished = _unwind(table)
    table.agenda += unfinished
    _close(table, won=False)


def _unwind(table: Table) -> tuple[Task, list[Task]]:
    """Takes the rest of the fight off the agenda. Items and marks still carry out the steps they have begun."""
    unfinished: list[Task] = []
    while table.agenda:
        task = table.agenda.pop()
        if task.step == _END_OF_FIGHT:
            return task, unfinished[::-1]
        if task.cause.kind in ("item", "mark"):
            unfinished.append(task)
    raise AssertionError("a fight has no end on the agenda")


def _close(table: Table, *, won: bool) -> None:
    rounds = table.fight.round
    marks.expire(table, lambda borne: borne.mark.lasts in ("round", "fight"))
    table.change(fight=None, throws=(), spent=_without_the_foes(table.view.spent))
    table.emit(FightEnded(won, rounds))


def await_end(table: Table, task: Task) -> None:
    """Marks where the fight's part of the agenda begins."""
    table.agenda.append(replace(task, step=_END_OF_FIGHT))
