"""The way through the Long Night's maps, a floor at a time."""

from game.model.cards import Card
from game.model.events import ActBegan, DoorsShown
from game.model.night import FLOORS
from game.rules.engine.table import Table


def approach(table: Table) -> None:
    night = table.night
    floor = night.floor(len(night.path))
    table.change(doors=tuple(floor[lane] for lane in night.lanes))
    table.emit(DoorsShown() if len(night.path) % FLOORS else ActBegan())
    table.push_phases("door")


def take_card(table: Table) -> Card:
    """The castle holds a card for every room. Those of this floor's other rooms are gone."""
    night = table.night
    lane, width = night.lanes[table.view.door or 0], len(night.floor(len(night.path)))
    card, table.castle = table.castle[-1 - lane], table.castle[:-width]
    table.change_night(path=(*night.path, lane))
    table.change(doors=(), door=None)
    return card
