"""What carvings do, how they set one another off, and how they are come by."""

from random import Random

import pytest
from msgspec.structs import replace

from game.model import actions as acts
from game.model import events as ev
from game.model.carvings import MOST_LINKS, MOST_REPEATS, Rule
from game.rules.analysis.forecast import imagine
from game.rules.engine.orders import fall_of
from game.words import carvings as words
from tests.night import Night, carving, duel
from tests.rules.invent_night import invented_carving
from tests.table import card


def on_might(*rules, against="M M M M M C C C W", tanner="W", **given):
    table = duel(against=against, carved={"cook M": carving(*rules)} | given.pop("carved", {}), **given)
    return table.roll(cook="M", tanner=tanner).order(tanner="steady")


def links(table):
    return [event.carving.title for beat in table.beats for event in beat.events if isinstance(event, ev.CarvingActed)]


@pytest.mark.parametrize(
    ("rules", "broken"),
    [
        ([Rule("symbols", 2)], 3),
        ([Rule("times", 2), Rule("symbols", 1)], 4),
        ([Rule("symbols", 2, on="guard")], 1),
        ([Rule("blank"), Rule("hits", 2)], 2),
        ([Rule("symbols", 6)], 5),
        ([Rule("symbols", 6), Rule("second_trait")], 6),
        ([Rule("symbols", 6), Rule("any_trait")], 7),
        ([Rule("mow")], 9),
        ([Rule("symbols", per="nerve")], 3),
        ([Rule("symbols", 2, when="unlike"), Rule("symbols", 2, per="alike")], 3),
        ([Rule("symbols", 2, when="alone"), Rule("symbols", 2, per="strikers")], 3),
        ([Rule("symbols", 2, when="opening"), Rule("symbols", 2, when="low"), Rule("symbols", 2, when="again")], 3),
        ([Rule("hits", on="break")], 1 + MOST_REPEATS),
    ],
)
def test_how_many_dice_a_carved_strike_breaks(rules, broken):
    assert 9 - sum(on_might(*rules).order(cook="strike").fall().left) == broken


def test_a_carving_acts_only_when_its_face_is_up_unless_it_reaches_others():
    for faces, left in (("this", 2), ("all", 1), ("alike", 2), ("uncarved", 1), ("doubles", 2)):
        table = duel(against="C C C", carved={"cook M": carving(Rule("symbols", faces=faces))})
        assert sum(table.roll(cook="C", tanner="W").fall().left) == left, faces


def test_a_cleave_takes_the_nearest_on_each_side_and_a_shatter_ignores_sturdiness():
    assert on_might(Rule("cleave"), against="W C M C W").fall().left == [1, 0, 0, 0, 1]
    assert on_might(Rule("shatter"), against="Mplate C").fall().left == [0, 1]


def test_a_shield_works_under_any_order_and_a_wide_guard_covers_everyone():
    assert on_might(Rule("shield_all", 2)).fall().health == {"cook": 17, "tanner": 17}
    assert on_might(Rule("guard_wide")).order(cook="guard cook").fall().health == {"cook": 17, "tanner": 17}


def test_a_parry_needs_the_whole_blow_stopped_and_can_fell_the_foe_before_it_lands():
    thorns = Rule("hits", 2, on="parry")
    assert on_might(thorns, against="C C").order(cook="guard cook").fall().left == [1, 1]
    table = on_might(thorns, against="C C", intents="sweep 2").order(cook="guard cook").fall()
    assert (table.view.fight, table.health["tanner"]) == (None, 18)


def test_a_die_that_strikes_under_a_guard_is_proposed_to_guard():
    table = duel(against="M C", carved={"cook M": carving(Rule("also_strike", on="guard"))}).roll(cook="M", tanner="WW")
    assert (table.orders[0], table.order(tanner="steady").fall().left, table.health["cook"]) == (
        ("guard", 0),
        [0, 1],
        17,
    )


def test_friends_lend_symbols_and_a_relay_copies_its_neighbour():
    assert sum(on_might(Rule("friend_symbols", 2), against="W W W W").order(tanner="strike").fall().left) == 1
    table = on_might(Rule("symbols", 2), against="W W W W", carved={"tanner W": carving(Rule("relay"))})
    assert sum(table.order(tanner="strike").fall().left) == 1


def test_a_free_roll_is_spent_before_nerve():
    table = on_might(Rule("free_rolls")).again("tanner", "W")
    assert (table.nerve, table.again("tanner", "W").nerve) == (2, 1)


def test_one_carving_sets_off_another_and_each_link_is_told_in_turn():
    cup = carving(Rule("hits", on="heal"), Rule("nerve", on="break"), name="cup", title="Cup")
    table = on_might(Rule("heal", on="break"), carved={"tanner W": cup}, health={"cook": 16}, nerve=0).fall()
    assert (links(table), table.nerve) == (["Mark", "Cup", "Cup"], 2)


