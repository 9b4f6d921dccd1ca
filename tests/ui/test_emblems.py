import math
from itertools import combinations

import pygame
import pytest

from game.model.traits import TRAITS
from game.ui.paint.symbols import icon
from game.ui.paint.symbols.emblems import EMBLEM_NAMES, emblem_figure
from game.ui.paint.theme import BONE


@pytest.mark.parametrize("name", EMBLEM_NAMES)
def test_an_emblem_fills_its_disc_and_is_cheap_to_draw_on_a_die(name):
    reach = max(math.dist(point, (50, 50)) for mark in emblem_figure(name) for point in mark.outline)
    assert 48 < reach < 50.001
    plain = emblem_figure(name, fine=False)
    assert all(len(mark.outline) >= 3 and not mark.fine for mark in plain)
    assert sum(len(mark.outline) for mark in plain) <= 125


def test_no_two_emblems_share_a_shape_when_small():
    names = [*TRAITS, *(f"emblem:{name}" for name in EMBLEM_NAMES)]
    masks = {name: pygame.mask.from_surface(icon(name, 24, BONE)) for name in names}
    for (first, a), (second, b) in combinations(masks.items(), 2):
        shared = a.overlap_area(b, (0, 0))
        assert shared / (a.count() + b.count() - shared) < 0.75, (first, second)
