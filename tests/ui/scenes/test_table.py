import re

import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery.strips import STRIPS, strip
from game.model.actions import Pass, PickOption, Rest, Roll, Take, TurnCard, Use
from game.model.cards import short_id
from game.storage import saves
from game.ui.scenes.base.routes import ToSavedRun
from tests.table import Table, card, fight, item

BREAD = item("bread", "food", use=[{"do": "heal", "amount": 2}])
CLUB = item("club", "weapon", twists=[{"at": "roll", "steps": [{"do": "symbol", "trait": "might"}]}])
CHARM = item("charm", use=[{"do": "reroll"}])
LONG_FIGHT = "MMMMCCCCWWWW"
DILEMMA = card(
    {
        "do": "choose",
        "options": [
            {"label": "Bleed", "steps": [{"do": "hurt", "amount": 3}]},
            {
                "label": "Heave",
                "steps": [{"do": "trial", "wants": ["might"], "failure": [{"do": "hurt", "amount": 1}]}],
            },
        ],
    }
)


def hands(player):
    return [[short_id(held.id) for held in prisoner.items] for prisoner in player.view.prisoners]


def test_whoever_is_clicked_turns_the_card_and_the_options_state_cost_and_odds(player):
    player.join(Table(DILEMMA, "cook", "tanner"))
    player.click(TurnCard(1))
    assert player.view.you == 1
    assert "Tanner −3" in player.text
    assert "17% to pass" in player.text


def test_a_fatal_option_is_marked_never_has_the_focus_kills_and_can_be_undone(player, home):
    player.join(Table(DILEMMA, health={"cook": 3}).turn("cook"))
    assert "Fatal to the Cook" in player.text
    assert player.scene.focused.key == PickOption(1)
    player.click(PickOption(0))
    assert player.at == "EndingScene"
    player.click("Undo")
    player.app.writer.wait()
    assert (player.at, player.view.prisoners[0].health) == ("CastleScene", 3)
    assert (list((home / "history").iterdir()), len(saves.read_all().runs)) == ([], 1)


def test_loot_is_taken_by_click_and_traded_by_drag_and_undo_puts_it_back(player):
    player.join(Table(DILEMMA, middle=[BREAD, CLUB]))
    player.click(("item", None, 0))
    player.click(Take(1, BREAD.id))
    player.drag(("item", None, 0), ("seat", 0))
    assert hands(player) == [["club"], ["bread"]]
    player.drag(("item", 0, 0), ("portrait", 1))
    player.drag(("item", 1, 0), "castle_deck")
    assert (hands(player), player.view.middle) == ([[], ["club"]], (BREAD,))
    for _ in range(4):
        player.click("Undo")
    assert (hands(player), player.view.middle) == ([[], []], (BREAD, CLUB))
    assert player.scene.find("Undo").press is None


def test_a_drop_on_a_full_hand_swaps_the_item_beneath_it_or_asks(player):
    player.join(Table(DILEMMA, middle=[BREAD], carrying={"cook": [CLUB, CHARM]}))
    player.drag(("item", None, 0), ("item", 0, 1))
    assert hands(player)[0] == ["club", "bread"]
    player.drag(("item", None, 0), ("portrait", 0))
    assert player.at == "ItemMenu"


def test_nothing_changes_hands_during_a_chapter(player):
    player.join(Table(DILEMMA, carrying={"cook": [BREAD]}, health={"cook": 9}).turn())
    player.drag(("item", 0, 0), ("seat", 1))
    assert hands(player) == [["bread"], []]
    player.click(("item", 0, 0))
    player.click(Use(0, BREAD.id))
    assert player.view.prisoners[0].health == 11


@pytest.mark.slow
def test_a_plain_round_is_one_click_and_a_rester_stays_chosen(player):
    player.join(fight("cook", "tanner", "smith", against=LONG_FIGHT, attack=1))
    player.click("roll")
    player.click(("rest", 1))
    player.click("roll")
    player.click("tray")
    player.click(("portrait", 1))
    player.key(pygame.K_SPACE)
    assert player.run.actions == (Roll(), Rest(1), Rest(1), Roll())
    assert player.view.fight.round == 5


def test_anyone_who_could_die_is_marked_until_they_rest(player):
    player.join(fight(against=LONG_FIGHT, attack=3, health={"tanner": 3}))
    assert [seat for seat, status in player.scene.statuses().items() if status.mortal] == [1]
    assert "The Tanner could die" in player.text
    player.click(("rest", 1))
    assert "could die" not in player.text


def test_the_game_stops_for_food_that_would_save_a_life_and_space_eats_it(player):
    table = fight(against="W", attack=2, health={"cook": 1}, carrying={"cook": [BREAD]}).roll(cook="M", tanner="CC")
    player.join(table)
    assert "will lose 2\ue003 and die" in player.text
    player.key(pygame.K_SPACE)
    assert (player.at, player.view.prisoners[0].health) == ("CombatScene", 1)


