"""A first-time player's Long Night: the proposal, unless the screen shows something plainly better."""

from typing import Final

from game.model.actions import Action, Cut, GiveOrder, Pass, PickDoor, PickFace, RollAgain
from game.model.carvings import RARITIES
from game.model.state import Decision
from game.model.steps import Deepen
from game.model.view import Order, View
from game.rules.engine.fall import Fall
from game.rules.engine.lay import lay_of
from game.rules.engine.orders import orders_of

# A loss that is large enough to be noticed.
_A_HEAVY_BLOW: Final = 5


def give_orders(view: View, decision: Decision) -> Action:
    """Rolls again what does nothing, and guards whoever is about to be hurt badly, or die."""
    lay, orders = lay_of(view), orders_of(view)
    fall = Fall(lay, orders)
    if not fall.standing:
        return Pass()

    def alarm(fall: Fall) -> tuple[int, int]:
        pairs = list(zip(fall.losses, fall.health, strict=True))
        return sum(max(0, loss - health + 1) for loss, health in pairs), sum(
            loss
            for loss, health in pairs
            if loss >= _A_HEAVY_BLOW or 3 * (health - loss) < view.prisoners[0].max_health
        )

    again = [action for action in decision.actions if isinstance(action, RollAgain)]
    for action in again:
        throw = view.throw_of(action.seat)
        idle = throw and not (throw.again or throw.face.double or throw.face.carving or fall.landed[action.seat])
        if idle and (lay.nerve >= 2 or any(alarm(fall))):
            return action
    worst = min(range(len(lay.health)), key=lambda seat: (not fall.losses[seat], fall.health[seat] - fall.losses[seat]))
    for at, hand in enumerate(lay.hands if any(alarm(fall)) else ()):
        if not orders[at].given and alarm(Fall(lay, [*orders[:at], Order("guard", worst), *orders[at + 1 :]])) < alarm(
            fall
        ):
            return GiveOrder(hand.seat, "guard", worst)
    return next((action for action in again if action.seat == worst and alarm(fall)[0]), Pass())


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
        {"foe": -2, "camp": -1, "chapter": 1, "elite": 2} if well else {"camp": -1, "chapter": 1, "foe": 2, "elite": 3}
    )
    return PickDoor(min(range(len(view.doors)), key=lambda at: liking.get(view.doors[at].room or "", 0)))
