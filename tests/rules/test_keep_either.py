"""A reroll after which the player picks the old face or the new."""

import pytest

from build_scripts.gallery.studio import run_of
from game.bots import BOTS, hint, stand_in
from game.model.actions import Keep
from game.storage import validate_save
from game.words import keeping
from tests.rules.kit import DRAUGHT, chapter, do, hurt, lost
from tests.table import fight, item
from tests.words.test_rule_text import plain

PENNY = item("penny", uses="each_round", use=[do("reroll", keep="either")])
OLD, NEW = Keep(0, old=True), Keep(0)


def rerolled(first, second, **table):
    table = fight(against="MMWW", attack=2, **{"carrying": {"cook": [PENNY]}, **table})
    return table.roll(cook=first, tanner="CC").use("cook", "penny", dice=second)


@pytest.mark.parametrize(
    ("answer", "foe", "loss", "told"),
    [(NEW, "MMWW", 0, "The Cook keeps double Cunning."), (OLD, "MWW", 2, "The Cook goes back to Might.")],
)
def test_the_face_that_is_kept_is_the_one_that_counts(answer, foe, loss, told):
    table = rerolled("M", "CC")
    assert table.decision.actions == (NEW, OLD)
    assert (table.do(answer).foe, lost(table)[0], told in table.chronicle) == (foe, loss, True)


def test_the_same_face_asks_nothing():
    assert rerolled("M", "M").asks == "round"


def test_added_symbols_stay_and_other_items_wait_for_the_answer():
    table = fight(against="MMWW", attack=2, carrying={"cook": [PENNY, DRAUGHT], "tanner": [DRAUGHT]})
    table.roll(cook="M", tanner="CC").use("cook", "draught", "wisdom").use("cook", "penny", dice="C")
    assert table.decision.actions == (NEW, OLD)
    assert table.do(OLD).asks == "after_roll"
    assert table.let_be().foe == "MW"


def test_each_die_is_settled_in_turn_and_then_the_item_goes_on():
    wand = item("wand", use=[do("reroll", who="all", keep="either"), hurt(1)])
    table = chapter(do("trial", who="all", wants=["might"], failure=[hurt(3)]), carrying={"cook": [wand]})
    table.roll(cook="M", tanner="C").use("cook", "wand", dice="W M")
    assert keeping.result(table.view, table.decision, OLD) == "Counts 1."
    assert (table.do(OLD).decision.actions, lost(table)) == ((Keep(1), Keep(1, old=True)), [0, 0])
    assert keeping.result(table.view, table.decision, Keep(1)) == "Counts 1. That is enough."
    assert lost(table.do(Keep(1))) == [1, 0]


def test_each_answer_tells_what_it_would_do():
    table = rerolled("M", "CC")
    assert [plain(keeping.result(table.view, table.decision, answer)) for answer in (NEW, OLD)] == [
        "Blocks. MMWW will still stand. Nobody will be hurt.",
        "1 hit. MWW will still stand. The Cook will lose 2♥.",
    ]


@pytest.mark.parametrize("bot", ["casual", "sensible"])
@pytest.mark.parametrize(("first", "second", "better"), [("M", "C", OLD), ("C", "MM", NEW)])
def test_the_bots_keep_the_better_face(bot, first, second, better):
    table = rerolled(first, second)
    assert BOTS[bot]("").choose(table.view, table.decision) == better


def test_it_is_for_the_owner_of_the_die_to_answer():
    table = rerolled("M", "C")
    assert [stand_in.move(table.view, table.decision, [seat]) for seat in (0, 1)] == [OLD, None]


def test_the_hint_names_the_face_that_would_kill():
    table = rerolled("M", "CC", health={"cook": 2})
    reason = "Have the Cook keep double Cunning: keeping Might would be certain death."
    assert hint(table.view, table.decision).reason == reason


def test_a_save_at_the_question_is_sound():
    table = rerolled("M", "C")
    validate_save.check(run_of(table.state))
    assert table.asks == "keep"
