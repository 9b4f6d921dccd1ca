"""The foe's dice and phases, and the two ways that a fight can end."""

from itertools import chain, repeat

from msgspec.structs import replace

from game.model.events import (
    FightEnded,
    FoeDiceAdded,
    FoeDiceBroken,
    FoeDiceDented,
    FoeFell,
    FuryChanged,
    PhaseBegan,
    PhaseBroken,
)
from game.model.state import Phase, Task
from game.model.steps import Draw, Fight, Say, TraitRef, by_phase, walk
from game.model.traits import CHAPTER_DIE, Trait
from game.model.view import Cause, FoeDie, Seats, Temper
from game.rules.engine import hands, marks, twists
from game.rules.engine.health import end_run
from game.rules.engine.select import resolve_trait
from game.rules.engine.table import Table

_END_OF_FIGHT = Phase("end_fight")


def trait_for(table: Table, ref: TraitRef, task: Task) -> Trait:
    return resolve_trait(table.view, ref, (task.them or table.view.seats)[0], task.named)


def printed(table: Table, rules: Fight, task: Task) -> tuple[FoeDie, ...]:
    powers = chain(rules.tactics.powers if rules.tactics else (), repeat(None))
    return tuple(
        FoeDie(trait_for(table, ref, task), power=power, takes=takes)
        for ref, power, takes in zip(rules.dice, powers, hits_taken(rules, len(table.view.prisoners)), strict=False)
    )


def hits_taken(rules: Fight, party_size: int) -> list[int]:
    """For each die that it opens with. Its sturdiness is dealt out evenly, and what is over goes to powers first."""
    count, tactics = len(rules.dice) + rules.per_prisoner * party_size, rules.tactics
    if tactics is None:
        return [1] * count
    powers = [*tactics.powers, *[None] * count][:count]
    each, over = divmod(tactics.sturdy, count)
    favoured = sorted(range(count), key=lambda slot: powers[slot] is None)[:over]
    return [1 + each + (slot in favoured) + (power.hits if power else 0) for slot, power in enumerate(powers)]


def gain(table: Table, traits: list[Trait], *, rolled: bool) -> None:
    """New dice take the places of broken ones, so that a foe that mends itself does not outgrow the screen."""
    dice = list(table.fight.dice)
    slots = [slot for slot, die in enumerate(dice) if die.broken][: len(traits)]
    slots += range(len(dice), len(dice) + len(traits) - len(slots))
    opening = hits_taken(table.fight.rules, len(table.view.prisoners)) if rolled and table.fight.being_laid else []
    for slot, trait in zip(slots, traits, strict=True):
        dice[slot : slot + 1] = [FoeDie(trait, takes=opening[slot] if slot < len(opening) else 1)]
    if slots:
        table.change_fight(dice=tuple(dice))
        table.emit(FoeDiceAdded(tuple(slots), rolled))


def gain_rolled(table: Table, count: int) -> None:
    gain(table, [table.roll(CHAPTER_DIE).trait for _ in range(count)], rolled=True)


def break_dice(table: Table, slots: tuple[int, ...], seat: int | None) -> None:
    dice = (replace(die, broken=True) if slot in slots else die for slot, die in enumerate(table.fight.dice))
    table.change_fight(dice=tuple(dice))
    table.emit(FoeDiceBroken(slots, seat))
    _powers_broken(table, slots)


def dent(table: Table, slots: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """A slot is given once for each hit. Returns those that break."""
    dice = list(table.fight.dice)
    for slot in slots:
        dice[slot] = replace(dice[slot], dents=dice[slot].dents + 1, broken=dice[slot].dents + 1 >= dice[slot].takes)
    broken = tuple([slot for slot in dict.fromkeys(slots) if dice[slot].broken])
    table.change_fight(dice=tuple(dice))
    table.emit(FoeDiceDented(slots, seat), *([FoeDiceBroken(broken, seat)] if broken else []))
    _powers_broken(table, broken)
    return broken


def _powers_broken(table: Table, slots: tuple[int, ...]) -> None:
    for power in filter(None, [table.fight.dice[slot].power for slot in slots]):
        if power.rouses:
            rouse(table, power.rouses)
        if table.temper.turn < power.hoard:
            # As an item's doing, which outlasts the fall of the foe.
            table.agenda.append(Task(Draw(), table.view.seats[:1], Cause("item", power.title)))


def rouse(table: Table, fury: int) -> None:
    table.change_temper(fury=table.temper.fury + fury)
    table.emit(FuryChanged(fury))


def beaten(table: Table, last_blow: int, rollers: Seats = (), by: str = "") -> None:
    """Its last die has gone. `rollers` are those whose roll has broken it, if a roll has."""
    if table.fight.rules.phases:
        _break_phase(table, last_blow, rollers)
    else:
        _fall(table, FoeFell(last_blow, by), rollers)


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
    if temper := fight.temper:
        table.change_fight(temper=Temper(fury=temper.fury, snatched=temper.snatched))
    table.emit(PhaseBegan())
    table.push_phases("begin_round")
    gain_rolled(table, rules.per_prisoner * len(table.view.prisoners))
    table.push(fight.rules.phases[0].steps, replace(task, cause=Cause("card", fight.foe)), table.view.seats[:1])


def _without_the_foes(spent: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(key for key in spent if not key.startswith("foe "))


def _fall(table: Table, fell: FoeFell, rollers: Seats) -> None:
    table.emit(fell)
    if table.view.at_boss and not _fights_on(table):
        end_run(table, "escaped")
        return
    rules = table.fight.rules
    fight_task, unfinished = _unwind(table)
    table.push((Draw(rules.loot),) if rules.loot else (), fight_task)
    table.push(rules.won, fight_task, (fell.last_blow,))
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
    if table.fight.temper:
        hands.give_back(table)
    marks.expire(table, lambda borne: borne.mark.lasts in ("round", "fight"))
    table.change(fight=None, throws=(), spent=_without_the_foes(table.view.spent))
    table.emit(FightEnded(won, rounds))


def await_end(table: Table, task: Task) -> None:
    """Marks where the fight's part of the agenda begins."""
    table.agenda.append(replace(task, step=_END_OF_FIGHT))
