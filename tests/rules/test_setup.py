import msgspec
import pytest
from msgspec.structs import replace

import game
from game.model.actions import TurnCard
from game.model.cards import short_id
from game.model.state import State
from game.model.traits import CHAPTER_DIE
from tests.rules.invent import catalog_of
from tests.rules.kit import BREAD, FOUR, MAIL, RAT
from tests.table import card, catalog, faces

CARDS = catalog_of(
    card(kind="start"),
    [replace(card(), id=f"test:room{at}") for at in range(45)],
    [replace(card(RAT, kind="boss"), id=f"test:boss{at}") for at in range(3)],
    [replace(BREAD, copies=10), replace(MAIL, copies=10)],
)
DICE = {
    "abbot": "W W WW M MM C",
    "cook": "M M MM C CC W",
    "miller": "C C CC M MM W",
    "smith": "M M MM W WW C",
    "tailor": "C C CC W WW M",
    "tanner": "W W WW C CC M",
}


def dealt(**setup):
    return game.new_game(CARDS, game.Setup(**setup)).state


def test_the_dice_have_the_faces_in_the_rule_book():
    dice = {short_id(trade.id): sorted(trade.die, key=repr) for trade in catalog().prisoners}
    assert dice == {name: sorted(faces(letters), key=repr) for name, letters in DICE.items()}
    assert list(CHAPTER_DIE) == faces("M M C C W W")


@pytest.mark.parametrize(("size", "health"), [(2, 18), (3, 14), (4, 12)])
def test_health_follows_the_size_of_the_party(size, health):
    assert [(p.health, p.max_health) for p in dealt(party=FOUR[:size]).view.prisoners] == [(health, health)] * size


def test_a_lone_player_takes_two_prisoners():
    state = dealt(players=1)
    assert (state.setup.players, [p.health for p in state.view.prisoners]) == (1, [18, 18])


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_start_card_draws_one_item_for_each_prisoner(size):
    state = game.new_game(catalog(), game.Setup(FOUR[:size], chapters=1)).state
    assert (len(state.view.middle), state.view.chapter, state.view.you) == (size, 0, None)


def test_the_castle_is_the_start_card_then_fifteen_different_chapters_then_a_boss():
    state, turned = dealt(), []
    while game.decision(state).kind == "who_turns":
        turned.append(state.view.card)
        state = game.apply(state, TurnCard(0)).state
    assert [card.kind for card in turned] == ["start"] + ["chapter"] * 15
    assert len({card.id for card in turned}) == 16
    assert (state.view.at_boss, state.view.chapter) == (True, 16)


def test_any_chapter_boss_and_item_can_come_up():
    states = [dealt(seed=str(seed)) for seed in range(40)]
    assert len({card.id for state in states for card in state.castle}) == 48
    assert len({state.deck for state in states}) == 40


def test_a_seed_deals_the_same_castle_to_any_party():
    assert dealt(seed="x") == dealt(seed="x")
    assert dealt(seed="x").castle == dealt(seed="x", party=FOUR).castle != dealt(seed="y").castle


def test_any_seed_and_name_can_be_saved():
    state = dealt(seed="caf\udce9", names=("\udce9 Ann\n",))
    assert msgspec.json.decode(msgspec.json.encode(state), type=State) == state


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"party": ("cook",)}, "a lone player takes two"),
        ({"party": (*FOUR, "abbot")}, "not 5"),
        ({"party": ("cook", " Cook")}, "different prisoner"),
        ({"party": ("cook", "taner")}, "Did you mean 'tanner'"),
        ({"party": FOUR, "players": 1}, "cannot take 4"),
        ({"chapters": 0}, "1 to 22"),
        ({"chapters": 23}, "1 to 22"),
        ({"card": "nowhere"}, "no card 'nowhere'"),
    ],
)
def test_a_bad_setup_says_why(setup, cause):
    with pytest.raises(ValueError, match=cause):
        dealt(**setup)
