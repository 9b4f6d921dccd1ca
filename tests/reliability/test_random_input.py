import random
from collections import Counter

import pytest

from build_scripts.gallery.studio import FOUR
from game.model.modes import DIFFICULTIES, MODES
from game.model.state import Setup
from game.storage import saves
from game.storage.settings import SPEEDS
from game.ui.scenes.base.routes import ToNewRun
from game.ui.scenes.table.table import TableScene
from tests.reliability.cat import Cat
from tests.reliability.share import share

EVENTS = share(800, 5000)
# Away from the table for this many events, the cat is carried back to it.
PATIENCE = 250


def any_setup(chance, mode):
    party = tuple(chance.sample(FOUR, chance.randint(2, 4)))
    chapters, difficulty = chance.choice((1, 2, 9, 15)), chance.choice(DIFFICULTIES)
    return Setup(party, str(chance.random()), chapters=chapters, mode=mode, difficulty=difficulty)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(share(4, 20)))
def test_no_input_breaks_the_game_or_leaves_it_with_nothing_to_press(seat_player, monkeypatch, record_property, seed):
    chance = random.Random(seed)
    monkeypatch.setattr("game.progress.variety.fresh_seed", lambda: str(chance.random()))
    monkeypatch.setattr("game.ui.scenes.sheets.pack_sheet.fresh_seed", lambda: str(chance.random()))
    if seed % 7 == 2:
        monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    votes = "rehearsal" if seed % 3 == 0 else "off"
    player = seat_player((960, 540), speed=SPEEDS[~seed // 2 % 4], chat_votes=votes, vote_seconds=5)
    cat, seen, last_at_table = Cat(player, chance), Counter(), -PATIENCE
    while cat.events < EVENTS:
        if cat.events - last_at_table >= PATIENCE:
            player.app.bus.publish(ToNewRun(any_setup(chance, MODES[seed % 2])))
            last_at_table = cat.events
        cat.paw()
        seen[player.at] += 1
        if isinstance(scene := player.scene, TableScene) and scene.table.replay is None and scene.decision:
            last_at_table = cat.events
            seen["decisions"] += 1
            assert player.view == player.run.state.view
            assert any(widget.press for widget in scene.widgets)
    player.app.writer.wait()
    assert seen["decisions"] and not saves.read_all().troubles
    record_property("input events", cat.events)
    record_property("scenes", sorted(seen.keys() - {"decisions"}))
