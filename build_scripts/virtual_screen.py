"""A screen that nobody sees, for the benchmarks and the tests that need a real window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def virtual_screen(size: tuple[int, int], home: Path) -> Iterator[dict[str, str]]:
    """Runs Xvfb. Gives the environment of a player who sits at it, and keeps their files in `home`."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "{}x{}x24".format(*size)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout is not None
        try:
            display = f":{server.stdout.readline().strip()}"
            yield os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "DARK_CASTLE_HOME": str(home)}
        finally:
            server.terminate()
