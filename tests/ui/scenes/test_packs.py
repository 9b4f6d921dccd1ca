"""The Packs screen, by the left button alone, and a pack's cards everywhere else."""

import shutil

import pygame
import pytest
from msgspec.structs import replace

from game.model.state import Setup
from game.storage import history, pack_shelf, saves
from game.ui.paint import theme
from game.ui.scenes.base.routes import ToCodex, ToHistory, ToNewRun, ToPacks, ToReplay, ToTitle
from game.words.codes import daily, today
from tests.packs.folders import MANIFEST, PICTURE, RATS, SMALLEST, STALEMATE, write, zipped
from tests.packs.test_photos import RED, halves, saved
from tests.ui.test_layout import check, pages_of

# So many that any castle holds some.
SWARM = {"pack.toml": MANIFEST} | {f"chapters/rats{at}.toml": RATS for at in range(60)}


def shelve(files=SMALLEST, name="cellar"):
    return write(pack_shelf.folder() / name, files)


def switch(player, name="cellar"):
    player.app.bus.publish(ToTitle())
    player.click("Packs")
    player.click(("switch", name))


def drop(player, path):
    player.send(pygame.DROPFILE, file=str(path))


def deal(player, setup):
    player.app.bus.publish(ToNewRun(setup))
    player.step()
    return [card.id for card in player.run.state.castle]


def play_out(player):
    # Nothing here looks at the picture, which takes most of the time.
    player.app.draw = lambda: None
    for _ in range(2000):
        if player.at == "EndingScene":
            player.step()
            return history.read(history.path_of(player.run.id))
        player.key(pygame.K_SPACE)
    raise AssertionError("the run never ends")


@pytest.mark.slow
@pytest.mark.parametrize("text_size", [100, 200])
def test_a_switch_applies_at_once_and_is_remembered(seat_player, text_size):
    player = seat_player(text_size=text_size)
    shelve(SWARM)
    switch(player)
    assert "1 of 1 on" in player.text
    assert any(card.startswith("cellar:") for card in deal(player, Setup(seed="a")))

    later = seat_player()
    assert later.app.catalog.packs == ("cellar",)
    switch(later)
    assert not any(card.startswith("cellar:") for card in deal(later, Setup(seed="a")))
    assert seat_player().app.catalog.packs == ()


@pytest.mark.parametrize("kind", ["zip", "folder", "pack.toml"])
def test_what_is_dropped_appears_to_be_switched_on(player, tmp_path, kind):
    files = SMALLEST | {"chapters/rats.webp": PICTURE, "diary.txt": "private"}
    source = zipped(tmp_path / "cellar.zip", files) if kind == "zip" else write(tmp_path / "cellar", files)
    drop(player, source / kind if kind == "pack.toml" else source)
    assert (player.at, "The Cellar" in player.text, player.app.catalog.packs) == ("PacksScene", True, ())
    player.click(("switch", source.name))
    assert player.app.catalog.pictures["chapters", "cellar:rats"].read_bytes() == PICTURE
    # A zip is copied whole.
    assert kind == "zip" or not list(pack_shelf.folder().rglob("diary.txt"))


def test_a_drop_updates_the_same_pack_and_harms_no_other(player, tmp_path):
    shelve()
    drop(player, write(tmp_path / "new" / "cellar", SMALLEST | {"chapters/bats.toml": RATS}))
    drop(player, write(tmp_path / "other" / "cellar", {"pack.toml": MANIFEST.replace("cellar", "attic")}))
    packs = player.scene.shelf.packs
    assert {name: (pack.id, len(pack.chapters)) for name, pack in packs.items()} == {
        "cellar": ("cellar", 2),
        "cellar-2": ("attic", 0),
    }
    assert (pack_shelf.folder() / ".replaced" / "1-cellar" / "chapters" / "rats.toml").exists()


def test_two_versions_of_a_pack_are_never_both_on(player):
    shelve()
    zipped(pack_shelf.folder() / "cellar.zip", SMALLEST)
    switch(player)
    player.click(("switch", "cellar.zip"))
    assert [pack.source.name for pack in player.scene.shelf.in_play] == ["cellar.zip"]


