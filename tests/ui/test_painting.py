"""The short cuts in drawing must give the picture that drawing everything would."""

import random

import pygame
import pytest
from pygame import Surface

from game.ui.paint.collage import Collage
from game.ui.paint.image_worker import ImageWorker
from game.ui.paint.store import Store, kept
from tests.table import fight


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def patch(size, colour):
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill(colour)
    return picture


def test_a_collage_shows_what_painting_it_all_would():
    chance, collage = random.Random(0), Collage()
    ground = patch((60, 40), (9, 9, 9, 255)), (0, 0)
    patches = [patch((chance.randint(1, 40), 15), [*chance.randbytes(3), 140]) for _ in range(6)]
    laid = []
    for _ in range(400):
        if laid and chance.random() < 0.5:
            taken = laid.pop(chance.randrange(len(laid)))
            # Put back in another order, twice, or not at all.
            laid += [taken] * chance.randrange(3)
        else:
            laid = [*laid[-7:], (chance.choice(patches), (chance.randint(-10, 55), chance.randint(-10, 35)))]
        quick, plain = Surface((60, 40), depth=32), Surface((60, 40), depth=32)
        collage.draw(quick, [ground, *laid])
        plain.fblits([ground, *laid])
        assert pixels(quick) == pixels(plain)


def test_the_store_drops_what_has_gone_longest_unused():
    Store().make_current()
    painted = []

    @kept
    def screenful(name):
        painted.append(name)
        return Surface((1280, 720), depth=8)

    for name in "abcdeagab":
        screenful(name)
    assert "".join(painted) == "abcdegb"


def test_a_dissolve_into_the_same_picture_does_not_brighten_the_candles(seat_player):
    player = seat_player((960, 540), speed="1")
    player.join(fight(against="MMCCWW", attack=2))
    player.wait(2)
    before = pygame.transform.average_color(player.picture(), (0, 0, 960, 40))
    player.app.scenes.dissolve(1)
    assert pygame.transform.average_color(player.picture(), (0, 0, 960, 40)) == before


def test_an_error_of_the_image_worker_comes_out_on_the_frame_loop():
    images = ImageWorker()
    job = images.start(lambda: 1 / 0)
    images.wait_for_all()
    with pytest.raises(ZeroDivisionError):
        assert job.done


@pytest.mark.parametrize("scene", ["title", "fight"])
def test_a_screen_on_which_only_the_lights_move_is_never_out_of_date(seat_player, scene):
    player = seat_player((960, 540), speed="4")
    if scene == "fight":
        player.join(fight(against="MMCCWWMMCCWW", attack=2))
        player.click("roll")
    seen = set()
    for frame in range(320):
        drawn = player.app.frames_drawn
        player.step()
        if frame > 180 and player.app.frames_drawn > drawn:
            seen.add(shown := pixels(player.app.window.get_surface()))
            if len(seen) % 2 == 0:
                assert shown == pixels(player.picture())
    assert len(seen) > 4


def test_two_games_share_no_pictures_and_one_outlives_the_other(seat_player):
    first, second = seat_player((960, 540)), seat_player((960, 540))
    first.join(fight(against="MMCCWW", attack=2))
    held = first.app.images.store.pixels
    second.join(fight(against="W", attack=1))
    second.app.images.close()
    assert (first.app.images.store.pixels, second.app.images.store.pixels) == (held, 0) != (0, 0)
    first.click("roll")
    assert first.view.fight.round == 2


def test_a_picture_that_is_still_shown_is_not_painted_again():
    Store().make_current()
    screenful = kept(lambda name: Surface((1280, 720), depth=8))
    shown = screenful("shown")
    for name in "abcdefg":
        screenful(name)
    assert screenful("shown") is shown
