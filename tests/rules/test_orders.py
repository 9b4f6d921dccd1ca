"""A round of the Long Night: orders, Nerve, intents and powers."""

import pytest

from game.model import actions as acts
from game.model.deeds import Deeds, count_deeds
from game.rules.analysis.reroll import reroll_odds
from game.rules.engine.blows import blow_sum
from game.rules.engine.lay import lay_of
from tests.night import Night, duel
from tests.table import card


def test_the_proposal_strikes_with_what_hits_and_guards_with_the_rest():
    table = duel(against="M M", intents="hunt 6", health={"cook": 9}).roll(cook="M", tanner="W")
    assert table.orders == [("strike", None), ("guard", 0)]
    assert (table.fall().health, table.left) == ({"cook": 5, "tanner": 18}, [0, 1])


def test_with_nothing_to_guard_the_proposal_steadies():
    table = duel(against="M M M", intents="hunt 6", health={"cook": 9}).roll(cook="MM", tanner="W")
    assert table.orders == [("strike", None), ("steady", None)]


def test_a_double_guards_for_four_and_still_blocks_for_its_owner():
    table = (
        duel(against="M M", intents="sweep 6").roll(cook="CC", tanner="W").order(cook="guard tanner", tanner="steady")
    )
    assert (table.fall().health, table.nerve) == ({"cook": 18, "tanner": 16}, 3)


def test_a_foe_that_falls_does_nothing_and_steady_still_pays():
    table = duel(against="M", intents="sweep 9").roll(cook="M", tanner="W").fall()
    assert (table.view.fight, table.health, table.nerve) == (None, {"cook": 18, "tanner": 18}, 3)


def test_changing_one_order_moves_no_other_and_reveals_nothing():
    table = duel(against="M M").roll(cook="M", tanner="W")
    before = table.state
    table.order(cook="steady")
    assert table.orders == [("steady", None), ("guard", 0)]
    assert (table.beats[-1].view.throws[0].order, table.state.dice_stream) == (None, before.dice_stream)


def test_a_strike_is_aimed_and_its_spare_symbols_go_on():
    table = duel(against="Mfang M M M").roll(cook="MM", tanner="W").order(cook="strike 3")
    assert table.fall().left == [0, 1, 1, 0]


def test_sturdiness_is_dealt_out_to_the_powers_first():
    assert duel(against="M Cfang Whide", sturdy=4).left == [2, 3, 3]


def test_nerve_rolls_again_for_one_turns_for_three_and_holds_four():
    table = duel(against="M M M", nerve=4).roll(cook="W", tanner="W").again("cook", "C")
    table.do(acts.TurnDie(0, 2))
    assert (table.nerve, table.view.throws[0].face.double, table.orders[0]) == (0, True, ("strike", None))
    assert not table.offered(acts.RollAgain | acts.TurnDie)
    full = duel(against="M", nerve=4).roll(cook="CC", tanner="WW").order(cook="steady", tanner="steady").fall()
    assert full.nerve == 4


def test_the_odds_of_rolling_again_are_counted_from_the_faces():
    table = duel(against="M M", intents="sweep 5", health={"cook": 1}).roll(cook="W", tanner="W")
    odds = reroll_odds(lay_of(table.view), 0)
    assert (odds.hits, odds.blocks, odds.finishes, odds.safe) == (3 / 6, 2 / 6, 1 / 6, 2 / 6)


def test_later_rounds_roll_by_themselves_and_fury_comes_with_each_cycle():
    table = duel(against="M", intents="sweep 1, sweep 2").roll(cook="W", tanner="W")
    lost = []
    for _ in range(5):
        before = table.health["cook"]
        table.order(cook="steady", tanner="steady").fall(cook="W", tanner="W")
        lost.append(before - table.health["cook"])
    assert (lost, table.asks) == ([1, 2, 2, 3, 3], "orders")


def test_spare_hits_do_not_carry_into_a_phase_and_it_is_seen_before_it_is_rolled():
    table = duel(against="M", then=("M M", "sweep 2")).roll(cook="MM", tanner="M").fall()
    assert (table.left, table.asks, table.health["tanner"]) == ([1, 1], "round", 18)


def idle(table):
    return table.roll(cook="W", tanner="W").order(cook="steady", tanner="steady")


@pytest.mark.parametrize(("intent", "health"), [("hunt", (6, 15)), ("envy", (10, 11)), ("sweep", (6, 11))])
def test_whom_an_intent_strikes(intent, health):
    table = idle(duel(against="M", intents=f"{intent} 4", health={"cook": 10, "tanner": 15})).fall()
    assert tuple(table.health.values()) == health


def test_a_flurry_lands_once_for_each_target_shown():
    table = idle(duel(against="M", intents="flurry 2"))
    aims = table.view.fight.temper.aims
    assert (len(aims), list(table.fall().health.values())) == (3, [18 - 2 * aims.count(seat) for seat in (0, 1)])


def test_a_double_does_not_block_a_volley():
    table = duel(against="M", intents="volley 3").roll(cook="CC", tanner="WW").order(cook="steady", tanner="steady")
    assert table.fall().health == {"cook": 15, "tanner": 15}


@pytest.mark.parametrize(("rolled", "lost"), [("MM", 3), ("M", 6)])
def test_a_wind_up_doubles_the_next_blow_unless_two_dice_break(rolled, lost):
    table = (
        duel(against="M M C", intents="wind_up 1, sweep 3").roll(cook=rolled, tanner="WW").fall(cook="W", tanner="W")
    )
    assert table.order(cook="steady", tanner="steady").fall().health["tanner"] == 18 - lost


