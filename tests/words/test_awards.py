from itertools import islice

import pytest
from msgspec.structs import replace

from build_scripts.gallery.studio import FOUR, moments
from game.model.deeds import Deeds
from game.model.journey import Journey
from game.playthrough import extended
from game.words.awards import awards
from tests.table import Table, card

WHOLE = Journey(whole=True)


def worn(*party):
    return Table(card(), *party, health=dict.fromkeys(party, 6)).view


def test_an_award_goes_to_whoever_did_most_and_gives_its_evidence():
    cook, tanner = awards(worn("cook", "tanner"), (Deeds(blocks=2, rests=7), Deeds(blocks=5, rests=6)), WHOLE)
    assert (cook.title, tanner.title) == ("The Sound Sleeper", "The Wall")
    assert "seven times" in cook.evidence and "five attacks" in tanner.evidence


def test_prisoners_who_did_just_the_same_still_get_different_awards():
    for deeds in (Deeds(), Deeds(blocks=4)):
        assert len({award.title for award in awards(worn(*FOUR), (deeds,) * 4, WHOLE)}) == 4


def test_a_run_from_an_older_save_claims_nothing_that_was_only_partly_counted():
    cook, _ = awards(worn("cook", "tanner"), (Deeds(blocks=2, rests=9), Deeds()), replace(WHOLE, whole=False))
    assert cook.title == "The Wall"


@pytest.mark.slow
def test_real_runs_bring_many_different_awards():
    runs = islice((extended(*moment) for moment in moments(FOUR) if moment[2].state.view.outcome), 30)
    parties = [{award.title for award in awards(run.state.view, run.deeds, run.journey)} for run in runs]
    assert all(len(titles) == 4 for titles in parties)
    assert len(set().union(*parties)) >= 15
