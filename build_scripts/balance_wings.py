"""The part of the balance page that measures the wings and their prisoners."""

from collections.abc import Iterator
from functools import cache
from typing import Final

import game
from build_scripts.balance_tables import MAIN_PARTIES, Party, Row, option_shares, target_row, target_table
from game.bots.report import Report, report
from game.bots.simulator import Experiment, simulate
from game.model.cards import short_id
from game.model.catalog import Catalog
from game.model.modes import Mode
from game.model.state import Setup
from game.model.traits import TRAITS, strength

# Each as a share of `--games`.
_SHARES: Final[dict[Mode, float]] = {"classic": 0.25, "long-night": 0.25}
_BASELINE: Final = 2
_TITLES: Final = {"classic": "Classic", "long-night": "Long Night"}


def figures(games: int, seed: str, cores: int | None) -> tuple[str, list[Row]]:
    catalog = game.load_catalog()

    def count(mode: Mode) -> int:
        return max(1, round(games * _SHARES[mode]))

    @cache
    def played(mode: Mode, party: Party, wings: tuple[str, ...]) -> Report:
        experiment = Experiment(catalog, Setup(party, seed, mode=mode, wings=wings), "sensible")
        # Every gap is measured from these, so their error would be in them all.
        sample = count(mode) * (_BASELINE if party in MAIN_PARTIES and not wings else 1)
        found = report(experiment, simulate(experiment, sample, cores))
        print(f"{mode:<11}{','.join(party):<26}{','.join(wings):<22}{found.win_rate:>6.1%}", flush=True)
        return found

    def rate(mode: Mode, party: Party, wings: tuple[str, ...]) -> float:
        return 100 * played(mode, party, wings).win_rate

    def rows(mode: Mode) -> Iterator[Row]:
        choices = {wing.title: (wing.id,) for wing in catalog.wings.values()} | {"All wings": tuple(catalog.wings)}
        for title, wings in choices.items():
            gaps = [rate(mode, party, wings) - rate(mode, party, ()) for party in MAIN_PARTIES]
            yield target_row(f"{_TITLES[mode]}: {title}", "within 8", gaps, -8, 8, "+.0f")
        pair = MAIN_PARTIES[0]
        for trade in catalog.whole().prisoners[len(catalog.prisoners) :]:
            parties = [(trade.id, pair[1]), (pair[0], trade.id)]
            best = max(parties, key=lambda party: _least_strength(catalog, party))
            gap = rate(mode, best, ()) - rate(mode, pair, ())
            yield target_row(f"{_TITLES[mode]}: the {trade.title}", "within 10", [gap], -10, 10, "+.0f")

    found = [row for mode in _SHARES for row in rows(mode)]
    in_wings = (played("classic", party, (wing,)) for wing in catalog.wings for party in MAIN_PARTIES)
    options = option_shares(in_wings, catalog.wings) or [(0, "")]
    found.append(
        target_row("Classic: the least taken option, at its best party size", "at least 10%", options[0][:1], 0.1, 1)
    )
    least = ", ".join(f"{option} {share:.0%}" for share, option in options[:3])
    without = (f"{_TITLES[m]} " + " / ".join(f"{rate(m, party, ()):.0f}%" for party in MAIN_PARTIES) for m in _SHARES)
    about = (
        f"Points of `sensible`’s wins, against the same party with no wing: {', and '.join(without)}. With the seed "
        f"`{seed}`, and {count('classic'):,} games or {count('long-night'):,} nights a figure. "
        "The main parties play twice as many with no wing. "
        "A new prisoner joins the Cook or the Tanner, whichever makes the better mixed pair, with no wing."
    )
    return f"{about}\n\n{target_table(found)}\n\nLeast taken: {least}.\n", found


def _least_strength(catalog: Catalog, party: Party) -> int:
    dice = [trade.die for trade in catalog.whole().prisoners if {trade.id, short_id(trade.id)} & {*party}]
    return min(sum(strength(die, trait) for die in dice) for trait in TRAITS)
