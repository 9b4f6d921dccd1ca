"""Shuffles packs together into the catalog that a run is dealt from."""

from collections.abc import Iterable
from functools import cache, partial
from os import PathLike
from pathlib import Path

from msgspec.structs import replace

from game import data
from game.model.cards import HEALTH_BY_PARTY_SIZE, Box
from game.model.catalog import Catalog
from game.model.modes import NEWEST
from game.model.wings import Wing
from game.packs import baked
from game.packs.faults import Fault
from game.packs.pack import Pack
from game.packs.reader import read_pack


class BadPack(ValueError):
    def __init__(self, faults: list[Fault]) -> None:
        super().__init__("\n".join(map(str, faults)))
        self.faults = faults

    def __reduce__(self) -> tuple[type["BadPack"], tuple[list[Fault]]]:
        """So that it comes whole out of a worker process."""
        return BadPack, (self.faults,)


def load_catalog(*folders: str | PathLike[str], no_base: bool = False) -> Catalog:
    """The base game, and the packs in these folders or zips. `no_base` deals only their chapters, bosses and items."""
    catalog = with_packs(_base_game(data.BASE_PACK, NEWEST), sound_packs(folders))
    return replace(catalog, no_base=True) if no_base else catalog


@cache
def _base_game(folder: Path, edition: int) -> Catalog:
    if edition == NEWEST and (ready := folder.with_name(baked.NAME)).exists():
        return replace(baked.read(ready), reissue=partial(_base_game, folder))
    base = read_pack(folder, edition=edition)
    if base.faults:
        raise BadPack(base.faults)
    boxes = {
        size: base.cards(size).added_to(Box(base.start[0][size], (), (), (), (), base.ladder[size], base.omens[size]))
        for size in HEALTH_BY_PARTY_SIZE
    }
    catalog = with_packs(Catalog(boxes, base.pictures, base.narration, edition=edition), _our_wings())
    return replace(catalog, packs=(), reissue=partial(_base_game, folder))


@cache
def _our_wings() -> list[Pack]:
    return sound_packs(data.wings())


def sound_packs(sources: Iterable[str | PathLike[str]]) -> list[Pack]:
    """Raises `BadPack` with the faults of them all."""
    packs = [read_pack(Path(source)) for source in sources]
    faults = [fault for pack in packs for fault in pack.faults]
    for at, pack in enumerate(packs):
        if pack.id and pack.id in ("base", *(earlier.id for earlier in packs[:at])):
            faults.append(Fault(pack.source / "pack.toml", "id", f"another pack already has the id {pack.id!r}"))
    if faults:
        raise BadPack(faults)
    return packs


def with_packs(catalog: Catalog, packs: Iterable[Pack]) -> Catalog:
    for pack in packs:
        cards = {size: pack.cards(size) for size in catalog.boxes}
        # A pack takes the place of any wing that has its id, since it may be older than the wing.
        boxes, wings = catalog.boxes, {name: wing for name, wing in catalog.wings.items() if name != pack.id}
        if pack.wing:
            wings[pack.id] = Wing(pack.id, pack.name, pack.text, cards, pack.feats)
        else:
            boxes = {size: cards[size].added_to(box) for size, box in boxes.items()}
        music = {name: path for name, path in catalog.music.items() if name != pack.id}
        catalog = replace(
            catalog,
            boxes=boxes,
            wings=wings,
            music=music | ({pack.id: pack.music} if pack.music else {}),
            pictures=catalog.pictures | pack.pictures,
            narration=catalog.narration | pack.narration,
            packs=(*catalog.packs, pack.id),
            reissue=partial(_reissued, catalog, pack),
        )
    return catalog


def _reissued(catalog: Catalog, pack: Pack, edition: int) -> Catalog:
    return with_packs(catalog.of_edition(edition), [pack])
