"""The castle's own moves."""

import random

import pytest
from msgspec.structs import replace

import game
from game.model.actions import Meddle, Scheme
from game.playthrough import extended, new_run
from game.replay import reenact
from game.rules.flow.meddling import WHIMS, castle_moves
from game.storage import saves
from game.storage.history import record_of
from tests.night import duel
from tests.table import catalog, fight


def moves(table):
    return castle_moves(table.view, table.asks)


def brawl(chapter):
    table = fight(against="MMC", attack=2, health={"cook": 5})
    table.state = replace(table.state, view=replace(table.view, chapter=chapter))
    return table


@pytest.mark.parametrize(
    ("whim", "health", "dice", "attack", "loot"),
    [
        ("crust", (7, 18), 3, 2, 0),
        ("stumble", (5, 18), 3, 1, 0),
        ("crack", (5, 18), 2, 2, 0),
        ("spite", (5, 18), 3, 3, 0),
        ("muster", (5, 18), 4, 2, 0),
        ("chill", (5, 16), 3, 2, 0),
        ("bargain", (5, 18), 4, 2, 1),
    ],
)
def test_a_whim_does_what_it_says_once_and_the_round_is_still_to_play(whim, health, dice, attack, loot):
    table = next(each for each in map(brawl, range(3)) if Meddle(whim) in moves(each)).do(Meddle(whim))
    assert (tuple(table.health.values()), len(table.foe), table.view.fight.attack) == (health, dice, attack)
    assert (len(table.middle), table.asks, moves(table)) == (loot, "round", [])


def test_a_whim_never_ends_a_fight_or_a_life_or_does_nothing():
    offered = set()
    for chapter in range(6):
        table = fight(against="M", attack=2, health={"cook": 2, "tanner": 2}, deck=())
        offered |= {move.whim for move in castle_moves(replace(table.view, chapter=chapter), "round")}
    assert offered == WHIMS.keys() - {"crack", "chill", "bargain"}


def test_the_castle_has_its_whim_before_each_phase_and_in_no_later_round():
    table = fight(against="MM", attack=1, kind="boss", phases=[{"attack": 1, "dice": ["wisdom", "wisdom"]}])
    table.do(moves(table)[0]).roll(cook="M", tanner="C")
    assert moves(table) == []
    table.roll(cook="M", tanner="C")
    assert (table.view.fight.phase, len(moves(table))) == (2, 3)


def test_the_party_is_not_offered_the_castles_moves_and_cannot_undo_them():
    table = brawl(1)
    assert not {*moves(table)} & {*table.decision.actions}
    assert game.apply(table.state, moves(table)[0]).revealed
    with pytest.raises(game.IllegalAction):
        game.apply(table.state, Scheme(0))


def test_a_scheme_changes_the_next_intent_alone_and_no_order():
    table = duel(against="M M M M", intents="sweep 1, hunt 2, sweep 3").roll(cook="C", tanner="C").order(cook="steady")
    orders = table.orders
    table.do(Scheme(2))
    assert ([table.view.fight.intent(ahead).blow for ahead in range(4)], table.orders) == ([1, 3, 3, 1], orders)
    assert moves(table) == []
    table.fall(cook="C", tanner="C").do(Scheme(0))
    assert [table.view.fight.intent(ahead).blow for ahead in range(3)] == [3, 1, 1]


def test_a_foe_with_one_intent_gets_a_whim_instead():
    assert {type(move) for move in moves(duel(against="M M"))} == {Meddle}


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "omens", "long-night"])
def test_a_run_against_the_castle_is_saved_and_replayed(mode):
    luck, seen = random.Random(mode), set()
    for seed in "123":
        run = new_run(game.new_game(catalog(2), game.Setup(seed=seed, mode=mode, edition=2)))
        while decision := game.decision(run.state):
            open_moves = castle_moves(run.state.view, decision.kind)
            action = luck.choice(open_moves) if open_moves else decision.actions[0]
            run = extended(run, action, game.apply(run.state, action))
            if open_moves and action not in seen:
                seen.add(action)
                saves.write(run)
                assert run in saves.read_all().runs
        assert reenact(catalog(2), record_of(run))[-1].state == run.state
    assert len(seen) > 2
