"""The player's `packs/` folder, and `packs.json`, which says which of them are switched on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from game.model.catalog import Catalog
from game.model.state import Setup
from game.packs import Fault, Pack, files, with_packs
from game.packs.faults import Unreadable
from game.storage import unpacked
from game.storage.files import home, read_or, write_atomically
from game.words.codes import daily_date

_LARGEST: Final = 256 * 1024
# Listed, so that a message can say why they are not read.
_ARCHIVES: Final = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz")


class _Switches(Struct):
    format: int = 1
    on: tuple[str, ...] = ()
    # By these, a pack that was on is known again after it is renamed: it has the same id, under a name that is new.
    ids: dict[str, str] = field(default_factory=dict)
    off: tuple[str, ...] = ()
    no_base: bool = False


def folder() -> Path:
    return home() / "packs"


class PackShelf:
    def __init__(self, base: Catalog, given: Sequence[Pack] = (), *, no_base: bool = False) -> None:
        """`given` and `no_base` are from the command line. Its packs are on, in place of any with their ids."""
        self.base, self.given, self.told_no_base = base, given, no_base
        # All three go by the name of the folder or zip. `packs` holds those that have been read.
        self.names: list[str] = []
        self.packs: dict[str, Pack] = {}
        # Those that may have changed since they were last read, if they ever were.
        self.unread: list[str] = []
        self._stamps: dict[str, int] = {}
        self._stored = read_or(_Switches(), "packs.json", _LARGEST)
        self._on = frozenset(self._stored.on)
        self.look()
        self.read_those_on()

    def look(self) -> None:
        """Lists the folder afresh, and leaves each pack to be read when it is asked for."""
        try:
            found = [path for path in files.entries(folder()) if path.is_dir() or path.suffix.lower() in _ARCHIVES]
        except (OSError, Unreadable):
            found = []
        unpacked.sweep(folder(), found)
        self.names = [path.name for path in found]
        self.unread = list(self.names)
        self.packs = {name: pack for name, pack in self.packs.items() if name in self.names}
        self._follow_renames()

    def pack(self, name: str) -> Pack:
        if name in self.unread:
            self.unread.remove(name)
            stamp = files.stamp(folder() / name)
            if stamp != self._stamps.get(name) or not _still_good(self.packs.get(name)):
                self.packs[name], self._stamps[name] = unpacked.read(folder() / name), stamp
        return self.packs[name]

    def read_those_on(self) -> None:
        for name in [name for name in self.unread if _kept(name) in self._on]:
            self.pack(name)

    def _follow_renames(self) -> None:
        gone = self._on - set(map(_kept, self.names))
        lost = {pack_id: name for name, pack_id in self._stored.ids.items() if name in gone}
        for name in self.names:
            is_new = _kept(name) not in self._on and _kept(name) not in self._stored.off
            if lost and is_new and (former := lost.pop(self.pack(name).id, None)):
                self._on = self._on - {former} | {_kept(name)}
                self._stored.ids[_kept(name)] = self.pack(name).id

    @property
    def in_play(self) -> list[Pack]:
        """In order of id, so that a seed deals the same castle whatever their folders are called."""
        on = (self.packs[name] for name in self.names if name in self.packs and _kept(name) in self._on)
        chosen = {pack.id: pack for pack in sorted(on, key=lambda pack: pack.id) if not pack.faults}
        return list((chosen | {pack.id: pack for pack in self.given}).values())

    def is_on(self, pack: Pack) -> bool:
        return any(pack is other for other in self.in_play)

    def switch(self, pack: Pack, *, on: bool) -> None:
        """Two versions of a pack cannot both be on."""
        self._on -= {_kept(name) for name, other in self.packs.items() if other is pack or (on and other.id == pack.id)}
        if on:
            self._on |= {_kept(pack.source.name)}
        ids = self._stored.ids | {_kept(name): each.id for name, each in self.packs.items()}
        ids = {name: pack_id for name, pack_id in ids.items() if name in self._on and pack_id}
        off = tuple(sorted(set(map(_kept, self.names)) - self._on))
        self._stored = replace(self._stored, on=tuple(sorted(self._on)), ids=ids, off=off)

    @property
    def no_base(self) -> bool:
        return self.told_no_base or self._stored.no_base

    def switch_base(self, *, on: bool) -> None:
        self._stored = replace(self._stored, no_base=not on)

    def switch_off_broken(self) -> list[Pack]:
        read = (pack for name, pack in self.packs.items() if _kept(name) in self._on and name not in self.unread)
        broken = [pack for pack in read if pack.faults]
        for pack in broken:
            self.switch(pack, on=False)
        return broken

    def remember(self) -> None:
        write_atomically(home() / "packs.json", msgspec.json.encode(self._stored))

    @property
    def catalog(self) -> Catalog:
        return self._catalog_of(self.in_play, no_base=self.no_base)

    def _catalog_of(self, packs: Sequence[Pack], *, no_base: bool) -> Catalog:
        # A save or a replay may hold the cards of a pack that is off, and should still show their pictures.
        sound = [pack for pack in self.packs.values() if not pack.faults]
        pictures = {key: path for pack in sound for key, path in pack.pictures.items()} | self.base.pictures
        narration = {key: path for pack in sound for key, path in pack.narration.items()} | self.base.narration
        return with_packs(replace(self.base, pictures=pictures, narration=narration, no_base=no_base), packs)

    def for_new_run(self, setup: Setup) -> Catalog:
        return self._fair(self.catalog, setup)

    def for_past_run(self, setup: Setup) -> Catalog:
        """With the packs that it was dealt from and no others, on or off, as far as they are still here."""
        if set(setup.packs) - {pack.id for pack in self.in_play}:
            self.look()
            self.read_those_on()
        by_id = {pack.id: pack for pack in self.in_play}
        for name in reversed(self.names):
            if by_id.keys() >= set(setup.packs):
                break
            if not (pack := self.pack(name)).faults:
                by_id.setdefault(pack.id, pack)
        # In the run's own order, which need not be that of their ids.
        packs = [by_id[wanted] for wanted in setup.packs if wanted in by_id]
        return self._fair(self._catalog_of(packs, no_base=setup.no_base), setup)

    def _fair(self, catalog: Catalog, setup: Setup) -> Catalog:
        """The daily castle is the same for everyone, so a pack brings only its prisoners to it."""
        if not daily_date(setup):
            return catalog
        base, catalog = self.base.of_edition(setup.edition_meant), catalog.of_edition(setup.edition_meant)
        boxes = {size: replace(base.boxes[size], prisoners=box.prisoners) for size, box in catalog.boxes.items()}
        return replace(catalog, boxes=boxes, reissue=None, no_base=False)


def told(fault: Fault, pack: Pack) -> str:
    """With no more of the path than lies within the pack, since the rest may hold the player's name."""
    return fault.told(fault.file.relative_to(pack.source.parent).as_posix())


def _still_good(pack: Pack | None) -> bool:
    """A fault may have been a passing one, and the player may delete what was unpacked."""
    return pack is not None and not pack.faults and (pack.unpacked is None or pack.unpacked.exists())


def _kept(name: str) -> str:
    """A file's name can hold half a character, which JSON cannot."""
    return name.encode(errors="replace").decode()
