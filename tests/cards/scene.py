"""A table for testing what a card does without pinning its numbers, which balance may change."""

from msgspec.structs import replace

from game.model import steps as verbs
from game.model.actions import Rest
from game.model.modes import NEWEST
from game.model.view import Borne, FoeDie
from tests.table import LETTERS, Table, card

# Low enough to show healing, and high enough to survive any one card.
START = 12
PAIR = ("cook", "tanner")
BOTH = set(PAIR)
TRIO = ("cook", "tanner", "miller")


class Scene(Table):
    """The Cook has just turned this card. `change` is what the last action did to each prisoner's health."""

    def __init__(self, top, party=PAIR, health=None, you="cook", **table):
        super().__init__(top, *party, health=dict.fromkeys(party, START) | (health or {}), edition=NEWEST, **table)
        self.turn(you)

    def do(self, action, dice=""):
        before = self.health
        super().do(action, dice)
        self.change = {name: health - before[name] for name, health in self.health.items()}
        return self

    @property
    def hurt(self):
        return {name for name, change in self.change.items() if change < 0}

    @property
    def healed(self):
        return {name for name, change in self.change.items() if change > 0}

    @property
    def over(self):
        return self.asks == "who_turns"

    @property
    def attack(self):
        return self.view.fight.attack

    @property
    def drawn(self):
        return [item.kind for item in self.view.middle]

    @property
    def labels(self):
        options = self.decision.prompt.task.step.options
        return [options[action.index].label for action in self.decision.actions if hasattr(action, "index")]

    @property
    def may_rest(self):
        return {self.party[action.seat] for action in self.offered(Rest)}

    def twist(self, at, *, once=False):
        return next(twist for twist in self.view.fight.rules.twists if (twist.at, twist.once) == (at, once))

    def against(self, letters):
        """Swaps the foe's dice for these, so that the test knows which rolls hit."""
        fight = replace(self.view.fight, dice=tuple(FoeDie(LETTERS[letter]) for letter in letters))
        self.state = replace(self.state, view=replace(self.view, fight=fight))
        return self

    def block(self, rounds=1):
        """Rounds in which a pair neither hits nor is hit."""
        for _ in range(rounds):
            self.against("WWWWWW").roll(cook="CC", tanner="CC")
        return self

    def miss(self):
        """A round in which a pair misses and is hit."""
        return self.against("WWWWWW").roll(cook="C", tanner="C")

    def win(self):
        return self.against("M").roll(cook="M", tanner="M")

    def tries(self, **rolled):
        """The same faces until the trial ends."""
        while self.asks == "try":
            self.roll(**rolled)
        return self

    def next_fight(self, against="WWWWWW", attack=3, kind="chapter"):
        """Goes on to a plain fight in the next chapter."""
        foe = card({"do": "fight", "dice": [LETTERS[letter] for letter in against], "attack": attack}, kind=kind)
        self.state = replace(self.state, castle=(card(), foe))
        return self.turn("cook")

    def boss(self, against="WWWWWW", attack=3):
        return self.next_fight(against, attack, "boss")

    def cursed(self, name):
        """Gives this prisoner a curse that does nothing."""
        curse = (Borne(verbs.Mark("Hexed", lasts="run", curse=True)),)
        party = [replace(p, marks=curse) if at == self.seat(name) else p for at, p in enumerate(self.view.prisoners)]
        self.state = replace(self.state, view=replace(self.view, prisoners=tuple(party)))
        return self


def chosen(top, label, party=PAIR, **table):
    return Scene(top, party, **table).choose(label)


def amount(steps):
    """The first loss or gain among these steps."""
    return next(step.amount for step in verbs.walk(steps) if isinstance(step, verbs.Hurt | verbs.Heal))
