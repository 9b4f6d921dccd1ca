import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from build_scripts.gallery.studio import PAIR, ended
from game.storage import history
from game.storage.background_writer import BackgroundWriter
from game.storage.ledger import Ledger
from game.words.names import HEART

RUN = ended("died", PAIR)


@pytest.fixture
def writer():
    for run_id in "abc":
        history.write(replace(RUN, id=run_id))
    writer = BackgroundWriter()
    yield writer
    writer.wait()


def ids(ledger):
    return "".join(run.id for run in ledger.runs)


def test_a_run_reads_back_with_its_chronicle(writer):
    record = history.read(history.path_of("a"))
    assert (record.actions, tuple(history.chronicle_of(record))) == (RUN.actions, RUN.chronicle)


def test_files_are_read_once_and_the_latest_comes_first(writer):
    ledger = Ledger(writer)
    ledger.catch_up(2)
    assert (ids(ledger), ledger.unread) == ("cb", 1)
    ledger.catch_up(2)
    again = Ledger(writer)
    assert (ids(again), again.unread, again.runs) == ("cba", 0, ledger.runs)


def test_the_files_overrule_the_index(writer):
    Ledger.whole(writer)
    history.remove("b")
    path = history.path_of("a")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"outcome": "escaped"}))
    assert [(run.id, run.outcome) for run in Ledger.whole(writer).runs] == [("c", "died"), ("a", "escaped")]


def test_a_damaged_index_is_made_again(writer, home):
    (home / "history.index").write_text("[1, 2")
    assert ids(Ledger.whole(writer)) == "cba"
    assert Ledger(writer).unread == 0


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (b"", "damaged"),
        (b"\xff\xfe", "damaged"),
        (b"[" * 100_000, "damaged"),
        ({"format": 2}, "newer version"),
        ({"outcome": "lost"}, "outcome"),
        ({"health": []}, "2 to 4 prisoners"),
        ({"ended": "0001-01-01T00:00:00Z"}, "year 1"),
        ({"ended": "2026-01-01T00:00:00"}, "timezone"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_hides_that_run_alone(writer, damage, cause):
    Ledger.whole(writer)
    path = history.path_of("b")
    if isinstance(damage, dict):
        damage = json.dumps(json.loads(path.read_bytes()) | damage).encode()
    path.write_bytes(damage)
    ledger = Ledger.whole(writer)
    (trouble,) = ledger.troubles
    assert ids(ledger) == "ca"
    assert trouble.startswith("history/b.json") and cause in trouble
    assert path.read_bytes() == damage


def test_the_earliest_files_open(home):
    shutil.copytree(Path(__file__).parent / "fixtures" / "format_1" / "history", home / "history")
    writer = BackgroundWriter()
    assert [(run.outcome, run.boss) for run in Ledger.whole(writer).runs] == [
        ("escaped", "base:castellan"),
        ("died", "base:castellan"),
    ]
    writer.wait()
    assert sum(entry.tone == "heading" for entry in history.chronicle_of(history.read(history.path_of("1-0")))) == 17


def test_a_chronicle_keeps_the_games_own_symbols_and_no_other_private_character():
    record = history.record_of(RUN)
    told = history.chronicle_of(replace(record, chronicle=(f"It is 1{HEART} more.\uf8ff",)))
    assert told[0].text == f"It is 1{HEART} more."
