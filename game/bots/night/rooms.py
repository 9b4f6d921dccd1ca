"""The way through the map, and what to choose in a room. Both weigh health now against strength for later."""

from functools import cache
from math import exp
from typing import Final, NamedTuple

from game.bots.night.carving import Choice, rounds_left
from game.bots.night.judge import DEATH, comforts, fullest, nerve_worth, pace
from game.bots.sensible.outlook import chapters_left
from game.bots.sensible.worth import sickness_cost
from game.model.actions import Action, Handover, PickDoor, Use
from game.model.night import FLOORS
from game.model.state import BETWEEN_CHAPTERS, Decision
from game.model.steps import Carve, Deepen, Draw, Fight, Regain, Step, Uncarve, by_phase
from game.model.view import Door, View
from game.rules.analysis.branches import expected
from game.rules.analysis.sandbox import Budget, Position, Sandbox
from game.rules.engine.foe import hits_taken
from game.rules.flow.legal import answers

# In health for each round that is fought after it.
_CARVINGS: Final = {"common": 0.6, "rare": 0.75, "strange": 0.75}
# The one carving that a chapter may leave, with no choice of it.
_A_FIND: Final = 0.3
_A_DEEPENING: Final = 0.5
_THE_WORST_CARVING: Final = 0.4
# Strength tells for so many rounds at most. Beyond that, health has been won back many times over.
_HORIZON: Final = 24
_AN_ITEM: Final = 2.5
_A_TALENT: Final = 1.3
_A_CURSE: Final = 3.0
# It has a gift as well as a sting.
_A_CARRIED_CURSE: Final = 1.0
# A spoiled face takes its carving with it.
_SICKNESS_AT_NIGHT: Final = 1.3
# The strength that a camp wins back, for each count that it eases.
_A_COUNT_EASED: Final = 0.08
# The share of a foe's blows that a good party really suffers.
_SUFFERED: Final = 0.11
# The health that a camp gives back to the whole party.
_A_SLEEP: Final = 24
_STEPS: Final = 1_500
_BREADTH: Final = 12


def horizon(view: View) -> float:
    return min(_HORIZON, rounds_left(view))


def fight_cost(view: View, fight: Fight) -> float:
    """The health that the whole party expects to lose."""
    size, cost = len(view.prisoners), 0.0
    for form in by_phase(fight):
        if tactics := form.tactics:
            shift = form.attack - tactics.attack + sum(power.blow for power in tactics.powers if power) / 2
            blows = [(i.blow + shift) * i.kind.blows * (size if i.kind.at == "all" else 1) for i in tactics.intents]
            cost += _SUFFERED * sum(blows) / len(blows) * max(0.5, sum(hits_taken(form, size)) / pace(view) - 0.1)
    return cost


def _room_to_grow(view: View) -> float:
    """A carving is worth less once it must replace another."""
    bare = sum([face.carving is None for prisoner in view.prisoners for face in prisoner.carved])
    return min(1, 0.5 + bare / 8)


def options(view: View, decision: Decision) -> list[Choice]:
    """For a card's question. The best comes first."""
    table, rounds, growth = comforts(fullest(view)), horizon(view), _room_to_grow(view)
    size, a_nerve = len(view.prisoners), nerve_worth(view)

    def score(at: Position) -> float | None:
        after, step = at.view, at.prompt and at.prompt.task.step
        if after.outcome == "died":
            return -DEATH * 2
        if not budget.ends_at(at):
            if after.fight:
                on = expected(Sandbox(at, budget).win(), None, budget, 1, score) if after.fight.standing else 0
                return on - fight_cost(view, after.fight.rules) / (1 + len(after.fight.rules.phases))
            if at.prompt and isinstance(step, Carve | Deepen | Uncarve):
                return rounds * _gain(step, growth, moved=bool(after.night and after.night.offer)) + expected(
                    at, answers(after, at.prompt)[-1], budget, 1, score
                )
            if at.prompt and at.prompt.kind not in BETWEEN_CHAPTERS:
                return None
        points = sum([table[min(each.health, len(table) - 1)] + _AN_ITEM * len(each.goods) for each in after.prisoners])
        friends = (each.companion.companion for each in after.prisoners if each.companion)
        points += _AN_ITEM * sum([3 if friend and friend.wounded else 5 for friend in friends])
        points -= _A_CARRIED_CURSE * sum([len(each.curses) for each in after.prisoners])
        points += _AN_ITEM * 0.8 * len(after.middle) + a_nerve * (after.night.nerve if after.night else 0)
        points += _A_TALENT * size * sum([bool(each.talent and not each.talent.spent) for each in after.prisoners])
        marks = [borne.mark for each in after.prisoners for borne in each.marks if not borne.sickness]
        points -= _SICKNESS_AT_NIGHT * sum([sickness_cost(each, chapters_left(view)) for each in after.prisoners])
        return points + _A_CURSE * sum([-1 if mark.curse else 0.5 for mark in marks])

    choices = []
    for action in decision.actions:
        if not isinstance(action, Use | Handover):
            budget = Budget(_STEPS)
            choices.append(Choice(action, expected(Position.at(view, decision), action, budget, _BREADTH, score)))
    return sorted(choices, key=lambda choice: -choice.gain)


