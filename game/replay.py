"""Plays a finished run again from its deal and actions, and checks that it is still the same run."""

from collections.abc import Sequence
from itertools import chain, repeat

from msgspec.structs import replace

from game import rules
from game.model.catalog import Catalog
from game.model.record import Record
from game.model.state import Setup, State
from game.model.text import clean_name
from game.packs.semantic_checks import card_problems, item_problems
from game.playthrough import extended, new_run
from game.storage import deals, validate_save
from game.storage.run import Run
from game.words.setups import refusal


class NotReproduced(Exception):
    """Today's rules and cards do not give the run that was recorded. The message says how that shows."""


def reenact(catalog: Catalog, record: Record) -> list[Run]:
    """The run before each of its actions, and at its end. The catalog is for a record that holds no cards."""
    dealt = deals.unpacked(record.deal)
    try:
        runs = [_begun(dealt, record.setup) if dealt else new_run(rules.new_game(catalog, record.setup))]
        for action in record.actions:
            runs.append(extended(runs[-1], action, rules.apply(runs[-1].state, action)))
    except rules.BadSetup as error:
        raise NotReproduced(f"It cannot be set up: {refusal(error)}.") from error
    except rules.IllegalAction as error:
        raise NotReproduced("What the players did is no longer possible.") from error
    except Exception as error:
        # A file may come from anyone, and may be wrong in ways that no check foresaw.
        if dealt:
            raise NotReproduced("The rules cannot play the cards that it holds.") from error
        raise
    view = runs[-1].state.view
    end = view.outcome, view.chapter, view.card and view.card.id, tuple(who.health for who in view.prisoners)
    if end != (record.outcome, record.chapter, record.last_card, record.health):
        raise NotReproduced("The same choices now lead to another end.")
    if record.journey.whole and runs[-1].journey.fingerprint != record.journey.fingerprint:
        raise NotReproduced("The same choices now bring other cards, rolls or wounds.")
    return runs


def _begun(dealt: State, setup: Setup) -> Run:
    """With the names that the seats had at the end."""
    if any(chain(*(card_problems(card, dealt=True) for card in dealt.castle), *map(item_problems, set(dealt.deck)))):
        raise ValueError("no pack could hold its cards")
    seats = zip(dealt.view.prisoners, chain(setup.names, repeat("")), strict=False)
    party = tuple(replace(prisoner, player=clean_name(name)) for prisoner, name in seats)
    run = new_run(rules.begin(replace(dealt, setup=setup, view=replace(dealt.view, prisoners=party))))
    if run.state.prompt:
        validate_save.check(run)
    return run


def chapter_starts(runs: Sequence[Run]) -> dict[int, int]:
    """For each chapter, how many actions had been taken when its card was about to be turned."""
    starts: dict[int, int] = {}
    for taken, run in enumerate(runs):
        starts.setdefault(run.state.view.chapter, max(0, taken - 1))
    return starts
