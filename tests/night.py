"""A Long Night table with scripted dice, so that a test of its rules reads like the rule book."""

from msgspec.structs import replace

import game
from game.model import actions as acts
from game.model.cards import short_id
from game.model.carvings import Carving
from game.model.modes import NEWEST
from game.model.night import Foe, Intended, LaterPhase
from game.model.traits import Face
from game.rules.engine.carved_dice import with_carving
from game.rules.flow.night_cards import foe_card
from game.rules.flow.play import apply_loaded
from tests.table import LETTERS, Table, card, catalog, face


def carving(*rules, family="edge", **more):
    """Of these rules alone, so that tuning the base game breaks no test."""
    return Carving(f"test:{more.pop('name', 'mark')}", more.pop("title", "Mark"), family, "keen", rules, rules, **more)


def form(against, intents):
    """Dice such as "M Cfang", and intents such as "hunt 6, sweep 2"."""
    dice = tuple(f"{LETTERS[die[0]]} {die[1:]}".strip() for die in against.split())
    return {
        "dice": dice,
        "intents": tuple(Intended(each.split()[0], int(each.split()[1])) for each in intents.split(",")),
    }


class Night(Table):
    """The party has bare dice, but for `carved`: a carving for each of such faces as "cook M"."""

    def __init__(self, top, *party, health=None, carrying=None, carved=None, nerve=2, **setup):
        self.party, self.beats = party or ("cook", "tanner"), []
        self.box = catalog(NEWEST).boxes[len(self.party)]
        setup = game.Setup(self.party, "test", card="small_fire", mode="long-night", **setup)
        state = game.new_game(catalog(NEWEST), setup).state
        party = [
            replace(
                with_carving(each, 0, None),
                health=(health or {}).get(name, each.health),
                items=tuple(map(self._item, (carrying or {}).get(name, ()))),
            )
            for name, each in zip(self.party, state.view.prisoners, strict=True)
        ]
        for place, cut in (carved or {}).items():
            name, letters = place.split()
            seat = self.seat(name)
            party[seat] = with_carving(party[seat], party[seat].carved.index(face(letters)), cut)
        view = replace(state.view, prisoners=tuple(party), night=replace(state.view.night, nerve=nerve))
        self.state = replace(state, view=view, castle=(card(), top))

    @property
    def nerve(self):
        return self.view.night.nerve

    @property
    def left(self):
        """The hits that each of the foe's dice can still take."""
        return [0 if die.broken else die.takes - die.dents for die in self.view.fight.dice] if self.view.fight else []

    @property
    def orders(self):
        return [(throw.order.kind, throw.order.at) for throw in self.view.throws]

    def carvings(self, name):
        return [short_id(each.id) + "+" * each.deep for each in self.view.prisoners[self.seat(name)].carvings]

    def shows(self, name, letters):
        """The first such face of the die, which is the carved one."""
        prisoner = self.view.prisoners[self.seat(name)]
        return prisoner.trade.die[[Face(f.trait, f.double) for f in prisoner.carved].index(face(letters))]

    def _load(self, action, faces):
        transition = apply_loaded(self.state, action, faces)
        self.state = transition.state
        self.beats += transition.beats
        return self

    def _faces(self, rolled):
        return [self.shows(name, rolled[name]) for name in self.party if name in rolled]

    def roll(self, **rolled):
        return self._load(acts.Roll(), self._faces(rolled))

    def again(self, name, letters):
        return self._load(acts.RollAgain(self.seat(name)), [self.shows(name, letters)])

    def order(self, **orders):
        """Such as "steady", "guard tanner" or "strike 2"."""
        for name, order in orders.items():
            kind, *at = order.split()
            target = None if not at else self.seat(at[0]) if kind == "guard" else int(at[0])
            self.do(acts.GiveOrder(self.seat(name), kind, target))
        return self

    def fall(self, **next_roll):
        return self._load(acts.Pass(), self._faces(next_roll))


def duel(*party, against, intents="sweep 3", sturdy=0, fury=1, then=None, rank="foe", **given):
    """At the first roll of a fight. `then` is the dice and intents of a second phase."""
    phases = (LaterPhase(**form(*then)),) if then else ()
    foe = Foe(
        "base:test", "The Test", "", 1, rank=rank, sturdy=sturdy, fury=fury, phases=phases, **form(against, intents)
    )
    return Night(foe_card(foe, catalog(NEWEST).boxes[len(party) or 2].night), *party, **given).turn()
