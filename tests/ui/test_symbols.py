from itertools import combinations

import pygame
import pytest

from game.model.traits import TRAITS, Face
from game.ui.paint.symbols import ICON_NAMES, face_tile, icon
from game.ui.paint.theme import BONE, EMBER, INK


def likeness(first, second):
    """The share of two pictures' ink that they have in common."""
    a, b = pygame.mask.from_surface(first), pygame.mask.from_surface(second)
    shared = a.overlap_area(b, (0, 0))
    return shared / (a.count() + b.count() - shared)


@pytest.mark.parametrize("name", ICON_NAMES)
@pytest.mark.parametrize("size", [22, 120])
def test_an_icon_fills_a_transparent_square_with_one_colour(name, size):
    picture = icon(name, size, EMBER)
    assert picture.size == (size, size)
    assert picture.get_at((0, 0)).a == 0
    assert max(picture.get_bounding_rect().size) > size * 0.7
    pixels = [picture.get_at((x, x)) for x in range(size)]
    assert all(pixel[:3] == pytest.approx(EMBER, abs=4) for pixel in pixels)


def test_holes_are_transparent_and_edges_are_smooth():
    star = icon("wisdom", 100, BONE)
    assert star.get_at((50, 50)).a == 0
    assert len({star.get_at((x, y)).a for x in range(100) for y in range(30)}) > 8


@pytest.mark.parametrize("names", [TRAITS, ("seat0", "seat1", "seat2", "seat3")])
def test_symbols_that_must_be_told_apart_differ_in_shape_when_small(names):
    assert all(likeness(icon(a, 22, BONE), icon(b, 22, BONE)) < 0.6 for a, b in combinations(names, 2))


@pytest.mark.parametrize("size", [30, 110])
def test_every_face_has_its_own_tile(size):
    tiles = [face_tile(Face(trait, double), size, BONE, INK) for trait in TRAITS for double in (False, True)]
    assert all(tile.size == (size, size) and tile.get_at((0, 0)).a == 0 for tile in tiles)
    assert len({tile.get_buffer().raw for tile in tiles}) == 6


def test_pictures_are_cached():
    assert icon("heart", 30, BONE) is icon("heart", 30, BONE)
    assert face_tile(Face("might"), 30, BONE, INK) is face_tile(Face("might"), 30, BONE, INK)