def test_a_drop_never_interrupts_a_run_and_what_is_no_pack_is_not_copied(player, tmp_path):
    deal(player, Setup())
    drop(player, write(tmp_path / "photos", {"a.webp": PICTURE}))
    assert player.app.notice.text == "photos: has no pack.toml, so it is not a pack"
    drop(player, write(tmp_path / "cellar", SMALLEST))
    assert (player.at, player.app.notice.title) == ("CastleScene", "Pack added")
    assert [path.name for path in pack_shelf.folder().iterdir()] == ["cellar"]


@pytest.mark.slow
def test_a_pack_that_breaks_is_switched_off_and_all_its_faults_can_be_read(seat_player, home):
    shelve()
    switch(first := seat_player())
    first.step()
    shelve({f"chapters/bats{at}.toml": RATS.replace("wisdom", "wisdon") for at in range(9)})
    player = seat_player((960, 540), text_size=200)
    assert (player.app.catalog.packs, "cellar/chapters/bats0.toml" in player.app.notice.text) == ((), True)
    player.key(pygame.K_ESCAPE)
    switch(player)
    check(player.scene)
    read = " ".join(player.text for _ in pages_of(player.scene, "pack"))
    assert (read.count("'wisdom'?"), "bats8.toml" in read, home.parent.name in read) == (9, True, False)
    assert seat_player().app.notice is None


def test_an_endless_fight_is_found_on_the_screen_too(player):
    shelve(SMALLEST | {"chapters/fog.toml": STALEMATE})
    switch(player)
    player.step(60)
    assert ("1 error" in player.text, player.app.catalog.packs) == (True, ())


@pytest.mark.slow
def test_a_card_is_made_changed_and_tried_without_a_command_line(player):
    player.click("Packs")
    player.click("Make a pack")
    player.key(pygame.K_ESCAPE)
    chapters = pack_shelf.folder() / "my-pack" / "chapters"
    for path in chapters.iterdir():
        path.unlink()
    write(chapters, {"bats.toml": RATS.replace("Rats", "Bats")})
    player.click("Reload")
    player.click(("pack", "my-pack"))
    player.click("Try the latest card")
    player.key(pygame.K_SPACE)
    assert player.view.card.title == "Bats"


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "omens"])
def test_a_run_with_a_pack_is_in_history_and_the_codex_and_replays_with_the_pack_off(player, mode):
    shelve(SWARM)
    switch(player)
    deal(player, Setup(seed="a", chapters=4, mode=mode))
    record = play_out(player)
    assert any("Rats" in sentence for sentence in record.chronicle)
    player.app.bus.publish(ToCodex())
    assert "Rats" in " ".join(player.text for _ in pages_of(player.scene, "Cards"))
    switch(player)
    player.app.bus.publish(ToReplay(record))
    assert player.at != "Unwatchable"

    shutil.rmtree(pack_shelf.folder())
    player.app.bus.publish(ToHistory())
    assert "1 run" in player.text
    player.app.bus.publish(ToReplay(record))
    assert player.at == "WatchedCastle"
    # A record of the first release holds no cards.
    player.app.bus.publish(ToReplay(replace(record, deal=b"")))
    assert player.at == "Unwatchable"


@pytest.mark.slow
def test_a_pack_changes_neither_an_earlier_replay_nor_the_daily_castle(player):
    castle = deal(player, daily(today()))
    deal(player, Setup(seed="a", chapters=2))
    record = play_out(player)
    shelve(SWARM)
    switch(player)
    assert deal(player, daily(today())) == castle
    player.app.bus.publish(ToReplay(record))
    assert player.at != "Unwatchable"


