"""Many seeded throws, each watched frame by frame as a player would see it."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest

from game.ui.dice import Toss
from game.ui.dice.pose import BEVEL, CORE, NORMALS, cross, dot, matrix, rotate
from game.ui.dice.view import RISE
from game.ui.paint.theme import BONE, INK
from tests.ui.dice.handfuls import DIE, frames, tray_of

SIZES = [(420, 120), (420, 262), (720, 120), (1010, 390), (1440, 900), (2900, 484), (2900, 900)]
THROWS_PER_SIZE = 150
COUNTS = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 4]
# The most that a die may travel, in edges, and turn, in radians, between frames.
LONGEST_STRIDE = 0.5
SHARPEST_TURN = 0.8


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_die_escapes_overlaps_jumps_or_shows_the_wrong_face(size):
    random = Random(str(size))
    tray = tray_of(size)
    for seed in range(THROWS_PER_SIZE):
        throw_at_random(tray, random, seed)


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_full_tray_takes_rerolls(size):
    random = Random(str(size))
    tray = tray_of(size)
    tosses = handful(random, 16)
    watch(tray, tray.throw(tosses, 0))
    for seed, toss in enumerate(tosses[:3]):
        watch(tray, tray.throw([replace(toss, face=random.choice(DIE))], seed, keep=True))


def throw_at_random(tray, random, seed):
    flick = (random.uniform(-9000, 9000), random.uniform(-9000, 3000)) if random.random() < 0.3 else None
    reroll = bool(tray.keys) and random.random() < 0.3
    if reroll:
        keys = random.sample(tray.keys, min(len(tray.keys), random.randint(1, 2)))
        tosses = [replace(tray.pieces[key].toss, face=random.choice(DIE)) for key in keys]
    else:
        tosses = handful(random, random.randint(5, 16) if random.random() < 0.08 else random.choice(COUNTS))
    watch(tray, tray.throw(tosses, seed, flick, keep=reroll))


def handful(random, count):
    far = count > 4 or random.random() < 0.25
    return [Toss(key, DIE, random.choice(DIE), BONE, INK, random.random(), far) for key in range(count)]


def watch(tray, motion):
    felt = tray.felt
    inside = set()
    before = {}
    for _ in frames(motion):
        poses = {key: piece.pose for key, piece in tray.pieces.items() if piece.opacity > 0}
        for key, pose in poses.items():
            floor_point = tray.position(key) + pygame.Vector2(0, (pose.z - 0.5) * tray.edge * RISE)
            if felt.inflate(-tray.edge, -tray.edge).collidepoint(floor_point):
                inside.add(key)
            if key in inside:
                assert felt.collidepoint(floor_point), "escaped"
            assert pose.z > 0.45, "sank into the felt"
            if key in before:
                assert math.dist(pose[:3], before[key][:3]) < LONGEST_STRIDE, "jumped"
                assert angle_between(pose.turn, before[key].turn) < SHARPEST_TURN, "snapped round"
        for first, second in combinations(poses.values(), 2):
            assert not overlap(first, second), "overlapped"
        before = poses
    for key, piece in tray.pieces.items():
        rows = matrix(piece.pose.turn)
        on_top = [face for face, normal in zip(DIE, NORMALS, strict=True) if rotate(rows, normal)[2] > 0.999]
        assert on_top == [piece.toss.face], "cocked, or the wrong face"
        assert felt.contains(tray.bounds(key)), "came to rest on the rim"
        assert piece.opacity == 1


def angle_between(first, second):
    return 2 * math.acos(min(1, abs(sum(a * b for a, b in zip(first, second, strict=True)))))


def overlap(first, second):
    """Whether no plane is found between two rounded cubes, by the separating axis test."""
    between = tuple(b - a for a, b in zip(first[:3], second[:3], strict=True))
    if math.hypot(*between) > math.sqrt(3):
        return False
    ours, theirs = (list(zip(*matrix(pose.turn), strict=True)) for pose in (first, second))
    for direction in (between, *ours, *theirs, *(cross(a, b) for a in ours for b in theirs)):
        reach = CORE * sum(abs(dot(direction, axis)) for axis in (*ours, *theirs)) + 2 * BEVEL * math.hypot(*direction)
        if abs(dot(direction, between)) > reach:
            return False
    return True
