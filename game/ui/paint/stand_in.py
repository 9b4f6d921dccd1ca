"""An engraving for a card that has no picture: its emblem in a lit doorway, cut in the same white line."""

import math
import random

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from game.ui.paint import theme
from game.ui.paint.materials import Size, add_light, multiply, noise, radial
from game.ui.paint.symbols import icon

_BLACK = (0, 0, 0)


def stand_in(size: Size, emblem: str, seed: str, *, doorway: bool) -> Surface:
    picture = empty_doorway(size, seed) if doorway else _engrave(radial(size, (215, 215, 215), _BLACK, 1.2, 1.25))
    figure = rimmed_emblem(emblem, round(min(size[0] * 0.8, size[1] * (0.44 if doorway else 0.74))))
    picture.blit(figure, figure.get_rect(center=(size[0] / 2, size[1] * (0.54 if doorway else 0.5))))
    return picture


def empty_doorway(size: Size, seed: str) -> Surface:
    return _engrave(_doorway(size, random.Random(seed)))


def rimmed_emblem(emblem: str, side: int) -> Surface:
    rim, edge = max(1, side // 70), icon(emblem, side, theme.BONE)
    figure = Surface((side + 2 * rim, side + 2 * rim), pygame.SRCALPHA)
    figure.fblits([(edge, pygame.Vector2(rim, 0).rotate(45 * turn) + pygame.Vector2(rim)) for turn in range(8)])
    figure.blit(icon(emblem, side, theme.INK), (rim, rim))
    return figure


def _doorway(size: Size, chance: random.Random) -> Surface:
    width, height = size
    tone = Surface(size, depth=32)
    course, joint = max(6, height // 9), max(1, height // 130)
    floor, middle, radius = round(height * 0.86), width / 2, height * 0.31
    spring = height * 0.47

    def stone(low: int, high: int) -> tuple[int, int, int]:
        return (grey := chance.randint(low, high)), grey, grey

    for y in range(floor - course, -course, -course):
        x = -chance.randrange(course * 2)
        while x < width:
            length = round(course * chance.uniform(1.4, 2.4))
            pygame.draw.rect(tone, stone(70, 135), (x, y, length - joint, course - joint), border_radius=2 * joint)
            x += length
    outer = radius + course * 1.15
    pygame.draw.circle(tone, _BLACK, (middle, spring), outer + joint, draw_top_left=True, draw_top_right=True)
    tone.fill(_BLACK, (middle - outer - joint, spring, 2 * (outer + joint), floor - spring))
    for at in range(11):
        ends = math.pi * (at + 0.04) / 11, math.pi * (at + 0.96) / 11
        reach = outer + course * 0.35 * (at == 5)
        corners = ((radius, ends[0]), (reach, ends[0]), (reach, ends[1]), (radius, ends[1]))
        pygame.draw.polygon(
            tone, stone(150, 215), [(middle + r * math.cos(a), spring - r * math.sin(a)) for r, a in corners]
        )
    jamb = (floor - spring) / 3
    for at in range(6):
        left = middle + radius if at % 2 else middle - outer
        tone.fill(stone(140, 205), (left, spring + at // 2 * jamb + joint, outer - radius, jamb - joint))
    pygame.draw.circle(tone, (110, 110, 110), (middle, spring), radius - 2 * joint)
    tone.fill((110, 110, 110), (middle - radius + 2 * joint, spring, 2 * radius - 4 * joint, floor - spring))
    spill = [(middle - radius, floor + joint), (middle + radius, floor + joint), (middle + 2.2 * radius, height)]
    pygame.draw.polygon(tone, (190, 190, 190), [*spill, (middle - 2.2 * radius, height)])
    multiply(tone, noise(size, (46, 30), 195, 255, chance.randrange(99)))
    multiply(tone, radial(size, (255, 255, 255), _BLACK, 1.5, 1.3))
    add_light(
        tone, radial((round(radius * 2.4), round(radius * 2.8)), (150, 150, 150), _BLACK, 1.6), (middle, height * 0.54)
    )
    return tone


def _engrave(tone: Surface) -> Surface:
    """Where the tone is lighter than a ridged pattern the line is cut, so lines swell with the light."""
    width, height = tone.size
    pitch = max(3, round(height / 105))
    ridges = Surface((1, height + 4 * pitch), depth=32)
    for y in range(ridges.height):
        grey = round(20 + 200 * abs(2 * ((y + 0.25) % pitch) / pitch - 1))
        ridges.set_at((0, y), (grey, grey, grey))
    cut = tone.copy()
    cut.blit(smoothscale(ridges, (width, ridges.height)), special_flags=pygame.BLEND_RGB_SUB)
    for _ in range(2):
        cut.blit(cut.copy(), special_flags=pygame.BLEND_RGB_ADD)
    multiply(cut, (theme.BONE[0] - theme.INK[0], theme.BONE[1] - theme.INK[1], theme.BONE[2] - theme.INK[2]))
    cut.fill(theme.INK, special_flags=pygame.BLEND_RGB_ADD)
    return cut
