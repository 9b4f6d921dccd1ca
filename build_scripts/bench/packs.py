"""Times loading a pack of 450 chapters against the base game: `python -m build_scripts.bench.packs`."""

import shutil
import sys
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Final

from game import data, load_catalog
from game.packs import Pack, read_pack
from game.packs.media import NARRATION
from game.storage import unpacked

CHAPTERS: Final = 450
MOST_TIMES_THE_BASE: Final = 10


def _write_pack(folder: Path) -> None:
    """The base game's own chapters over and over, each with its picture and its recording."""
    base = load_catalog()
    (chapters := folder / "chapters").mkdir(parents=True)
    (folder / "pack.toml").write_text('format = 1\nid = "big"\nname = "Big"\n', encoding="utf-8")
    for at, source in zip(range(CHAPTERS), cycle(sorted((data.BASE_PACK / "chapters").glob("*.toml")))):
        card_id = f"base:{source.stem}"
        for path in (source, base.pictures["chapters", card_id], NARRATION / "chapters" / f"{source.stem}.ogg"):
            shutil.copyfile(path, chapters / f"{source.stem}_{at}{path.suffix}")


def _milliseconds(read: Callable[[Path], Pack], source: Path) -> float:
    start = process_time()
    assert not read(source).faults
    return 1000 * (process_time() - start)


def main() -> int:
    with TemporaryDirectory() as scratch:
        _write_pack(folder := Path(scratch) / "big")
        archive = Path(shutil.make_archive(str(folder), "zip", folder))
        ways = (read_pack, data.BASE_PACK), (read_pack, folder), (unpacked.read, archive), (read_pack, archive)
        unpacked.read(archive)
        rounds = [[_milliseconds(*way) for way in ways] for _ in range(5)]
        size = archive.stat().st_size / 2**20
    base, *others = map(median, zip(*rounds, strict=True))
    print(f"The base game: {base:.0f} ms of processor time, the median of five")
    for name, took in zip(("a folder", f"a zip of {size:.0f} MB", "that zip, the first time"), others, strict=True):
        print(f"{CHAPTERS} chapters in {name}: {took:.0f} ms, {took / base:.1f} times the base game")
    return int(max(others[:2]) > MOST_TIMES_THE_BASE * base)


if __name__ == "__main__":
    sys.exit(main())
