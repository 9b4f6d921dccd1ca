"""A translation is one folder: the screen and the rules neither hold English nor patch it."""

import ast
import re
from pathlib import Path

import pytest

import game

ROOT = Path(game.__file__).parent
# These spell out shapes, fonts, scripts and keys for a machine.
FOR_MACHINES = ("ui/paint/symbols/", "ui/paint/fonts.py", "ui/paint/system_fonts.py")
# Names of keys, and pieces of the ids that saves hold.
IDS = re.compile(r"keypad enter|stick (left|right|up|down)?|(foe|card|chance|find|health|roll) ")
# A capitalised word, or a word beside a space.
ENGLISH = re.compile(r"\b[A-Z][a-z]+\b|[a-z]{2} | [a-z]{2}")
# Where any word at all is read by a player: these arguments of these calls, and these keywords of any.
SHOWN = {
    "Button": (0, 2),
    "Entry": (1, 2, 3, 4),
    **dict.fromkeys(("Tip", "Status", "notify"), (0, 1)),
    **dict.fromkeys(("announce", "line", "fit", "whole", "wrap", "balanced", "fullest", "measure"), (0,)),
}
SHOWN_KEYWORDS = ("label", "detail", "short_labels", "short_detail", "title", "text")


def called(node):
    return getattr(node.func, "attr", None) or getattr(node.func, "id", None) if isinstance(node, ast.Call) else None


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def code(node):
    """Every node but those that are written for programmers: docstrings, types, exports, errors and the log."""
    if (
        isinstance(node, ast.Raise | ast.Assert)
        or (isinstance(node, ast.Expr) and is_text(node.value))
        or (isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "") == "__all__")
        or called(node) in ("TypeVar", "debug", "info", "warning", "exception")
    ):
        return
    yield node
    types = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in types:
            yield from code(child)


def literals(node):
    """The strings that an expression could show as they are written."""
    if is_text(node):
        yield node
    elif isinstance(node, ast.IfExp | ast.BoolOp | ast.BinOp | ast.Tuple | ast.List | ast.JoinedStr):
        for child in ast.iter_child_nodes(node):
            yield from literals(child)


def faults(source):
    for node in code(ast.parse(source)):
        if is_text(node) and ENGLISH.search(node.value) and not IDS.fullmatch(node.value):
            yield node
        if name := called(node):
            shown = [each for at, each in enumerate(node.args) if at in SHOWN.get(name, ())]
            shown += [each.value for each in node.keywords if each.arg in SHOWN_KEYWORDS]
            yield from (text for each in shown for text in literals(each) if re.search("[A-Za-z]{2}", text.value))
            recases = name in ("title", "capitalize") and not node.args
            if recases or (name == "replace" and node.args and is_text(node.args[0]) and node.args[0].value != "-"):
                yield node


@pytest.mark.slow
def test_all_that_a_player_reads_is_in_words():
    paths = [path for folder in ("ui", "rules") for path in (ROOT / folder).rglob("*.py")]
    found = {
        f"game/{name}:{node.lineno}: {ast.unparse(node)}"
        for path in paths
        if not (name := path.relative_to(ROOT).as_posix()).startswith(FOR_MACHINES)
        for node in faults(path.read_text("utf-8"))
    }
    assert paths
    assert not found, "\n".join(["These belong in game/words:", *sorted(found)])


@pytest.mark.parametrize(
    "source",
    [
        'title = "Paused"',
        'text = f"{page} of {pages}"',
        'Button(words.ROLL, press, "resting" if chosen else words.REST)',
        'Button(words.ROLL, press, short_labels=("go",))',
        'whole("YOU", look, width)',
        "Tip(die.trait.title())",
        'sentence.replace("a", name)',
    ],
)
def test_english_that_is_put_back_is_found(source):
    assert {node.lineno for node in faults(f'"""A docstring is no fault."""\n{source}')} == {2}
