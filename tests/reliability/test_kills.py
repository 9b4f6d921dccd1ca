"""The real program is killed outright, again and again, and each time is continued from whatever it left."""

import random
import time
from collections import Counter

import pytest

from game.model.modes import MODES
from game.storage import files, history, saves
from tests.reliability.copies import Copy
from tests.reliability.share import share
from tests.reliability.witnessed import mark_of

KILLS = share(4, 20)


def wait_for_a_write(seconds):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not any(files.leftovers()):
        time.sleep(0.0002)


def kill_at_random(chance, *arguments):
    with Copy("--bot", "casual", "--speed", chance.choice(("instant", "instant", "4")), *arguments) as copy:
        moment = chance.choices(("starting", "playing", "writing"), (1, 6, 3))[0]
        if moment != "starting":
            copy.until("shown")
        time.sleep(chance.uniform(0, 1.5 if moment == "starting" else 0.6))
        # A write is so short that chance alone would seldom hit one.
        if moment == "writing":
            wait_for_a_write(0.5)
        assert copy.process.poll() is None
    return copy


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(share(1, 10)))
def test_a_killed_game_continues_from_the_last_action_or_the_one_before(home, record_property, seed):
    chance, found, saved = random.Random(seed), Counter(), None
    for _ in range(KILLS):
        fresh = ("--party", "cook,tanner,smith", "--seed", str(chance.random()), "--mode", chance.choice(MODES))
        copy = kill_at_random(chance, *(("--continue",) if saved else fresh))
        taken, shown = copy.said("taken"), copy.said("shown")
        if saved and taken:
            assert taken[0] == saved
        last_two = [saved, *taken][-2:]
        shelf = saves.read_all()
        assert not shelf.troubles and len(shelf.runs) <= 1 and not (home / "logs").exists()
        saved = mark_of(shelf.runs[0]) if shelf.runs else None
        if saved:
            assert saved in last_two and saved[1] >= (shown[-1][1] if shown else 0)
        elif shown or last_two[0]:
            assert len(history.read(history.path_of(last_two[-1][0])).actions) == last_two[-1][1]
        found["continued from the one before"] += bool(saved) and saved != last_two[-1]
        found["left a temporary file"] += any(process == copy.process.pid for _, process in files.leftovers())
        # Those of earlier kills are swept up before anything is saved.
        assert not shown or {process for _, process in files.leftovers()} <= {copy.process.pid}
    record_property("kills", KILLS)
    for label, count in found.items():
        record_property(f"kills that {label}", count)
