"""The verbs that tell a card's story and steer through it."""

from game.model.events import OptionPicked, Told
from game.model.state import Task
from game.model.steps import Choose, Each, If, Say
from game.rules.engine.select import matching, select
from game.rules.engine.table import Table
from game.rules.verbs.declaration import Verb


def _tell(table: Table, text: str) -> None:
    if text:
        table.change(tale=(*table.view.tale[-7:], text))
        table.emit(Told(text))


SAY = Verb(Say, lambda table, step, _task: _tell(table, step.text), stands="anywhere", does={"tells"})


def pick_option(table: Table, task: Task, index: int) -> None:
    assert isinstance(task.step, Choose)
    option = task.step.options[index]
    table.emit(OptionPicked(option))
    _tell(table, option.text)
    table.push(option.steps, task)


CHOOSE = Verb(
    Choose,
    lambda table, _step, task: table.ask("option", task),
    stands="anywhere",
    does=set(),
    flawed=lambda step: all(option.needs for option in step.options),
)


def _if(table: Table, step: If, task: Task) -> None:
    if them := matching(table.view, step.when, task.them):
        table.push(step.then, task, them)
    else:
        table.push(step.otherwise, task)


IF = Verb(If, _if, stands="anywhere", does=set())


def _each(table: Table, step: Each, task: Task) -> None:
    for seat in reversed(select(table.view, step.who, task.them)):
        table.push(step.steps, task, (seat,))


EACH = Verb(Each, _each, stands="anywhere", does={"repeats"})
