"""The first edition is what release 0.1.0 dealt and played, by that release's own account. See `witness.py`."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

import game
from game import data
from game.model.modes import NEWEST
from game.model.record import Summary
from game.packs import editions
from game.progress import feats
from game.replay import reenact
from game.storage import history
from game.storage.pack_shelf import PackShelf
from game.words.codes import castle_code, daily_date, read_code
from tests.editions import witness

RELEASED = Path(__file__).parent / "released" / "0.1.0"
CARDS, CASTLES, RUNS = (json.loads((RELEASED / f"{name}.json").read_bytes()) for name in ("cards", "castles", "runs"))


def digests():
    found = editions.survey(data.BASE_PACK, 1).files
    paths = {f"{folder}/{name}".lstrip("/"): path for folder in found for name, path in found[folder].items()}
    return {name: witness.digest_of_file(path) for name, path in paths.items() if name != "pack.toml"}


def castles():
    return {code: witness.dealt(game.load_catalog(), code) for code in CASTLES}


def transcript(seed):
    return witness.transcript(game.load_catalog(), RUNS[seed]["setup"], RUNS[seed]["choices"])


def test_every_file_reads_as_it_was_released():
    assert digests() == CARDS, "before changing a card, copy it to the same path in levels/base/editions/1"


def test_every_code_deals_its_castle_and_is_written_as_it_was():
    assert castles() == CASTLES
    played = [game.new_game(game.load_catalog(), read_code(code)).state.setup for code in CASTLES]
    assert [(castle_code(setup), setup.edition) for setup in played] == [(code, 1) for code in CASTLES]


@pytest.mark.parametrize("seed", RUNS)
def test_a_released_program_sees_the_same_run(seed):
    assert transcript(seed) == RUNS[seed]["transcript"]


def test_those_runs_meet_every_card():
    box = game.load_catalog().of_edition(1).boxes[2]
    met = {line.split()[0] for run in RUNS.values() for line in run["transcript"]}
    assert met >= {card.id for card in box.chapters + box.bosses}


@pytest.mark.parametrize("path", sorted(RELEASED.glob("history/*")), ids=lambda path: path.stem)
def test_every_record_replays(path):
    record = history.read(path)
    last = reenact(PackShelf(game.load_catalog()).for_past_run(record.setup), record)[-1]
    assert (last.journey.fingerprint, last.journey.stops) == (record.journey.fingerprint, record.journey.stops)


def test_a_released_daily_is_still_that_days():
    record = history.read(RELEASED / "history" / "daily.json")
    assert daily_date(record.setup) == date(2027, 1, 31)
    done = {each.feat.id: each.done for each in feats.progress([Summary.of("a", record)])}
    assert done["seven_dailies"] == 1


@pytest.fixture
def base(tmp_path, monkeypatch):
    """A copy of the base game to meddle with, whose first edition has the Castellan as its own."""
    folder = shutil.copytree(data.BASE_PACK, tmp_path / "base")
    own = folder / "editions" / "1" / "bosses" / "castellan.toml"
    own.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(editions.survey(data.BASE_PACK, 1).files["bosses"]["castellan.toml"], own)
    monkeypatch.setattr(data, "BASE_PACK", folder)
    return folder


WEAKLING = 'title = "Nobody"\ntext = "Boo."\nsteps = [{ do = "fight", dice = ["might"], attack = 1 }]\n'
AT_THE_CASTELLAN = next(
    seed for seed, run in RUNS.items() if "castellan" in run["transcript"][-1] and "dread" not in str(run)
)


@pytest.mark.slow
def test_changing_or_adding_a_newest_card_leaves_the_first_edition_alone(base):
    for name in ("bosses/castellan", "bosses/added", "chapters/added"):
        (base / f"{name}.toml").write_text(WEAKLING, encoding="utf-8")
    newest = game.load_catalog().of_edition(NEWEST).boxes[2]
    assert [card.title for card in newest.bosses + newest.chapters].count("Nobody") == 3
    assert (digests(), castles()) == (CARDS, CASTLES)
    assert transcript(AT_THE_CASTELLAN) == RUNS[AT_THE_CASTELLAN]["transcript"]


@pytest.mark.slow
def test_changing_a_first_edition_card_is_noticed(base):
    (base / "editions" / "1" / "bosses" / "castellan.toml").write_text(WEAKLING, encoding="utf-8")
    assert digests() != CARDS
    assert transcript(AT_THE_CASTELLAN) != RUNS[AT_THE_CASTELLAN]["transcript"]


@pytest.mark.slow
def test_changing_a_card_that_the_editions_share_is_noticed(base):
    (base / "editions" / "1" / "bosses" / "castellan.toml").unlink()
    (base / "bosses" / "castellan.toml").write_text(WEAKLING, encoding="utf-8")
    assert digests() != CARDS
    assert transcript(AT_THE_CASTELLAN) != RUNS[AT_THE_CASTELLAN]["transcript"]
