"""What players are given, played outside the checkout in a real window."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import venv
from contextlib import ExitStack, closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game import data
from game.version import VERSION
from tests.packaged.player import Player
from tests.window.desktop import ROOT, Desktop

pytestmark = pytest.mark.packaged
SYSTEMS = ("linux", "windows")
CASTLE = ("--party", "cook,tanner,smith", "--seed", "proof", "--difficulty", "merciful")


def archive_for(system):
    found = [path for path in (ROOT / "dist").glob(f"dark-castle-{VERSION}-{system}-*") if path.suffix != ".sha256"]
    if not found:
        assert not (system == "linux" and os.environ.get("CI"))
        pytest.skip(f"needs dev.py build {system}")
    return found[0]


@pytest.fixture(scope="module")
def player_on(tmp_path_factory):
    with ExitStack() as stack:
        desktop = stack.enter_context(closing(Desktop(tmp_path_factory.mktemp("desktop"))))

        @cache
        def player_on(system):
            player = Player(Path(stack.enter_context(TemporaryDirectory())), desktop)
            stack.callback(player.close)
            if system in SYSTEMS:
                player.unpack(archive_for(system))
            return player

        yield player_on


@pytest.fixture(scope="module")
def chronicle(tmp_path_factory):
    """Of the same castle, played from the source."""
    home = tmp_path_factory.mktemp("source")
    command = [sys.executable, "-m", "game", "play", "--bot", "plain", "--speed", "instant", "--quit-at-end", *CASTLE]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"DARK_CASTLE_HOME": str(home)}, check=True)
    (entry,) = (home / "history").glob("*.json")
    return json.loads(entry.read_bytes())["chronicle"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_archive_matches_its_checksum_and_holds_one_program(player_on, system):
    archive, folder = archive_for(system), player_on(system).unpacked
    checksum = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert Path(f"{archive}.sha256").read_text(encoding="utf-8").split() == [checksum, archive.name]
    own = {"dark-castle", "dark-castle.desktop", "dark-castle.png"} if system == "linux" else {"dark-castle.exe"}
    assert {path.name for path in folder.iterdir()} == {"README.txt", "licences", "_internal", *own}


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_whole_run_has_the_same_chronicle_everywhere(player_on, chronicle, system):
    player = player_on(system)
    assert player.finish(player.new_home(), *CASTLE)["chronicle"] == chronicle


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_night_plays_to_its_end(player_on, system):
    player = player_on(system)
    record = player.finish(player.new_home(), *CASTLE, "--acts", "1")
    assert record["setup"]["mode"] == "long-night" and record["outcome"]


def assert_holds_the_wings(player, installed):
    for wing in data.wings():
        (copy,) = installed.glob(f"**/levels/{wing.name}")
        assert media(copy) == media(wing) != set()
    names = [wing.name for wing in data.wings()]
    record = player.finish(player.new_home(), *CASTLE, "--chapters", "4", *(f"--wing={name}" for name in names))
    assert record["setup"]["wings"] == sorted(names) and record["outcome"]


def media(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.suffix in (".webp", ".ogg")}


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_executable_holds_the_wings(player_on, system):
    assert_holds_the_wings(player_on(system), player_on(system).unpacked)


@pytest.mark.parametrize(("first", "second"), [("linux", "linux"), SYSTEMS, SYSTEMS[::-1]])
def test_a_save_from_one_continues_on_the_other(player_on, chronicle, first, second):
    first, second = player_on(first), player_on(second)
    save, home = first.leave_half_way(first.new_home(), *CASTLE), second.new_home()
    shutil.copy(save, second.hand_over(home / "saves"))
    assert second.finish(home, "--continue")["chronicle"] == chronicle


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_by_pip_plays_outside_the_checkout(player_on, chronicle, tmp_path, source):
    venv.create(tmp_path / "venv", with_pip=True)
    pip, wanted = [tmp_path / "venv" / "bin" / "pip", "--quiet"], f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
        (wanted,) = tmp_path.glob("*.whl")
    subprocess.run([*pip, "install", "--constraint", ROOT / "build_scripts/requirements/play.txt", wanted], check=True)
    player = player_on(source)
    # This Python may lie where no other account can read it.
    player.command, player.account = [tmp_path / "venv" / "bin" / "dark-castle"], {}
    assert player.finish(player.new_home(), *CASTLE)["chronicle"] == chronicle
    assert_holds_the_wings(player, tmp_path / "venv" / "lib")
