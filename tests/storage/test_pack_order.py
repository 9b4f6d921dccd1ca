"""The castle depends on the packs that are on, and not on what their folders are called."""

import shutil
from pathlib import Path

import pytest

import game
from game.replay import NotReproduced, reenact
from game.storage import history
from game.storage.pack_shelf import PackShelf, folder
from tests.table import catalog

# Written by release 0.1.0, which dealt from the packs well, attic and moat in the order of their folders.
RELEASED = Path(__file__).parents[1] / "packs" / "fixtures" / "folder_order"


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(RELEASED, home)


def castle():
    setup = game.Setup(seed="a")
    return [card.id for card in game.new_game(PackShelf(catalog()).for_new_run(setup), setup).state.castle]


def switch(name, *, on):
    shelf = PackShelf(catalog())
    shelf.switch(shelf.pack(name), on=on)
    shelf.remember()


def test_a_renamed_pack_stays_on_and_deals_the_same_castle():
    switch("1-first", on=True)
    before = castle()
    (folder() / "1-first").rename(folder() / "9-last")
    assert (PackShelf(catalog()).catalog.packs, castle()) == (("attic", "moat", "well"), before)


def test_removing_a_pack_does_not_switch_on_a_copy_that_was_off():
    shutil.copytree(folder() / "1-first", folder() / "old")
    switch("1-first", on=True)
    shutil.rmtree(folder() / "1-first")
    assert PackShelf(catalog()).catalog.packs == ("attic", "moat")


@pytest.mark.parametrize("since", ["nothing", "renamed", "switched off"])
@pytest.mark.parametrize("path", sorted(RELEASED.glob("history/*.json")), ids=("classic", "omens"))
def test_a_run_that_was_dealt_in_folder_order_replays(path, since):
    if since == "renamed":
        (folder() / "1-first").rename(folder() / "9-last")
    elif since == "switched off":
        switch("2-second", on=False)
    record, shelf = history.read(path), PackShelf(catalog())
    assert record.setup.packs == ("well", "attic", "moat")
    assert reenact(shelf.for_past_run(record.setup), record)[-1].journey == record.journey
    with pytest.raises(NotReproduced):
        reenact(shelf.for_new_run(record.setup), record)
