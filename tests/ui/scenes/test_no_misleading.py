"""A press too many costs nothing, loot is left only on purpose, and advice points at its control."""

from collections import Counter
from threading import Event

import pygame
import pytest

import game
from build_scripts.gallery.studio import catalog
from game.bots import hint
from game.model.actions import Give, PickOption, Rest, Take, TurnCard, Use
from game.ui.scenes.table.pointing import control_for
from tests.table import Table, card, fight, item

BREAD = item("bread", "food", use=[{"do": "heal", "amount": 2}])
CLUB = item("club", "weapon", twists=[{"at": "roll", "steps": [{"do": "symbol", "trait": "might"}]}])
SURE = {"twists": [{"at": "roll", "steps": [{"do": "symbol", "trait": "might"}]}], "deck": [CLUB]}


def words(widget):
    return tuple(line.text for line, _ in widget.lines)


@pytest.mark.slow
@pytest.mark.parametrize(("device", "mode"), [("mouse", "classic"), ("key", "omens"), ("pad", "classic")])
def test_a_repeated_press_never_chooses_on_the_next_screen(seat_player, device, mode):
    player = seat_player((960, 540))
    pad = player.plug_in() if device == "pad" else None
    feed = player.sit(game.new_game(catalog(), game.Setup(("cook", "smith"), "3", chapters=4, mode=mode)))
    player.step()
    presses = 0
    while feed.now.decision:
        scene, action = player.scene, hint(feed.now.view, feed.now.decision).action
        twins = Counter(words(widget) for widget in scene.reachable if widget.lines)
        assert max(twins.values()) == 1, twins
        key = control_for(scene.table, action, scene.find) if scene is player.tabletop else action
        key = key if scene.find(key) else scene.focused.key
        scene.focus, at = key, player.place(key)
        again = {
            "mouse": lambda at=at: player.click_in_haste(at),
            "key": lambda: player.key_in_haste(pygame.K_SPACE),
            "pad": lambda: pad.tap_in_haste("A"),
        }[device]
        player.take_aim()
        again()
        once = feed.now.run.actions
        player.step(4)
        again()
        assert feed.now.run.actions == once
        presses += 1
        assert presses < 400
    assert presses > 25


def test_a_click_that_comes_just_too_late_to_skip_does_nothing(seat_player):
    player = seat_player(speed="4")
    player.join(fight(against="MMMMCCCCWWWW", attack=1))
    at = player.place("roll")
    player.click(at)
    player.app.devices.mouse.update(1)
    player.watch()
    player.click_in_haste(at)
    assert (len(player.run.actions), player.busy) == (1, False)
    player.click(at)
    assert player.busy


@pytest.mark.parametrize("carrying", [{}, {"cook": [BREAD] * 2, "tanner": [BREAD] * 2}])
def test_clicking_on_where_roll_was_never_loses_the_loot(player, carrying):
    player.join(fight(against="M", attack=1, health={"cook": 9, "tanner": 9}, carrying=carrying, **SURE))
    at = player.place("roll")
    for _ in range(7):
        player.click(at)
    assert (player.view.chapter, player.view.middle) == (1, (CLUB,))


def test_loot_is_left_on_purpose_and_the_same_place_takes_that_back(player):
    player.join(Table(card(), middle=[CLUB]))
    assert not player.scene.find(TurnCard(0))
    at = player.place("leave")
    player.click(at)
    assert player.scene.find(TurnCard(0))
    player.click(at)
    assert not player.scene.find(TurnCard(0))
    player.click(at)
    player.click(TurnCard(0))
    assert (player.view.chapter, player.view.middle) == (1, ())


def test_what_was_swapped_out_and_fits_nowhere_needs_no_leaving(player):
    player.join(Table(card(), middle=[CLUB], carrying={"cook": [BREAD] * 2, "tanner": [BREAD] * 2}))
    assert player.scene.focused.key == "leave"
    player.click("take")
    player.click(Take(0, CLUB.id, (BREAD.id,)))
    assert player.scene.find(TurnCard(0))


@pytest.mark.parametrize("text_size", [100, 200])
def test_each_prisoners_take_button_keeps_its_side(seat_player, text_size):
    player = seat_player(text_size=text_size)
    player.join(Table(card(), middle=[CLUB, CLUB], carrying={"cook": [BREAD]}))
    sides = []
    for _ in range(2):
        player.click("take")
        sides.append({w.key.seat: w.rect.centerx for w in player.scene.widgets if isinstance(w.key, Take)})
        player.key(pygame.K_SPACE)
    assert sides[0] == sides[1]
    assert len(sides[0]) == 2


@pytest.mark.slow
def test_every_fight_option_shows_its_cost_and_its_chance_of_a_death(player):
    player.join(Table("headsman", health={"cook": 3, "tanner": 3}).turn())
    text = " ".join(words(player.scene.find(PickOption(0))))
    assert "in all" in text
    assert int(text.partition("% that someone dies")[0].split()[-1]) > 10


