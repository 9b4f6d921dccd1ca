"""How the bots pick doors and spend talents, and what the hints say of it."""

import pytest

import game
from game.bots import BOTS, hint
from game.model.actions import Pass, PickDoor, Use
from game.words.names import HEART, with_glyph
from tests.rules.kit import RAT, choose, do, heal, hurt, option
from tests.table import Castle, card

# Neither has a talent that is used between chapters.
QUIET = ("abbot", "smith")


def said(table):
    return hint(table.view, table.decision).reason.replace(HEART, "♥")


def move(table, bot="sensible", seed="test"):
    return BOTS[bot](seed).choose(table.view, table.decision)


def trial(trait):
    return card(do("trial", wants=[trait]))


FOE = card(choose(option("Fight", RAT), option("Pay", hurt(1))))


@pytest.mark.parametrize(
    ("left", "right", "reason"),
    [
        (card(RAT), card(hurt(1)), "no foe waits behind it, and behind the other a fight is certain"),
        (FOE, card(hurt(1)), "no foe waits behind it, and there may be a fight behind the other"),
        (card(RAT), FOE, "its foe can be got round, and behind the other a fight is certain"),
    ],
)
def test_a_foe_is_avoided_and_a_certain_fight_most_of_all(left, right, reason):
    table = Castle(left, right)
    assert said(table) == f"Pick the right door: {reason}."
    assert move(table, "casual") == PickDoor(1)


def test_the_door_that_tries_the_partys_strength_is_picked():
    table = Castle(trial("cunning"), trial("might"), party=QUIET)
    assert said(table) == f"Pick the right door: it tries {with_glyph('might')}, which suits the party’s dice better."


def test_the_hurt_look_for_healing_and_the_hale_for_items():
    doors = card(heal(2)), card(do("draw"))
    assert said(Castle(*doors, party=QUIET)) == "Pick the right door: there may be an item behind it."
    assert said(Castle(*doors, party=QUIET, health={"abbot": 4, "smith": 4})) == (
        "Pick the left door: there may be healing behind it, and the party is 28♥ short."
    )


def test_a_foe_is_dared_while_the_castle_sleeps_and_not_once_it_wakes():
    doors = FOE, trial("might")
    assert [move(Castle(*doors, party=QUIET, at=at)) for at in (1, 11)] == [PickDoor(0), PickDoor(1)]


def test_the_bot_sees_the_signs_and_not_the_cards():
    assert said(Castle(card(hurt(9)), card(hurt(1)))).startswith("Pick the left door: the signs give no clear reason")


def test_the_door_is_opened_by_whoever_is_best_at_its_trait_unless_they_are_badly_hurt():
    assert said(Castle(trial("might"), party=QUIET).door(0)).startswith("Let the Smith turn the card: it tries")
    assert said(Castle(trial("might"), party=QUIET, health={"smith": 6}).door(0)).startswith("Let the Abbot")


def test_a_talent_is_kept_early_and_spent_before_it_would_return():
    health = {"cook": 16, "tanner": 17}
    assert isinstance(move(Castle(health=health)), PickDoor)
    assert said(Castle(health=health, at=8)).startswith(
        "Have the Cook use their talent, Hot Supper: it returns in chapter 8"
    )


def test_sanctuary_is_kept_for_a_heavy_blow():
    def under(amount):
        return Castle(card(hurt(amount, "all")), party=QUIET).door(0).turn()

    assert said(under(1)) == "Take the blow: Sanctuary should do more good later."
    assert move(under(7)).talent
    assert move(under(18), "no-talents") == Pass()


def test_nothing_is_kept_back_from_the_boss():
    boss = card(do("fight", dice=["might"] * 6, attack=3), kind="boss")
    table = Castle(party=("tailor", "abbot"), boss=boss, at=16).turn()
    assert said(table) == "Have the Tailor use their talent, Hidden Pockets: there is no later chapter to save it for."


def test_any_door_picks_both_doors():
    table = Castle(card(RAT), card())
    assert {move(table, "any-door", str(seed)) for seed in range(12)} == {PickDoor(0), PickDoor(1)}


@pytest.mark.slow
def test_no_talents_plays_a_whole_run_without_one():
    state, bot = (
        game.new_game(game.load_catalog(), game.Setup(("abbot", "cook"), mode="omens")).state,
        BOTS["no-talents"](""),
    )
    while decision := game.decision(state):
        action = bot.choose(state.view, decision)
        assert not (isinstance(action, Use) and action.talent)
        state = game.apply(state, action).state
    assert state.view.chapter > 1
