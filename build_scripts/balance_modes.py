"""The half of the balance page that measures Omens mode, the difficulties and the short castle."""

from collections.abc import Iterator, Sequence
from typing import Final

from build_scripts.balance_tables import MAIN_PARTIES, Party, Row, table, target_row, target_table
from game import Setup, load_catalog
from game.bots.report import wilson_interval
from game.bots.simulator import Experiment, simulate
from game.bots.tally import Totals
from game.model.modes import DIFFICULTIES, MODES, Difficulty, Mode
from game.model.state import CLASSIC_CHAPTERS, SHORT_CHAPTERS
from game.words.modes import rungs, title

# As well mixed as the main parties, with other talents.
OTHER_PARTIES: Final = (("abbot", "miller"), ("smith", "tailor"), ("miller", "smith", "tanner"))
_HANDICAPS: Final = {"any-door": "picking doors at random", "no-talents": "never using a talent"}
_ENDS: Final[dict[Difficulty, tuple[float, float]]] = {"merciful": (0.75, 0.9), "dread-10": (0.03, 0.1)}
# A figure that adds up the three main parties needs fewer games of each.
_SHARE_AT_THE_ENDS: Final = 3
_SHARE_BETWEEN: Final = 10


class Survey:
    """Plays each figure when it is first asked for."""

    def __init__(self, games: int, seed: str, cores: int | None) -> None:
        self.games, self.seed, self.catalog = games, seed, load_catalog()
        self._cores = cores
        self._played: dict[tuple[Setup, str, int], Totals] = {}

    def _play(self, setup: Setup, bot: str, share: int) -> Totals:
        if (key := (setup, bot, share)) not in self._played:
            games = max(1, self.games // share)
            self._played[key] = found = simulate(Experiment(self.catalog, setup, bot), games, self._cores)
            played = f"{bot:<11}{setup.mode:<8}{setup.difficulty:<9}{setup.chapters:<3}{','.join(setup.party):<26}"
            print(f"{played}{_rate(found):>6.1%}", flush=True)
        return self._played[key]

    def omens(self, party: Party, bot: str = "sensible") -> Totals:
        return self._play(Setup(party, self.seed, mode="omens", edition=self.catalog.edition), bot, 1)

    def rung(self, mode: Mode, difficulty: Difficulty, chapters: int = CLASSIC_CHAPTERS) -> Totals:
        """The main parties together."""
        share = _SHARE_AT_THE_ENDS if difficulty in _ENDS else _SHARE_BETWEEN
        if (mode, difficulty, chapters) == ("omens", "classic", CLASSIC_CHAPTERS):
            share = 1
        total = Totals()
        for party in MAIN_PARTIES:
            setup = Setup(
                party, self.seed, chapters=chapters, mode=mode, difficulty=difficulty, edition=self.catalog.edition
            )
            total.add(self._play(setup, "sensible", share))
        return total


def _rate(found: Totals) -> float:
    return found.wins / found.games


def _with_interval(found: Totals) -> str:
    low, high = wilson_interval(found.wins, found.games)
    return f"{_rate(found):.0%} ({low * 100:.0f} to {high * 100:.0f})"


def targets(survey: Survey) -> Iterator[Row]:
    rates = [_rate(survey.omens(party)) for party in MAIN_PARTIES]
    yield target_row("`sensible` wins in Omens", "45 to 60%", rates, 0.45, 0.6)
    others = [_rate(survey.omens(party)) for party in OTHER_PARTIES]
    yield target_row("The same, with the other well-mixed parties below", "45 to 60%", others, 0.45, 0.6)
    for bot, habit in _HANDICAPS.items():
        lost = [100 * (rate - _rate(survey.omens(party, bot))) for rate, party in zip(rates, MAIN_PARTIES, strict=True)]
        yield target_row(f"Points lost by {habit}", "at least 10", lost, 10, 100, ".1f")
    for difficulty, (low, high) in _ENDS.items():
        measure, target = f"`sensible` wins at {title(difficulty)}: Classic / Omens", f"{low * 100:.0f} to {high:.0%}"
        yield target_row(measure, target, [_rate(survey.rung(mode, difficulty)) for mode in MODES], low, high)


def _party_row(survey: Survey, party: Party) -> list[str]:
    found = survey.omens(party)
    handicapped = (_with_interval(survey.omens(party, bot)) if party in MAIN_PARTIES else "–" for bot in _HANDICAPS)
    return [", ".join(party).title(), _with_interval(found), *handicapped]


def _rung_row(heads: Sequence[str], by_mode: Sequence[Totals]) -> list[str]:
    return [*heads, *map(_with_interval, by_mode), " / ".join(f"{found.games:,}" for found in by_mode)]


def figures(survey: Survey) -> str:
    judged = target_table(targets(survey))
    names = {rung.difficulty: rung.name for rung in rungs(survey.catalog)}
    ladder = [
        _rung_row((title(difficulty), names[difficulty]), [survey.rung(mode, difficulty) for mode in MODES])
        for difficulty in DIFFICULTIES
    ]
    short = [survey.rung(mode, "classic", SHORT_CHAPTERS) for mode in MODES]
    sections = (
        f"With the seed `{survey.seed}`. Brackets hold 95% confidence intervals.",
        judged,
        "### Parties in Omens mode",
        f"{survey.games:,} games a figure.",
        table(
            ("Party", "`sensible`", *(f"`{bot}`" for bot in _HANDICAPS)),
            (_party_row(survey, party) for party in MAIN_PARTIES + OTHER_PARTIES),
        ),
        "### The ladder",
        "`sensible`’s wins, with the games shared equally among the three main parties.",
        table(
            ("Difficulty", "Adds", "Classic mode", "Omens mode", "Games"),
            (*ladder, _rung_row(("Classic, short castle", "–"), short)),
        ),
    )
    return "\n\n".join(sections) + "\n"
