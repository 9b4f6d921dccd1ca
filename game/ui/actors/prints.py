"""A picture's layers, made ready for one place on one screen. This is slow, and is left to the image worker.

Fine lines shimmer if they are scaled or turned afresh in each frame. So every look is printed once, here, and is
afterwards only moved by whole pixels.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Final, NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from game import data
from game.model.figure import AT_REST, Death, Figure, Layer, Role, figure_file, layer_file
from game.packs import layers
from game.packs.faults import Unreadable
from game.ui.paint import theme
from game.ui.paint.collage import Blit
from game.ui.paint.layout import Metrics
from game.ui.paint.materials import backdrop
from game.ui.paint.pictures import Engraving, softened
from game.ui.paint.stand_in import empty_doorway, rimmed_emblem
from game.ui.paint.tween import ease_in_out

# How much nearer a foe comes as it strikes.
_LUNGE: Final = 1.13
_WHOLE: Final = (1536, 1024)
_STEPS: Final = 64


@dataclass(frozen=True)
class Framing:
    metrics: Metrics
    engraving: Engraving
    # It fades away at the edges of this.
    window: tuple[int, int, int, int]
    # A foe is shown close, on ink, and has all its moves. Any other picture is shown whole, on the table's wood.
    wood: theme.Colour | None = None
    pose: str = AT_REST
    tint: theme.Colour = (255, 255, 255)


class Sprite(NamedTuple):
    role: Role
    at_rest: Blit
    reared: Blit


@dataclass(frozen=True)
class Prints:
    # The whole screen, with the room on it.
    ground: Surface
    sprites: list[Sprite]
    # The body and its parts as one, nearer and at the end of their swing.
    striking: Blit | None
    face: Vector2
    death: Death


def print_off(framing: Framing) -> Prints:
    window = Rect(framing.window)
    figure, pictures = _read(framing)
    place = _place(figure, window, whole=framing.wood is not None)
    scale, window = place.height / figure.size[1], window.clip(place)
    mask, face = _mask(window.size, framing), Vector2(figure.face) * scale + place.topleft
    ground = _ground(framing)
    sprites, striking = [], []
    # Each is let go as soon as it has been scaled.
    to_size = partial(_scaled, scale, framing.engraving.soft)
    for layer, scaled in zip(figure.layers, map(to_size, pictures), strict=True):
        corner, pivot = (Vector2(point) * scale + place.topleft for point in (layer.corner, layer.pivot))
        at_rest, *swung = (
            _within(*_turned(scaled, corner, pivot, layer.swing * share), window, mask)
            for share in ((0, 1, -0.6) if layer.swing and not framing.wood else (0,))
        )
        if layer.role == "room":
            ground.blit(*at_rest)
            continue
        sprites.append(Sprite(layer.role, at_rest, swung[0] if swung else at_rest))
        striking += [swung[1] if swung else at_rest] * (layer.role != "front")
    return Prints(ground, sprites, None if framing.wood else _nearer(flattened(striking), face), face, figure.death)


def _scaled(scale: float, soft: bool, picture: Surface) -> Surface:
    size = max(2, round(picture.width * scale)), max(2, round(picture.height * scale))
    return softened(picture, size) if soft else pygame.transform.smoothscale(picture, size)


def flattened(blits: list[Blit]) -> Blit:
    places = [Rect(corner, picture.size) for picture, corner in blits]
    area = places[0].unionall(places)
    flat = Surface(area.size, pygame.SRCALPHA)
    flat.fblits([(picture, (x - area.x, y - area.y)) for picture, (x, y) in blits])
    return flat, area.topleft


def _read(framing: Framing) -> tuple[Figure, Iterator[Surface]]:
    """One layer at a time, since together they are large."""
    path = framing.engraving.path
    for file in (figure_file(path, framing.pose), figure_file(path)) if path else ():
        with suppress(Unreadable, pygame.error, OSError):
            figure = layers.read(file)
            pictures = (pygame.image.load(layer_file(file, number)) for number in range(len(figure.layers)))
            # A pack's may be damaged, which must be known before any is used.
            return figure, map(_with_alpha, pictures if data.is_ours(file) else list(pictures))
    if whole := framing.engraving.read():
        # A flat picture is all body, and moves as one.
        face = whole.width // 2, round(whole.height * 0.4)
        return Figure(whole.size, face, (Layer("body"),), death="burn"), iter([_with_alpha(whole)])
    emblem = rimmed_emblem(framing.engraving.emblem, 440)
    place = emblem.get_rect(center=(_WHOLE[0] // 2, 480))
    figure = Figure(_WHOLE, place.center, (Layer("room"), Layer("body", place.topleft)), death="shatter")
    return figure, iter([_with_alpha(empty_doorway(_WHOLE, framing.engraving.seed)), emblem])


def _with_alpha(picture: Surface) -> Surface:
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


def _place(figure: Figure, window: Rect, *, whole: bool) -> Rect:
    """Of the whole picture. Its face is a little above the middle of the window."""
    shape = figure.size[0] / figure.size[1]
    height = window.height if whole else min(window.height * 1.22, window.width * 1.05) * figure.zoom
    place = Rect(0, 0, round(height * shape), round(height)).move_to(center=window.center)
    face = Vector2(figure.face) * height / figure.size[1]
    if not whole:
        place.top = min(
            window.top, max(window.bottom - place.height, round(window.top + window.height * 0.38 - face.y))
        )
    # Part of the way, so that what stands beside the face is not lost.
    place.x += round((place.width / 2 - face.x) * (0.3 if place.width < window.width * 1.4 else 0.8))
    return place


def _mask(size: tuple[int, int], framing: Framing) -> Surface:
    """The tint, clearing away towards each edge."""

    def ramp(length: int, before: float, after: float) -> list[int]:
        along = (length * at / (_STEPS - 1) for at in range(_STEPS))
        return [round(255 * ease_in_out(at / before) * ease_in_out((length - at) / after)) for at in along]

    px, small = framing.metrics.px, Surface((_STEPS, _STEPS), pygame.SRCALPHA)
    side = min(px(140 if framing.wood else 250), size[0] / 4)
    for x, share in enumerate(ramp(size[0], side, side)):
        small.fill((*framing.tint, share), (x, 0, 1, _STEPS))
    for y, share in enumerate(ramp(size[1], px(130), px(150))):
        small.fill((255, 255, 255, share), (0, y, _STEPS, 1), pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(small, size)


def _ground(framing: Framing) -> Surface:
    metrics = framing.metrics
    ground = Surface(metrics.size, depth=32)
    if framing.wood:
        # By way of a view of its own, since the frame loop may be drawing the same wood.
        ground.blit(backdrop(metrics, framing.wood).subsurface(metrics.screen))
    elif not metrics.high_contrast:
        ground.fill(theme.INK)
    return ground


def _turned(picture: Surface, corner: Vector2, pivot: Vector2, degrees: float) -> tuple[Surface, Rect]:
    if not degrees:
        return picture, picture.get_rect(topleft=(round(corner.x), round(corner.y)))
    turned = pygame.transform.rotozoom(picture, degrees, 1)
    return turned, turned.get_rect(center=pivot + (corner + picture.get_rect().center - pivot).rotate(-degrees))


def _within(picture: Surface, place: Rect, window: Rect, mask: Surface) -> Blit:
    seen = place.clip(window)
    if not seen:
        return Surface((1, 1), pygame.SRCALPHA), window.center
    part = picture.subsurface(seen.move(-place.x, -place.y)).copy()
    part.blit(mask, (window.x - seen.x, window.y - seen.y), special_flags=pygame.BLEND_RGBA_MULT)
    return part, seen.topleft


def _nearer(blit: Blit, face: Vector2) -> Blit:
    corner = face + (blit[1] - face) * _LUNGE
    return pygame.transform.smoothscale_by(blit[0], _LUNGE), (round(corner.x), round(corner.y))
