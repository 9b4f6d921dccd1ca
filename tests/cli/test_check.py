import json
from argparse import ArgumentParser

import pytest

from game.cli import check
from tests.packs.folders import MANIFEST, PICTURE, RATS, RECORDING, SMALLEST, STALEMATE, with_steps, write, zipped


@pytest.fixture
def checked(capsys):
    def run(*words):
        parser = ArgumentParser()
        check.add_arguments(parser)
        return check.run(parser.parse_args(map(str, words))), capsys.readouterr().out

    return run


@pytest.mark.slow
def test_without_a_folder_it_checks_the_base_game(checked):
    status, out = checked("--json")
    report = json.loads(out)
    assert (status, report["id"], report["errors"], report["prisoners"]) == (0, "base", [], 6)


def test_it_counts_copies_and_lists_what_has_no_picture_or_narration(checked, tmp_path):
    bread = 'title = "Bread"\nkind = "food"\ncopies = 3\nuse = [{ do = "heal", amount = 1 }]'
    more = {
        "items/bread.toml": bread,
        "chapters/rats.png": PICTURE,
        "chapters/bats.toml": RATS,
        "chapters/bats.ogg": RECORDING,
    }
    status, out = checked(write(tmp_path, SMALLEST | more), "--json")
    assert status == 0
    assert json.loads(out) == {
        "id": "cellar",
        "chapters": 2,
        "items": 3,
        "bosses": 0,
        "prisoners": 0,
        "long_night": {"foes": 0, "rooms": 0, "carvings": 0, "powers": 0, "intents": 0},
        "games_played": 54,
        "errors": [],
        "notes": [],
        "missing_pictures": ["cellar:bats", "cellar:bread"],
        "missing_narration": ["cellar:rats"],
    }


def test_a_sound_pack_is_summed_up(checked, tmp_path):
    status, out = checked(write(tmp_path, SMALLEST))
    lines = out.splitlines()
    assert (status, lines[0], lines[-1]) == (0, "cellar: 1 chapter.", "No errors.")


def test_a_fault_is_given_with_its_file_place_and_cause(checked, tmp_path):
    write(tmp_path, SMALLEST | {"chapters/rats.toml": RATS.replace("wisdom", "wisdon")})
    fault = (
        f"{tmp_path / 'chapters' / 'rats.toml'}, line 3: steps[0].dice[1]: 'wisdon' is not a word that can stand here."
    )
    fault += " Did you mean 'wisdom'?"
    status, out = checked(tmp_path)
    assert (status, out.splitlines()[0], out.splitlines()[-1]) == (1, fault, "1 error.")
    status, out = checked(tmp_path, "--json")
    assert (status, json.loads(out)["errors"]) == (1, [fault])


def test_an_endless_fight_is_found_by_playing_even_beside_a_broken_card(checked, tmp_path):
    pack = zipped(tmp_path / "a.zip", SMALLEST | {"chapters/fog.toml": STALEMATE, "chapters/bats.toml": "?"})
    status, out = checked(pack, "--json")
    broken, endless = json.loads(out)["errors"]
    assert (status, "bats.toml: is not valid TOML" in broken) == (1, True)
    assert endless.startswith(f"{pack / 'chapters' / 'fog.toml'}: played at random by 2 prisoners, the fight with Fog")


def test_every_size_of_party_is_played(checked, tmp_path):
    card = STALEMATE.replace('["roll"]', '{ two = [], three = [], four = ["roll"] }')
    assert "by 4 prisoners" in checked(write(tmp_path, SMALLEST | {"chapters/fog.toml": card}))[1]


@pytest.mark.parametrize(
    ("files", "given", "cause"),
    [
        ({}, "nowhere", "there is no such folder"),
        (SMALLEST, "pack.toml", "give the folder"),
        (SMALLEST, "chapters", "has no pack.toml"),
        ({"pack.toml.txt": MANIFEST}, "", "rename it pack.toml"),
        ({"pack.toml": MANIFEST.replace("cellar", "base")}, "", "already has the id 'base'"),
    ],
)
def test_what_is_not_a_pack_gets_a_clear_message(checked, tmp_path, files, given, cause):
    status, out = checked(write(tmp_path, files) / given)
    assert status == 1
    assert cause in out


def test_notes_are_printed_and_are_no_errors(checked, tmp_path):
    files = {"cards/bats.toml": RATS, "chapters/rats.webp": PICTURE[:2000], "README.txt": ""}
    status, out = checked(write(tmp_path, SMALLEST | files))
    assert (status, out.count("Note: "), "rats.webp: is damaged" in out, "README.txt" in out) == (0, 2, True, True)


def test_rule_text_is_printed_on_request_for_each_option_and_party(checked, tmp_path):
    hurt = '{ do = "hurt", amount = { two = 2, three = 1, four = 1 } }'
    card = with_steps(f'{{ do = "choose", options = [{{ label = "Wade", steps = [{hurt}] }}, {{ label = "Wait" }}] }}')
    write(tmp_path, SMALLEST | {"chapters/ford.toml": card})
    rules = json.loads(checked(tmp_path, "--rules", "--json")[1])["rules"]
    assert rules["chapters/rats.toml"] == ["Fight [Might][Wisdom] and one random die per prisoner, attack 1."]
    assert rules["chapters/ford.toml"][:4] == [
        "With two prisoners:",
        "  Choose “Wade” or “Wait”.",
        "  “Wade”: YOU lose 2 health.",
        "  “Wait”: Nothing is gained or lost.",
    ]
    assert ("YOU lose 1 health" in checked(tmp_path, "--rules")[1], "YOU" in checked(tmp_path)[1]) == (True, False)
