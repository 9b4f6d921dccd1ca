from datetime import UTC, date, datetime

import pytest
from msgspec.structs import replace

from game.model.carvings import FAMILIES
from game.model.modes import DIFFICULTIES
from game.model.record import NightTally, Summary, Tally
from game.model.state import Setup
from game.model.view import Exploits
from game.progress import feats, records
from game.progress import night as nights
from game.progress.unlocks import unlocked_by
from game.words.codes import daily
from game.words.feats import FEAT_WORDS

USUAL = Tally(1, 1, 1, 3, 1, (10, 6), 3, all_at_half_health=False)
PLAIN = Summary("", datetime(2026, 1, 1, tzinfo=UTC), Setup(), "escaped", 16, "boss", True, False, (), (), USUAL)


def run(**changes):
    def of(kind):
        return {key: value for key, value in changes.items() if key in kind.__struct_fields__}

    return replace(PLAIN, setup=Setup(**of(Setup)), **{"tally": replace(USUAL, **of(Tally))} | of(Summary))


def night(acts=3, **changes):
    tally = NightTally(900, Exploits(5, 3, 9, 4), 1, 2, 2, (("edge", 3), ("ward", 3)), 1)
    exploits = replace(
        tally.exploits, **{key: changes.pop(key) for key in Exploits.__struct_fields__ if key in changes}
    )
    own = {key: changes.pop(key) for key in NightTally.__struct_fields__ if key in changes}
    return run(mode="long-night", acts=acts, night=replace(tally, exploits=exploits, **own), **changes)


def death(card, **changes):
    return run(outcome="died", chapter=3, last_card=card, killed_by_the_card=True, **changes)


def earned(runs):
    return {FEAT_WORDS[each.feat.id].title for each in feats.progress(runs) if each.earned_by}


@pytest.mark.parametrize(
    ("runs", "hardest"),
    [
        ([], "classic"),
        ([run(difficulty="merciful")], "classic"),
        ([run()], "dread-1"),
        ([run(difficulty="dread-3", mode="omens", chapters=9), run()], "dread-4"),
        ([run(difficulty="dread-10")], "dread-10"),
        ([death("rat"), run(by_hand=False), run(chapters=1), run(card="boss")], "classic"),
    ],
)
def test_an_escape_opens_the_next_step(runs, hardest):
    assert records.open_difficulties(runs) == DIFFICULTIES[: DIFFICULTIES.index(hardest) + 1]
    assert records.open_difficulties(runs, all_open=True) == DIFFICULTIES


def test_records_by_prisoner_boss_and_group():
    runs = [
        run(names=("Ann", "Bo"), difficulty="dread-2"),
        run(names=("bo", "Ann"), party=("smith", "cook"), outcome="died"),
        death("rat"),
        run(by_hand=False),
    ]

    def table(standings):
        return [(each.key, len(each.runs), each.escapes, each.hardest) for each in standings]

    assert table(records.by_prisoner(runs)) == [
        ("cook", 3, 1, "dread-2"),
        ("tanner", 2, 1, "dread-2"),
        ("smith", 1, 0, None),
    ]
    assert table(records.by_boss(runs)) == [("boss", 2, 1, "dread-2")]
    assert table(records.by_group(runs)) == [({"ann", "bo"}, 2, 1, "dread-2"), ({"cook", "tanner"}, 1, 0, None)]


def test_the_codex_holds_what_players_met_and_not_what_a_bot_did():
    met = records.Met.of([death("rat", cards=("well", "rat"), items=("gin",)), run(cards=("eel",), by_hand=False)])
    assert (met.cards, met.items, met.deaths, met.felled) == ({"well", "rat"}, {"gin"}, {"rat"}, set())


# The runs that earn each feat, of which none can be spared.
WAYS = {
    "Daylight": [run()],
    "Talking to Yourself": [run(players=1)],
    "A Full Cell": [run(party=tuple("abcd"))],
    "Jack of All Trades": [run(party=tuple(pair)) for pair in ("ab", "cd", "ef")],
    "Regicide": [run(last_card=boss) for boss in "abc"],
    "Home for Supper": [run(chapters=9, rests=0)],
    "No Rest for the Wicked": [run(rests=0)],
    "Saving It for Later": [run(items_used=0)],
    "After You": [run(cards_turned=(0, 16))],
    "Share and Share Alike": [run(cards_turned=(5, 6, 5))],
    "Soft Tread": [run(foes_felled=1)],
    "The Red Road": [run(foes_felled=7)],
    "Hale and Hearty": [run(all_at_half_health=True)],
    "Last Gasp": [run(least_health=1)],
    "Scapegoat": [run(most_marks=5)],
    "Reader of Signs": [run(mode="omens")],
    "Hidden Talents": [run(mode="omens", talents_used=0)],
    "A Regular": [replace(death("rat"), setup=daily(date(2026, 1, day))) for day in range(1, 8)],
    "A Student of Death": [death(card) for card in "abcdefghij"],
    "Deeper Down": [run(difficulty="dread-5")],
    "Nothing Left to Fear": [run(difficulty="dread-10")],
    "By the Back Door": [night(acts=1, rests=0)],
    "Cockcrow": [night(rests=0)],
    "One Thing and Another": [night(links=12, outcome="died")],
    "Harvest Home": [night(hits=25, outcome="died")],
    "Was That It?": [night(stopped=50, outcome="died")],
    "Asking for Trouble": [night(elites=5)],
    "Sleep When You’re Out": [night(camps=0)],
    "As They Fall": [night(nerve_spent=0)],
    "A Family Likeness": [night(families=(("ward", 7),))],
    "Master Carver": [night(families=((family, 3), ("other", 2))) for family in FAMILIES],
    "To the Marrow": [night(deepest=4, outcome="died")],
    "The Longest Night": [night(difficulty="dread-5")],
}
IMPLIED = {
    "Hidden Talents": "Reader of Signs",
    "Nothing Left to Fear": "Deeper Down",
    "The Longest Night": "Deeper Down",
}


@pytest.mark.parametrize("title", [FEAT_WORDS[feat.id].title for feat in feats.FEATS])
def test_each_feat_is_earned_its_own_way(title):
    runs = WAYS[title]
    any_escape = {"Daylight", *["Cockcrow"] * (runs[0].setup.is_night and runs[0].escaped and not runs[0].short_night)}
    assert earned(runs) | any_escape == {*any_escape, title, IMPLIED.get(title, title)}
    assert title in earned(runs) - earned(runs[1:] * 2)
    assert not earned([replace(each, by_hand=False) for each in runs])


def test_a_feat_belongs_to_the_first_run_that_earned_it():
    assert feats.progress([run(id="later"), run(id="first"), death("rat")])[0].earned_by.id == "first"


def test_score_opens_the_tiers_and_a_good_night_opens_second_carvings():
    lost = night(id="lost", score=240, outcome="died", keepers=1)
    assert (nights.tier([lost]), nights.seconds([lost])) == (0, frozenset())
    far = night(id="far", score=1000, outcome="died", keepers=2)
    opened = unlocked_by([far, lost], "far")
    assert (opened.tier, opened.seconds) == (2, ("cook", "tanner"))
    assert nights.tier([replace(far, by_hand=False)] * 9) == 0
