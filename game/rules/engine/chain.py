"""Lets the orders fall: does to the table what they were counted to come to, a link at a time."""

from msgspec.structs import replace

from game.model import events as ev
from game.model.view import Cause, Exploits
from game.rules.engine import carved_dice, foe, health, nerve
from game.rules.engine.fall import Fall, Happening
from game.rules.engine.orders import fall_of
from game.rules.engine.table import Table


def let_fall(table: Table) -> tuple[dict[int, tuple[int, ...]], int]:
    """Returns the slots that each thrower broke, and who broke the last of them."""
    fall = fall_of(table.view, told=True)
    broken: dict[int, tuple[int, ...]] = {throw.seat: () for throw in table.view.throws}
    table.emit(ev.OrdersFell())
    for happening in fall.log or ():
        if happening.what == "hits":
            broken[happening.seat] += foe.dent(table, happening.on, happening.seat)
        else:
            _play(table, happening)
    _keep_the_best(table, fall)
    if fall.standing:
        table.change_temper(dealt=tuple(fall.dealt), caught=fall.caught, winding=fall.winding)
        blocks = {hand.seat for hand in fall.lay.hands if hand.blocks and not fall.lay.intent.pierces}
        pairs = enumerate(zip(fall.blows, fall.dealt, strict=True))
        table.emit(
            *(ev.BlowMet(seat, blow - left, left, seat in blocks) for seat, (blow, left) in pairs if blow > left)
        )
    return broken, fall.last_blow


def _play(table: Table, happening: Happening) -> None:
    what, seat, amount, on, carving, source = happening
    if what == "link" and carving:
        table.emit(ev.CarvingActed(seat, carving, amount, *on))
    elif what == "guard":
        table.emit(ev.Guarded(seat, on, amount))
    elif what == "nerve":
        nerve.change(table, amount, seat)
    elif what == "heal":
        health.restore(table, on, amount, Cause("carving", source))
    elif what == "bleed":
        table.change_prisoner(seat, health=table.view.prisoners[seat].health - amount)
        table.emit(ev.HealthLost(seat, amount, Cause("carving", source)))
    elif what == "calm":
        table.change_temper(calm=table.temper.calm + amount)
        table.emit(ev.FuryChanged(-amount))
    elif carving:
        # The one on the face that is up, or else the one that lent its rule to that face.
        prisoner, throw = table.view.prisoners[seat], table.view.throw_of(seat)
        sides = [side for side, face in enumerate(prisoner.carved) if face.carving and face.carving.id == carving.id]
        side = max(sides, key=lambda side: throw is not None and prisoner.trade.die[side] == throw.face)
        cut = prisoner.carved[side].carving or carving
        carved_dice.carve(table, seat, side, replace(cut, notches=cut.notches + amount), "notched")


def _keep_the_best(table: Table, fall: Fall) -> None:
    best = table.night.exploits
    most = max(best.hits, sum(fall.landed)), max(best.links, fall.links), max(best.stopped, fall.stopped)
    if (exploits := Exploits(*most, best.nerve_spent)) != best:
        table.change_night(exploits=exploits)
