"""Times the executable from its start until it has obeyed a click on Quit, and a bare frozen window likewise."""

import subprocess
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from statistics import median
from time import perf_counter

from build_scripts.bench.screen import FULL_HD, Size, on_a_screen, screen
from build_scripts.gallery.studio import catalog
from build_scripts.release.toolchain import WORK, Toolchain
from game.ui.shell.launch import open_app
from game.ui.shell.wanted import Launch

_TIMES = 15


def _freeze_the_floor() -> Path:
    toolchain, work = Toolchain("linux"), WORK / "bare"
    toolchain.prepare()
    places = [f"--{name}path={work / name}" for name in ("dist", "work", "spec")]
    source = str(Path(__file__).with_name("bare_window.py"))
    with redirect_stdout(StringIO()):
        toolchain.run("-m", "PyInstaller", "--noconfirm", "--noupx", *places, source)
    return work / "dist" / "bare_window" / "bare_window"


def _place_of_quit(size: Size) -> tuple[int, int]:
    app = open_app(catalog(), Launch(size=size))
    place = next(widget.rect.center for widget in app.scenes.top.widgets if widget.press == app.quit)
    app.close()
    return place


def _seconds(command: list[str], environment: dict[str, str]) -> float:
    start = perf_counter()
    subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
    return perf_counter() - start


def launches(programs: list[Path]) -> list[float]:
    """The median seconds of each program and last of the floor, taking turns. Quit has one place in them all."""
    commands = [[str(program), "play", "--size", "{}x{}".format(*FULL_HD)] for program in programs]
    commands.append([str(_freeze_the_floor())])
    x, y = on_a_screen(FULL_HD, _place_of_quit)
    clicking = ["xdotool", "mousemove", str(x), str(y), "click", "--repeat", "1000000", "--delay", "15", "1"]
    with screen(FULL_HD) as environment, subprocess.Popen(clicking, env=environment) as hand:
        # As the game does for itself. Otherwise the floor would be slowed by starting an emulated OpenGL.
        environment |= {"SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1"}
        try:
            turns = [[_seconds(command, environment) for command in commands] for _ in range(_TIMES)]
        finally:
            hand.terminate()
    return list(map(median, zip(*turns, strict=True)))
