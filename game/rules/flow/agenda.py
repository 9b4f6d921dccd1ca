"""Works through the agenda until the players are needed or the run is over."""

from collections.abc import Callable
from typing import Any

from game.model import steps as verbs
from game.model.state import Phase, PhaseName, Task
from game.rules.engine import combat, dice, foe, hands, health, marks, story, trials
from game.rules.engine.table import Table

Window = Callable[[Table, Task], None]

_VERBS: dict[type, Callable[[Table, Any, Task], None]] = {
    verbs.Say: story.say,
    verbs.Choose: lambda table, _step, task: table.ask("option", task),
    verbs.If: story.branch,
    verbs.Each: story.each,
    verbs.Hurt: health.hurt,
    verbs.Heal: health.heal,
    verbs.Blow: health.change_blow,
    verbs.Draw: hands.draw,
    verbs.Discard: hands.demand,
    verbs.Mark: marks.mark,
    verbs.Trial: trials.begin,
    verbs.Chance: trials.chance,
    verbs.Fight: combat.begin,
    verbs.AddDice: foe.add_dice,
    verbs.RemoveDice: foe.remove_dice,
    verbs.TurnDice: foe.turn_dice,
    verbs.Attack: foe.change_attack,
    verbs.EndFight: foe.end_fight,
    verbs.Symbol: dice.add_symbols,
    verbs.Reroll: dice.reroll,
}

_PHASES: dict[PhaseName, Callable[[Table, Task], None]] = {
    "door": lambda table, task: table.ask("door", task),
    "who_turns": lambda table, task: table.ask("who_turns", task),
    "end_chapter": story.end_chapter,
    "begin_round": combat.begin_round,
    "round": lambda table, task: table.ask("round", task),
    "roll_round": combat.roll_round,
    "strike": combat.strike,
    "foe_attacks": combat.foe_attacks,
    "end_round": combat.end_round,
    "round_over": combat.round_over,
    "begin_try": trials.begin_try,
    "try": lambda table, task: table.ask("try", task),
    "judge": trials.judge,
    "end_trial": trials.end,
    "land": health.land,
}


def run(table: Table, window: Window | None = None, until: PhaseName | None = None) -> None:
    """`window` decides whether to stop for items. Without it, every roll stands and every blow lands."""
    agenda = table.agenda
    while agenda and table.prompt is None:
        task = agenda.pop()
        step = task.step
        if isinstance(step, Phase):
            if step.name == until:
                return
            if step.name not in ("after_roll", "before_harm"):
                _PHASES[step.name](table, task)
            elif window:
                window(table, task)
        elif isinstance(step, verbs.Aimed) and step.who in ("chosen", "helper"):
            story.ask_who(table, step, task)
        else:
            _VERBS[type(step)](table, step, task)
