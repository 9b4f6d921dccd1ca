"""A first-time player's Long Night: whatever the screen shows to be best for this one round."""

from typing import Final

from game.model.actions import Action, Cut, GiveOrder, Pass, PickDoor, PickFace, RollAgain, TurnDie
from game.model.carvings import ORDERS, RARITIES
from game.model.state import Decision
from game.model.steps import Deepen
from game.model.view import Order, View
from game.rules.engine.fall import Fall
from game.rules.engine.lay import Lay, lay_of
from game.rules.engine.nerve import TO_TURN
from game.rules.engine.orders import orders_of

# A loss that is large enough to be noticed, as a share of full health.
_A_HEAVY_BLOW: Final = 0.2
# In health: a hit on the foe, a prisoner who looks badly hurt, and each point of a blow that kills.
_A_HIT: Final = 0.8
_LOW: Final = 6
_FATAL: Final = 30


def _looks(lay: Lay, fall: Fall) -> float:
    """What the table shows of this round, and nothing of the next. A foe's powers and its fury go unheeded."""
    hits = sum(fall.left) * _A_HIT
    harm = sum(
        _FATAL * (1 + loss - health) if loss >= health else loss * (2 if health - loss <= _LOW else 1)
        for loss, health in zip(fall.losses, fall.health, strict=True)
    )
    return sum(fall.health) + min(fall.nerve, lay.most_nerve) - harm - hits


def _best_order(view: View, decision: Decision, lay: Lay, worst: int) -> GiveOrder | None:
    orders = orders_of(view)

    def looks(give: GiveOrder) -> float:
        pairs = zip(lay.hands, orders, strict=True)
        return _looks(lay, Fall(lay, [Order(give.order, give.at) if h.seat == give.seat else o for h, o in pairs]))

    tries = (GiveOrder(hand.seat, kind, worst if kind == "guard" else None) for hand in lay.hands for kind in ORDERS)
    best = max((give for give in tries if give in decision.actions), key=looks, default=None)
    return best if best and looks(best) > _looks(lay, Fall(lay, orders)) + 1 else None


def give_orders(view: View, decision: Decision) -> Action:
    """Tries each order and keeps what looks best. If a heavy blow is left, it spends Nerve on a double."""
    lay = lay_of(view)
    fall = Fall(lay, orders_of(view))
    if not fall.standing:
        return Pass()
    worst = fall.most_at_risk(range(len(lay.health)))
    if order := _best_order(view, decision, lay, worst):
        return order
    heavy = fall.losses[worst] >= min(fall.health[worst], _A_HEAVY_BLOW * view.prisoners[worst].max_health)
    if heavy and not lay.intent.pierces and not any(hand.blocks for hand in lay.hands if hand.seat == worst):
        die = view.prisoners[worst].trade.die
        doubles = [TurnDie(worst, side) for side, face in enumerate(die) if face.double]
        wishes = [*doubles, RollAgain(worst)]
        if wish := next((action for action in wishes if action in decision.actions), None):
            return wish
    for throw in view.throws if lay.nerve > TO_TURN else ():
        if (
            not (throw.face.double or throw.face.carving or fall.landed[throw.seat])
            and RollAgain(throw.seat) in decision.actions
        ):
            return RollAgain(throw.seat)
    return decision.prompt.offers[0] if heavy and decision.prompt.offers else Pass()


def cut(view: View, decision: Decision) -> Action:
    """The rarest, on a bare face of whoever has the fewest."""
    assert view.night is not None
    offer = view.night.offer
    bare = [a for a in decision.actions if isinstance(a, Cut) and not view.prisoners[a.seat].carved[a.side].carving]

    def appeal(cut: Cut) -> tuple[int, ...]:
        return RARITIES.index(offer[cut.offer].rarity) + offer[cut.offer].deep, -len(view.prisoners[cut.seat].carvings)

    return max(bare, key=appeal) if bare else Pass()


def face(view: View, decision: Decision) -> Action:
    """Deepens the rarest, and gives up the commonest."""

    def rarity(pick: PickFace) -> int:
        carving = view.prisoners[pick.seat].carved[pick.side].carving
        return RARITIES.index(carving.rarity) + 3 * carving.deep if carving else 0

    faces = [action for action in decision.actions if isinstance(action, PickFace)]
    return (max if isinstance(decision.prompt.task.step, Deepen) else min)(faces, key=rarity)


def door(view: View) -> Action:
    """Looks one room ahead: for a fight while the party is well, and for a fire when it is not."""
    well = all(2 * each.health > each.max_health for each in view.prisoners)
    # Any other kind of room comes between those that it likes and those that it fears.
    liking = (
        {"elite": -3, "foe": -2, "camp": -1, "chapter": 1} if well else {"camp": -1, "chapter": 1, "foe": 2, "elite": 3}
    )
    return PickDoor(min(range(len(view.doors)), key=lambda at: liking.get(view.doors[at].room or "", 0)))