def _gain(step: Carve | Deepen | Uncarve, growth: float, *, moved: bool) -> float:
    if isinstance(step, Carve):
        return (
            _THE_WORST_CARVING * 1.2
            if moved
            else _CARVINGS[step.rarity] * growth * (0.85 if step.family else 1) + _A_DEEPENING * min(1, step.deep / 2)
        )
    return _A_DEEPENING if isinstance(step, Deepen) else -_THE_WORST_CARVING


class Route(NamedTuple):
    action: Action
    worth: float
    # The rooms on the best way from that door to the keeper.
    rooms: tuple[Door, ...]


def routes(view: View) -> list[Route]:
    """Follows every way to the keeper, with the health that it should leave. The best comes first."""
    night = view.night
    assert night is not None
    most, size, first = fullest(view), len(view.prisoners), len(night.path)
    healths = [prisoner.health for prisoner in view.prisoners]
    start, growth = (sum(healths) / size + min(healths)) / 2 / most, _room_to_grow(view)
    last = first - first % FLOORS + FLOORS - 1
    # The chance of escape that strength is worth, for each point that it saves in a round.
    strength = 0.0 if last >= view.chapters else 0.16
    eased = sum(min(each.sickness, view.sickness.eased_by_a_camp) for each in view.prisoners) if view.sickness else 0

    @cache
    def cost(door: Door) -> float:
        return fight_cost(view, door.foe) / size / most if door.foe else 0

    def onward(floor: int, lane: int, health: float, grown: float) -> tuple[float, tuple[Door, ...]]:
        door = night.floor(floor)[lane]
        loss = cost(door) * exp(-grown * 0.45 / size * 2)
        alive = 1 / (1 + exp(min(30, (loss * 1.3 + 0.05 - health) / (0.06 + loss * 0.35)))) if loss else 1
        health = max(0.1, health - loss)
        if floor == last:
            return alive * exp(strength * (grown + health)), (door,)
        grown += _A_COUNT_EASED * eased * (last - floor) / FLOORS if door.room == "camp" else 0
        ways = [(min(1, health + healed), grown + gain) for healed, gain in _gifts(door, growth, size * most)]
        worth, rooms = max((onward(floor + 1, way, *after) for way in door.exits for after in ways), key=lambda w: w[0])
        return alive * worth, (door, *rooms)

    found = [Route(PickDoor(index), *onward(first, lane, start, 0)) for index, lane in enumerate(night.lanes)]
    return sorted(found, key=lambda route: -route.worth)


def _gifts(door: Door, growth: float, whole: int) -> list[tuple[float, float]]:
    """Each thing that could be had of a room: a share of health, and strength."""
    if door.foe:
        return [(0, sum(_spoil(step, growth) for step in door.foe.won))]
    if door.room == "camp":
        return [(_A_SLEEP / whole, 0), (0, _A_DEEPENING)]
    if door.peril == "bargain" and door.room != "chapter":
        return [(0, _CARVINGS["rare"] * growth)]
    return [((("healing" in door.boons) - 1.5 - (door.peril == "foe")) / whole, 0.1 + _A_FIND * growth)]


def _spoil(step: Step, growth: float) -> float:
    if isinstance(step, Carve | Deepen | Uncarve):
        return _gain(step, growth, moved=False)
    return (_AN_ITEM if isinstance(step, Draw) else _A_TALENT * 4 * isinstance(step, Regain)) / _HORIZON
