"""The foe's dice and attack, and the two ways that a fight can end. Outside a fight these verbs do nothing."""

from msgspec.structs import replace

from game.model.events import AttackChanged, FightEnded, FoeDiceAdded, FoeDiceBroken, FoeDiceTurned, FoeFell
from game.model.state import Phase, Task
from game.model.steps import (
    CHAPTER_DICE_IN_THE_BOX,
    AddDice,
    Attack,
    Draw,
    EndFight,
    Fight,
    RemoveDice,
    TraitRef,
    TurnDice,
    walk,
)
from game.model.traits import CHAPTER_DIE, Trait
from game.model.view import FoeDie
from game.rules.engine import marks, twists
from game.rules.engine.health import end_run
from game.rules.engine.select import resolve_trait
from game.rules.engine.table import Table

_END_OF_FIGHT = Phase("end_fight")


def trait_for(table: Table, ref: TraitRef, task: Task) -> Trait:
    return resolve_trait(table.view, ref, (task.them or table.view.seats)[0], task.named)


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


def add_dice(table: Table, step: AddDice, task: Task) -> None:
    if table.view.fight:
        room = max(CHAPTER_DICE_IN_THE_BOX, len(table.fight.dice)) - len(table.fight.standing)
        printed = [trait_for(table, ref, task) for ref in step.dice[:room]]
        gain(table, printed, rolled=False)
        gain_rolled(table, min(step.rolled, room - len(printed)))


def _standing_slots(table: Table, trait: Trait, count: int) -> tuple[int, ...]:
    return tuple(slot for slot, die in enumerate(table.fight.dice) if die == FoeDie(trait))[:count]


def remove_dice(table: Table, step: RemoveDice, task: Task) -> None:
    # One at a time, since the hardest trait changes when its last die goes.
    for _ in range(step.count):
        if table.view.fight and (slots := _standing_slots(table, trait_for(table, step.trait, task), 1)):
            break_dice(table, slots, None)
            if not table.fight.standing:
                fall(table, (task.them or table.view.seats)[0])


def break_dice(table: Table, slots: tuple[int, ...], seat: int | None) -> None:
    dice = (FoeDie(die.trait, broken=True) if slot in slots else die for slot, die in enumerate(table.fight.dice))
    table.change_fight(dice=tuple(dice))
    table.emit(FoeDiceBroken(slots, seat))


def turn_dice(table: Table, step: TurnDice, task: Task) -> None:
    if not table.view.fight:
        return
    old, new = trait_for(table, step.trait, task), trait_for(table, step.into, task)
    if old != new and (slots := _standing_slots(table, old, step.count)):
        table.change_fight(dice=tuple(FoeDie(new) if s in slots else die for s, die in enumerate(table.fight.dice)))
        table.emit(FoeDiceTurned(slots))


def change_attack(table: Table, step: Attack, _task: Task) -> None:
    if not (fight := table.view.fight):
        return
    # A foe that could never hurt anyone again would let the party rest for ever.
    usual = max(1, fight.usual_attack + step.change) if step.lasts == "fight" else fight.usual_attack
    attack = max(0, fight.attack + (usual - fight.usual_attack if step.lasts == "fight" else step.change))
    table.change_fight(attack=attack, usual_attack=usual)
    if attack != fight.attack:
        table.emit(AttackChanged(attack - fight.attack))


def fall(table: Table, last_blow: int) -> None:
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
    _close(table, won=True)


def _fights_on(table: Table) -> bool:
    """Whether the card may hold another fight. The boss is the last foe on its card."""
    ahead = (*table.fight.rules.won, *(task.step for task in table.agenda if not isinstance(task.step, Phase)))
    return any(isinstance(step, Fight) for step in walk(ahead))


def end_fight(table: Table, step: EndFight, task: Task) -> None:
    if table.view.fight and not table.view.at_boss:
        _, unfinished = _unwind(table)
        table.agenda += unfinished
        table.push(step.then, task)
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
    spent = tuple(key for key in table.view.spent if not key.startswith("foe "))
    table.change(fight=None, throws=(), spent=spent)
    table.emit(FightEnded(won, rounds))


def await_end(table: Table, task: Task) -> None:
    """Marks where the fight's part of the agenda begins."""
    table.agenda.append(replace(task, step=_END_OF_FIGHT))
