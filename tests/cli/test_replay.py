import pytest
from msgspec.structs import replace

from build_scripts.gallery.coming_back import played
from game.cli import main
from game.model.state import Setup
from game.storage import history

RUN = played(Setup(card="ferry"))


def replay(path):
    return main(["replay", str(path), "--size", "960x540", "--speed", "instant", "--quit-at-end"])


@pytest.mark.slow
def test_a_file_is_watched_to_its_end_and_adds_nothing_to_history():
    history.write(RUN)
    assert replay(history.path_of(RUN.id)) == 0
    assert list(history.folder().iterdir()) == [history.path_of(RUN.id)]


def test_a_run_that_is_not_reproduced_gives_its_chronicle(capsys):
    history.write(replace(RUN, actions=()))
    assert replay(history.path_of(RUN.id)) == 1
    printed = capsys.readouterr()
    assert RUN.chronicle[-1].text in printed.out and "have changed" in printed.err


@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), ('{"format": 1}', "not a finished run")])
def test_a_bad_file_is_named(tmp_path, capsys, content, cause):
    if content:
        (tmp_path / "run.json").write_text(content)
    assert replay(tmp_path / "run.json") == 1
    error = capsys.readouterr().err
    assert "run.json" in error and cause in error
