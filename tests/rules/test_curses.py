"""Curses cling to whoever draws them, and cost health to be rid of."""

import pytest

from game.model.actions import Drop, Give, GiveUp, Take
from tests.table import Table, card, item

STING = [{"at": "harm", "steps": [{"do": "blow", "change": 1}]}]
TICK = item("tick", "curse", twists=STING, to_pass=1, to_lift=3)
WART = item("wart", "curse", twists=STING)
BOIL = item("boil", "curse", twists=STING)
MAIL = item("mail", "armour", twists=[{"at": "harm", "steps": [{"do": "blow", "change": -9}]}])


def drawing(deck, kind=None, **given):
    return Table(card({"do": "draw", "kind": kind}), deck=deck, **given).turn("tanner")


def test_a_curse_clings_to_the_drawer_and_the_item_still_comes():
    table = drawing([TICK, WART, "bodkin"])
    assert (table.hands("tanner"), table.middle, table.view.deck_size) == (["tick"], ["bodkin"], 1)
    assert "A curse! Tick clings to the Tanner." in table.chronicle


def test_a_search_for_a_kind_passes_over_curses():
    table = drawing([TICK, "black_bread", "bodkin"], "weapon")
    assert (table.hands("tanner"), table.middle) == ([], ["bodkin"])


def test_nobody_leaves_the_cell_cursed():
    table = Table(card({"do": "draw"}, kind="start"), deck=[TICK, "bodkin"]).turn()
    assert (table.hands("cook"), table.middle) == ([], ["bodkin"])


def test_asking_for_a_curse_gives_nothing_else():
    assert drawing(["bodkin", TICK], "curse").hands("tanner") == ["tick"]
    table = drawing(["bodkin"], "curse")
    assert (table.hands("tanner"), table.middle) == ([], [])


def test_it_makes_room_for_itself():
    table = drawing([TICK], "curse", carrying={"tanner": ["bodkin", "vitriol"]})
    assert (table.hands("tanner"), table.middle) == (["bodkin", "tick"], ["vitriol"])


def test_with_both_hands_cursed_it_goes_to_the_next():
    assert drawing([TICK], "curse", carrying={"tanner": [WART, BOIL]}).hands("cook") == ["tick"]


def test_passing_and_lifting_cost_health_that_no_armour_saves():
    table = Table(card(), carrying={"cook": [TICK, MAIL]}).give("cook", "tick", "tanner")
    table.do(Drop(1, TICK.id))
    assert (table.health, table.middle, table.view.discards) == ({"cook": 17, "tanner": 15}, [], (TICK,))


@pytest.mark.parametrize(("health", "moves"), [(4, {Give, Drop}), (3, {Give}), (1, set())])
def test_nobody_may_pay_with_their_life(health, moves):
    table = Table(card(), carrying={"cook": [TICK]}, health={"cook": health})
    assert set(map(type, table.offered(Give | Drop))) == moves


def test_nothing_can_be_swapped_for_it():
    table = Table(card(), carrying={"cook": [TICK, "bodkin"], "tanner": [WART, BOIL]}, middle=["vitriol", "arbalest"])
    assert table.offered(Take) == [Take(0, "base:vitriol", ("base:bodkin",))]


def test_it_is_no_payment_and_is_not_dealt_round():
    table = Table(card({"do": "deal"}, {"do": "discard", "who": "all"}), carrying={"tanner": [TICK]}).turn()
    assert table.hands("tanner") == ["tick"]


def test_a_card_may_lift_one_or_all():
    carrying = {"cook": [TICK, WART], "tanner": [BOIL]}
    one = Table(card({"do": "discard", "who": "all", "kind": "curse"}), carrying=carrying).turn()
    assert len(one.offered(GiveUp)) == 3
    every = Table(card({"do": "unmark"}), carrying=carrying).turn("cook")
    assert (every.hands("cook"), every.hands("tanner"), every.health["cook"]) == ([], ["boil"], 18)
