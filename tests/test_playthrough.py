import pytest

from build_scripts.gallery.studio import run_of
from game.autosave import autosave
from game.bus import ActionRequested, Advanced, Bus, UndoRequested
from game.model.actions import Roll, Take, TurnCard
from game.playthrough import Playthrough
from game.storage import saves
from game.storage.background_writer import BackgroundWriter
from tests.table import Table, card, fight, item

SALT = item("salt", use=[{"do": "remove_dice"}])


@pytest.fixture
def writer():
    writer = BackgroundWriter()
    yield writer
    writer.wait()


def test_every_action_and_every_undo_is_saved(writer):
    bus = Bus()
    playthrough = Playthrough(bus, run_of(Table(card(), middle=[SALT]).state))
    autosave(bus, writer, playthrough.run)
    for message in (ActionRequested(Take(0, SALT.id)), UndoRequested(), ActionRequested(TurnCard(0))):
        before = playthrough.run
        bus.publish(message)
        writer.wait()
        assert saves.read_all().runs == [playthrough.run] != [before]


def test_undo_stops_at_a_reveal():
    bus = Bus()
    playthrough = Playthrough(bus, run_of(Table(card(), middle=[SALT]).state))
    bus.publish(ActionRequested(Take(0, SALT.id)))
    assert playthrough.can_undo
    bus.publish(ActionRequested(TurnCard(0)))
    bus.publish(UndoRequested())
    assert playthrough.run.actions == (Take(0, SALT.id), TurnCard(0))


@pytest.mark.parametrize(("setting", "asked"), [("helpful", "after_roll"), ("decisive", "round"), ("vital", "round")])
def test_the_setting_says_whether_a_merely_helpful_item_stops_the_game(setting, asked):
    bus, table = Bus(), fight(against="MMMCCCWWW", attack=1, carrying={"cook": [SALT]})
    playthrough = Playthrough(bus, run_of(table.state))
    told = []
    bus.subscribe(Advanced, told.append)
    bus.publish(ActionRequested(Roll(), item_stops=setting))
    assert playthrough.decision.kind == asked
    assert [message.beats[-1].view for message in told] == [playthrough.run.state.view]
