"""Plays at random, and holds every card to the same laws at every decision."""

import re
from collections import Counter
from random import Random
from typing import get_args

import msgspec
import pytest

import game
from game.model import actions as acts
from game.model import events as ev
from game.model import steps as verbs
from game.model.modes import DIFFICULTIES, MODES
from game.model.state import Phase, State
from game.model.timings import Timing
from game.rules.engine.carved_dice import most_nerve
from game.rules.flow.legal import is_legal
from game.rules.flow.night_cards import means_something
from game.rules.flow.omens import door_to
from game.words import chronicle
from tests.packs.attic import attic
from tests.rules.invent import invented_catalog
from tests.rules.invent_night import invented_night
from tests.table import catalog

TRADES = ("abbot", "cook", "miller", "smith", "tailor", "tanner")
MOST_DECISIONS = 20_000


def stock(state):
    view = state.view
    held = [item for prisoner in view.prisoners for item in prisoner.items]
    held += [item for _, item in view.fight.temper.snatched] if view.fight and view.fight.temper else []
    return Counter(item.id for item in (*state.deck, *view.middle, *view.discards, *view.lost, *held))


def check_table(state):
    view = state.view
    assert view.deck_size == len(state.deck)
    assert all(p.free_hands >= 0 and 0 <= p.health <= p.max_health for p in view.prisoners)
    assert (view.outcome == "died") == any(p.health == 0 for p in view.prisoners)
    assert (view.outcome is None) == (state.prompt is not None)
    if state.prompt:
        # An item that breaks a phase may ask something before the next has its dice.
        least = all(task.step != Phase("next_phase") for task in state.agenda)
        assert not view.fight or (least <= len(view.fight.standing) <= len(view.fight.dice) <= verbs.MOST_FOE_DICE)
        if state.prompt.kind in ("door", "who_turns"):
            assert (view.fight, view.trial, view.harm, view.throws) == (None, None, None, ())
            assert len(state.agenda) == (state.prompt.kind == "door")
            assert view.night or view.doors == tuple(map(door_to, state.castle[:0:-1][:2] if view.rumour else ()))
        assert not view.night or 0 <= view.night.nerve <= most_nerve(view)


def check_chronicle(health, transition):
    """Health changes only as the beats say, and each change is told with its amount, its cause and what is left."""
    health = list(health)
    for beat in transition.beats:
        for event in beat.events:
            if isinstance(event, ev.HealthLost | ev.HealthGained) and event.amount:
                health[event.seat] += event.amount if isinstance(event, ev.HealthGained) else -event.amount
                (entry,) = chronicle.entries([ev.Beat((event,), beat.view)])
                nameless = {"rest": "resting", "exhaustion": "exhaustion"}
                cause = nameless.get(event.cause.kind) or event.cause.name.split()[-1]
                left = health[event.seat] or "none"
                assert re.search(rf" {event.amount} .*{re.escape(cause)}.*, and has {left}\b", entry.text), entry
        assert health == [prisoner.health for prisoner in beat.view.prisoners]
    assert health == [prisoner.health for prisoner in transition.state.view.prisoners]
    assert all(entry.text for entry in chronicle.entries(transition.beats))


def check_decision(state, decision, strangers):
    assert decision.actions and not isinstance(decision.actions[0], acts.Use | acts.Handover), "a dead end"
    assert len(set(decision.actions)) == len(decision.actions)
    assert set(decision.prompt.offers) <= set(decision.actions)
    for action in strangers:
        assert is_legal(state, action) == (action in decision.actions)


def pick(whims, decision):
    """By kind first, or the many ways to pass items about would crowd out everything else."""
    kinds = sorted({action.kind for action in decision.actions} - {"drop"} if whims.random() < 0.9 else {"drop"})
    kind = whims.choice(kinds)
    return whims.choice([action for action in decision.actions if action.kind == kind] or decision.actions)


