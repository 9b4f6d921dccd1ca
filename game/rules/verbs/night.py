"""The verbs for carvings, Nerve and talents. In a mode that has none of those, they do nothing."""

from collections import Counter
from typing import Final

from msgspec.structs import replace

from game.model.actions import Cut, PickFace
from game.model.carvings import RARITIES, Carving, Rarity
from game.model.events import CarvingsOffered, TalentsRegained
from game.model.state import Task
from game.model.steps import Carve, Deepen, Nerve, Regain, Uncarve
from game.model.view import View
from game.rules.engine import carved_dice, health, nerve
from game.rules.engine.select import select
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Verb

_MOST_COPIES: Final = 2
_WEIGHTS: Final[dict[Rarity, int]] = {"common": 6, "rare": 3, "strange": 2}
_TO_CUT_ANEW: Final = Carve(offers=1)


def _carve(table: Table, step: Carve, task: Task) -> None:
    if not table.view.night:
        return
    # The task runs again after an item is used, and the offer must not change.
    if not table.night.offer and (offer := _offer(table, step)):
        table.revealed = True
        table.change_night(offer=offer)
        table.emit(CarvingsOffered())
    # An imagined table has nothing to offer, and still stops here, so that a what-if can tell what it has come to.
    table.ask("carving", task)


def _offer(table: Table, step: Carve) -> tuple[Carving, ...]:
    """The first is of a family that the party has, so that a build can be pursued."""
    least, stream = RARITIES.index(step.rarity), table.carving_stream
    pool = [c for c in table.carvings if RARITIES.index(c.rarity) >= least and step.family in (None, c.family)]
    # Many of one carving would outdo any mixture.
    copies = Counter(carving.id for prisoner in table.view.prisoners for carving in prisoner.carvings)
    pool = [carving for carving in pool if copies[carving.id] < _MOST_COPIES] or pool
    held = [carving.family for prisoner in table.view.prisoners for carving in prisoner.carvings]
    family = held[stream.below(len(held))] if held else None
    offer: list[Carving] = []
    for _ in range(min(step.offers, len(pool))):
        kin = [] if offer else [carving for carving in pool if carving.family == family]
        lots = [carving for carving in kin or pool for _ in range(_WEIGHTS[carving.rarity])]
        offer.append(drawn := lots[stream.below(len(lots))])
        pool = [carving for carving in pool if carving is not drawn]
    return tuple(replace(c, deep=True) if at < step.deep else c for at, c in enumerate(stream.shuffled(offer)))


def cuts(view: View) -> list[Cut]:
    """For each offer, the face that is proposed comes first: a bare single, on the die that has fewest carvings."""
    assert view.night is not None
    faces = [(seat, side, face) for seat, each in enumerate(view.prisoners) for side, face in enumerate(each.carved)]
    held = [len(each.carvings) for each in view.prisoners]
    faces.sort(key=lambda place: (_dearness(place[2].carving), held[place[0]], place[2].double))
    return [Cut(offer, seat, side) for offer in range(len(view.night.offer)) for seat, side, _ in faces]


def _dearness(carving: Carving | None) -> int:
    return 1 + RARITIES.index(carving.rarity) + len(RARITIES) * carving.deep if carving else 0


def cut(table: Table, task: Task, action: Cut | None) -> None:
    """None takes none."""
    assert isinstance(task.step, Carve)
    offer = table.night.offer
    table.change_night(offer=())
    if action:
        carved_dice.carve(table, action.seat, action.side, offer[action.offer], "cut")
    elif task.step.or_heal:
        health.restore(table, table.view.seats, task.step.or_heal, replace(task.cause, kind="rest"))


CARVE = Verb(Carve, _carve, stands="on_a_card", does={"gives_carving"})


def faces_for(view: View, step: Deepen | Uncarve, task: Task) -> list[PickFace]:
    return [
        PickFace(seat, side)
        for seat in sorted(select(view, step.who, task.them))
        for side, face in enumerate(view.prisoners[seat].carved)
        if face.carving and not (face.carving.deep and isinstance(step, Deepen))
    ]


def _ask_for_a_face(table: Table, step: Deepen | Uncarve, task: Task) -> None:
    if faces_for(table.view, step, task):
        table.ask("face", task)
    else:
        table.push(step.otherwise, task)


def pick_face(table: Table, task: Task, action: PickFace) -> None:
    step, carving = task.step, table.view.prisoners[action.seat].carved[action.side].carving
    assert isinstance(step, Deepen | Uncarve) and carving is not None
    if isinstance(step, Deepen):
        carved_dice.carve(table, action.seat, action.side, replace(carving, deep=True), "deepened")
        return
    carved_dice.carve(table, action.seat, action.side, carving, "planed")
    table.push(step.then, task, (action.seat,))
    if step.moves:
        table.change_night(offer=(carving,))
        table.push((_TO_CUT_ANEW,), task)


DEEPEN = Verb(Deepen, _ask_for_a_face, stands="on_a_card", does={"deepens"})
UNCARVE = Verb(Uncarve, _ask_for_a_face, stands="on_a_card", does={"takes_carving"})


def _nerve(table: Table, step: Nerve, _task: Task) -> None:
    if table.view.night:
        nerve.change(table, step.change)


NERVE = Verb(Nerve, _nerve, stands="anywhere", does={"changes_nerve"})


def regain_talents(table: Table) -> None:
    seats = []
    for seat, prisoner in enumerate(table.view.prisoners):
        if prisoner.talent and prisoner.talent.spent:
            table.change_prisoner(seat, talent=replace(prisoner.talent, spent=False))
            seats.append(seat)
    if seats:
        table.emit(TalentsRegained(tuple(seats)))


REGAIN = Verb(Regain, lambda table, _step, _task: regain_talents(table), stands="on_a_card", does={"regains_talents"})