def test_undo_returns_to_a_chance_that_the_game_passed_with_the_same_dice(player):
    player.join(fight(against=LONG_FIGHT, attack=2, carrying={"cook": [item("salt", use=[{"do": "remove_dice"}])]}))
    player.click("roll")
    assert player.run.actions == (Roll(), Pass())
    lying = {seat: piece.toss.face for seat, piece in player.scene.stage.tray.pieces.items()}
    player.key(pygame.K_z)
    assert {throw.seat: throw.face for throw in player.view.throws} == lying
    assert player.scene.find(Pass())
    assert player.scene.find("Undo").press is None


def test_a_click_skips_an_animation_without_pressing_what_comes_next(seat_player):
    player = seat_player(speed="1")
    player.join(fight(against=LONG_FIGHT, attack=1))
    where = player.place("roll")
    player.click(where)
    player.step(10)
    assert player.busy
    player.click(where)
    assert (player.busy, player.run.actions) == (False, (Roll(),))
    assert player.scene.under(where).key == "roll"


def test_the_screen_and_the_chronicle_wait_for_the_dice_but_the_save_does_not(seat_player):
    player = seat_player(speed="1")
    feed = player.join(fight(against=LONG_FIGHT, attack=2, bans=["block"]))
    player.click("roll")
    player.step(20)
    assert [prisoner.health for prisoner in player.view.prisoners] == [18, 18]
    assert not feed.now.chronicle
    (saved,) = saves.read_all().runs
    assert [prisoner.health for prisoner in saved.state.view.prisoners] == [16, 16]

    player.watch()
    assert player.view == saved.state.view
    player.app.bus.publish(ToSavedRun(saved))
    assert saved.chronicle[0].text in player.text


def test_a_flick_throws_the_dice(seat_player):
    player = seat_player(speed="2")
    player.join(fight(against=LONG_FIGHT, attack=1))
    felt = player.tabletop.stage.tray.felt
    player.drag(felt.move(10, -10).bottomleft, felt.midtop)
    player.watch()
    assert player.run.actions == (Roll(),)
    assert all(felt.collidepoint(player.tabletop.stage.tray.position(seat)) for seat in (0, 1))


def test_only_a_left_click_that_ends_on_a_button_presses_it(player):
    player.join(fight(against=LONG_FIGHT, attack=1))
    for button in (2, 3, 4, 5):
        player.click("roll", button)
    player.drag("roll", "card")
    assert player.run.actions == ()


def test_the_arrow_keys_move_the_focus(player):
    player.join(Table(DILEMMA).turn())
    player.key(pygame.K_DOWN, pygame.K_RETURN)
    assert player.run.actions == (PickOption(1),)


def test_a_hint_gives_its_reason_and_takes_no_action(player):
    player.join(fight(against="MW", attack=3, health={"cook": 2}))
    player.click("Hint")
    assert "Cook" in player.app.notice.text
    assert player.run.actions == ()


def test_the_boss_has_its_own_scene_and_puts_out_the_candles(seat_player):
    player = seat_player(speed="4")
    player.join(Table(card({"do": "fight", "dice": ["might"], "attack": 1}, kind="boss")))
    player.click(TurnCard(0))
    seen = set()
    player.watch(lambda: seen.update(type(effect).__name__ for effect in player.tabletop.stage.effects))
    assert "Entrance" in seen and "PageTurn" not in seen
    assert (player.at, player.tabletop.stage.candles_lit) == ("BossScene", False)


def test_resizing_mid_throw_keeps_the_dice_in_the_tray(seat_player):
    player = seat_player(speed="1")
    player.join(fight(against=LONG_FIGHT, attack=1))
    player.click("roll")
    player.step(25)
    player.app.window.size = (2000, 700)
    player.step()
    player.watch()
    assert player.app.metrics.size == (2000, 700)
    assert all(player.scene.layout.tray.collidepoint(player.tabletop.stage.tray.position(seat)) for seat in (0, 1))


def test_a_folder_that_cannot_be_written_warns_once_and_plays_on(player, home, monkeypatch):
    player.step()
    (home / "file").touch()
    monkeypatch.setenv("DARK_CASTLE_HOME", str(home / "file"))
    player.join(fight(against=LONG_FIGHT, attack=1))
    assert "cannot save" in player.app.notice.text
    player.key(pygame.K_SPACE, pygame.K_SPACE)
    assert (player.app.notice, player.view.fight.round) == (None, 3)


