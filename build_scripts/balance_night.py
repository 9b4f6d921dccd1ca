"""The part of the balance page that measures the Long Night."""

import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Final

import game
from build_scripts.balance_tables import (
    MAIN_PARTIES,
    Party,
    Row,
    table,
    target_row,
    target_table,
    win_rate,
    with_interval,
)
from game.bots import hint
from game.bots.report import Report, report
from game.bots.simulator import Experiment, simulate
from game.bots.tally import Totals
from game.model.modes import DIFFICULTIES, Difficulty
from game.model.night import ACTS, FLOORS
from game.model.state import Setup
from game.ui.system import tuning
from game.words.modes import rungs

# Each as a share of `--games`, for each of the main parties.
_SENSIBLE: Final = 0.3
_ANOTHER_BOT: Final = 0.15
_A_STEP: Final = 0.06
_HANDICAPS: Final = {"no-orders": 25, "any-carving": 15, "any-door": 8}
_TIMED: Final = 40


class NightSurvey:
    """Plays each figure when it is first asked for."""

    def __init__(self, games: int, seed: str, cores: int | None) -> None:
        self.games, self.seed, self.catalog, self._cores = games, seed, game.load_catalog(), cores
        self._played: dict[tuple[Setup, str], Totals] = {}

    def experiment(self, party: Party, bot: str = "sensible", difficulty: Difficulty = "classic") -> Experiment:
        return Experiment(self.catalog, Setup(party, self.seed, mode="long-night", difficulty=difficulty), bot)

    def play(self, party: Party, bot: str = "sensible", difficulty: Difficulty = "classic") -> Totals:
        experiment = self.experiment(party, bot, difficulty)
        if (key := (experiment.setup, bot)) not in self._played:
            share = _ANOTHER_BOT if bot != "sensible" else _SENSIBLE if difficulty == "classic" else _A_STEP
            self._played[key] = found = simulate(experiment, max(1, round(self.games * share)), self._cores)
            print(f"{bot:<12}long-night {difficulty:<9}{','.join(party):<26}{win_rate(found):>6.1%}", flush=True)
        return self._played[key]

    def pooled(self, bot: str = "sensible", difficulty: Difficulty = "classic") -> Totals:
        total = Totals()
        for party in MAIN_PARTIES:
            total.add(self.play(party, bot, difficulty))
        return total

    def reports(self) -> list[Report]:
        return [report(self.experiment(party), self.play(party)) for party in MAIN_PARTIES]


def _share_of_losses(found: Report, act: int) -> float:
    return sum(found.losses_by_chapter[1 + act * FLOORS : 1 + (act + 1) * FLOORS]) / max(1, found.games - found.wins)


def _rounds(found: Report, *kinds: str) -> float:
    cards = [card for card in found.cards if card.kind in kinds]
    return sum(card.rounds_per_fight * card.fights for card in cards) / max(1, sum(card.fights for card in cards))


