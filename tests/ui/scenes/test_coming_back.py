import json
import shutil

import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery.coming_back import SHOTS, played
from build_scripts.gallery.studio import PAIR, catalog, ended, run_at
from game.bus import HandOverRequested, RenameRequested
from game.model.state import Setup
from game.rules.flow.night_cards import foe_card
from game.storage import history, saves
from game.ui.scenes.base.routes import ToNewRun, ToTitle
from game.ui.scenes.base.unlocked import open_difficulties
from game.ui.scenes.table.messages import ChapterWanted
from game.words.codes import castle_code, daily, daily_date, today
from tests.ui.test_layout import check, pages_of

WON, LOST = replace(ended("escaped", PAIR), id="a"), replace(ended("died", PAIR), id="b")


def click(player, *targets):
    """Slowly enough that no two are a double-click."""
    for target in targets:
        player.app.devices.update(1)
        player.click(target)


@pytest.fixture
def veteran(player):
    history.write(WON)
    history.write(LOST)
    return player


@pytest.fixture
def watcher(veteran):
    click(veteran, "History", ("run", "a"), "Watch")
    return veteran


def files(home):
    return {path: path.read_bytes() for path in home.glob("*/*")}


def test_a_newcomer_finds_empty_books_and_the_way_back(player):
    for book, says in (("History", "Nothing is written yet"), ("Codex", "0 of 90"), ("Feats", "0 of 42")):
        click(player, book)
        assert says in player.text
        click(player, "Back")
        assert player.at == "TitleScene"


def test_history_leads_to_a_run_its_code_and_its_chronicle(veteran):
    click(veteran, "History", ("run", "b"))
    assert castle_code(LOST.state.setup) in veteran.text
    click(veteran, "copy")
    assert pygame.scrap.get_text() == castle_code(LOST.state.setup)
    click(veteran, "Chronicle")
    assert veteran.text.startswith(f"The chronicle {LOST.chronicle[0].text}")


@pytest.mark.slow
def test_a_record_opens_the_runs_behind_it(veteran):
    history.write(replace(ended("died", ("abbot", "smith")), id="c"))
    click(veteran, "History", ("tab", "Groups"))
    assert "Cook and Tanner" in veteran.text and "2 runs · 1 escaped (50%)" in veteran.text
    click(veteran, ("groups", 0))
    assert [bool(veteran.scene.find(("run", run_id))) for run_id in "abc"] == [True, True, False]
    click(veteran, "Back")
    assert veteran.scene.find(("groups", 1))


def test_many_runs_show_at_once_and_the_rest_follow(veteran):
    for copy in range(200):
        shutil.copy(history.path_of("a"), history.path_of(f"0-{copy}"))
    history.path_of("bad").write_text("{")
    click(veteran, "History")
    assert veteran.scene.ledger.unread and veteran.scene.find(("run", "b"))
    veteran.step(4)
    assert "202 runs" in veteran.text and "history/bad.json" in veteran.app.notice.text
    veteran.key(pygame.K_ESCAPE)
    click(veteran, ("leap", 1))
    assert "6 of " in veteran.text


@pytest.mark.slow
def test_odd_text_in_a_file_is_shown_without_harm(veteran):
    record = json.loads(history.path_of("b").read_bytes())
    odd = "\0\n\u202e" + "W" * 5000
    record["setup"] |= {"names": [odd], "party": [odd, "gone:baker"], "seed": odd}
    history.path_of("b").write_text(json.dumps(record | {"last_card": odd, "chronicle": [odd], "tones": [odd, odd]}))
    click(veteran, "History")
    for key in (("tab", "Prisoners"), ("tab", "Groups"), ("tab", "Runs"), ("run", "b"), "Watch"):
        click(veteran, key)
    assert "cannot be watched" in veteran.text


def test_the_codex_opens_only_what_was_met_even_in_a_run_under_way(player):
    run = run_at(lambda view, _: view.chapter == 2, PAIR)
    saves.write(run)
    click(player, "Codex")
    met = {("Cards", stop.card) for stop in run.journey.stops[1:]}
    assert {w.key for w in player.scene.widgets if w.press and w.key[0] == "Cards"} == met
    click(player, ("Cards", run.state.view.card.id))
    assert run.state.view.card.text in player.text


@pytest.mark.slow
def test_every_entry_of_a_full_codex_fits(seat_player):
    box, player = catalog().whole(), seat_player((960, 540), text_size=200, camera_corner="top-left")
    written = {
        card.id: card for card in (*(foe_card(foe, box.night) for foe in box.night.foes), *box.chapters, *box.bosses)
    }
    for at, card in enumerate(written.values()):
        view = replace(LOST.state.view, card=card, killed_by=None)
        journey = replace(LOST.journey, stops=(), items=tuple(item.id for item in box.items))
        history.write(replace(LOST, id=str(at), state=replace(LOST.state, view=view), journey=journey))
    click(player, "Codex")
    codex, opened = player.scene, 0
    for tab, name in enumerate(("Cards", "Items", "Bosses", "Deaths")):
        codex.pages.open("tab", tab)
        check(codex)
        for _ in pages_of(codex, name):
            for tile in [widget for widget in codex.widgets if widget.key and widget.key[0] == name]:
                tile.press()
                assert "{" not in player.text
                check(player.scene)
                player.scene.close()
                opened += 1
    assert opened == len(box.items) + len(box.chapters + box.bosses) + sum(
        bool(card.death) for card in written.values()
    )