def play(cards, size, seed, chapters, **rules):
    """Returns the kinds of decision that were met."""
    whims = Random(f"{seed} {size}")
    setup = game.Setup(tuple(whims.sample(TRADES, size)), str(seed), chapters=chapters, **rules)
    transition = game.new_game(cards, setup)
    check_chronicle([prisoner.max_health for prisoner in transition.state.view.prisoners], transition)
    dealt = cards.to_deal(setup.edition_meant, size).items
    items = Counter({item.id: item.copies for item in dealt if means_something(item) or not setup.is_night})
    earlier, met = [], set()
    for _ in range(MOST_DECISIONS):
        state = transition.state
        check_table(state)
        assert stock(state) == items
        if (decision := game.decision(state)) is None:
            return met
        met.add(decision.kind)
        earlier += whims.choices(decision.actions, k=2)
        check_decision(state, decision, whims.choices(earlier, k=3))
        action = pick(whims, decision)
        saved = msgspec.json.encode(state)
        transition = game.apply(state, action)
        assert msgspec.json.encode(state) == saved
        resumed = msgspec.json.decode(saved, type=State)
        assert resumed == state
        assert game.apply(resumed, action) == transition
        secrets = [(s.castle, s.deck, s.dice_stream, s.item_stream) for s in (state, transition.state)]
        assert transition.revealed or secrets[0] == secrets[1]
        check_chronicle([prisoner.health for prisoner in state.view.prisoners], transition)
    raise AssertionError(f"seed {seed} does not end")


@pytest.mark.parametrize("size", [2, 3, 4])
def test_the_base_game_keeps_the_laws(size):
    chapters = min(15, len(catalog().boxes[size].chapters))
    met = set().union(*(play(catalog(), size, seed, chapters) for seed in range(8)))
    assert {"who_turns", "round"} <= met


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3, 4])
def test_invented_cards_keep_the_laws(size):
    seeds = range(size * 100, size * 100 + 100)
    met = set().union(*(play(invented_catalog(seed, 4), size, seed, 4) for seed in seeds))
    assert met == set(get_args(game.model.state.DecisionKind)) - {"door", "orders", "carving", "face"}


@pytest.mark.parametrize("size", [2, 3, 4])
def test_an_owners_pack_keeps_the_laws(size):
    met = set().union(*(play(attic(), size, seed, 6, edition=attic().edition) for seed in range(4)))
    assert {"keep", "try", "round"} <= met


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_every_mode_and_difficulty_keeps_the_laws(mode, difficulty):
    seed = DIFFICULTIES.index(difficulty)
    met = play(catalog(), 2 + seed % 3, seed, (15, 9, 3, 1)[seed % 4], mode=mode, difficulty=difficulty)
    assert ("door" in met) == (mode != "classic")


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3, 4])
def test_invented_cards_keep_the_laws_under_omens_and_dread(size):
    seeds = range(size * 100, size * 100 + 15)
    runs = (play(invented_catalog(seed, 6), size, seed, 3, mode="omens", difficulty="dread-10") for seed in seeds)
    assert {"door", "round", "before_harm"} <= set().union(*runs)


@pytest.mark.slow
@pytest.mark.parametrize("size", [2, 3, 4])
def test_invented_cards_and_carvings_keep_the_laws_at_night(size):
    seeds = range(size * 100, size * 100 + 12)
    runs = (
        play(invented_night(seed), size, seed, 15, mode="long-night", difficulty="merciful", acts=1) for seed in seeds
    )
    assert {"door", "orders", "carving", "before_harm", "option"} <= set().union(*runs)


def test_invented_cards_use_the_whole_vocabulary():
    text = "".join(msgspec.json.encode(invented_catalog(seed, 4).boxes[2]).decode() for seed in range(200, 220))
    words = [f'"do":"{verb.__struct_config__.tag}"' for verb in get_args(verbs.Step)]
    words += [f'"at":"{at}"' for at in get_args(Timing)]
    words += [f'"{key}":' for key in verbs.Condition.__struct_fields__]
    assert [word for word in words if word not in text] == []
