"""What a roll comes to. The engine, the odds and the screen all count it here."""

from game.model.steps import Trial
from game.model.traits import Trait
from game.model.view import Throw, View
from game.rules.engine.orders import fall_of
from game.rules.engine.select import banned
from game.rules.engine.twists import bonus_symbols, softened


def symbols(view: View, throw: Throw) -> list[Trait]:
    """The face's own symbols and all that is added to them, less the traits that the prisoner may not use."""
    face, seat = throw.face, throw.seat
    shown = face.shown + bonus_symbols(view, seat, face) + list(throw.added)
    if view.prisoners[seat].marks or (view.fight and view.fight.rules.bans):
        return [trait for trait in shown if not banned(view, seat, trait)]
    return shown


def blocks(view: View, throw: Throw | None) -> bool:
    return throw is not None and throw.face.double and not banned(view, throw.seat, "block")


def hits(view: View) -> dict[int, tuple[int, ...]]:
    """The slots of the foe's dice that each thrower breaks. Dice apply in seat order, starting from YOU."""
    assert view.fight is not None
    standing: list[Trait | None] = [None if die.broken else die.trait for die in view.fight.dice]
    broken = {}
    for throw in view.throws:
        slots = []
        for trait in symbols(view, throw):
            if trait in standing:
                slots.append(standing.index(trait))
                standing[slots[-1]] = None
        broken[throw.seat] = tuple(slots)
    return broken


def unhit(view: View) -> dict[int, Trait]:
    """By slot, the foe's dice that would still stand if the roll were kept."""
    assert view.fight is not None
    if view.fight.temper:
        hit = {slot for slot, left in enumerate(fall_of(view).left) if not left}
    else:
        hit = {slot for slots in hits(view).values() for slot in slots}
    return {slot: die.trait for slot, die in enumerate(view.fight.dice) if not (die.broken or slot in hit)}


def attacked(view: View) -> list[int]:
    """The foe's targets who have not blocked."""
    assert view.fight is not None
    return [seat for seat in view.fight.targets if not blocks(view, view.throw_of(seat))]


def round_result(view: View) -> tuple[int, dict[int, int]]:
    """How many of the foe's dice would stand if the roll were kept, and what its attack would then cost whom."""
    assert view.fight is not None
    left = len(view.fight.standing) - sum(len(slots) for slots in hits(view).values())
    if not left:
        return 0, {}
    return left, {seat: softened(view, seat, view.fight.attack, attack=True) for seat in attacked(view)}


def score(view: View, trial: Trial, throw: Throw) -> int:
    """What a throw adds to a trial. A double counts two of its trait, or one where doubles are sought."""
    if banned(view, throw.seat, "roll"):
        return 0
    counted = sum(trait in trial.wants for trait in symbols(view, throw))
    return counted or int(throw.face.double and "double" in trial.wants)


def totals_after(view: View) -> tuple[int, ...]:
    assert view.trial is not None
    totals = list(view.trial.totals)
    for throw in view.throws:
        totals[throw.seat] += score(view, view.trial.rules, throw)
    return tuple(totals)
