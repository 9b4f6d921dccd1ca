"""Boons and curses that stay on a prisoner for a while."""

from collections.abc import Callable

from game.model.view import Borne
from game.rules.engine.table import Table


def expire(table: Table, over: Callable[[Borne], bool]) -> None:
    for seat, prisoner in enumerate(table.view.prisoners):
        if prisoner.marks:
            table.change_prisoner(seat, marks=tuple(borne for borne in prisoner.marks if not over(borne)))
