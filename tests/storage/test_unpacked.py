import pytest

from game.packs import archive
from game.storage import pack_shelf
from tests.packs.folders import RATS, SMALLEST, zipped
from tests.table import catalog


@pytest.fixture
def cellar():
    return zipped(pack_shelf.folder() / "cellar.zip", SMALLEST)


def launch():
    shelf = pack_shelf.PackShelf(catalog())
    shelf.look()
    for name in shelf.names:
        shelf.pack(name)
    return shelf.packs.get("cellar.zip")


def test_a_zip_is_unpacked_only_once(cellar, monkeypatch):
    first = launch()
    monkeypatch.delattr(archive, "_extract")
    assert launch().chapters == first.chapters != []


def test_what_came_from_a_zip_that_has_changed_or_gone_is_removed(cellar):
    first = launch()
    zipped(cellar, SMALLEST | {"chapters/bats.toml": RATS})
    second = launch()
    assert (len(second.chapters), first.unpacked.exists(), second.unpacked.exists()) == (2, False, True)
    cellar.unlink()
    assert (launch(), second.unpacked.exists()) == (None, False)


def test_a_damaged_copy_is_made_again(cellar):
    (launch().root / "chapters" / "rats.toml").write_bytes(b"")
    assert launch().faults
    assert not launch().faults


def test_a_zip_opens_where_nothing_can_be_kept(cellar):
    (cellar.parent / ".unpacked").touch()
    assert len(launch().chapters) == 1
