"""Writes a picture's files: the picture itself, and what else the game shows of the same scene."""

from pathlib import Path

import msgspec
from PIL import Image

from game.model.figure import AT_REST, Figure, Layer, figure_file, layer_file

from .catalogue import Picture
from .engine.layers import engrave_layers
from .engine.press import engrave

_PREVIEW_PIXELS = 750 * 500
_PAGE = 900


def write_preview(picture: Picture, pose: str) -> Path:
    form = picture.format
    width, height = form.size
    scale = min(1.0, (_PREVIEW_PIXELS / (width * height)) ** 0.5)
    image = engrave(picture.build(pose), (round(width * scale), round(height * scale)), max(form.pitch * scale, 3.9))
    return _proof(image, _posed(picture.preview, pose))


def write_flat(picture: Picture, pose: str) -> Path:
    form = picture.format
    image = engrave(picture.build(pose), form.size, form.pitch, form.oversample)
    _save(image, _posed(picture.finished, pose), xmp=picture.fingerprint())
    return _proof(image, _posed(picture.proof, pose))


def write_layers(picture: Picture, pose: str) -> Path:
    scene, form, path = picture.build(pose), picture.format, figure_file(picture.finished, pose)
    foe = scene.cast
    # A foe that is shown nearer is cut larger, so that its lines are as fine as any other's.
    larger = max(1.0, foe.zoom * 0.85) if foe else 1.0
    size = round(form.size[0] * larger), round(form.size[1] * larger)

    def pixel(point: tuple[float, float]) -> tuple[int, int]:
        return round(point[0] * size[0] / _PAGE), round(point[1] * size[0] / _PAGE)

    cut = list(engrave_layers(scene, size, form.pitch, form.oversample))
    for stale in path.parent.glob(f"{path.stem}.*"):
        stale.unlink()
    for number, (_, image, _) in enumerate(cut):
        _save(image, layer_file(path, number))
    layers = tuple(Layer(layer.role, corner, pixel(layer.pivot), layer.swing) for layer, _, corner in cut)
    figure = (
        Figure(size, pixel(foe.face), layers, foe.zoom, foe.death) if foe else Figure(size, pixel((450, 280)), layers)
    )
    path.write_bytes(msgspec.json.encode(figure) + b"\n")
    return path


def _posed(path: Path, pose: str) -> Path:
    return path if pose == AT_REST else path.with_stem(f"{path.stem}.{pose}")


def _save(image: Image.Image, path: Path, xmp: bytes = b"") -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # `exact` keeps the ink under what is clear, so that scaling leaves no pale fringe.
    image.save(path, lossless=True, quality=60, method=4, exact=True, xmp=xmp)


def _proof(image: Image.Image, path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, compress_level=1)
    return path
