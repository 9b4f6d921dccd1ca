"""When an item or a talent is worth using in a fight by orders."""

from typing import Final

from game.bots.night.judge import Judge, comforts, fullest
from game.bots.night.orders import Found, best_reply, weigh
from game.model.actions import Action, Pass, Use
from game.model.state import Decision
from game.model.view import View
from game.rules.analysis.branches import branches
from game.rules.analysis.sandbox import Budget, Position, at_once
from game.rules.engine.lay import Lay
from game.rules.engine.orders import orders_of
from game.rules.flow import items
from game.rules.flow.legal import answers
from game.rules.verbs import may_do

# In health. A talent comes back only at a camp.
_AN_ITEM: Final = 3.0
A_TALENT: Final = 4.5
# A round that costs less than this is not worth the thought, unless the foe is one that everything is kept for.
_A_BAD_ROUND: Final = 4
_MOST_TRIED: Final = 8


def price(view: View, use: Use) -> float:
    """Of no longer having it. There is no later to keep it for at the boss."""
    if not use.talent and items.item_of(view, use).uses != "once":
        return 0.1
    fight = view.fight
    share = (0.2 + 0.25 * len(fight.rules.phases) if fight else 0.5) if view.at_boss else 0.8 if view.cornered else 1
    if companion := items.item_of(view, use).companion:
        return share * _AN_ITEM * (4 if companion.wounded else 2)
    return share * (A_TALENT if use.talent else _AN_ITEM)


def opening(view: View, decision: Decision) -> Use | None:
    """What lasts all through a fight, or can only open one, is used at the start of a hard one."""
    if not (view.card and view.card.kind in ("elite", "keeper", "boss")):
        return None
    last_chances = items.last_chances(view)
    for use in (action for action in decision.actions if isinstance(action, Use)):
        item = items.item_of(view, use)
        lasts = use.talent and view.cornered and may_do(item.use) & {"marks", "changes_attack", "gives_item"}
        if (use in last_chances or lasts) and not at_once(view, decision, use).dead:
            return use
    return None


def on_the_roll(view: View, decision: Decision, lay: Lay, best: Found) -> tuple[Use, float] | None:
    """The use that gains most over its price."""
    fall = best.fall
    deadly = any(loss >= health for loss, health in zip(fall.losses, fall.health, strict=True))
    if not fall.standing or not (deadly or sum(fall.losses) >= (2 if view.cornered else _A_BAD_ROUND)):
        return None
    uses = [a for a in decision.actions if isinstance(a, Use) and items.nature(items.item_of(view, a)).bears_on_roll]
    judge = Judge(lay)
    gains = [(use, _after(judge, view, decision, use) - best.worth - price(view, use)) for use in uses[:_MOST_TRIED]]
    return max((pair for pair in gains if pair[1] > 0), key=lambda pair: pair[1], default=None)


def _after(judge: Judge, view: View, decision: Decision, use: Use) -> float:
    def worth(at: Position) -> float:
        after, fight = at.view, at.view.fight
        assert view.fight is not None
        if at.prompt and at.prompt.kind == "keep" and at.depth < 3:
            return max(mean(at, keep) for keep in answers(after, at.prompt))
        if not (fight and at.prompt and at.prompt.kind == "orders" and len(fight.dice) == len(view.fight.dice)):
            # It has ended the fight, or this phase of it. Running away forfeits the spoils.
            table = comforts(fullest(view))
            fled = items.nature(items.item_of(view, use)).ends_fight
            return (
                sum([table[each.health] for each in after.prisoners])
                + judge.a_nerve * (after.night.nerve if after.night else 0)
                - 10 * fled
            )
        lay = Lay(after)
        found = weigh(judge, lay, orders_of(after))
        for index in range(len(lay.hands)):
            found = best_reply(judge, lay, found, index)
        return found.worth

    def mean(at: Position, action: Action) -> float:
        return sum(chance * worth(after) for chance, after in branches(at, action, Budget(300), 6))

    return mean(Position.at(view, decision), use)


def under_a_blow(view: View, decision: Decision) -> tuple[Action, float]:
    """The answer, and the health that it saves."""
    table = comforts(fullest(view))

    def left(after: View) -> float:
        losses = after.harm.losses if after.harm else (0,) * len(after.prisoners)
        pairs = zip(after.prisoners, losses, strict=True)
        return sum([table[max(0, each.health - loss)] + min(0, each.health - loss) * 20 for each, loss in pairs])

    def saved(use: Use) -> float:
        ends = branches(Position.at(view, decision), use, Budget(200), 6, lambda at, task: at.ask("before_harm", task))
        return sum(chance * left(after.view) for chance, after in ends) - left(view)

    gains = [(use, saved(use)) for use in decision.prompt.offers[:_MOST_TRIED]]
    worthwhile = [pair for pair in gains if pair[1] > price(view, pair[0])]
    return max(worthwhile, key=lambda pair: pair[1] - price(view, pair[0]), default=(Pass(), 0))
