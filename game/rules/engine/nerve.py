"""The party's Nerve, and what it buys."""

from typing import Final

from game.model.events import NerveChanged
from game.rules.engine.carved_dice import most_nerve
from game.rules.engine.table import Table

TO_ROLL_AGAIN: Final = 1
TO_TURN: Final = 3


def change(table: Table, by: int, seat: int | None = None) -> None:
    before = table.night.nerve
    if (after := max(0, min(most_nerve(table.view), before + by))) != before:
        table.change_night(nerve=after)
        table.emit(NerveChanged(after - before, seat))