def test_a_chain_that_feeds_itself_ends():
    loop = carving(*[Rule("nerve", on="nerve", faces="all")] * 4)
    carved = {f"{name} {letters}": loop for name in ("cook", "tanner") for letters in ("M", "C", "W")}
    table = duel(against="M", carved=carved).roll(cook="W", tanner="W").order(cook="steady").fall()
    assert len(links(table)) == MOST_LINKS


def test_a_notch_is_kept():
    table = on_might(Rule("notch", on="fall"), against="M").fall()
    assert table.view.prisoners[0].carvings[0].notches == 1


def test_a_recut_changes_the_die_and_planing_it_off_brings_the_face_back():
    twin, mirror = carving(Rule("double", on="cut"), Rule("symbols")), carving(Rule("mirror", on="cut"), name="mirror")
    table = Night(card({"do": "uncarve"}), carved={"cook W": twin, "cook M": mirror}).turn()
    die = table.view.prisoners[0].trade.die
    assert [(face.trait, face.double) for face in (die[5], die[0])] == [("wisdom", True)] * 2
    assert die[0].carving.mirrored == (Rule("symbols"),)
    die = table.do(acts.PickFace(0, 5)).view.prisoners[0].trade.die
    assert [(face.trait, face.double) for face in (die[5], die[0])] == [("wisdom", False)] * 2


def test_an_offer_stands_while_an_item_is_used_and_taking_none_heals():
    table = Night(card({"do": "carve", "or_heal": 1}), health={"cook": 5}, carrying={"cook": ["black_bread"]}).turn()
    offer = table.view.night.offer
    assert (len({each.id for each in offer}), table.use("cook", "black_bread").view.night.offer) == (3, offer)
    assert (table.let_be().health["cook"], table.view.night.offer) == (9, ())


def test_a_carving_replaces_what_was_there_and_is_deepened_once():
    steps = (
        {"do": "carve", "family": "ward", "rarity": "rare"},
        {"do": "deepen"},
        {"do": "deepen", "otherwise": [{"do": "nerve", "change": 1}]},
    )
    table = Night(card(*steps), carved={"cook M": carving(Rule("symbols"))}).turn()
    assert {(each.family, each.rarity == "common") for each in table.view.night.offer} == {("ward", False)}
    name = table.view.night.offer[1].id.removeprefix("base:")
    table.do(acts.Cut(1, 0, 0)).do(acts.PickFace(0, 0))
    assert (table.carvings("cook"), table.nerve) == ([f"{name}+"], 3)


def test_a_moved_carving_stays_deepened():
    table = Night(card({"do": "uncarve", "moves": True}), carved={"cook M": carving(Rule("symbols"), deep=True)}).turn()
    table.do(acts.PickFace(0, 0)).do(acts.Cut(0, 1, 3))
    assert (table.carvings("cook"), table.carvings("tanner")) == ([], ["mark+"])


def test_only_what_is_unlocked_is_offered():
    assert {each.tier for each in Night(card(), tier=1).state.carvings} == {0, 1}


@pytest.mark.parametrize("seed", range(60))
def test_the_preview_is_what_happens_whatever_is_carved(seed):
    chance = Random(seed)
    carved = {f"{name} {side}": invented_carving(chance, name + side) for name in ("cook", "tanner") for side in "MCW"}
    carved = {place: replace(cut, deep=chance.random() < 0.5) for place, cut in carved.items()}
    assert all(words.rules(cut).endswith(".") for cut in carved.values())
    table = duel(
        against="Mfang Cshell Wbarb M Cstare Wrust", intents="flurry 2", sturdy=30, carved=carved, health={"cook": 15}
    )
    table.do(acts.Roll())
    for _ in range(4):
        table.do(chance.choice(table.offered(acts.GiveOrder)))
    fall, shown = fall_of(table.view), imagine(table.view, table.decision, acts.Pass()).view
    table.fall()
    health = [max(0, health - loss) for health, loss in zip(fall.health, fall.losses, strict=True)]
    assert list(table.health.values()) == health == [each.health for each in shown.prisoners]
    assert table.left == (fall.left if fall.standing else [])
    assert table.nerve == min(fall.nerve, fall.lay.most_nerve)


def test_hits_of_any_trait_take_what_no_symbol_could():
    hunt = carving(Rule("hits", on="friend_breaks"))
    assert duel(against="M W C", carved={"tanner W": hunt}).roll(cook="M", tanner="W").fall().view.fight is None


def test_a_die_whose_hits_come_under_any_order_is_proposed_to_guard():
    hunt = carving(Rule("hits", on="friend_breaks"))
    assert duel(against="M C C", carved={"tanner W": hunt}).roll(cook="M", tanner="W").orders[1][0] == "guard"


def test_a_carving_that_the_party_has_twice_is_not_offered():
    rare_wards = [c for c in Night(card()).state.carvings if (c.family, c.rarity != "common") == ("ward", True)]
    carved = {
        f"{name} {side}": cut for side, cut in zip("MCW", rare_wards, strict=False) for name in ("cook", "tanner")
    }
    table = Night(card({"do": "carve", "family": "ward", "rarity": "rare", "offers": 4}), carved=carved).turn()
    assert {each.id for each in table.view.night.offer} == {each.id for each in rare_wards[3:]}
