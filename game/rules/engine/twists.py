"""Steps hung on moments of play by the foe, by carried items and by marks."""

from game.model.events import Bonus, TwistFired
from game.model.state import Task
from game.model.steps import Blow, Symbol, Twist
from game.model.timings import TIMINGS, Timing
from game.model.traits import Face, Trait
from game.model.view import Cause, Seats, Throw, View
from game.rules.engine import companions
from game.rules.engine.select import matching, resolve_trait
from game.rules.engine.table import Table


def carried(view: View, seat: int, at: Timing) -> list[tuple[Twist, Cause]]:
    """The twists of a prisoner's items and marks."""
    prisoner = view.prisoners[seat]
    found = []
    for item in prisoner.items:
        for twist in item.twists:
            if twist.at == at:
                found.append((twist, Cause("item", item.title)))
    for borne in prisoner.marks:
        for twist in borne.mark.twists:
            if twist.at == at:
                found.append((twist, Cause("mark", borne.mark.name)))
    return found


def of_foe(view: View, at: Timing) -> list[Twist]:
    return [twist for twist in view.fight.rules.twists if twist.at == at] if view.fight else []


def subjects(at: Timing, concerned: Seats) -> list[Seats]:
    """Whom a foe's twist is about, each time that it fires at this moment."""
    return [(seat,) for seat in concerned] if TIMINGS[at].singly else [concerned]


def hang_on_the_roll(view: View) -> bool:
    """Whether a roll can matter beyond its hits, blocks and score, even when it settles the fight or the trial."""
    if view.fight and any(phase.steps for phase in view.fight.rules.phases[:1]):
        return True
    return bool(of_foe(view, "rolled")) or any(carried(view, seat, "rolled") for seat in view.seats)


def fire(table: Table, at: Timing, concerned: Seats | None = None) -> None:
    """Puts on the agenda all that hangs on this moment, the foe's twists first.

    A moment that concerns nobody in particular is about YOU for the foe, and about its bearer for an item or mark.
    """
    view = table.view
    if concerned == ():
        return
    due: list[tuple[Twist, Cause, Seats, str]] = []
    if view.fight:
        for index, twist in enumerate(view.fight.rules.twists):
            if twist.at == at:
                for subject in subjects(at, concerned or view.seats[:1]):
                    due.append((twist, Cause("card", view.fight.foe), subject, f"foe {index}"))
    for seat in concerned or view.seats:
        if not (hung := carried(view, seat, at)):
            continue
        # Counted by source, so that taking or losing another item does not renew a twist that fires once.
        counts: dict[Cause, int] = {}
        for twist, cause in hung:
            counts[cause] = counts.get(cause, 0) + 1
            due.append((twist, cause, (seat,), f"{seat} {at} {counts[cause]} {cause.name}"))
    if not due:
        return
    fired = []
    for twist, cause, subject, key in due:
        if key not in table.view.spent and twist.steps and (them := matching(view, twist.when, subject)):
            if twist.once:
                table.change(spent=(*table.view.spent, key))
            foes = view.fight.rules.twists if view.fight and cause.kind == "card" else ()
            table.emit(TwistFired(cause, twist.once, foes.index(twist) if foes else None))
            if cause.kind == "item":
                companions.notice(table, subject[0], twist)
            fired.append((twist.steps, Task(twist.steps[0], them, cause)))
    for steps, task in reversed(fired):
        table.push(steps, task)


def fire_in_turn(table: Table, at: Timing, seats: list[int]) -> None:
    """Fires for each of these alone, to be played in this order. A seat may come up more than once."""
    view, beneath = table.view, len(table.agenda)
    if not (of_foe(view, at) or any(carried(view, seat, at) for seat in seats)):
        return
    tasks: list[Task] = []
    for seat in seats:
        fire(table, at, (seat,))
        tasks[:0] = table.agenda[beneath:]
        del table.agenda[beneath:]
    table.agenda += tasks


def _modifiers(view: View, seat: int, at: Timing, *, foe: bool) -> list[Twist]:
    """The same twists as `of_foe` and `carried` find. Every roll and blow asks, so no causes are made."""
    prisoner = view.prisoners[seat]
    hung = view.fight.rules.twists if foe and view.fight else ()
    for item in prisoner.items:
        hung += item.twists
    for borne in prisoner.marks:
        hung += borne.mark.twists
    return [twist for twist in hung if twist.at == at] if hung else []


def _added(view: View, twist: Twist, seat: int, face: Face) -> list[Trait]:
    if not matching(view, twist.when, (seat,), face):
        return []
    steps = (step for step in twist.steps if isinstance(step, Symbol))
    return [trait for step in steps for trait in [resolve_trait(view, step.trait, seat, face=face)] * step.count]


def bonus_symbols(view: View, seat: int, face: Face) -> list[Trait]:
    """What twists at "roll" add to this face."""
    return [trait for twist in _modifiers(view, seat, "roll", foe=True) for trait in _added(view, twist, seat, face)]


def bonuses(table: Table, throws: tuple[Throw, ...]) -> tuple[Bonus, ...]:
    """The same symbols with their causes, for the chronicle. An imagined table keeps none."""
    view = table.view
    if table.imagined:
        return ()
    foes = [(twist, Cause("card", view.fight.foe)) for twist in of_foe(view, "roll")] if view.fight else []
    return tuple(
        Bonus(throw.seat, tuple(traits), cause)
        for throw in throws
        for twist, cause in foes + carried(view, throw.seat, "roll")
        if (traits := _added(view, twist, throw.seat, throw.face))
    )


def armour(view: View, seat: int) -> tuple[Cause, ...]:
    """The items and marks that bear on a loss now."""
    causes = [cause for twist, cause in carried(view, seat, "harm") if matching(view, twist.when, (seat,))]
    # A stacked mark is named once.
    return tuple(cause for at, cause in enumerate(causes) if cause.kind != "mark" or cause not in causes[:at])


def softeners(view: View, seat: int, *, attack: bool, face: Face | None = None) -> list[Blow]:
    """The steps of the twists at "harm". The foe's own count only for its attack, and before armour."""
    return [
        step
        for twist in _modifiers(view, seat, "harm", foe=attack)
        if matching(view, twist.when, (seat,), face)
        for step in twist.steps
        if isinstance(step, Blow)
    ]


def softened(view: View, seat: int, loss: int, *, attack: bool, face: Face | None = None) -> int:
    for step in softeners(view, seat, attack=attack, face=face):
        loss = step.on(loss)
    return loss
