import json

import pytest

import game
from build_scripts.gallery.studio import PAIR, catalog
from game.bots import BOTS
from game.playthrough import extended, new_run
from game.storage import saves


@pytest.fixture
def runs():
    """A run, and the same run one action later, both written."""
    first = new_run(game.new_game(catalog(), game.Setup(PAIR, "saves")))
    action = game.decision(first.state).actions[0]
    second = extended(first, action, game.apply(first.state, action))
    saves.write(first)
    saves.write(second)
    return first, second


@pytest.fixture
def path(runs, home):
    return home / "saves" / f"{runs[0].id}.json"


def test_a_save_comes_back_whole_and_holds_its_own_cards(runs, path):
    assert saves.read_all() == saves.Shelf([runs[1]], [])
    assert runs[1].state.castle[0].text in path.read_text("utf-8")


@pytest.mark.parametrize("content", [b"", b'{"format": 1, "run', b'{"format": 1}', b"[]", b"\xff\xfe"])
def test_a_damaged_save_falls_back_says_so_and_is_kept(runs, path, content):
    path.write_bytes(content)
    shelf = saves.read_all()
    assert shelf.runs == [runs[0]]
    assert f"{path.name} is damaged" in shelf.troubles[0]
    assert path.with_suffix(".json.damaged").read_bytes() == content


def test_a_crash_between_the_two_renames_leaves_the_previous_copy(runs, path):
    path.unlink()
    assert saves.read_all() == saves.Shelf([runs[0]], [])


def test_a_save_from_a_newer_version_is_left_alone(path):
    path.write_text(json.dumps({"format": saves.SAVE_FORMAT + 1}))
    shelf = saves.read_all()
    assert (shelf.runs, path.exists()) == ([], True)
    assert "newer version" in shelf.troubles[0]


def test_a_save_cannot_name_a_file_outside_its_folder(runs, path):
    path.write_text(path.read_text("utf-8").replace(runs[0].id, "../../elsewhere"), "utf-8")
    assert saves.read_all().runs == [runs[0]]


def test_the_latest_run_comes_first(runs):
    other = new_run(game.new_game(catalog(), game.Setup(PAIR, "other")))
    saves.write(other)
    assert saves.read_all().runs == [other, runs[1]]
    saves.write(runs[1])
    assert saves.read_all().runs == [runs[1], other]


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "difficulty"), [("omens", "classic"), ("omens", "dread-10"), ("classic", "merciful")])
def test_a_run_in_any_mode_resumes_from_its_file_at_every_kind_of_decision(mode, difficulty):
    setup = game.Setup(("abbot", "tailor", "tanner"), "saves", chapters=9, mode=mode, difficulty=difficulty)
    run, bot, met = new_run(game.new_game(catalog(), setup)), BOTS["sensible"](""), set()
    while decision := game.decision(run.state):
        view = run.state.view
        action = bot.choose(view, decision)
        transition = game.apply(run.state, action)
        if (moment := (decision.kind, view.stage, *(prisoner.talent for prisoner in view.prisoners))) not in met:
            met.add(moment)
            saves.write(run)
            (resumed,) = saves.read_all().runs
            assert resumed == run and game.apply(resumed.state, action) == transition
        run = extended(run, action, transition)
    assert any(talent and talent.spent for _, _, *talents in met for talent in talents) == (mode == "omens")