def test_a_first_escape_tells_what_it_earned_and_a_second_does_not(player):
    assert open_difficulties(player.app)[-1] == "classic"
    player.sit(WON)
    click(player, ("tab", "Earned"))
    assert "Dread 1 is open" in player.text and "Feat: Daylight" in player.text
    assert open_difficulties(player.app)[-1] == "dread-1"
    player.sit(replace(WON, id="c"))
    assert not player.scene.find(("tab", "Earned"))
    player.app.change_settings(all_difficulties=True)
    assert open_difficulties(player.app)[-1] == "dread-10"


@pytest.mark.slow
def test_the_title_leads_to_the_daily_castle_and_remembers_the_try(player):
    assert "first try" not in player.scene.find("Daily castle").tip.text
    history.write(played(daily(today(), Setup())))
    player.app.bus.publish(ToTitle())
    assert "first try" in player.scene.find("Daily castle").tip.text
    click(player, "Daily castle", "Begin")
    assert daily_date(player.run.state.setup) == today()


@pytest.mark.slow
def test_a_replay_comes_to_the_same_end_and_stores_nothing(watcher, home):
    before = files(home)
    watcher.app.change_settings(item_stops="vital", throwing="each")
    click(watcher, "Speed", "Speed", "Speed")
    for _ in range(200):
        if watcher.at != "EndingScene":
            watcher.wait(0.5)
    watcher.step()
    assert (watcher.at, watcher.run.state, watcher.run.actions) == ("EndingScene", WON.state, WON.actions)
    assert files(home) == before


@pytest.mark.slow
def test_a_replay_pauses_and_goes_faster(watcher):
    def actions_in(seconds):
        before = len(watcher.run.actions)
        watcher.wait(seconds)
        return len(watcher.run.actions) - before

    watcher.app.change_settings(narrator=False)
    watcher.key(pygame.K_SPACE)
    assert actions_in(10) == 0
    click(watcher, "pause")
    slow = actions_in(10)
    watcher.scene.send(ChapterWanted(0))
    click(watcher, "Speed")
    assert 0 < slow < actions_in(10)


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["1", "instant"])
def test_a_replay_jumps_to_any_chapter(watcher, speed):
    watcher.app.change_settings(speed=speed)
    click(watcher, "pause")
    for stop in reversed(WON.journey.stops):
        click(watcher, "Chapters", ("chapter", stop.chapter))
        assert (watcher.view.chapter, watcher.view.card.id) == (stop.chapter, stop.card)
    click(watcher, "Next chapter", "Next chapter", "Chapter before")
    assert watcher.view.chapter == 1
    click(watcher, "Leave")
    assert watcher.scene.focused.key == ("run", "a")


@pytest.mark.slow
def test_the_controls_keep_a_press_and_the_focus_while_the_run_moves_on(watcher):
    at = watcher.place("Speed")
    watcher.app.devices.update(1)
    watcher.send(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
    watcher.wait(2)
    watcher.send(pygame.MOUSEBUTTONUP, pos=at, button=1)
    assert watcher.run.actions and watcher.scene.table.replay.rate == 2
    watcher.key(pygame.K_SPACE, pygame.K_TAB, *[pygame.K_SPACE] * (16 - watcher.view.chapter))
    assert watcher.view.at_boss


@pytest.mark.slow
def test_a_run_with_undo_a_new_name_and_a_seat_for_the_bot_can_be_watched(player):
    player.app.change_settings(tips=False, item_stops="vital")
    player.app.bus.publish(ToNewRun(Setup(PAIR, "watched", mode="omens", chapters=3)))
    player.key(pygame.K_SPACE, pygame.K_z, pygame.K_SPACE, pygame.K_SPACE)
    player.scene.send(RenameRequested(0, "Ann"))
    player.scene.send(HandOverRequested(1, to_bot=True))
    for _ in range(400):
        if player.at != "EndingScene":
            player.key(pygame.K_SPACE)
    ended_as = player.run.state
    click(player, "Watch")
    assert player.scene.table.replay.whole.state.view == ended_as.view


@pytest.mark.slow
def test_nothing_on_the_table_can_be_pressed_in_a_replay(watcher):
    for chapter in range(17):
        watcher.scene.send(ChapterWanted(chapter))
        watcher.step()
        bar = watcher.scene.layout.bar
        assert [
            w.key
            for w in watcher.scene.widgets
            if (w.press or w.drag) and not bar.contains(w.rect) and w.key[0] != "page"
        ] == []


@pytest.mark.slow
def test_a_run_that_the_rules_no_longer_give_is_read_instead(veteran):
    history.write(replace(WON, journey=replace(WON.journey, fingerprint=1)))
    click(veteran, "History", ("run", "a"), "Watch")
    assert "cannot be watched" in veteran.text and WON.chronicle[0].text in veteran.text


@pytest.mark.slow
@pytest.mark.parametrize("text", [100, 200])
def test_every_target_is_48_pixels_or_more(seat_player, text):
    player = seat_player((1920, 1080), text_size=text)
    for name, shot in SHOTS.items():
        shot(player)
        assert [w.key for w in player.scene.widgets if w.press and min(w.rect.size) < 48] == [], name
