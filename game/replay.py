"""Plays a finished run again from its setup and actions, and checks that it is still the same run."""

from collections.abc import Sequence

from game import rules
from game.model.cards import Catalog
from game.model.record import Record
from game.playthrough import extended, new_run
from game.storage.run import Run
from game.words.setups import refusal


class NotReproduced(Exception):
    """Today's rules and cards do not give the run that was recorded. The message says how that shows."""


def reenact(catalog: Catalog, record: Record) -> list[Run]:
    """The run before each of its actions, and at its end."""
    try:
        runs = [new_run(rules.new_game(catalog, record.setup))]
    except rules.BadSetup as error:
        raise NotReproduced(f"It cannot be set up: {refusal(error)}.") from error
    for action in record.actions:
        try:
            runs.append(extended(runs[-1], action, rules.apply(runs[-1].state, action)))
        except rules.IllegalAction as error:
            raise NotReproduced("What the players did is no longer possible.") from error
    view = runs[-1].state.view
    end = view.outcome, view.chapter, view.card and view.card.id, tuple(who.health for who in view.prisoners)
    if end != (record.outcome, record.chapter, record.last_card, record.health):
        raise NotReproduced("The same choices now lead to another end.")
    if record.journey.whole and runs[-1].journey.fingerprint != record.journey.fingerprint:
        raise NotReproduced("The same choices now bring other cards, rolls or wounds.")
    return runs


def chapter_starts(runs: Sequence[Run]) -> dict[int, int]:
    """For each chapter, how many actions had been taken when its card was about to be turned."""
    starts: dict[int, int] = {}
    for taken, run in enumerate(runs):
        starts.setdefault(run.state.view.chapter, max(0, taken - 1))
    return starts
