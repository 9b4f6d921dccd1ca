"""An unexpected error, wherever it comes."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path
from unittest import mock

import pygame
import pytest

from game.cli import main
from game.storage import logs, saves
from game.ui.scenes.menus.error_screen import ErrorScene
from game.ui.scenes.menus.title import TitleScene
from game.ui.scenes.table.table import TableScene
from game.ui.shell import last_resort
from game.ui.shell.app import App
from game.ui.shell.guard import Guard

BOT = ("play", "--bot", "plain", "--speed", "instant", "--size", "960x540", "--chapters", "1")


def fail(*_, **__):
    raise ZeroDivisionError("a secret seed")


def only_log(home):
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError: a secret seed" in log.read_text("utf-8")
    return log


def on_a_thread(_app):
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


def in_the_scribe(app):
    app.writer.submit(fail)
    app.writer.submit(fail)
    app.writer.wait()


def in_drawing(app):
    app.scenes.top.paint = fail
    app.draw()


def in_the_rules(app):
    with mock.patch("game.rules.apply", fail):
        app.scenes.top.do(app.scenes.top.decision.actions[0])()


@pytest.mark.slow
@pytest.mark.parametrize("fault", [on_a_thread, in_the_scribe, in_drawing, in_the_rules])
def test_it_is_logged_and_told_and_the_run_goes_on_from_the_title(player, home, fault):
    player.click("New game")
    player.click("Begin")
    run = player.run
    player.app.quit()
    Guard(player.app).run(lambda: fault(player.app))
    assert only_log(home).name in player.text.replace(" ", "") and "secret" not in player.text
    player.key(pygame.K_SPACE)
    assert player.at == "ErrorScene"
    player.wait(1)
    player.click("Title screen")
    player.click("Continue")
    assert player.run == run


@pytest.mark.parametrize(
    ("code", "headline"),
    [(errno.ENOSPC, "The disk is full"), (errno.EROFS, "read-only"), (errno.EACCES, "out of reach")],
)
def test_trouble_with_the_disk_is_named_and_is_not_the_games_fault(player, home, code, headline):
    def write():
        raise OSError(code, os.strerror(code), "packs/pack.toml")

    Guard(player.app).attempt(write)
    assert headline in player.text and "packs/pack.toml" in player.text
    assert "fault" not in player.text and not (home / "logs").exists()


@pytest.fixture
def plainly_told(monkeypatch):
    """What the last resort draws. The player dismisses it with Escape."""
    told, draw = [], last_resort._draw

    def watched(window, text):
        draw(window, text)
        told.append((text, pygame.transform.average_color(window.get_surface())[:3]))
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))

    monkeypatch.setattr(last_resort, "_draw", watched)
    return told


def test_an_error_in_the_first_scene_is_told_in_the_games_own_look(monkeypatch, home, plainly_told):
    shown, paint = [], ErrorScene.paint
    monkeypatch.setattr(TitleScene, "__init__", fail)
    monkeypatch.setattr(ErrorScene, "paint", lambda s, on: (paint(s, on), shown.append(s), s.app.quit()))
    assert main(["play", "--size", "960x540"]) == 0
    assert shown and only_log(home) and not plainly_told


@pytest.mark.parametrize(
    "broken",
    [
        "game.cli.play.new_game",
        "game.ui.system.window.of_the_table",
        "game.ui.scenes.base.services.Pictures",
        "game.ui.shell.app.App.draw",
    ],
)
def test_if_the_game_cannot_start_or_draw_it_is_told_plainly(monkeypatch, home, plainly_told, capsys, broken):
    monkeypatch.setattr(broken, fail)
    assert main(["play", "--size", "960x540"]) == 1
    text, colour = plainly_told[0]
    latest = [log for log in (home / "logs").iterdir() if log.name in text]
    assert latest and latest[0].name in capsys.readouterr().err and any(colour)


@pytest.mark.parametrize("extra", [(), ("--quit-at-end",)])
def test_with_nobody_there_it_fails_at_once_and_keeps_the_run(monkeypatch, home, plainly_told, capsys, extra):
    monkeypatch.setattr(TableScene, "paint", fail)
    assert main([*BOT, *extra]) == 1
    assert only_log(home).name in capsys.readouterr().err
    assert saves.read_all().runs and not plainly_told


def test_the_path_and_the_log_leave_out_the_users_name(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path / "Marjorie")
    monkeypatch.setenv("DARK_CASTLE_HOME", str(tmp_path / "Marjorie" / "game"))
    error = OSError(f"{tmp_path / 'Marjorie'}/game is odd \ud800")
    log = logs.write(error)
    assert logs.told(error, log).endswith(str(Path("~/game/logs") / log.name))
    assert "Marjorie" not in log.read_text("utf-8")


def test_logs_do_not_pile_up(home):
    last = [logs.write(ValueError()) for _ in range(logs.MOST_LOGS + 5)][-1]
    assert last.exists() and len(list((home / "logs").iterdir())) == logs.MOST_LOGS


def test_a_log_that_the_folder_refuses_goes_elsewhere_or_is_said_to_be_missing(home, tmp_path, monkeypatch):
    home.touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert logs.write(ValueError()).parent == tmp_path
    monkeypatch.setattr("tempfile.tempdir", str(home))
    assert "No log" in str(logs.Stopped(ValueError()))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "status"),
    [((*BOT, "--quit-at-end"), 0), (("check",), 0), (("simulate", "--games", "1"), 0), ((*BOT, "--party", "x"), 1)],
)
def test_a_windowed_build_has_no_streams_and_any_working_directory(tmp_path, home, arguments, status):
    script = "import sys; sys.stdout = sys.stderr = None; from game.cli import main; sys.exit(main())"
    # Any file opened in the system's own encoding is an error.
    strict = ("-X", "warn_default_encoding", "-W", "error::EncodingWarning")
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    (folder := tmp_path / "elsewhere").mkdir()
    ended = subprocess.run([sys.executable, *strict, "-c", script, *arguments], cwd=folder, env=environment)
    assert (ended.returncode, (home / "logs").exists(), list(folder.iterdir())) == (status, False, [])


def test_a_refusal_that_no_terminal_would_show_gets_a_window(monkeypatch, plainly_told):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["play", "--continue"]) == 1
    assert "no saved run" in plainly_told[0][0]


def test_a_stalled_loop_does_not_make_things_jump(player, monkeypatch):
    steps = []
    monkeypatch.setattr(pygame, "Clock", type("Stalled", (), {"tick": lambda *_: 5000}))
    monkeypatch.setattr(App, "step", lambda app, dt: (steps.append(dt), len(steps) > 1 and app.quit()))
    Guard(player.app).run(lambda: None)
    assert 0 < steps[1] < 0.1
