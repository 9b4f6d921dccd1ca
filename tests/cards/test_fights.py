"""The chapters whose fight can be avoided: what it is for, and what the way round costs."""

from game.model.actions import Use
from tests.cards.scene import BOTH, START, Scene, amount, chosen


def test_choir_judges_the_amen_as_one():
    assert chosen("choir", "Sing the amen").tries(cook="M", tanner="WW").healed == BOTH
    assert chosen("choir", "Sing the amen").tries(cook="M", tanner="C").hurt == BOTH


def test_choir_stings_a_miss_and_allows_no_item():
    scene = chosen("choir", "Silence them", carrying={"cook": ["black_bread"]})
    assert scene.offered(Use) == []
    assert scene.against("MWW").roll(cook="MM", tanner="CC").hurt == {"tanner"}


def test_confessional_lets_you_pass_the_blame():
    scene = chosen("confessional", "Name a friend")
    assert (scene.hurt, scene.healed) == ({"tanner"}, {"cook"})


def test_confessional_penance_cures_everyone_and_the_confessor_smells_a_curse():
    absolved = Scene("confessional").cursed("tanner").choose("Say it was yours")
    assert (absolved.hurt, absolved.marks("tanner")) == ({"cook"}, [])
    defiant = Scene("confessional").cursed("tanner").choose("Say it was the castle’s").miss()
    assert defiant.change["tanner"] < defiant.change["cook"] < 0
    assert set(defiant.win().drawn) == {"relic"}


def test_dancing_bear_fights_a_fumbler_and_misses_the_first_past():
    assert chosen("dancing_bear", "Pick her lock").tries(cook="M").asks == "round"
    assert chosen("dancing_bear", "Edge along the wall").hurt == {"tanner"}


def test_dancing_bear_freed_turns_up_at_the_boss():
    scene = chosen("dancing_bear", "Pick her lock").tries(cook="CC")
    assert len(scene.next_fight().block(2).foe) == 6
    assert len(scene.win().boss().block(2).foe) == 5


def test_ferry_always_costs_the_swimmer_but_less_for_a_good_one():
    good, bad = (chosen("ferry", "One of you swims").pick("tanner").tries(tanner=face) for face in ("W", "C"))
    assert bad.change["tanner"] < good.change["tanner"] < 0
    assert bad.hurt == {"tanner"}


def test_ferry_oar_tells_on_you_in_long_fights():
    scene = chosen("ferry", "Take his place at the oar").next_fight().block()
    assert scene.health["cook"] == START
    assert scene.block(4).health["cook"] < scene.health["tanner"] == START


def test_ferry_tips_whoever_misses_overboard():
    scene = chosen("ferry", "Take the boat").against("MMWW").roll(cook="MM", tanner="CC")
    assert (scene.marks("cook"), scene.marks("tanner")) == ([], ["Overboard"])
    assert scene.against("MMWW").roll(cook="MM", tanner="CC").hurt == {"tanner"}


def test_gibbet_haunts_whoever_walks_by():
    assert chosen("gibbet", "Look at your feet").next_fight().may_rest == {"tanner"}


def test_gibbet_repays_a_quick_rescue_at_the_boss():
    quick = chosen("gibbet", "Drive off the crows").win()
    assert (quick.next_fight().healed, quick.win().boss().healed) == (set(), {"cook"})
    slow = chosen("gibbet", "Drive off the crows")
    slow.block(slow.twist("round_end", once=True).when.round_from)
    assert (slow.over, slow.marks("cook")) == (True, [])


def test_guardroom_ambush_spares_the_first_round_only():
    scene = chosen("guardroom", "Kick over the drum")
    assert scene.miss().hurt == set()
    assert scene.miss().hurt == BOTH


def test_guardroom_game_stakes_only_you():
    assert chosen("guardroom", "Sit in on the game").roll(dice="M").hurt == {"cook"}
    assert chosen("guardroom", "Sit in on the game").roll(dice="W").drawn


def test_iron_bride_turns_to_iron_as_she_closes():
    assert chosen("iron_bride", "Break off the engagement").against("CCWW").roll(cook="MM", tanner="M").foe == "CMMW"


def test_iron_bride_rewards_armour():
    assert chosen("iron_bride", "Step into her arms").hurt == {"cook"}
    armoured = chosen("iron_bride", "Step into her arms", carrying={"cook": ["mail_shirt"]})
    assert (armoured.hurt, armoured.drawn) == (set(), ["trick"])


def test_knights_tomb_arms_you_and_sets_the_dog_on_the_armed():
    scene = chosen("knights_tomb", "Heave off the lid", carrying={"tanner": ["meat_hook"]})
    assert scene.drawn == ["weapon"]
    assert scene.miss().change["tanner"] < scene.change["cook"] < 0


def test_knights_tomb_is_a_gamble_or_a_small_mercy():
    bitten, lucky = (chosen("knights_tomb", "Reach in").roll(dice=face) for face in "MW")
    assert (bitten.hurt, lucky.hurt, len(bitten.drawn), len(lucky.drawn)) == ({"cook"}, set(), 1, 1)
    assert chosen("knights_tomb", "Close the lid", health={"tanner": 5}).healed == {"tanner"}


def test_ossuary_puts_itself_back_together_once_and_then_allows_no_rest():
    scene = chosen("ossuary", "Knock it to pieces")
    assert (scene.may_rest, scene.win().asks, scene.may_rest) == (BOTH, "round", set())
    assert scene.win().over


def test_ossuary_risks_only_the_volunteer():
    assert chosen("ossuary", "Sort out who is who").pick("tanner").tries(tanner="C").hurt == {"tanner"}


def test_physician_leeches_cure_you_and_feed_you_after_each_win():
    scene = Scene("physician").cursed("cook").choose("Roll up your sleeve")
    assert (scene.hurt, scene.marks("cook")) == ({"cook"}, ["Leeched"])
    assert scene.next_fight().win().healed == {"cook"}


def test_physician_poisons_the_wounded_until_he_falls():
    scene = chosen("physician", "Take his bag").against("WWW").roll(cook="C", tanner="CC")
    assert scene.block().hurt == {"cook"}
    assert set(scene.win().drawn) == {"draught"}
    assert scene.marks("cook") == []


def test_rat_king_bites_whoever_keeps_still():
    scene = chosen("rat_king", "Declare a republic").against("WWW")
    bite = amount(scene.twist("rest").steps)
    assert scene.roll(resting="cook", tanner="CC").change == {"cook": 1 - bite, "tanner": 0}


def test_rat_king_taxes_a_vassal_at_every_rest():
    scene = chosen("rat_king", "Swear fealty").next_fight().win().next_fight()
    assert scene.roll(resting="cook", tanner="CC").healed == set()


def test_toll_giant_squeezes_the_healthiest_or_gives_up_his_hoard():
    assert chosen("toll_giant", "Pay in gravy", health={"tanner": 15}).hurt == {"tanner"}
    assert len(chosen("toll_giant", "Refuse to pay").win().drawn) > 1


def test_toll_giant_swings_only_at_the_healthiest():
    assert chosen("toll_giant", "Refuse to pay", health={"tanner": 15}).miss().hurt == {"tanner"}
