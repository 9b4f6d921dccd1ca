"""The rule book's table of rulings, row by row."""

import pytest

from game.model.actions import Give, PickOption, Rest, Use
from game.rules.analysis.forecast import forecast
from tests.rules.kit import (
    AXE,
    BREAD,
    DAGGER,
    DRAUGHT,
    FOUR,
    MAIL,
    PAUSE,
    THREE,
    chapter,
    choose,
    do,
    hurt,
    lost,
    option,
    twist,
)
from tests.table import Table, card, fight


def test_a_double_removes_two_dice_and_blocks():
    table = fight("cook", "tanner", against="MMW", attack=2).roll(cook="MM", tanner="C")
    assert table.foe == "W"
    assert table.health == {"cook": 18, "tanner": 16}


def test_a_double_blocks_even_when_it_misses():
    table = fight("cook", "tanner", against="W", attack=2).roll(cook="CC", tanner="M")
    assert table.foe == "W"
    assert table.health == {"cook": 18, "tanner": 16}


def test_a_spare_hit_is_lost():
    table = fight("smith", "tanner", against="MC", attack=2).roll(smith="MM", tanner="W")
    assert table.foe == "C"


def test_a_foe_that_falls_hurts_nobody_and_leaves_one_item():
    table = fight("miller", "abbot", against="C", attack=3, health={"abbot": 1}, deck=[BREAD, MAIL])
    table.roll(miller="C", abbot="W")
    assert table.health == {"miller": 18, "abbot": 1}
    assert table.middle == ["bread"]


def test_damage_is_not_shared_out():
    table = fight(*THREE, against="W", attack=2).roll(cook="M", tanner="C", miller="C")
    assert lost(table) == [2, 2, 2]


def test_the_rester_gains_even_in_the_round_that_the_foe_falls():
    table = fight("tailor", "smith", against="M", attack=2, health={"tailor": 5}).roll(resting="tailor", smith="M")
    assert (table.foe, table.health["tailor"]) == ("", 6)


def test_only_one_may_rest_and_never_between_chapters():
    table = fight(*THREE, against="M", attack=2)
    assert table.offered(Rest) == [Rest(0), Rest(1), Rest(2)]
    table.roll(resting="cook", tanner="M", miller="C")
    assert table.asks == "who_turns"
    assert table.offered(Rest) == []


def test_a_lone_player_counts_as_two_for_the_person_symbol():
    assert fight("cook", "tanner", against="MM", attack=2, per_prisoner=1, dice="C W").foe == "CMMW"


def test_four_prisoners_win_one_item_in_all():
    table = fight(*FOUR, against="MMC", attack=2, foe="Three Ghouls", deck=[BREAD] * 4)
    table.roll(cook="MM", tanner="C", miller="C", smith="M")
    assert table.middle == ["bread"]


def test_healing_stops_at_full_health():
    table = Table(card(), health={"tanner": 17}, carrying={"tanner": [BREAD]}).use("tanner", "bread")
    assert table.health["tanner"] == 18


def test_food_may_be_eaten_from_the_middle_with_full_hands():
    table = fight(against="M", attack=2, health={"cook": 9}, carrying={"cook": [MAIL, DAGGER]}, deck=[BREAD])
    table.roll(cook="M", tanner="W").use("cook", "bread")
    assert (table.health["cook"], table.hands("cook"), table.middle) == (11, ["mail", "dagger"], [])


def test_a_rester_may_eat_too():
    table = fight("abbot", "cook", against="W", attack=2, health={"abbot": 5}, carrying={"abbot": [BREAD]})
    table.roll(resting="abbot", cook="M")
    assert table.health["abbot"] == 6
    assert table.use("abbot", "bread").health["abbot"] == 8


def test_nothing_is_passed_until_the_chapter_ends():
    table = chapter(PAUSE, party=("smith", "cook"), carrying={"smith": [AXE]})
    assert table.offered(Give) == []
    assert table.choose("Go on").give("smith", "axe", to="cook").hands("cook") == ["axe"]


def test_the_game_stops_to_offer_food_that_would_save_a_life():
    table = fight(against="W", attack=2, health={"cook": 1}, carrying={"cook": [BREAD]}).roll(cook="M", tanner="CC")
    assert (table.asks, table.decision.prompt.urgency) == ("before_harm", "vital")
    table.use("cook", "bread")
    assert (table.health["cook"], table.asks) == (1, "round")


@pytest.mark.parametrize(("blow", "loss"), [(3, 2), (2, 1), (1, 1)])
def test_armour_softens_attacks_and_traps_but_never_to_nothing(blow, loss):
    assert lost(fight(against="W", attack=blow, carrying={"cook": [MAIL]}).roll(cook="M", tanner="M")) == [loss, blow]
    assert lost(chapter(hurt(blow, "all"), carrying={"cook": [MAIL]})) == [loss, blow]


def test_doubled_symbols_hit_and_do_not_block():
    table = fight(against="MMW", attack=2, carrying={"cook": [AXE]}).roll(cook="M", tanner="CC")
    assert (table.foe, lost(table)) == ("W", [2, 0])


def test_added_symbols_hit_and_do_not_block():
    table = fight(against="MMW", attack=2, carrying={"cook": [DRAUGHT]}).roll(cook="M", tanner="CC")
    table.use("cook", "draught", "might")
    assert (table.foe, lost(table)) == ("W", [2, 0])


@pytest.mark.parametrize("face", ["C", "CC"])
def test_a_weapon_rerolls_a_single_or_a_double_of_its_trait_once_a_round(face):
    table = fight(against="MM", attack=1, carrying={"cook": [DAGGER]}).roll(cook=face, tanner="W")
    table.use("cook", "dagger", dice="C")
    assert (table.asks, table.view.fight.round) == ("round", 2)
    assert table.roll(cook="W", tanner="W").asks == "round"
    assert table.roll(cook=face, tanner="W").offered(Use) == [Use(0, "test:dagger")]


def test_outside_combat_a_double_is_two_symbols_and_blocks_nothing():
    trial = do("trial", wants=["wisdom"], need=2, success=[hurt(1)], failure=[hurt(5)])
    assert lost(chapter(trial, you="tanner").roll(tanner="WW")) == [0, 1]
    assert lost(chapter(trial, you="tanner").roll(tanner="CC")) == [0, 5]


@pytest.mark.parametrize(("you", "losses"), [("cook", [0, 1, 0]), ("tanner", [0, 0, 1]), ("miller", [1, 0, 0])])
def test_dice_apply_in_seat_order_from_you(you, losses):
    table = fight(*THREE, against="MM", attack=2, you=you, won=[hurt(1)]).roll(cook="M", tanner="M", miller="M")
    assert lost(table) == losses


def test_the_party_wins_before_the_boss_can_hurt_anyone():
    spite = [twist(at, hurt(5, "all")) for at in ("strike", "hit", "miss", "fight_won")]
    table = fight(against="M", attack=4, kind="boss", health={"tanner": 1}, twists=spite, won=[hurt(5, "all")])
    table.roll(cook="M", tanner="W")
    assert (table.view.outcome, table.health["tanner"]) == ("escaped", 1)


def test_a_fatal_option_is_offered_and_marked_and_kills():
    table = chapter(choose(option("Pay", hurt(3, "you")), option("Leave")), health={"cook": 3})
    assert forecast(table.view, table.decision, PickOption(0)).fatal == (0,)
    assert table.choose("Pay").view.outcome == "died"
