"""The bot's move in the Long Night as a hint for the player."""

from game.bots.night import carving, gear, kit, player, rooms
from game.bots.sensible import advice
from game.bots.sensible.advice import Advice
from game.bots.sensible.player import Plan
from game.model import actions as acts
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.steps import Choose, Deepen
from game.model.view import View
from game.rules.analysis.reroll import reroll_odds
from game.rules.engine.lay import lay_of
from game.rules.engine.orders import fall_of
from game.rules.flow.items import item_of
from game.words import night_hints as words
from game.words.names import name


def hint(view: View, decision: Decision) -> Advice:
    action = player.choose(view, decision)
    if decision.kind in BETWEEN_CHAPTERS and not isinstance(action, acts.PickDoor):
        # Sharing out items and picking a card's turner have the same reasons as in Classic.
        return advice.explained(gear.uncarved(view), decision, Plan(action))
    return Advice(action, _reason(view, decision, action))


def _reason(view: View, decision: Decision, action: acts.Action) -> str:
    match action:
        case acts.Use():
            return words.use(item_of(view, action).title, view.prisoners[action.seat], _saved(view, decision))
        case acts.GiveOrder():
            return words.order(view, action, player.course(view).best.fall, fall_of(view))
        case acts.RollAgain() | acts.TurnDie():
            at = [throw.seat for throw in view.throws].index(action.seat)
            return words.spend(view, action, reroll_odds(lay_of(view), at), player.course(view).best.fall)
        case acts.Pass() if decision.kind == "orders":
            return words.let_it_fall(fall_of(view))
        case acts.Pass():
            return {"carving": words.TAKE_NONE, "before_harm": words.TAKE_THE_BLOW}.get(
                decision.kind, words.KEEP_THE_ROLL
            )
        case acts.Cut() if view.night:
            best, second = carving.cuts(view, decision)[:2]
            offer = view.night.offer
            rival = offer[second.action.offer] if isinstance(second.action, acts.Cut) else None
            prisoner = view.prisoners[action.seat]
            return words.cut(offer[action.offer], prisoner, action.side, best.gain, rival, best.gain - second.gain)
        case acts.PickFace() if cut := view.prisoners[action.seat].carved[action.side].carving:
            return words.face(cut, view.prisoners[action.seat], deepening=isinstance(decision.prompt.task.step, Deepen))
        case acts.PickDoor() if len(view.doors) > 1:
            first, rival_way = rooms.routes(view)[:2]
            return words.route(view, action.index, first.rooms, rival_way.rooms)
        case acts.Roll():
            return words.ROLL
        case acts.Keep():
            return words.keep(old=action.old)
        case acts.PickOption() | acts.PickPrisoner() | acts.GiveUp() if (
            len(ranked := rooms.options(view, decision)) > 1
        ):
            return words.option(_label(view, decision, action), ranked[0].gain - ranked[1].gain)
    return words.ONLY_WAY


def _saved(view: View, decision: Decision) -> float:
    if decision.kind == "before_harm":
        return kit.under_a_blow(view, decision)[1]
    found = (
        kit.on_the_roll(view, decision, lay_of(view), player.course(view).best) if decision.kind == "orders" else None
    )
    return found[1] + kit.price(view, found[0]) if found else 0


def _label(view: View, decision: Decision, action: acts.PickOption | acts.PickPrisoner | acts.GiveUp) -> str:
    step = decision.prompt.task.step
    if isinstance(action, acts.PickOption):
        assert isinstance(step, Choose)
        return words.quoted(step.options[action.index].label)
    prisoner = view.prisoners[action.seat]
    if isinstance(action, acts.GiveUp):
        return next(item.title for item in prisoner.items if item.id == action.item)
    return name(prisoner)
