"""The Python interface is what `docs/python.md` promises."""

import re
from datetime import date
from pathlib import Path
from typing import get_args

import game
from game.model.actions import Action
from game.model.cards import Item
from game.model.state import Decision, DecisionKind, Transition
from game.model.view import Combat, Prisoner, View

DOC = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")


def section(heading):
    return DOC.split(f"## {heading}\n")[1].split("\n## ")[0]


def test_the_bot_in_the_doc_is_short_and_plays_a_run_to_its_end(capsys):
    bot = re.search(r"```python\n(.*?)```", DOC, re.DOTALL)[1]
    exec(bot, {})
    assert len(bot.splitlines()) <= 10
    assert re.fullmatch(r"(escaped|died) in chapter \d+\n", capsys.readouterr().out)


def test_the_published_names_are_those_in_the_doc():
    assert sorted(re.findall(r"^\| `(\w+)", section("Names"), re.MULTILINE)) == sorted(game.__all__)


def test_every_promised_field_exists():
    kinds = {kind.__name__: kind for kind in (game.Setup, Transition, Decision, View, Prisoner, Item, Combat)}
    promised = re.findall(r"^\| `(\w+)\.(\w+)`", section("Fields"), re.MULTILINE)
    assert {kind for kind, _ in promised} == kinds.keys()
    assert [(kind, field) for kind, field in promised if not hasattr(kinds[kind], field)] == []


def test_every_action_and_decision_is_listed_with_fields_that_exist():
    actions = {action.__struct_config__.tag: action for action in get_args(Action)}
    rows = re.findall(r"^\| `(\w+)` \|(.*?)\|(.*?)\|", section("Decisions and actions"), re.MULTILINE)
    assert {kind for kind, _, _ in rows} == actions.keys()
    for kind, fields, _ in rows:
        assert set(re.findall(r"`(\w+)`", fields)) <= set(actions[kind].__struct_fields__)
    assert {kind for _, _, kinds in rows for kind in re.findall(r"`(\w+)`", kinds)} == set(get_args(DecisionKind))


def test_the_two_examples_that_were_published_on_other_pages_still_work():
    from game.bots import hint
    from game.words.codes import castle_code, daily, read_code

    setup = daily(date(2027, 1, 31), game.Setup(party=("abbot", "miller")))
    assert castle_code(setup) == "daily-2027-01-31-omens"
    assert (read_code("Ashen Crow 4821 omens").seed, read_code("Ashen Crow 4821 omens").mode) == (
        "ashen-crow-4821",
        "omens",
    )
    state = game.new_game(game.load_catalog(), setup).state
    advice = hint(game.view(state), game.decision(state))
    assert advice.action in game.decision(state).actions
    assert advice.reason.endswith(".")
