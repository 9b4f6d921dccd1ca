"""Reads the files that cut a picture into layers, and holds a pack's to their limits."""

from itertools import islice
from pathlib import Path
from typing import Final

import msgspec

from game import data
from game.model.figure import Figure, figure_file, layer_file
from game.model.steps import MOST_PHASES
from game.packs import files, media_limits
from game.packs.faults import Unreadable
from game.toml_files import BadToml, read_text

# One at rest, and one for each phase.
_MOST_POSES: Final = 1 + MOST_PHASES


def poses(picture: Path) -> list[Path]:
    folder = figure_file(picture).parent
    found = files.entries(folder) if folder.is_dir() and not folder.is_symlink() else []
    return list(islice((path for path in found if path.suffix == ".json"), _MOST_POSES))


def read(file: Path) -> Figure:
    """Raises `Unreadable`, with the cause."""
    if file.is_symlink() or file.parent.is_symlink():
        raise Unreadable("is a link: put the thing itself here")
    try:
        figure = msgspec.json.decode(read_text(file), type=Figure)
    except (BadToml, msgspec.DecodeError) as error:
        raise Unreadable(str(error)) from error
    if not any(layer.role == "body" for layer in figure.layers):
        raise Unreadable('has no layer with the role "body"')
    for path in () if data.is_ours(file) else (layer_file(file, number) for number in range(len(figure.layers))):
        if cause := "is a link" if path.is_symlink() else media_limits.picture_problem(path, max(figure.size)):
            raise Unreadable(f"{path.name} {cause}")
    return figure
