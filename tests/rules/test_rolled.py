"""Twists that hang on a roll once it stands."""

from game.model.actions import Roll
from game.rules.analysis.foregone import foregone
from game.rules.analysis.odds import round_odds
from game.rules.analysis.risk import at_risk
from tests.rules.kit import DAGGER, THREE, chapter, do, heal, hurt, lost, twist
from tests.table import fight, item

LOCKET = item("locket", twists=[twist("rolled", heal(1), when={"rolled": "double"})])
THORN = item("thorn", twists=[twist("rolled", do("if", when={"rolled": "cunning"}, then=[hurt(2)]))])


def test_it_fires_in_a_fight_before_the_attack_and_not_for_whoever_rests():
    table = fight(against="WW", attack=1, health={"cook": 2, "tanner": 5}, carrying={"tanner": [LOCKET]})
    assert table.roll(cook="MM", tanner="CC").health["tanner"] == 6
    assert table.roll(resting="tanner", cook="MM").health["tanner"] == 7


def test_it_fires_at_each_try_of_a_trial_whether_passed_or_not():
    table = chapter(do("trial", wants=["might"], tries=2), health={"cook": 5}, carrying={"cook": [LOCKET]})
    assert (table.roll(cook="CC").health["cook"], table.roll(cook="MM").health["cook"]) == (6, 7)


def test_only_the_face_that_stands_counts():
    table = fight(against="MMW", attack=1, health={"cook": 5}, carrying={"cook": [LOCKET, DAGGER]})
    assert table.roll(cook="CC", tanner="CC").use("cook", "dagger", dice="M").health["cook"] == 4


def test_it_fires_on_the_roll_that_fells_the_foe_and_can_still_read_the_dice():
    table = fight(against="C", attack=1, carrying={"tanner": [THORN]}).roll(cook="C", tanner="C")
    assert (lost(table), table.view.throws, len(table.middle)) == ([0, 2], (), 1)


def test_the_party_wins_first():
    table = fight(against="C", attack=1, kind="boss", health={"cook": 1}, carrying={"cook": [THORN]})
    assert table.roll(cook="C", tanner="W").view.outcome == "escaped"


def test_a_foes_twist_rolls_its_chance_for_each_roller():
    table = fight(against="W", attack=1, twists=[twist("rolled", do("chance", might=[hurt(1)], wisdom=[hurt(3)]))])
    assert lost(table.roll(cook="MM", tanner="CC", dice="M W")) == [1, 3]


def test_a_foes_twist_that_fires_once_fires_for_the_first_roller_alone():
    table = fight(against="W", attack=1, twists=[twist("rolled", hurt(1), once=True)])
    assert lost(table.roll(cook="MM", tanner="CC").roll(cook="MM", tanner="CC")) == [1, 0]


def test_the_warning_counts_every_roller():
    table = fight(*THREE, against="W", attack=1, health={"cook": 4}, twists=[twist("rolled", hurt(1, "all"))])
    assert round_odds(table.view, Roll()).could_die == (0,)


def test_a_winning_roll_that_would_kill_stops_for_a_reroll():
    table = fight(against="C", attack=1, health={"cook": 2}, carrying={"cook": [THORN, DAGGER]})
    assert table.roll(cook="C", tanner="C").decision.prompt.urgency == "vital"
    assert table.use("cook", "dagger", dice="M").health["cook"] == 2


def test_a_sure_win_is_not_played_for_a_party_that_could_rest_to_avoid_a_twist():
    keen = item("keen", twists=[twist("roll", do("symbol", trait="might"))])
    for held, played in (([], True), ([THORN], False)):
        table = fight(against="M", attack=1, carrying={"cook": held, "tanner": [keen]})
        assert bool(foregone(table.view, table.decision)) == played


def test_a_try_warns_of_a_face_that_passes_and_kills():
    hex_ = item("hex", twists=[twist("rolled", do("chance", wisdom=[hurt(2)]), when={"rolled": "double"})])
    for health, endangered in ((3, ()), (2, (0,))):
        table = chapter(do("trial", wants=["might"]), health={"cook": health}, carrying={"cook": [hex_]})
        assert at_risk(table.view, table.decision.prompt, table.decision.agenda, Roll()) == endangered
