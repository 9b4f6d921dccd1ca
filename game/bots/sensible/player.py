"""Which actions are worth weighing at each kind of decision, and which of them is best."""

from collections.abc import Sequence
from itertools import islice
from typing import Final, NamedTuple

from game.bots.sensible.doors import best_door, opener
from game.bots.sensible.foresight import Foresight, Prospect
from game.bots.sensible.outlook import promise
from game.bots.sensible.packing import chore, for_now, gains_between_chapters, redraws
from game.bots.sensible.worth import services
from game.model.actions import Action, Handover, Pass, PickDoor, Rest, Roll, Take, TurnCard, Use
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.view import View
from game.rules.analysis.fighters import fighters
from game.rules.analysis.odds import after_round, mean_hits, tally
from game.rules.engine import hands
from game.rules.engine.combat import LONGEST_FIGHT
from game.rules.flow import items

_MOST_USES: Final = 12
_FAR_FROM_WON: Final = 0.02


class Plan(NamedTuple):
    action: Action
    # Where actions were compared, the best comes first.
    prospects: tuple[Prospect, ...] = ()


def plan(view: View, decision: Decision) -> Plan:
    if decision.kind in BETWEEN_CHAPTERS and (action := chore(view, decision)):
        return Plan(action)
    if decision.kind == "door":
        return Plan(PickDoor(best_door(view)))
    if decision.kind == "who_turns":
        return Plan(TurnCard(opener(view, view.picked.trait if view.picked else None)))
    sight = Foresight(view, decision)
    if decision.kind in ("after_roll", "before_harm"):
        prospects = sight.rank([Pass(), *decision.prompt.offers[: 2 * _MOST_USES]])
        # With no way out in sight, anything is better than certain death.
        return _best(prospects[1:] if prospects[1:] and not prospects[0].outlook.alive else prospects)
    if first := _pick_up(view, decision, sight) or _prepare(view, decision, sight):
        return first
    answers = [action for action in decision.actions if not isinstance(action, Use | Handover)]
    if Roll() in answers and view.fight and view.fight.round > LONGEST_FIGHT // 4:
        # A foe that is pleasant to fight must still be beaten before the party collapses.
        return Plan(Roll())
    return Plan(answers[0]) if len(answers) == 1 else _best(sight.rank(_likely(view, answers)))


def _likely(view: View, answers: Sequence[Action]) -> Sequence[Action]:
    """Leaves out anyone's rest if two others are frailer and one of those is also less use, unless it steers a blow."""
    resters = [action.seat for action in answers if isinstance(action, Rest)]
    if len(resters) < 3 or not view.fight or view.fight.rules.attacks != "all":
        return answers
    party, foe = fighters(view, this_round=True), tally(view.fight.standing)
    resters.sort(key=lambda seat: view.prisoners[seat].health - party[seat].blow)
    use = [mean_hits(foe, party[seat].reach) for seat in resters]
    idle = [
        seat
        for at, seat in enumerate(resters)
        if at > 1 and use[at] >= min(use[:at]) and not any(s.drift for s in services(view, seat))
    ]
    return [action for action in answers if not (isinstance(action, Rest) and action.seat in idle)]


def _best(prospects: list[Prospect]) -> Plan:
    return Plan(prospects[0].action, tuple(prospects))


def _pick_up(view: View, decision: Decision, sight: Foresight) -> Plan | None:
    """Arms and armour that turn up before a fight. All else can wait in the middle until the chapter is over."""
    useful = [
        (gain, take)
        for take in (decision.actions if view.middle and view.fight else ())
        if isinstance(take, Take)
        and ((item := hands.find(view, None, take.item)).twists or item.uses != "once")
        and (gain := sight.ledger.worth(take.seat, item)) > 0
    ]
    return Plan(max(useful, key=lambda pair: pair[0])[1]) if useful else None


def _chance_to_finish(view: View) -> float:
    assert view.fight is not None
    party = tuple(sorted([each.reach for each in fighters(view, this_round=True)]))
    return after_round(tally(view.fight.standing), party).get((0, 0, 0), 0)


def _prepare(view: View, decision: Decision, sight: Foresight) -> Plan | None:
    """Uses an item for which the game will not stop later. Any other does more good once the dice have been seen."""

    last_chances = items.last_chances(view) if decision.kind == "round" else []

    def cannot_wait(use: Use) -> bool:
        item = items.item_of(view, use)
        if use in last_chances:
            return not redraws(view, decision, use)
        if use.talent and decision.kind == "round" and items.nature(item).bears_on_roll:
            # Most players have the game pass over a moment at which it would merely help, so they would never be told.
            return _chance_to_finish(view) < _FAR_FROM_WON
        if not for_now(item) or items.nature(item).safe_under_a_blow or redraws(view, decision, use):
            return False
        # What does as much good between chapters is weighed there.
        return view.at_boss or not gains_between_chapters(view, item)

    if not (uses := list(islice((a for a in decision.actions if isinstance(a, Use) and cannot_wait(a)), _MOST_USES))):
        return None
    best = _best(sight.rank(uses))
    return best if promise(best.prospects[0].outlook) > promise(sight.weigh(None)) else None
