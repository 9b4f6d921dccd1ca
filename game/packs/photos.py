"""Opens a pack's picture, however a phone or a drawing program saved it.

Pillow is imported only when it is needed: the game's own pictures do without it.
"""

from pathlib import Path
from typing import Final, NamedTuple

from game.packs.faults import Fault, Unreadable
from game.packs.pack import Pack
from game.words import pack_notes

_FORMATS: Final = ("PNG", "JPEG", "WEBP")
_PAPER: Final = (232, 222, 198)
_DARK_INK: Final = 80
_GLIMPSE: Final = 32


class Photo(NamedTuple):
    rgb: bytes
    size: tuple[int, int]
    animated: bool


def open_photo(path: Path, side: int) -> Photo:
    """Upright and opaque. A large one is made smaller, but keeps `side` pixels each way."""
    from PIL import ExifTags, Image, ImageOps, ImageStat

    try:
        with Image.open(path, formats=_FORMATS) as file:
            # A phone's JPEG may hold a second picture, for its depth.
            animated = file.format != "MPO" and getattr(file, "is_animated", False)
            file.draft(None, (side, side))
            # Turning it would write the other tags afresh, and stop at any that a camera has got wrong.
            for tag in set(file.getexif()) - {ExifTags.Base.Orientation}:
                del file.getexif()[tag]
            ImageOps.exif_transpose(file, in_place=True)
            image: Image.Image = file
    # Its decoders raise errors of many kinds at a damaged file.
    except Exception as error:
        raise Unreadable(pack_notes.DAMAGED_PICTURE) from error
    if image.mode == "I;16":
        image = image.point(lambda grey: grey / 256)
    image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    image = image.reduce(max(1, min(image.size) // side))
    if image.mode == "RGBA":
        ink = ImageStat.Stat(image.convert("L"), image.getchannel("A")).mean[0]
        ground = Image.new("RGB", image.size, _PAPER if ink < _DARK_INK else "black")
        ground.paste(image, mask=image)
        image = ground
    return Photo(image.tobytes(), image.size, animated)


def notes_on(pack: Pack, path: Path) -> list[Fault]:
    """What only decoding a picture can tell. That is too slow to do whenever a pack is read."""
    file = pack.as_given(path)
    if any(fault.file == file for fault in pack.faults):
        return []
    try:
        return [Fault(file, "", pack_notes.ANIMATED_PICTURE)] if open_photo(path, _GLIMPSE).animated else []
    except Unreadable as error:
        return [Fault(file, "", str(error))]
