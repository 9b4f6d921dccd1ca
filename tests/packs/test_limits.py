"""Past each limit comes a refusal that names it, and nothing outside a pack is read."""

import os
import struct

import pygame
import pytest

from game.packs import limits, read_pack
from tests.packs.folders import PICTURE, RATS, RECORDING, SMALLEST, with_steps, write, zipped

SAY = '{ do = "say", text = "" },'


def cause(source):
    (fault,) = read_pack(source).faults
    return fault.cause


def test_cards(tmp_path):
    cards = {f"items/{at}.toml": "" for at in range(limits.MOST_CARDS)}
    assert "limit of 2,000 cards" in cause(write(tmp_path, SMALLEST | cards))


def test_all_the_text_together(tmp_path):
    cards = {f"chapters/{at}.toml": RATS + "#" * 250_000 for at in range(34)}
    assert "limit of 8 MB" in cause(write(tmp_path, SMALLEST | cards))


@pytest.mark.slow
def test_files_in_a_zip(tmp_path):
    litter = {f".git/{at}": "" for at in range(limits.MOST_FILES)}
    assert "limit of 20,000 files" in cause(zipped(tmp_path / "a.zip", SMALLEST | litter))


def test_a_zip_is_measured_before_it_is_unpacked(tmp_path):
    whole = bytearray(zipped(path := tmp_path / "a.zip", SMALLEST).read_bytes())
    struct.pack_into("<I", whole, whole.index(b"PK\1\2") + 24, limits.LARGEST_PACK + 1)
    path.write_bytes(whole)
    assert "unpack to more than the limit of 512 MB" in cause(path)


def test_a_zip_that_understates_its_size_is_damaged(tmp_path):
    whole = bytearray(zipped(path := tmp_path / "a.zip", {"pack.toml": b"#" * 10**7}).read_bytes())
    struct.pack_into("<I", whole, whole.index(b"PK\1\2") + 24, 100)
    path.write_bytes(whole)
    assert "damaged" in cause(path)


@pytest.mark.parametrize(
    ("card", "limit"),
    [
        (with_steps(SAY * 1_001), "1,001 steps at one click"),
        (with_steps('{ do = "each", who = "all", steps = [' * 3 + SAY * 16 + "] }" * 3), "limit of 1,000"),
        (RATS.replace('"might",', '"might",' * 13), "1 to 16 dice"),
        (RATS + "a." * 100_000 + "a = 1", "nested"),
        (RATS + "a = " + "[" * 100_000, "nested"),
    ],
    ids=["steps", "steps for each", "dice", "dotted keys", "brackets"],
)
def test_a_card(tmp_path, card, limit):
    assert limit in cause(write(tmp_path, SMALLEST | {"chapters/rats.toml": card}))


@pytest.mark.slow
def test_a_file_of_nothing_but_faults_is_cut_short(tmp_path):
    faults = read_pack(write(tmp_path, SMALLEST | {"chapters/rats.toml": with_steps("1," * 50_000)})).faults
    assert (len(faults), faults[-1].cause) == (limits.MOST_FAULTS_A_FILE + 1, "has more faults than these")


@pytest.mark.parametrize("suffix", [".png", ".jpg"])
def test_a_picture(tmp_path, suffix):
    path = write(tmp_path, SMALLEST) / "chapters" / f"rats{suffix}"
    pygame.image.save(pygame.Surface((limits.LONGEST_SIDE, 8)), path)
    assert read_pack(tmp_path).faults == []
    pygame.image.save(pygame.Surface((limits.LONGEST_SIDE + 1, 8)), path)
    assert cause(tmp_path) == "is 8193x8, past the limit of 8,192 pixels a side"


@pytest.mark.parametrize(
    "header",
    [
        b"VP8 " + bytes(10) + struct.pack("<HH", 9000, 8),
        b"VP8L" + bytes(5) + struct.pack("<I", 8999 | 7 << 14),
        b"VP8X" + bytes(8) + (8999).to_bytes(3, "little") + (7).to_bytes(3, "little"),
    ],
    ids=["lossy", "lossless", "extended"],
)
def test_a_webp_picture(tmp_path, header):
    assert "is 9000x8" in cause(write(tmp_path, SMALLEST | {"chapters/rats.webp": PICTURE[:12] + header}))


def test_a_heavy_picture(tmp_path):
    write(tmp_path, SMALLEST | {"chapters/rats.webp": PICTURE})
    os.truncate(tmp_path / "chapters" / "rats.webp", limits.LARGEST_PICTURE + 1)
    assert "limit of 32 MB" in cause(tmp_path)


def test_a_long_recording(tmp_path):
    long = bytearray(RECORDING)
    struct.pack_into("<q", long, long.rindex(b"OggS") + 6, 48_000 * 601)
    assert "10 minutes" in cause(write(tmp_path, SMALLEST | {"chapters/rats.ogg": bytes(long)}))


@pytest.mark.skipif(os.name == "nt", reason="making a link takes an administrator")
@pytest.mark.parametrize(
    ("name", "target"), [("chapters/bats.toml", "bats.toml"), ("chapters/rats.webp", "a.webp"), ("bosses", "")]
)
def test_no_link_leads_outside(tmp_path, name, target):
    outside = write(tmp_path / "outside", {"bats.toml": RATS, "a.webp": PICTURE})
    (write(tmp_path / "pack", SMALLEST) / name).symlink_to(outside / target)
    pack = read_pack(tmp_path / "pack")
    assert ["outside the pack" in fault.cause for fault in pack.faults] == [True]
    assert (len(pack.chapters), pack.bosses, pack.pictures) == (1, [], {})


@pytest.mark.skipif(os.name == "nt", reason="there are no pipes among files")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(write(tmp_path, SMALLEST) / "chapters" / "bats.toml")
    assert cause(tmp_path) == "is not an ordinary file"
