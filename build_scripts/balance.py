"""Measures the base game against its balance targets, and rewrites the figures and the plot in `docs/`.

    python -m build_scripts.balance [--only classic|modes] [--games 2000] [--seed TEXT] [--cores N]

It exits with 1 if a target is missed.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Final

from build_scripts import balance_modes, balance_night, balance_wings
from build_scripts.balance_plot import survival_plot
from build_scripts.balance_tables import MAIN_PARTIES, Party, Row, option_shares, table, target_row, target_table
from game import Setup, load_catalog
from game.bots.report import Report, report
from game.bots.simulator import Experiment, simulate
from game.model.steps import Choose, walk
from game.rules.verbs import may_do, surely_fights

DOCS: Final = Path(__file__).resolve().parent.parent / "docs"
FIGURES_BEGIN: Final = "<!-- The figures from here on are written by build_scripts/balance.py. -->"
WINGS_BEGIN: Final = "## The wings"
NIGHT_BEGINS: Final = "## The Long Night"
MODES_BEGIN: Final = "## Omens mode and the difficulties"

# In each of these, both prisoners are poor at the same trait.
LOPSIDED_PAIRS: Final = (("cook", "miller"), ("abbot", "smith"), ("tailor", "tanner"))
_EARLY: Final = 11
# A lopsided pair need only be shown to have a chance.
_SHARE_FOR_A_PAIR: Final = 4

Results = dict[tuple[str, Party], Report]


def measure(games: int, seed: str, cores: int | None) -> Results:
    catalog = load_catalog()
    runs = [(bot, party) for bot in ("sensible", "casual") for party in MAIN_PARTIES]
    runs += [("sensible", party) for party in LOPSIDED_PAIRS]
    runs += [(bot, party) for bot in ("plain", "random") for party in MAIN_PARTIES]
    results: Results = {}
    for bot, party in runs:
        experiment = Experiment(catalog, Setup(party, seed, edition=catalog.edition), bot)
        sample = max(1, games // _SHARE_FOR_A_PAIR) if party in LOPSIDED_PAIRS else games
        results[bot, party] = found = report(experiment, simulate(experiment, sample, cores))
        print(f"{bot:<9}{','.join(party):<26}{found.win_rate:>6.1%}", flush=True)
    return results


def early_losses(found: Report) -> float:
    return sum(found.losses_by_chapter[:_EARLY]) / max(1, found.games - found.wins)


def boss_win_rates(found: Report) -> dict[str, float]:
    """Among the runs that reach each boss."""
    return {card.title: 1 - card.deaths / card.met for card in found.cards if card.kind == "boss"}


def boss_gap(found: Report) -> float:
    rates = boss_win_rates(found).values()
    return max(rates, default=0) - min(rates, default=0)


def optional_fights(found: Report) -> dict[str, float]:
    """For each chapter whose fight can be avoided, how often the way to it was taken."""
    cards = {card.id: card for card in load_catalog().boxes[len(found.party)].chapters}
    shares = {}
    for met in found.cards:
        if met.id in cards and not surely_fights(steps := cards[met.id].steps):
            options = (option for step in walk(steps) if isinstance(step, Choose) for option in step.options)
            if fighting := {option.label for option in options if "starts_fight" in may_do(option.steps)}:
                shares[met.title] = sum(option.share for option in met.options if option.label in fighting)
    return shares


def _span(figures: Iterable[float]) -> list[float]:
    ordered = sorted(figures) or [0]
    return [ordered[0], ordered[-1]]


def fight_targets(sensible: Sequence[Report]) -> Iterator[Row]:
    forced = sum(surely_fights(card.steps) for card in load_catalog().boxes[2].chapters)
    yield target_row("Chapters that force a fight", "15 to 18", [forced], 15, 18, "d")
    fights = [each.fights_before_the_boss for each in sensible]
    yield target_row("Fights before the boss, in a run that reaches it", "7 to 9", fights, 7, 9, ".1f")
    taken = _span(share for each in sensible for share in optional_fights(each).values())
    yield target_row("An optional fight is taken: least / most, at any size", "30 to 70%", taken, 0.3, 0.7, ".0%")
    fought = [card for each in sensible for card in each.cards if card.fights]
    longest = _span(card.rounds_per_fight for card in fought if card.kind == "chapter")[1:]
    yield target_row("Mean rounds of the longest ordinary fight, at any size", "at most 5", longest, 0, 5, ".1f")
    bosses = [card for card in fought if card.kind == "boss"]
    rounds = _span(boss.rounds_per_fight for boss in bosses)
    yield target_row("Mean rounds against a boss: least / most, at any size", "4 to 7", rounds, 4, 7, ".1f")
    briefest = _span(rolls for boss in bosses for rolls in boss.rolls_by_phase)[:1]
    yield target_row("Mean rolls in a boss’s briefest phase", "at least 1", briefest, 1, 99, ".1f")


def targets(results: Results) -> Iterator[Row]:
    sensible, casual, plain, random = (
        [results[bot, party] for party in MAIN_PARTIES] for bot in ("sensible", "casual", "plain", "random")
    )
    worst = min(results["sensible", pair].win_rate for pair in LOPSIDED_PAIRS)
    rarest, _ = option_shares(sensible)[0]
    yield target_row("`sensible` wins", "40 to 55%", [each.win_rate for each in sensible], 0.4, 0.55)
    yield target_row("`casual` wins", "15 to 35%", [each.win_rate for each in casual], 0.15, 0.35)
    yield target_row("`sensible` wins with the worst pair", "at least 15%", [worst], 0.15, 1)
    yield target_row("`plain` wins", "under 10%", [each.win_rate for each in plain], 0, 0.0999)
    yield target_row("`random` wins", "under 10%", [each.win_rate for each in random], 0, 0.0999)
    at_boss = [each.boss_share_of_losses for each in sensible]
    yield target_row("`sensible`’s losses that come at the boss", "40 to 65%", at_boss, 0.4, 0.65)
    early = [*map(early_losses, sensible)]
    yield target_row(f"Its losses that come before chapter {_EARLY}", "at least 15%", early, 0.15, 1)
    yield from fight_targets(sensible)
    yield target_row(
        "`sensible`’s stops in a run", "at most 130", [each.stops_per_game for each in sensible], 0, 130, ".0f"
    )
    gaps = [100 * boss_gap(each) for each in sensible]
    yield target_row("Points between the easiest boss and the hardest", "at most 12", gaps, 0, 12, ".1f")
    yield target_row("The least taken option, at its best party size", "at least 10%", [rarest], 0.1, 1)


def _party_row(results: Results, party: Party) -> list[str]:
    found, casual = results["sensible", party], results.get(("casual", party))
    low, high = found.win_rate_interval
    return [
        ", ".join(party).title(),
        f"{found.win_rate:.1%} ({low:.1%} to {high:.1%})",
        f"{casual.win_rate:.1%}" if casual else "–",
        *(f"{rate:.0%}" for rate in boss_win_rates(found).values()),
    ]


def _optional_rows(main: Sequence[Report]) -> Iterator[list[str]]:
    by_size = [optional_fights(found) for found in main]
    for title in sorted(set().union(*by_size)):
        yield [title, *(f"{shares[title]:.0%}" if title in shares else "–" for shares in by_size)]


def figures(results: Results) -> str:
    main = [results["sensible", party] for party in MAIN_PARTIES]
    parties = MAIN_PARTIES + LOPSIDED_PAIRS
    sections = (
        "## Targets",
        f"{main[0].games:,} games a figure, with the seed `{main[0].seed}`. "
        "Three figures are for the main parties of two, three and four.",
        target_table(targets(results)),
        "## Where runs end",
        "![The share of runs still alive after each chapter, for each bot and party size](balance.svg)",
        "## Parties",
        f"The last three are the lopsided pairs, with {results['sensible', LOPSIDED_PAIRS[0]].games:,} games each. "
        "A boss’s figure is `sensible`’s win rate among the runs that reach it.",
        table(
            ("Party", "`sensible` (95% confidence)", "`casual`", *boss_win_rates(main[0])),
            (_party_row(results, party) for party in parties),
        ),
        "## Optional fights",
        table(("Chapter", "Taken by two", "By three", "By four"), _optional_rows(main)),
        "## The least taken options",
        table(
            ("Option", "Taken, at its best party size"),
            ((option, f"{share:.0%}") for share, option in option_shares(main)[:5]),
        ),
    )
    return "\n\n".join(sections) + "\n"


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Measures the game's balance and rewrites docs/balance.md.")
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    parser.add_argument("--seed", default="second-edition", help="tune the cards with any other")
    parser.add_argument("--cores", type=int, help="default: all")
    parser.add_argument(
        "--only", choices=("classic", "modes", "night", "wings"), help="leave the rest of the page as it is"
    )
    args = parser.parse_args(argv)

    page = DOCS / "balance.md"
    method, _, written = page.read_text(encoding="utf-8").partition(f"{FIGURES_BEGIN}\n\n")
    written, _, wings = written.partition(f"\n{WINGS_BEGIN}\n\n")
    written, _, night = written.partition(f"\n{NIGHT_BEGINS}\n\n")
    classic, _, modes = written.partition(f"\n{MODES_BEGIN}\n\n")
    rows: list[Row] = []
    if args.only in (None, "classic"):
        results = measure(args.games, args.seed, args.cores)
        panels = [[found for (_, played), found in results.items() if played == party] for party in MAIN_PARTIES]
        (DOCS / "balance.svg").write_text(survival_plot(panels), encoding="utf-8")
        classic = figures(results)
        rows += targets(results)
    if args.only in (None, "modes"):
        survey = balance_modes.Survey(args.games, args.seed, args.cores)
        modes = balance_modes.figures(survey)
        rows += balance_modes.targets(survey)
    if args.only in (None, "night"):
        night, its_rows = balance_night.figures(balance_night.NightSurvey(args.games, args.seed, args.cores))
        rows += its_rows
    if args.only in (None, "wings"):
        wings, its_rows = balance_wings.figures(args.games, args.seed, args.cores)
        rows += its_rows
    parts = (
        method,
        FIGURES_BEGIN,
        f"\n\n{classic}\n",
        MODES_BEGIN,
        f"\n\n{modes}",
        f"\n{NIGHT_BEGINS}\n\n{night}" * bool(night),
        f"\n{WINGS_BEGIN}\n\n{wings}" * bool(wings),
    )
    page.write_text("".join(parts), encoding="utf-8")
    missed = [row for row in rows if not row.met]
    for row in missed:
        print(f"Missed: {row.measure} should be {row.target}, and is {row.figures}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
