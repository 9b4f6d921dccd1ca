"""A zip reads the same as the folder that it was made from, whoever made it."""

import stat
from zipfile import ZIP_BZIP2, ZIP_STORED, ZipInfo

import pytest

import game
from game.packs import read_pack
from tests.packs.folders import MANIFEST, PICTURE, RATS, SMALLEST, write, zipped

FILES = SMALLEST | {"chapters/rats.webp": PICTURE}
MAC_LITTER = {"__MACOSX/Cellar/chapters/._rats.toml": b"\0\5", ".DS_Store": "", "Cellar/chapters/._rats.toml": b"\0\5"}


def under(top):
    return {top + name: content for name, content in FILES.items()}


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        FILES,
        under("./"),
        under("Cellar/") | {"Cellar/": "", "Cellar/chapters/": "", "Read me.txt": ""},
        under("Cellar/") | MAC_LITTER,
        under("Downloads/Cellar v2/") | {"Thumbs.db": "", "Downloads/desktop.ini": ""},
        {name.replace("/", "\\"): content for name, content in under("Cellar/").items()},
        {name.upper(): content for name, content in FILES.items()},
    ],
    ids=["flat", "dotted", "top folder", "mac", "two top folders", "backslashes", "capitals"],
)
def test_a_zip_gives_the_cards_of_its_folder(tmp_path, files):
    catalog = game.load_catalog(zipped(tmp_path / "Cellar (1).ZIP", files))
    assert catalog.boxes == game.load_catalog(write(tmp_path / "plain", FILES)).boxes
    assert catalog.pictures["chapters", "cellar:rats"].read_bytes() == PICTURE


def test_so_does_the_folder_that_extracting_it_makes(tmp_path):
    pack = read_pack(write(tmp_path, under("Cellar/") | MAC_LITTER))
    assert (pack.faults, pack.id, len(pack.chapters)) == ([], "cellar", 1)


def test_a_name_from_a_mac_keeps_its_accents(tmp_path):
    path = zipped(tmp_path / "a.zip", {"pack.toml": MANIFEST, "chapters/cafe??.toml": RATS})
    path.write_bytes(path.read_bytes().replace(b"cafe??", "cafe\N{COMBINING ACUTE ACCENT}".encode()))
    assert read_pack(path).chapters[0][2].id == "cellar:café"


def test_a_fault_is_named_within_the_zip(tmp_path):
    (fault,) = read_pack(zipped(tmp_path / "a.zip", under("top/") | {"top/chapters/bats.toml": "?"})).faults
    assert fault.file == tmp_path / "a.zip" / "top" / "chapters" / "bats.toml"


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (under("a/") | under("b/"), "holds 2 packs"),
        ({"chapters/rats.toml": RATS}, "has no pack.toml"),
        (FILES | {"Chapters/Rats.toml": RATS}, "is there twice"),
        (FILES | {"../escaped.toml": RATS}, "outside the pack"),
        (FILES | {"chapters\\..\\..\\escaped.toml": RATS}, "outside the pack"),
        (FILES | {"C:/escaped.toml": RATS}, "outside the pack"),
        (FILES | {link("chapters/bats.toml"): "../../escaped.toml"}, "is a link"),
    ],
)
def test_what_is_ambiguous_or_leads_outside_is_refused(tmp_path, monkeypatch, files, cause):
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    (fault,) = read_pack(zipped(tmp_path / "a.zip", files)).faults
    assert cause in fault.cause
    assert not list(tmp_path.rglob("escaped.toml"))


def test_a_full_path_is_refused(tmp_path):
    (fault,) = read_pack(zipped(tmp_path / "a.zip", FILES | {(tmp_path / "escaped.toml").as_posix(): RATS})).faults
    assert ("outside the pack" in fault.cause, (tmp_path / "escaped.toml").exists()) == (True, False)


def test_a_zip_that_cannot_be_unpacked_says_why(tmp_path):
    def cause(content):
        (tmp_path / "b.zip").write_bytes(content)
        return read_pack(tmp_path / "b.zip").faults[0].cause

    whole = zipped(tmp_path / "a.zip", SMALLEST, ZIP_STORED).read_bytes()
    flags = whole.index(b"PK\1\2") + 8
    assert "damaged" in cause(whole[:-30])
    assert "damaged" in cause(whole.replace(b"floor", b"flour"))
    assert "password" in cause(whole[:flags] + b"\1" + whole[flags + 1 :])
    assert "Deflate" in cause(zipped(tmp_path / "a.zip", SMALLEST, ZIP_BZIP2).read_bytes())
