"""The recordings must keep up with the cards. None of this needs the tools that make them."""

from dataclasses import replace

import pytest

import game
from build_scripts.sound import narration
from build_scripts.sound.narration import pronunciation, script
from game import data
from game.model.modes import EDITIONS
from game.packs import read_pack
from game.rules.flow.night_cards import foe_card

CATALOG = game.load_catalog()
READINGS = script.readings(CATALOG)
RATS = script.Reading("chapters/rats", "base:rats", "Rats", "‘Who?’ it asks. ‘Nobody.’ The floor is moving.")
RECORDED = {RATS.name: RATS.fingerprint}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "chapters").mkdir()
    (tmp_path / "chapters" / "rats.ogg").touch()
    return tmp_path


def test_every_passage_is_recorded_as_it_now_reads():
    if complaints := script.complaints(READINGS, script.read_manifest()):
        pytest.fail("\n".join(complaints), pytrace=False)


def test_the_game_finds_every_recording():
    assert read_pack(data.BASE_PACK).missing_narration == []
    boxes = [CATALOG.of_edition(edition).whole() for edition in EDITIONS]
    cards = [card for box in boxes for card in (box.start, *box.chapters, *box.bosses)]
    cards += [foe_card(foe, box.night) for box in boxes if box.night.rules for foe in box.night.foes]
    found = {CATALOG.recording(card, passage) for card in cards for passage in card.passages}
    assert found == {script.file_of(reading.name) for reading in READINGS}


@pytest.mark.parametrize("party_size", [3, 4])
def test_one_recording_serves_every_size_of_party(party_size):
    assert script.readings(CATALOG, party_size) == READINGS


def test_no_placeholder_is_read_aloud():
    assert [reading.name for reading in READINGS if "{" in reading.words] == []


def test_the_recordings_are_mono_vorbis_and_within_their_budget():
    files = {path: path.read_bytes() for path in CATALOG.narration.values()}
    # The first Vorbis header: its mark, version 0 and one channel.
    assert [path for path, sound in files.items() if b"\1vorbis\0\0\0\0\1" not in sound[:64]] == []
    ours = sum(len(sound) for path, sound in files.items() if path.is_relative_to(data.ASSETS))
    assert ours <= 8_500_000
    assert sum(map(len, files.values())) - ours <= 2_500_000 * len(CATALOG.wings)


@pytest.mark.parametrize("change", [{"text": "The floor is still."}, {"title": "Mice"}])
def test_a_changed_card_is_named_with_the_command_to_run(folder, change):
    assert script.complaints([RATS], RECORDED, folder) == []
    complaint, advice = script.complaints([replace(RATS, **change)], RECORDED, folder)
    assert complaint.startswith("base:rats: chapters/rats.ogg was recorded before")
    assert script.COMMAND in advice


def test_an_earlier_edition_inherits_the_recording_of_a_card_that_is_reworded(folder):
    script.file_of(RATS.name, folder).write_bytes(b"the old words")
    readings = new, old = [replace(RATS, text="The floor is still."), replace(RATS, name="editions/1/chapters/rats")]
    recorded = script.hand_down(readings, RECORDED, folder)
    assert list(script.out_of_date(readings, recorded, folder)) == [new]
    assert script.file_of(old.name, folder).read_bytes() == b"the old words"


def test_a_mend_dates_only_the_recordings_that_hold_its_word(folder, monkeypatch):
    monkeypatch.setitem(pronunciation.MENDS, "move", ("mˈuːv", "mˈəʊv"))
    assert not script.out_of_date([RATS], RECORDED, folder)
    monkeypatch.setitem(pronunciation.MENDS, "floor", ("flˈɔː", "flˈʊə"))
    assert RATS in script.out_of_date([RATS], RECORDED, folder)


def test_missing_and_left_over_recordings_are_named(folder):
    (folder / "chapters" / "rats.ogg").rename(folder / "chapters" / "bats.ogg")
    assert script.complaints([RATS], RECORDED | {"deaths/rats": ""}, folder)[:-1] == [
        "base:rats: chapters/rats.ogg is missing.",
        "chapters/bats.ogg is left over: no card has that passage.",
        "deaths/rats.ogg is left over: no card has that passage.",
    ]


def test_a_reading_is_its_title_and_then_its_sentences():
    assert RATS.sentences == ["Rats.", "‘Who?’ it asks.", "‘Nobody.’", "The floor is moving."]


def test_a_mend_that_no_longer_fits_is_not_passed_over():
    assert pronunciation.mended("Plaited.", "plˈeɪtɪd.") == "plˈatɪd."
    with pytest.raises(SystemExit, match="does not fit"):
        pronunciation.mended("Plaited.", "plˈiːtɪd.")


def test_an_unknown_name_is_refused(capsys):
    with pytest.raises(SystemExit):
        narration.main(["ferry", "fery"])
    assert "no recording is called fery" in capsys.readouterr().err
