"""Finding room for a caption beside each die."""

from collections.abc import Iterator, Mapping
from itertools import islice, permutations

import pygame

_MOST_ORDERS = 24
_SLIDES = (0, -0.1, 0.1, -0.2, 0.2, -0.32, 0.32, -0.45, 0.45)


def place_captions(
    felt: pygame.Rect, dice: Mapping[int, pygame.Rect], sizes: Mapping[int, tuple[int, int]]
) -> dict[int, pygame.Rect]:
    """Places on the felt that cover no die and no other caption. A caption with no room is left out."""
    obstacles = list(dice.values())
    keys = sorted((key for key in sizes if key in dice), key=lambda key: dice[key].centerx)
    choices = {
        key: [
            (cost, place)
            for cost, place in enumerate(_places(felt, dice[key], sizes[key]))
            if felt.contains(place) and place.collidelist(obstacles) < 0
        ]
        for key in keys
    }
    # An early caption can take the only place that a later one has, so several orders are tried.
    layouts = (_first_come(order, choices) for order in islice(permutations(keys), _MOST_ORDERS))
    best = min(layouts, key=lambda layout: (-len(layout), sum(cost for cost, _ in layout.values())))
    return {key: place for key, (_, place) in best.items()}


def crowd_in(
    felt: pygame.Rect,
    dice: Mapping[int, pygame.Rect],
    sizes: Mapping[int, tuple[int, int]],
    placed: Mapping[int, pygame.Rect],
) -> dict[int, pygame.Rect]:
    """Adds those that were left out, each where it covers least of the other captions, and then of the dice."""
    places = dict(placed)

    def covers(place: pygame.Rect) -> list[int]:
        return [sum(part.w * part.h for part in map(place.clip, things.values())) for things in (places, dice)]

    for key in sorted(sizes.keys() & dice.keys() - placed.keys()):
        places[key] = min(_places(felt, dice[key], sizes[key]), key=covers)
    return places


def _first_come(
    order: tuple[int, ...], choices: Mapping[int, list[tuple[int, pygame.Rect]]]
) -> dict[int, tuple[int, pygame.Rect]]:
    layout: dict[int, tuple[int, pygame.Rect]] = {}
    for key in order:
        taken = [place for _, place in layout.values()]
        if choice := next((choice for choice in choices[key] if choice[1].collidelist(taken) < 0), None):
            layout[key] = choice
    return layout


def _places(felt: pygame.Rect, die: pygame.Rect, size: tuple[int, int]) -> Iterator[pygame.Rect]:
    """Places round a die from best to worst: below, above, then to either side."""
    caption = pygame.Rect((0, 0), size)
    gap = die.height // 20
    for slide in _SLIDES:
        yield caption.move_to(midtop=(die.centerx + slide * caption.width, die.bottom + gap)).clamp(felt)
    for slide in _SLIDES:
        yield caption.move_to(midbottom=(die.centerx + slide * caption.width, die.top - gap)).clamp(felt)
    for slide in _SLIDES:
        y = die.centery + slide * die.height
        yield caption.move_to(midleft=(die.right + gap, y)).clamp(felt)
        yield caption.move_to(midright=(die.left - gap, y)).clamp(felt)
