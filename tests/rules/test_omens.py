"""Doors, the rumour and the castle's stages."""

import pytest
from msgspec.structs import replace

import game
from game.model import actions as acts
from game.model import events as ev
from game.model.view import Door
from game.rules.flow import omens
from game.words.omens import omen_of
from tests.rules.kit import BREAD, PAUSE, RAT, choose, do, heal, hurt, lost, option
from tests.table import Castle, card, catalog

LEFT = replace(card(hurt(1)), id="test:left", omen="Dripping.")
RIGHT = replace(card(hurt(2)), id="test:right", omen="Gnawing.")


def trial(*wants):
    return do("trial", wants=wants)


def test_two_doors_are_shown_and_then_the_group_says_who_opens_the_one_it_picked():
    table = Castle(LEFT, RIGHT)
    assert (table.asks, [door.omen for door in table.view.doors]) == ("door", ["Dripping.", "Gnawing."])
    assert not table.offered(acts.TurnCard)
    table.door(1)
    assert (table.asks, table.view.picked.omen, table.offered(acts.PickDoor)) == ("who_turns", "Gnawing.", [])
    table.turn("tanner")
    assert lost(table) == [0, 2]
    assert "You pick the right door. Gnawing." in table.chronicle


@pytest.mark.parametrize(("index", "picked", "other"), [(0, LEFT, RIGHT), (1, RIGHT, LEFT)])
def test_the_card_behind_the_other_door_is_gone(index, picked, other):
    table = Castle(LEFT, RIGHT).door(index).turn()
    assert table.view.card == picked
    assert other not in table.state.castle and other.omen not in [door.omen for door in table.view.doors]


def test_picking_a_door_reveals_nothing_so_it_can_be_undone():
    picked = game.apply(Castle(LEFT, RIGHT).state, acts.PickDoor(0))
    assert not picked.revealed and game.apply(picked.state, acts.TurnCard(0)).revealed


@pytest.mark.parametrize("index", [-1, 2])
def test_there_is_no_third_door(index):
    with pytest.raises(game.IllegalAction):
        Castle().door(index)


def test_items_change_hands_at_the_doors_and_the_middle_lasts_until_one_is_opened():
    table = Castle(carrying={"cook": [BREAD]}, middle=[BREAD]).give("cook", "bread", "tanner").door(0)
    assert (table.hands("tanner"), table.middle) == (["bread"], ["bread"])
    assert table.turn().middle == []


@pytest.mark.parametrize(
    ("steps", "trait", "peril", "boons"),
    [
        ([hurt(1)], None, "bargain", ()),
        ([RAT], "might", "foe", ()),
        ([trial("double")], None, "trial", ()),
        ([choose(option("Fight", RAT), option("Creep", trial("cunning")))], "cunning", "foe", ()),
        ([do("fight", dice=["wisdom", "might"], attack=1, won=[do("draw")])], "wisdom", "foe", ("item",)),
        ([choose(option("Eat", heal(1)), option("Steal", do("draw")))], None, "bargain", ("item", "healing")),
    ],
)
def test_a_doors_signs_come_from_the_steps_of_its_card(steps, trait, peril, boons):
    door = omens.door_to(replace(card(*steps), omen="Hush."))
    assert replace(door, certain_fight=False) == Door("Hush.", trait, peril, boons)


@pytest.mark.parametrize(
    ("steps", "sign"),
    [
        ([hurt(1), RAT], "fight"),
        ([choose(option("Charge", RAT), option("Creep", trial("cunning"), RAT))], "fight"),
        ([choose(option("Charge", RAT), option("Pay", hurt(1)))], "foe"),
        ([do("trial", wants=["might"], success=[RAT], failure=[hurt(1), RAT])], "fight"),
        ([do("trial", wants=["might"], failure=[RAT])], "foe"),
        ([do("chance", might=[RAT], cunning=[RAT], wisdom=[RAT])], "fight"),
        ([do("chance", might=[RAT], cunning=[RAT])], "foe"),
        ([do("discard", otherwise=[RAT])], "foe"),
        ([do("if", when={"carries": "food"}, then=[RAT])], "foe"),
        ([trial("might")], "trial"),
    ],
)
def test_a_fight_is_certain_only_if_every_way_through_fights(steps, sign):
    assert omens.door_to(card(*steps)).sign == sign


