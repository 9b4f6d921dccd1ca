"""The base game and its wings, read and checked once by the build and not at every launch of an executable."""

import pickle
from pathlib import Path
from typing import Final

from game import data
from game.model.catalog import Catalog

NAME: Final = "base.pickle"


def bake(catalog: Catalog) -> bytes:
    """Its media are named from the folder that holds `assets`, wherever that comes to be."""
    media = (
        {key: path.relative_to(data.ASSETS.parent).as_posix() for key, path in paths.items()}
        for paths in (catalog.pictures, catalog.narration, catalog.music)
    )
    return pickle.dumps((catalog.boxes, catalog.wings, *media))


def read(file: Path) -> Catalog:
    """Only for a file that ships inside the executable's own folder, since a pickle is as good as code."""
    boxes, wings, *media = pickle.loads(file.read_bytes())
    pictures, narration, music = ({key: data.ASSETS.parent / name for key, name in names.items()} for names in media)
    return Catalog(boxes, pictures, narration, wings=wings, music=music)
