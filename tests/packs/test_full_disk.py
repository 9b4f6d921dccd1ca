"""Whichever write finds the disk full, nothing half-made stays, and the message gives the cause."""

import errno
import io
import os
from itertools import count

import pytest

from game.cli import main
from game.packs import read_pack
from game.storage import new_packs, pack_shelf
from tests.packs.folders import SMALLEST, write, zipped

FULL = os.strerror(errno.ENOSPC)


@pytest.fixture
def room_for(monkeypatch):
    """So many more files can be written. The next is made, and stays empty."""
    real, left = io.open, [1000]

    def opened(file, mode="r", *args, **kwargs):
        stream = real(file, mode, *args, **kwargs)
        left[0] -= "r" not in mode
        if "r" not in mode and left[0] < 0:
            stream.close()
            raise OSError(errno.ENOSPC, FULL)
        return stream

    monkeypatch.setattr("io.open", opened)
    monkeypatch.setattr("builtins.open", opened)
    return lambda files: left.__setitem__(0, files)


@pytest.mark.parametrize("way", ["make", "drop"])
def test_the_packs_folder_is_as_it_was(tmp_path, room_for, way):
    source = write(tmp_path / "cellar", SMALLEST)
    before = sorted(write(pack_shelf.folder() / "cellar", SMALLEST).parent.rglob("*"))
    for files in count():
        room_for(files)
        try:
            new_packs.add_example() if way == "make" else new_packs.add(source)
            break
        except new_packs.NotAdded as why:
            assert (FULL in str(why), sorted(pack_shelf.folder().rglob("*"))) == (True, before)
    assert files >= 2


@pytest.mark.parametrize("place", ["", "new/cellar"])
def test_so_is_the_folder_given_to_new_pack(tmp_path, room_for, capsys, place):
    mine = write(tmp_path / "mine", {".DS_Store": ""})
    room_for(3)
    assert main(["new-pack", str(mine / place)]) == 1
    assert (FULL in capsys.readouterr().err, list(mine.iterdir())) == (True, [mine / ".DS_Store"])


def test_a_zip_is_not_blamed(tmp_path, room_for):
    source = zipped(tmp_path / "a.zip", SMALLEST)
    room_for(1)
    assert [fault.cause for fault in read_pack(source).faults] == [f"cannot be unpacked: {FULL}"]
