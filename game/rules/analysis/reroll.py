"""The odds of rolling one die again, found by counting the round with each of its faces."""

from typing import NamedTuple

from game.model.traits import Face
from game.rules.engine.fall import Fall
from game.rules.engine.lay import Lay
from game.rules.engine.orders import STRIKE, cost_to_roll_again, propose


class RerollOdds(NamedTuple):
    hits: float
    blocks: float
    carved: float
    # With the orders that would then be proposed.
    finishes: float
    safe: float


def reroll_odds(lay: Lay, at: int) -> RerollOdds:
    hand = lay.hands[at]

    def facts(face: Face) -> tuple[bool, ...]:
        other = lay.with_face(at, face, again=True, nerve=lay.nerve - cost_to_roll_again(lay))
        fall = Fall(other, propose(other))
        hits = fall.landed[hand.seat] or Fall(other, [STRIKE] * len(lay.hands)).landed[hand.seat]
        blocks = other.hands[at].blocks and lay.aimed[hand.seat] and not lay.intent.pierces
        safe = all(loss < health for loss, health in zip(fall.losses, fall.health, strict=True))
        return bool(hits), bool(blocks), face.carving is not None, not fall.standing, safe

    return RerollOdds(*(sum(column) / len(hand.die) for column in zip(*map(facts, hand.die), strict=True)))
