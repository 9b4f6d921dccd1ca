"""Develops traced light into tone: exposure, air, glow and vignette."""

from typing import NamedTuple

import numpy as np

from . import columns as c
from .columns import Labels, Plane, Table
from .planes import blur, blur_bodies, plane, resize, wobble
from .rays import World
from .scene import Scene
from .shading import trace_shafts
from .space import length

_HIGHLIGHT = 2.0  # what the brightest few per cent of the surfaces are exposed to


class Exposure(NamedTuple):
    bright: float
    contrast: float


def _axes(owners: Labels) -> tuple[Plane, Plane, Plane]:
    """Each pixel's place across and down, in picture heights from the middle, and how far off centre it is."""
    height, width = owners.shape
    across = plane((np.arange(width) + 0.5 - width / 2) / height)[None, :]
    down = plane((np.arange(height) + 0.5 - height / 2) / height)[:, None]
    return across, down, plane((across * height / width) ** 2 + down**2)


def _smoothed(light: Plane, owners: Labels) -> Plane:
    return plane(0.45 * light + 0.55 * blur_bodies(light, owners, 1))


def meter(world: World, owners: Labels, light: Plane) -> Exposure:
    glow = plane(np.append(world[2][:, c.GLOW], 0))[owners]
    sample = _smoothed(light, owners)[::3, ::3][((owners >= 0) & (glow < 0.5) & (_axes(owners)[2] < 0.17))[::3, ::3]]
    bright = float(np.percentile(sample, 97)) if sample.size else 1.0
    # A flatly lit scene is given more contrast, so that its middle tones stay dark.
    middle = float(np.median(sample)) / max(bright, 1e-3) if sample.size else 0.0
    return Exposure(bright, float(np.interp(middle, (0.12, 0.5), (1.0, 1.55))))


def develop(
    scene: Scene, world: World, lamps: Table, surfaces: Plane, owners: Labels, light: Plane, exposure: Exposure
) -> Plane:
    height, depth = len(owners), surfaces[..., c.DEPTH]
    across, down, off_centre = _axes(owners)
    glow = plane(np.append(world[2][:, c.GLOW], 0))[owners]
    light, (bright, contrast) = _smoothed(light, owners), exposure
    light = light / max(bright, 1e-3)
    tone = 1 - np.exp(-_HIGHLIGHT * scene.exposure * (0.6 * light**contrast + 0.4 * light))
    # An engraver overstates small changes of tone, or the lines would swallow them.
    tone += 0.55 * (tone - blur_bodies(plane(tone), owners, 2, max(3, height // 170)))
    tone += glow * surfaces[..., c.ALBEDO] * (0.55 + 0.45 * surfaces[..., c.FACET])

    streaks = wobble(light, height / 4, height / 22, 1) + 0.5 * wobble(light, height / 9, height / 60, 2)
    streaks = np.maximum(1 + 0.5 * scene.clouds * streaks, 0)
    focus = length(scene.target - scene.eye)
    fog = 1 - np.exp(-scene.fog * np.maximum(depth - focus, 0))
    tone = np.where(owners < 0, scene.sky * streaks, tone + (scene.fog_tone * streaks - tone) * fog)

    air = _halos(scene, across, down, depth) * streaks
    if lamps[:, c.SHAFTS].any():
        air += 0.7 * (1 - np.exp(-0.8 * _shafts(scene, world, lamps, depth, focus * 2.2)))
    flames = plane(np.clip(glow - 0.7, 0, 1))
    if flames.any():
        air += np.clip(blur(flames, height / 30), 0, 0.3)
    tone = np.clip(tone, 0, 1.1)
    # Joints and painted marks show through the glare.
    air *= np.where(owners < 0, 1, 0.45 + 0.55 * np.clip(surfaces[..., c.ALBEDO], 0, 1))
    tone += np.clip(air, 0, 1.1) * np.maximum(1 - tone, 0)
    return plane(tone * (1 - scene.vignette * (glow < 0.9) * np.clip((off_centre - 0.1) / 0.32, 0, 1)))


def _halos(scene: Scene, across: Plane, down: Plane, depth: Plane) -> Plane:
    air = np.zeros_like(depth)
    ray_length = np.sqrt(across**2 + down**2 + scene.zoom**2)
    for halo in scene.halos:
        offset = halo.centre - scene.eye
        right, up, ahead = (float(offset @ axis) for axis in scene.view[1:])
        along = (across * right - down * up + ahead) / ray_length
        miss = np.maximum(length(offset) ** 2 - along**2, 0) / halo.radius**2
        passed = np.clip((depth - along) / halo.radius * 2.2 + 0.55, 0, 1) * (along > 0)
        air += halo.tone * np.exp(-np.minimum(1.1 * miss + 0.5 * miss**2, 30)) * passed
    return air


def _shafts(scene: Scene, world: World, lamps: Table, depth: Plane, reach: float) -> Plane:
    height, width = depth.shape
    slices = 28
    volume = np.zeros((height // 7, width // 7, slices), np.float32)
    trace_shafts(world, scene.view, lamps[lamps[:, c.SHAFTS] > 0], reach, volume)
    position = np.clip(depth / reach, 0, 1) * (slices - 1)
    air = np.zeros_like(depth)
    for k in range(1, slices):
        layer = volume[..., k] - volume[..., k - 1]
        if layer.any():
            air += resize(blur(layer, 1.7), width, height) * np.clip(position - k + 1, 0, 1)
    return plane(np.maximum(air, 0))
