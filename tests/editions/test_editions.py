"""Which edition is dealt, and what goes with it."""

import json
import shutil

import pytest
from msgspec.structs import replace

import game
from game import data
from game.cli import main
from game.model.modes import EDITIONS, NEWEST
from game.packs import media, read_pack
from game.words.codes import castle_code, read_code
from tests.packs.folders import MANIFEST, SMALLEST, with_steps, write

OLD = 'title = "The Old Ferry"\ntext = "As it was."\ndeath = "Drowned."\nsteps = [{ do = "mark", name = "Soaked" }]\n'
NEW = 'title = "The New Ferry"\ntext = "As it is."\ndeath = "Drowned."\nsteps = [{ do = "hurt", amount = 1 }]\n'


@pytest.fixture
def base(tmp_path, monkeypatch):
    """A copy of the base game, whose Ferry differs between the editions."""
    folder = shutil.copytree(data.BASE_PACK, tmp_path / "base")
    monkeypatch.setattr(data, "BASE_PACK", folder)
    return write(folder, {"chapters/ferry.toml": NEW, "editions/1/chapters/ferry.toml": OLD})


def ferry(catalog, **setup):
    state = game.new_game(catalog, game.Setup(card="ferry", **setup)).state
    return state.castle[0], state.setup


def test_a_setup_that_names_no_edition_gets_the_first_with_any_pack(base, tmp_path):
    catalog = game.load_catalog(write(tmp_path / "cellar", SMALLEST))
    dealt = [ferry(catalog, edition=edition) for edition in (None, 1, 2)]
    assert [(card.text, setup.edition, setup.packs) for card, setup in dealt] == [
        ("As it was.", 1, ("cellar",)),
        ("As it was.", 1, ("cellar",)),
        ("As it is.", 2, ("cellar",)),
    ]
    assert game.new_game(catalog, game.Setup(card="cellar:rats")).state.castle[0].title == "Rats"


@pytest.mark.parametrize("edition", [0, NEWEST + 1, "2", True, [1]])
def test_an_edition_that_there_is_not_is_refused(edition):
    with pytest.raises(ValueError, match=r"there is no edition .* There are: 1, 2"):
        game.new_game(game.load_catalog(), game.Setup(edition=edition))


def test_no_card_ever_goes_away():
    def ids(edition):
        box = game.load_catalog().of_edition(edition).boxes[2]
        return {each.id for each in box.chapters + box.bosses + box.items + box.prisoners}

    assert all(ids(edition) <= ids(NEWEST) for edition in EDITIONS)


def test_an_earlier_edition_is_not_read_until_it_is_asked_for(base):
    write(base, {"editions/1/chapters/ferry.toml": "broken"})
    catalog = game.load_catalog()
    card, _ = ferry(catalog, edition=NEWEST)
    assert catalog.recording(card, "text").name == "ferry.ogg"
    with pytest.raises(ValueError, match=r"editions.1.chapters.ferry\.toml"):
        ferry(catalog)


@pytest.mark.slow
def test_check_reads_every_edition_and_counts_one(base, capsys):
    write(base, {"editions/1/chapters/ferry.toml": "broken", "chapters/rats.toml": "broken"})
    assert main(["check", "--json"]) == 1
    report = json.loads(capsys.readouterr().out)
    assert (report["chapters"], ["editions" in error for error in report["errors"]]) == (45, [False, True])


def test_a_pack_may_ask_for_a_mark_that_only_an_earlier_edition_gives(base, tmp_path):
    def faults(mark):
        step = f'{{ do = "if", when = {{ marked = "{mark}" }}, then = [{{ do = "hurt", amount = 1 }}] }}'
        return read_pack(write(tmp_path / mark, {"pack.toml": MANIFEST, "chapters/a.toml": with_steps(step)})).faults

    assert (len(faults("Soaked")), len(faults("Parched"))) == (0, 1)


@pytest.mark.parametrize("recorded", [True, False])
def test_the_narrator_reads_a_cards_own_words_or_nothing(base, tmp_path, monkeypatch, recorded):
    names = ["chapters/ferry.ogg", "deaths/ferry.ogg", *["editions/1/chapters/ferry.ogg"] * recorded]
    monkeypatch.setattr(media, "NARRATION", write(tmp_path / "narration", dict.fromkeys(names, b"")))
    catalog = game.load_catalog()
    old, new = ferry(catalog)[0], ferry(catalog, edition=2)[0]

    def read(card, passage):
        return (path := catalog.recording(card, passage)) and path.relative_to(media.NARRATION).as_posix()

    assert (read(new, "text"), read(old, "text")) == (names[0], names[2] if recorded else None)
    assert read(old, "death") == read(new, "death") == names[1]
    assert read(replace(new, text="As a save has it."), "text") is None


def test_a_code_names_any_edition_but_the_first():
    setup = game.Setup(seed="ashen-crow-4821", mode="omens", difficulty="dread-1", edition=2)
    assert castle_code(setup) == "ashen-crow-4821-omens-dread-1-v2"
    assert read_code("Ashen crow 4821, omens, dread 1, V 2") == setup
    assert read_code("ashen-crow-4821-omens-dread-1", setup).edition_meant == 1
    assert read_code(castle_code(replace(setup, seed="v2", chapters=2))) == replace(setup, seed="v2", chapters=2)


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ([], "The New Ferry"),
        (["--seed", "picnic"], "The New Ferry"),
        (["--edition", "1"], "The Old Ferry"),
        (["--seed", "seed-picnic-classic"], "The Old Ferry"),
        (["--seed", "seed-picnic-classic", "--edition", "1"], "The Old Ferry"),
        (["--seed", "seed-picnic-classic-v2"], "The New Ferry"),
    ],
)
def test_the_command_line_deals_the_newest_unless_told(base, capsys, words, title):
    assert main(["simulate", "--card", "ferry", "--games", "1", "--bot", "plain", *words]) == 0
    assert title in capsys.readouterr().out


def test_a_code_and_an_edition_that_disagree_are_refused(capsys):
    assert main(["simulate", "--seed", "seed-picnic-classic", "--edition", "2"]) == 1
    assert "that castle code sets --edition to 1" in capsys.readouterr().err