def test_a_howl_takes_nerve_and_a_summons_adds_a_die():
    table = idle(duel(against="M", intents="howl 1, summon 1")).fall()
    assert (table.nerve, len(table.order(cook="steady", tanner="steady").fall().left)) == (2, 2)


@pytest.mark.parametrize("guarded", [False, True])
def test_any_guard_at_all_foils_a_seizing(guarded):
    table = idle(duel(against="M M", intents="seize 5"))
    (seat,) = table.view.fight.temper.aims
    if guarded:
        table.order(cook=f"guard {table.party[seat]}")
    assert (acts.GiveOrder(seat, "strike") in table.fall().decision.actions) == guarded


def test_what_is_snatched_comes_back_when_the_foe_falls():
    table = idle(duel(against="M", intents="snatch 1", carrying={"cook": ["bodkin"], "tanner": ["bodkin"]})).fall()
    assert len(table.hands("cook") + table.hands("tanner")) == 1
    table.do(acts.TurnDie(0, 0 if table.view.throws[0].face.double else 2)).fall()
    assert (table.hands("cook"), table.hands("tanner")) == (["bodkin"], ["bodkin"])


def test_a_fang_that_breaks_is_gone_before_the_blow():
    table = duel(against="Mfang Cfang", intents="sweep 3").roll(cook="M", tanner="WW").order(tanner="steady")
    assert table.fall().health["cook"] == 14


def test_a_foe_gains_its_own_measure_of_fury_and_shows_it_beforehand():
    table = duel(against="C", intents="sweep 1", fury=3).roll(cook="M", tanner="W")
    assert blow_sum(table.view.fight, 1).total == 4
    assert blow_sum(table.fall().view.fight).total == 4


def test_a_shell_keeps_hits_off_until_a_friend_breaks_it():
    assert duel(against="M Wshell M").roll(cook="MM", tanner="C").order(cook="strike").fall().left == [1, 1, 1]
    assert duel(against="M Wshell M C").roll(cook="MM", tanner="W").fall().left == [0, 0, 0, 1]
    assert duel(against="Mshell Mshell C").roll(cook="MM", tanner="W").fall().left == [0, 0, 1]


def test_a_barb_never_takes_the_last_point():
    for health, left in ((5, 4), (1, 1)):
        assert duel(against="Mbarb", health={"cook": health}).roll(cook="M", tanner="W").fall().health["cook"] == left


def test_the_powers_that_act_as_a_round_ends():
    table = duel(against="Cfickle Mknit Cbrood", intents="sweep 1").roll(cook="M", tanner="W").fall()
    assert (table.view.fight.dice[0].trait, table.left) == ("wisdom", [1, 2, 1, 1])


@pytest.mark.parametrize(("tanner", "left"), [("WW", [0, 1]), ("W", [1, 1])])
def test_a_leech_mends_only_if_the_blow_lands(tanner, left):
    assert duel(against="M Cleech", intents="sweep 5").roll(cook="MM", tanner=tanner).fall().left == left


def test_a_stare_stops_steadying_and_rust_halves_guards():
    table = duel(against="Mstare Mrust").roll(cook="W", tanner="W").order(cook="steady", tanner="guard tanner").fall()
    assert (table.nerve, table.health["tanner"]) == (2, 16)


def test_a_hoard_pays_if_it_is_broken_in_time_even_by_the_last_blow():
    assert len(duel(against="Mhoard").roll(cook="MM", tanner="W").fall().middle) == 1
    late = idle(duel(against="Mhoard", intents="sweep 1")).fall(cook="W", tanner="W").fall(cook="MM", tanner="W")
    assert (late.fall().view.fight, late.middle) == (None, [])


def test_a_fuse_bursts_in_the_third_round():
    table = idle(duel(against="Mfuse", intents="hunt 1, hunt 1, hunt 1", health={"cook": 9}))
    for health in (18, 18, 14):
        assert table.order(cook="steady", tanner="steady").fall(cook="W", tanner="W").health["tanner"] == health


def test_items_change_the_roll_the_foe_and_the_blow():
    table = duel(
        against="C C M", intents="sweep 5", carrying={"cook": ["bent_nail", "mail_shirt"], "tanner": ["bag_of_soot"]}
    )
    table.roll(cook="M", tanner="W").use("cook", "bent_nail", "cunning").use("tanner", "bag_of_soot")
    assert (table.order(tanner="steady").fall().health, table.left) == ({"cook": 16, "tanner": 15}, [0, 1, 0])


@pytest.mark.parametrize(("rank", "offered"), [("elite", True), ("keeper", False)])
def test_a_keeper_cannot_be_fled(rank, offered):
    table = duel(against="M M", rank=rank, carrying={"cook": ["smoke_pot"]})
    assert any(use.item == "base:smoke_pot" for use in table.offered(acts.Use)) == offered


def test_a_classic_fight_becomes_a_sweep_in_which_everyone_rolls():
    fight = {"do": "fight", "dice": ["might", "might"], "attack": 3, "single": True}
    fight["twists"] = [{"at": "hit", "steps": [{"do": "hurt", "amount": 1}]}]
    table = Night(card(fight)).turn().roll(cook="M", tanner="W").order(tanner="steady").fall()
    assert (table.health, table.view.fight.intent().kind.title) == ({"cook": 14, "tanner": 15}, "Sweep")


def test_a_block_counts_among_a_prisoners_deeds():
    table = duel(against="C C").roll(cook="MM", tanner="W").fall()
    assert [each.blocks for each in count_deeds((Deeds(), Deeds()), table.beats)] == [1, 0]
