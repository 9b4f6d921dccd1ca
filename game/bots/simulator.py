"""Has a bot play many runs, on as many cores as there are."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from multiprocessing import get_context
from threading import Thread
from typing import Final

from msgspec.structs import replace

from game import rules
from game.bots import BOTS
from game.bots.tally import Totals
from game.model.catalog import Catalog
from game.model.state import Setup

_BATCH: Final = 25
# Fewer games than this are over before another process could start.
_FEWEST_GAMES_FOR_A_CORE: Final = 100
# Far beyond any real run. A pack can hold a fight that nobody can win or lose.
MOST_DECISIONS: Final = 20_000


class EndlessRun(ValueError):
    """A run went on and on. The message names the card."""


@dataclass(frozen=True)
class Experiment:
    catalog: Catalog
    setup: Setup
    bot: str

    def play(self, numbers: range) -> Totals:
        """Each run's seed comes from its number, so it does not matter which process plays it."""
        tally = Totals()
        for number in numbers:
            self._play_one(f"{self.setup.seed}/{number}", tally)
        return tally

    def _play_one(self, seed: str, tally: Totals) -> None:
        bot, fights_before, stops_before = BOTS[self.bot](seed), tally.chapter_fights, tally.stops
        transition = rules.new_game(self.catalog, replace(self.setup, seed=seed))
        for _ in range(MOST_DECISIONS):
            state = transition.state
            tally.count_beats(transition.beats)
            if (decision := rules.decision(state)) is None:
                tally.count_ending(state.view)
                tally.fights_to_the_boss += (tally.chapter_fights - fights_before) * state.view.at_boss
                tally.stops_in_wins += (tally.stops - stops_before) * (state.view.outcome == "escaped")
                return
            action = bot.choose(state.view, decision)
            tally.count_answer(state.view, decision, action)
            transition = rules.apply(state, action)
        card = transition.state.view.card
        raise EndlessRun(f"{card and card.id} has not ended after {MOST_DECISIONS:,} decisions, with the seed {seed!r}")


def simulate(
    experiment: Experiment, games: int, cores: int | None = None, progress: Callable[[int], None] | None = None
) -> Totals:
    """`progress` is told how many games have been played."""
    # A bad setup should be refused here, and not once by every process.
    rules.new_game(experiment.catalog, experiment.setup)
    batches = [range(first, min(games, first + _BATCH)) for first in range(0, games, _BATCH)]
    cores = cores or min(_cores(), games // _FEWEST_GAMES_FOR_A_CORE)
    total = Totals()
    playing = _in_parallel(experiment, batches, cores) if cores > 1 else nullcontext(map(experiment.play, batches))
    with playing as tallies:
        for tally in tallies:
            total.add(tally)
            if progress:
                progress(total.games)
    return total


def _cores() -> int:
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # The most that a process pool accepts on Windows.
    return min(available, 61)


@contextmanager
def _in_parallel(experiment: Experiment, batches: list[range], cores: int) -> Iterator[Iterator[Totals]]:
    # Spawning is the one way to start a process that every platform has, so it is the one that we test.
    context = get_context("spawn")
    lifeline, held = context.Pipe(duplex=False)
    # A pool waits for the batches in hand, however long they take. So `held` closes first, and that ends the workers.
    with lifeline, futures.ProcessPoolExecutor(cores, context, _receive, (experiment, lifeline.poll)) as pool, held:
        playing = deque(pool.submit(_play_batch, batch) for batch in batches)
        yield (playing.popleft().result() for _ in batches)
        pool.shutdown()


# A worker is sent the catalog once. Copies sent with each batch would miss the bots' caches.
_received: Experiment


def _receive(experiment: Experiment, wait_for_the_parent: Callable[[None], object]) -> None:
    global _received
    _received = experiment
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_after, args=(wait_for_the_parent,), daemon=True).start()


def _end_after(wait: Callable[[None], object]) -> None:
    """The wait is over when the parent has let go of its end, or has been killed."""
    with suppress(OSError):
        wait(None)
    os._exit(1)


def _play_batch(numbers: range) -> Totals:
    return _received.play(numbers)
