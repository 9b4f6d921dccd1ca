"""Carries out the players' answer to a prompt."""

from game.model import actions as acts
from game.model.events import PrisonerPicked
from game.model.state import Phase, Prompt
from game.model.steps import Chance
from game.rules.engine import combat, dice, orders, trials
from game.rules.engine.table import Table
from game.rules.flow import agenda, chapters, handing, items, meddling
from game.rules.verbs.items import give_up
from game.rules.verbs.night import cut, pick_face
from game.rules.verbs.rolls import roll_chance
from game.rules.verbs.story import pick_option


def answer(table: Table, prompt: Prompt, action: acts.Action) -> None:
    task = prompt.task
    match action:
        case acts.Roll() if isinstance(task.step, Chance):
            roll_chance(table, task.step, task)
        case acts.Roll() if prompt.kind == "try":
            trials.roll_try(table, task)
        case acts.Roll() | acts.Rest() | acts.SendIn():
            combat.play_round(table, action)
        case acts.Keep():
            dice.keep(table, action)
        case acts.Pass() if prompt.kind == "carving":
            cut(table, task, None)
        case acts.Pass():
            pass
        case acts.GiveOrder() | acts.RollAgain() | acts.TurnDie():
            orders.adjust(table, task, action)
        case acts.Cut():
            cut(table, task, action)
        case acts.PickFace():
            pick_face(table, task, action)
        case acts.PickDoor():
            chapters.pick_door(table, action.index)
        case acts.TurnCard():
            chapters.turn_card(table, action.seat)
        case acts.PickOption():
            pick_option(table, task, action.index)
        case acts.PickPrisoner():
            assert not isinstance(task.step, Phase)
            table.emit(PrisonerPicked(action.seat))
            agenda.aim_at(table, task.step, task, action.seat)
        case acts.GiveUp():
            give_up(table, task, action)
        case acts.Meddle() | acts.Scheme():
            meddling.play(table, prompt, action)
        case acts.Use():
            table.agenda.append(task)
            items.use(table, action)
        case acts.Take() | acts.Give() | acts.Drop():
            table.agenda.append(task)
            handing.hand_over(table, action)
