"""Curses, stacks, cures and the conditions that ask about them."""

import pytest

from game.model.actions import PickPrisoner, Use
from tests.rules.kit import MAIL, PAUSE, RAT, THREE, chapter, do, heal, hurt, lost, twist
from tests.table import Table, card, fight, item

DEBT = do("mark", name="Indebted", stacks=True, curse=True, lasts="run")
LAME = do("mark", name="Lame", curse=True, bans=["rest"], lasts="run")
LUCKY = do("mark", name="Lucky", lasts="run")


def test_a_stacking_mark_counts_up_to_nine_and_any_other_replaces_itself():
    table = chapter(*[DEBT] * 11, LAME, LAME)
    assert table.marks("cook") == ["Indebted"] * 9 + ["Lame"]
    assert table.chronicle[2:4] == ["The Cook is Indebted: a curse.", "The Cook is Indebted\xa0\xd72: a curse."]


def test_every_count_takes_the_newest_wording():
    table = chapter(DEBT | {"lasts": "chapter"}, DEBT)
    assert [borne.mark.lasts for borne in table.view.prisoners[0].marks] == ["run", "run"]


@pytest.mark.parametrize("once", [False, True])
def test_a_twist_fires_once_for_each_count(once):
    debt = DEBT | {"twists": [twist("fight_start", hurt(2), once=once)]}
    assert lost(chapter(debt, debt, debt, RAT)) == [6, 0]


def test_a_twist_that_is_counted_is_counted_for_each():
    twists = [twist("harm", do("blow", change=1)), twist("roll", do("symbol", trait="wisdom"))]
    debt = DEBT | {"twists": twists}
    table = chapter(debt, debt, do("fight", dice=["wisdom"] * 3, attack=1)).roll(cook="M", tanner="CC")
    assert (table.foe, lost(table)) == ("W", [3, 0])
    assert "(made worse, with being Indebted)" in table.chronicle[-1]


@pytest.mark.parametrize(
    ("fields", "left", "told"),
    [
        ({"name": "indebted"}, ["Indebted", "Lame", "Lucky"], "The Cook sheds one mark, and is still Indebted."),
        ({"name": "Indebted", "all": True}, ["Lame", "Lucky"], "The Cook is no longer Indebted."),
        ({"name": "Lucky"}, ["Indebted", "Indebted", "Lame"], "The Cook is no longer Lucky."),
        ({}, ["Lucky"], "The Cook is no longer Lame."),
    ],
)
def test_what_is_lifted(fields, left, told):
    table = chapter(DEBT, DEBT, LAME, LUCKY, do("unmark", **fields))
    assert (table.marks("cook"), table.chronicle[-1]) == (left, told)


def test_then_is_about_those_who_lost_a_mark_and_otherwise_is_for_when_nobody_did():
    cure = do("unmark", who="all", then=[hurt(1)], otherwise=[hurt(5)])
    assert lost(chapter(LAME | {"who": "others"}, LUCKY, cure, party=THREE)) == [0, 1, 1]
    assert lost(chapter(LUCKY, cure, party=THREE)) == [5, 0, 0]


def test_only_a_bearer_can_be_named():
    cure = do("unmark", who="chosen", otherwise=[hurt(1)])
    table = chapter(LAME | {"who": "others"}, cure, party=THREE)
    assert table.offered(PickPrisoner) == [PickPrisoner(1), PickPrisoner(2)]
    assert (table.pick("miller").marks("miller"), table.marks("tanner")) == ([], ["Lame"])
    nobody = chapter(cure, party=THREE, you="tanner")
    assert (nobody.asks, lost(nobody)) == ("who_turns", [0, 1, 0])


def test_a_mark_can_fire_once_and_be_gone():
    doom = DEBT | {"twists": [twist("round_end", hurt(2), do("unmark", name="Indebted"))]}
    table = chapter(doom, doom, RAT).roll(cook="CC", tanner="CC").roll(cook="CC", tanner="CC")
    assert (lost(table), table.marks("cook")) == ([4, 0], [])


@pytest.mark.parametrize(
    ("use", "users"),
    [
        ([do("say", text="Bitter."), do("unmark", then=[heal(1)])], [0]),
        ([do("unmark", name="Lucky")], []),
        ([do("unmark", who="chosen")], [0, 1, 2]),
        ([do("each", who="others", steps=[do("unmark")])], []),
        ([do("if", when={"is_you": False}, then=[do("unmark")])], []),
        ([do("unmark"), heal(1)], [0, 2]),
        ([do("unmark", otherwise=[heal(1)])], [0, 2]),
        ([do("unmark"), do("draw")], [0, 1, 2]),
    ],
)
def test_a_cure_is_offered_only_when_it_would_do_something(use, users):
    table = chapter(LAME, do("draw"), party=THREE, health={"miller": 5}, deck=[item("cure", use=use)])
    assert [use.seat for use in table.offered(Use)] == users


@pytest.mark.parametrize(
    ("when", "passing"),
    [
        ({"cursed": True}, [1, 0]),
        ({"cursed": False}, [0, 1]),
        ({"marks_at_least": 1}, [1, 1]),
        ({"marks_at_least": 3}, [1, 0]),
        ({"marks_at_least": 4}, [0, 0]),
        ({"marked": "Indebted", "marks_at_least": 2}, [1, 0]),
        ({"marked": "Indebted", "marks_at_least": 3}, [0, 0]),
        ({"round_at_most": 1}, [0, 0]),
    ],
)
def test_conditions(when, passing):
    asked = do("if", when={"who": "all", **when}, then=[hurt(1)])
    assert lost(chapter(DEBT, DEBT, LUCKY | {"who": "all"}, asked)) == passing


@pytest.mark.parametrize(("kind", "loss"), [("boss", 1), ("chapter", 2)])
def test_at_boss(kind, loss):
    ways = [do("if", when={"at_boss": True}, then=[hurt(1)]), do("if", when={"at_boss": False}, then=[hurt(2)])]
    assert lost(Table(card(*ways, PAUSE, kind=kind), carrying={"tanner": [MAIL]}).turn()) == [loss, 0]


def test_round_at_most_holds_from_the_opening_to_the_end_of_that_round():
    early = {"round_at_most": 2}
    twists = [twist("fight_start", hurt(5), when=early), twist("round_end", hurt(1), when=early)]
    table = fight(against="M", attack=1, twists=twists)
    assert [lost(table.roll(cook="CC", tanner="CC"))[0] for _ in range(3)] == [6, 7, 7]
