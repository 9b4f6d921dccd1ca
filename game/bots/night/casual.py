"""A first-time player's Long Night: the proposal, unless the screen shows something plainly better."""

from typing import Final

from game.model.actions import Action, Cut, GiveOrder, Pass, PickDoor, PickFace, RollAgain
from game.model.carvings import RARITIES
from game.model.state import Decision
from game.model.steps import Deepen
from game.model.view import Order, View
from game.rules.engine.fall import Fall
from game.rules.engine.lay import Lay, lay_of
from game.rules.engine.orders import orders_of

# In health: a loss that is large enough to be noticed, and a prisoner who looks badly hurt.
_A_HEAVY_BLOW: Final = 5
_LOW: Final = 6
_A_HIT: Final = 0.3
_FATAL: Final = 30


def _looks(lay: Lay, fall: Fall) -> float:
    """What the table shows of this round, and nothing of the next. A foe's powers and its fury go unheeded."""
    # A hit is taken to spare half of one blow, and a point of Nerve is as good as one of health.
    hits = sum(fall.left) * max(2, lay.fight.intent().blow) * _A_HIT
    harm = sum(
        _FATAL * (1 + loss - health) if loss >= health else loss * (2 if health - loss <= _LOW else 1)
        for loss, health in zip(fall.losses, fall.health, strict=True)
    )
    return sum(fall.health) + min(fall.nerve, lay.most_nerve) - harm - hits


def give_orders(view: View, decision: Decision) -> Action:
    """Rolls again what does little, and then tries each die under each order and keeps what looks best."""
    lay, orders = lay_of(view), orders_of(view)
    fall = Fall(lay, orders)
    if not fall.standing:
        return Pass()
    seats = range(len(lay.health))
    worst = min(seats, key=lambda seat: (not fall.losses[seat], fall.health[seat] - fall.losses[seat]))
    fatal = fall.losses[worst] >= fall.health[worst]
    again = [action for action in decision.actions if isinstance(action, RollAgain)]
    for action in again:
        throw = view.throw_of(action.seat)
        assert throw is not None
        idle = not (throw.face.double or throw.face.carving)
        if idle and (lay.nerve >= 2 or fall.losses[action.seat] >= _A_HEAVY_BLOW):
            return action

    def looks(give: GiveOrder) -> float:
        order = Order(give.order, give.at)
        return _looks(
            lay, Fall(lay, [order if h.seat == give.seat else o for h, o in zip(lay.hands, orders, strict=True)])
        )

    tries = [
        GiveOrder(hand.seat, *order) for hand in lay.hands for order in (("strike",), ("guard", worst), ("steady",))
    ]
    best = max((give for give in tries if give in decision.actions), key=looks, default=None)
    if best and looks(best) > _looks(lay, fall) + 1:
        return best
    heavy = fatal or fall.losses[worst] >= _A_HEAVY_BLOW
    if heavy and RollAgain(worst) in again and not any(hand.blocks for hand in lay.hands if hand.seat == worst):
        return RollAgain(worst)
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
