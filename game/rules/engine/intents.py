"""The foe's side of a round that is fought by orders: it shows its intent, carries it out, and grows in fury."""

from typing import Final

from msgspec.structs import replace

from game.model import events as ev
from game.model.night import MOST_DICE
from game.model.tactics import IntentKind
from game.model.traits import TRAITS, Trait
from game.model.view import Cause, Seats
from game.rules.engine import foe, hands, health, nerve
from game.rules.engine.blows import standing_powers
from game.rules.engine.select import select
from game.rules.engine.table import Table

_NEXT_TRAIT: Final[dict[Trait, Trait]] = dict(zip(TRAITS, TRAITS[1:] + TRAITS[:1], strict=True))


def show(table: Table) -> None:
    """Its targets are settled now, so that all the chance comes before the decision."""
    table.change_temper(aims=_aims(table, table.fight.intent().kind), free_rolls_used=0)
    table.emit(ev.IntentShown())


def _aims(table: Table, kind: IntentKind) -> Seats:
    view = table.view
    if kind.at == "one":
        return tuple(sorted(table.draw_lots(len(view.prisoners)) for _ in range(kind.blows)))
    return tuple(sorted(select(view, kind.at, ()) * kind.blows))


def attack(table: Table) -> None:
    health.threaten_each(table, table.temper.dealt, Cause("attack", table.fight.foe))


def follow_up(table: Table) -> None:
    """All that the intent does besides its blow, and then what the dice's powers do as the round ends."""
    temper, kind = table.temper, table.fight.intent().kind
    table.change_temper(seized=temper.caught if kind.seizes else (), doubled=temper.winding, dealt=(), caught=())
    table.emit(*map(ev.Seized, table.temper.seized))
    for seat in temper.caught if kind.snatches else ():
        hands.snatch(table, seat)
    if kind.winds_up:
        table.emit(ev.WoundUp(foiled=not temper.winding))
    nerve.change(table, -kind.takes_nerve)
    _mend(table, landed=any(temper.dealt))
    _add_dice(table, kind.summons)
    _turn_the_fickle(table)
    tactics = table.fight.rules.tactics
    assert tactics is not None
    table.change_temper(turn=temper.turn + 1, aims=())
    again = table.temper.turn % len(tactics.intents) == 0
    if fury := kind.fury + tactics.fury * again:
        foe.rouse(table, fury)
    if again:
        _add_dice(table, sum(power.broods for power in standing_powers(table.fight)))


def _mend(table: Table, *, landed: bool) -> None:
    for slot, die in enumerate(table.fight.dice):
        if not (power := die.power) or die.broken:
            continue
        dice = list(table.fight.dice)
        mended = [slot] if power.knits and die.dents else []
        dice[slot] = replace(die, dents=0) if mended else die
        # It comes back plain, and one hit from breaking, or the fight might never end.
        for other in [at for at, each in enumerate(dice) if each.broken][: landed and power.leeches]:
            dice[other] = replace(dice[other], broken=False, power=None, takes=1, dents=0)
            mended.append(other)
        if mended:
            table.change_fight(dice=tuple(dice))
            table.emit(ev.FoeDiceMended(tuple(mended), power))


def _add_dice(table: Table, count: int) -> None:
    """Each takes the trait that the foe then has least of."""
    traits: list[Trait] = []
    for _ in range(min(count, MOST_DICE - len(table.fight.standing)) if count else 0):
        traits.append(min(TRAITS, key=(table.fight.standing + traits).count))
    foe.gain(table, traits, rolled=False)


def _turn_the_fickle(table: Table) -> None:
    dice = table.fight.dice
    if slots := tuple([slot for slot, die in enumerate(dice) if die.power and die.power.fickle and not die.broken]):
        turned = (replace(die, trait=_NEXT_TRAIT[die.trait]) if slot in slots else die for slot, die in enumerate(dice))
        table.change_fight(dice=tuple(turned))
        table.emit(ev.FoeDiceTurned(slots))
