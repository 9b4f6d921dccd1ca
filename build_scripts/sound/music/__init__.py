"""The music: the scores in `pieces`, proofread, performed, sampled, and set in a hall as seamless loops."""

import argparse
from pathlib import Path
from typing import Final

import numpy as np

from build_scripts.sound import mastering
from build_scripts.sound.mastering import Samples
from build_scripts.sound.music import hall, measuring
from build_scripts.sound.music.pieces import PIECES
from build_scripts.sound.music.proofreading import proofread

ROOT: Final = Path(__file__).resolve().parents[3]
FOLDER: Final = ROOT / "assets" / "sound" / "music"
PICTURES: Final = ROOT / "build" / "sound" / "music"
QUALITY: Final = 2


def _file(name: str) -> Path:
    """A piece that is named after a wing belongs in it."""
    wing = ROOT / "levels" / name
    return wing / "music.ogg" if wing.is_dir() else FOLDER / f"{name}.ogg"


def _write_loop(path: Path, loop: Samples) -> None:
    """Vorbis errs differently at the two ends, which can leave a step. If it does, cut the loop a little earlier."""
    for nudge in range(0, 1000, 100):
        mastering.write(path, np.roll(loop, nudge, axis=0), QUALITY)
        if measuring.seam_rank(mastering.read(path)) < 0.9:
            return
    raise SystemExit(f"{path.name} has a step at its seam wherever it is cut.")


def _make(name: str) -> None:
    _write_loop(_file(name), hall.render(PIECES[name]))
    print(f"Made {name}.ogg")


def _measure(name: str) -> None:
    from build_scripts.sound.music import drawing  # Only measuring needs Pillow.

    path = _file(name)
    loop = mastering.read(path)
    print(measuring.row(PIECES[name], path, loop))
    drawing.draw(PIECES[name], loop, PICTURES / f"{name}.png")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="sound music", description="Make the music from its scores.")
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(PIECES)}; all if none is named")
    parser.add_argument("--measure", action="store_true", help="measure and draw the files, and make nothing")
    arguments = parser.parse_args(argv)
    names = arguments.names or list(PIECES)
    if unknown := [name for name in names if name not in PIECES]:
        parser.error(f"no piece is called {', '.join(unknown)}; choose from {', '.join(PIECES)}")
    if slips := [slip for name in names for slip in proofread(PIECES[name])]:
        print(*slips, sep="\n")
        return 1
    if arguments.measure:
        print(measuring.HEADING)
    for name in names:
        (_measure if arguments.measure else _make)(name)
    return 0
