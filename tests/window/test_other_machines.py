"""Real windows on desktops unlike the usual one."""

from contextlib import closing

import pytest

from tests.window.desktop import Desktop
from tests.window.test_real_window import pytestmark  # noqa: F401

# X11's numbers for the keys that are I, H and Z on a US keyboard.
I_KEY, H_KEY, Z_KEY = 31, 43, 52


@pytest.fixture
def laptop(home):
    with closing(Desktop(home, (1280, 800))) as desktop:
        yield desktop


def test_on_a_russian_layout_letter_keys_command_and_type_russian(laptop):
    laptop.use_layout("ru")
    laptop.launch("play", "--speed", "instant")
    laptop.click("New game")
    assert laptop.key(I_KEY)["scene"] == "Inspector"
    laptop.key("Escape")
    laptop.click("('field', 0)")
    laptop.type([Z_KEY, H_KEY, I_KEY])
    assert laptop.screen["typed"] == "ярш"


def test_a_size_too_large_for_the_screen_opens_on_it_in_the_same_shape(laptop):
    laptop.launch("play", "--size", "2560x1440")
    lines = laptop.xdotool("getwindowgeometry", "--shell", laptop.window).split()
    x, y, width, height = (int(line.partition("=")[2]) for line in lines[1:5])
    assert 0 <= x < x + width <= 1280 and 0 <= y < y + height <= 800
    assert width * 9 == height * 16
