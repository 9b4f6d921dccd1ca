"""`dark-castle simulate`: a bot plays many runs, and we print how they went."""

import argparse
import json
import sys
from collections.abc import Iterator
from functools import partial
from typing import Final

import msgspec

from game.bots import BOTS
from game.bots.report import CardReport, NightReport, Report, report
from game.bots.simulator import EndlessRun, Experiment, simulate
from game.cli.options import Refused, setup_of
from game.packs import load_catalog
from game.words.modes import title

_BAR: Final = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--games", type=_count, default=1000, metavar="N", help="how many to play (default: 1000)")
    parser.add_argument("--bot", choices=list(BOTS), default="sensible", help="who plays (default: sensible)")
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number, 1 or more, not {text!r}")
    return int(text)


def run(args: argparse.Namespace) -> int:
    catalog = load_catalog(*args.pack, no_base=args.no_base)
    setup = setup_of(args, catalog)
    experiment = Experiment(catalog.of_edition(setup.edition_meant), setup, args.bot)
    watched = sys.stderr.isatty()
    try:
        tally = simulate(experiment, args.games, progress=partial(_show_progress, args.games) if watched else None)
    except EndlessRun as error:
        raise Refused(str(error)) from error
    found = report(experiment, tally)
    # All in ASCII, which is the same JSON whatever the encoding of the pipe or its reader.
    print(json.dumps(msgspec.to_builtins(found), separators=(",", ":")) if args.json else "\n".join(_lines(found)))
    return 0


def _show_progress(games: int, played: int) -> None:
    line = f"[{'#' * (_BAR * played // games):<{_BAR}}] {played:,} of {games:,} games"
    # The last call wipes the line, so that the report starts on a clean one.
    print(line if played < games else " " * len(line), end="\r", file=sys.stderr, flush=True)


def _lines(found: Report) -> Iterator[str]:
    low, high = found.win_rate_interval
    yield f"Games: {found.games:,}   Bot: {found.bot}   Party: {', '.join(found.party)}   Seed: {found.seed}"
    if (found.mode, found.difficulty) != ("classic", "classic"):
        yield f"Mode: {title(found.mode)}   Difficulty: {title(found.difficulty)}"
    yield ""
    yield f"Win rate                  {found.win_rate:.1%} (95% confidence: {low:.1%} to {high:.1%})"
    yield f"Stops in a run            {found.stops_per_game:.1f}"
    if found.mean_rounds is not None:
        yield f"Rounds of combat          {found.mean_rounds:.2f}"
        yield f"Health lost per prisoner  {found.mean_hp_lost:.2f}"
    else:
        yield f"Rounds in a fight         {found.rounds_per_fight:.2f}, bosses aside"
        yield f"Fights before the boss    {found.fights_before_the_boss:.1f}, in the runs that reach it"
        yield f"Losses at the boss        {found.boss_share_of_losses:.1%} of all losses"
        yield ""
        yield "Where runs end"
        yield from _ending_lines(found)
    yield ""
    yield "Cost is the health that a card takes from each prisoner, less what it and resting give back."
    yield f"{'Card':<44}{'Met':>8}{'Cost':>7}{'Deaths':>8}{'Rounds':>8}"
    for card in sorted(found.cards, key=lambda card: -card.mean_cost):
        yield from _card_lines(card)
    if found.night:
        yield from _night_lines(found.night)


def _night_lines(night: NightReport) -> Iterator[str]:
    yield ""
    for act, (hits, stopped) in enumerate(zip(night.hits, night.stopped, strict=True), 1):
        yield f"A round of act {act}          {hits:.1f} hits landed, {stopped:.1f} damage stopped"
    yield f"Proposal changed          {night.rounds_changed:.0%} of rounds"
    shares = (f"{name} {share:.0%}" for name, share in night.largest_family.items())
    yield f"Largest family in a win   {', '.join(shares)}"
    yield ""
    yield f"{'Carving':<30}{'Family':<14}{'Offered':>8}{'Taken':>7}"
    for each in sorted(night.carvings, key=lambda each: -each.taken / each.offered):
        yield f"{each.title:<30}{each.family:<14}{each.offered:>8,}{each.taken / each.offered:>7.0%}"


def _ending_lines(found: Report) -> Iterator[str]:
    _start, *chapters, boss = found.losses_by_chapter
    rows = [(f"{'floor' if found.night else 'chapter'} {number}", runs) for number, runs in enumerate(chapters, 1)]
    rows += [("the boss", boss), ("escaped", found.wins)]
    for place, runs in rows:
        share = runs / found.games
        yield f"  {place:<11}{runs:>8,}{share:>8.1%}  {'#' * round(share * _BAR)}".rstrip()


def _card_lines(card: CardReport) -> Iterator[str]:
    rounds = f"{card.rounds_per_fight:.1f}" if card.fights else "-"
    yield f"{card.title[:43]:<44}{card.met:>8,}{card.mean_cost:>7.2f}{card.deaths:>8,}{rounds:>8}"
    for option in card.options:
        yield f"  {option.share:>5.0%}  {option.label}"
