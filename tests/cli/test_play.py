import json
import os
import subprocess
import sys

import pytest

from game.cli import main
from game.version import VERSION


def play(*arguments, **environment):
    clean = {key: value for key, value in (os.environ | environment).items() if value is not None}
    command = [sys.executable, "-m", "game", "play", *arguments]
    return subprocess.run(command, env=clean, capture_output=True, text=True, timeout=240)


@pytest.mark.slow
def test_a_bot_plays_a_whole_run_with_no_sound_device(home):
    setup = ("--party", "Cook, Tanner", "--seed", "s", "--chapters", "2", "--size", "960x540")
    result = play(*setup, "--bot", "plain", "--speed", "instant", "--quit-at-end", SDL_AUDIODRIVER="nosuch")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    (record,) = (json.loads(path.read_bytes()) for path in (home / "history").iterdir())
    assert (record["seed"], record["setup"]["party"]) == ("s", ["base:cook", "base:tanner"])
    assert not (home / "settings.toml").exists()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_with_no_display_it_says_so_and_fails(tmp_path):
    result = play(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=str(tmp_path))
    assert result.returncode == 1
    assert "no display" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--party", "cook,taner"], "Did you mean 'tanner'?"),
        (["--party", "cook"], "a lone player takes two"),
        (["--party", "cook,cook"], "a different prisoner"),
        (["--chapters", "23"], "1 to 22 chapters"),
        (["--continue"], "no saved run"),
        (["--continue", "--seed", "x"], "takes no options"),
        (["--pack", "nowhere"], "nowhere"),
    ],
)
def test_bad_options_are_refused_before_a_window_opens(capsys, arguments, message):
    assert main(["play", *arguments]) == 1
    assert message in capsys.readouterr().err


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"dark-castle {VERSION}\n"
