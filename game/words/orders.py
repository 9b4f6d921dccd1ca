"""What is said of a roll that waits for its orders: each die's part, the whole round's, and what Nerve can buy."""

from collections.abc import Mapping
from typing import Final

from game.model.carvings import OrderKind
from game.model.view import Order, View
from game.rules.analysis.reroll import RerollOdds
from game.rules.engine import nerve
from game.rules.engine.fall import GUARD, Fall
from game.words import prompts
from game.words.names import GLYPHS, capital, counted, label, listing, name, percent, signed

LET_IT_FALL: Final = "Let it fall"
NERVE: Final = "Nerve"
TITLES: Final[dict[OrderKind, str]] = {"strike": "Strike", "guard": "Guard", "steady": "Steady"}
ABOUT: Final[dict[OrderKind, str]] = {
    "strike": "Each symbol hits a matching die. Press again to aim at another, or drag the die onto one.",
    "guard": f"Each symbol stops {GUARD} of the blow at one of you. Press again, or drag the die, to change whom.",
    "steady": "Each symbol gains 1 Nerve as the round ends.",
}
SEIZED, IS_SEIZED = "Seized", "This prisoner was seized, and cannot strike in this round."
NERVE_BUYS: Final = f"{nerve.TO_ROLL_AGAIN}: roll again", f"{nerve.TO_TURN}: pick a face"
GUARDED: Final = "guarded"
READ_THE_FOE: Final = "Read its intent, and roll."
TURN_TO_IT: Final = f"Press to turn the die to this face, for {nerve.TO_TURN} Nerve."
NO_NERVE: Final = "The party has no Nerve. Steady gains some."
AIM_AT_IT: Final = "Press to aim a strike at it."
SHELTERED: Final = "A neighbour shelters it, so it cannot be hit yet."
WOUND_UP, FOILED, CALMED = "Doubled!", "Foiled", "Softened"


def about_nerve(held: int, most: int) -> tuple[str, str]:
    return f"{NERVE}: {held} of {most}", (
        f"The party shares it, and keeps it between fights. {nerve.TO_ROLL_AGAIN} rolls a die again. {nerve.TO_TURN} "
        "turns a die to any face: press that face on its owner’s panel. Steady gains more."
    )


def order_key(kind: OrderKind, key: str) -> tuple[str, str]:
    return TITLES[kind], ABOUT[kind] + (f"\n{key} goes through this die’s orders." if key else "")


def part(view: View, fall: Fall, at: int, order: Order) -> list[tuple[str, ...]]:
    """What one die will do, a line for each thing, each from its fullest wording to its shortest."""
    hand = fall.lay.hands[at]
    own = [each for each in fall.log or () if each.seat == hand.seat]
    lines: list[tuple[str, ...]] = []
    if hits := fall.landed[hand.seat]:
        lines.append((f"Lands {hits} hit{'s' * (hits > 1)}", f"{hits} hit{'s' * (hits > 1)}"))
    elif order.kind == "strike":
        lines.append(("Hits nothing", "Misses"))
    if guards := [each for each in own if each.what == "guard"]:
        wards, most = {seat for each in guards for seat in each.on}, max(each.amount for each in guards)
        most = sum(each.amount for each in guards) if len(wards) == 1 else most
        ward = view.prisoners[min(wards)]
        whom = ("everyone", "all") if len(wards) > 1 else (name(ward), label(ward))
        lines.append(
            (f"Guards {whom[0]}: {most}", f"Guards {whom[1]}: {most}", f"{capital(whom[1])} +{most}", f"Guards {most}")
        )
    elif order.kind == "guard":
        lines.append(("Nothing to guard", "No guard"))
    if gained := sum(each.amount for each in own if each.what == "nerve"):
        kept = min(gained, fall.lay.most_nerve - fall.lay.nerve)
        lines.append((f"Gains {kept} Nerve", f"+{kept} Nerve") if kept > 0 else ("Nerve is full", "Full"))
    elif order.kind == "steady":
        lines.append(("Gains nothing", "No Nerve"))
    if hand.blocks and fall.blows[hand.seat]:
        lines.append(("Cannot block this", "No block") if fall.lay.intent.pierces else ("Blocks",))
    return lines


def outcome(view: View, fall: Fall, in_all: Mapping[int, float]) -> str:
    """What the whole round will come to. By seat, `in_all` is what is lost once twists have had their turn too."""
    fight, kind = fall.lay.fight, fall.lay.intent
    costs = prompts.losses(view, {seat: max(cost, round(in_all.get(seat, 0))) for seat, cost in enumerate(fall.costs)})
    if not fall.standing:
        return f"{'This phase breaks.' if fight.rules.phases else 'It falls.'} {costs}".strip()
    hits = sum(fall.landed)
    struck = (
        f"{capital(counted(fall.broken, 'die breaks', 'dice break'))}."
        if fall.broken
        else "No die breaks." * bool(hits)
    )
    caught = prompts.subjects(view, list(fall.caught)) if fall.caught else ""
    parts = [
        struck,
        costs or "Nobody is hurt.",
        ("It winds up." if fall.winding else "Its wind-up is foiled.") * bool(kind.winds_up),
        f"{caught} will be seized." * bool(caught and kind.seizes),
        "It snatches an item." * (kind.snatches and any(view.prisoners[seat].goods for seat in fall.caught)),
    ]
    return " ".join(filter(None, parts))


def roll_again(cost: int) -> str:
    return f"Roll again: {cost} Nerve" if cost else "Roll again, for nothing"


def chances(odds: RerollOdds) -> str:
    each = (
        (odds.hits, "to hit"),
        (odds.blocks, "to block"),
        (odds.carved, "for a carving"),
        (odds.finishes, "to break the last die"),
    )
    lines = [
        f"{listing(f'{percent(chance)} {what}' for chance, what in each if chance) or 'No face would hit or block'}."
    ]
    lines += [f"{percent(odds.safe)} that everyone then lives, with the proposed orders."] * (odds.safe < 1)
    return "\n".join(lines)


def in_full(parts: list[tuple[str, ...]]) -> str:
    return " ".join(f"{wordings[0]}." for wordings in parts)


def shielded(amount: int) -> str:
    return f"{GLYPHS['shield']}{amount}"


def nerve_change(change: int) -> str:
    return f"{signed(change)} {NERVE}"
