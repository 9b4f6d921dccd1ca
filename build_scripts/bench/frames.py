"""The real app in a real window, at its own pace, with a stopwatch on every frame."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from time import perf_counter, process_time, thread_time
from typing import NamedTuple

import pygame

from build_scripts.bench.screen import Size
from build_scripts.bench.scripts import Prompter, Script
from build_scripts.gallery.studio import FRAME, catalog, run_of
from game.ui.run import assembly
from game.ui.scenes.base.routes import ToCharacterSelect, ToTitle
from game.ui.scenes.table.ending import EndingScene
from game.ui.shell.app import FRAMES_A_SECOND, App
from game.ui.shell.guard import LONGEST_STEP
from game.ui.shell.launch import open_app
from game.ui.shell.wanted import Launch

_IDLE_SECONDS = 10


class Cost(NamedTuple):
    """Milliseconds. The clock also counts waiting: for the X server, for other threads and for the machine."""

    processor: float
    clock: float


@dataclass
class Timings:
    # Taken before and after, since a shared machine's speed drifts.
    floors: list[Cost]
    # Only those that were drawn, since the rest cost next to nothing.
    frames: list[Cost] = field(default_factory=list)
    # The most megabytes held so far, after each run.
    memory: list[float] = field(default_factory=list)

    @property
    def floor(self) -> Cost:
        return Cost(*map(median, zip(*self.floors, strict=True)))


def _timed(*work: Callable[[], object]) -> Cost:
    processor, clock = thread_time(), perf_counter()
    for each in work:
        each()
    return Cost(1000 * (thread_time() - processor), 1000 * (perf_counter() - clock))


def _floors(app: App) -> list[Cost]:
    """One full blit and flip, back to back, which is as quick as they come."""
    surface = app.window.get_surface()
    picture = surface.copy()
    return [_timed(partial(surface.blit, picture), app.window.flip) for _ in range(200)]


def _play(app: App, until: Callable[[], object]) -> list[Cost]:
    clock, frames = pygame.Clock(), []
    while not until():
        dt, drawn = min(clock.tick(FRAMES_A_SECOND) / 1000, LONGEST_STEP), app.frames_drawn
        cost = _timed(partial(app.step, dt))
        frames += [cost] * (app.frames_drawn > drawn)
    return frames


def _linger(app: App, seconds: float) -> list[Cost]:
    end = perf_counter() + seconds
    return _play(app, lambda: perf_counter() > end)


def _at_the_title(size: Size) -> tuple[App, Timings]:
    app = open_app(catalog(), Launch(size=size))
    _linger(app, 3)
    return app, Timings(_floors(app))


def _most_megabytes() -> float:
    found = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(encoding="ascii"))
    assert found is not None
    return int(found[1]) * 1024 / 1e6


def boss_fights(size: Size, scripts: list[Script]) -> Timings:
    """Each from the moment that its card lies on the table until the boss has fallen."""
    app, timings = _at_the_title(size)
    for script in scripts:
        taken = script.before_the_boss
        feed = assembly.play(app, run_of(script.after(taken).state), Prompter(script, taken))
        _play(app, lambda feed=feed: feed.now.view.at_boss)  # type: ignore[misc]
        timings.frames += _play(app, lambda feed=feed: feed.now.view.outcome)  # type: ignore[misc]
        timings.memory.append(_most_megabytes())
        timings.floors += _floors(app)
    app.close()
    return timings


def whole_runs(size: Size, scripts: list[Script]) -> Timings:
    """The first is timed, from the choice of party to the ending. The rest are hurried, and only weighed."""
    app, timings = _at_the_title(size)
    first, *rest = scripts
    app.bus.publish(ToCharacterSelect(first.setup))
    _linger(app, 2)
    timings.frames.append(_timed(lambda: assembly.play(app, first.after(0), Prompter(first)), partial(app.step, FRAME)))
    timings.frames += _play(app, lambda: isinstance(app.scenes.top, EndingScene)) + _linger(app, 3)
    timings.memory.append(_most_megabytes())
    timings.floors += _floors(app)
    for script in rest:
        app.bus.publish(ToTitle())
        _linger(app, 1)
        assembly.play(app, script.after(0), Prompter(script))
        while not isinstance(app.scenes.top, EndingScene):
            app.step(12 * FRAME)
        _linger(app, 1)
        timings.memory.append(_most_megabytes())
    app.close()
    return timings


def waiting(size: Size, script: Script) -> dict[str, float]:
    """The share of one core that all the game's threads take, at each place where a player may sit and think."""
    app, shares = _at_the_title(size)[0], {}
    places = (("title", None, 0), ("chapter", 0, 3), ("boss", script.to_the_fight, 3), ("boss, a minute on", None, 50))
    for place, taken, settling in places:
        if taken is not None:
            assembly.play(app, run_of(script.after(taken).state))
        _linger(app, settling)
        start = process_time()
        _linger(app, _IDLE_SECONDS)
        shares[place] = (process_time() - start) / _IDLE_SECONDS
    app.close()
    return shares
