"""The part of the balance page that measures Omens mode, the difficulties and the short castle."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Final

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
from game import Setup, load_catalog
from game.bots.simulator import Experiment, simulate
from game.bots.tally import Totals
from game.model.modes import DIFFICULTIES, Difficulty, Mode
from game.model.state import SHORT_CHAPTERS
from game.words.modes import rungs, title

_HANDICAPS: Final = {"any-door": "picking doors at random", "no-talents": "never using a talent"}
_ENDS: Final[dict[Difficulty, tuple[float, float]]] = {"merciful": (0.75, 0.9), "dread-10": (0.05, 0.15)}
_MODES: Final[tuple[Mode, ...]] = ("classic", "omens")
_IN_OMENS: Final = ("merciful", "classic", "dread-5", "dread-10")
# Each as a share of `--games`, for each of the main parties. It takes many games to tell two steps of Dread apart.
_OMENS: Final = 0.4
_A_STEP: Final = 0.6
_A_SKETCH: Final = 0.1


class Survey:
    """Plays each figure when it is first asked for."""

    def __init__(self, games: int, seed: str, cores: int | None) -> None:
        self.games, self.seed, self.catalog = games, seed, load_catalog()
        self._cores = cores
        self._played: dict[tuple[Setup, str, float], Totals] = {}

    def _play(self, setup: Setup, bot: str, share: float) -> Totals:
        if (key := (setup, bot, share)) not in self._played:
            games = max(1, round(self.games * share))
            self._played[key] = found = simulate(Experiment(self.catalog, setup, bot), games, self._cores)
            played = f"{bot:<11}{setup.mode:<8}{setup.difficulty:<9}{setup.chapters:<3}{','.join(setup.party):<26}"
            print(f"{played}{win_rate(found):>6.1%}", flush=True)
        return self._played[key]

    def omens(self, party: Party, bot: str = "sensible") -> Totals:
        setup = Setup(party, self.seed, mode="omens", edition=self.catalog.edition)
        return self._play(setup, bot, _A_SKETCH if bot in _HANDICAPS else _OMENS)

    def pooled(self, share: float, bot: str = "sensible", **rules: Any) -> Totals:
        """The main parties together."""
        total = Totals()
        for party in MAIN_PARTIES:
            total.add(self._play(Setup(party, self.seed, edition=self.catalog.edition, **rules), bot, share))
        return total

    def rung(self, mode: Mode, difficulty: Difficulty) -> Totals:
        if mode == "omens":
            return self.pooled(_OMENS if difficulty == "classic" else _A_SKETCH, mode=mode, difficulty=difficulty)
        return self.pooled(_A_SKETCH if difficulty == "merciful" else _A_STEP, difficulty=difficulty)

    def step_costs(self) -> dict[Difficulty, float]:
        """The points that each step of Dread takes from the one below, in Classic mode."""
        rates = {each: win_rate(self.rung("classic", each)) for each in DIFFICULTIES[1:]}
        return {step: 100 * (rates[below] - rates[step]) for below, step in pairwise(rates)}


def targets(survey: Survey) -> Iterator[Row]:
    rates = [win_rate(survey.omens(party)) for party in MAIN_PARTIES]
    yield target_row("`sensible` wins in Omens", "40 to 55%", rates, 0.4, 0.55)
    casual = [win_rate(survey.omens(party, "casual")) for party in MAIN_PARTIES]
    yield target_row("`casual` wins in Omens", "15 to 35%", casual, 0.15, 0.35)
    plain = [win_rate(survey.omens(party, "plain")) for party in MAIN_PARTIES]
    yield target_row("`plain` wins in Omens", "under 10%", plain, 0, 0.0999)
    for bot, habit in _HANDICAPS.items():
        lost = [
            100 * (rate - win_rate(survey.omens(party, bot))) for rate, party in zip(rates, MAIN_PARTIES, strict=True)
        ]
        yield target_row(f"Points lost by {habit}", "at least 10", lost, 10, 100, ".1f")
    for difficulty, (low, high) in _ENDS.items():
        measure, target = f"`sensible` wins at {title(difficulty)}: Classic / Omens", f"{low * 100:.0f} to {high:.0%}"
        yield target_row(measure, target, [win_rate(survey.rung(mode, difficulty)) for mode in _MODES], low, high)
    least = min(survey.step_costs().values())
    yield target_row("Points that the mildest step of Dread costs", "at least 2", [least], 2, 100, ".1f")


def _party_row(survey: Survey, party: Party) -> list[str]:
    found = survey.omens(party)
    fights = found.fights_to_the_boss / max(1, sum(found.met[boss.id] for boss in survey.catalog.boxes[2].bosses))
    handicapped = (with_interval(survey.omens(party, bot)) for bot in _HANDICAPS)
    return [", ".join(party).title(), with_interval(found), f"{fights:.1f}", *handicapped]


def _rung_row(survey: Survey, difficulty: Difficulty, name: str) -> list[str]:
    classic, cost = survey.rung("classic", difficulty), survey.step_costs().get(difficulty)
    omens = with_interval(survey.rung("omens", difficulty)) if difficulty in _IN_OMENS else "–"
    return [title(difficulty), name, with_interval(classic), "–" if cost is None else f"{cost:.1f}", omens]


def figures(survey: Survey) -> str:
    judged = target_table(targets(survey))
    short = [with_interval(survey.pooled(_A_SKETCH, mode=mode, chapters=SHORT_CHAPTERS)) for mode in _MODES]
    merciful = [with_interval(survey.pooled(_A_SKETCH, "casual", mode=mode, difficulty="merciful")) for mode in _MODES]
    first = MAIN_PARTIES[0]
    sections = (
        f"With the seed `{survey.seed}`. Brackets hold 95% confidence intervals.",
        judged,
        "### Parties in Omens mode",
        f"{survey.omens(first).games:,} games a party, and {survey.omens(first, 'any-door').games:,} with a handicap.",
        table(
            ("Party", "`sensible`", "Fights before the boss", *(f"`{bot}`" for bot in _HANDICAPS)),
            (_party_row(survey, party) for party in MAIN_PARTIES),
        ),
        "### The ladder",
        "`sensible`’s wins, with the games shared equally among the three main parties. "
        f"A step in Classic mode has {survey.rung('classic', 'classic').games:,} games, and the rest "
        f"{survey.rung('classic', 'merciful').games:,} or more.",
        table(
            ("Difficulty", "Adds", "Classic mode", "Points that it costs", "Omens mode"),
            (
                *(_rung_row(survey, rung.difficulty, rung.name) for rung in rungs(survey.catalog)),
                ("Classic, short castle", "–", short[0], "–", short[1]),
                ("Merciful, played by `casual`", "–", merciful[0], "–", merciful[1]),
            ),
        ),
    )
    return "\n\n".join(sections) + "\n"
