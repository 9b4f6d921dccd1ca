"""Turning a card, and leaving it."""

from game.model.events import CardTurned, ChapterEnded, DoorPicked, RumourHeard
from game.model.state import Task
from game.model.view import Cause
from game.rules.engine import hands, marks, twists
from game.rules.engine.health import end_run
from game.rules.engine.table import Table, Unknowable
from game.rules.flow import acts, hardships, omens
from game.rules.verbs.night import regain_talents


def pick_door(table: Table, index: int) -> None:
    """The castle is left as it is until the card is turned, so that the pick can be undone."""
    table.change(door=index)
    table.emit(DoorPicked(index))
    if table.view.doors[index].room not in (None, "chapter"):
        # The party walks in together, so nobody is asked who turns the card.
        table.agenda.pop()
        turn_card(table, None)


def turn_card(table: Table, seat: int | None) -> None:
    """The start card is turned by nobody."""
    if table.imagined:
        raise Unknowable
    hands.clear_middle(table)
    chapter = table.view.chapter + (seat is not None or table.view.door is not None)
    if chapter == table.view.midpoint and not table.view.night:
        regain_talents(table)
    table.revealed = True
    table.change(you=seat, chapter=chapter, tale=(), rolls=0, spent=())
    card = acts.take_card(table) if table.view.night and table.view.doors else omens.take_card(table)
    card = hardships.in_force(table.view, card)
    table.change(card=card)
    if seat is not None:
        table.change_prisoner(seat, cards_turned=table.view.prisoners[seat].cards_turned + 1)
    table.emit(CardTurned())
    if seat is None and table.view.rumour:
        table.emit(RumourHeard())
    table.push_phases("end_chapter")
    if card.steps:
        table.push(card.steps, Task(card.steps[0], (seat or 0,), Cause("card", card.title)))
    if card.kind == "camp" and table.view.sickness:
        marks.sicken(table, table.view.seats, -table.view.sickness.eased_by_a_camp)
    twists.fire(table, "chapter_start")


def end_chapter(table: Table, _task: Task) -> None:
    marks.expire(table, lambda borne: borne.mark.lasts in ("round", "chapter"))
    table.emit(ChapterEnded())
    if table.castle or table.imagined:
        table.push_phases("who_turns")
        if not table.imagined:
            (acts.approach if table.view.act else omens.approach)(table)
    else:
        end_run(table, "escaped")
