from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.ui.dice import held_die
from game.ui.dice.pose import top_side
from game.ui.paint.symbols import face_tile
from game.ui.paint.theme import BONE, INK
from tests.ui.dice.handfuls import DIE, foe, frames, party, tray_of


def poses(tray):
    return {key: piece.pose for key, piece in tray.pieces.items()}


def faces(tray):
    return {key: piece.toss.die[top_side(piece.pose.turn)] for key, piece in tray.pieces.items()}


def picture(tray):
    surface = pygame.Surface((1100, 800))
    surface.blit(*tray.woodwork)
    tray.draw_dice(surface)
    return surface


def test_playing_skipping_and_laying_end_alike():
    played, skipped, laid = tray_of(), tray_of(), tray_of()
    list(frames(played.throw(party(), 7)))
    motion = skipped.throw(party(), 7)
    motion.update(0.3)
    motion.finish()
    laid.lay(party(), 7)
    assert motion.done
    assert poses(played) == poses(skipped) == poses(laid)


@pytest.mark.parametrize("tosses", [party(1), foe(1)], ids=["near", "far"])
def test_dice_come_in_from_the_throwers_side(tosses):
    tray = tray_of()
    key = tosses[0].key
    y = next(tray.position(key).y for _ in frames(tray.throw(tosses, 1)) if tray.pieces[key].opacity > 0)
    assert y < tray.felt.top if tosses[0].far else y > tray.felt.bottom


@pytest.mark.parametrize("direction", [-1, 1])
def test_a_flick_sets_the_direction(direction):
    tray = tray_of()
    motion = tray.throw(party(1), 1, flick=(direction * 1e6, -1e5))
    across = [tray.position(0).x for _ in frames(motion) if tray.pieces[0].opacity > 0]
    assert (across[8] - across[0]) * direction > tray.edge


def test_a_reroll_leaves_the_other_dice_alone():
    tray = tray_of()
    tray.lay(party(), 3)
    before = poses(tray)
    for _ in frames(tray.throw([replace(party()[1], face=DIE[5])], 4, keep=True)):
        assert all(tray.pieces[key].pose[:3] == pytest.approx(before[key][:3]) for key in (0, 2, 3))
    assert faces(tray) == {0: DIE[0], 1: DIE[5], 2: DIE[2], 3: DIE[3]}


def test_more_dice_can_join_those_that_are_kept():
    tray = tray_of()
    tray.lay(party(), 3)
    tray.throw(foe(12), 4, keep=True).finish()
    assert faces(tray) == {toss.key: toss.face for toss in party() + foe(12)}


@pytest.mark.parametrize("size", [(420, 120), (420, 262), (2900, 484), (1440, 900)], ids=str)
@pytest.mark.parametrize("seconds", [0, 0.5, 5])
def test_a_resize_keeps_the_dice_inside_apart_and_on_their_faces(size, seconds):
    tray = tray_of()
    motion = tray.throw(party(), 5)
    for _ in zip(range(round(seconds * 60)), frames(motion), strict=False):
        pass
    tray.place(pygame.Rect((5, 9), size))
    motion.finish()
    for _ in ("after the resize", "after a reroll"):
        assert faces(tray) == {toss.key: toss.face for toss in party()}
        assert all(tray.felt.contains(tray.bounds(key)) for key in tray.keys)
        assert all(tray.position(a).distance_to(tray.position(b)) > tray.edge for a, b in combinations(tray.keys, 2))
        tray.throw(party()[:1], 6, keep=True).finish()


@pytest.mark.slow
def test_captions_cover_nothing_and_nearly_always_fit():
    tray = tray_of()
    placed = 0
    for seed in range(30):
        tray.lay(party(), seed)
        places = list(tray.caption_places(dict.fromkeys(tray.keys, (200, 70))).values())
        placed += len(places)
        assert all(tray.felt.contains(place) and place.size == (200, 70) for place in places)
        assert all(place.collidelist([tray.bounds(key) for key in tray.keys]) < 0 for place in places)
        assert not any(a.colliderect(b) for a, b in combinations(places, 2))
    assert placed >= 116
    assert tray.caption_places({0: (2000, 70), 99: (10, 10)}) == {}


