"""Times the screens that list finished and saved runs: `python -m build_scripts.bench.history [RUNS]`."""

import os
import sys
from collections.abc import Callable
from functools import partial
from itertools import islice
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import msgspec
from msgspec.structs import replace

from build_scripts.gallery.coming_back import played
from build_scripts.gallery.studio import FOUR, FRAME, PAIR, Studio, moments
from game.model.state import Setup
from game.storage import history, saves
from game.ui.scenes.base.routes import ToCodex, ToFeats, ToHistory, ToTitle
from game.ui.scenes.history.history import HistoryScene

_DIFFERENT_RUNS = 100
_SAVES = 200


def _fill_history(count: int) -> None:
    runs = [played(Setup((PAIR, FOUR)[seed % 2], str(seed))) for seed in range(_DIFFERENT_RUNS)]
    files = [msgspec.json.format(msgspec.json.encode(history.record_of(run))) for run in runs]
    history.folder().mkdir()
    for at in range(count):
        history.path_of(f"{at:08}").write_bytes(files[at % len(files)])


def _to_first_frame(studio: Studio, go: Callable[[], object]) -> float:
    studio.app.writer.wait()
    start = perf_counter()
    go()
    studio.app.draw()
    return 1000 * (perf_counter() - start)


def _time(studio: Studio, *routes: object) -> None:
    for route in routes:
        times = [_to_first_frame(studio, partial(studio.app.bus.publish, route)) for _ in range(7)]
        print(f"{type(route).__name__.removeprefix('To')}: median {median(times):.0f} ms, worst {max(times):.0f} ms")


def main(count: int = 10_000) -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with TemporaryDirectory() as home:
        os.environ["DARK_CASTLE_HOME"] = home
        studio = Studio((1920, 1080), speed="instant")
        app = studio.app
        app.draw()
        _fill_history(count)
        print(f"{count:,} runs, at 1920x1080")
        print(f"History, with no index: {_to_first_frame(studio, partial(app.bus.publish, ToHistory())):.0f} ms")
        scene, start = app.scenes.top, perf_counter()
        assert isinstance(scene, HistoryScene)
        while scene.ledger.unread:
            app.step(FRAME)
        print(f"  and until every file is read: {perf_counter() - start:.1f} s")
        _time(studio, ToHistory(), ToCodex(), ToFeats(), ToTitle())
        for at, (run, _, _) in enumerate(islice(moments(FOUR), _SAVES)):
            saves.write(replace(run, id=f"a-{at}"))
        print(f"and {_SAVES} saves")
        _time(studio, ToCodex(), ToTitle())
        studio.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
