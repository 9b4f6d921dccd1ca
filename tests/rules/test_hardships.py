"""Each step of the ladder, against the step below it."""

import pytest

import game
from game.model import actions as acts
from game.model.modes import DIFFICULTIES, MODES, Tilt
from game.rules.flow import hardships
from game.words.modes import rungs
from tests.rules.kit import BREAD, RAT, choose, do, heal, hurt, lost, option, twist
from tests.table import Castle, card, catalog

BOSS = card(do("fight", dice=["might"], attack=3), kind="boss")


def at(difficulty, *steps, chapter=1, **table):
    """A Classic table at which this chapter has just been turned. Chapter 16 is the boss."""
    return Castle(card(*steps), mode="classic", difficulty=difficulty, at=chapter, boss=BOSS, **table).turn()


def opening(difficulty, mode="classic"):
    return game.new_game(catalog(), game.Setup(mode=mode, difficulty=difficulty)).state


@pytest.mark.parametrize("mode", MODES)
def test_merciful_gives_more_health(mode):
    health = 27 if mode == "long-night" else 24
    assert [(p.health, p.max_health) for p in opening("merciful", mode).view.prisoners] == [(health, health)] * 2


def test_merciful_softens_the_boss_alone():
    assert at("merciful", chapter=16).view.fight.attack == 2
    assert at("merciful", do("fight", dice=["might"], attack=3)).view.fight.attack == 3


def test_light_fingers_takes_a_starting_item():
    assert [len(opening(step).view.middle) for step in ("classic", "dread-1")] == [2, 1]


def test_cold_comfort_lessens_a_chapters_healing_but_never_to_nothing_and_not_foods():
    health = {"cook": 5}
    assert [at(step, heal(3), health=health).health["cook"] for step in ("dread-1", "dread-2")] == [8, 7]
    assert at("dread-2", heal(1), health=health).health["cook"] == 6
    assert at("dread-2", health=health, carrying={"cook": [BREAD]}).use("cook", "bread").health["cook"] == 7


def test_the_long_stair_hurts_everyone_before_the_boss():
    assert [lost(at(step, chapter=16)) for step in ("dread-2", "dread-3")] == [[0, 0], [2, 2]]


def test_picked_clean_thins_a_hoard_and_leaves_a_single_item():
    assert [len(at(step, do("draw", count=2)).middle) for step in ("dread-3", "dread-4")] == [2, 1]
    assert len(at("dread-4", RAT).roll(cook="M", tanner="C").middle) == 1


def test_thin_gruel_lowers_full_health():
    assert [opening(step).view.prisoners[0].max_health for step in ("dread-4", "dread-5")] == [18, 17]


def test_no_peace_forbids_resting_twice_running():
    tables = [at(step, RAT).roll(resting="cook", tanner="C") for step in ("dread-5", "dread-6")]
    assert [[rest.seat for rest in table.offered(acts.Rest)] for table in tables] == [[0, 1], [1]]
    assert not at("dread-6", RAT | {"rest": "never"}).offered(acts.Rest)


def test_an_informer_gives_the_boss_a_die_that_the_party_is_bad_at():
    assert [at(step, chapter=16, party=("abbot", "smith")).foe for step in ("dread-6", "dread-7")] == ["M", "CM"]


def test_fresh_edges_deepen_losses_from_the_midpoint():
    cases = ("dread-7", 8), ("dread-8", 7), ("dread-8", 8)
    assert [lost(at(step, hurt(2), chapter=chapter))[0] for step, chapter in cases] == [2, 2, 3]


def test_the_night_watch_strengthens_foes_from_the_midpoint():
    cases = ("dread-8", 8), ("dread-9", 7), ("dread-9", 8)
    assert [at(step, RAT, chapter=chapter).view.fight.attack for step, chapter in cases] == [1, 1, 2]


def test_the_masters_temper_strengthens_the_boss():
    assert [at(step, chapter=16).view.fight.attack for step in ("dread-9", "dread-10")] == [3, 4]


def test_a_hardship_reaches_into_options_and_leaves_twists_alone():
    biter = RAT | {"twists": [twist("round_end", hurt(1))]}
    table = at("dread-8", choose(option("Jump", hurt(1), biter), option("Wait")), chapter=8).choose("Jump")
    assert lost(table) == [2, 0]
    assert lost(table.roll(cook="CC", tanner="WW")) == [3, 0]


def test_a_difficulty_and_a_stage_add_up():
    assert Castle(card(RAT), difficulty="dread-9", at=8).door(0).turn().view.fight.attack == 3


def test_no_foe_is_given_more_dice_than_the_table_holds():
    crowd = card(do("fight", dice=["might"] * 7, per_prisoner=2, attack=1))
    assert len(hardships._tilted(crowd, Tilt(dice=("wisdom",) * 6), 4).steps[0].dice) == 8


def test_each_step_of_dread_adds_one_named_hardship_and_says_what_it_does():
    assert [len(opening(step).view.hardships) for step in DIFFICULTIES] == [1, *range(11)]
    ladder = rungs(catalog())
    assert len({rung.name for rung in ladder}) == len({rung.rule for rung in ladder}) == 12
    assert (ladder[-1].title, ladder[-1].rule) == ("Dread 10", "The boss has 1 more attack.")


def test_a_difficulty_does_not_change_the_castle_that_a_seed_deals():
    assert len({opening(step).castle for step in DIFFICULTIES}) == 1
