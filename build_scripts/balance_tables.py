"""What the parts of the balance page share: the parties, and tables of targets."""

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from game.bots.report import wilson_interval
from game.bots.tally import Totals

Party = tuple[str, ...]
# One well-mixed party of each size is played by every bot.
MAIN_PARTIES: Final = (("cook", "tanner"), ("cook", "tailor", "abbot"), ("abbot", "cook", "smith", "tailor"))


class Row(NamedTuple):
    measure: str
    target: str
    figures: str
    met: bool


def win_rate(found: Totals) -> float:
    return found.wins / found.games


def with_interval(found: Totals) -> str:
    low, high = wilson_interval(found.wins, found.games)
    return f"{win_rate(found):.0%} ({low * 100:.0f} to {high * 100:.0f})"


def target_row(measure: str, target: str, figures: Sequence[float], low: float, high: float, form: str = ".1%") -> Row:
    shown = " / ".join(format(figure, form) for figure in figures)
    return Row(measure, target, shown, all(low <= figure <= high for figure in figures))


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))


def target_table(rows: Iterable[Row]) -> str:
    return table(
        ("Measure", "Target", "Measured", "Met"),
        ((row.measure, row.target, row.figures, "yes" if row.met else "**no**") for row in rows),
    )
