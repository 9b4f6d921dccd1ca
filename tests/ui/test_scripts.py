"""Names in every script. Some need fonts of the system's, which `.ci/run` installs."""

import os

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.paint import direction, fonts, system_fonts
from game.ui.paint.type import Style, line, measure
from game.ui.scenes.sheets.name_entry import NameEntry
from tests.table import fight

FACES = ("title", "text", "italic", "bold", "plain", "plain bold")


@pytest.fixture(autouse=True)
def fonts_started():
    pygame.font.init()


def forget_the_systems_fonts():
    system_fonts.file_for.cache_clear()
    system_fonts._families_with.cache_clear()


@pytest.fixture
def looks(monkeypatch):
    """The system has no fonts, and each look for them is counted."""
    looks = []
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: looks.append(1) or [])
    forget_the_systems_fonts()
    yield looks
    forget_the_systems_fonts()


def need_fonts_for(text):
    if fonts.lacking(text) and not os.environ.get("CI"):
        pytest.skip("needs fonts-noto-core and fonts-ipafont-gothic")


def look(face="text"):
    return Style(face, 60, (255, 255, 255))


@pytest.mark.parametrize("name", ["さくら", "田中さくら’s", "سارة", "שרה", "प्रिया", "สมชาย", "Nguyễn", "Đặng", "Ирина"])
def test_each_letter_is_set_in_a_font_that_has_it(name):
    need_fonts_for(name)
    for face in FACES:
        runs = list(fonts.runs(name, face, 200))
        assert "".join(run for run, _ in runs) == name
        assert all(font.metrics(letter) != font.metrics("\u0378") for run, font in runs for letter in run)


def test_arabic_letters_join_and_the_first_stands_on_the_right():
    need_fonts_for("سارة")
    assert measure("سسس", look()) < 2.5 * measure("س", look())
    # Alef is the tall one.
    ink = pygame.mask.from_surface(line("ادد", look()).picture)
    tallest = min(ink.get_bounding_rects(), key=lambda rect: rect.top)
    assert tallest.left == max(rect.left for rect in ink.get_bounding_rects())


def test_devanagari_letters_fuse():
    need_fonts_for("क्ष")
    assert measure("क्ष", look()) < 0.75 * measure("कष", look())


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("Give {a} 3 health.", ["Give ", "{a}", " 3 health."]),
        ("{a} {b}’s turn", ["{a} {b}", "’s turn"]),
        ("{a} and {b}", ["{a}", " and ", "{b}"]),
        ("{a}12 rests", ["12", "{a}", " rests"]),
        ("{a} 12 {b}", [" {b}", "12", "{a} "]),
    ],
)
def test_a_name_reads_leftward_and_the_sentence_round_it_does_not(text, parts):
    names = {"a": "سارة", "b": "שרה"}
    assert direction.stretches(text.format(**names)) == [(part.format(**names), "{" in part) for part in parts]


@given(st.text("a1 ,سة٣שさễ\u0301\u064e\ufe0f😀", max_size=12))
def test_no_mixture_of_scripts_loses_a_letter(text):
    assert sorted("".join(run for run, _ in fonts.runs(text, "title", 30))) == sorted(text)
    assert line(text, look("title")).picture.width >= measure(text, look("title"))


@pytest.mark.slow
def test_the_systems_fonts_are_left_alone_until_a_letter_is_lacking(looks, player):
    player.click("New game")
    player.click(("field", 0))
    player.type("Nguyễn Ирина")
    player.join(fight(against="MM", attack=1))
    assert not looks
    measure("さくらんぼ", look())
    assert len(looks) == 1


def test_the_name_box_says_when_no_font_has_a_letter(looks, player):
    player.app.scenes.push(NameEntry(player.app, "Name", "Ann", 16, print))
    assert "No font" not in player.text
    player.type("ぬね")
    assert "No font on this computer has 2 of these letters" in player.text


def test_a_damaged_font_of_the_systems_is_passed_over(looks, monkeypatch, tmp_path):
    (tmp_path / "bad.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: ["bad", "gone"])
    monkeypatch.setattr(pygame.font, "match_font", lambda name, *_: str(tmp_path / f"{name}.ttf"))
    assert fonts.lacking("aぬ") == ["ぬ"]
