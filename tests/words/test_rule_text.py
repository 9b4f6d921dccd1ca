"""The English that steps are turned into. The steps are written here, so that tuning a card changes none of it."""

import re
from itertools import product
from typing import get_args

import msgspec
import pytest

from game.model import steps as verbs
from game.model.timings import Timing
from game.words import cards
from game.words.names import GLYPHS
from game.words.rule_text import demand, fight_lines, mark_text, sentences, twist_line
from game.words.voice import BEARER, Voice
from tests.table import Table, card, catalog, fight, item

PARTY = ("cook", "tanner", "abbot", "miller")


def plain(text):
    """Without the symbols that stand beside a word, and with the rest spelt out."""
    text = re.sub(f"[{''.join(GLYPHS.values())}]\N{NO-BREAK SPACE}", "", text)
    for name, letter in (("might", "M"), ("cunning", "C"), ("wisdom", "W"), ("heart", "♥")):
        text = text.replace(GLYPHS[name], letter)
    return text


def do(verb, **fields):
    return {"do": verb, **fields}


def hurt(amount, who="them"):
    return do("hurt", amount=amount, who=who)


def twist(at, *steps, once=False, **when):
    return {"at": at, "steps": steps, "once": once, "when": when or None}


def named(steps, size):
    """As it reads beside an option, when the Cook has turned the card."""
    view = Table(card(), *PARTY[:size]).turn().view
    return plain(cards.steps_text(view, card(*steps).steps, (0,)))


ON_A_CARD = [
    ([hurt(2), hurt(1, "others")], "YOU lose 2♥. Everyone else loses 1♥."),
    ([hurt(1, "others")], "Everyone but YOU loses 1♥."),
    ([hurt(1, "chosen"), hurt(1, "chosen")], "One of you loses 1♥. One of you loses 1♥."),
    ([do("draw", count=2, kind="draught")], "Draw two draughts."),
    ([do("draw", count=2, kind="armour")], "Draw two pieces of armour."),
    ([do("discard", who="all", otherwise=[hurt(2, "all")])], "Give up an item. With none, everyone loses 2♥."),
    ([do("discard", who="others", kind="food")], "One of the others gives up food."),
    (
        [hurt(3), do("mark", name="Torn", lasts="fight", bans=["block"])],
        "YOU lose 3♥ and are Torn until the next fight ends (cannot block).",
    ),
    (
        [do("mark", name="Held", lasts="fight", bans=["rest"]), do("fight", dice=["might"], attack=2)],
        "YOU are Held for this fight (cannot rest). Fight M, attack 2.",
    ),
    (
        [do("mark", name="Led", lasts="fight", twists=[twist("fight_start", do("remove_dice", count=2))])],
        "YOU are Led (as the next fight begins, break the foe’s two hardest dice).",
    ),
    (
        [do("trial", who="all", wants=["cunning", "double"], failure=[hurt(3)])],
        "Everyone must roll Cunning or a double. Whoever fails loses 3♥.",
    ),
    (
        [do("trial", who="all", wants=["might"], success=[do("draw")])],
        "Everyone must roll Might. If anyone passes: draw an item.",
    ),
    (
        [do("trial", who="all", together=True, wants=["might"], need=3, tries=2, miss=[hurt(1)])],
        "Together, the party must roll 3 Might within two tries. Each try that ends short of 3: everyone loses 1♥.",
    ),
    (
        [do("trial", who="chosen", wants=["wisdom"], success=[do("draw")], failure=[hurt(4)])],
        "One of you must roll Wisdom. Pass: draw an item. Fail: they lose 4♥.",
    ),
    (
        [do("if", when={"who": "all", "carries": "anything"}, then=[hurt(1)])],
        "Anyone who carries an item loses 1♥.",
    ),
    (
        [do("if", when={"health_at_most": 5}, then=[do("heal", amount=4)], otherwise=[hurt(1)])],
        "If YOU have 5♥ or less, YOU gain 4♥. If not, YOU lose 1♥.",
    ),
    ([do("chance", might=[hurt(4)])], "Roll a chapter die. M: YOU lose 4♥. C or W: nothing."),
    (
        [do("fight", dice=["might", "best"], per_prisoner=1, attack=2)],
        "Fight M, one die of YOUR best trait and one random die per prisoner, attack 2.",
    ),
]


