"""Harm, healing and death."""

from collections.abc import Iterable
from typing import Literal

from game.model.events import HarmLoomed, HealthGained, HealthLost, RunEnded
from game.model.state import Task
from game.model.view import Cause, Harm
from game.rules.engine import twists
from game.rules.engine.select import banned
from game.rules.engine.table import Table


def restore(table: Table, seats: Iterable[int], amount: int, cause: Cause) -> None:
    events = []
    for seat in seats:
        prisoner = table.view.prisoners[seat]
        gain = min(amount, prisoner.max_health - prisoner.health)
        if gain and not banned(table.view, seat, "heal"):
            table.change_prisoner(seat, health=prisoner.health + gain)
            events.append(HealthGained(seat, gain, cause))
    table.emit(*events)


def threaten(table: Table, seats: Iterable[int], amount: int, cause: Cause) -> None:
    struck = set(seats)
    threaten_each(table, tuple([amount * (seat in struck) for seat in range(len(table.view.prisoners))]), cause)


def threaten_each(table: Table, dealt: tuple[int, ...], cause: Cause) -> None:
    """Starts a blow, given by seat. It lands only after the players have had the chance to use an item."""
    view, attack = table.view, cause.kind == "attack"
    losses = [amount and twists.softened(view, seat, amount, attack=attack) for seat, amount in enumerate(dealt)]
    harm = Harm(dealt, tuple(losses), cause)
    if view.harm:
        # The price of an item used under a blow is paid at once, and the blow still hangs.
        _suffer(table, harm)
    elif any(dealt):
        table.change(harm=harm)
        table.emit(HarmLoomed())
        table.push_phases("before_harm", "land")


def land(table: Table, _task: Task) -> None:
    harm = table.view.harm
    assert harm is not None
    table.change(harm=None)
    _suffer(table, harm)


def pay(table: Table, seat: int, amount: int, cause: Cause) -> None:
    """A price, which no armour softens and no item wards off."""
    losses = tuple(amount * (at == seat) for at in range(len(table.view.prisoners)))
    _suffer(table, Harm(losses, losses, cause))


def collapse(table: Table) -> None:
    """Everyone loses all that they have, and nothing can soften it."""
    left = tuple(prisoner.health for prisoner in table.view.prisoners)
    _suffer(table, Harm(left, left, Cause("exhaustion", "")))


def _suffer(table: Table, harm: Harm) -> None:
    events = []
    for seat in table.view.seats:
        if harm.dealt[seat]:
            health, loss = table.view.prisoners[seat].health, harm.losses[seat]
            borne = twists.armour(table.view, seat) if loss != harm.dealt[seat] else ()
            table.change_prisoner(seat, health=max(0, health - loss))
            events.append(HealthLost(seat, min(loss, health), harm.cause, max(0, harm.dealt[seat] - loss), borne))
    table.emit(*events)
    if any(prisoner.health == 0 for prisoner in table.view.prisoners):
        table.change(killed_by=harm.cause)
        end_run(table, "died")
    elif harm.cause.kind == "attack":
        twists.fire(table, "wound", tuple(event.seat for event in events if event.amount))


def end_run(table: Table, outcome: Literal["escaped", "died"]) -> None:
    table.agenda.clear()
    table.change(outcome=outcome, harm=None)
    table.emit(RunEnded(outcome))
