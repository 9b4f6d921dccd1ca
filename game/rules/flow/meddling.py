"""The moves of whoever plays the castle. They leave the party's question as it was, and none has to be made."""

from typing import Final

from msgspec.structs import replace

from game.model.actions import CastleMove, Meddle, Scheme, Whim
from game.model.events import Meddled, Schemed
from game.model.state import DecisionKind, Prompt
from game.model.steps import CHAPTER_DICE_IN_THE_BOX, AddDice, Attack, Draw, Heal, Hurt, RemoveDice, Steps
from game.model.view import Cause, Combat, View
from game.rules.engine.table import Table

# Replays name these, so one that has been released must go on doing the same.
WHIMS: Final[dict[Whim, Steps]] = {
    "crust": (Heal(2, "weakest"),),
    "stumble": (Attack(-1, "round"),),
    "crack": (RemoveDice(),),
    "spite": (Attack(1, "round"),),
    "muster": (AddDice(rolled=1),),
    "chill": (Hurt(2, "strongest"),),
    "bargain": (AddDice(rolled=1), Draw()),
}
BOONS: Final[tuple[Whim, ...]] = ("crust", "stumble", "crack")
BANES: Final[tuple[Whim, ...]] = ("spite", "muster", "chill")
_THE_CASTLE: Final = Cause("castle", "")


def castle_moves(view: View, kind: DecisionKind) -> list[CastleMove]:
    """A foe with a choice of intents can be told its next, once a round. Any other fight may open with a whim."""
    fight = view.fight
    if not (fight and fight.standing and kind in ("round", "orders")):
        return []
    if fight.temper and fight.rules.tactics and len(set(cycle := fight.rules.tactics.intents)) > 1:
        return [] if fight.temper.turn + 1 in dict(fight.temper.schemes) else [*map(Scheme, range(len(cycle)))]
    if kind != "round" or not fight.opening or fight.meddled == fight.phase:
        return []
    return [*map(Meddle, _whims(view, fight))]


def _whims(view: View, fight: Combat) -> list[Whim]:
    """A boon, a bane and a bargain. None ends the fight or a life by itself, and none does nothing."""
    weakest = min(view.prisoners, key=lambda each: each.health)
    room = len(fight.standing) < CHAPTER_DICE_IN_THE_BOX
    possible: dict[Whim, object] = {
        "crust": weakest.health < weakest.max_health,
        "stumble": fight.attack > 0,
        "crack": len(fight.standing) > 1,
        "spite": True,
        "muster": room,
        "chill": max(each.health for each in view.prisoners) > 4,
        "bargain": room and view.deck_size,
    }
    kinds: tuple[tuple[Whim, ...], ...] = BOONS, BANES, ("bargain",)
    open_now = ([whim for whim in kind if possible[whim]] for kind in kinds)
    return [each[(view.chapter + fight.phase) % len(each)] for each in open_now if each]


def play(table: Table, prompt: Prompt, move: CastleMove) -> None:
    # The party cannot take back what it did not do.
    table.revealed = True
    if isinstance(move, Scheme):
        table.change_temper(schemes=(*table.temper.schemes[-1:], (table.temper.turn + 1, move.intent)))
        table.emit(Schemed())
        table.ask(prompt.kind, prompt.task)
        return
    table.change_fight(meddled=table.fight.phase)
    table.emit(Meddled(move.whim))
    table.agenda.append(prompt.task)
    table.push(WHIMS[move.whim], replace(prompt.task, cause=_THE_CASTLE), table.view.seats[:1])
