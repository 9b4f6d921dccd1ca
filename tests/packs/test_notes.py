"""Nothing in a pack is misread or left out in silence, and a note never stops a pack."""

import pytest

from game.packs import read_pack
from tests.packs.folders import MANIFEST, PICTURE, RATS, RECORDING, SMALLEST, with_steps, write, zipped

BREAD = 'title = "Bread"\nkind = "food"\nuse = [{ do = "heal", amount = 1 }]'
USED = SMALLEST | {"chapters/rats.webp": PICTURE, "chapters/rats.ogg": RECORDING, "items/bread.toml": BREAD}


def only_note(source):
    pack = read_pack(source)
    (note,) = pack.notes
    assert pack.faults == []
    return note


@pytest.mark.parametrize("form", ["folder", "zip"])
@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("top/chapters/act1/bats.toml", "move it up into chapters"),
        ("top/chapters/a/b/c/d/e/bats.toml", "move it up into chapters"),
        ("top/cards/bats.toml", "one of chapters, bosses"),
        ("top/pictures/bread.png", "next to items/bread.toml"),
        ("top/bread.png", "next to items/bread.toml"),
        ("top/chapters/bread.png", "next to items/bread.toml"),
        ("top/sounds/rats.death.ogg", "next to chapters/rats.toml"),
        ("top/cover.png", "has the same name"),
        ("top/chapters/rats.jpg", "rats.webp is"),
        ("top/chapters/rats.hurt.png", "only a prisoner"),
        ("top/chapters/rats.opus", "rats.ogg is"),
        ("top/chapters/rats.death.ogg", "no `death` line"),
        ("top/items/bread.ogg", "read aloud"),
        ("top/map.pdf", "reads only cards"),
        ("bats.toml", "outside the folder"),
    ],
)
def test_a_file_that_is_not_used_is_named(tmp_path, form, name, advice):
    files = {f"top/{each}": content for each, content in USED.items()} | {name: RATS}
    source = zipped(tmp_path / "a.zip", files) if form == "zip" else write(tmp_path / "a", files)
    note = only_note(source)
    assert note.file == source / name
    assert advice in note.cause


def test_all_of_many_are_named_even_beside_a_fault(tmp_path):
    strays = {f"chapters/photo{at}.png": "" for at in range(30)}
    pack = read_pack(write(tmp_path, USED | strays | {"chapters/rats.toml": "?"}))
    assert {note.file for note in pack.notes} == {tmp_path / name for name in strays}


def test_what_is_meant_for_people_is_listed_without_a_note(tmp_path):
    pack = read_pack(write(tmp_path, USED | {"README.md": "", "schemas/card.json": "", ".git/HEAD": ""}))
    assert (pack.notes, [path.name for path in pack.papers]) == ([], ["README.md", "card.json"])


@pytest.mark.parametrize(("name", "encoding"), [("ソ表", "cp932"), ("ソード", "cp932"), ("許功蓋", "big5")])
def test_a_name_that_a_zip_has_garbled_is_given_as_it_was_written(tmp_path, name, encoding):
    blank = "?" * len(name.encode(encoding))
    path = zipped(tmp_path / "a.zip", SMALLEST | {f"chapters/{blank}.toml": RATS})
    path.write_bytes(path.read_bytes().replace(blank.encode(), name.encode(encoding)))
    note = only_note(path)
    assert (note.file, "Rename it" in note.cause) == (path / "chapters" / f"{name}.toml", True)


@pytest.mark.parametrize(
    ("title", "encoding", "told"),
    [
        ("Déjà vu", "cp1252", "Windows-1252, which gives “Déjà vu”"),
        ("La clé du château, très près", "mac-roman", "Mac Roman, which gives “clé du château, très près”"),
        ("Klíč od věže", "cp1250", "Windows-1252, which gives “Klíè od vìže”"),
        ("Крысы", "cp1251", "was read as"),
        ("ねずみ", "shift_jis", "was read as"),
    ],
)
def test_a_file_that_is_not_unicode_is_quoted_as_it_was_read(tmp_path, title, encoding, told):
    note = only_note(write(tmp_path, SMALLEST | {"chapters/rats.toml": RATS.replace("Rats", title).encode(encoding)}))
    assert (note.line, told in note.cause, "Save it as UTF-8" in note.cause) == (1, True, True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("name", ["Déjà vu", "Klíč od věže", "ねずみ"])
def test_unicode_is_read_exactly_and_needs_no_note(tmp_path, encoding, name):
    pack = read_pack(write(tmp_path, {"pack.toml": MANIFEST.replace("The Cellar", name).encode(encoding)}))
    assert (pack.name, pack.notes) == (name, [])


def test_a_wrong_guess_at_a_marks_name_does_not_refuse_the_pack(tmp_path):
    files = {
        "chapters/bats.toml": with_steps('{ do = "mark", name = "Blessé" }'),
        "chapters/rats.toml": with_steps('{ do = "if", when = { marked = "Blessé" } }').encode("mac-roman"),
    }
    assert read_pack(write(tmp_path, SMALLEST | files)).faults == []
