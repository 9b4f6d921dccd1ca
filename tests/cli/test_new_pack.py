import json
import re
import shlex

import pytest

from game.cli import main
from game.packs import read_pack


@pytest.mark.slow
@pytest.mark.parametrize(
    ("folder", "pack_id", "name"),
    [
        ("cellar", "cellar", "Cellar"),
        ("Zoë's First Pack", "zoe-s-first-pack", "Zoë's First Pack"),
        ("base", "my-pack", "Base"),
        ("Подвал", "my-pack", "Подвал"),
    ],
)
def test_it_writes_a_pack_that_the_commands_it_prints_can_use(tmp_path, capsys, folder, pack_id, name):
    assert main(["new-pack", str(tmp_path / folder)]) == 0
    pack = read_pack(tmp_path / folder)
    assert (pack.id, pack.name, pack.faults, pack.notes) == (pack_id, name, [], [])
    check, play = (
        shlex.split(line.replace("\\", "/")) for line in re.findall(r"dark-castle (.*)", capsys.readouterr().out)
    )
    assert main(check) == 0
    assert main(["simulate", *play[1:], "--games", "2", "--bot", "plain"]) == 0


def test_each_file_points_an_editor_at_a_schema_beside_it(tmp_path):
    main(["new-pack", str(tmp_path)])
    files = list(tmp_path.rglob("*.toml"))
    assert len(files) == 4
    for path in files:
        schema = path.parent / re.match(r"#:schema (\S+)", path.read_text(encoding="utf-8"))[1]
        assert json.loads(schema.read_bytes())["properties"]


def test_it_overwrites_nothing(tmp_path, capsys):
    (tmp_path / "pack.toml").write_text("mine", encoding="utf-8")
    for place, cause in (("", "already there"), ("pack.toml", "already there"), ("pack.toml/a", "cannot be written")):
        assert main(["new-pack", str(tmp_path / place)]) == 1
        assert cause in capsys.readouterr().err
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"mine"]
