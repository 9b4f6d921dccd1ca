"""The app in this process, beside the real program in another."""

import os
import subprocess
import sys

import pygame
import pytest

import game
from build_scripts.gallery.studio import PAIR, catalog
from game.playthrough import extended, new_run
from game.storage import files, saves, settings
from game.storage.locks import Locks
from game.ui.scenes.base.routes import ToTitle
from tests.reliability.copies import Copy


@pytest.fixture
def run():
    run = new_run(game.new_game(catalog(), game.Setup(PAIR, "two")))
    saves.write(run)
    return run


@pytest.mark.slow
def test_a_run_that_both_continue_becomes_two_runs(run, seat_player):
    player = seat_player()
    with Copy("--continue") as other:
        other.until("shown")
        player.click("Continue")
        assert "Another copy" in player.app.notice.text
        player.key(pygame.K_SPACE, pygame.K_SPACE, pygame.K_SPACE)
        player.step()
        assert saves.read_all().runs == [player.run, run] and player.run.actions


@pytest.mark.slow
def test_a_run_is_free_again_once_its_player_has_left_the_table(run, seat_player):
    player = seat_player()
    player.click("Continue")
    with Copy("--continue") as other:
        other.until("taken")
    assert other.said("taken")[0][0] != run.id
    player.app.bus.publish(ToTitle())
    saves.write(run)
    with Copy("--continue") as other:
        other.until("taken")
    assert other.said("taken")[0][0] == run.id


def test_a_title_screen_that_has_stood_open_does_not_wind_a_run_back(run, seat_player):
    player = seat_player()
    action = game.decision(run.state).actions[0]
    saves.write(further := extended(run, action, game.apply(run.state, action)))
    player.click("Continue")
    assert player.run == further


def test_a_run_that_was_ended_elsewhere_keeps_its_place_in_history(run, seat_player):
    player = seat_player()
    saves.remove(run.id)
    player.click("Continue")
    assert player.run.state == run.state and player.run.id != run.id


@pytest.mark.slow
def test_each_copy_changes_only_its_own_settings(seat_player):
    script = """
from build_scripts.gallery.studio import Studio
app = Studio((960, 540)).app
print("ready", flush=True)
for volume in range(61):
    app.change_settings(music_volume=volume)
app.close()
"""
    player, seen = seat_player(), []
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as other:
        assert "ready\n" in iter(other.stdout.readline, "")
        while other.poll() is None or not seen:
            player.app.change_settings(effects_volume=(volume := len(seen) % 50))
            player.app.writer.wait()
            seen.append(settings.read()[0].effects_volume == volume)
    assert all(seen) and settings.read()[0].music_volume == 60


@pytest.mark.slow
def test_temporary_files_are_swept_up_unless_their_writer_lives(run, home):
    with Copy("--continue") as other:
        other.until("shown")
        living, dead = (home / "saves" / f".a.json.{pid}.tmp" for pid in (other.process.pid, os.getppid()))
        living.touch()
        dead.touch()
        locks = Locks()
        locks.sweep()
        assert (living.exists(), dead.exists()) == (True, False)
    locks.sweep()
    locks.close()
    assert not list(files.leftovers())


@pytest.mark.slow
def test_the_locks_of_a_killed_copy_are_let_go_and_leave_no_files(run, home):
    locks = Locks()
    with Copy("--continue") as other:
        other.until("shown")
        assert not locks.play(run.id)
    locks.sweep()
    assert locks.play(run.id)
    locks.close()
    assert not list((home / ".locks").iterdir())
