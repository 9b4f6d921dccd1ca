"""The size and contrast of every line of text, measured on the pixels of the screen at 1080p."""

from contextlib import closing
from functools import cache
from itertools import pairwise
from statistics import median

import pygame
import pytest

from build_scripts.gallery.shots import SHOTS
from game.ui.paint import theme
from game.ui.paint.fonts import font
from game.ui.paint.type import Style, line, style
from game.ui.stage.effects import Shake
from game.ui.widgets.widget import Widget
from tests.table import fight
from tests.ui.player import Player

FULL_HD = (1920, 1080)
LINEAR = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in range(256)]


def luminance(colour):
    return 0.2126 * LINEAR[colour[0]] + 0.7152 * LINEAR[colour[1]] + 0.0722 * LINEAR[colour[2]]


@cache
def ink_height(look, sample="Hdlgjpy"):
    return line(sample, look).picture.get_bounding_rect(min_alpha=64).height


def contrast(screen, written, place):
    """WCAG's ratio, of the strokes to the worst tenth of the ground between them."""
    picture, strokes, ground = written.picture, [], []
    box = pygame.Rect(0, written.height // 2, min(written.width, 500), written.height)
    for x in range(box.left, box.right, 1 if box.width < 150 else 3):
        for y in range(box.top + 2, box.bottom - 2, 2):
            colour = picture.get_at((x, y))
            seen = luminance(screen.get_at((place.x + x, place.y + y - box.top)))
            if colour.a == 0:
                ground.append(seen)
            elif colour.a > 240 and colour[:3] != theme.BLOOD:
                strokes.append(seen)
    if not strokes:
        return None
    ink = median(strokes)
    ratios = sorted((max(ink, each) + 0.05) / (min(ink, each) + 0.05) for each in ground)
    return ratios[len(ratios) // 10]


def hard_to_read(player, least_contrast):
    player.wait(1)
    screen, scene = player.picture(), player.scene
    for widget in scene.widgets:
        shown = widget.lit if widget.lit and widget is scene.focused else widget
        for written, place in shown.lines:
            if written.text.strip() and (height := ink_height(written.style)) < 26:
                yield f"{written.text!r} has {height} px of ink"
            if (ratio := contrast(screen, written, place)) and ratio < least_contrast:
                yield f"{written.text!r} has a contrast of {ratio:.1f}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "least_contrast"),
    [({}, 4.5), ({"plain_font": True, "high_contrast": True}, 7)],
    ids=["usual", "stark"],
)
def test_all_text_is_large_and_clear(settings, least_contrast):
    found = []
    for name, shot in SHOTS.items():
        with closing(Player(FULL_HD, tips=False, **settings)) as player:
            shot(player)
            found += [f"{name}: {fault}" for fault in hard_to_read(player, least_contrast)]
    assert not found, "\n".join(found)


@pytest.mark.slow
def test_the_measure_sees_small_and_faint_text(seat_player):
    player = seat_player(FULL_HD, tips=False)
    SHOTS["combat"](player)
    player.think()
    poor = Widget(player.scene.place_of("tray"))
    poor.put(line("Small", Style("bold", 27, theme.BONE)), topleft=poor.rect.move(80, 80).topleft)
    poor.put(line("Faint", Style("bold", 30, (200, 70, 60))), topleft=poor.rect.move(300, 80).topleft)
    player.scene.widgets.append(poor)
    assert [fault.split()[0] for fault in hard_to_read(player, 4.5)] == ["'Small'", "'Faint'"]


@pytest.mark.parametrize("plain_font", [False, True])
@pytest.mark.parametrize("face", ["title", "text", "italic", "bold"])
def test_accented_latin_greek_and_cyrillic_have_real_letters(seat_player, face, plain_font):
    look = style(seat_player(FULL_HD, plain_font=plain_font).app.metrics, face)

    def drawn(letter):
        return pygame.image.tobytes(line(letter, look).picture, "RGBA")

    letters = [chr(code) for span in ((0xC0, 0x180), (0x3B1, 0x3CF), (0x400, 0x460)) for code in range(*span)]
    missing = drawn("\N{CJK UNIFIED IDEOGRAPH-6F22}")
    assert [letter for letter in [*letters, *"ȘțễΆΩ"] if drawn(letter) == missing] == []
    assert ink_height(look, "бруд") >= 26
    assert font(look.face, look.size).name.startswith("Atkinson") == plain_font


def frames(player, seconds):
    for _ in range(seconds * 6):
        player.wait(1 / 6)
        yield pygame.image.tobytes(player.picture(), "RGB")


@pytest.mark.parametrize("name", ["title", "combat", "boss", "died"])
def test_with_reduced_motion_a_waiting_screen_is_still(seat_player, name):
    player = seat_player((960, 540), speed="1", reduced_motion=True)
    SHOTS[name](player)
    # A page asks for its small pictures when it is first drawn.
    player.picture()
    player.wait(8)
    assert len(set(frames(player, 1))) == 1


@pytest.mark.parametrize("reduced", [False, True])
def test_with_reduced_motion_nothing_shakes_or_tumbles_in_a_round(seat_player, reduced):
    player = seat_player((960, 540), speed="1", reduced_motion=reduced)
    player.join(fight(against="MMCCWW", attack=2))
    stage = player.scene.stage
    moved = []

    def look():
        shaken = any(isinstance(effect, Shake) for effect in stage.effects)
        moved.append(shaken or any(piece.moving for piece in stage.tray.pieces.values()))

    player.click("roll")
    player.watch(look)
    assert any(moved) != reduced


@pytest.mark.slow
def test_soft_pictures_have_lost_their_fine_lines(seat_player):
    def roughness(soft):
        player = seat_player(FULL_HD, soft_pictures=soft)
        SHOTS["start"](player)
        picture = player.picture().subsurface(player.scene.place_of("picture").inflate(-60, -200))
        column = [picture.get_at((x, y)).g for x in range(0, picture.width, 40) for y in range(picture.height)]
        return sum(abs(a - b) for a, b in pairwise(column))

    assert roughness(True) < roughness(False) / 4
