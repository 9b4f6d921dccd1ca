import faulthandler
import shutil
import sys
from pathlib import Path

import pytest

from game.stream.server import OverlayServer
from tests.ui.conftest import player, seat_player

__all__ = ["player", "seat_player"]

# Far beyond what a busy machine needs.
HUNG_AFTER_SECONDS = 900


@pytest.fixture(autouse=True)
def no_hang():
    faulthandler.dump_traceback_later(HUNG_AFTER_SECONDS, exit=True, file=sys.__stderr__)
    yield
    faulthandler.cancel_dump_traceback_later()


@pytest.fixture(autouse=True)
def any_free_port(monkeypatch):
    """Whatever port chance puts in the settings."""
    monkeypatch.setattr("game.stream.server.OverlayServer", lambda port: OverlayServer(0))


@pytest.fixture(autouse=True)
def no_sound_device(monkeypatch):
    """Decoding the music afresh at every change of scene would be most of the work."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "nosuch")


@pytest.fixture
def stored(home):
    """A folder that has been played in."""
    shutil.copytree(Path(__file__).parents[1] / "storage" / "fixtures" / "format_1", home)