def test_whoever_could_die_keeps_a_percentage(player):
    player.join(fight(against="MMMMCCCCWWWW", attack=3, health={"cook": 3}))
    assert "The Cook could die" in player.text
    assert player.scene.statuses()[0].text == "67% to die"
    trial = {"do": "trial", "wants": ["might"], "failure": [{"do": "hurt", "amount": 3}]}
    player.join(Table(card(trial), health={"cook": 3}).turn())
    assert (player.scene.statuses()[0].text, player.scene.statuses()[0].mortal) == ("50% to pass", True)


def test_the_attack_says_why_it_is_not_the_printed_one(player):
    player.join(Table("gate_wyrm").turn())
    attack = player.scene.find("attack")
    assert words(attack) == ("Round 1", "at each of you", "4", "3+1")
    assert "Might" in attack.tip.text


def test_no_two_offers_read_alike(player):
    table = fight(against="MW", attack=3, carrying={"cook": ["vitriol"]}, health={"cook": 2})
    player.join(table.roll(cook="C", tanner="CC"))
    offers = [words(widget)[0] for widget in player.scene.widgets if isinstance(widget.key, Use)]
    assert len(set(offers)) == len(offers) == 2


def test_undoing_a_trade_leaves_the_caption_as_it_was(player):
    table = Table(
        card({"do": "say", "text": "Old news."}, *[{"do": "hurt", "amount": 1}] * 3), carrying={"cook": [CLUB]}
    )
    player.join(table.turn())
    player.drag(("item", 0, 0), ("seat", 1))
    before = list(player.tabletop.stage.story)
    player.click("Undo")
    assert (player.tabletop.stage.story, "Old news" in player.text) == (before, False)


def test_a_tip_waits_until_what_it_explains_is_in_sight(seat_player):
    player = seat_player(tips=True)
    player.app.memory.keep(tips_seen=("take", "give"))
    player.join(Table(card(), middle=[CLUB], health={"cook": 2}))
    assert player.app.notice is None
    player.click("leave")
    assert "is YOU" in player.app.notice.text


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "omens"])
def test_hint_and_then_space_does_what_was_advised(seat_player, mode):
    player, kinds = seat_player((960, 540), text_size=200 if mode == "omens" else 100), set()
    feed = player.sit(game.new_game(catalog(), game.Setup(("cook", "smith"), "1", chapters=5, mode=mode)))
    player.step()
    while feed.now.decision:
        player.key(pygame.K_h)
        advice, taken = feed.now.advice, len(feed.now.run.actions)
        assert player.app.notice.text == advice.reason
        for _ in range(3):
            if len(feed.now.run.actions) == taken:
                player.key(pygame.K_SPACE)
        assert feed.now.run.actions[taken] == advice.action
        kinds.add(type(advice.action))
    assert {Take, Rest} <= kinds


def test_a_press_meant_for_a_fight_that_proves_deadly_takes_no_other_answer(seat_player):
    deadly = {"do": "fight", "dice": ["might"] * 8, "attack": 6}
    ways = [{"label": "Fight", "steps": [deadly]}, {"label": "Pay", "steps": [{"do": "hurt", "amount": 1}]}]
    player = seat_player()
    player.think = lambda: None
    answer = Event()
    player.app.thinker.ask("earlier", answer.wait)
    try:
        feed = player.join(Table(card({"do": "choose", "options": ways})).turn())
        player.take_aim()
        assert player.scene.focused.key == PickOption(0)
    finally:
        answer.set()
    player.app.thinker.wait()
    player.step()
    assert player.scene.focused.key == PickOption(1)
    before = feed.now.run.actions
    player.key_in_haste(pygame.K_SPACE)
    assert feed.now.run.actions == before
    player.key(pygame.K_SPACE)
    assert feed.now.run.actions[-1] == PickOption(1)


def test_a_wing_introduces_itself_once_at_its_first_card(seat_player):
    player, wing = seat_player(tips=True), catalog().wings["ward"]
    chapter = next(each for each in wing.cards[2].chapters if each.id == "ward:tally")
    player.join(Table(chapter).turn())
    assert (player.app.notice.title, player.app.notice.text) == (wing.title, wing.text)
    player.app.dismiss_notice()
    player.join(Table(chapter).turn())
    assert player.app.notice.title != wing.title


def test_a_curse_says_whose_die_it_suits(seat_player):
    gift = {"at": "roll", "when": {"rolled": "wisdom"}, "steps": [{"do": "symbol", "trait": "hardest"}]}
    player = seat_player()
    player.join(Table(card(), carrying={"cook": [item("murmur", "curse", twists=[gift])]}))
    player.click(("item", 0, 0))
    assert "Murmur suits the Tanner" in player.text
    assert player.scene.focused.key == Give(0, "test:murmur", 1)
