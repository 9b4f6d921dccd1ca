"""The real command, with its output in a pipe or on a full disk, and interrupted."""

import json
import os
import subprocess
import sys
import time
from multiprocessing import active_children
from pathlib import Path

import pytest
from msgspec.structs import replace

from build_scripts.gallery.coming_back import played
from build_scripts.gallery.studio import PAIR, catalog
from game.bots.simulator import Experiment, simulate
from game.model.state import Setup
from game.storage import history

SIMULATE = ("simulate", "--games", "3", "--bot", "plain", "--seed", "łódź")


def command(*words, stdout=subprocess.PIPE):
    """As on Windows, where a pipe has the system's own code page."""
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(
        [sys.executable, "-m", "game", *words], env=environment, stdout=stdout, stderr=subprocess.PIPE
    )


@pytest.mark.slow
def test_json_is_json_in_any_encoding():
    assert json.loads(command(*SIMULATE, "--json").stdout.decode("ascii"))["seed"] == "łódź"


@pytest.mark.slow
def test_a_letter_that_the_pipe_lacks_is_spelled_out():
    ended = command(*SIMULATE)
    assert ended.returncode == 0 and "Seed: \\u0142ód\\u017a" in ended.stdout.decode("cp1252")


@pytest.mark.slow
def test_a_chronicle_is_printed_whatever_the_players_are_called():
    history.write(replace(played(Setup(PAIR, "1", names=("Łucja", "Bo"), chapters=2)), id="a", actions=()))
    ended = command("replay", history.path_of("a"), "--quit-at-end")
    assert b"\\u0141ucja" in ended.stdout and b"have changed" in ended.stderr


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
def test_a_full_disk_is_called_that(home):
    with Path("/dev/full").open("wb") as full:
        ended = command(*SIMULATE, stdout=full)
    (told,) = ended.stderr.splitlines()
    assert ended.returncode == 1 and told.startswith(b"dark-castle: The disk is full.") and not home.exists()


class Stalling(Experiment):
    """Every batch but the first takes a long time, and leaves a file if it is allowed to finish."""

    def play(self, numbers):
        if numbers.start:
            time.sleep(30)
            Path(self.setup.seed).touch()
        return super().play(numbers[:1])


@pytest.mark.slow
def test_an_interruption_does_not_wait_for_the_workers(tmp_path):
    def interrupt(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(Stalling(catalog(), Setup(PAIR, str(tmp_path / "finished")), "plain"), 75, 2, interrupt)
    assert not (tmp_path / "finished").exists() and not active_children()
