"""Every bot plays legally to the end, and every hint is a sentence, with our cards and with invented ones."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game import bots
from game.bots import BOTS, hint
from game.model.actions import Handover
from game.model.cards import short_id
from game.model.modes import MODES
from tests.rules import kit
from tests.rules.invent import invented_catalog
from tests.rules.invent_night import invented_night
from tests.table import catalog

PARTIES = [("cook", "tanner"), kit.THREE, kit.FOUR]
RUNS = [pytest.param(None, seed, id=f"base-{seed}") for seed in range(6)]
RUNS += [pytest.param(seed, seed, id=f"invented-{seed}") for seed in range(8, 26)]


def start(invention, seed, mode):
    cards = catalog() if invention is None else invented_catalog(invention, 8 if mode == "omens" else 4)
    setup = game.Setup(PARTIES[seed % 3], str(seed), chapters=15 if invention is None else 4, mode=mode)
    if setup.is_night and invention is not None:
        cards, setup = invented_night(invention), replace(setup, chapters=15, acts=1)
    return game.new_game(cards, setup).state


@pytest.mark.slow
@pytest.mark.parametrize(("invention", "seed"), RUNS)
@pytest.mark.parametrize("mode", MODES)
def test_casual_finishes_the_run(invention, seed, mode):
    state, bot = start(invention, seed, mode), BOTS["casual"]("test")
    for _ in range(3000):
        if decision := game.decision(state):
            state = game.apply(state, bot.choose(state.view, decision)).state
    assert state.view.outcome


@pytest.mark.slow
@pytest.mark.parametrize(("invention", "seed"), RUNS)
@pytest.mark.parametrize("mode", MODES)
def test_hints_are_sensibles_moves_and_finish_the_run_without_going_in_circles(invention, seed, mode):
    state, bot = start(invention, seed, mode), BOTS["sensible"]("test")
    shared_out = set()
    for _ in range(3000):
        if (decision := game.decision(state)) is None:
            break
        advice = hint(state.view, decision)
        assert advice.action == bot.choose(state.view, decision)
        assert re.fullmatch(r"[A-Z][^{}]*: [^{}]+\.", advice.reason)
        if isinstance(advice.action, Handover):
            assert state.view not in shared_out
            shared_out.add(state.view)
        state = game.apply(state, advice.action).state
    assert state.view.outcome


def test_no_bot_names_a_card():
    box = catalog().boxes[2]
    source = "".join(path.read_text(encoding="utf-8") for path in Path(bots.__file__).parent.rglob("*.py"))
    entries = (*box.chapters, *box.bosses, *box.items, *box.prisoners)
    assert [e.id for e in entries if e.id in source or f'"{short_id(e.id)}"' in source or e.title in source] == []
