"""What the title does not wait for."""

import subprocess
import sys

import pytest


@pytest.mark.slow
def test_the_title_is_put_up_before_the_table_is_imported():
    code = "import sys, game.cli, game.ui.shell.launch; game.cli._parse(['play']); print(*sys.modules)"
    loaded = set(
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    )
    assert "game.ui.scenes.menus.title" in loaded
    assert not loaded & {"pymunk", "game.ui.run", "game.ui.scenes.table", "game.ui.scenes.history.codex", "http.server"}
    assert not loaded & {"game.bots", "game.cli.check", "game.cli.simulate"}
