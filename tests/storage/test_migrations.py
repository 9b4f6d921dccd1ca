"""Saves of format 1 held English in the state. Release 0.1.0 made these, and `seen.json` is what it showed of them."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

import game
from game.playthrough import extended, new_run, renamed
from game.storage import history, saves
from game.words.remarks import paragraphs
from tests.table import catalog

RELEASED = Path(__file__).parent / "released"
SEEN = json.loads((RELEASED / "seen.json").read_text(encoding="utf-8"))


@pytest.fixture(params=SEEN)
def run(request, home):
    """At two doors; with a door picked, among cards that have no omens; in a chapter's fight; in the boss's."""
    (home / "saves").mkdir(parents=True)
    shutil.copy(RELEASED / "saves" / f"{request.param}.json", home / "saves")
    shelf = saves.read_all()
    assert shelf.troubles == []
    return shelf.runs[0]


def finished(run):
    while decision := game.decision(run.state):
        run = extended(run, decision.actions[0], game.apply(run.state, decision.actions[0]))
    return run


def test_it_shows_and_ends_as_it_did_in_the_release(run):
    view, end = game.view(run.state), finished(run)
    assert SEEN[run.id] == {
        "talents": [[each.talent.name, each.talent.rule, each.talent.spent] for each in view.prisoners],
        "stage": [view.stage.name, view.stage.rule],
        "omens": [sign.omen for sign in (view.rumour, *view.doors)],
        "paragraphs": [entry.text for entry in paragraphs(run.chronicle)],
        "ending": [end.state.view.outcome, end.state.view.chapter, end.journey.fingerprint],
    }


def test_it_is_saved_again_with_no_words_but_its_cards(run):
    saves.write(run)
    assert saves.read_all().runs == [run]
    state, seen = msgspec.json.encode(run.state).decode(), SEEN[run.id]
    made_up = seen["omens"] if run.id in "bd" else []
    assert [text for text in (seen["stage"][1], seen["talents"][0][1], *made_up) if text in state] == []


def test_history_knows_where_rounds_begin_with_or_without_a_list_of_them(run):
    end = finished(run)
    record = history.record_of(end)
    for kept in (record, replace(record, rounds=None)):
        assert [entry.opens_round for entry in history.chronicle_of(kept)] == [e.opens_round for e in end.chronicle]


def test_a_players_name_does_not_open_a_round():
    end = finished(renamed(new_run(game.new_game(catalog(), game.Setup(seed="owl"))), 0, "Round Robin"))
    told = history.chronicle_of(history.record_of(end))
    assert {entry.opens_round for entry in told if entry.text.startswith("Round Robin")} == {False}
    assert {entry.opens_round for entry in told if entry.text.startswith("Round 1:")} == {True}
