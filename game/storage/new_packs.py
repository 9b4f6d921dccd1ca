"""Puts a pack in the player's `packs/` folder: one that was dropped on the window, or the example."""

import os
import shutil
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.packs import Pack, files, media, read_pack
from game.packs.example import write_example
from game.packs.faults import Unreadable
from game.storage.pack_shelf import folder, told


class NotAdded(Exception):
    """The message says what, and why."""


class Added(NamedTuple):
    # In the folder.
    name: str
    # A note on each file that was not copied.
    left_behind: list[str]


def add_example() -> str:
    """Returns its name in the folder."""
    try:
        write_example(place := _unused("my-pack", ""))
    except OSError as error:
        raise NotAdded(f"Your packs folder cannot be written: {error.strerror}.") from error
    return place.name


def add(source: Path) -> Added:
    """A broken pack is taken too, so that its faults can be read."""
    source = source.parent if source.name.lower() == "pack.toml" else source
    pack = read_pack(source)
    try:
        if pack.root is None:
            raise Unreadable(pack.faults[0].cause)
        if source.parent.resolve() == folder().resolve():
            return Added(source.name, [])
        name = _copy(pack, pack.root)
        # A zip is copied whole. What a folder leaves behind can have no note on the Packs screen.
        copied = set() if pack.unpacked else _worth_copying(files.survey(pack.root))
        return Added(name, [told(note, pack) for note in pack.notes if not pack.unpacked and note.file not in copied])
    except Unreadable as error:
        raise NotAdded(f"{source.name}: {error}") from error
    except OSError as error:
        raise NotAdded(f"{source.name} cannot be copied into your packs folder: {error.strerror}.") from error


def _copy(pack: Pack, root: Path) -> str:
    suffix = ".zip" if pack.unpacked else ""
    stem = (pack.source.stem if suffix else pack.source.name).lstrip(".~$_") or "pack"
    target, arriving = folder() / (stem + suffix), folder() / f".arriving-{os.getpid()}"
    arriving.mkdir(parents=True, exist_ok=True)
    try:
        if suffix:
            shutil.copyfile(pack.source, copy := arriving / "pack")
        else:
            _copy_folder(root, copy := arriving / "pack")
        if target.exists() and (not pack.id or read_pack(target).id != pack.id):
            target = _unused(stem, suffix)
        _keep_aside(target)
        copy.rename(target)
    finally:
        shutil.rmtree(arriving, ignore_errors=True)
    return target.name


def _copy_folder(root: Path, target: Path) -> None:
    contents = files.survey(root)
    if contents.faults:
        # The copy would lack the file at fault, and so hide the fault.
        raise Unreadable(contents.faults[0].told(contents.faults[0].file.relative_to(root).as_posix()))
    for path in _worth_copying(contents):
        (target / path.relative_to(root)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target / path.relative_to(root))


def _worth_copying(contents: files.Contents) -> set[Path]:
    """Only what the game could read. Whatever else the folder holds may be large, or private."""
    return {path for path in contents.paths if path.is_file() and path.suffix.lower() in (".toml", *media.TYPES)}


def _keep_aside(path: Path) -> None:
    """The version that a drop replaces may hold somebody's work."""
    if path.exists():
        (aside := folder() / ".replaced").mkdir(exist_ok=True)
        path.rename(next(place for n in count(1) if not (place := aside / f"{n}-{path.name}").exists()))


def _unused(stem: str, suffix: str) -> Path:
    names = (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix for n in count(1))
    return next(folder() / name for name in names if not os.path.lexists(folder() / name))
