"""Finds a pack's files in any case of letters, so that a pack made on Windows reads the same on Linux."""

import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from pathlib import Path
from typing import Final

from game.packs import limits
from game.packs.faults import Fault, Unreadable, did_you_mean

FOLDERS: Final = ("chapters", "bosses", "items", "prisoners")
# The Long Night's files lie apart, under a name that no pack from before it would have used for anything else.
NIGHT: Final = "long-night"
NIGHT_FOLDERS: Final = ("foes", "rooms", "carvings", "powers", "intents")
NIGHT_FILE: Final = "acts.toml"
TOP_FILES: Final = ("pack.toml", "start.toml", "difficulty.toml", "omens.toml", "sickness.toml")
# Archivers wrap a pack in a folder, and unpacking it wraps it in another.
MOST_WRAPPINGS: Final = 3
_LITTER: Final = ("__macosx", "thumbs.db", "desktop.ini")


def is_litter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in _LITTER


def plain(name: str) -> str:
    """A Mac keeps a name's accents apart from its letters."""
    return unicodedata.normalize("NFC", name).lower()


def entries(folder: Path) -> list[Path]:
    with os.scandir(folder) as listing:
        names = [entry.name for entry in islice(listing, limits.MOST_FILES + 1)]
    if len(names) > limits.MOST_FILES:
        raise Unreadable(f"holds more than the limit of {limits.MOST_FILES:,} files")
    # Sorted by id, since a seed must deal the same castle on every file system.
    found = (folder / name for name in names if not is_litter(name))
    return sorted(found, key=lambda path: (plain(path.stem), path.name))


def stamp(source: Path) -> int:
    """Changes when any file of the folder or zip does, and costs far less than reading them."""
    facts = []
    walked = (Path(folder, name) for folder, _, names in walk(source) for name in names)
    for path in (source, *islice(walked, limits.MOST_FILES)):
        with suppress(OSError):
            facts.append((str(path), (stat := path.stat()).st_size, stat.st_mtime_ns, stat.st_ctime_ns))
    return hash(tuple(facts))


def walk(source: Path) -> Iterator[tuple[str, list[str], list[str]]]:
    """As `os.walk`, in order and without litter."""
    for folder, folders, names in os.walk(source):
        folders[:] = sorted(name for name in folders if not is_litter(name))
        yield folder, folders, sorted(name for name in names if not is_litter(name))


def find_root(folder: Path, wrappings: int = MOST_WRAPPINGS) -> Path:
    """The folder that holds pack.toml: this one, or the one that it wraps."""
    inside = entries(folder)
    names = {plain(path.name) for path in inside}
    if "pack.toml" in names:
        return folder
    if "pack.toml.txt" in names:
        raise Unreadable("has no pack.toml, only pack.toml.txt: rename it pack.toml")
    folders = [path for path in inside if path.is_dir() and not path.is_symlink()]
    packs = [path for path in folders if os.access(path / "pack.toml", os.F_OK)]
    if len(packs) > 1:
        raise Unreadable(f"holds {len(packs)} packs, such as {packs[0].name} and {packs[1].name}: give one at a time")
    if wrappings and len(packs or folders) == 1:
        return find_root((packs or folders)[0], wrappings - 1)
    raise Unreadable("has no pack.toml, so it is not a pack")


@dataclass
class Contents:
    """The files that the game may open, by folder and then by name in small letters. The top folder is ""."""

    files: dict[str, dict[str, Path]] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def cards(self, folder: str) -> list[Path]:
        return [path for name, path in self.files.get(folder, {}).items() if name.endswith(".toml")]

    @property
    def paths(self) -> list[Path]:
        return [path for folder in self.files.values() for path in folder.values()]


def survey(root: Path) -> Contents:
    """Refuses a pack that is past a limit before any of it is read."""
    contents = Contents()
    top = _within(root, root, contents.faults)
    contents.files[""] = {name: path for name, path in top.items() if not path.is_dir()}
    for name in FOLDERS:
        if name in top and top[name].is_dir():
            contents.files[name] = _within(root, top[name], contents.faults)
    if NIGHT in top and top[NIGHT].is_dir():
        _survey_the_night(root, top[NIGHT], contents)
    contents.faults += _strays(top, contents)
    if sum(len(contents.cards(name)) for name in FOLDERS + NIGHT_FOLDERS) > limits.MOST_CARDS:
        raise Unreadable(f"holds more than the limit of {limits.MOST_CARDS:,} cards")
    sizes = {path: path.stat().st_size for path in contents.paths if path.exists()}
    if sum(size for path, size in sizes.items() if path.suffix.lower() == ".toml") > limits.MOST_TEXT:
        raise Unreadable(f"holds more than the limit of {limits.megabytes(limits.MOST_TEXT)} of .toml files")
    if sum(sizes.values()) > limits.LARGEST_PACK:
        raise Unreadable(f"is larger than the limit of {limits.megabytes(limits.LARGEST_PACK)}")
    return contents


def _survey_the_night(root: Path, folder: Path, contents: Contents) -> None:
    inside = _within(root, folder, contents.faults)
    contents.files[NIGHT] = {name: path for name, path in inside.items() if not path.is_dir()}
    for name, path in inside.items():
        if name in NIGHT_FOLDERS and path.is_dir():
            contents.files[name] = _within(root, path, contents.faults)
        elif name != NIGHT_FILE and (name.endswith(".toml") or any(path.glob("*.[tT][oO][mM][lL]"))):
            guess = did_you_mean(name, (NIGHT_FILE, *NIGHT_FOLDERS))
            contents.faults.append(
                Fault(path, "", f"is not read: only {NIGHT_FILE} and {', '.join(NIGHT_FOLDERS)} are.{guess}")
            )


def _within(root: Path, folder: Path, faults: list[Fault]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    real_root = os.path.realpath(root)
    for path in entries(folder):
        # Windows' junctions lead elsewhere too, and are not links to Python.
        if (path.is_symlink() or path.is_dir()) and not Path(os.path.realpath(path)).is_relative_to(real_root):
            faults.append(Fault(path, "", "is a link to something outside the pack: put the thing itself here"))
        elif twin := found.get(plain(path.name)):
            faults.append(Fault(path, "", f"has the same name as {twin.name}, but for its case: rename one"))
        else:
            found[plain(path.name)] = path
    return found


def _strays(top: dict[str, Path], contents: Contents) -> Iterator[Fault]:
    """Files that were surely meant to be read, and would be passed over in silence."""
    for path in contents.paths:
        if path.name.lower().endswith((".toml.txt", ".toml.rtf")):
            yield Fault(path, "", f"is not read, because its name ends in {path.suffix}: rename it {path.stem}")
    for name, path in top.items():
        if name in (*FOLDERS, NIGHT, *TOP_FILES):
            continue
        if name.endswith(".toml"):
            guess = did_you_mean(name, TOP_FILES, 0.87)
            yield Fault(path, "", f"is not read here: move it into one of {', '.join(FOLDERS)}.{guess}")
        # Any other folder of cards gets only a note, since a pack may keep its drafts in one.
        elif (close := get_close_matches(name[:80], FOLDERS, 1, 0.8)) and any(path.glob("*.[tT][oO][mM][lL]")):
            yield Fault(path, "", f"is not a folder that is read. Did you mean {close[0]!r}?")
