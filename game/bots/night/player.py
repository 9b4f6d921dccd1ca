"""`sensible` in the Long Night: which of its judgements answers each kind of decision."""

from typing import NamedTuple

from game.bots.night import carving, gear, kit, orders, rooms
from game.bots.night.orders import Course
from game.bots.sensible.doors import opener
from game.model.actions import Action, Keep, Pass, TurnCard
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.view import View
from game.rules.analysis.sandbox import at_once
from game.rules.engine.lay import Lay, lay_of
from game.rules.flow.legal import answers


class Style(NamedTuple):
    """How a bot departs from good play, to measure what that part of the game is worth."""

    gives_orders: bool = True
    patience: float = 0


GOOD = Style()
_charted: list[tuple[Lay, Style, Course]] = []


def course(view: View, style: Style = GOOD) -> Course:
    """Each order is an action of its own, and the roll is not thought through again for each."""
    lay = lay_of(view)
    for known, its_style, found in _charted[-1:]:
        if known is lay and its_style == style:
            return found
    found = orders.chart(lay, patience=style.patience, spending=style.gives_orders)
    found = found if style.gives_orders else found._replace(best=found.proposed)
    _charted[:] = [(lay, style, found)]
    return found


def choose(view: View, decision: Decision, style: Style = GOOD) -> Action:
    kind = decision.kind
    if kind in BETWEEN_CHAPTERS and (action := gear.chore(view, decision)):
        return action
    if kind == "orders":
        return _give_orders(view, decision, style)
    if kind == "round":
        return kit.opening(view, decision) or decision.actions[0]
    if kind == "before_harm":
        return kit.under_a_blow(view, decision)[0]
    if kind == "keep" and view.fight:
        return max((a for a in decision.actions if isinstance(a, Keep)), key=lambda keep: _kept(view, decision, keep))
    if kind == "who_turns":
        return TurnCard(opener(view, view.picked.trait if view.picked else None))
    if kind == "carving":
        return carving.cuts(view, decision)[0].action
    if kind == "face":
        return carving.faces(view, decision)[0].action
    if len(offered := answers(view, decision.prompt)) == 1 and not decision.prompt.offers:
        return offered[0]
    if kind == "door":
        return rooms.routes(view)[0].action
    if kind == "after_roll":
        # A chapter's trial is worth an item only when a life hangs on it.
        return decision.prompt.offers[0] if decision.prompt.urgency == "vital" else Pass()
    return rooms.options(view, decision)[0].action


def _kept(view: View, decision: Decision, keep: Keep) -> float:
    after = at_once(view, decision, keep).view
    return orders.chart(Lay(after), spending=False).best.worth if after.fight and after.throws else 0


def _give_orders(view: View, decision: Decision, style: Style) -> Action:
    found = course(view, style)
    if found.spend:
        return found.spend
    untouched = not any(throw.order and throw.order.given for throw in view.throws)
    if untouched and (use := kit.on_the_roll(view, decision, lay_of(view), found.best)):
        return use[0]
    return orders.next_order(view, found.best.orders)
