"""No hint gives a reason that is untrue, or advice that another action plainly beats."""

import pytest

import game
from game.bots import hint
from game.model.actions import PickOption, Rest, Use
from game.model.cards import short_id
from tests.bots.audit import faults
from tests.rules.kit import BOMB, BREAD, DRAUGHT, MAIL, chapter, choose, do, hurt, option, twist
from tests.table import Castle, Table, catalog, fight

BOX = catalog().boxes[2]


def audited(state, until=lambda state: False):
    found = []
    while (decision := game.decision(state)) and not until(state):
        advice = hint(state.view, decision)
        found += faults(state, advice)
        state = game.apply(state, advice.action).state
    return found


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "omens"])
@pytest.mark.parametrize("seed", range(3))
def test_in_seeded_runs(seed, mode):
    assert audited(game.new_game(catalog(), game.Setup(("cook", "smith"), str(seed), mode=mode)).state) == []


@pytest.mark.slow
@pytest.mark.parametrize("health", [{}, {"cook": 4, "smith": 7}], ids=["hale", "hurt"])
def test_on_every_card(health):
    hands = {"cook": ["black_bread", "vitriol"], "smith": ["quicksilver"]}
    for card in BOX.chapters + BOX.bosses:
        table = Table(short_id(card.id), "cook", "smith", health=health, carrying=hands).turn()
        assert audited(table.state, lambda state, card=card: state.view.card.id != card.id) == [], card.id


def advice(table):
    return hint(table.view, table.decision)


def base_card(name):
    return next(card for card in BOX.chapters if short_id(card.id) == name)


def test_the_smiths_talent_is_counted_on_at_the_ossuary():
    table = Castle(base_card("ossuary"), party=("cook", "smith")).door(0).turn()
    assert advice(table).reason == (
        "Choose “Knock it to pieces”: the Smith could end that fight at a stroke, with their talent, The Soft Link."
    )
    assert (
        "the Smith can still end the fight with their talent"
        in advice(table.choose("Knock it to pieces", "M W")).reason
    )


def test_a_talent_that_the_game_would_not_stop_for_is_advised_before_the_roll():
    table = Castle(party=("miller", "cook"), at=16).turn()
    assert advice(table).action == Use(0, table.view.prisoners[0].talent.item.id, talent=True)


def test_the_toll_giant_is_not_fought_by_the_weak_and_his_price_is_not_hidden():
    weak = Table("toll_giant", health={"cook": 7, "tanner": 6}, carrying={"cook": [BREAD]}).turn()
    assert advice(weak).action != PickOption(0)
    toll = chapter(choose(option("Goods", do("discard")), option("Gravy", hurt(6))), carrying={"cook": [MAIL, BREAD]})
    assert advice(toll).reason.endswith("saves over “Gravy” counts for more than the items or marks at stake.")


def test_a_rest_is_not_said_to_heal_where_it_cannot():
    table = fight(against="MM", attack=2, bans=["heal"], health={"tanner": 6})
    assert advice(table).action == Rest(1)
    assert "heals" not in advice(table).reason


def test_a_twist_is_not_blamed_for_what_it_does_not_do():
    table = fight(against="MCW", attack=1, twists=[twist("round_end", hurt(2, "all"))])
    assert advice(table).reason.endswith("a shorter fight is worth more here than a rest.")


def test_two_items_are_used_on_a_roll_that_neither_would_save_alone():
    table = fight(against="WW", attack=4, health={"cook": 2, "tanner": 2}, carrying={"cook": [BOMB, DRAUGHT]})
    table.roll(cook="C", tanner="C")
    assert table.do(advice(table).action).do(advice(table).action).health == {"cook": 2, "tanner": 2}
