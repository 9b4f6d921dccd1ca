"""Hint's sentences for the Long Night: what to do, and the reason that weighed most."""

from collections.abc import Sequence
from typing import Final

from game.model.actions import GiveOrder, RollAgain, TurnDie
from game.model.carvings import Carving
from game.model.view import Door, Prisoner, View
from game.rules.analysis.reroll import RerollOdds
from game.rules.engine.fall import Fall
from game.words import carvings, night
from game.words.hints import hearts, sentence
from game.words.names import counted, face_name, listing, name, names, percent, trait_name

ROLL: Final = "Roll: nothing is decided until the dice lie."
TAKE_THE_BLOW: Final = "Take the blow: what could soften it will do more good later."
KEEP_THE_ROLL: Final = "Keep the roll: an item will do more good in a fight."
TAKE_NONE: Final = "Take none: no carving here is better than the one that it would replace."
ONLY_WAY: Final = "Go on: there is only one way."


def _dying(fall: Fall) -> list[int]:
    return [seat for seat, loss in enumerate(fall.losses) if loss >= fall.health[seat]]


def _better_than(view: View, best: Fall, now: Fall) -> str:
    if saved := [seat for seat in _dying(now) if seat not in _dying(best)]:
        return f"it saves {names(view, saved)}"
    if now.standing and not best.standing:
        return "that way the last die breaks"
    if now.winding and not best.winding:
        return "that foils its wind-up"
    if powers := [power.title for slot, power in best.lay.powers if now.left[slot] and not best.left[slot]]:
        return f"that way {listing(dict.fromkeys(powers))} breaks"
    if (spared := sum(now.losses) - sum(best.losses)) > 0:
        return f"that way the party loses {hearts(spared)} less"
    if (hits := sum(best.landed) - sum(now.landed)) > 0:
        return f"that lands {counted(hits, 'more hit', 'more hits')}, and the fight ends sooner"
    if min(best.nerve, best.lay.most_nerve) > now.nerve:
        return "Nerve will do more good later than this die can now"
    if len(best.caught) < len(now.caught):
        return "whoever is guarded cannot be caught"
    return (
        "it spares whoever can least afford the blow"
        if best.losses != now.losses
        else "it leaves the easier dice for later"
    )


def order(view: View, action: GiveOrder, best: Fall, now: Fall) -> str:
    who = name(view.prisoners[action.seat])
    if action.order == "guard":
        deed = f"have {who} guard" + ("" if action.at == action.seat else f" {name(view.prisoners[action.at or 0])}")
    elif action.order == "strike" and action.at is not None:
        die = best.lay.fight.dice[action.at]
        deed = f"have {who} strike at the {die.power.title if die.power else trait_name(die.trait)} die"
    else:
        deed = f"have {who} {action.order}"
    return sentence(deed, _better_than(view, best, now))


def let_it_fall(fall: Fall) -> str:
    if not fall.standing:
        return sentence("let it fall", "the last die breaks")
    if _dying(fall):
        return sentence("let it fall", "no orders that were tried save everyone")
    return sentence("let it fall", "no order and no Nerve would do enough better")


def spend(view: View, action: RollAgain | TurnDie, odds: RerollOdds, now: Fall) -> str:
    prisoner = view.prisoners[action.seat]
    if isinstance(action, TurnDie):
        face = prisoner.trade.die[action.side]
        why = "a life hangs on it" if _dying(now) else "that face is worth more than the Nerve"
        return sentence(
            f"turn {name(prisoner)}’s die to {face.carving.title if face.carving else face_name(face)}", why
        )
    chances = [(odds.finishes, "to break the last die"), (odds.hits, "to hit"), (odds.blocks, "to block")]
    told = listing([f"{percent(chance)} {what}" for chance, what in chances if chance][:2])
    return sentence(f"roll {name(prisoner)}’s die again", f"it has {told}" if told else "another face would do more")


def use(title: str, prisoner: Prisoner, saved: float) -> str:
    why = (
        f"it is worth about {hearts(saved)} here"
        if 1 <= saved < 30
        else "a life hangs on it"
        if saved >= 30
        else "this is the fight to spend it on"
    )
    return sentence(f"have {name(prisoner)} use {title}", why)


def cut(carving: Carving, prisoner: Prisoner, side: int, gain: float, rival: Carving | None, lead: float) -> str:
    deed = f"cut {carvings.title(carving)} into {carvings.whose_face(prisoner, prisoner.carved[side])}"
    close = f", and {carvings.title(rival)} is nearly as good" if rival and lead < 0.1 else ""
    return sentence(deed, f"in practice it is worth about {hearts(max(1, 10 * gain))} in ten rounds{close}")


def face(carving: Carving, prisoner: Prisoner, *, deepening: bool) -> str:
    deed = f"{'deepen' if deepening else 'pick'} {name(prisoner)}’s {carving.title}"
    return sentence(deed, "it gains most by it" if deepening else "it does least for you")


def route(view: View, index: int, rooms: Sequence[Door], rival: Sequence[Door]) -> str:
    def count(way: Sequence[Door], *kinds: str) -> int:
        return sum(door.room in kinds for door in way)

    if count(rooms, "elite") > count(rival, "elite"):
        why = "the party is well enough for an elite, and its rare carving"
    elif count(rooms, "foe", "elite", "pedlar") > count(rival, "foe", "elite", "pedlar"):
        why = "that way wins more carvings, and the party can afford them"
    elif count(rooms, "camp") > count(rival, "camp"):
        why = "that way passes a camp before the keeper"
    else:
        why = "that way should leave you best placed for the keeper"
    return sentence(f"go to {night.room_label(view, index)}", why)


def option(label: str, lead: float) -> str:
    why = (
        "it is close, but that"
        if lead < 1
        else f"by about {hearts(lead)}, that"
        if lead < 30
        else "another could kill, and that"
    )
    return sentence(
        f"choose {label}", f"{why} leaves the party best off, counting carvings as the health that they will save"
    )


def keep(*, old: bool) -> str:
    return sentence("go back to the old face" if old else "keep the new face", "it does more with its best order")


def quoted(label: str) -> str:
    return f"“{label}”"
