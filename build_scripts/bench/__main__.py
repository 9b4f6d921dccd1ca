"""Prints each figure beside the release's, the floor and the target."""

import argparse
import shutil
import sys
from collections.abc import Callable
from typing import Any

from build_scripts.bench import launch, release
from build_scripts.dev import ROOT


def _row(what: str, figures: str, value: float, target: float, unit: str) -> None:
    missed = "MISSED" * (value > target)
    print(f"{what:<42}{figures:<46}{value:7.2f}{unit:<4}target {target}{unit:<4}{missed}", flush=True)


def _frames(what: str, theirs: str, ours: str, target: float) -> Any:
    before, now = release.probe(release.tree(), theirs), release.probe(ROOT, ours)
    for at, by in enumerate(("processor", "clock")):
        cost, was, floor = now["frame"][at], before["frame"][at], now["floor"][at]
        figures = f"{cost:.1f} ms, {release.VERSION} {was:.1f} ms, floor {floor:.2f} ms"
        _row(f"{what}, by the {by}", figures, cost / was, target, "x")
    return now


def _runs() -> None:
    found = _frames("Worst frame of a run", "run", "runs", 0.6)
    print("  {} of its {:,} frames took longer than a sixtieth of a second".format(*found["late"]))
    first, *_, last = found["memory"]
    _row("Most memory in that run", "", first, 300, " MB")
    _row("Growth after ten more", f"{last:.0f} MB", 100 * (last / first - 1), 10, "%")


def _night() -> None:
    found = _frames("Long Night boss p99", "boss", "night", 1)
    _row("Most memory in that fight", "", found["memory"][0], 300, " MB")


def _waiting() -> None:
    for place, share in release.probe(ROOT, "waiting").items():
        _row(f"Waiting at the {place}", "of one core", 100 * share, 10, "%")


def _launch() -> None:
    if not (ROOT / release.PROGRAM).exists():
        sys.exit("There is no executable to time. Run dev.py build first.")
    ours, was, floor = launch.launches([ROOT / release.PROGRAM, release.tree(built=True) / release.PROGRAM])
    _row("Launch", f"{ours:.2f} s, {release.VERSION} {was:.2f} s, floor {floor:.2f} s", ours / was, 0.75, "x")
    for archive in (ROOT / "dist").glob("*.tar.gz"):
        _row("The archive", archive.name, archive.stat().st_size / 1e6, 140, " MB")


_MEASURES: dict[str, Callable[[], object]] = {
    "boss": lambda: _frames("Boss p99 at 1080p", "boss", "boss", 1),
    "4k": lambda: _frames("Boss p99 at 4K", "4k", "4k", 1),
    "night": _night,
    "run": _runs,
    "waiting": _waiting,
    "launch": _launch,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description="Time the game in a real window.")
    parser.add_argument("only", nargs="?", choices=_MEASURES, help="default: all of them")
    only = parser.parse_args().only
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        sys.exit("The benchmarks need Linux, with Xvfb and xdotool.")
    for name in [only] if only else _MEASURES:
        _MEASURES[name]()


if __name__ == "__main__":
    main()
