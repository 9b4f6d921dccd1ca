"""The game in a real window, played through the X server."""

import json
import os
import shutil
from itertools import count

import pytest

import game
from build_scripts.gallery.studio import catalog
from game.bots import hint
from game.bus import ActionRequested, Bus
from game.model.modes import NEWEST
from game.playthrough import Playthrough, extended, new_run
from game.storage import saves
from tests.window.desktop import SCREEN, Desktop

TOOLS = all(map(shutil.which, ("Xvfb", "xdotool", "openbox")))
pytestmark = [
    pytest.mark.window,
    pytest.mark.skipif(not TOOLS and not os.environ.get("CI"), reason="needs Xvfb, xdotool and openbox"),
]


@pytest.fixture
def desktop(home):
    desktop = Desktop(home)
    yield desktop
    desktop.close()


def a_run_that_escapes(party, names):
    """Played by the hints, with no window."""
    for seed in map(str, count()):
        bus = Bus()
        setup = game.Setup(party, seed, 1, names, edition=NEWEST)
        played = Playthrough(bus, new_run(game.new_game(catalog(), setup)))
        while played.decision:
            bus.publish(ActionRequested(hint(played.run.state.view, played.decision).action))
        if played.run.state.view.outcome == "escaped":
            return played.run
    raise AssertionError


def test_real_clicks_play_from_the_title_to_daylight(desktop, home):
    expected = a_run_that_escapes(("cook", "tanner"), ("ann",))
    desktop.launch("play", "--size", "1280x720", "--speed", "4")
    for key in ("New game", "base:abbot", "base:miller", "base:cook", "base:tanner", "('field', 0)"):
        desktop.click(key)
    desktop.type("ann")
    for key in ("Done", "castle", "seed"):
        desktop.click(key)
    desktop.type(expected.state.setup.seed)
    for key in ("Done", "close", "Begin"):
        desktop.click(key)

    scenes = set()
    for _ in range(600):
        screen = desktop.settled()
        scenes.add(screen["scene"])
        if screen["scene"] == "EndingScene":
            break
        desktop.click(screen["advised"])
    assert scenes >= {"CastleScene", "CombatScene", "BossScene", "EndingScene"}
    (record,) = (json.loads(path.read_bytes()) for path in (home / "history").iterdir())
    assert record["outcome"] == "escaped"
    assert record["chronicle"] == [entry.text for entry in expected.chronicle]


def test_killed_mid_roll_the_game_continues_with_the_same_dice(desktop):
    boss = catalog().boxes[2].bosses[0].id
    desktop.launch("play", "--party", "cook,tanner", "--seed", "kill", "--card", boss, "--size", "1280x720")
    while "roll" not in desktop.screen["places"]:
        desktop.key("space")
    desktop.settled()
    before = desktop.screen["chronicle"]
    in_the_air = desktop.drag("tray", "head")
    assert (in_the_air["busy"], in_the_air["chronicle"]) == (True, before)
    desktop.until(lambda _: any(e.text.startswith("Round 1") for e in saves.read_all().runs[0].chronicle), "the save")
    desktop.game.kill()
    desktop.game.wait()

    (saved,) = saves.read_all().runs
    replayed = new_run(game.new_game(catalog(), saved.state.setup))
    for action in saved.actions:
        replayed = extended(replayed, action, game.apply(replayed.state, action))
    desktop.launch("play", "--continue", "--size", "1280x720")
    assert desktop.screen["chronicle"] == [entry.text for entry in replayed.chronicle]


def test_the_same_window_resizes_and_goes_fullscreen_and_back(desktop):
    desktop.launch("play", "--party", "cook,tanner", "--size", "1280x720", "--speed", "instant")
    desktop.xdotool("windowsize", desktop.window, 600, 400)
    desktop.until(lambda screen: screen["size"] == [960, 540], "the smallest window")
    desktop.key("F11")
    desktop.until(lambda screen: screen["size"] == list(SCREEN), "fullscreen")
    desktop.settled()
    assert "takes" in desktop.drag("('item', None, 0)", "('seat', 1)")["chronicle"][-1]
    desktop.key("F11")
    desktop.until(lambda screen: screen["size"] == [960, 540], "the window to come back")
    assert desktop.click("Menu")["scene"] == "PauseSheet"


def test_real_keys_name_a_prisoner_inspect_and_play_to_an_ending(desktop):
    def light(key):
        for _ in range(40):
            if desktop.screen["focus"] == key:
                return
            desktop.key("Tab")
        raise AssertionError(f"Tab never reaches {key}")

    desktop.launch("play", "--seed", "keys", "--chapters", "2", "--size", "1280x720", "--speed", "instant")
    light("New game")
    desktop.key("Return")
    light("('field', 0)")
    # The Space that opens the name is not typed into it, and I, Z and M are letters here, not commands.
    assert desktop.key("space")["typed"] == ""
    desktop.type("izmx")
    assert desktop.key("BackSpace")["typed"] == "izm"
    desktop.key("Return")
    light("Begin")
    desktop.key("Return")
    desktop.settled()
    assert desktop.key("i")["scene"] == "Inspector"
    assert desktop.screen["focus"] != desktop.key("Right")["focus"]
    desktop.key("Escape")
    for _ in range(300):
        if desktop.settled()["scene"] == "EndingScene":
            break
        desktop.key("space")
    assert desktop.screen["scene"] == "EndingScene"
    assert "izm" in " ".join(desktop.screen["chronicle"])


def test_for_capture_the_window_is_exact_and_plays_on_without_the_focus(desktop):
    desktop.launch("play", "--party", "cook,tanner", "--bot", "plain", "--size", "1280x720", "--speed", "2")
    assert desktop.xdotool("search", "--class", "^dark-castle$").split() == [desktop.window]
    desktop.cover_with_another_window()
    told = len(desktop.screen["chronicle"])
    desktop.until(lambda screen: len(screen["chronicle"]) > told + 3, "play to go on")
    assert desktop.click("Menu")["scene"] == "PauseSheet"
    for key in ("Settings", "Streaming", *["window_size"] * 3):
        desktop.click(key)
        desktop.xdotool("sleep", 0.5)
    desktop.until(lambda screen: screen["size"] == [1920, 1080], "the exact size")
    assert desktop.xdotool("getwindowname", desktop.window).strip() == "Escape the Dark Castle"
