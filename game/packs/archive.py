"""Unpacks a zip into a folder, where it is read like any other pack."""

import atexit
import re
import shutil
import stat
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.packs import files, limits
from game.packs.faults import Unreadable

UNFINISHED: Final = "dark-castle-pack-"
_ENCRYPTED: Final = 0x1
_NAMED_IN_UTF8: Final = 0x800
_DAMAGE: Final = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
# Below the wrappings come the night's folder, a folder of cards, one of layers, and the file.
_DEEPEST_READ: Final = files.MOST_WRAPPINGS + 4


def unpack(source: Path, kept: Path | None = None) -> Path:
    """Into `kept`, unless it is there already. Failing that, into a folder that lasts as long as the program."""
    if source.stat().st_size > limits.LARGEST_PACK:
        raise Unreadable(f"is larger than the limit of {limits.megabytes(limits.LARGEST_PACK)}")
    if kept:
        with suppress(OSError):
            if not kept.exists():
                kept.parent.mkdir(exist_ok=True)
                _unpack_within(kept.parent, source).rename(kept)
            return kept
    try:
        return _unpack_within(None, source)
    except OSError as error:
        raise Unreadable(f"cannot be unpacked: {error.strerror}") from error


def _unpack_within(parent: Path | None, source: Path) -> Path:
    folder = Path(tempfile.mkdtemp(prefix=UNFINISHED, dir=parent))
    try:
        _extract(source, folder)
    except BaseException:
        discard(folder)
        raise
    atexit.register(discard, folder)
    return folder


def discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)


def _extract(source: Path, folder: Path) -> None:
    try:
        with ZipFile(source) as archive:
            for parts, entry in _wanted(archive.infolist()).items():
                path = folder.joinpath(*parts)
                path.parent.mkdir(parents=True, exist_ok=True)
                # No more is read than the entry's stated size, whatever it really holds.
                with archive.open(entry) as packed, path.open("xb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except _DAMAGE as error:
        raise Unreadable("is damaged, or is not a zip: download it or zip it again") from error


def _wanted(listed: list[ZipInfo]) -> dict[tuple[str, ...], ZipInfo]:
    if len(listed) > limits.MOST_FILES:
        raise Unreadable(f"holds more than the limit of {limits.MOST_FILES:,} files")
    if sum(entry.file_size for entry in listed) > limits.LARGEST_PACK:
        raise Unreadable(f"would unpack to more than the limit of {limits.megabytes(limits.LARGEST_PACK)}")
    wanted = {}
    seen = set()
    for entry in listed:
        name = _name(entry)
        parts = _parts(name)
        if re.match(r"/|[A-Za-z]:", name) or any(not part.strip(". ") for part in parts):
            raise Unreadable(f"holds {name[:80]!r}, which lies outside the pack")
        if name.endswith("/") or not 0 < len(parts) <= _DEEPEST_READ or any(map(files.is_litter, parts)):
            continue
        if cause := "is there twice" if files.plain("/".join(parts)) in seen else _refusal(entry):
            raise Unreadable(f"holds {name[:80]!r}, which {cause}")
        seen.add(files.plain("/".join(parts)))
        wanted[_on_disk(parts)] = entry
    return wanted


def listed(source: Path) -> Iterator[tuple[tuple[str, ...], str]]:
    """Where each file belongs, unpacked or not, and its true name if that was taken for a path."""
    # The zip was sound when it was unpacked.
    with suppress(*_DAMAGE), ZipFile(source) as archive:
        for entry in archive.infolist():
            name, true_name = _name(entry), _true_name(entry)
            if not name.endswith("/") and not any(map(files.is_litter, _parts(true_name or name))):
                yield _on_disk(_parts(name)), true_name


def _parts(name: str) -> tuple[str, ...]:
    return tuple(part for part in name.split("/") if part not in ("", "."))


def _on_disk(parts: tuple[str, ...]) -> tuple[str, ...]:
    """On Windows, a colon would name another drive."""
    return tuple(part.replace(":", "_") for part in parts)


def _true_name(entry: ZipInfo) -> str:
    """In a name from a Japanese or Chinese Windows, half of a letter can be the byte of a backslash.

    Such a card is left out all the same: with it, a run that was dealt from the zip would no longer replay.
    """
    if entry.flag_bits & _NAMED_IN_UTF8 or not re.search(r"[^\0-\x7f]\\", entry.orig_filename):
        return ""
    from charset_normalizer import from_bytes

    match = from_bytes(entry.orig_filename.encode("cp437", "replace"), cp_isolation=["cp932", "big5", "gbk"]).best()
    return str(match) if match and str(match).count("\\") < entry.orig_filename.count("\\") else ""


def _name(entry: ZipInfo) -> str:
    """A Mac writes names in UTF-8 without saying so, and PowerShell writes backslashes."""
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _refusal(entry: ZipInfo) -> str:
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "is a link: zip the thing itself"
    if entry.flag_bits & _ENCRYPTED:
        return "needs a password: zip it without one"
    # The other methods cannot be unpacked a little at a time.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way: zip it with the usual method, Deflate"
    return ""
