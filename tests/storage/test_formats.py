"""What a player stored in each format still opens. The fixtures are never rewritten: a new format gets a new folder."""

import shutil
import tomllib
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import asdict

import game
from game.bots import BOTS
from game.model.state import DecisionKind
from game.replay import reenact
from game.storage import controls, history, saves, settings
from game.storage.background_writer import BackgroundWriter
from game.storage.memory import Memory
from game.storage.pack_shelf import PackShelf
from tests.table import catalog

FORMATS = sorted((Path(__file__).parent / "fixtures").iterdir())
# These hold every kind of file, and a save at every kind of decision.
in_full = pytest.mark.parametrize(
    "stored", [f for f in FORMATS if "in_full" in f.name], indirect=True, ids=lambda f: f.name
)


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def stored(request, home):
    return shutil.copytree(request.param, home)


@pytest.mark.slow
def test_each_save_opens_and_plays_to_its_end(stored):
    shelf = saves.read_all()
    assert not shelf.troubles and len(shelf.runs) == len(list(stored.glob("saves/*"))) > 0
    for run in shelf.runs:
        state, bot = run.state, BOTS["sensible"]("")
        while decision := game.decision(state):
            state = game.apply(state, bot.choose(state.view, decision)).state
        assert state.view.outcome in ("escaped", "died")


def test_the_settings_open_whole(stored):
    written = tomllib.loads((stored / "settings.toml").read_text(encoding="utf-8"))
    found, troubles = settings.read()
    assert not troubles and written.items() <= (asdict(found) | {"format": 1}).items()


@in_full
def test_there_is_a_save_at_every_kind_of_decision(stored):
    # The first format could not ask which face to keep, and had no Long Night.
    assert {run.state.prompt.kind for run in saves.read_all().runs} == set(get_args(DecisionKind)) - {
        "keep",
        "orders",
        "carving",
        "face",
    }


@in_full
def test_history_opens_and_replays(stored):
    records = [history.read(path) for path in sorted(stored.glob("history/*"))]
    assert [reenact(catalog(), record)[-1].state.view.outcome for record in records] == ["escaped", "died"]


@in_full
def test_the_controls_the_last_group_and_the_packs_are_kept(stored):
    bindings, troubles = controls.read(lambda device, key: key)
    assert (bindings["keyboard"]["undo"][0], troubles) == ("q", [])
    assert Memory.read(BackgroundWriter()).kept.last_group.names == ("Zoë", "Al")
    assert PackShelf(catalog()).catalog.packs == ("cellar",)
