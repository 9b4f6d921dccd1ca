"""The verbs that call for a roll outside combat, and those that change a roll as it lies."""

from msgspec.structs import replace

from game.model.events import ChanceRolled, DiceRolled, SymbolsAdded
from game.model.state import Phase, Task
from game.model.steps import Chance, Reroll, Symbol, Trial
from game.model.traits import CHAPTER_DIE
from game.model.view import Seats, Throw, View
from game.rules.engine import dice, trials
from game.rules.engine.select import resolve_trait, select
from game.rules.engine.table import Table
from game.rules.engine.twists import bonuses
from game.rules.verbs.declaration import Verb

TRIAL = Verb(Trial, trials.begin, stands="in_a_story", does={"starts_trial"})


def _chance(table: Table, step: Chance, task: Task) -> None:
    # The players throw for the card itself. A twist or an item does not stop the game for it.
    if task.cause.kind == "card" and not table.view.fight:
        table.ask("chance", task)
    else:
        roll_chance(table, step, task)


def roll_chance(table: Table, step: Chance, task: Task) -> None:
    trait = table.roll(CHAPTER_DIE).trait
    table.emit(ChanceRolled(trait))
    table.push(step.branch(trait), task)


CHANCE = Verb(Chance, _chance, stands="anywhere", does=set())


def _reroll(table: Table, step: Reroll, task: Task) -> None:
    seats = select(table.view, step.who, task.them)
    if fresh := tuple(_rolled_again(table, step, old) for old in table.view.throws if old.seat in seats):
        dice.put_down(table, *fresh)
        table.emit(DiceRolled(fresh, again=True, bonuses=bonuses(table, fresh)))
        table.agenda += [Task(Phase("keep"), (throw.seat,), task.cause) for throw in reversed(fresh) if throw.former]


def _rolled_again(table: Table, step: Reroll, old: Throw) -> Throw:
    face = dice.roll(table, old.seat)
    former = old.face if step.keep == "either" and face != old.face else None
    return Throw(old.seat, face, old.added, former, again=table.view.night is not None)


def _with_a_die_down(view: View, _step: Reroll, seats: Seats) -> Seats:
    return tuple(seat for seat in seats if view.throw_of(seat)) or seats[:1]


REROLL = Verb(Reroll, _reroll, stands="in_a_use", does={"rerolls"}, nameable=_with_a_die_down)


def _symbol(table: Table, step: Symbol, task: Task) -> None:
    for seat in task.them:
        if throw := table.view.throw_of(seat):
            traits = (resolve_trait(table.view, step.trait, seat, task.named),) * step.count
            dice.put_down(table, replace(throw, added=throw.added + traits))
            table.emit(SymbolsAdded(seat, traits))


SYMBOL = Verb(Symbol, _symbol, stands="in_a_use", does={"adds_symbols"})
