"""What a fight that lies ahead is likely to cost, found by playing it many times with the engine."""

from typing import Final

from game.model.actions import Action, PickOption, PickPrisoner, Rest, SendIn
from game.model.forecast import FightCost
from game.model.state import Decision, Phase, Prompt
from game.model.steps import Choose
from game.model.view import View
from game.rules.analysis.peril import peril_of_resting_nobody
from game.rules.analysis.what_if import RollingTable
from game.rules.flow import agenda
from game.rules.flow.answer import answer
from game.rules.flow.legal import answers
from game.rules.verbs import may_do

_PLAYS: Final = 600
# Decisions in all, so that a fight that drags on is played fewer times and takes no longer.
_WORK: Final = 5000


def leads_to_a_fight(view: View, decision: Decision, action: Action) -> bool:
    step = decision.prompt.task.step
    if view.fight or isinstance(step, Phase):
        return False
    own = step.options[action.index].steps if isinstance(step, Choose) and isinstance(action, PickOption) else (step,)
    later = tuple(task.step for task in decision.agenda if not isinstance(task.step, Phase))
    return "starts_fight" in may_do(own + later)


def fight_cost(view: View, decision: Decision, action: Action) -> FightCost:
    """To the end of the card, as `careful` plays it. The same table always gives the same figures."""
    health = sum(prisoner.health for prisoner in view.prisoners)
    plays = deaths = lost = work = stream = 0
    while plays < _PLAYS and work < _WORK:
        table = RollingTable.imagine(view, decision.agenda)
        table.dice_stream.state = stream
        answer(table, decision.prompt, action)
        agenda.run(table, until="end_chapter")
        while (prompt := table.prompt) and work < 2 * _WORK:
            table.prompt, work = None, work + 1
            answer(table, prompt, careful(table.view, prompt))
            agenda.run(table, until="end_chapter")
        stream, plays = table.dice_stream.state, plays + 1
        deaths += table.view.outcome == "died"
        lost += health - sum(prisoner.health for prisoner in table.view.prisoners)
    return FightCost(lost / plays, deaths / plays)


def careful(view: View, prompt: Prompt) -> Action:
    """Plain play with no item: the healthiest steps up, and the weakest of those who could die rests."""
    offered = answers(view, prompt)
    if named := [action for action in offered if isinstance(action, PickPrisoner | SendIn)]:
        return max(named, key=lambda action: view.prisoners[action.seat].health)
    if rests := [action for action in offered if isinstance(action, Rest)]:
        endangered = peril_of_resting_nobody(view)
        needed = (rest for rest in rests if rest.seat in endangered)
        return min(needed, key=lambda rest: view.prisoners[rest.seat].health, default=offered[0])
    return offered[0]
