"""Runs the passes in order, and prints the cut block in bone on ink."""

from typing import NamedTuple

import numpy as np
from PIL import Image

from . import columns as c
from .columns import Labels, Plane, Table
from .planes import blur, blur_bodies, plane, resize, wobble
from .rays import World
from .scene import Scene
from .shading import light_surfaces, trace_surfaces
from .strokes import UNSET, cut_strokes, find_edges, lay_strokes
from .tables import flatten
from .tone import develop, meter

BONE, INK = (0xE8, 0xDE, 0xC6), (0x0D, 0x0C, 0x0E)
_LEVELS = 9  # enough to smooth the lines, and few enough to keep the files small


class Traced(NamedTuple):
    """What the rays met, whose it is, and how it is lit."""

    surfaces: Plane
    owners: Labels
    light: Plane


def engrave(scene: Scene, size: tuple[int, int], pitch: float, oversample: float = 1.0) -> Image.Image:
    """The finished picture, with lines `pitch` pixels apart."""
    if not scene.lamps:
        scene.studio(backdrop=0)
    world = flatten(scene, [body for body in scene.bodies if body.shapes])
    traced = lit(scene, world, *trace(scene, world, (round(size[0] * oversample), round(size[1] * oversample))))
    tone = develop(scene, world, lamps_of(scene), *traced, meter(world, traced.owners, traced.light))
    cleared = carve(scene, world, traced.surfaces, traced.owners, tone, pitch * oversample, len(tone))
    return printed(resize(cleared, *size, Image.Resampling.LANCZOS) if oversample != 1 else cleared)


def lamps_of(scene: Scene) -> Table:
    return np.array(scene.lamps, dtype=np.float64)


def trace(scene: Scene, world: World, size: tuple[int, int]) -> tuple[Plane, Labels]:
    surfaces, owners = np.zeros((size[1], size[0], c.CHANNELS), np.float32), np.zeros(size[::-1], np.int32)
    trace_surfaces(world, scene.view, surfaces, owners)
    return surfaces, owners


def lit(scene: Scene, world: World, surfaces: Plane, owners: Labels) -> Traced:
    """Whatever is in the world casts its shadow."""
    height, width = owners.shape
    light = np.zeros((height, width), np.float32)
    shadows = np.zeros((height // 3 + 2, width // 3 + 2, len(scene.lamps)), np.float32)
    light_surfaces(world, scene.view, lamps_of(scene), float(scene.fill), surfaces, owners, shadows, light)
    return Traced(surfaces, owners, light)


def carve(scene: Scene, world: World, surfaces: Plane, owners: Labels, tone: Plane, pitch: float, height: int) -> Plane:
    """How much of each pixel is cleared. The planes may be a part of a picture that is `height` pixels high."""
    pitch *= scene.pitch
    # Small things are cut with a finer tool.
    areas = np.roll(np.bincount(owners.ravel() + 1, minlength=len(world[2]) + 1), -1)
    fineness = np.interp(np.sqrt(areas) / pitch, (8, 45), (0.74, 1.0)) * np.append(world[2][:, c.PITCH], 1.0)
    pitches = plane(np.maximum(np.maximum(fineness, 0.56) * pitch, 2.8))[owners]
    cleared = _hatch(tone, surfaces, owners, pitches, pitch)
    # What is too thin to carry lines is cut solid.
    thin = np.clip(2.2 - surfaces[..., c.GIRTH] / (0.27 * pitch), 0, 1)
    cleared += thin * (np.clip((tone - 0.2) * 2.6, 0, 1) - cleared)
    dark, lip = np.zeros_like(tone), np.zeros_like(tone)
    find_edges(plane(surfaces[..., c.DEPTH]), owners, tone, pitch * 0.37, 1 / (height * scene.zoom), dark, lip)
    dark *= plane(np.append(world[2][:, c.GLOW], 0) < 1)[owners]
    lip *= np.clip(blur(tone, pitch * 5) * 9 - 0.25, 0, 1) * scene.outline
    return plane(np.maximum(cleared * (1 - _soften(dark)), _soften(lip)))


def _soften(edges: Plane) -> Plane:
    """Round off the stair steps of an outline."""
    for axis in (0, 1):
        edges = plane(0.5 * edges + 0.25 * (np.roll(edges, 1, axis) + np.roll(edges, -1, axis)))
    return plane(np.clip(edges * 1.6 - 0.2, 0, 1))


def _hatch(tone: Plane, surfaces: Plane, owners: Labels, pitches: Plane, pitch: float) -> Plane:
    doubled = blur_bodies(surfaces[..., c.COURSE : c.COURSE + 2], owners, round(pitch), round(pitch / 2), 1)
    angle = plane(np.arctan2(doubled[..., 1], doubled[..., 0]) / 2 + 0.035 * wobble(tone, pitch * 7, pitch * 7, 3))
    tremor = wobble(tone, pitch * 1.6, pitch * 0.7, 4)
    # The faintest lines break into flicks, and the darks close up altogether.
    width = np.clip(tone, 0, 1.2) ** 1.2 * 1.02 + 0.014 * tremor
    width = width * np.clip((tone - 0.055 + 0.012 * tremor) * 16, 0, 1)
    main = _cut(angle, owners, pitches, plane(np.clip(width, 0, 1.2)))
    # In the lights a second set of lines crosses the first, and breaks what ink is left into dots.
    crossing = _cut(plane(angle + 1.05), owners, plane(pitches * 1.1), plane(np.clip((tone - 0.62) * 1.25, 0, 1)))
    return plane(1 - (1 - main) * (1 - crossing))


def _cut(angle: Plane, owners: Labels, pitches: Plane, width: Plane) -> Plane:
    course = plane(np.stack([np.cos(angle), np.sin(angle)], axis=-1))
    gaps, out = np.full(course.shape, UNSET, np.float32), np.empty_like(width)
    lay_strokes(course, owners, pitches, np.zeros_like(owners), np.empty((6000, 4)), np.empty((owners.size, 2)), gaps)
    cut_strokes(gaps, pitches, width, out)
    return out


def printed(cleared: Plane) -> Image.Image:
    levels = np.rint(np.clip(cleared, 0, 1) * (_LEVELS - 1)).astype(np.uint8)
    return Image.fromarray(np.linspace(INK, BONE, _LEVELS).round().astype(np.uint8)[levels])
