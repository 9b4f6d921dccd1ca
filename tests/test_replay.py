import zlib

import pytest
from msgspec.structs import replace

import game
from build_scripts.gallery.studio import PAIR, ended
from game.bots import BOTS
from game.model.modes import NEWEST
from game.model.state import Setup
from game.playthrough import extended, new_run
from game.replay import NotReproduced, chapter_starts, reenact
from game.storage import deals
from game.storage.history import record_of
from tests.table import card, catalog

RUN = ended("escaped", PAIR)
# As the first release wrote it, with no cards of its own.
BARE = replace(RUN, deal=b"")


def with_box(**changes):
    return replace(catalog(), boxes={2: replace(catalog().boxes[2], **changes)})


@pytest.mark.parametrize(
    "setup",
    [
        Setup(seed="a"),
        Setup(seed="b", mode="omens", difficulty="dread-2"),
        Setup(card="ferry"),
        Setup(mode="omens", edition=NEWEST),
    ],
)
def test_a_record_gives_its_run_again(setup):
    run, bot = new_run(game.new_game(catalog(), setup)), BOTS["random"]("")
    while decision := game.decision(run.state):
        action = bot.choose(run.state.view, decision)
        run = extended(run, action, game.apply(run.state, action))
    assert reenact(catalog(), record_of(run))[-1].state == run.state


@pytest.mark.parametrize("run", [RUN, BARE])
def test_new_names_and_new_wording_leave_it_the_same_run(run):
    view = RUN.state.view
    renamed = replace(view, prisoners=tuple(replace(prisoner, player="Ann") for prisoner in view.prisoners))
    reworded = with_box(chapters=tuple(replace(card, title="Room", text="…") for card in catalog().boxes[2].chapters))
    runs = reenact(reworded, record_of(replace(run, state=replace(RUN.state, view=renamed))))
    assert [prisoner.player for prisoner in runs[0].state.view.prisoners] == ["Ann", "Ann"]


def test_a_record_needs_none_of_todays_cards():
    runs = reenact(with_box(chapters=(), bosses=(), items=(), prisoners=()), record_of(RUN))
    assert (runs[-1].state, runs[-1].chronicle) == (RUN.state, RUN.chronicle)
    assert len(RUN.deal) < 12_000


@pytest.mark.parametrize(
    "deal", [b"rubbish", RUN.deal[:-200], zlib.compress(b"{}"), zlib.compress(b" " * 9_000_000)], ids=len
)
def test_a_record_whose_cards_are_damaged_falls_back_on_todays(deal):
    assert reenact(catalog(), replace(record_of(RUN), deal=deal))[-1].state == RUN.state


def test_cards_that_no_run_could_have_been_dealt_are_refused():
    dealt = deals.unpacked(RUN.deal)
    for wrong in (
        replace(dealt, castle=()),
        replace(dealt, castle=(card({"do": "attack", "change": 1}), *dealt.castle[1:])),
        replace(dealt, view=replace(dealt.view, chapter=40)),
        replace(dealt, view=replace(dealt.view, prisoners=dealt.view.prisoners[:1])),
    ):
        with pytest.raises(NotReproduced, match="cannot play the cards"):
            reenact(catalog(), replace(record_of(RUN), deal=deals.packed(wrong)))


def test_changed_cards_are_noticed():
    box, record = catalog().boxes[2], record_of(BARE)
    with pytest.raises(NotReproduced, match="no longer possible"):
        reenact(with_box(chapters=box.chapters[1:]), record)
    with pytest.raises(NotReproduced, match="no prisoner 'base:cook'"):
        reenact(with_box(prisoners=tuple(trade for trade in box.prisoners if trade.id != "base:cook")), record)
    with pytest.raises(NotReproduced, match="another end"):
        reenact(catalog(), replace(record, actions=record.actions[:-1]))


def test_another_road_to_the_same_end_is_noticed():
    first = RUN.journey.stops[1].card
    swapped = tuple(
        replace(card, id="base:other") if card.id == first else card for card in catalog().boxes[2].chapters
    )
    with pytest.raises(NotReproduced, match="other cards"):
        reenact(with_box(chapters=swapped), record_of(BARE))


def test_each_chapter_starts_one_action_before_its_card():
    runs = reenact(catalog(), record_of(RUN))
    starts = chapter_starts(runs)
    assert (list(starts), starts[0]) == (list(range(17)), 0)
    assert {RUN.actions[taken].kind for taken in list(starts.values())[1:]} == {"turn_card"}
