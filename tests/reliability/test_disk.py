"""A disk that is full, read-only or cut off. The errors are injected, since permissions do not bind every user."""

import errno
import os
from contextlib import suppress
from itertools import count
from pathlib import Path

import pygame
import pytest

from game.model.state import Setup
from game.storage import files, saves, settings
from game.storage.controls import USUAL
from game.ui.scenes.base.routes import ToCodex, ToFeats, ToHistory, ToNewRun, ToTitle
from game.ui.shell.app import App
from tests.reliability.mangle import snapshot_of

CHANGES = ("mkdir", "replace", "link", "unlink")


def refuse(code):
    def refused(*_, **__):
        raise OSError(code, os.strerror(code))

    return refused


def fill(patch):
    """A file can be made, and the want of room shows only as it is flushed."""
    patch.setattr(os, "fsync", refuse(errno.ENOSPC))


def protect(patch):
    opened = Path.open
    for name in (*CHANGES, "open"):
        patch.setattr(os, name, refuse(errno.EACCES))
    patch.setattr(
        Path,
        "open",
        lambda path, mode="r", *a, **k: (refuse(errno.EACCES) if "w" in mode else opened)(path, mode, *a, **k),
    )


@pytest.mark.slow
@pytest.mark.parametrize("spoil", [fill, protect])
def test_whatever_cannot_be_written_the_game_warns_once_and_plays_on(stored, home, seat_player, monkeypatch, spoil):
    before, notices, notify = snapshot_of(home), [], App.notify
    monkeypatch.setattr(App, "notify", lambda app, title, text: (notices.append(title), notify(app, title, text)))
    with monkeypatch.context() as patch:
        spoil(patch)
        player = seat_player((960, 540), keepsakes=True)
        player.app.devices.rebind(USUAL)
        player.app.memory.keep(tips_seen=("any",))
        player.app.bus.publish(ToNewRun(Setup(seed="disk", chapters=1)))
        for _ in range(300):
            if player.at != "EndingScene":
                player.key(pygame.K_SPACE)
        assert player.at == "EndingScene"
        for route in (ToHistory, ToCodex, ToFeats, ToTitle):
            player.app.bus.publish(route())
            player.step()
    assert notices.count("Not saved") == 1
    assert snapshot_of(home) == before


def test_settings_that_could_not_be_written_are_written_once_there_is_room(player, monkeypatch):
    player.step()
    with monkeypatch.context() as patch:
        fill(patch)
        player.app.change_settings(narrator=False)
        player.step()
    player.app.change_settings(plain_font=True)
    player.step()
    found, _ = settings.read()
    assert (found.narrator, found.plain_font) == (False, True)


def test_a_folder_that_cannot_even_be_listed_holds_no_runs(stored, monkeypatch):
    with monkeypatch.context() as patch:
        for name in ("stat", "scandir"):
            patch.setattr(os, name, refuse(errno.EACCES))
        shelf = saves.read_all()
    assert not shelf.runs


class PowerCut(BaseException):
    pass


def test_a_cut_at_any_step_of_a_write_leaves_the_old_file_or_the_new(tmp_path, monkeypatch):
    path, left = tmp_path / "file", set()
    for cut_at in range(8):
        files.write_atomically(path, b"old", keep_previous=True)
        steps = count()

        def until_the_cut(real, steps=steps, cut_at=cut_at):
            def step(*arguments, **options):
                if next(steps) >= cut_at:
                    raise PowerCut
                return real(*arguments, **options)

            return step

        with monkeypatch.context() as patch, suppress(PowerCut):
            for name in (*CHANGES, "fsync"):
                patch.setattr(os, name, until_the_cut(getattr(os, name)))
            files.write_atomically(path, b"new", keep_previous=True)
        left.add(path.read_bytes())
    assert left == {b"old", b"new"} and files.previous_copy(path).read_bytes() == b"old"


def test_a_disk_without_links_still_keeps_the_previous_copy(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "link", refuse(errno.EPERM))
    for content in (b"old", b"new"):
        files.write_atomically(tmp_path / "file", content, keep_previous=True)
    assert snapshot_of(tmp_path) == {"file": b"new", "file.previous": b"old"}


def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    tries = iter([refuse(errno.EACCES), os.replace])
    monkeypatch.setattr(os, "replace", lambda *paths: next(tries)(*paths))
    files.write_atomically(tmp_path / "file", b"new")
    assert snapshot_of(tmp_path) == {"file": b"new"}
