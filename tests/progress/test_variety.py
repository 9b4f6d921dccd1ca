"""A fresh seed is chosen for its unfamiliar cards."""

from itertools import count

import pytest
from msgspec.structs import replace

import game
from game.model.modes import NEWEST
from game.progress import variety
from tests.progress.test_standing import run

SETUP = game.Setup(edition=NEWEST)


@pytest.fixture(autouse=True)
def _seeds_in_order(monkeypatch):
    seeds = map(str, count())
    monkeypatch.setattr(variety, "fresh_seed", lambda: next(seeds))


def castle(seed):
    return tuple(card.id for card in game.new_game(game.load_catalog(), replace(SETUP, seed=seed)).state.castle)


def test_the_next_castle_has_another_boss_and_few_of_the_last_ones_chapters():
    boss, *chapters = last = castle("last")
    following = castle(variety.unfamiliar_seed(game.load_catalog(), SETUP, [run(cards=last)]))
    # Chance alone repeats five chapters.
    assert following[0] != boss
    assert len(set(following) & set(chapters)) <= 2


def test_what_only_a_bot_has_met_is_still_new():
    assert variety.unfamiliar_seed(game.load_catalog(), SETUP, [run(cards=castle("0"), by_hand=False)]) == "0"
