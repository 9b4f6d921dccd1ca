"""Other systems are stood in for here: the calls that they need are made, but none of them has answered."""

import errno
import os
import sys
from types import SimpleNamespace

import pytest

from game.storage import files

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="stands in for the other systems")


@pytest.fixture
def synced(monkeypatch):
    inodes = []
    monkeypatch.setattr(os, "fsync", lambda descriptor: inodes.append(os.fstat(descriptor).st_ino))
    return inodes


def on_a_mac(monkeypatch, fcntl):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC=51, fcntl=fcntl))


def test_a_file_is_synced_before_it_has_its_name_and_each_changed_folder_after(home, monkeypatch):
    path, seen = home / "saves" / "run.json", []
    monkeypatch.setattr(os, "fsync", lambda descriptor: seen.append((os.fstat(descriptor).st_ino, path.exists())))
    files.write_atomically(path, b"run")
    assert seen == [(each.stat().st_ino, each != path) for each in (path, path.parent, home, home.parent)]


def test_what_need_not_last_is_not_synced(home, synced):
    files.write_atomically(home / "card.txt", b"card", durable=False)
    assert not synced


def test_macos_is_asked_to_flush_the_drive(tmp_path, monkeypatch, synced):
    asked = []
    on_a_mac(monkeypatch, lambda _, command: asked.append(command))
    files.write_atomically(tmp_path / "file", b"new")
    assert (asked, synced) == ([51, 51], [])


def test_a_drive_that_refuses_macos_is_still_synced(tmp_path, monkeypatch, synced):
    def refuse(*_):
        raise OSError(errno.ENOTSUP, "not supported")

    on_a_mac(monkeypatch, refuse)
    files.write_atomically(tmp_path / "file", b"new")
    assert synced == [(tmp_path / "file").stat().st_ino, tmp_path.stat().st_ino]


def test_on_windows_a_redirected_folder_goes_by_its_real_place(tmp_path, monkeypatch):
    (real := tmp_path / "LocalCache").mkdir()
    (tmp_path / "Local").symlink_to(real)
    monkeypatch.delenv("DARK_CASTLE_HOME")
    monkeypatch.setattr(files, "user_data_path", lambda name, **_: tmp_path / "Local" / name)
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    assert files.home() == real / "dark-castle"


def test_a_relative_folder_is_given_in_full_for_other_programs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DARK_CASTLE_HOME", "stick")
    assert files.home() == tmp_path / "stick"
