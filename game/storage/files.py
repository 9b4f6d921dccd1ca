"""The player's folder, and writing in it so that a power cut loses nothing."""

import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Final, TypeVar

import msgspec
from platformdirs import user_data_path

T = TypeVar("T")

_TEMPORARY: Final = re.compile(r"\..+\.(\d{1,10})\.tmp")
# Windows will not replace a file while a virus scanner, or another copy of the game, is reading it.
_WAITS: Final = (0.01, 0.03, 0.1)


def home() -> Path:
    chosen = os.environ.get("DARK_CASTLE_HOME")
    folder = Path(chosen) if chosen else user_data_path("dark-castle", appauthor=False)
    # Windows keeps what the Microsoft Store's Python writes somewhere else, and other programs need the real place.
    return folder.resolve() if sys.platform == "win32" else folder.absolute()


def previous_copy(path: Path) -> Path:
    return path.with_name(f"{path.name}.previous")


def read_or(default: T, name: str, largest: int = -1) -> T:
    """A JSON file of the same type as `default`, which stands in for one that is missing or damaged."""
    with suppress(OSError, ValueError, RecursionError), (home() / name).open("rb") as file:
        return msgspec.json.decode(file.read(largest), type=type(default))
    return default


def write_atomically(path: Path, content: bytes, *, keep_previous: bool = False, durable: bool = True) -> None:
    """What is not `durable` is still never seen half written, but may not outlast a power cut."""
    made = list(takewhile(lambda folder: not folder.exists(), path.parents))
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = _temporary(path)
    try:
        with temporary.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                _sync(file.fileno())
        if keep_previous and path.exists():
            _keep_previous(path)
        _replace(temporary, path)
    finally:
        temporary.unlink(missing_ok=True)
    if durable:
        # A name is kept in its folder, and a new folder's in the one above.
        for named in (path, *made):
            _sync_folder(named.parent)


def leftovers() -> Iterator[tuple[Path, int]]:
    """Each temporary file, and the process that began it."""
    for pattern in (".*.tmp", "*/.*.tmp"):
        with suppress(OSError):
            yield from (
                (path, int(found[1])) for path in home().glob(pattern) if (found := _TEMPORARY.fullmatch(path.name))
            )


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There fsync stops at the drive's cache. A network drive may refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _sync_folder(folder: Path) -> None:
    # Windows cannot open a folder, and some file systems cannot sync one. The file is in place all the same.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _temporary(path: Path) -> Path:
    return path.with_name(f".{path.name}.{os.getpid()}.tmp")


def _keep_previous(path: Path) -> None:
    """By a second name for the same file, so that there is no moment at which the first is missing."""
    link = _temporary(previous_copy(path))
    try:
        link.hardlink_to(path)
    except OSError:
        # Some file systems, such as a memory stick's, have no links.
        link = path
    _replace(link, previous_copy(path))
    # Renaming does nothing if the two are the same file already, as they are after a kill at this very point.
    _temporary(previous_copy(path)).unlink(missing_ok=True)


def _replace(source: Path, target: Path) -> None:
    for seconds in _WAITS:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(seconds)
    source.replace(target)
