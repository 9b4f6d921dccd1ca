"""Dice and trays for the tests and the measurements."""

import pygame

from game.model.traits import CHAPTER_DIE, TRAITS, Face
from game.ui.dice import Toss, Tray
from game.ui.paint.theme import BONE, INK, SEATS, SOOT

FRAME = 1 / 60
TYPICAL = (1010, 390)
# No two sides are alike, so a wrong side is always a wrong face.
DIE = tuple(Face(trait, double) for trait in TRAITS for double in (False, True))


def tray_of(size=TYPICAL):
    tray = Tray()
    tray.place(pygame.Rect((40, 200), size))
    return tray


def party(count=4, first_side=0):
    return [
        Toss(seat, DIE, DIE[(first_side + seat) % 6], SEATS[seat], INK, (seat + 0.5) / count) for seat in range(count)
    ]


def foe(count):
    return [Toss(100 + n, CHAPTER_DIE, CHAPTER_DIE[n % 6], SOOT, BONE, 0.5, far=True) for n in range(count)]


def frames(motion):
    """Play a motion, pausing after each frame."""
    for _ in range(600):
        if motion.done:
            return
        motion.update(FRAME)
        yield
    raise AssertionError("the dice never came to rest")
