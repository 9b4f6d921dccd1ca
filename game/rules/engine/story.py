"""Turning a card, and the verbs that steer through it."""

from msgspec.structs import replace

from game.model.events import CardTurned, ChapterEnded, OptionPicked, PrisonerPicked, RumourHeard, Told
from game.model.state import Task
from game.model.steps import Aimed, Choose, Each, If, Say
from game.model.view import Cause
from game.rules.engine import hands, hardships, marks, omens, twists
from game.rules.engine.health import end_run
from game.rules.engine.select import candidates, matching, select
from game.rules.engine.table import Table, Unknowable


def turn_card(table: Table, seat: int | None) -> None:
    """The start card is turned by nobody."""
    if table.imagined:
        raise Unknowable
    hands.clear_middle(table)
    chapter = table.view.chapter + (seat is not None)
    if chapter == table.view.midpoint:
        omens.regain_talents(table)
    table.revealed = True
    table.change(you=seat, chapter=chapter, tale=(), rolls=0, spent=())
    card = omens.take_card(table)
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
    twists.fire(table, "chapter_start")


def end_chapter(table: Table, _task: Task) -> None:
    marks.expire(table, lambda borne: borne.mark.lasts in ("round", "chapter"))
    table.emit(ChapterEnded())
    if table.castle or table.imagined:
        table.push_phases("who_turns")
        if not table.imagined:
            omens.approach(table)
    else:
        end_run(table, "escaped")


def tell(table: Table, text: str) -> None:
    if text:
        table.change(tale=(*table.view.tale[-7:], text))
        table.emit(Told(text))


def say(table: Table, step: Say, _task: Task) -> None:
    tell(table, step.text)


def pick_option(table: Table, task: Task, index: int) -> None:
    assert isinstance(task.step, Choose)
    option = task.step.options[index]
    table.emit(OptionPicked(option))
    tell(table, option.text)
    table.push(option.steps, task)


def ask_who(table: Table, step: Aimed, task: Task) -> None:
    seats = candidates(table.view, step, task.them)
    if len(seats) == 1:
        table.push((replace(step, who="them"),), task, seats)
    else:
        table.ask("prisoner", task)


def pick_prisoner(table: Table, task: Task, seat: int) -> None:
    assert isinstance(task.step, Aimed)
    table.emit(PrisonerPicked(seat))
    table.push((replace(task.step, who="them"),), task, (seat,))


def branch(table: Table, step: If, task: Task) -> None:
    if them := matching(table.view, step.when, task.them):
        table.push(step.then, task, them)
    else:
        table.push(step.otherwise, task)


def each(table: Table, step: Each, task: Task) -> None:
    for seat in reversed(select(table.view, step.who, task.them)):
        table.push(step.steps, task, (seat,))
