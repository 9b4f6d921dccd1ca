"""Names every file of a pack that the game does not use, and says how to put it to use."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Final

from game.packs import archive, files, limits, media
from game.packs.faults import Fault, did_you_mean
from game.packs.pack import Pack
from game.words import pack_notes as words

_PAPER: Final = re.compile(r"(read[ _-]?me|licen[cs]e|copying|credits|changelog|authors)\b(?!.*\.toml)", re.IGNORECASE)
_MEDIA: Final = {
    "picture": (media.PICTURE_TYPES, (".gif", ".bmp", ".heic", ".tif", ".tiff", ".svg", ".avif", ".jfif", ".psd")),
    "recording": (media.SOUND_TYPES, (".mp3", ".wav", ".m4a", ".flac", ".aac", ".aiff")),
}
_MOST_GUESSES: Final = 20


def note_unused(pack: Pack, root: Path, contents: files.Contents) -> None:
    cards = [path for path in contents.paths if path.suffix.lower() == ".toml"]
    used = {*cards, *pack.pictures.values(), *pack.narration.values(), *(fault.file for fault in pack.faults)}
    used |= {*pack.layers, *filter(None, [pack.music])}
    found = list(islice(_all_files(pack, contents), limits.MOST_FILES + 1))
    if len(found) > limits.MOST_FILES:
        pack.notes.append(Fault(pack.source, "", words.TOO_MANY.format(most=limits.MOST_FILES)))
    advice = _Advice(pack, root, used)
    for path, garbled in found:
        if path in used or not used.isdisjoint(path.parents):
            continue
        if _PAPER.match(path.name) or (path.parent.name == "schemas" and path.suffix == ".json"):
            pack.papers.append(pack.as_given(path))
        elif cause := words.GARBLED_NAME if garbled else advice.on(path):
            pack.notes.append(Fault(garbled or path, "", cause))


def _all_files(pack: Pack, contents: files.Contents) -> Iterator[tuple[Path, Path | None]]:
    """Each with the name that it should have had, if a zip has garbled it."""
    if pack.unpacked:
        for parts, meant in archive.listed(pack.source):
            yield pack.unpacked.joinpath(*parts), pack.source / meant if meant else None
        return
    for folder, folders, names in files.walk(pack.source):
        place = Path(folder)
        yield from ((place / name, None) for name in names)
        # A link to a folder is not followed.
        links = (place / name for name in folders if files.plain(name) not in contents.files)
        yield from ((link, None) for link in links if link.is_symlink())


class _Advice:
    def __init__(self, pack: Pack, root: Path, used: set[Path]) -> None:
        self._pack, self._root, self._used = pack, root, used
        self._guesses = _MOST_GUESSES
        self._cards: dict[str, list[Path]] = {}
        for card in pack.files.values():
            self._cards.setdefault(files.plain(card.stem), []).append(card)

    def on(self, path: Path) -> str:
        if not path.is_relative_to(self._root):
            return words.OUTSIDE
        folders, suffix = path.relative_to(self._root).parts[:-1], path.suffix.lower()
        among_cards = bool(folders) and files.plain(folders[0]) in files.FOLDERS
        if suffix == ".toml":
            wording = words.NESTED_CARD if among_cards else words.MISPLACED_CARD
            return wording.format(folder="/".join(folders[:1]), folders=", ".join(files.FOLDERS))
        for what, (read, unread) in _MEDIA.items():
            if suffix in unread:
                return words.WRONG_TYPE.format(what=what, types=", ".join(read))
            if suffix in read:
                return self._on_media(path, what, read)
        return words.NOT_TOML if among_cards and suffix in ("", ".txt", ".rtf", ".docx") else words.UNUSED

    def _on_media(self, path: Path, what: str, types: tuple[str, ...]) -> str:
        name = files.plain(path.stem)
        stem, _, passage = name.rpartition(".")
        if passage not in (media.WOUNDS if what == "picture" else media.PASSAGES) or name in self._cards:
            stem, passage = name, ""
        if stem not in self._cards:
            self._guesses -= 1
            names = (card + path.suffix.lower() for card in self._cards)
            guess = did_you_mean(name + path.suffix.lower(), names, 0.85) if self._guesses >= 0 else ""
            return words.MISNAMED.format(what=what, guess=guess)
        card = next((card for card in self._cards[stem] if card.parent == path.parent), None)
        if card is None:
            return words.MISPLACED.format(what=what, card=self._cards[stem][0].relative_to(self._root).as_posix())
        twins = (each for each in self._used if each.suffix.lower() in types and each.parent == path.parent)
        if other := next((each for each in twins if files.plain(each.stem) == name), None):
            return words.SECOND.format(other=other.name)
        if any(fault.file == card for fault in self._pack.faults):
            # Until the card is mended, there is no telling which lines it has.
            return ""
        if what == "picture" and passage:
            return words.NOT_A_PRISONER
        if card.parent != self._root and files.plain(card.parent.name) in ("items", "prisoners"):
            return words.NOT_READ_ALOUD
        return words.NO_SUCH_PASSAGE.format(card=card.name, passage=passage) if passage else words.UNUSED