def test_a_card_whose_picture_is_broken_gets_the_stand_in(player, tmp_path):
    (tmp_path / "bad.png").write_text("not a picture")
    engraving = player.app.pictures.card(DILEMMA)
    broken = type(engraving)(tmp_path / "bad.png", engraving.emblem, engraving.seed).at((300, 200))
    assert pygame.image.tobytes(broken, "RGB") == pygame.image.tobytes(engraving.at((300, 200)), "RGB")
    assert 10 < pygame.transform.average_color(broken)[0] < 120


@pytest.mark.slow
@pytest.mark.parametrize("name", STRIPS)
def test_each_animation_plays_to_its_end_and_shows_the_true_state(seat_player, name):
    player = seat_player((960, 540), speed="2")
    strip(player, name, 120)
    assert player.view == player.run.state.view


@pytest.mark.slow
def test_the_higher_speeds_take_a_half_and_a_quarter_of_the_frames(seat_player):
    frames = {}
    for speed in ("1", "2", "4"):
        player = seat_player(speed=speed)
        player.join(Table(replace(DILEMMA, kind="boss")))
        player.click(TurnCard(0))
        counted = []
        player.watch(lambda counted=counted: counted.append(1))
        frames[speed] = len(counted)
    assert (frames["2"], frames["4"]) == pytest.approx((frames["1"] / 2, frames["1"] / 4), rel=0.15)


def test_a_trial_that_could_kill_warns_on_its_option_and_before_its_roll(player):
    trial = {"do": "trial", "who": "chosen", "wants": ["wisdom"], "tries": 2, "failure": [{"do": "hurt", "amount": 7}]}
    swim = card({"do": "choose", "options": [{"label": "Swim", "steps": [trial]}, {"label": "Wait"}]})
    player.join(Table(swim, health={"cook": 7}).turn())
    assert "could kill" not in player.text
    player.join(Table(swim, health={"cook": 7, "tanner": 6}).turn())
    assert "Bad luck could kill the Cook or the Tanner." in player.text
    assert player.scene.focused.key == PickOption(1)
    player.click(PickOption(0))
    player.key(pygame.K_SPACE)
    assert "Bad luck could kill the Tanner." in player.text
    assert [seat for seat, status in player.scene.statuses().items() if status.mortal] == [1]


def test_a_chapter_die_that_could_kill_warns_before_its_roll(player):
    player.join(Table(card({"do": "chance", "wisdom": [{"do": "hurt", "amount": 2}]}), health={"cook": 2}).turn())
    assert "Bad luck could kill the Cook." in player.text


def test_a_twist_that_falls_due_is_counted_in_the_round_at_stake(player):
    toll = {"at": "round_end", "when": {"round_every": 2}, "steps": [{"do": "hurt", "who": "all", "amount": 2}]}
    table = fight(against=LONG_FIGHT, attack=3, twists=[toll])
    player.join(table)
    assert "−3 at 67%" in player.text
    player.join(table.roll(cook="MM", tanner="WW"))
    assert [status.text for status in player.scene.statuses().values()] == ["up to −5"] * 2


@pytest.mark.slow
def test_no_average_length_is_shown_for_a_fight_that_a_twist_could_cut_short(player):
    plain = {"do": "fight", "dice": ["might", "wisdom"], "per_prisoner": 1, "attack": 1}
    cut = plain | {"twists": [{"at": "round_end", "when": {"round_from": 3}, "steps": [{"do": "end_fight"}]}]}
    options = [{"label": "Plain", "steps": [plain]}, {"label": "Cut", "steps": [cut]}]
    player.join(Table(card({"do": "choose", "options": options})).turn())
    assert re.findall(r"\S+ rounds on average", player.text) == ["3.7 rounds on average"]


def test_space_takes_the_loot_into_a_free_hand_before_it_turns_the_card(player):
    player.join(Table(DILEMMA, middle=[BREAD], carrying={"cook": [CLUB, CHARM]}))
    player.key(pygame.K_SPACE, pygame.K_SPACE, pygame.K_SPACE)
    assert player.run.actions == (Take(1, BREAD.id), TurnCard(0))


def test_the_roll_that_settled_a_trial_can_still_be_read(player):
    player.join(Table(DILEMMA).turn().choose("Heave"))
    player.key(pygame.K_SPACE)
    assert re.search(r"Rolled: Cook, .*The trial is (passed|failed) by the Cook", player.text)


def test_a_rest_shows_what_it_really_does(player):
    bite = {"at": "rest", "steps": [{"do": "hurt", "amount": 3}]}
    player.join(fight(against=LONG_FIGHT, attack=1, twists=[bite], health={"cook": 9}))
    player.click(("rest", 0))
    assert player.scene.statuses()[0].text == "rests −2"
    assert player.scene.find(("rest", 0)).tip.text.startswith("The Cook loses 2")
