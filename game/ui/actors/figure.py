"""How a picture is cut into layers. The art's build writes this beside them, and the game reads it."""

import re
from pathlib import Path
from typing import Final, Literal

import msgspec

# The room and what stands in front of the foe keep still. A part rides on the body, and swings.
Role = Literal["room", "body", "part", "front"]
Death = Literal["dust", "burn", "unravel", "melt", "shatter"]
AT_REST: Final = "rest"


class Layer(msgspec.Struct, frozen=True, omit_defaults=True):
    role: Role
    # In pixels of the whole picture, as are the face and the pivot.
    corner: tuple[int, int] = (0, 0)
    pivot: tuple[int, int] = (0, 0)
    # Degrees anticlockwise as the foe rears. It strikes the other way.
    swing: float = 0


class Figure(msgspec.Struct, frozen=True):
    size: tuple[int, int]
    face: tuple[int, int]
    # From the back to the front.
    layers: tuple[Layer, ...]
    # How much nearer than the whole picture a fight shows it.
    zoom: float = 1
    death: Death = "dust"


def figure_file(picture: Path, pose: str = AT_REST) -> Path:
    """A pose goes by the name of the phase that it is for."""
    return picture.with_suffix(".layers") / f"{re.sub(r'[^a-z]+', '_', pose.lower())}.json"


def layer_file(figure: Path, number: int) -> Path:
    return figure.with_name(f"{figure.stem}.{number}.webp")