def test_each_impact_is_reported_once_and_in_order():
    tray = tray_of()
    impacts = [impact for _ in frames(tray.throw(party(), 2, flick=(3000, -3000))) for impact in tray.impacts]
    assert {impact.material for impact in impacts} == {"felt", "wood", "die"}
    assert [impact.time for impact in impacts] == sorted(impact.time for impact in impacts)
    assert len(set(map(id, impacts))) == len(impacts)
    assert all(0 < impact.strength <= 1 and 0 <= impact.x <= 1 for impact in impacts)


def test_sweeping_or_clearing_empties_the_tray():
    tray = tray_of()
    empty = picture(tray).get_buffer().raw
    tray.lay(party(), 1)
    motion = tray.sweep()
    assert picture(tray).get_buffer().raw != empty
    list(frames(motion))
    assert picture(tray).get_buffer().raw == empty
    motion = tray.throw(party(), 2)
    motion.update(0.1)
    tray.clear()
    assert motion.done
    assert not tray.keys
    assert picture(tray).get_buffer().raw == empty
    assert tray.throw([], 3).done


@pytest.mark.parametrize("face", DIE, ids=str)
def test_the_picture_shows_the_engines_face(face):
    tray = tray_of()
    tray.lay([replace(party(1)[0], face=face, body=BONE)], 1)
    side = round(tray.edge * 0.8)
    top = pygame.Rect(0, 0, side, side).move_to(center=tray.position(0) - (0, tray.edge * 0.13))
    seen = pygame.mask.from_threshold(picture(tray).subsurface(top), INK, (40, 40, 40))

    def likeness(candidate):
        tile = face_tile(candidate, round(tray.edge * (0.92 if candidate.double else 1.04)), BONE, INK)
        best = 0
        for degrees in range(-48, 49, 3):
            turned = pygame.transform.rotate(tile, degrees)
            middle = turned.subsurface(top.move_to(center=turned.get_rect().center))
            expected = pygame.mask.from_threshold(middle, INK, (40, 40, 40))
            best = max(best, seen.overlap_area(expected, (0, 0)) / (seen.count() + expected.count()))
        return best

    assert max(DIE, key=likeness) == face


@pytest.mark.slow
@pytest.mark.parametrize("size", [(420, 120), (2900, 900)], ids=str)
def test_a_throw_can_be_drawn_at_the_extremes_of_size(size):
    tray = tray_of(size)
    tosses = party(2) + foe(5)
    motion, seen_moving = tray.throw(tosses, 1), set()
    canvas = pygame.Surface((size[0] + 80, size[1] + 400), pygame.SRCALPHA)
    while not motion.done:
        motion.update(0.25)
        canvas.fill((0, 0, 0, 0))
        tray.draw_dice(canvas)
        for key, piece in tray.pieces.items():
            if piece.opacity == 1 and tray.felt.collidepoint(tray.position(key)):
                assert canvas.get_at(tray.position(key)).a > 250
                seen_moving |= {key} if piece.moving else set()
    assert seen_moving == {toss.key for toss in tosses}
    # Shadows are never so solid, so these are the dice at rest: each where the tray says, and as large.
    drawn = pygame.mask.from_surface(canvas, 250)
    for toss in tosses:
        bounds = tray.bounds(toss.key)
        (cube,) = drawn.connected_component(bounds.center).get_bounding_rects()
        assert tray.felt.contains(cube)
        assert (*cube.topleft, *cube.size) == pytest.approx(tuple(bounds), abs=3)
    woodwork, corner = tray.woodwork
    assert woodwork.get_bounding_rect().move(corner).contains(tray.felt)


@pytest.mark.parametrize("angle", range(7))
def test_a_held_die_fits_its_picture(angle):
    sprite = held_die(DIE, BONE, INK, 80, angle)
    assert sprite.get_rect().inflate(-2, -2).contains(sprite.get_bounding_rect())
    assert sprite.get_at(sprite.get_rect().center).a > 250
