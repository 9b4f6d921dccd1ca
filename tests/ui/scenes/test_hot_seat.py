import pygame
import pytest
from msgspec.structs import replace

from build_scripts.gallery.studio import run_of
from game.model.actions import Pass, PickOption, Roll, TurnCard
from game.storage import saves
from game.words.tips import LESSONS
from tests.table import Table, card, fight, item

CHOICE = {
    "do": "choose",
    "options": [
        {"label": "Bleed", "steps": [{"do": "hurt", "amount": 4}]},
        {"label": "Walk on", "steps": [{"do": "say", "text": "Nothing happens."}]},
    ],
}


def banner(player):
    widget = player.scene.find("banner")
    return widget.lines[0][0].text if widget else None


def join(player, table, bots=()):
    feed = player.sit(replace(run_of(table.state), bots=bots))
    player.step()
    return feed


def open_seats(player):
    player.click("Menu")
    player.click("Seats")


def resume(player):
    player.click("close")
    player.click("Resume")


def test_the_banner_follows_whoever_must_decide(player):
    player.join(Table(card({"do": "each", "who": "all", "steps": [CHOICE]})))
    assert banner(player) is None
    player.click(TurnCard(1))
    assert banner(player) == "The Tanner takes the mouse"
    player.click(PickOption(1))
    assert banner(player) == "The Cook takes the mouse"


def test_a_lone_player_has_no_banner(player):
    table = Table(card(CHOICE)).turn()
    table.state = replace(table.state, setup=replace(table.state.setup, players=1))
    player.join(table)
    assert banner(player) is None


def test_who_turns_shows_the_count_and_lots_can_fall_on_anyone(player):
    player.join(Table(card(CHOICE)).turn("tanner").choose("Walk on"))
    assert [player.scene.find(TurnCard(seat)).lines[-1][0].text for seat in (0, 1)] == ["turned 0", "turned 1"]
    drawn = set()
    for _ in range(40):
        player.join(Table(card(CHOICE)))
        player.click("Draw lots")
        assert player.view.prisoners[player.view.you].trade.title in player.app.notice.text
        drawn.add(player.view.you)
        if len(drawn) == 2:
            break
    assert drawn == {0, 1}


@pytest.mark.slow
def test_a_new_name_outlasts_undo_and_is_saved(player):
    player.join(Table(card(CHOICE)).turn())
    player.click(PickOption(0))
    open_seats(player)
    player.click(("rename", 1))
    player.type("Ζωή")
    player.click("Done")
    resume(player)
    player.click("Undo")
    assert [(each.player, each.health) for each in player.view.prisoners] == [("", 18), ("Ζωή", 18)]
    player.app.writer.wait()
    assert saves.read_all().runs[0].state.setup.names == ("", "Ζωή")


@pytest.mark.slow
def test_the_bot_makes_its_own_choice_and_leaves_the_next_card_to_people(player):
    player.join(Table(card({"do": "each", "who": "all", "steps": [CHOICE]})).turn("cook"))
    open_seats(player)
    player.click(("bot", 1))
    resume(player)
    player.step(5)
    assert player.run.actions == ()
    player.click(PickOption(0))
    player.step(5)
    assert player.run.actions == (PickOption(0), PickOption(1))
    player.app.writer.wait()
    assert saves.read_all().runs[0].bots == (1,)


def test_the_bot_does_not_redo_what_a_person_undoes(player):
    join(player, Table(card(CHOICE)).turn("tanner"), bots=(1,))
    player.step(3)
    assert player.run.actions == (PickOption(1),)
    player.click("Undo")
    player.step(5)
    assert player.run.actions == ()


@pytest.mark.slow
@pytest.mark.parametrize(("carrier", "used"), [("tanner", True), ("cook", False)])
def test_the_bot_spends_its_own_items_and_never_a_persons(player, carrier, used):
    ward = item("ward", use=[{"do": "each", "who": "all", "steps": [{"do": "blow", "cancel": True}]}])
    blow = card({"do": "hurt", "who": "all", "amount": 4})
    feed = join(player, Table(blow, health={"tanner": 3}, carrying={carrier: [ward]}), bots=(1,))
    player.click(TurnCard(0))
    player.step(5)
    assert not any(each.items for each in player.view.prisoners) if used else Pass() in feed.now.decision.actions
    assert player.view.prisoners[1].health == 3


def test_a_failing_bot_asks_to_rest_but_people_throw(player):
    feed = join(player, fight(against="MMWW", attack=2, health={"tanner": 2}), bots=(1,))
    player.step(5)
    assert (feed.now.rester, player.run.actions) == (1, ())


@pytest.mark.slow
def test_with_every_seat_handed_over_the_run_plays_itself_out(player):
    player.click("New game")
    player.click("Begin")
    open_seats(player)
    player.click(("bot", 0))
    player.click(("bot", 1))
    resume(player)
    for _ in range(900):
        if player.at == "EndingScene":
            break
        player.step()
    assert player.view.outcome


@pytest.mark.parametrize("speed", ["instant", "4"])
def test_each_throws_their_own_die_and_nothing_throws_it_for_them(seat_player, speed):
    player = seat_player(throwing="each", speed=speed)
    player.join(fight(against="MMWWCC", attack=1))
    player.click("roll")
    player.wait(5)
    assert player.tabletop.stage.tray.keys == (0,)
    assert (banner(player), player.view.throws) == ("Tanner throws", ())
    player.key(pygame.K_z)
    player.wait(5)
    player.click("throw")
    player.watch()
    assert sorted(player.tabletop.stage.tray.keys) == [0, 1]
    assert (player.run.actions[0], player.view.fight.round) == (Roll(), 2)


def test_the_bot_throws_its_own_die(seat_player):
    player = seat_player(throwing="each")
    feed = join(player, fight(against="MMWWCC", attack=1), bots=(1,))
    player.click("roll")
    assert feed.now.decision


@pytest.mark.slow
def test_the_last_group_sits_down_again(seat_player):
    first = seat_player()
    first.click("New game")
    first.click(("players", 3))
    first.click(("field", 2))
    first.type("Борис")
    first.click("Done")
    first.click("Begin")
    first.click("Begin")
    first.app.writer.wait()
    before = first.run.state.setup
    again = seat_player()
    again.click("New game")
    again.click("Begin")
    again.click("Begin")
    assert replace(again.run.state.setup, seed=before.seed) == before


def test_emptying_a_seat_moves_nobody_else(player):
    player.click("New game")
    player.click(("players", 3))
    first, second, third = player.scene.seats
    player.click(first.id)
    assert player.scene.seats == [None, second, third]


def test_each_tip_is_shown_once_and_can_be_replayed(seat_player):
    player = seat_player(tips=True)
    texts = {lesson.id: lesson.text for lesson in LESSONS}
    player.join(Table(card(CHOICE)))
    assert player.app.notice.text == texts["you"]
    player.click(TurnCard(0))
    assert player.app.notice.text == texts["option"]
    player.click(PickOption(1))
    assert player.app.notice is None
    player.click("Menu")
    player.click("Settings")
    player.click("Replay tips")
    player.join(Table(card(CHOICE)))
    assert player.app.notice.text == texts["you"]


def test_tips_that_are_off_are_not_used_up(player):
    player.join(Table(card(CHOICE)))
    assert (player.app.notice, player.app.memory.kept.tips_seen) == (None, ())
