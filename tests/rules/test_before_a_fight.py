"""Items that can be used only until a fight's first roll."""

import pytest

from build_scripts.gallery.studio import run_of
from game.bus import ActionRequested, Bus
from game.model.actions import TurnCard, Use
from game.playthrough import Playthrough
from game.words import prompts
from tests.rules.kit import PAUSE, RAT, chapter, do, heal, twist
from tests.table import Table, card, fight, item

STONE = item("stone", when={"before_fight": True}, use=[do("remove_dice")])
GRACE = item("grace", "food", when={"before_fight": True}, use=[heal(2)])


def test_it_can_be_used_once_the_foe_has_its_dice_and_until_the_first_roll():
    table = chapter(PAUSE, do("fight", dice=["might"] * 3, attack=1), RAT, carrying={"cook": [STONE, STONE]})
    assert not table.offered(Use)
    assert table.choose("Go on").use("cook", "stone").foe == "MM"
    assert prompts.now_or_never(table.view) == "Use Stone now, or not in this fight. "
    assert table.roll(cook="M", tanner="C").asks == "round"
    assert not (table.offered(Use) or prompts.now_or_never(table.view))
    assert table.roll(cook="M", tanner="C").use("cook", "stone").view.fight is None


def test_false_holds_at_every_other_time():
    late = item("late", when={"before_fight": False}, use=[do("draw")])
    table = chapter(PAUSE, RAT, carrying={"cook": [late]})
    assert table.offered(Use)
    assert not table.choose("Go on").offered(Use)
    assert table.roll(cook="C", tanner="C").offered(Use)


@pytest.mark.parametrize("held", [STONE, GRACE])
@pytest.mark.parametrize(
    "rules", [{"single": True}, {"rest": "never"}, {"twists": [twist("roll", do("symbol", trait="might"))]}]
)
def test_the_game_does_not_play_on_past_the_chance(held, rules):
    bus = Bus()
    table = Table(card(RAT | rules), health={"cook": 9}, carrying={"cook": [held]})
    playthrough = Playthrough(bus, run_of(table.state))
    bus.publish(ActionRequested(TurnCard(0)))
    assert playthrough.run.actions == (TurnCard(0),)
    assert Use(0, held.id) in playthrough.decision.actions


def test_a_twist_can_ask_too():
    table = fight(
        against="M", attack=1, health={"cook": 5}, twists=[twist("round_start", heal(1), when={"before_fight": True})]
    )
    assert table.roll(cook="CC", tanner="CC").health["cook"] == 6
