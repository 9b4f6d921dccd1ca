"""Sickness is a count that spoils faces, and split faces show two traits."""

import msgspec
import pytest
from msgspec.structs import replace

from game.model.actions import Rest, Roll
from game.model.carvings import Rule
from game.model.sickness import Sickness
from game.model.traits import Face, strength
from game.rules.analysis.odds import round_odds
from game.rules.analysis.round_risk import round_risk
from game.rules.flow.play import apply_loaded
from game.words.prompts import rest_tip
from tests.night import Night, carving, duel
from tests.table import Table, card, faces, fight


def sicken(change, who="them"):
    return {"do": "sicken", "change": change, "who": who}


SPREADS = {"do": "if", "when": {"who": "everyone_else", "sick": False}, "then": [sicken(1)]}
POX = msgspec.convert(
    {
        "twists": [{"at": "chapter_start", "steps": [sicken(1)]}, {"at": "rest", "steps": [sicken(-2)]}],
        "eased_by_a_camp": 3,
        "stages": [
            {"at": 1, "name": "Pale"},
            {"at": 3, "name": "Hot", "spoils": 1},
            {"at": 6, "name": "Foul", "spoils": 5, "twists": [{"at": "chapter_start", "steps": [SPREADS]}]},
        ],
    },
    Sickness,
)
BRAWL = {"do": "fight", "dice": ["wisdom", "wisdom"], "attack": 1}


def infected(table, *later):
    castle = (card(), *reversed(later), table.state.castle[-1])
    table.state = replace(table.state, view=replace(table.view, sickness=POX), castle=castle)
    return table.turn("cook")


def counts(table):
    return [prisoner.sickness for prisoner in table.view.prisoners]


def sound(table):
    return [face for face in table.view.prisoners[0].trade.die if not face.spoiled]


def test_without_a_sickness_the_step_does_nothing():
    assert counts(Table(card(sicken(4))).turn()) == [0, 0]


@pytest.mark.parametrize(
    ("count", "stage", "left"),
    [(2, "Pale", "M M MM C CC W"), (3, "Hot", "M M MM C CC"), (9, "Foul", "MM")],
)
def test_each_stage_spoils_from_the_right_and_doubles_last(count, stage, left):
    table = infected(Table(card(sicken(count))))
    assert (table.marks("cook"), sound(table)) == ([stage], faces(left))


def test_a_cure_gives_the_die_back_whole():
    table = infected(Table(card(sicken(9), sicken(9), sicken(-9))))
    assert table.view.prisoners[0] == replace(Table(card()).view.prisoners[0], cards_turned=1)


def test_it_grows_with_each_card_and_then_spreads_to_the_well():
    table = infected(Table(card(sicken(5))), card(), card())
    assert counts(table.turn()) == [6, 0]
    assert counts(table.turn()) == [7, 1]


def test_resting_eases_it():
    table = infected(Table(card(sicken(3), BRAWL))).roll(resting="cook", tanner="M")
    assert (counts(table), len(sound(table))) == ([1, 0], 6)


def test_the_odds_know_of_a_spoiled_face():
    well, ill = fight(against="WW", attack=1), infected(Table(card(sicken(3), BRAWL)))
    # The Tanner's double, or her single beside the Cook's only Wisdom.
    assert round_odds(well.view, Roll()).finish == pytest.approx(1 / 6 + 2 / 36)
    assert round_odds(ill.view, Roll()).finish == pytest.approx(1 / 6)


def test_a_mark_can_spoil_a_face_for_a_while():
    table = Table(card({"do": "mark", "name": "Dazed", "spoils": 2}, BRAWL)).turn()
    assert len(sound(table)) == 4
    assert len(sound(table.roll(cook="M", tanner="WW"))) == 6


def test_a_spoiled_face_lands_nothing_at_night_and_a_camp_gives_its_carving_back():
    keen = carving(Rule("hits", 5, faces="all"))
    foe = duel(against="W W W").view.card
    table = infected(Night(card(sicken(3)), carved={"cook W": keen}), foe, replace(card(), kind="camp")).turn()
    assert table.view.prisoners[0].trade.die[5] == Face("wisdom", spoiled=True)
    assert table.roll(cook="W", tanner="M").order(cook="strike").fall(cook="W", tanner="WW").left == [1, 1, 1]
    table.order(tanner="strike").fall(cook="W", tanner="W").order(tanner="strike").fall().turn()
    assert (counts(table), table.view.prisoners[0].trade.die[5].carving) == ([2, 0], keen)


def test_a_split_face_hits_with_both_its_traits_and_does_not_block():
    split, table = Face("might", split="wisdom"), fight(against="MWW", attack=2)
    after = apply_loaded(table.state, Roll(), [split, Face("cunning")]).state.view
    assert (after.fight.standing, after.prisoners[0].health) == (["wisdom"], 16)
    assert strength((split,) * 6, "wisdom") == 6


@pytest.mark.parametrize(("count", "told"), [(5, "Their sickness falls to 3."), (2, "It cures their sickness.")])
def test_a_rest_is_said_to_ease_it_by_as_much_as_it_does(count, told):
    table = infected(Table(card(sicken(count), BRAWL)))
    resting, fighting = (round_risk(table.view, table.decision, action) for action in (Rest(0), Roll()))
    assert told in rest_tip(table.view, 0, resting, fighting)
    assert "sickness" not in rest_tip(table.view, 1, resting, fighting)
