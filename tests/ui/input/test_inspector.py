import pygame
import pytest

from build_scripts.gallery import worst_case
from build_scripts.gallery.studio import run_at
from game.model.actions import Roll
from game.ui.widgets.tooltip import tooltip
from game.words.inspection import legend
from game.words.names import GLYPHS
from tests.table import Table, card, fight, item
from tests.ui.input.hands import HANDS, OnKeyboard

CHARM = item("charm", use=[{"do": "reroll"}])


def after_a_roll():
    table = fight("cook", "tanner", against="MMCW", attack=3, health={"cook": 2}, carrying={"cook": [CHARM]})
    return table.roll(cook="W", tanner="C")


def told(player):
    tip = player.scene.focused.tip
    return f"{tip.title}: {tip.text}".replace("\xa0", " ")


@pytest.mark.parametrize("device", HANDS)
def test_the_foe_its_dice_thrown_dice_items_and_symbols_are_explained_and_nothing_is_touched(player, device):
    hand = device(player)
    player.join(after_a_roll())
    hand.inspect()
    assert f"Four dice left to break: two {GLYPHS['might']} Might" in told(player)
    for key, words in {
        ("foe", 2): "Cunning",
        "attack": "Attack 3",
        ("die", 0): f"The Cook’s die: One {GLYPHS['wisdom']} Wisdom",
        ("item", 0, 0): "Charm",
        ("seat", 0): "Now: dies",
        ("text", "stakes"): "Might, one of the three traits",
    }.items():
        hand.look_at(key)
        assert words in told(player)
    hand.leave()
    assert (player.scene, player.run.actions) == (player.tabletop, ())


@pytest.mark.slow
@pytest.mark.parametrize("device", HANDS)
def test_everything_on_the_fullest_table_is_reached_and_its_tip_is_whole(seat_player, device):
    player = seat_player((960, 540), text_size=200, camera_corner="top-left")
    hand = device(player)
    player.sit(worst_case.combat())
    hand.inspect()
    sights = player.scene.reachable
    assert len(sights) > 16 + 8
    for sight in sights:
        hand.look_at(sight.key)
        assert player.scene.focused.key == sight.key
        shown = "".join(line.text for line, _ in tooltip(player.app.metrics, sight.tip, sight.rect).lines)
        assert "".join(shown.split()) == "".join((sight.tip.title + sight.tip.text).split())


def test_the_heading_is_not_hidden_by_the_banner(player):
    player.sit(run_at(lambda view, _: view.chapter > 1, mode="omens"))
    hand = OnKeyboard(player)
    hand.inspect()
    hand.look_at("heading")
    assert player.scene.focused.key == "heading"


def test_inspection_starts_on_the_loot(player):
    player.join(Table(card(), middle=[CHARM]))
    player.key(pygame.K_i)
    assert told(player).startswith("Charm")


def test_inspecting_in_the_middle_of_a_roll_holds_it_and_then_lets_it_finish(seat_player):
    player = seat_player(speed="1")
    feed = player.join(fight(against="MMMMCCCCWWWW", attack=1))
    player.key(pygame.K_SPACE)
    player.wait(0.3)
    player.key(pygame.K_i, pygame.K_RIGHT, pygame.K_DOWN)
    assert (player.at, feed.now.playing) == ("Inspector", True)
    player.key(pygame.K_i)
    player.watch()
    assert (player.run.actions, player.view) == ((Roll(),), player.run.state.view)


def test_every_symbol_has_a_meaning():
    assert [line[0] for line in legend("".join(GLYPHS.values()))] == list(GLYPHS.values())
