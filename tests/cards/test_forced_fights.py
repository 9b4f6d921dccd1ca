"""The chapters that force a fight: the approach or the twist that makes each unlike the rest."""

from game.model.actions import SendIn
from tests.cards.scene import BOTH, START, Scene, chosen


def test_bell_ringer_calls_a_guard_every_second_round_or_warns_the_boss():
    rushed = chosen("bell_ringer", "Rush him")
    assert len(rushed.block().foe) == 6
    assert len(rushed.block().foe) > 6
    rung = chosen("bell_ringer", "Let him finish the peal")
    assert len(rung.block(2).foe) == len(rung.win().next_fight().foe) == 6
    assert len(rung.win().boss().foe) > 6


def test_buttery_boar_cannot_reach_its_rider_and_lets_nobody_rest():
    scene = chosen("buttery_boar", "Seize the spit")
    assert scene.may_rest == set()
    assert scene.miss().hurt == {"tanner"}


def test_buttery_boar_tires_and_is_eaten():
    scene = chosen("buttery_boar", "Let it tire itself")
    fresh = scene.attack
    assert scene.block().attack < fresh
    assert set(scene.win().drawn) == {"food"}


def test_chandler_melts_by_the_fire_and_pins_you_in_the_cold():
    assert len(chosen("chandler", "Stoke up his fire").block().foe) < 6
    assert chosen("chandler", "Throw open the shutters").may_rest == set()


def test_cistern_drained_leaves_a_feebler_eel_than_a_failed_dive():
    drained, breathless = (chosen("cistern", "Dive for the sluice").tries(cook=face) for face in ("M", "C"))
    assert drained.attack < breathless.attack
    assert len(drained.foe) < len(breathless.foe)


def test_cistern_rises_each_round():
    scene = chosen("cistern", "Fight in the shallows")
    assert scene.attack < scene.block().attack < scene.block().attack


def test_empty_champion_meets_you_alone_at_your_best_and_leaves_armour():
    assert set(chosen("empty_champion", "Accept the challenge", you="tanner").foe) == {"W"}
    scene = chosen("empty_champion", "Accept the challenge")
    assert scene.offered(SendIn) == [SendIn(0)]
    assert scene.against("M").roll(alone="cook", cook="M").drawn == ["armour"]


def test_empty_champion_rushed_leaves_nothing():
    assert chosen("empty_champion", "All rush it at once").win().drawn == []


def test_guest_bed_makes_rest_sweeter_and_itself_worse_for_good():
    scene = Scene("guest_bed").against("WWWW")
    attack = scene.attack
    assert scene.roll(resting="cook", tanner="CC").change["cook"] > 1
    assert scene.block().attack > attack


def test_gutter_saint_can_move_and_bleed_only_when_one_looks_away():
    watched = Scene("gutter_saint").miss()
    unwatched = Scene("gutter_saint").against("WWWWWW").roll(resting="cook", tanner="C")
    assert (len(watched.foe), len(unwatched.foe)) == (6, 5)
    assert unwatched.change["tanner"] < watched.change["tanner"] < 0


def test_headsman_strikes_hard_in_every_second_round():
    scene = Scene("headsman")
    first, second, third = scene.attack, scene.block().attack, scene.block().attack
    assert first == third < second


def test_kennel_mother_fed_gives_up_more():
    assert "Throw her your supper" not in Scene("kennel_mother", carrying={"cook": ["bodkin"]}).labels
    fed = chosen("kennel_mother", "Throw her your supper", carrying={"tanner": ["black_bread"]})
    assert fed.hands("tanner") == []
    assert len(fed.win().drawn) > len(chosen("kennel_mother", "Stand over the wounded").win().drawn)


def test_kennel_mother_goes_only_for_the_weakest():
    assert chosen("kennel_mother", "Stand over the wounded", health={"tanner": 11}).miss().hurt == {"tanner"}


def test_kings_head_cannot_be_blocked_and_cannot_be_outrun_for_ever():
    assert chosen("kings_head", "Meet it head on").block().hurt == BOTH
    chased = chosen("kings_head", "Run ahead of it")
    assert chased.block(2).health == {"cook": START, "tanner": START}
    assert (chased.block().hurt, chased.over, chased.drawn) == (BOTH, True, [])


def test_lacemaker_burnt_leaves_no_parcels():
    assert chosen("lacemaker", "Put a torch to it").win().drawn == []


def test_lacemaker_snares_whoever_misses():
    scene = chosen("lacemaker", "Cut down the parcels").against("WWWW").roll(cook="CC", tanner="W")
    assert scene.may_rest == {"tanner"}
    assert len(scene.win().drawn) > 1


def test_lantern_moth_in_the_dark_is_safe_from_cunning():
    assert chosen("lantern_moth", "Put out the lantern").against("CM").roll(cook="M", tanner="C").foe == "C"


def test_lantern_moth_takes_an_item_each_round_and_then_goes_for_your_eyes():
    scene = chosen("lantern_moth", "Fight by the lantern", carrying={"tanner": ["saints_finger"]})
    assert (scene.block().hands("tanner"), scene.hurt) == ([], set())
    assert scene.block().hurt == {"cook"}


def test_long_arm_takes_a_coat_only_with_something_in_it():
    assert Scene("long_arm", carrying={"tanner": ["bodkin"]}).labels == ["Shout for help"]
    scene = chosen("long_arm", "Slip out of your coat", carrying={"cook": ["bodkin"]})
    assert (scene.hands("cook"), scene.may_rest) == ([], BOTH)


def test_long_arm_wrings_you_while_the_others_fight():
    assert chosen("long_arm", "Shout for help").against("WWW").roll(tanner="C").hurt == {"cook"}


def test_marionette_pulled_down_tears_you_and_lets_you_rest():
    scene = chosen("marionette", "Pull on your strings")
    assert (scene.hurt, scene.may_rest) == ({"cook"}, BOTH)


def test_marionette_strings_help_you_but_allow_no_rest():
    scene = chosen("marionette", "Play your part")
    assert scene.may_rest == {"tanner"}
    assert scene.against("CW").roll(cook="MM", tanner="M").foe == "W"


def test_night_warden_hits_harder_for_each_wound_until_you_rest():
    scene = Scene("night_warden", health={"cook": 18, "tanner": 18})
    first, second = scene.miss().change["cook"], scene.miss().change["cook"]
    assert second == first - 1
    scene.roll(resting="cook", tanner="CC")
    assert (scene.marks("cook"), scene.marks("tanner")) == ([], ["Counted"] * 2)


def test_stoker_burns_for_each_die_broken_even_through_a_block():
    assert chosen("stoker", "Take it apart").against("MMW").roll(cook="MM", tanner="CC").change == {
        "cook": -2,
        "tanner": 0,
    }


def test_stoker_quenched_is_safe_to_hit():
    assert "Pour a draught in it" not in Scene("stoker").labels
    scene = chosen("stoker", "Pour a draught in it", carrying={"tanner": ["vitriol"]})
    assert (scene.hands("tanner"), scene.against("MMW").roll(cook="MM", tanner="CC").hurt) == ([], set())


def test_tall_mirror_broken_costs_you_at_every_win():
    scene = chosen("tall_mirror", "Break the glass")
    assert scene.win().hurt == scene.next_fight().win().hurt == {"cook"}


def test_tall_mirror_copies_you_and_attacks_only_you():
    scene = chosen("tall_mirror", "Face yourself", you="tanner")
    assert (scene.view.fight.dice[0].trait, scene.may_rest) == ("wisdom", {"cook"})
    assert scene.miss().hurt == {"tanner"}
