"""What the parts of the balance page share: the parties, and tables of targets."""

from collections.abc import Collection, Iterable, Sequence
from typing import Final, NamedTuple

from game.bots.report import Report, wilson_interval
from game.bots.tally import Totals
from game.model.cards import pack_of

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


def option_shares(reports: Iterable[Report], packs: Collection[str] = ("base",)) -> list[tuple[float, str]]:
    """Each option's share of its offers at the party size that likes it best. The least taken come first."""
    best: dict[tuple[str, int, str], float] = {}
    for found in reports:
        for card in found.cards:
            for option in card.options if pack_of(card.id) in packs else ():
                key = card.title, option.choice, option.label
                best[key] = max(best.get(key, 0), option.share)
    return sorted((share, f"“{label}” on {title}") for (title, _, label), share in best.items())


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
