"""Castle codes and the daily castle."""

from datetime import date, datetime, timedelta, timezone

import pytest

from game import Setup
from game.model.modes import DIFFICULTIES
from game.words.codes import castle_code, daily, daily_date, read_code, with_seed
from game.words.seeds import fresh_seed

SEEDS = ["ashen-crow-4821", "daily-2027-01-31", "", "7", "omens", "xclassic", "Bad Omens", "seed", "ключ 🗝", "a-b"]


def test_a_code_can_be_read_aloud():
    setup = Setup(seed="ashen-crow-4821", mode="omens", difficulty="dread-3", chapters=9)
    assert castle_code(setup) == "ashen-crow-4821-omens-dread-3-short"


@pytest.mark.parametrize("seed", SEEDS)
def test_a_code_carries_the_seed_mode_difficulty_and_length(seed):
    for mode in ("classic", "omens"):
        for difficulty in DIFFICULTIES:
            for chapters in (1, 9, 15, 22):
                setup = Setup(seed=seed, mode=mode, difficulty=difficulty, chapters=chapters)
                assert read_code(castle_code(setup)) == setup


def test_a_code_survives_case_spaces_and_a_chat_programs_dashes_and_keeps_the_party():
    party = ("abbot", "miller")
    found = read_code(" “Ashen Crow\n4821 — OMENS, dread 10” ", Setup(party))
    assert found == Setup(party, "ashen-crow-4821", mode="omens", difficulty="dread-10")


@pytest.mark.parametrize(
    "text",
    ["bad omens", "omens", "seed-x-omens-dread-11", "seed-x-omens-length-23", "runes-1-omens", "daily-2027-02-30"],
)
def test_any_other_text_is_a_plain_seed(text):
    assert read_code(text) is None
    assert with_seed(Setup(mode="omens"), text) == Setup(seed=text, mode="omens")


def test_a_fresh_seed_is_forgiven_its_spelling():
    seed = fresh_seed()
    assert with_seed(Setup(), seed.upper().replace("-", " ")).seed == seed


def test_the_daily_castle_depends_on_the_utc_date_alone():
    day = date(2027, 1, 31)
    evening = datetime(2027, 1, 30, 20, tzinfo=timezone(timedelta(hours=-8)))
    assert daily(evening, Setup(difficulty="merciful", chapters=9)) == Setup(seed="daily-2027-01-31", mode="omens")
    assert daily(day) != daily(day + timedelta(days=1))


def test_only_the_daily_castle_as_dealt_counts_as_one():
    assert daily_date(daily(date(2027, 1, 31), Setup(("abbot", "smith")))) == date(2027, 1, 31)
    assert daily_date(Setup(seed="daily-2027-01-31", mode="omens", difficulty="merciful")) is None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_nights_code_carries_its_acts_and_what_was_unlocked(seed):
    for acts, tier in ((1, 0), (2, 3), (3, 1), (3, 3)):
        setup = Setup(seed=seed, mode="long-night", difficulty="dread-2", acts=acts, tier=tier, edition=2)
        assert read_code(castle_code(setup)) == setup


def test_a_nights_code_reads_aloud_and_takes_no_length_of_a_castle():
    setup = Setup(seed="ashen-crow-4821", mode="long-night", acts=1, tier=2)
    assert castle_code(setup) == "ashen-crow-4821-long-night-acts-1-tier-2-v2"
    assert read_code("ashen crow 4821 long night").tier == 3
    assert [read_code(f"seed-a-{rest}") for rest in ("long-night-short", "omens-acts-1", "long-night-acts-4")] == [
        None
    ] * 3