@pytest.mark.parametrize(("steps", "text"), ON_A_CARD)
def test_steps_on_a_card(steps, text):
    assert plain(sentences(card(*steps).steps, Voice())) == text


def test_options_name_the_prisoners_and_count_the_dice():
    steps = [hurt(2), hurt(1, "others"), do("fight", dice=["wisdom"], per_prisoner=1, attack=3)]
    assert named(steps, 2) == "The Cook loses 2♥. The Tanner loses 1♥. Fight W and two random dice, attack 3."
    assert named(steps, 4) == "The Cook loses 2♥. Everyone else loses 1♥. Fight W and four random dice, attack 3."


def test_a_lone_rescuer_does_not_roll_together():
    steps = [do("trial", who="others", together=True, wants=["might"])]
    assert named(steps, 2) == "The Tanner must roll Might."
    assert named(steps, 3) == "Together, everyone but the Cook must roll Might."


OF_A_FOE = [
    (twist("rest", hurt(2)), "Anyone who rests loses 2♥."),
    (twist("rest", hurt(2, "everyone_else")), "When anyone rests, everyone else loses 2♥."),
    (twist("rest", do("heal", amount=1)), "Anyone who rests gains an extra 1♥."),
    (twist("strike", hurt(1), rolled="might"), "Anyone who rolls Might loses 1♥."),
    (twist("miss", hurt(1), is_you=True), "When YOU miss, YOU lose 1♥."),
    (twist("harm", do("blow", change=2), is_you=True), "The foe deals 2 more damage to YOU."),
    (twist("harm", do("blow", change=1), carries="food"), "The foe deals 1 more damage to anyone who carries food."),
    (twist("harm", do("blow", change=1), foe_has="might"), "While the foe has Might, it deals 1 more damage."),
    (twist("round_end", do("attack", change=1)), "After each round, the foe’s attack rises by 1."),
    (twist("round_end", do("attack", change=-1)), "After each round, the foe’s attack falls by 1 (never below 1)."),
    (
        twist("round_start", do("attack", change=3, lasts="round"), round_every=2),
        "In every second round, the foe’s attack is 3 higher.",
    ),
    (
        twist("round_start", do("attack", change=-3, lasts="round"), once=True),
        "In round 1, the foe’s attack is 3 lower.",
    ),
    (twist("round_end", do("end_fight"), once=True, round_from=3), "After round 3, the fight ends with no loot."),
    (
        twist("round_end", do("add_dice", dice=["might"], rolled=1), once=True, foe_dice_at_most=2),
        "Once, when the foe is down to two dice, it gains M and one random die.",
    ),
]


@pytest.mark.parametrize(("rule", "text"), OF_A_FOE)
def test_a_foes_twists(rule, text):
    (step,) = card(do("fight", dice=["might"], attack=1, twists=[rule])).steps
    assert list(map(plain, fight_lines(step, Voice()))) == [text]


