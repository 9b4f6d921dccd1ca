"""The box as a whole: its counts, and the rules that every card is written to."""

import re
from pathlib import Path

import msgspec
import pytest

from game.model import steps as verbs
from game.model.cards import short_id
from game.model.modes import NEWEST
from game.rules.verbs import surely_fights
from game.words import cards as words
from tests.table import Table, catalog

PARTY = ("cook", "tanner", "abbot", "miller")
_DECORATION = {"text", "cause", "label", "ask", "foe", "name"}


@pytest.fixture(params=[2, 3, 4])
def size(request):
    return request.param


@pytest.fixture
def box(size):
    return catalog(NEWEST).boxes[size]


@pytest.fixture
def whole(size):
    """The wings are held to the same standard."""
    return catalog(NEWEST).whole(size)


def everything(steps):
    """Every step, with those inside twists."""
    for step in verbs.walk(steps):
        yield step
        for form in (step, *verbs.phases_of(step)):
            for twist in getattr(form, "twists", ()):
                yield from everything(twist.steps)


def of_kind(card, kind):
    return [step for step in everything(card.steps) if isinstance(step, kind)]


def options(card):
    return [option for choice in of_kind(card, verbs.Choose) for option in choice.options]


def length(text):
    """In words. A symbol on its own is not one."""
    return sum(any(char.isalnum() for char in word) for word in text.split())


def skeleton(value):
    """A rule without its story, its numbers or its choice of traits."""
    if isinstance(value, dict):
        return sorted((key, repr(skeleton(inner))) for key, inner in value.items() if key not in _DECORATION)
    if isinstance(value, list | tuple):
        told = (skeleton(inner) for inner in value if not (isinstance(inner, dict) and inner.get("do") == "say"))
        return sorted(set(map(repr, told)))
    return "…" if type(value) is int or value in ("might", "cunning", "wisdom") else value


def singles_you_out(steps):
    """Whether the card treats YOU apart by name or as its first "them"."""
    for step in steps:
        if hasattr(step, "who") and step.who in ("them", "you", "others", "helper"):
            return True
        if isinstance(step, verbs.Fight) and (step.single or "best" in step.dice):
            return True
        keeps_them = isinstance(step, verbs.Choose | verbs.Chance) or (
            isinstance(step, verbs.If) and step.when.who == "them"
        )
        if keeps_them and any(map(singles_you_out, verbs.branches(step).values())):
            return True
    return False


def test_counts(box):
    assert (len(box.chapters), len(box.bosses), len(box.prisoners)) == (45, 3, 6)
    assert sum(item.copies for item in box.items) == 35
    assert len(box.items) >= 22
    assert sum(item.hands == 2 for item in box.items) >= 2


def test_the_start_card_draws_an_item_for_each_prisoner(box, size):
    assert box.start.steps == (verbs.Draw(size),)


def test_the_mix_of_chapters(box):
    forced = [card for card in box.chapters if surely_fights(card.steps)]
    assert 15 <= len(forced) <= 18
    assert all(options(card) or of_kind(card, verbs.Fight)[0].twists for card in forced)
    assert sum(any(mark.lasts == "run" for mark in of_kind(card, verbs.Mark)) for card in box.chapters) >= 6
    assert sum(bool(of_kind(card, verbs.Unmark)) for card in box.chapters) >= 3
    assert sum(bool(options(card)) for card in box.chapters) >= 30
    assert sum(singles_you_out(card.steps) for card in box.chapters) >= 23


def test_no_two_cards_share_a_rule(whole):
    rules = {}
    for card in whole.chapters + whole.bosses:
        assert rules.setdefault(repr(skeleton(msgspec.to_builtins(card.steps))), card.id) == card.id


def test_no_line_of_story_serves_two_cards(whole):
    for field in ("title", "text", "omen", "death"):
        lines = [line for card in whole.chapters + whole.bosses if (line := getattr(card, field))]
        assert len(set(lines)) == len(lines), field


def test_cards_can_be_read_aloud(whole):
    for card in (whole.start, *whole.chapters, *whole.bosses):
        assert 25 <= length(card.text) <= 60, card.id
    for card in whole.chapters:
        assert 3 <= length(card.omen) <= 12, card.id


def test_every_card_that_can_kill_has_a_death_passage(whole):
    for card in whole.chapters + whole.bosses:
        assert ("{name}" in card.death) == bool(of_kind(card, verbs.Hurt | verbs.Fight)), card.id


def test_options_are_few_short_and_told(whole):
    for card in whole.chapters:
        assert all(len(choice.options) <= 3 for choice in of_kind(card, verbs.Choose)), card.id
        assert all(option.text and len(option.label) <= 26 for option in options(card)), card.id


def test_every_outcome_is_told_and_has_a_cause(whole):
    for card in whole.chapters + whole.bosses:
        assert all(step.cause for step in of_kind(card, verbs.Hurt | verbs.Heal)), card.id
        outcomes = [branch for trial in of_kind(card, verbs.Trial) for branch in (trial.success, trial.failure)]
        outcomes += [branch for roll in of_kind(card, verbs.Chance) for branch in verbs.branches(roll).values()]
        assert all(branch and isinstance(branch[0], verbs.Say) for branch in outcomes), card.id


def test_each_mark_is_one_word_with_one_meaning(whole):
    names = [mark.name for card in whole.chapters + whole.bosses for mark in of_kind(card, verbs.Mark)]
    assert all(re.fullmatch("[A-Z][a-z]+", name) for name in names)
    # A mark replaces another of its name.
    assert len(set(names)) == len(names)


def test_no_foe_begins_with_more_than_nine_dice(whole, size):
    for card in whole.chapters + whole.bosses:
        for form in (form for fight in of_kind(card, verbs.Fight) for form in (fight, *fight.phases)):
            assert len(form.dice) + form.per_prisoner * size <= verbs.CHAPTER_DICE_IN_THE_BOX, card.id


def test_bosses_have_an_entrance_three_named_and_told_phases_and_a_victory(whole):
    for boss in whole.bosses:
        assert boss.entrance and boss.victory, boss.id
        for fight in of_kind(boss, verbs.Fight):
            assert fight.phase and [bool(phase.name and phase.text) for phase in fight.phases] == [True] * 2, boss.id


def test_prisoners_have_a_history_and_an_epilogue(whole):
    for trade in whole.prisoners:
        assert 18 <= length(trade.text) <= 32, trade.id
        assert "{name}" in trade.epilogue
        # Any player may lend the prisoner a name.
        assert not re.search(r"\b(he|she|his|her|him)\b", trade.epilogue.lower()), trade.id


def test_items_fit_their_cards(whole):
    for item in whole.items:
        assert len(item.title) <= 18 and 0 < length(item.text) <= 12, item.id
        # A curse has a sting, a gift and two prices, and a companion a die, two blows and a want.
        assert 0 < length(words.item_rules(item)) <= (20 if item.is_a_thing else 40), item.id


def test_rule_text_can_be_read_from_a_couch(whole, size):
    # A boss's rules are shown a phase at a time.
    for card in whole.chapters:
        view = Table(card, *PARTY[:size]).turn().view
        assert length(words.card_rules(card)) < 35, card.id
        for option in options(card):
            assert length(words.option_text(view, option, (0,))) <= 36, option.label


def test_every_card_and_item_has_a_scripted_test():
    box = catalog(NEWEST).boxes[2]
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    entries = (*box.chapters, *box.bosses, *box.items)
    assert [entry.id for entry in entries if f"def test_{short_id(entry.id)}_" not in tests] == []
