"""A picture is drawn as a picture viewer would show it, or has a note."""

from io import BytesIO

import pytest
from PIL import Image

from game.packs import photos, read_pack
from game.ui.paint.pictures import Engraving
from tests.packs.folders import SMALLEST, write

RED, BLUE, PAPER, BLACK = (200, 30, 30), (30, 30, 200), (232, 222, 198), (0, 0, 0)


def halves(top, bottom, mode="RGB"):
    image = Image.new(mode, (64, 64), bottom)
    image.paste(Image.new(mode, (64, 32), top))
    return image


def saved(image, form, **options):
    image.save(file := BytesIO(), form, **options)
    return file.getvalue()


def sideways(form):
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phone"
    # The maker's name is given the tag of a number.
    tags = exif.tobytes().replace(b"\x01\x0f\x00\x02", b"\x01\x1a\x00\x02")
    return saved(halves(RED, BLUE).rotate(90), form, exif=tags)


ANIMATED = saved(halves(RED, BLUE), "WEBP", save_all=True, append_images=[halves(BLUE, RED)])
CLEAR = (0, 0, 0, 0)
SAMPLES = {
    **{f"sideways {form}": (sideways(form), RED, BLUE) for form in ("JPEG", "PNG", "WEBP")},
    "black ink": (saved(halves((*BLACK, 255), CLEAR, "RGBA"), "PNG"), BLACK, PAPER),
    "black ink in a palette": (saved(halves((*BLACK, 255), CLEAR, "RGBA").quantize(), "PNG"), BLACK, PAPER),
    "white ink": (saved(halves((255, 255), (0, 0), "LA"), "PNG"), (255, 255, 255), BLACK),
    "no ink": (saved(halves(CLEAR, CLEAR, "RGBA"), "PNG"), PAPER, PAPER),
    "CMYK": (saved(halves(RED, BLUE).convert("CMYK"), "JPEG"), RED, BLUE),
    "16 bits": (saved(halves(0x4000, 0xC000, "I;16"), "PNG"), (64, 64, 64), (192, 192, 192)),
    "1 bit": (saved(halves(0, 1, "1"), "PNG"), BLACK, (255, 255, 255)),
    "animated": (ANIMATED, RED, BLUE),
}


@pytest.mark.parametrize("name", SAMPLES)
def test_it_is_drawn_upright_and_in_its_own_colours(tmp_path, name):
    content, top, bottom = SAMPLES[name]
    drawn = Engraving(write(tmp_path, {"a.png": content}) / "a.png", "key", "").afresh((64, 64))
    for x in (8, 56):
        assert (*drawn.get_at((x, 8))[:3], *drawn.get_at((x, 56))[:3]) == pytest.approx((*top, *bottom), abs=12)


def test_a_large_photo_is_kept_no_larger_than_it_need_be(tmp_path):
    write(tmp_path, {"a.jpg": saved(Image.new("RGB", (1600, 1200)), "JPEG")})
    assert photos.open_photo(tmp_path / "a.jpg", 300).size == (400, 300)


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP", "animated", "whole"])
def test_what_cannot_be_shown_whole_has_a_note(tmp_path, form):
    noise = Image.effect_noise((64, 64), 60)
    content = {"animated": ANIMATED, "whole": saved(noise, "PNG")}.get(form) or saved(noise, form)[:-900]
    pack = read_pack(write(tmp_path, SMALLEST | {"chapters/rats.png": content}))
    causes = [note.cause for note in photos.notes_on(pack, tmp_path / "chapters" / "rats.png")]
    wanted = {"animated": ["is animated"], "whole": []}.get(form, ["is damaged "])
    assert (pack.faults, [cause[:11] for cause in causes]) == ([], wanted)
