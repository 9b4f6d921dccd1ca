"""A fault points at its line, and advises nothing that would be a fault too."""

import re
import tomllib

import pytest

from game import data
from game.packs import read_pack
from game.packs.lines import Lines
from tests.packs.folders import SMALLEST, with_steps, write

FIGHT = 'do = "fight", attack = 1, dice = ["might"]'
ON_A_CARD = (
    "say, hurt, heal, draw, discard, deal, choose, trial, chance, fight, if, each, mark, unmark, "
    "carve, deepen, uncarve, nerve, toughen, regain, sicken"
)


def faults(folder, content, name="chapters/rats.toml"):
    return read_pack(write(folder, SMALLEST | {name: content})).faults


@pytest.mark.parametrize(
    ("verb", "guess"),
    [
        *(("hrut", "hurt"), ("trail", "trial"), ("ight", "fight"), ("damage", "hurt"), ("roll", "trial")),
        *(("steal", None), ("teleport", None), ("atack", None), ("dance", None), ("throw", None)),
    ],
)
def test_a_guess_is_a_slip_for_a_verb_that_can_stand_there(tmp_path, verb, guess):
    cause = faults(tmp_path, with_steps(f'{{ do = "{verb}" }}'))[0].cause
    assert cause.endswith(f"Did you mean '{guess}'?" if guess else f"These can: {ON_A_CARD}.")


@pytest.mark.parametrize(
    ("steps", "has", "lacks"),
    [
        ('{ do = "trial", wants = ["might"], miss = [{ do = "?" }] }', "hurt", "fight"),
        (f'{{ {FIGHT}, twists = [{{ at = "hit", steps = [{{ do = "?" }}] }}] }}', "add_dice", "symbol"),
        (f'{{ {FIGHT}, twists = [{{ at = "harm", steps = [{{ do = "?" }}] }}] }}', "blow", "hurt"),
        (f'{{ {FIGHT}, twists = [{{ at = "?", steps = [] }}] }}', "fight_start", "chapter_start"),
        ('{ do = "mark", name = "Wet", twists = [{ at = "?", steps = [] }] }', "chapter_start", "?"),
        ('{ do = "fight", attack = 1, dice = ["?"] }', "hardest", "named"),
        ('{ do = "if", when = { who = "?" } }', "weakest", "chosen"),
    ],
)
def test_only_words_that_can_stand_there_are_listed(tmp_path, steps, has, lacks):
    (fault,) = faults(tmp_path, with_steps(steps))
    listed = re.findall(r"\w+", fault.cause.partition("These can:")[2])
    assert (has in listed, lacks in listed) == (True, False)


def test_an_item_has_its_own_verbs(tmp_path):
    (fault,) = faults(tmp_path, 'title = "A"\nkind = "trick"\nuse = [{ do = "rerol" }]', "items/a.toml")
    assert fault.cause.endswith("Did you mean 'reroll'?")


HEADED = """title = "Rats # [[steps]]"
text = '''
[[steps]]
'''
[[steps]]
do = "choose"
[[steps.options]]
label = "A"
[[steps.options.steps]]
do = "draw"
[[steps.options]]
label = "B"
[[steps.options.steps]]
do = "draw"
[[steps.options.steps]]
DO = “reroll”
[[steps]]
do = "if"
when.marked = "Wett"
then = [
  { do = "draw" },  # { do = "attack" },
  { do = "attack", change = 1 },
]
"""


def test_a_misplaced_step_has_its_line(tmp_path):
    assert [(fault.place, fault.line) for fault in faults(tmp_path, HEADED)] == [
        ("steps[0].options[1].steps[1]", 15),
        ("steps[1].then[1]", 22),
        ("steps[1].when.marked", 19),
    ]


def test_within_a_value_that_varies_the_line_is_that_of_the_word(tmp_path):
    card = 'title = "A"\ntext = ""\n[steps]\ntwo = [{ do = "draw" }]\nthree = [{ do = "drow" }]\nfour = []'
    assert [fault.line for fault in faults(tmp_path, card)] == [5]


def verbs_in(value, place=""):
    if isinstance(value, list):
        for at, entry in enumerate(value):
            yield from verbs_in(entry, f"{place}[{at}]")
    elif isinstance(value, dict) and "two" not in value:
        for key, inner in value.items():
            yield from [(f"{place}.do", inner)] if key == "do" else verbs_in(inner, f"{place}.{key}".lstrip("."))


def test_every_step_of_the_base_game_is_found_on_its_line():
    for path in data.BASE_PACK.rglob("*.toml"):
        lines = Lines(text := path.read_text(encoding="utf-8"))
        for place, verb in verbs_in(tomllib.loads(text)):
            assert f'do = "{verb}"' in text.split("\n")[lines.of((place, "")) - 1], (path, place)