def speed(survey: NightSurvey, party: Party) -> tuple[float, float]:
    """Nights in a second of processor time, once its practice is remembered. And the slowest Hint of a night, in ms."""
    experiment, count = survey.experiment(party), max(1, min(_TIMED, survey.games // 10))
    # As in the game, which puts off the garbage collector's long search until a run is over.
    tuning.once_loaded()
    state, slowest = game.new_game(survey.catalog, experiment.setup).state, 0.0
    while decision := game.decision(state):
        began = time.process_time()
        action = hint(state.view, decision).action
        slowest = max(slowest, time.process_time() - began)
        state = game.apply(state, action).state
    experiment.play(range(2 * count))
    began = time.process_time()
    experiment.play(range(2 * count, 3 * count))
    return count / (time.process_time() - began), 1000 * slowest


def targets(survey: NightSurvey) -> Iterator[Row]:
    reports = survey.reports()
    nights = [found.night for found in reports if found.night]

    def rates(bot: str) -> list[float]:
        return [win_rate(survey.play(party, bot)) for party in MAIN_PARTIES]

    def points_lost(bot: str) -> list[float]:
        return [100 * (good - worse) for good, worse in zip(rates("sensible"), rates(bot), strict=True)]

    yield target_row("`sensible` escapes", "45 to 60%", rates("sensible"), 0.45, 0.6)
    yield target_row("`casual` escapes", "15 to 30%", rates("casual"), 0.15, 0.3)
    kinder = [win_rate(survey.play(party, "casual", "merciful")) for party in MAIN_PARTIES]
    yield target_row("`casual` escapes on Merciful", "at least 15%", kinder, 0.15, 1)
    yield target_row("`plain` escapes", "under 2%", rates("plain"), 0, 0.0199)
    for bot, least in _HANDICAPS.items():
        yield target_row(f"Points that `{bot}` loses", f"at least {least}", points_lost(bot), least, 100, ".1f")
    yield target_row("Points that `stalling` loses", "at least 0", points_lost("stalling"), 0, 100, ".1f")
    yield target_row(
        "Rounds in which `sensible` changes an order", "at least 35%", [n.rounds_changed for n in nights], 0.35, 1
    )
    shares = [share for share, _ in pick_rates(survey)] or [0]
    yield target_row("Least and most taken carving, of all parties", "5 to 70%", [shares[0], shares[-1]], 0.05, 0.7)
    leading = [float(sum(share >= 0.1 for share in night.largest_family.values())) for night in nights]
    yield target_row("Families that are the largest in 10% of wins", "at least 4", leading, 4, 6, ".0f")
    growth = [(night.hits[-1] + night.stopped[-1]) / (night.hits[0] + night.stopped[0]) for night in nights]
    yield target_row("A round of act 3 against one of act 1", "at least 2", growth, 2, 99, ".2f")
    least_share = [min(_share_of_losses(found, act) for act in range(ACTS)) for found in reports]
    yield target_row("Share of the losses in the safest act", "at least 15%", least_share, 0.15, 1)
    yield target_row(
        "Rounds against a foe or an elite", "at most 4.5", [_rounds(r, "foe", "elite") for r in reports], 0, 4.5, ".1f"
    )
    for kind in ("keeper", "boss"):
        yield target_row(f"Rounds against a {kind}", "5 to 8", [_rounds(found, kind) for found in reports], 5, 8, ".1f")
    yield target_row("Stops in a won night", "at most 260", [night.stops_per_win for night in nights], 0, 260, ".0f")


def pick_rates(survey: NightSurvey) -> list[tuple[float, str]]:
    pooled = survey.pooled()
    titles = {each.id: each.title for each in survey.catalog.boxes[2].night.carvings}
    return sorted(
        (pooled.carvings_cut[each] / offered, titles[each]) for each, offered in pooled.carvings_offered.items()
    )


def figures(survey: NightSurvey) -> tuple[str, list[Row]]:
    paces, hints = zip(*(speed(survey, party) for party in MAIN_PARTIES), strict=True)
    rows = [
        *targets(survey),
        target_row("Nights that `sensible` plays in a second", "at least 5", paces, 5, 1e9, ".1f"),
        target_row("The slowest Hint of a night, in ms", "at most 100", hints, 0, 100, ".0f"),
    ]
    ladder = {each: survey.pooled(difficulty=each) for each in DIFFICULTIES}
    costs = {
        step: f"{100 * (win_rate(ladder[below]) - win_rate(ladder[step])):.0f}"
        for below, step in pairwise(DIFFICULTIES[1:])
    }
    picks, first = pick_rates(survey), MAIN_PARTIES[0]
    sections = (
        f"With the seed `{survey.seed}`: {survey.play(first).games:,} nights a party for `sensible`, and "
        f"{survey.play(first, 'casual').games:,} for each other bot.",
        target_table(rows),
        "Least taken: " + ", ".join(f"{title} {share:.0%}" for share, title in picks[:4]) + ". "
        "Most taken: " + ", ".join(f"{title} {share:.0%}" for share, title in picks[:-5:-1]) + ".",
        "### The night’s ladder",
        f"`sensible`’s wins in {ladder['dread-1'].games:,} nights a step, shared among the main parties.",
        table(
            ("Difficulty", "Adds", "Wins", "Points that it costs"),
            (
                (rung.title, rung.name, with_interval(ladder[rung.difficulty]), costs.get(rung.difficulty, "–"))
                for rung in rungs(survey.catalog, mode="long-night")
            ),
        ),
    )
    return "\n\n".join(sections) + "\n", rows
