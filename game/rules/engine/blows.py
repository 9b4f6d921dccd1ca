"""How hard a foe's intent strikes, and what that is made of."""

from collections.abc import Iterable
from typing import NamedTuple

from game.model.tactics import Power
from game.model.view import Combat


class BlowSum(NamedTuple):
    written: int
    # What hardships, items and carvings have made of the foe's attack.
    changed: int
    fury: int
    powers: int
    doubled: bool

    def with_powers(self, powers: int) -> int:
        """A foe that could never hurt anyone would let the party heal for ever."""
        return max(1, self.written + self.changed + self.fury + powers) * (2 if self.doubled else 1)

    @property
    def total(self) -> int:
        return self.with_powers(self.powers)


def standing_powers(fight: Combat) -> list[Power]:
    return [die.power for die in fight.dice if die.power and not die.broken]


def blow_sum(fight: Combat, ahead: int = 0) -> BlowSum:
    """Of this round's intent, or of one to come if nothing changes meanwhile."""
    temper, tactics = fight.temper, fight.rules.tactics
    assert temper is not None and tactics is not None
    cycle = len(tactics.intents)
    fury = temper.fury + tactics.fury * ((temper.turn + ahead) // cycle - temper.turn // cycle)
    fury += sum(fight.intent(at).kind.fury for at in range(ahead))
    changed = (fight.usual_attack if ahead else fight.attack) - tactics.attack - temper.calm
    powers = sum([power.blow for power in standing_powers(fight)])
    return BlowSum(fight.intent(ahead).blow, changed, fury, powers, temper.doubled and not ahead)


def rounds_to_burst(fight: Combat, power: Power) -> int:
    """0 if it bursts in this round."""
    assert fight.temper is not None
    return -(fight.temper.turn + 1) % power.fuse


def burst(fight: Combat, powers: Iterable[Power]) -> int:
    """What these add for everyone in this round."""
    return sum([power.burst for power in powers if power.fuse and not rounds_to_burst(fight, power)])
