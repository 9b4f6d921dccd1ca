"""Every verb with every selector, in every place that changes whom "them" means."""

import re
from typing import get_args

import msgspec
import pytest

from game.model import steps as verbs
from game.words.cards import named_voice
from game.words.rule_text import sentences
from game.words.voice import ITEM_VOICE, Voice
from tests.rules.examples import examples_of
from tests.table import Table, card
from tests.words.test_rule_text import do, plain, well_formed

HURT, DISCARD = do("hurt", amount=1), do("discard")
FIELDS = {
    "say": {"text": "Hm."},
    "hurt": {"amount": 1},
    "heal": {"amount": 1},
    "discard": {"then": [HURT], "otherwise": [HURT]},
    "choose": {"options": [{"label": "A"}, {"label": "B"}]},
    "trial": {"wants": ["might"], "success": [DISCARD], "failure": [HURT], "miss": [HURT]},
    "chance": {"might": [DISCARD]},
    "fight": {"attack": 1, "dice": ["best"], "won": [DISCARD]},
    "if": {"when": {"carries": "food"}, "then": [DISCARD]},
    "each": {"who": "them", "steps": [DISCARD]},
    "mark": {"name": "Wet", "twists": [{"at": "miss", "steps": [DISCARD]}]},
    "unmark": {"name": "Wet", "then": [HURT], "otherwise": [HURT]},
    "add_dice": {"dice": ["worst"]},
    "turn_dice": {"trait": "best", "into": "might"},
    "attack": {"change": 1},
    "symbol": {"trait": "best"},
    "blow": {"change": -1},
}
ACTS = "lose|gain|give|take|roll|carry|miss|shed|bear"
SLIPS = re.compile(
    rf"\b(for|of|to|but|than) they\b|\b(they|(?<!of )(?<!but )you) ((?:{ACTS})s|is|has|carries|misses)\b"
    rf"|\b(everyone( else)?|anyone|fighter|weakest|healthiest|giver|of them|of you|others|card) ({ACTS}|are|have)\b"
    r"|(^|\. )them\b|\b(they|you|them)’s| ’s|\bfor (you|them):|\b(?P<twice>\w{3,}) (?P=twice)\b|: ?[.,:]",
    re.IGNORECASE,
)
VIEW = Table(card(), "cook", "tanner", "abbot").turn().view
VOICES = {"card": Voice(), "item": ITEM_VOICE, "one": named_voice(VIEW, (1,)), "two": named_voice(VIEW, (1, 2))}


def text(step, voice="card"):
    return plain(sentences(msgspec.convert([step], verbs.Steps), VOICES[voice]))


def settings(step, who):
    yield do("each", who=who, steps=[step])
    yield do("each", who=who, steps=[do("draw"), step])
    yield do("discard", who=who, then=[step])
    yield do("if", when={"who": who, "marked": "Wet"}, then=[step])
    for together in (False, True):
        yield do("trial", who=who, wants=["might"], together=together, failure=[step])


@pytest.mark.slow
@pytest.mark.parametrize("verb", get_args(verbs.Step), ids=lambda verb: verb.__struct_config__.tag)
def test_every_verb_with_every_selector(verb):
    tag = verb.__struct_config__.tag
    step = do(tag, **FIELDS[tag]) if tag in FIELDS else examples_of(tag)[0]
    aimed = [step | {"who": who} for who in get_args(verbs.Who)] if "who" in verb.__struct_fields__ else [step]
    placed = [outer for each in aimed for who in get_args(verbs.Who) for outer in settings(each, who)]
    lines = {text(each, voice) for each in aimed + placed for voice in VOICES} - {""}
    assert lines
    assert sorted(line for line in lines if not well_formed(line) or SLIPS.search(line))[:3] == []


@pytest.mark.parametrize(
    ("step", "voice", "wanted"),
    [
        (do("each", who="them", steps=[DISCARD]), "card", "YOU give up an item."),
        (do("each", who="all", steps=[DISCARD]), "card", "Everyone gives up an item."),
        (do("each", who="them", steps=[DISCARD]), "two", "Each of the Tanner and the Abbot gives up an item."),
        (do("discard", who="all", random=True), "card", "The party loses an item at random."),
        (do("each", who="all", steps=[do("discard", random=True)]), "card", "Everyone loses an item at random."),
        (do("unmark", who="chosen", name="Wet", all=True), "card", "One of you is no longer Wet."),
        (do("unmark", who="all", then=[HURT]), "card", "Everyone sheds every curse. Whoever bore one loses 1♥."),
        (
            do("each", who="them", steps=[HURT, do("unmark", name="Wet", all=True)]),
            "item",
            "Lose 1♥ and you are no longer Wet.",
        ),
        (
            do("mark", name="Seen", lasts="run", curse=True, stacks=True),
            "card",
            "YOU are Seen until cured (a curse that stacks).",
        ),
        (
            do(
                "mark",
                name="Owing",
                lasts="run",
                twists=[{"at": "fight_start", "when": {"at_boss": True}, "steps": [HURT, do("unmark", name="Owing")]}],
            ),
            "card",
            "YOU are Owing for now (as the boss fight begins, YOU lose 1♥ and shed this mark).",
        ),
        (
            do("if", when={"marked": "Wet", "marks_at_least": 2}, then=[HURT]),
            "card",
            "If YOU are Wet\xa0\xd72 or more, YOU lose 1♥.",
        ),
        (DISCARD, "two", "The Tanner or the Abbot gives up an item."),
        (do("discard", who="all", then=[HURT]), "card", "Give up an item, then the giver loses 1♥."),
        (do("if", when={"marked": "Wet"}, then=[HURT]), "two", "If the Tanner or the Abbot is Wet, they lose 1♥."),
        (do("hurt", who="helper", amount=1), "item", "Someone other than whoever turned the card loses 1♥."),
        (
            do("trial", who="all", wants=["might"], failure=[do("each", who="them", steps=[DISCARD])]),
            "card",
            "Everyone must roll Might. If anyone fails: each of them gives up an item.",
        ),
        (
            do("trial", wants=["might"], need=2, tries=3, miss=[HURT]),
            "card",
            "YOU must roll 2 Might within three tries. Each try that ends short of 2: YOU lose 1♥.",
        ),
        (
            do("trial", who="all", wants=["might"], need=2, tries=3, miss=[HURT]),
            "card",
            "Everyone must roll 2 Might within three tries. Whoever ends a try short of 2 loses 1♥.",
        ),
    ],
)
def test_it_says_whom_the_engine_means(step, voice, wanted):
    assert text(step, voice) == wanted
