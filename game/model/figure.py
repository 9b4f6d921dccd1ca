"""How a picture is cut into layers. The art's build or a pack's author writes this beside them."""

import re
from pathlib import Path
from typing import Annotated, Final, Literal

import msgspec

# The room and what stands in front of the foe keep still. A part rides on the body, and swings.
Role = Literal["room", "body", "part", "front"]
Death = Literal["dust", "burn", "unravel", "melt", "shatter"]
AT_REST: Final = "rest"
LONGEST_SIDE: Final = 2048

Side = Annotated[int, msgspec.Meta(ge=512, le=LONGEST_SIDE)]
Along = Annotated[int, msgspec.Meta(ge=-LONGEST_SIDE, le=2 * LONGEST_SIDE)]


class Layer(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    role: Role
    # In pixels of the whole picture, as are the face and the pivot.
    corner: tuple[Along, Along] = (0, 0)
    pivot: tuple[Along, Along] = (0, 0)
    # Degrees anticlockwise as the foe rears. It strikes the other way.
    swing: Annotated[float, msgspec.Meta(ge=-90, le=90)] = 0


class Figure(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    size: tuple[Side, Side]
    face: tuple[Along, Along]
    # From the back to the front.
    layers: Annotated[tuple[Layer, ...], msgspec.Meta(max_length=12)]
    # How much nearer than the whole picture a fight shows it.
    zoom: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1
    death: Death = "dust"


def figure_file(picture: Path, pose: str = AT_REST) -> Path:
    """A pose goes by the name of the phase that it is for."""
    return picture.with_suffix(".layers") / f"{re.sub(r'[^a-z]+', '_', pose.lower())}.json"


def layer_file(figure: Path, number: int) -> Path:
    return figure.with_name(f"{figure.stem}.{number}.webp")
