import pytest

import game
from game.model.actions import Rest, Roll, SendIn, TurnCard, Use
from game.rules.engine.combat import LONGEST_FIGHT
from tests.rules.kit import BOMB, BREAD, MAIL, RAT, SMOKE, THREE, chapter, choose, do, heal, hurt, lost, option, twist
from tests.table import Table, card, fight, item


def test_anyone_may_turn_any_card_and_becomes_you():
    table = Table(card(hurt(1, "you")), *THREE)
    assert table.decision.actions == (TurnCard(0), TurnCard(1), TurnCard(2))
    assert lost(table.turn("miller")) == [0, 0, 1]
    assert table.offered(TurnCard) == [TurnCard(0), TurnCard(1), TurnCard(2)]


def test_everyone_loses_the_moment_anyone_reaches_nothing():
    table = chapter(hurt(5), heal(5), health={"cook": 2})
    assert (table.view.outcome, table.health["cook"], table.decision) == ("died", 0, None)
    with pytest.raises(game.IllegalAction, match="over"):
        table.turn()


@pytest.mark.parametrize("action", [TurnCard(0), Rest(2), Rest(-1), SendIn(0), Use(0, "test:bread"), "roll", None])
def test_an_action_that_is_not_listed_is_refused(action):
    with pytest.raises(game.IllegalAction):
        fight(against="M", attack=1).do(action)


def test_each_person_symbol_rolls_a_die_for_each_prisoner():
    assert fight(*THREE, against="M", attack=1, per_prisoner=2, dice="C C C W W W").foe == "CCCMWWW"


def test_the_rester_gains_one_does_not_roll_and_is_not_attacked():
    table = fight(against="WW", attack=3, health={"cook": 5}).roll(resting="cook", tanner="W")
    assert (table.health, table.foe) == ({"cook": 6, "tanner": 15}, "W")


def test_rest_may_have_to_alternate():
    table = fight(against="W", attack=1, rest="alternate").roll(resting="cook", tanner="C")
    assert table.offered(Rest) == [Rest(1)]
    assert table.roll(cook="C", tanner="C").offered(Rest) == [Rest(0), Rest(1)]


def test_rest_may_be_forbidden():
    assert fight(against="W", attack=1, rest="never").decision.actions == (Roll(),)


def test_in_single_combat_you_go_first_and_only_the_fighter_rolls_or_is_attacked():
    table = fight(against="WW", attack=2, single=True, you="tanner")
    assert table.decision.actions == (SendIn(1),)
    assert lost(table.roll(alone="tanner", tanner="W")) == [0, 2]
    assert set(table.decision.actions) == {SendIn(0), SendIn(1)}
    assert lost(table.roll(alone="cook", cook="M")) == [2, 2]


def test_fleeing_comes_before_the_fight_at_a_price_and_gives_no_item():
    door = choose(option("Fight", RAT), option("Flee", hurt(1, "all")))
    fled = chapter(door, deck=[BREAD]).choose("Flee")
    assert (lost(fled), fled.middle, fled.asks) == ([1, 1], [], "who_turns")
    assert chapter(door).choose("Fight").decision.actions == (Roll(), Rest(0), Rest(1))


@pytest.mark.parametrize("loot", [0, 2])
def test_a_card_may_change_the_loot(loot):
    assert len(fight(against="M", attack=1, loot=loot, deck=[BREAD] * 3).roll(cook="M", tanner="W").middle) == loot


def test_the_boss_is_the_last_foe_on_its_card():
    table = Table(card(RAT, {**RAT, "won": [RAT]}, kind="boss")).turn()
    assert [table.roll(cook="M", tanner="W").view.outcome for _ in range(3)] == [None, None, "escaped"]


def test_an_item_can_fell_the_boss_and_cannot_escape_it():
    table = fight(against="M", attack=4, kind="boss", carrying={"cook": [BOMB, SMOKE]})
    assert [use.item for use in table.offered(Use)] == ["test:bomb"]
    assert table.use("cook", "bomb", "might").view.outcome == "escaped"


def test_an_item_that_ends_a_fight_finishes_its_own_steps_and_the_card_goes_on():
    flask = item("flask", use=[do("remove_dice"), hurt(1)])
    rat = {**RAT, "twists": [twist("round_end", hurt(9, "all"))]}
    table = chapter(rat, hurt(2, "others"), carrying={"cook": [flask]}, deck=[BREAD]).roll(cook="W", tanner="W")
    table.use("cook", "flask")
    assert (lost(table), table.middle, table.asks) == ([1, 2], ["bread"], "who_turns")


def test_an_item_can_end_a_fight_while_its_twist_waits_for_an_answer():
    taunt = twist("round_start", choose(option("Bleed", hurt(1)), option("Bleed more", hurt(2))), hurt(3))
    table = fight(against="M", attack=1, twists=[taunt], carrying={"cook": [SMOKE]}, deck=[BREAD]).use("cook", "smoke")
    assert (lost(table), table.middle, table.asks) == ([0, 0], [], "who_turns")


def test_a_mark_that_fells_the_foe_finishes_its_own_steps():
    frenzy = do("mark", name="Frenzied", twists=[twist("miss", do("remove_dice"), hurt(1))])
    assert lost(chapter(frenzy, RAT).roll(cook="W", tanner="W")) == [1, 0]


def test_a_fight_that_nobody_can_win_or_lose_ends_in_exhaustion():
    harmless = twist("harm", do("blow", cancel=True))
    table = fight(against="W", attack=1, bans=["wisdom"], twists=[harmless], carrying={"cook": [MAIL]})
    for _ in range(LONGEST_FIGHT):
        table.roll()
    assert table.view.outcome == "died"
    assert "The Cook loses 18 to exhaustion, and has none left." in table.chronicle
