"""The decision after each roll: the orders that are proposed, and all that the players can do about them."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from msgspec.structs import replace

from game.model.actions import Adjustment, GiveOrder, RollAgain, TurnDie
from game.model.events import DiceRolled, DieTurned
from game.model.state import Task
from game.model.view import Order, Throw, View
from game.rules.engine import dice, nerve
from game.rules.engine.fall import Fall
from game.rules.engine.lay import Hand, Lay, lay_of
from game.rules.engine.table import Table
from game.rules.engine.twists import bonuses

STRIKE: Final = Order("strike")
STEADY: Final = Order("steady")
GUARDS: Final = tuple(Order("guard", seat) for seat in range(4))


def propose(lay: Lay, given: Sequence[Order | None] = ()) -> list[Order]:
    """Strike with what hits, guard whoever has most to lose with the rest, and steady if nobody has anything."""
    given = given or [None] * len(lay.hands)
    orders = [order or _to_strike(lay, hand) for hand, order in zip(lay.hands, given, strict=True)]
    fall = Fall(lay, orders)
    for at, hand in enumerate(lay.hands):
        if given[at] or (orders[at] is STRIKE and fall.struck(hand.seat)):
            continue
        still_strikes = orders[at] is not STRIKE and fall.landed[hand.seat]
        if still_strikes and orders[at] is STEADY:
            continue
        tried, at_risk = orders[:], [seat for seat, loss in enumerate(fall.losses) if loss]
        if at_risk:
            tried[at] = GUARDS[fall.most_at_risk(at_risk)]
        elif still_strikes:
            continue
        else:
            tried[at] = STEADY
        # A strike that hits nothing may still be what a friend's carving counts on.
        if sum((after := Fall(lay, tried)).left) <= sum(fall.left):
            orders, fall = tried, after
    return orders


def _to_strike(lay: Lay, hand: Hand) -> Order:
    """A die that strikes under another order too is given that one."""
    if hand.seat in lay.temper.seized:
        return STEADY
    if any(rule.gives == "also_strike" for _, rule in hand.rules):
        for order in (GUARDS[hand.seat], STEADY):
            if lay.duty(hand, order.kind).strikes:
                return order
    return STRIKE


def orders_of(view: View) -> list[Order]:
    """As they stand, with a proposal for any die that has none."""
    standing = [throw.order for throw in view.throws]
    whole = [order for order in standing if order]
    return whole if len(whole) == len(standing) else propose(lay_of(view), standing)


def fall_of(view: View, *, told: bool = False) -> Fall:
    return Fall(lay_of(view), orders_of(view), told=told)


def ask(table: Table, task: Task) -> None:
    """The roll or the foe has changed, so whatever the players have not ordered is proposed afresh."""
    lay, throws = lay_of(table.view), table.view.throws
    given = [throw.order if throw.order and _still_holds(lay, throw.order) else None for throw in throws]
    orders = propose(lay, given)
    table.change(throws=tuple([replace(throw, order=order) for throw, order in zip(throws, orders, strict=True)]))
    table.ask("orders", task)


def _still_holds(lay: Lay, order: Order) -> bool:
    return order.given and (order.kind != "strike" or order.at is None or bool(lay.left[order.at]))


def targets(lay: Lay, hand: Hand) -> list[int]:
    """The slots that a die can be aimed at. A sheltered one counts, since a friend may break its shell first."""
    traits = {*lay.duty(hand, "strike").traits, *hand.extra}
    return [slot for slot, left in enumerate(lay.left) if left and lay.traits[slot] in traits]


def cost_to_roll_again(lay: Lay) -> int:
    return 0 if lay.free_rolls > 0 else nerve.TO_ROLL_AGAIN


def adjustments(view: View) -> list[Adjustment]:
    lay = lay_of(view)
    found: list[Adjustment] = []
    for hand in lay.hands:
        seat = hand.seat
        if seat not in lay.temper.seized:
            found += [GiveOrder(seat, "strike", at) for at in (None, *targets(lay, hand))]
        found += _guards_and_steady(seat, len(view.prisoners))
        if lay.nerve >= cost_to_roll_again(lay):
            found.append(RollAgain(seat))
        if lay.nerve >= nerve.TO_TURN:
            found += [TurnDie(seat, side) for side, face in enumerate(hand.die) if face != hand.face]
    return found


@cache
def _guards_and_steady(seat: int, size: int) -> tuple[GiveOrder, ...]:
    return *(GiveOrder(seat, "guard", ward) for ward in range(size)), GiveOrder(seat, "steady")


def adjust(table: Table, task: Task, action: Adjustment) -> None:
    throw = table.view.throw_of(action.seat)
    assert throw is not None
    if isinstance(action, GiveOrder):
        # Nothing else may shift under the player's hand, so there is no new proposal.
        dice.put_down(table, replace(throw, order=Order(action.order, action.at, given=True)))
        table.ask("orders", task)
        return
    table.agenda.append(task)
    if isinstance(action, TurnDie):
        _spend(table, nerve.TO_TURN, action.seat)
        throw = Throw(action.seat, table.view.prisoners[action.seat].trade.die[action.side], throw.added)
        dice.put_down(table, throw)
        table.emit(DieTurned(throw))
        return
    if cost := cost_to_roll_again(lay_of(table.view)):
        _spend(table, cost, action.seat)
    else:
        table.change_temper(free_rolls_used=table.temper.free_rolls_used + 1)
    throw = Throw(action.seat, dice.roll(table, action.seat), throw.added, again=True)
    dice.put_down(table, throw)
    table.emit(DiceRolled((throw,), again=True, bonuses=bonuses(table, (throw,))))


def _spend(table: Table, cost: int, seat: int) -> None:
    exploits = table.night.exploits
    table.change_night(exploits=replace(exploits, nerve_spent=exploits.nerve_spent + cost))
    nerve.change(table, -cost, seat)