@pytest.mark.parametrize(
    ("rules", "lines"),
    [
        ({}, []),
        ({"twists": [twist("round_end", do("say", text="It sighs."))]}, []),
        ({"loot": 0}, ["No loot."]),
        ({"loot": 0, "won": [do("draw", kind="armour")]}, ["Loot: armour."]),
        ({"won": [do("draw", kind="relic")]}, ["Loot: an item and a relic."]),
        ({"won": [do("heal", amount=2)]}, ["Whoever strikes last gains 2♥."]),
        ({"bans": ["block", "items"]}, ["Nobody may block or use items."]),
    ],
)
def test_a_fight_says_only_what_is_unusual(rules, lines):
    (step,) = card(do("fight", dice=["might"], attack=1, **rules)).steps
    assert list(map(plain, fight_lines(step, Voice()))) == lines


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"use": [do("heal", amount=3)], "when": {"in_fight": False}}, "Outside a fight, gain 3♥."),
        ({"use": [do("reroll")], "uses": "each_round"}, "Once a round, after a roll, reroll your die."),
        ({"use": [do("symbol", trait="best", count=2)]}, "After a roll, add two symbols of your best trait."),
        ({"use": [do("blow", cancel=True)]}, "When a blow is about to land, you take no damage."),
        ({"use": [do("end_fight")]}, "The fight ends with no loot. No use against a boss."),
        ({"use": [do("remove_dice", trait="named")]}, "Break any one of the foe’s dice."),
        ({"twists": [twist("harm", do("blow", change=-1, least=1))]}, "You take 1 less damage, but at least 1."),
        ({"twists": [twist("chapter_start", do("heal", amount=1), is_you=True)]}, "When you turn a card, gain 1♥."),
        (
            {"twists": [twist("rest", do("heal", amount=2), once=True)]},
            "Once a chapter, when you rest, gain an extra 2♥.",
        ),
    ],
)
def test_items(fields, text):
    assert plain(cards.item_rules(item("thing", **fields))) == text


def test_a_mark_speaks_to_its_bearer():
    rule = twist("roll", do("symbol", trait="cunning"), rolled="wisdom")
    (mark,) = card(do("mark", name="Learned", lasts="run", bans=["rest"], twists=[rule])).steps
    assert plain(mark_text(mark)) == "You cannot rest. When you roll Wisdom, add one Cunning. Lasts for good."


def test_demands():
    assert plain(demand(verbs.Trial(("double",), need=2, tries=3))) == "2 doubles within three tries"
    assert plain(demand(verbs.Trial(("might", "cunning"), need=3))) == "any 3 of Might or Cunning"


def test_the_rules_in_force_are_those_of_the_fight_or_trial():
    assert cards.rules_in_force(fight(against="M", attack=1, rest="never").view) == "Nobody may rest."
    trial = do("trial", wants=["might"], failure=[hurt(2)])
    table = Table(card(do("if", when={"who": "all"}, then=[trial]))).turn()
    text = "The Cook and the Tanner must each roll Might. Whoever fails loses 2♥."
    assert plain(cards.rules_in_force(table.view)) == text


def well_formed(text):
    return text.endswith(".") and not re.search(r"  |\.\.|, ?[,.]|^[ ,]| [,.)]|None|\(\)", text)


def test_any_twist_that_a_pack_could_hold_makes_a_sentence():
    conditions = [{}, {"is_you": False}, {"rolled": "double"}, {"who": "all", "marked": "Wet"}, {"round_every": 7}]
    for at, when, once, bearer in product(get_args(Timing), conditions, (False, True), (None, BEARER)):
        step = {"roll": do("symbol", trait="might"), "harm": do("blow", change=1)}.get(at, hurt(1))
        line = twist_line(msgspec.convert(twist(at, step, once=once, **when), verbs.Twist), Voice(), bearer)
        assert well_formed(line), line


@pytest.mark.parametrize("size", [2, 3, 4])
def test_all_the_rule_text_in_the_box_is_well_formed(size):
    box = catalog().boxes[size]
    lines = [cards.item_rules(entry) for entry in box.items]
    for top in box.chapters + box.bosses:
        view = Table(top, *PARTY[:size]).turn().view
        lines += filter(None, [cards.card_rules(top)])
        for step in verbs.walk(top.steps):
            lines += [cards.option_text(view, option, (0,)) for option in getattr(step, "options", ())]
    assert [line for line in lines if not well_formed(line)] == []
