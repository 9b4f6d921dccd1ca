"""Writes down what a release deals and plays. It is run by that release, once, and its files are never rewritten.

    PYTHONPATH=a/checkout/of/the/release python tests/editions/witness.py tests/editions/released/0.1.0

So what the tests share with it uses only what every release has.
"""

import hashlib
import json
import random
import sys
import tomllib
from datetime import date
from itertools import cycle, product
from pathlib import Path

import msgspec

import game
from game import data
from game.bots import BOTS
from game.playthrough import extended, new_run
from game.storage.history import record_of
from game.words.codes import castle_code, daily, read_code

PARTIES = (("cook", "tanner"), ("abbot", "miller", "smith"), ("tailor", "smith", "cook", "abbot"), ("miller", "tailor"))
DIFFICULTIES = ("merciful", "classic", "dread-3", "dread-6", "dread-10")
MODES = ("classic", "omens")


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:10]


def digest_of_file(path):
    """Comments and layout are no part of it."""
    return digest(tomllib.loads(path.read_text(encoding="utf-8")))


def dealt(catalog, code):
    state = game.new_game(catalog, read_code(code)).state
    return " ".join(card.id.removeprefix("base:") for card in (*state.castle[::-1], *state.deck[::-1]))


def seen(state):
    """All that docs/python.md offered a program."""
    view, decision = game.view(state), game.decision(state)
    fields = ("kind", "seat", "index", "item", "to", "talent", "trait")
    return [
        decision and [decision.kind, [[getattr(action, key, None) for key in fields] for action in decision.actions]],
        [[each.health, each.max_health, [[item.id, item.kind] for item in each.items]] for each in view.prisoners],
        [each.talent and [each.talent.name, each.talent.spent] for each in view.prisoners],
        [view.you, view.chapter, view.chapters, view.outcome, view.door, [item.id for item in view.middle]],
        view.fight and [view.fight.attack, view.fight.standing],
        [view.rumour and view.rumour.boss, view.stage and view.stage.name],
        [[door.trait, door.peril, door.boons] for door in view.doors],
    ]


def transcript(catalog, setup, choices):
    """A line for each chapter: its card, the health on leaving it, and a digest of all that was seen on the way."""
    states = [game.new_game(catalog, game.Setup(**setup | {"party": tuple(setup["party"])})).state]
    for choice in choices:
        if not (decision := game.decision(states[-1])) or choice >= len(decision.actions):
            break
        states.append(game.apply(states[-1], decision.actions[choice]).state)
    chapters = {}
    for state in states:
        chapters.setdefault(state.view.chapter, []).append(state)
    return [
        f"{last.view.card and last.view.card.id} {[each.health for each in last.view.prisoners]} "
        + digest([seen(state) for state in (*before, last)])
        for *before, last in chapters.values()
    ]


def _played(catalog, setup):
    """A sensible bot gets far, and a whim now and then takes the ways that it would not."""
    run, bot, whims = new_run(game.new_game(catalog, setup)), BOTS["sensible"](""), random.Random(setup.seed)
    choices = []
    while decision := game.decision(run.state):
        wilful = whims.random() < (0.3 if decision.kind == "option" else 0.05)
        action = whims.choice(decision.actions) if wilful else bot.choose(run.state.view, decision)
        choices.append(decision.actions.index(action))
        run = extended(run, action, game.apply(run.state, action))
    return run, choices


def _write(path, entries):
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in entries.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main(folder):
    catalog = game.load_catalog()
    (folder / "history").mkdir(parents=True)
    cards = sorted(path for path in data.BASE_PACK.rglob("*.toml") if path.name != "pack.toml")
    _write(folder / "cards.json", {path.relative_to(data.BASE_PACK).as_posix(): digest_of_file(path) for path in cards})

    seeds = ("ashen-crow-4821", "picnic", "Hi!", "", "v2", "ключ")
    ways = zip(product(seeds, MODES, (15, 9, 20)), cycle(DIFFICULTIES))
    setups = [game.Setup(seed=seed, mode=mode, chapters=n, difficulty=hard) for (seed, mode, n), hard in ways]
    codes = [castle_code(setup) for setup in (*setups, daily(date(2027, 1, 31)))]
    _write(folder / "castles.json", {code: dealt(catalog, code) for code in codes})

    runs = {}
    for at, (party, mode, difficulty) in enumerate(product(PARTIES, MODES, DIFFICULTIES)):
        setup = {"party": party, "seed": f"run{at}", "mode": mode, "difficulty": difficulty}
        run, choices = _played(catalog, game.Setup(**setup))
        runs[setup["seed"]] = {"setup": setup, "choices": choices, "transcript": transcript(catalog, setup, choices)}
        if at % 7 == 0:
            (folder / "history" / f"{at}.json").write_bytes(msgspec.json.encode(record_of(run)))
    _write(folder / "runs.json", runs)
    run, _ = _played(catalog, daily(date(2027, 1, 31)))
    (folder / "history" / "daily.json").write_bytes(msgspec.json.encode(record_of(run)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
