"""A virtual screen with a window manager, and a hand on its mouse."""

import json
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from build_scripts.virtual_screen import virtual_screen

ROOT = Path(__file__).parents[2]
SCREEN = (1920, 1080)


def eventually(found, what):
    # The limit only stops a hang. It is far beyond what a busy machine needs.
    deadline = time.monotonic() + 90
    while not (result := found()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Desktop:
    def __init__(self, home, screen=SCREEN):
        self.home, self._other = home, None
        home.mkdir(exist_ok=True)
        self._screen = ExitStack()
        self._env = self._screen.enter_context(virtual_screen(screen, home))
        self.display = self._env["DISPLAY"]
        ready = home / "managed"
        openbox = ["openbox", "--startup", f"touch '{ready}'"]
        self._started = [subprocess.Popen(openbox, env=self._env, stderr=subprocess.DEVNULL)]
        eventually(ready.exists, "the window manager")

    def launch(self, *arguments, **environment):
        (self.home / "screen.json").unlink(missing_ok=True)
        command = [sys.executable, "-m", "tests.window.watched", *arguments]
        self.game = subprocess.Popen(command, env=self._env | environment, cwd=ROOT)
        self._started.append(self.game)
        self.until(lambda screen: True, "the first frame")
        self.window = eventually(self._active_game, "the window to take the focus")

    def _active(self, *questions):
        """While the focus passes from one window to another, none is active and xdotool fails."""
        command = ["xdotool", "getactivewindow", *questions]
        return subprocess.run(command, env=self._env, capture_output=True, text=True).stdout

    def _active_game(self):
        pid, _, window = self._active("getwindowpid", "getactivewindow").partition("\n")
        return pid == str(self.game.pid) and window.strip()

    def cover_with_another_window(self):
        """A small one in the corner, which takes the focus."""
        script = (
            "import pygame as p; p.display.init(); w = p.Window('other', (90, 90), (1800, 960)); p.time.wait(10**6)"
        )
        self._other = subprocess.Popen([sys.executable, "-c", script], env=self._env)
        self._started.append(self._other)
        eventually(lambda: self._active("getwindowname").strip() == "other", "the other window")

    def close(self):
        for process in reversed(self._started):
            process.kill() if process is self._other else process.terminate()
            process.communicate()
        self._screen.close()

    def use_layout(self, layout):
        subprocess.run(["setxkbmap", layout], env=self._env, check=True)

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self._env, check=True, capture_output=True, text=True, timeout=90).stdout

    @property
    def screen(self):
        assert self.game.poll() is None, "the game has stopped"
        report = self.home / "screen.json"
        return json.loads(report.read_bytes()) if report.exists() else None

    def until(self, holds, what):
        return eventually(lambda: (screen := self.screen) and holds(screen) and screen, what)

    def settled(self):
        return self.until(lambda screen: not screen["busy"], "the table to settle")

    def _input(self, *arguments):
        before = self.screen["releases"]
        self.xdotool(*arguments)
        return self.until(lambda screen: screen["releases"] > before, f"the game to notice {arguments}")

    def _move(self, key):
        return "mousemove", "--window", self.window, *self.screen["places"][key]

    def click(self, key):
        return self._input(*self._move(key), "click", 1)

    def drag(self, source, target):
        return self._input(*self._move(source), "mousedown", 1, "sleep", 0.05, *self._move(target), "mouseup", 1)

    def key(self, name):
        return self._input("key", name)

    def type(self, text):
        for letter in text:
            self.key(letter)
