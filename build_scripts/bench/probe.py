"""Takes one measure of the source tree that it is run in, with that tree's own benchmarks, and prints it as JSON.

It is run by its path, in this tree and in the release's, so it may use only what both of them have.
"""

import json
import sys
from itertools import islice
from statistics import quantiles

from build_scripts.bench import frames, scripts
from build_scripts.bench.screen import FOUR_K, FULL_HD, Size, on_a_screen


def _fights(size: Size) -> dict[str, object]:
    timings = on_a_screen(size, frames.boss_fights, scripts.each_boss())
    slow = [quantiles(costs, n=100)[-1] for costs in zip(*timings.frames, strict=True)]
    return {"frame": slow, "floor": timings.floor}


def _runs(more: int) -> dict[str, object]:
    classic, omens = scripts.escapes(), scripts.escapes("omens")
    timings = on_a_screen(FULL_HD, frames.whole_runs, [*islice(classic, 1 + more // 2), *islice(omens, more // 2)])
    late = sum(frame.clock > 1000 / 60 for frame in timings.frames)
    worst = [max(costs) for costs in zip(*timings.frames, strict=True)]
    return {"frame": worst, "floor": timings.floor, "late": [late, len(timings.frames)], "memory": timings.memory}


def _night() -> dict[str, object]:
    """The release has no such fight, and is never asked for it."""
    timings = on_a_screen(FULL_HD, frames.boss_fights, [scripts.longest_chain()])
    slow = [quantiles(costs, n=100)[-1] for costs in zip(*timings.frames, strict=True)]
    return {"frame": slow, "floor": timings.floor, "memory": timings.memory}


def measure(name: str) -> object:
    match name:
        case "boss" | "4k":
            return _fights(FULL_HD if name == "boss" else FOUR_K)
        case "night":
            return _night()
        case "run" | "runs":
            return _runs(10 if name == "runs" else 0)
    return on_a_screen(FULL_HD, frames.waiting, next(scripts.escapes()))


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1])))