@pytest.mark.slow
@pytest.mark.parametrize("fate", ["edited", "broken", "removed"])
def test_a_save_opens_and_ends_whatever_becomes_of_its_pack(seat_player, fate):
    fool = 'title = "Fool"\ndie = ["might", "might", "cunning", "cunning", "wisdom", "double wisdom"]'
    folder = shelve(SMALLEST | {"chapters/rats.webp": PICTURE, "prisoners/fool.toml": fool})
    switch(before := seat_player())
    deal(before, Setup(("fool", "cook"), card="cellar:rats", mode="omens"))
    before.key(pygame.K_SPACE)
    before.step()
    (kept,) = saves.read_all().runs
    if fate == "removed":
        shutil.rmtree(folder)
    else:
        shelve({"chapters/rats.toml": RATS.replace("Rats", "Bats") if fate == "edited" else "?"})

    player = seat_player()
    player.click("Continue")
    assert (player.run.state, player.view.card.title) == (kept.state, "Rats")
    assert play_out(player).last_card == "cellar:rats"


def shelve_many(count=20):
    for at in range(count):
        shelve({"pack.toml": MANIFEST.replace("cellar", f"p{at}")}, f"pack-{at:02}")


def test_the_open_page_is_read_first_and_the_rest_with_progress(player):
    shelve_many()
    player.app.bus.publish(ToPacks("pack-19"))
    assert ("pack-19" in player.text, "Reading" in player.text) == (True, True)
    assert "pack-00" not in player.scene.shelf.packs
    player.step(50)
    assert (len(player.scene.shelf.packs), "0 of 20 on" in player.text, "hecking" in player.text) == (20, True, False)


def test_leaving_before_all_is_read_still_takes_up_a_change(player):
    shelve_many()
    shelve(name="zz")
    player.app.bus.publish(ToPacks("zz"))
    player.click(("switch", "zz"))
    shelve({"chapters/rats.toml": RATS.replace("Rats", "Bats")}, "zz")
    player.app.bus.publish(ToPacks())
    player.key(pygame.K_ESCAPE)
    assert player.app.catalog.boxes[2].chapters[-1].title == "Bats"


def test_notes_can_be_read_and_one_that_is_found_late_joins_them(player):
    card = RATS.replace("Rats", "Café").encode("cp1252")
    shelve(SMALLEST | {"chapters/rats.toml": card, "chapters/rats.webp": PICTURE[:2000]})
    player.app.bus.publish(ToPacks())
    player.click(("pack", "cellar"))
    player.step(5)
    assert ("Windows-1252" in player.text, "cut short" in player.text) == (True, True)
    player.key(pygame.K_ESCAPE)
    assert "Has 2 notes" in player.text


def test_a_drop_names_what_it_leaves_behind(player, tmp_path):
    drop(player, write(tmp_path / "cellar", SMALLEST | {"chapters/act1/bats.toml": RATS}))
    assert "cellar/chapters/act1/bats.toml" in player.app.notice.text


def test_a_photo_appears_after_its_page_has(player):
    shelve(SMALLEST | {"chapters/rats.png": saved(halves(RED, RED), "PNG")})
    player.app.bus.publish(ToPacks())

    def plate():
        picture = player.scene.find(("pack", "cellar")).layers[1][0]
        return picture.get_at(picture.get_rect().center)[:3]

    assert plate() == theme.INK
    player.step(3)
    assert plate() == pytest.approx(RED, abs=4)


@pytest.mark.slow
@pytest.mark.parametrize("text_size", [100, 200])
def test_the_base_game_can_be_switched_off_and_too_few_cards_are_explained(seat_player, text_size):
    player = seat_player(text_size=text_size)
    shelve(SWARM | {"bosses/king.toml": RATS})
    player.app.bus.publish(ToPacks())
    player.step()
    player.click("base")
    assert "the packs hold none. In Packs, switch on more cards" in player.app.notice.text
    check(player.scene)
    player.app.dismiss_notice()
    player.click(("switch", "cellar"))
    player.step()
    assert all(card.startswith("cellar:") for card in deal(seat_player(), Setup(seed="a")))
    player.click("base")
    assert player.app.notice is None
    assert any(card.startswith("base:") for card in deal(player, Setup(seed="a")))
