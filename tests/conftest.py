import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# No test reaches the real chat, whatever it clicks. This is no address at all.
os.environ["DARK_CASTLE_CHAT_SERVER"] = "nowhere"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="leave out slow tests, and repeats of those that open the app"
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: takes over half a second a case, or over a second in all")
    if config.option.quick and config.option.durations is None:
        # Names what wants marking as slow, so that the quick run stays quick.
        config.option.durations, config.option.durations_min = 10, 1


def pytest_collection_modifyitems(config, items):
    if not config.option.quick:
        return
    kept, left_out, seen = [], [], set()
    for item in items:
        slow = item.get_closest_marker("slow") or item.get_closest_marker("window")
        # Opening the app and painting its first screen is most of what such a case costs.
        repeat = "seat_player" in item.fixturenames and item.function in seen
        (left_out if slow or repeat else kept).append(item)
        seen.add(item.function)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real player's folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DARK_CASTLE_HOME", str(folder))
    return folder
