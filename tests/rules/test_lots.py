"""Items that are lost or dealt by chance."""

from collections import Counter

import pytest
from msgspec.structs import replace

import game
from game.model.actions import PickOption
from game.rules.analysis.forecast import forecast
from game.rules.analysis.risk import at_risk
from game.rules.analysis.what_if import every_way
from tests.rules.kit import (
    AXE,
    BREAD,
    CHARM,
    DAGGER,
    DRAUGHT,
    FOUR,
    MAIL,
    THREE,
    chapter,
    choose,
    do,
    hurt,
    lost,
    option,
)
from tests.table import item

AT_RANDOM = do("discard", random=True)


def offered(*steps, **table):
    return chapter(choose(option("Go", *steps), option("Stay")), **table)


@pytest.mark.parametrize(("lot", "kept", "gone"), [("M", "mail", "Bread"), ("C", "bread", "Mail")])
def test_chance_picks_the_item_and_nobody_is_asked(lot, kept, gone):
    table = chapter(AT_RANDOM, carrying={"cook": [BREAD, MAIL]}, dice=lot)
    assert (table.asks, table.hands("cook")) == ("who_turns", [kept])
    assert table.chronicle[-1] == f"As luck has it, the Cook loses {gone}."


def test_a_random_discard_keeps_to_its_kind_and_its_branches():
    step = AT_RANDOM | {"who": "all", "kind": "food", "then": [hurt(1)], "otherwise": [hurt(3)]}
    assert lost(chapter(step, carrying={"cook": [AXE], "tanner": [BREAD]})) == [0, 1]
    assert lost(chapter(step, carrying={"cook": [AXE]})) == [3, 0]


@pytest.mark.parametrize("count", range(2, 9))
def test_every_item_is_as_likely_to_go_as_any_other(count):
    things = [item(f"thing{at}", use=[hurt(1)]) for at in range(count)]
    hands = {name: things[2 * seat : 2 * seat + 2] for seat, name in enumerate(FOUR)}
    table, chances = offered(AT_RANDOM | {"who": "all"}, party=FOUR, carrying=hands), Counter()
    for after, chance in every_way(table.view, table.decision, PickOption(0), 50):
        chances[after.view.discards[-1]] += chance
    assert chances == pytest.approx(dict.fromkeys(things, 1 / count))


@pytest.mark.parametrize("step", [AT_RANDOM, do("deal")])
@pytest.mark.parametrize(("held", "revealed"), [([BREAD], False), ([BREAD, MAIL], True)])
def test_it_can_be_undone_only_if_chance_had_no_say(step, held, revealed):
    assert game.apply(offered(step, carrying={"cook": held}).state, PickOption(0)).revealed == revealed


def test_items_are_dealt_round_from_you():
    carrying = {"cook": [BREAD, MAIL], "miller": [CHARM]}
    table = chapter(do("deal"), party=THREE, you="tanner", carrying=carrying, dice="C M")
    assert [table.hands(name) for name in THREE] == [["mail"], ["bread"], ["charm"]]
    assert table.chronicle[2:4] == ["Everyone’s items are gathered up and shuffled.", "The Tanner is dealt Bread."]


def test_a_prisoner_with_no_room_is_passed_over_and_what_fits_nobody_goes_to_the_middle():
    carrying = {"cook": [AXE], "tanner": [BREAD, MAIL]}
    table = chapter(do("deal"), carrying=carrying, dice="M M")
    assert (table.hands("cook"), table.hands("tanner")) == (["axe"], ["bread", "mail"])
    table = chapter(do("deal"), carrying=carrying, dice="C C")
    assert (table.hands("cook"), table.hands("tanner"), table.middle) == (["bread"], ["mail"], ["axe"])


def test_every_deal_can_come_up():
    state = offered(do("deal"), party=THREE, carrying={"cook": [BREAD, MAIL], "miller": [CHARM]}).state
    deals = {game.apply(replace(state, dice_stream=at), PickOption(0)).state.view.prisoners for at in range(60)}
    assert len(deals) == 6


def test_dealing_nothing_tells_nothing():
    assert len(chapter(do("deal")).chronicle) == 2


@pytest.mark.parametrize("step", [AT_RANDOM, do("deal")])
def test_a_price_that_kills_whichever_item_is_picked_is_called_fatal(step):
    table = offered(step, hurt(3), health={"cook": 3}, carrying={"cook": [DAGGER, DRAUGHT]})
    assert forecast(table.view, table.decision, PickOption(0)).fatal == (0,)


def test_a_price_that_kills_only_if_the_armour_goes_is_called_a_risk():
    table = offered(AT_RANDOM, hurt(3), health={"cook": 3}, carrying={"cook": [DAGGER, MAIL]})
    ahead = forecast(table.view, table.decision, PickOption(0))
    assert (ahead.fatal, ahead.changes) == ((), (0, 0))
    assert at_risk(table.view, table.decision.prompt, table.decision.agenda, PickOption(0)) == (0,)