@pytest.mark.parametrize("difficulty", ["merciful", "classic", "dread-10"])
def test_the_rumour_tells_the_dice_and_the_attack_that_the_boss_is_then_met_with(difficulty):
    table = Castle(at=16, difficulty=difficulty, party=("cook", "miller", "smith"))
    rumour = table.view.rumour
    fight = table.turn().view.fight
    assert rumour.attacks == (fight.attack,)
    assert rumour.dice == tuple(fight.standing[: len(fight.rules.dice)])


def test_a_card_with_no_omen_is_given_one_that_suits_it():
    given = {omen_of(omens.door_to(card(step))) for step in (RAT, trial("might"), PAUSE)}
    assert len(given) == 3 and all(given)


def test_the_boss_has_no_doors_and_is_the_one_that_was_rumoured():
    table = Castle(chapters=1).walk(1)
    assert (table.asks, table.view.doors) == ("who_turns", ())
    assert table.turn().view.card.id == table.view.rumour.boss


def test_the_rumour_is_heard_at_the_start_and_only_in_omens_mode():
    for mode, times in (("omens", 1), ("classic", 0)):
        opening = game.new_game(catalog(), game.Setup(mode=mode))
        assert sum(isinstance(event, ev.RumourHeard) for beat in opening.beats for event in beat.events) == times
    view = opening.state.view
    assert (view.doors, view.rumour, view.stage, view.prisoners[0].talent) == ((), None, None, None)


@pytest.mark.parametrize(("chapters", "begins"), [(15, [1, 6, 11]), (9, [1, 4, 7]), (2, [1, 2, 3]), (1, [1, 2])])
def test_the_stages_share_the_castle_and_the_last_holds_the_boss(chapters, begins):
    stages = Castle(chapters=chapters).view.stages
    assert ([stage.begins for stage in stages], stages[-1].name) == (begins, "The Castle Wakes")


def test_a_stage_is_announced_before_its_first_doors_are_picked():
    table = Castle().walk(4)
    assert table.view.stage.name == "The Castle Sleeps"
    assert (table.walk(1).view.stage.name, table.asks) == ("The Castle Stirs", "door")
    assert table.chronicle[-1].startswith("The Castle Stirs. Each chapter’s foe has 1 more attack.")


@pytest.mark.parametrize(("chapter", "trap", "attack", "bells"), [(5, 1, 1, 0), (6, 2, 2, 0), (11, 3, 3, 1)])
def test_the_same_card_is_worse_in_each_stage(chapter, trap, attack, bells):
    table = Castle(card(hurt(1), RAT), at=chapter).door(0).turn("tanner")
    assert (lost(table), table.view.fight.attack) == ([0, trap + bells], attack)


def test_the_woken_castle_arms_the_boss():
    table = Castle(party=("cook", "tailor", "smith"), boss=card(RAT, kind="boss"), at=16).turn()
    assert (table.foe, table.view.fight.attack) == ("MWWWW", 3)


def test_no_card_stands_behind_two_doors_in_the_longest_castle():
    castle = game.new_game(catalog(), game.Setup(mode="omens", chapters=22)).state.castle
    assert len(set(castle)) == len(castle) == 45


@pytest.mark.parametrize("wrong", [{"mode": "omen"}, {"difficulty": "dread-11"}])
def test_an_unknown_mode_or_difficulty_is_refused_with_the_known_ones(wrong):
    with pytest.raises(ValueError, match="There are: "):
        game.new_game(catalog(), game.Setup(**wrong))
