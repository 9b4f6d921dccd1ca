"""The verb that starts a fight, and those that change its foe. With no foe standing these do nothing."""

from collections.abc import Set
from typing import Final, TypeVar

from msgspec.structs import replace

from game.model.events import AttackChanged, FoeDiceTurned, Pelted
from game.model.modes import Tilt
from game.model.night import MOST_DICE
from game.model.state import Phase, Task
from game.model.steps import (
    CHAPTER_DICE_IN_THE_BOX,
    MOST_DRAWN,
    MOST_FOE_DICE,
    AddDice,
    Attack,
    EndFight,
    Fight,
    FoePhase,
    Pelt,
    RemoveDice,
    TraitRef,
    TurnDice,
)
from game.model.tactics import MOST_FURY, Tactics
from game.model.traits import CHAPTER_DIE, Face
from game.model.view import Combat
from game.rules.engine import combat, foe, roll_results
from game.rules.engine.select import hardest
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Effect, Verb, shifted

_STRICTEST_LAST: Final = ("free", "alternate", "never")
_BLANK: Final = Face("might", spoiled=True)
_STRIKE: Final = Phase("strike")
Form = TypeVar("Form", Fight, FoePhase)


def _tilted_tactics(tactics: Tactics, tilt: Tilt) -> Tactics:
    fury = min(MOST_FURY, shifted(tactics.fury, tilt.fury))
    return replace(tactics, sturdy=max(0, tactics.sturdy + tilt.sturdy), fury=fury)


def _tilted_form(form: Form, tilt: Tilt, dice: tuple[TraitRef, ...], size: int) -> Form:
    room = max(0, (MOST_DICE if form.tactics else MOST_FOE_DICE) - len(form.dice) - form.per_prisoner * size)
    return replace(
        form,
        attack=shifted(form.attack, tilt.attack),
        dice=form.dice + dice[:room],
        rest=form.rest if form.single else max(form.rest, tilt.rest, key=_STRICTEST_LAST.index),
        tactics=form.tactics and _tilted_tactics(form.tactics, tilt),
    )


def _tilted(fight: Fight, tilt: Tilt, size: int) -> Fight:
    """The tilt's dice are dealt out over the phases, starting from the last."""
    count = 1 + len(fight.phases)
    first, *later = (tilt.dice[from_last::count] for from_last in reversed(range(count)))
    return replace(
        _tilted_form(fight, tilt, first, size),
        phases=tuple(_tilted_form(phase, tilt, dice, size) for phase, dice in zip(fight.phases, later, strict=True)),
        loot=fight.loot and shifted(fight.loot, tilt.draws, MOST_DRAWN),
    )


def has_dice_to_play(form: Fight | FoePhase) -> bool:
    return 1 <= len(form.dice) + 4 * form.per_prisoner <= MOST_FOE_DICE


FIGHT = Verb(
    Fight,
    combat.begin,
    stands="on_a_card",
    does={"starts_fight"},
    tilted=_tilted,
    flawed=lambda step: not has_dice_to_play(step),
)


def _on_its_feet(table: Table) -> Combat | None:
    """None outside a fight, and between two of its phases."""
    return fight if (fight := table.view.fight) and fight.standing else None


def _add_dice(table: Table, step: AddDice, task: Task) -> None:
    if _on_its_feet(table):
        room = max(CHAPTER_DICE_IN_THE_BOX, len(table.fight.dice)) - len(table.fight.standing)
        printed = [foe.trait_for(table, ref, task) for ref in step.dice[:room]]
        foe.gain(table, printed, rolled=False)
        foe.gain_rolled(table, min(step.rolled, room - len(printed)))


ADD_DICE = Verb(AddDice, _add_dice, stands="with_a_foe", does={"changes_foe_dice"})


def _targets(table: Table, step: RemoveDice | TurnDice, task: Task) -> tuple[int, ...]:
    """The slots of all the dice that the step could take."""
    standing = {slot: die.trait for slot, die in enumerate(table.fight.dice) if not die.broken}
    # The dice lie on after they have struck, and by then what they hit is broken.
    if step.unhit and any(waiting.step == _STRIKE for waiting in table.agenda):
        standing = roll_results.unhit(table.view)
    if step.trait == "hardest" and standing:
        trait = hardest(table.view, list(standing.values()))
    else:
        trait = foe.trait_for(table, step.trait, task)
    return tuple(slot for slot, each in standing.items() if each == trait)


def _on_standing_dice(step: RemoveDice | TurnDice) -> Set[Effect]:
    effects: set[Effect] = {"changes_foe_dice"}
    if isinstance(step, RemoveDice):
        effects.add("breaks_foe_dice")
    if step.trait == "named":
        effects |= {"names_foe_die", "names_unhit_die"} if step.unhit else {"names_foe_die"}
    return effects


def _remove_dice(table: Table, step: RemoveDice, task: Task) -> None:
    # One at a time, since the hardest trait changes when its last die goes.
    for _ in range(step.count):
        if not table.view.fight or table.fight.out_of_reach:
            return
        if slots := _targets(table, step, task)[:1]:
            foe.break_dice(table, slots, None)
            if not table.fight.standing:
                foe.beaten(table, (task.them or table.view.seats)[0], by=task.cause.name)


REMOVE_DICE = Verb(RemoveDice, _remove_dice, stands="with_a_foe", does=_on_standing_dice)


def _pelt(table: Table, step: Pelt, task: Task) -> None:
    # It can only help, so a warning of what a round may cost has no need to follow it.
    if table.imagined or not table.view.fight or table.fight.out_of_reach:
        return
    face = table.roll((*map(Face, step.die), *[_BLANK] * (len(CHAPTER_DIE) - len(step.die))))
    table.revealed = True
    table.emit(Pelted(task.cause, (task.them or table.view.seats)[0], None if face.spoiled else face.trait))
    if not face.spoiled:
        _remove_dice(table, RemoveDice(face.trait), task)


PELT = Verb(Pelt, _pelt, stands="with_a_foe", does={"changes_foe_dice", "breaks_foe_dice"})


def _turn_dice(table: Table, step: TurnDice, task: Task) -> None:
    if not table.view.fight:
        return
    slots, new = _targets(table, step, task)[: step.count], foe.trait_for(table, step.into, task)
    if slots and table.fight.dice[slots[0]].trait != new:
        table.change_fight(
            dice=tuple(replace(die, trait=new) if s in slots else die for s, die in enumerate(table.fight.dice))
        )
        table.emit(FoeDiceTurned(slots))


TURN_DICE = Verb(TurnDice, _turn_dice, stands="with_a_foe", does=_on_standing_dice)


def _attack(table: Table, step: Attack, _task: Task) -> None:
    if not (fight := _on_its_feet(table)):
        return
    # A foe that could never hurt anyone again would let the party rest for ever.
    usual = max(1, fight.usual_attack + step.change) if step.lasts == "fight" else fight.usual_attack
    attack = max(0, fight.attack + (usual - fight.usual_attack if step.lasts == "fight" else step.change))
    table.change_fight(attack=attack, usual_attack=usual)
    if attack != fight.attack:
        table.emit(AttackChanged(attack - fight.attack))


ATTACK = Verb(Attack, _attack, stands="with_a_foe", does={"changes_attack"}, fury=lambda step: step.change)


def _end_fight(table: Table, step: EndFight, task: Task) -> None:
    if table.view.fight and not table.view.cornered:
        foe.break_off(table)
        table.push(step.then, task)


END_FIGHT = Verb(EndFight, _end_fight, stands="with_a_foe", does={"ends_fight"})
