"""Reading and checking card packs. The base game is read as one, but is always on and keeps its media in `assets`."""

from game.packs.catalog import BadPack, load_catalog, sound_packs, with_packs
from game.packs.faults import Fault
from game.packs.pack import Pack
from game.packs.reader import read_pack

__all__ = ["BadPack", "Fault", "Pack", "load_catalog", "read_pack", "sound_packs", "with_packs"]
