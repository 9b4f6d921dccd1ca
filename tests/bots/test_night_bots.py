"""The bots in the Long Night."""

import pytest
from msgspec.structs import replace

import game
from game.bots import BOTS, hint, stand_in
from game.bots.report import report
from game.bots.simulator import Experiment, simulate
from game.model import actions as acts
from game.model.carvings import Rule
from game.model.modes import NEWEST
from game.rules.engine.fall import Fall
from game.rules.engine.lay import Lay, lay_of
from game.rules.engine.orders import orders_of
from tests.night import Night, carving, duel
from tests.table import card, catalog, item


def advised(table):
    return hint(table.view, table.decision)


def played(table, bot="sensible"):
    """To the end of the round."""
    while (action := BOTS[bot]("").choose(table.view, table.decision)) != acts.Pass():
        table.do(action)
    return table.fall()


@pytest.mark.parametrize("bot", ["sensible", "casual"])
def test_a_life_is_guarded_where_the_proposal_would_strike(bot):
    table = duel(against="M M W W", intents="hunt 5", health={"cook": 2}, nerve=0).roll(cook="M", tanner="W")
    assert played(table, bot).health["cook"] == 1


def test_no_orders_takes_the_proposal_and_dies_of_it():
    table = duel(against="M M W W", intents="hunt 5", health={"cook": 2}, nerve=4).roll(cook="M", tanner="W")
    assert played(table, "no-orders").view.outcome == "died"


def test_hint_turns_a_die_when_only_that_surely_saves_a_life():
    table = duel(against="M M M M W", intents="hunt 30", health={"cook": 5}, nerve=3).roll(cook="W", tanner="W")
    advice = advised(table)
    assert (advice.action.kind, advice.action.seat) == ("turn_die", 0)
    assert advice.reason.endswith("a life hangs on it.")
    assert played(table).health["cook"] == 5


def test_hint_names_whom_an_order_saves():
    table = duel(against="M M W W", intents="hunt 5", health={"cook": 2}, nerve=0).roll(cook="M", tanner="W")
    assert advised(table).reason.endswith("it saves the Cook.")


def test_it_plays_a_carving_that_it_has_never_seen():
    thorns = carving(Rule("hits", 9, on="parry"))
    table = duel(against="M C C W", intents="sweep 2", carved={"cook M": thorns}, nerve=0).roll(cook="M", tanner="W")
    assert played(table).view.fight is None


def test_it_cuts_the_strong_carving_and_keeps_the_one_that_it_has():
    strong, weak = carving(Rule("hits", 5), name="strong"), carving(Rule("bleed", 3), name="weak")
    table = Night(card({"do": "carve"}), carved={"cook M": strong})
    table.state = game.apply(replace(table.state, carvings=(strong, weak)), acts.TurnCard(0)).state
    table.do(advised(table).action)
    assert table.carvings("cook") + table.carvings("tanner") == ["strong", "strong"]


def test_a_bot_among_people_orders_only_its_own_die_and_spends_no_nerve():
    table = duel(against="M M W W", intents="hunt 3", health={"cook": 2}, nerve=4).roll(cook="M", tanner="W")
    moves = []
    while action := stand_in.move(table.view, table.decision, {1}):
        moves.append(action)
        table.do(action)
    assert moves == [acts.GiveOrder(1, "guard", 0)]


@pytest.mark.slow
@pytest.mark.parametrize("party", [("cook", "tanner"), ("abbot", "miller", "smith", "tailor")])
def test_hint_has_a_legal_move_and_a_whole_sentence_all_night(party):
    state, kinds = (
        game.new_game(catalog(), game.Setup(party, "hints", mode="long-night", difficulty="merciful")).state,
        set(),
    )
    while decision := game.decision(state):
        advice = hint(game.view(state), decision)
        assert advice.action in decision.actions and advice.reason[0].isupper() and advice.reason.endswith(".")
        kinds.add(decision.kind)
        state = game.apply(state, advice.action).state
    assert kinds >= {"door", "round", "orders", "carving", "face", "option"}


@pytest.mark.slow
@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_finishes_and_the_report_covers_foes_and_carvings(bot):
    setup = game.Setup(("cook", "tailor", "abbot"), "all", mode="long-night", difficulty="merciful", acts=1)
    experiment = Experiment(catalog(NEWEST), setup, bot)
    found = report(experiment, simulate(experiment, 4, cores=1))
    assert found.wins + sum(found.losses_by_chapter) == 4
    assert sum(card.met for card in found.cards if card.kind == "foe") >= 4
    assert all(each.taken <= each.offered for each in found.night.carvings) and found.night.hits[0] > 0


def test_a_weapon_goes_to_the_die_that_rolls_what_it_needs():
    twist = {"at": "roll", "when": {"rolled": "wisdom"}, "steps": [{"do": "symbol", "trait": "hardest", "count": 2}]}
    table = Night(card(), carrying={"cook": [item("crook", "weapon", twists=[twist])]})
    assert advised(table).action == acts.Give(0, "test:crook", 1)


def test_a_curse_that_only_stings_is_lifted():
    sting = {"at": "harm", "steps": [{"do": "blow", "change": 2}]}
    table = Night(card(), carrying={"cook": [item("ache", "curse", twists=[sting], to_pass=1, to_lift=2)]})
    assert advised(table).action == acts.Drop(0, "test:ache")


@pytest.mark.parametrize("seed", ["a", "b"])
def test_a_roll_imagined_with_another_face_falls_as_that_roll_would(seed):
    setup = game.Setup(("abbot", "cook", "tailor"), seed, mode="long-night", difficulty="merciful", edition=NEWEST)
    state, bot, compared = game.new_game(catalog(NEWEST), setup).state, BOTS["casual"](seed), 0
    while decision := game.decision(state):
        view = state.view
        for at, throw in enumerate(view.throws) if decision.kind == "orders" else ():
            lay, face = lay_of(view), view.prisoners[throw.seat].trade.die[compared % 6]
            throws = (*view.throws[:at], replace(throw, face=face, again=True), *view.throws[at + 1 :])
            real = Lay(replace(view, throws=throws, night=replace(view.night, nerve=0)))
            falls = (
                Fall(each, orders_of(view), told=True) for each in (real, lay.with_face(at, face, again=True, nerve=0))
            )
            assert next(falls).log == next(falls).log
            compared += 1
        state = game.apply(state, bot.choose(view, decision)).state
    assert compared > 100


def test_a_talent_is_not_said_to_return_at_a_midpoint_that_the_night_does_not_have():
    table = Night(card(), health={"cook": 3, "tanner": 3})
    table.state = replace(table.state, view=replace(table.view, chapter=2, chapters=20))
    advice = advised(table)
    assert advice.action.talent and "returns" not in advice.reason
