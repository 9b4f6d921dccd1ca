"""A bot in one seat leaves to people whatever is the party's."""

import pytest

import game
from game.bots import BOTS, stand_in
from game.model.actions import Handover, PickOption, Take, Use
from game.model.state import BETWEEN_CHAPTERS
from tests.table import Table, card, catalog, fight

HURT = {"do": "hurt", "amount": 2}


def move(table, bot="tanner"):
    return stand_in.move(table.view, table.decision, (table.seat(bot),))


def choice(step):
    options = [{"label": "This", "steps": [step]}, {"label": "That", "steps": [HURT]}]
    return Table(card({"do": "choose", "options": options})).turn("tanner")


def test_the_ferry_is_for_people_though_the_bot_turned_it():
    assert move(Table("ferry").turn("tanner")) is None


@pytest.mark.parametrize(
    "step",
    [
        *(HURT | {"who": who} for who in ("all", "others", "chosen", "helper", "weakest", "everyone_else")),
        {"do": "fight", "attack": 1, "dice": ["might"]},
        {"do": "draw"},
        {"do": "chance", "might": [{"do": "heal", "who": "all", "amount": 1}]},
        {"do": "if", "when": {"who": "others"}, "then": [HURT]},
        {"do": "mark", "name": "Plague", "twists": [{"at": "round_end", "steps": [HURT | {"who": "all"}]}]},
    ],
)
def test_a_choice_that_reaches_beyond_its_prisoner_is_for_people(step):
    assert move(choice(step)) is None


@pytest.mark.parametrize("who", ["them", "you"])
def test_a_choice_that_touches_only_its_prisoner_is_the_bots(who):
    assert move(choice({"do": "hurt", "who": who, "amount": 1})) == PickOption(0)


@pytest.mark.parametrize("carried", ["smoke_pot", "powder_keg"])
def test_it_neither_flees_nor_wounds_the_party(carried):
    table = fight(against="MMM", attack=9, health={"tanner": 3, "cook": 9}, carrying={"tanner": [carried]})
    table.roll(cook="W", tanner="W")
    assert isinstance(stand_in.move(table.view, table.decision, (0, 1)), Use)
    assert move(table) is None


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "omens"])
def test_in_seeded_play_it_answers_nothing_for_the_party_and_spends_no_loot_that_a_person_could_take(mode):
    moved = 0
    for seed in "123":
        state = game.new_game(catalog(), game.Setup(("cook", "tanner", "smith"), seed, mode=mode)).state
        people = BOTS["casual"](seed)
        while decision := game.decision(state):
            action = stand_in.move(state.view, decision, (1, 2))
            if action:
                moved += 1
                assert isinstance(action, Use | Handover) or decision.kind not in (
                    *BETWEEN_CHAPTERS,
                    "prisoner",
                    "round",
                )
                assert not isinstance(action, PickOption)
            if isinstance(action, Use) and action.from_middle:
                assert Take(0, action.item) not in decision.actions
            state = game.apply(state, action or people.choose(state.view, decision)).state
    assert moved > 10
