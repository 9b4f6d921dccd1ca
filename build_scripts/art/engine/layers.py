"""Cuts a scene as layers, each of them whole behind those in front of it, so that the game can move them apart."""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageFilter

from . import columns as c
from .columns import Labels, Plane
from .planes import plane, resize
from .press import INK, Traced, carve, lamps_of, lit, printed, trace
from .rays import World
from .scene import BODY, ROOM, Layer, Scene
from .sculpt import Body
from .tables import flatten
from .tone import develop, meter

Size = tuple[int, int]
# The whole scene is traced this much smaller, to set one exposure for every layer and to put them in order.
_GLANCE = 4
_MARGIN = 12


def engrave_layers(
    scene: Scene, size: Size, pitch: float, oversample: float
) -> Iterator[tuple[Layer, Image.Image, tuple[int, int]]]:
    """From the back: each layer, its picture, and where that lies in the whole. Only the room is opaque."""
    bodies = [body for body in scene.bodies if body.shapes]
    world, fine = flatten(scene, bodies), (round(size[0] * oversample), round(size[1] * oversample))
    glance = lit(scene, world, *trace(scene, world, (fine[0] // _GLANCE, fine[1] // _GLANCE)))
    exposure, depth = meter(world, glance.owners, glance.light), glance.surfaces[..., c.DEPTH]
    layers = [scene.layers[body] for body in bodies] if scene.cast else _by_depth(bodies, glance.owners, depth)
    members = {layer: np.flatnonzero([each == layer for each in layers]) for layer in dict.fromkeys([ROOM, *layers])}

    def place_in_order(layer: Layer) -> tuple[int, float]:
        seen = depth[np.isin(glance.owners, members[layer])]
        return {"room": 0, "front": 2}.get(layer.role, 1), -float(np.median(seen)) if seen.size else 0

    so_far: Traced | None = None
    for layer in sorted(members, key=place_in_order):
        own = _trace_alone(scene, world, bodies, members[layer], fine, shaded=layer != ROOM)
        shown = own.surfaces[..., c.DEPTH] < (so_far.surfaces[..., c.DEPTH] if so_far else np.inf)
        so_far = _over(own, so_far, shown) if so_far else own
        tone = develop(scene, world, lamps_of(scene), *so_far, exposure)
        cover = resize(plane(shown), *size, Image.Resampling.BILINEAR)
        box = _bounds(cover)
        within = np.s_[
            round(box[1] * oversample) : round(box[3] * oversample),
            round(box[0] * oversample) : round(box[2] * oversample),
        ]
        owners = np.ascontiguousarray(so_far.owners[within])
        cleared = carve(scene, world, so_far.surfaces[within], owners, plane(tone[within]), pitch * oversample, fine[1])
        cleared = resize(plane(cleared * shown[within]), box[2] - box[0], box[3] - box[1], Image.Resampling.LANCZOS)
        picture = printed(cleared)
        yield layer, picture if layer == ROOM else _cut_out(picture, cover[box[1] : box[3], box[0] : box[2]]), box[:2]


def _by_depth(bodies: list[Body], owners: Labels, depth: Plane) -> list[Layer]:
    """With no foe, the nearest bodies that cover a third of what is seen stand out from the rest."""
    seen = owners >= 0
    areas = np.bincount(owners[seen], minlength=len(bodies))
    depths = np.bincount(owners[seen], depth[seen], len(bodies)) / np.maximum(areas, 1)
    # A floor or a wall runs from near to far, and would tear where it meets what stands on it.
    small = (areas > 0) & (areas < 0.16 * owners.size)
    order = np.flatnonzero(small)[np.argsort(depths[small])]
    near = set(order[np.cumsum(areas[order]) - areas[order] < areas.sum() / 3].tolist())
    return [BODY if number in near else ROOM for number in range(len(bodies))]


def _trace_alone(
    scene: Scene, world: World, bodies: list[Body], members: np.ndarray, size: Size, *, shaded: bool
) -> Traced:
    """Its owners are numbered as in the whole world, whose shadows fall on it if it is `shaded`."""
    if not members.size:
        surfaces = np.zeros((size[1], size[0], c.CHANNELS), np.float32)
        surfaces[..., c.DEPTH], surfaces[..., c.COURSE], surfaces[..., c.GIRTH] = c.FAR, 1, 99
        return Traced(surfaces, np.full(size[::-1], -1, np.int32), np.zeros(size[::-1], np.float32))
    alone = flatten(scene, [bodies[number] for number in members])
    surfaces, owners = trace(scene, alone, size)
    renumbered = np.append(members, -1).astype(np.int32)[owners]
    traced = lit(scene, world, surfaces, renumbered) if shaded else lit(scene, alone, surfaces, owners)
    return traced._replace(owners=renumbered)


def _over(upper: Traced, lower: Traced, shown: np.ndarray) -> Traced:
    return Traced(
        np.where(shown[..., None], upper.surfaces, lower.surfaces),
        np.where(shown, upper.owners, lower.owners),
        np.where(shown, upper.light, lower.light),
    )


def _bounds(cover: Plane) -> tuple[int, int, int, int]:
    (height, width), rows, columns = cover.shape, np.flatnonzero(cover.any(1)), np.flatnonzero(cover.any(0))
    if not rows.size:
        raise ValueError("a layer is wholly hidden")
    left, top, right, bottom = int(columns[0]), int(rows[0]), int(columns[-1]), int(rows[-1])
    return max(0, left - _MARGIN), max(0, top - _MARGIN), min(width, right + _MARGIN), min(height, bottom + _MARGIN)


def _cut_out(picture: Image.Image, cover: Plane) -> Image.Image:
    """With a rim of ink, which is the gap that the engraver leaves behind every near edge."""
    alpha = Image.fromarray((np.rint(np.clip(cover, 0, 1) * 3) * 85).astype(np.uint8)).filter(ImageFilter.MaxFilter(3))
    cut = Image.composite(picture, Image.new("RGB", picture.size, INK), alpha.point(lambda value: 255 * bool(value)))
    cut.putalpha(alpha)
    return cut
