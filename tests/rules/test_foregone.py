from build_scripts.gallery.studio import run_of
from game.bus import ActionRequested, Bus, UndoRequested
from game.model.actions import PickOption, Rest, Roll, SendIn, TurnCard
from game.playthrough import Playthrough
from game.rules.analysis.foregone import foregone
from tests.table import Table, card, fight, item

SURE = {"twists": [{"at": "roll", "steps": [{"do": "symbol", "trait": "might"}]}]}
BARRED = {"label": "Pay", "needs": {"carries": "anything"}}


def played(table):
    return (found := foregone(table.view, table.decision)) and (found[0], found[1].why)


def test_a_trial_that_can_no_longer_be_passed_or_failed_plays_on():
    table = Table("ossuary").turn().choose("Sort out who is who").pick("cook")
    assert played(table) is None
    assert played(table.roll(cook="M")) == (Roll(), "cannot_pass")
    assert played(Table(card({"do": "trial", "wants": ["might", "cunning", "wisdom"]})).turn()) == (
        Roll(),
        "sure_to_pass",
    )


def test_a_round_that_any_roll_wins_plays_on_unless_there_is_a_rest_to_share_out():
    assert played(fight(against="M", attack=1)) is None
    assert played(fight(against="M", attack=1, **SURE)) == (Roll(), "sure_to_win")
    assert played(fight(against="M", attack=1, health={"tanner": 9}, **SURE)) == (Rest(1), "sure_to_win")
    assert played(fight(against="MM", attack=1, health={"tanner": 9}, **SURE)) is None
    assert played(fight(against="M", attack=1, health={"tanner": 9, "cook": 9}, **SURE)) is None


def test_one_answer_plays_on_unless_it_kills_or_an_item_could_come_first():
    only = card({"do": "choose", "options": [{"label": "Bleed", "steps": [{"do": "hurt", "amount": 3}]}, BARRED]})
    assert played(Table(only).turn()) == (PickOption(0), "one_answer")
    assert played(Table(only, health={"cook": 3}).turn()) is None
    assert played(Table("empty_champion").turn().choose("Accept the challenge")) == (SendIn(0), "first_to_fight")
    sack = item("sack", use=[{"do": "draw"}])
    assert played(Table("empty_champion", carrying={"cook": [sack]}).turn().choose("Accept the challenge")) is None


def play(table):
    bus = Bus()
    return Playthrough(bus, run_of(table.state)), bus


def test_it_is_a_recorded_action_with_its_reason_and_undo_steps_over_it():
    inner = {"do": "choose", "options": [{"label": "On"}, BARRED]}
    playthrough, bus = play(
        Table(card({"do": "choose", "options": [{"label": "In", "steps": [inner]}, {"label": "Out"}]}))
    )
    bus.publish(ActionRequested(TurnCard(0)))
    bus.publish(ActionRequested(PickOption(0)))
    assert playthrough.run.actions == (TurnCard(0), PickOption(0), PickOption(0))
    assert "There is only one way." in [entry.text for entry in playthrough.run.chronicle]
    bus.publish(UndoRequested())
    assert playthrough.run.actions == (TurnCard(0),)
