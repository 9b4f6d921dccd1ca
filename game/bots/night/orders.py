"""Finds good orders for a roll, and whether Nerve would buy a better one."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final, NamedTuple

from game.bots.night.judge import Judge
from game.model.actions import Action, GiveOrder, Pass, RollAgain, TurnDie
from game.model.view import Order, View
from game.rules.engine import nerve
from game.rules.engine.fall import Fall
from game.rules.engine.lay import Lay, lay_of
from game.rules.engine.orders import GUARDS, STEADY, STRIKE, cost_to_roll_again, orders_of, propose, targets

# A smaller gain than this is not worth a player's click.
_BOTHER: Final = 0.15
_MOST_PASSES: Final = 3
# The most hits that a new face is thought to add beyond its own, through the friends' carvings.
_A_SURPRISE: Final = 3


class Found(NamedTuple):
    worth: float
    orders: list[Order]
    fall: Fall


class Course(NamedTuple):
    """The best orders for the roll as it lies, and any use of Nerve that should come first, with what it gains."""

    best: Found
    proposed: Found
    spend: RollAgain | TurnDie | None = None
    gain: float = 0


def weigh(judge: Judge, lay: Lay, orders: list[Order]) -> Found:
    fall = Fall(lay, orders)
    return Found(judge.worth(fall), orders, fall)


def _alternatives(lay: Lay, at: int, now: Found, *, aiming: bool) -> Iterator[Order]:
    """Of dice that are alike, one is aimed at, and only those whom the blow would hurt are guarded."""
    hand, fall = lay.hands[at], now.fall
    if hand.seat not in lay.temper.seized:
        yield STRIKE
        if aiming and len(slots := targets(lay, hand)) > 1:
            unlike = {(lay.traits[slot], lay.left[slot], lay.fight.dice[slot].power): slot for slot in slots}
            yield from (Order("strike", slot) for slot in unlike.values() if len(unlike) > 1)
    hurt = [seat for seat, loss in enumerate(fall.losses) if loss]
    if len(hurt) > 2:
        hurt = sorted(hurt, key=lambda seat: fall.health[seat] - fall.losses[seat])[:2]
    # A carving may want a guard for its own sake, or one that stops a whole blow.
    if hand.rules and fall.standing:
        aimed = [seat for seat, blow in enumerate(fall.blows) if blow]
        hurt += [seat for seat in [min(aimed, key=fall.dealt.__getitem__, default=hand.seat)] if seat not in hurt]
    yield from (GUARDS[seat] for seat in hurt)
    if fall.nerve < lay.most_nerve or lay.listeners:
        yield STEADY


def best_reply(judge: Judge, lay: Lay, now: Found, at: int, *, aiming: bool = False) -> Found:
    """The best order for one die, with the others left as they are."""
    start = now.orders
    for order in list(_alternatives(lay, at, now, aiming=aiming)):
        if order != start[at]:
            tried = weigh(judge, lay, [*start[:at], order, *start[at + 1 :]])
            now = tried if tried.worth > now.worth + 1e-9 else now
    return now


def improve(judge: Judge, lay: Lay, start: Found, free: Sequence[int]) -> Found:
    """One die at a time, until none can do better."""
    best, unchanged = start, 0
    for turn in range(_MOST_PASSES * len(free)):
        before, best = best, best_reply(judge, lay, best, free[turn % len(free)], aiming=True)
        if (unchanged := 1 if best is not before else unchanged + 1) >= len(free):
            break
    return best


def _with_face(judge: Judge, lay: Lay, best: Found, proposed: Found, at: int) -> float:
    """Roughly what the roll is worth with another face up: that die replies to the rest, or all strike to end it."""
    hand, orders = lay.hands[at], best.orders[:]
    first = orders[at] = STEADY if hand.seat in lay.temper.seized else STRIKE
    worth = judge.worth(fall := Fall(lay, orders))
    if not fall.standing:
        return worth
    if hurt := [seat for seat, loss in enumerate(fall.losses) if loss]:
        orders[at] = GUARDS[fall.most_at_risk(hurt)]
        worth = max(worth, judge.worth(Fall(lay, orders)))
    if first is STRIKE and fall.nerve < lay.most_nerve and not (hurt and fall.landed[hand.seat]):
        orders[at] = STEADY
        worth = max(worth, judge.worth(Fall(lay, orders)))
    orders[at], all_out = first, [*proposed.orders[:at], first, *proposed.orders[at + 1 :]]
    in_reach = sum(proposed.fall.left) + proposed.fall.landed[hand.seat] <= fall.landed[hand.seat] + _A_SURPRISE
    return max(worth, judge.worth(Fall(lay, all_out))) if in_reach and all_out != orders else worth


def _best_spend(judge: Judge, lay: Lay, best: Found, proposed: Found) -> tuple[RollAgain | TurnDie | None, float]:
    cost = cost_to_roll_again(lay)
    spend: RollAgain | TurnDie | None = None
    most = _BOTHER
    for at, hand in enumerate(lay.hands if lay.nerve >= cost else ()):
        if _is_as_good_as_it_gets(lay, best, at):
            continue
        worths = {
            face: _with_face(judge, lay.with_face(at, face, again=True, nerve=lay.nerve - cost), best, proposed, at)
            for face in dict.fromkeys(hand.die)
        }
        mean = sum([worths[face] for face in hand.die]) / len(hand.die)
        if lay.nerve - cost >= nerve.TO_ROLL_AGAIN:
            # A poor face can be rolled once more.
            mean = sum([max(worths[face], mean - judge.a_nerve) for face in hand.die]) / len(hand.die)
        if mean - best.worth > most:
            spend, most = RollAgain(hand.seat), mean - best.worth
        face = max(worths, key=worths.__getitem__)
        if lay.nerve >= nerve.TO_TURN and face != hand.face and worths[face] - best.worth > most + judge.a_nerve:
            turned = lay.with_face(at, face, again=False, nerve=lay.nerve - nerve.TO_TURN)
            if (gain := _with_face(judge, turned, best, proposed, at) - best.worth) > most:
                spend, most = TurnDie(hand.seat, hand.die.index(face)), gain
    return spend, most


def _is_as_good_as_it_gets(lay: Lay, best: Found, at: int) -> bool:
    """Spares the work for a die that is plainly worth keeping, unless a life hangs on the round."""
    hand, fall = lay.hands[at], best.fall
    if not fall.standing:
        return True
    if any(loss >= health for loss, health in zip(fall.losses, fall.health, strict=True)):
        return False
    if fall.losses[hand.seat] >= 4:
        return False
    blocking = hand.blocks and fall.blows[hand.seat] and not lay.intent.pierces
    return bool(blocking) or fall.landed[hand.seat] >= 3


def chart(lay: Lay, *, patience: float = 0, spending: bool = True) -> Course:
    judge = Judge(lay, patience=patience)
    proposed = weigh(judge, lay, propose(lay))
    best = improve(judge, lay, proposed, range(len(lay.hands))) if lay.hands else proposed
    best = best if best.worth > proposed.worth + _BOTHER else proposed
    return Course(best, proposed, *_best_spend(judge, lay, best, proposed)) if spending else Course(best, proposed)


def next_order(view: View, wanted: Sequence[Order]) -> Action:
    """The first that has yet to be given, or else letting them fall."""
    for throw, has, order in zip(view.throws, orders_of(view), wanted, strict=True):
        if (has.kind, has.at) != (order.kind, order.at):
            return GiveOrder(throw.seat, order.kind, order.at)
    return Pass()


def for_seats(view: View, seats: Collection[int]) -> GiveOrder | None:
    """For a bot among people: its own dice answer their orders. Nerve is the party's, and is left to them."""
    lay = lay_of(view)
    judge, free = Judge(lay), [at for at, hand in enumerate(lay.hands) if hand.seat in seats]
    now = weigh(judge, lay, orders_of(view))
    # Each order must gain by itself, so that it cannot go round in circles.
    replies = [best_reply(judge, lay, now, at, aiming=True) for at in free]
    best = max(replies, key=lambda found: found.worth, default=now)
    action = next_order(view, best.orders)
    return action if isinstance(action, GiveOrder) and best.worth > now.worth + _BOTHER else None
