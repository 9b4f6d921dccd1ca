"""Makes the Long Night's foes and rooms into cards, and Classic's fights into foes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from game.model.cards import Card, Item
from game.model.night import Foe, LaterPhase, NightBox, NightRoom
from game.model.steps import Fight, FoePhase, Steps, with_branches
from game.model.tactics import FoeIntent, IntentKind, Power, Tactics

Named = TypeVar("Named", Power, IntentKind)
Form = TypeVar("Form", Fight, FoePhase)


def look_up(name: str, owner: str, known: Sequence[Named]) -> Named:
    """A pack's own comes before the base game's. `check` has seen to it that there is one."""
    by_id = {each.id: each for each in known}
    return by_id.get(f"{owner.partition(':')[0]}:{name}") or by_id[f"base:{name}"]


def foe_card(foe: Foe, box: NightBox, spoils: Steps = ()) -> Card:
    return _foe_card(foe, box.powers, box.intents, spoils)


@lru_cache(maxsize=512)
def _foe_card(foe: Foe, powers: tuple[Power, ...], kinds: tuple[IntentKind, ...], spoils: Steps) -> Card:
    def form(written: Foe | LaterPhase) -> dict[str, Any]:
        dice = [die.partition(" ")[::2] for die in written.dice]
        intents = tuple(FoeIntent(look_up(each.intent, foe.id, kinds), each.blow) for each in written.intents)
        attack = max(intent.blow for intent in intents)
        held = tuple(look_up(power, foe.id, powers) if power else None for _, power in dice)
        return {
            "attack": attack,
            "dice": tuple(trait for trait, _ in dice),
            "per_prisoner": written.per_prisoner,
            "rest": "never",
            "twists": written.twists,
            "tactics": Tactics(intents, attack, held, written.sturdy, foe.fury),
        }

    later = tuple(FoePhase(name=phase.name, text=phase.text, **form(phase)) for phase in foe.phases)
    fight = Fight(foe=foe.foe, loot=0, won=foe.won + spoils, phase=foe.phase, phases=later, **form(foe))
    return Card(
        foe.id, foe.rank, foe.title, foe.text, (fight,), foe.omen, foe.death, foe.entrance, foe.victory, foe.voice
    )


def room_card(room: NightRoom) -> Card:
    return Card(room.id, room.room, room.title, room.text, room.steps, room.omen, room.death)


@lru_cache(maxsize=1024)
def by_orders(card: Card, plain: IntentKind) -> Card:
    """Any fight that has no tactics gets one intent, which strikes for its attack. Everyone rolls in it."""

    def form(written: Form) -> Form:
        tactics = written.tactics or Tactics((FoeIntent(plain, written.attack),), written.attack)
        twists = tuple(twist for twist in written.twists if twist.at != "rest")
        return replace(written, tactics=tactics, rest="never", single=False, attacks="all", twists=twists)

    def converted(steps: Steps) -> Steps:
        own = (replace(form(s), phases=tuple(map(form, s.phases))) if isinstance(s, Fight) else s for s in steps)
        return tuple(with_branches(step, converted) for step in own)

    return replace(card, steps=converted(card.steps))


def means_something(item: Item) -> bool:
    """Nobody rests in this mode."""
    return bool(item.use or item.companion) or any(twist.at != "rest" for twist in item.twists)
