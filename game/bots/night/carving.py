"""Which carving to cut and where, and which to deepen or give up."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.bots.night import practice
from game.bots.night.practice import Bench
from game.model.actions import Action, Cut, Pass, PickFace
from game.model.carvings import Carving
from game.model.state import Decision
from game.model.steps import Carve, Deepen
from game.model.view import View
from game.rules.engine.carved_dice import families, lasting

# The rounds that are fought on a floor, on average.
_ROUNDS_A_FLOOR: Final = 2.4
# How much of a carving's worth is taken from practice with this very party. The rest is its usual worth.
_PARTICULAR: Final = 0.5
# An offer is worth that practice if it promises this share of what the best does.
_CONTENDS: Final = 0.55
# Twice the symbols are not worth twice as much, since many find nothing to hit.
_DIMINISHING: Final = 0.75
_A_DOUBLE: Final = 0.45


class Choice(NamedTuple):
    action: Action
    # In health for each round that is fought.
    gain: float


def rounds_left(view: View) -> float:
    return _ROUNDS_A_FLOOR * (view.chapters - view.chapter) + 6


def _kin(at: Bench, carving: Carving) -> list[Carving]:
    return [each for prisoner in at.party for each in prisoner.carvings if each.family == carving.family]


def _company(at: Bench, seat: int, carving: Carving, *, new: bool) -> float:
    """Roughly how many times its usual worth it has among these carvings, and those that are still to come."""
    rules, beside = carving.in_force, families(at.party[seat].trade.die).total() + new + 0.7 * at.acts_left
    if any(rule.per == "family" for rule in rules):
        return float((len(_kin(at, carving)) + new + 0.5 * at.acts_left) ** _DIMINISHING)
    if any(rule.per == "carvings" or rule.faces == "carved" for rule in rules):
        return float(beside**_DIMINISHING)
    if any(rule.faces == "uncarved" for rule in rules):
        return max(0, 6 - beside) / 5
    spurs = {rule.on for rule in rules} & {"heal", "nerve"}
    gifts = (rule.gives for prisoner in at.party for each in prisoner.carvings for rule in each.in_force)
    return 1 + 0.15 * sum(gift.startswith(tuple(spurs)) for gift in gifts) if spurs else 1


def _worth(at: Bench, seat: int, side: int, carving: Carving | None, *, new: bool = False) -> float:
    """On this face, from what it usually does. A carving that copies another is worth what it copies."""
    if carving is None:
        return 0
    worth, own = practice.usual_gain(at, seat, side, carving), at.party[seat].carved
    if lasting(carving, "mirror"):
        left = own[side - 1]
        shown = left.carving and all(rule.faces == "this" for rule in left.carving.in_force)
        copied = practice.usual_gain(at, seat, (side - 1) % 6, left.carving) if shown else 0
        return copied + _A_DOUBLE * (left.double - own[side].double) + _A_DOUBLE * (1 + 2 * carving.deep)
    return worth * _company(at, seat, carving, new=new)


def _standing_worth(at: Bench, seat: int, side: int) -> float:
    return _worth(at, seat, side, at.party[seat].carved[side].carving)


def _kinship(at: Bench, carving: Carving) -> float:
    """What it adds to those that count its family: about a symbol on one face for each."""
    return 0.18 * sum([rule.amount for each in _kin(at, carving) for rule in each.in_force if rule.per == "family"])


def best_face(at: Bench, carving: Carving, costs: dict[tuple[int, int], float]) -> tuple[float, int, int]:
    """The likely gain, the seat and the side. `costs` is the worth of what each face would lose."""
    cheapest = min(costs.values())
    faces = [face for face, cost in costs.items() if cost <= cheapest + _A_DOUBLE]
    return max((_worth(at, *face, carving, new=True) - costs[face], *face) for face in faces)


def face_costs(at: Bench) -> dict[tuple[int, int], float]:
    return {(seat, side): _standing_worth(at, seat, side) for seat in range(len(at.party)) for side in range(6)}


def cuts(view: View, decision: Decision) -> list[Choice]:
    """The best face for each carving on offer, and taking none. The best comes first."""
    step = decision.prompt.task.step
    assert view.night is not None and isinstance(step, Carve)
    at = practice.bench(view)
    costs = face_costs(at)
    healed = sum([min(step.or_heal, each.max_health - each.health) for each in view.prisoners])
    choices = [Choice(Pass(), healed / rounds_left(view))]
    guesses = [best_face(at, carving, costs) for carving in view.night.offer]
    contenders = [guess for guess in guesses if guess[0] >= _CONTENDS * max(guesses)[0]]
    for offer, (carving, (gain, seat, side)) in enumerate(zip(view.night.offer, guesses, strict=True)):
        if len(contenders) > 1 and (gain, seat, side) in contenders:
            gain += _PARTICULAR * (practice.gain(at, seat, side, carving) - gain)
        choices.append(Choice(Cut(offer, seat, side), gain + _kinship(at, carving)))
    return sorted(choices, key=lambda choice: -choice.gain)


def deepenings(at: Bench, faces: Sequence[PickFace]) -> list[Choice]:
    choices = []
    for face in faces:
        if carving := at.party[face.seat].carved[face.side].carving:
            deep = _worth(at, face.seat, face.side, replace(carving, deep=True))
            choices.append(Choice(face, deep - _standing_worth(at, face.seat, face.side)))
    return sorted(choices, key=lambda choice: -choice.gain)


def faces(view: View, decision: Decision) -> list[Choice]:
    """For a decision that asks for one. The best comes first."""
    at, offered = practice.bench(view), [action for action in decision.actions if isinstance(action, PickFace)]
    if isinstance(decision.prompt.task.step, Deepen):
        return deepenings(at, offered)
    return sorted((Choice(f, -_standing_worth(at, f.seat, f.side)) for f in offered), key=lambda choice: -choice.gain)
