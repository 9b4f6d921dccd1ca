import codecs

import pytest

import game
from game.packs import BadPack, read_pack
from tests.packs.folders import MANIFEST, PICTURE, RATS, RECORDING, SMALLEST, with_steps, write

ACCENTED = RATS.replace("The floor", "The café’s floor")


def test_the_smallest_pack_is_shuffled_in_and_plays(tmp_path):
    catalog = game.load_catalog(str(write(tmp_path, SMALLEST)))
    state = game.new_game(catalog, game.Setup(card="cellar:rats")).state
    view = game.apply(state, game.decision(state).actions[0]).state.view
    assert (view.card.title, len(view.fight.standing)) == ("Rats", 4)


def test_any_value_may_vary_with_the_party(tmp_path):
    steps = '{ do = "hurt", amount = { two = 3, three = 2, four = 1 } }'
    (editions,) = read_pack(write(tmp_path, SMALLEST | {"chapters/rats.toml": with_steps(steps)})).chapters
    assert {size: card.steps[0].amount for size, card in editions.items()} == {2: 3, 3: 2, 4: 1}


@pytest.mark.parametrize(
    "saved",
    [
        *(ACCENTED.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")),
        codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
        ACCENTED.replace("\n", "\r\n"),
        ACCENTED.replace("\n", "\r"),
        ACCENTED.replace('"Rats"', "“Rats”").encode("mac-roman"),
        f"```toml\n{ACCENTED}```\n",
        ACCENTED.replace(" = ", "\N{NO-BREAK SPACE}=\N{NO-BREAK SPACE}"),
        ACCENTED.replace('"Rats"', "“Rats”").replace('"might", "wisdom"', "“might”, “wisdom”"),
        ACCENTED.replace('"Rats"', '"Rats”'),
        ACCENTED.replace("steps", "\N{ZERO WIDTH NO-BREAK SPACE}steps"),
        ACCENTED.replace("é", "e\N{COMBINING ACUTE ACCENT}"),
        ACCENTED.replace("title", "Title").replace('"fight"', '"Fight"').replace('"might"', '" MIGHT "'),
        ACCENTED.replace('"The café’s ', '"""\n  The café’s\n  ').replace('moving."', 'moving.\n"""'),
    ],
    ids=lambda saved: "",
)
def test_a_card_reads_the_same_however_it_is_saved(tmp_path, saved):
    (editions,) = read_pack(write(tmp_path, SMALLEST | {"chapters/rats.toml": saved})).chapters
    card = editions[2]
    assert (card.title, card.text, card.steps[0].dice) == ("Rats", "The café’s floor is moving.", ("might", "wisdom"))


def test_mending_a_file_leaves_its_text_alone(tmp_path):
    card = RATS.replace('"Rats"', "“Rats”").replace("The floor is moving.", "“Go”, it says – twice. # 1")
    (editions,) = read_pack(write(tmp_path, SMALLEST | {"chapters/rats.toml": card})).chapters
    assert editions[2].text == "“Go”, it says – twice. # 1"


@pytest.mark.parametrize("said", ['It says "hello" to you.', "It’s “fine”, really.", "It says “go”"])
@pytest.mark.parametrize("quotes", ['""', "“”", '"”'])
def test_speech_within_a_line_of_text_needs_no_backslashes(tmp_path, said, quotes):
    card = RATS.replace('"The floor is moving."', said.join(quotes))
    (editions,) = read_pack(write(tmp_path, SMALLEST | {"chapters/rats.toml": card})).chapters
    assert editions[2].text == said


def test_names_may_be_in_any_case_and_litter_is_passed_over(tmp_path):
    files = {
        "Pack.TOML": MANIFEST,
        "Chapters/Rats.toml": RATS,
        "Chapters/RATS.JPG": PICTURE,
        "Chapters/rats.opus": RECORDING,
    }
    litter = {"Chapters/._Rats.toml": b"\0\5", "Chapters/Thumbs.db": "", "drafts/bats.toml": "?", "README.txt": ""}
    pack = read_pack(write(tmp_path, files | litter))
    assert (pack.faults, pack.missing_pictures, pack.missing_narration) == ([], [], [])
    assert pack.pictures == {("chapters", "cellar:rats"): tmp_path / "Chapters" / "RATS.JPG"}


def test_each_passage_has_its_own_recording(tmp_path):
    files = {"chapters/rats.toml": f'death = "Gnawed."\n{RATS}', "chapters/rats.ogg": RECORDING}
    assert read_pack(write(tmp_path, SMALLEST | files)).missing_narration == ["cellar:rats"]
    write(tmp_path, {"chapters/Rats.Death.opus": RECORDING, "chapters/rats.victory.ogg": ""})
    assert read_pack(tmp_path).missing_narration == []
    narration = game.load_catalog(tmp_path).narration
    names = {passage: path.name for (card_id, passage, _), path in narration.items() if card_id == "cellar:rats"}
    assert names == {"text": "rats.ogg", "death": "Rats.Death.opus"}


def test_two_files_cannot_share_an_id(tmp_path):
    accented = {"chapters/a b.toml": RATS, "chapters/a\N{NO-BREAK SPACE}b.toml": RATS}
    assert [fault.cause for fault in read_pack(write(tmp_path, SMALLEST | accented)).faults] == [
        "another file already has the id 'cellar:a b'"
    ]


def test_two_packs_cannot_share_an_id(tmp_path):
    with pytest.raises(BadPack, match="already has the id 'cellar'"):
        game.load_catalog(write(tmp_path / "a", SMALLEST), write(tmp_path / "b", SMALLEST))
