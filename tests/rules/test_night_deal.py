"""The Long Night's box and its maps."""

from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

import game
from game.bots import BOTS
from game.model.carvings import FAMILIES, Emblem
from game.model.modes import DIFFICULTIES, NEWEST
from game.model.night import FLOORS
from game.model.steps import by_phase
from game.packs import read_pack, with_packs
from game.rules.flow.night_deal import starting_carvings
from game.words import carvings
from tests.packs.folders import examples_in_the_docs, write
from tests.table import catalog

BOX = catalog(NEWEST).boxes[3]


def dealt(seed="test", cards=None, **setup):
    return game.new_game(cards or catalog(), game.Setup(seed=seed, mode="long-night", **setup)).state


def test_the_box_is_whole():
    night = BOX.night
    ranks = Counter((foe.act, foe.rank) for foe in night.foes)
    assert ranks == {(act, rank): count for act in (1, 2, 3) for rank, count in (("foe", 8), ("elite", 2))} | {
        (1, "keeper"): 2,
        (2, "keeper"): 2,
        (3, "boss"): 3,
    }
    forms = [form for foe in night.foes for form in (foe, *foe.phases)]
    assert {f"base:{die.split()[1]}" for form in forms for die in form.dice if " " in die} == {
        p.id for p in night.powers
    }
    assert {f"base:{each.intent}" for form in forms for each in form.intents} == {kind.id for kind in night.intents}
    assert all(foe.death and catalog(NEWEST).picture(foe.id) for foe in night.foes)
    assert Counter(each.family for each in night.carvings) == dict.fromkeys(FAMILIES, 11)
    assert sorted(each.emblem for each in catalog(NEWEST).whole().night.carvings) == sorted(get_args(Emblem))
    assert len({carvings.rules(each) for each in night.carvings}) == len(night.carvings)
    assert all(each.rules != each.deepened for each in night.carvings)
    assert all(len(starting_carvings(BOX, trade.id)) == 2 for trade in BOX.prisoners)


@pytest.mark.parametrize("seed", "abcdefgh")
def test_every_room_lies_on_a_way_to_the_keeper_and_no_foe_is_met_twice(seed):
    for act in dealt(seed).view.night.acts:
        for floor, ahead in pairwise(act.floors):
            assert {lane for door in floor for lane in door.exits} == set(range(len(ahead)))
        ways = [[door] for door in act.floors[0]]
        for floor in act.floors[1:]:
            ways = [[*way, floor[lane]] for way in ways for lane in way[-1].exits]
        elites = [sum(door.room == "elite" for door in way) for way in ways]
        assert (min(elites), max(elites)) == (0, 2)
        assert all(
            len({door.card for door in way if door.card}) == sum(bool(door.card) for door in way) for way in ways
        )


@pytest.mark.slow
def test_the_room_that_is_picked_is_the_one_that_the_map_showed():
    state, bot = dealt(difficulty="merciful", acts=1), BOTS["sensible"]("")
    while decision := game.decision(state):
        action, before = bot.choose(state.view, decision), state.view
        state = game.apply(state, action).state
        if action.kind == "pick_door" and (door := before.doors[action.index]).room != "chapter":
            assert (state.view.card.kind, door.card or state.view.card.id) == (door.room, state.view.card.id)
    assert (state.view.outcome, state.view.chapter, state.view.card.kind) == ("escaped", FLOORS, "boss")


def test_each_step_of_dread_changes_the_night():
    def rules(difficulty):
        state = dealt(difficulty=difficulty)
        return (
            state.view.prisoners,
            state.view.night,
            tuple(hardship.camps for hardship in state.view.hardships if hardship.camps),
        )

    assert all(rules(below) != rules(above) for below, above in pairwise(DIFFICULTIES))


def test_a_second_carving_and_an_item_that_means_nothing():
    state = dealt(seconds=("tanner",))
    assert [each.carvings[0].title for each in state.view.prisoners] == ["Feast", "Last Stand"]
    assert "base:hangmans_pillow" not in {item.id for item in (*state.deck, *state.view.middle)}


@pytest.mark.parametrize("bad", [{"acts": 0}, {"acts": 4}, {"tier": 4}, {"edition": 1}, {"card": "nobody"}])
def test_a_bad_night_is_refused(bad):
    with pytest.raises(ValueError, match=str(*bad.values())):
        dealt(**bad)


def test_a_packs_foes_and_rooms_are_dealt_and_leave_classic_as_it_was(tmp_path):
    files = {name: text for name, text in examples_in_the_docs().items() if name.startswith(("pack.", "long-night"))}
    cards = with_packs(catalog(NEWEST), [pack := read_pack(write(tmp_path, files))])
    met = {card.id for seed in "abcdef" for card in dealt(seed, cards).castle}
    assert {f"{pack.id}:cooper", f"{pack.id}:lathe"} <= met
    classic = [game.new_game(each, game.Setup(edition=NEWEST)).state.castle for each in (cards, catalog(NEWEST))]
    assert classic[0] == classic[1]


def test_a_merciful_boss_has_softer_blows_fewer_hits_and_less_fury_in_every_phase():
    classic, merciful = (
        dealt(difficulty=each).view.night.floor(3 * FLOORS - 1)[0].foe for each in ("classic", "merciful")
    )
    for hard, soft in zip(by_phase(classic), by_phase(merciful), strict=True):
        assert soft.attack < hard.attack and soft.tactics.sturdy < hard.tactics.sturdy
        assert (hard.tactics.fury, soft.tactics.fury) == (3, 1)
