"""A table with scripted dice, so that a test of the rules reads like the rule book."""

import msgspec
from msgspec.structs import replace

import game
from game.model import actions as acts
from game.model.cards import Card, Item, short_id
from game.model.traits import Face
from game.rules.flow.omens import door_to
from game.rules.flow.play import apply_loaded
from game.words import chronicle

LETTERS = {"M": "might", "C": "cunning", "W": "wisdom"}


def catalog(edition=1):
    """The first edition is frozen, so a test may lean on its cards. One that holds for any card asks for `NEWEST`."""
    return game.load_catalog().of_edition(edition)


def face(letters):
    return Face(LETTERS[letters[0]], double=len(letters) == 2)


def faces(text):
    return [face(letters) for letters in text.split()]


def card(*steps, kind="chapter"):
    """A card made of steps written as they would be in a pack."""
    return msgspec.convert({"id": "test:card", "kind": kind, "title": "The Test", "text": "", "steps": steps}, Card)


def item(name, kind="trick", **fields):
    return msgspec.convert({"id": f"test:{name}", "title": name.title(), "kind": kind, **fields}, Item)


class Table:
    """The party stands before one card, given as a `Card` or by its id in the base game. Items are given likewise."""

    def __init__(self, top, *party, health=None, carrying=None, middle=(), deck=None, chapter=0, edition=1):
        self.party = party or ("cook", "tanner")
        self.box = catalog(edition).boxes[len(self.party)]
        setup = game.Setup(self.party, "test", card=self.box.chapters[0].id, edition=edition)
        state = game.new_game(catalog(edition), setup).state
        prisoners = tuple(
            replace(
                prisoner,
                health=(health or {}).get(name, prisoner.health),
                items=tuple(map(self._item, (carrying or {}).get(name, ()))),
            )
            for name, prisoner in zip(self.party, state.view.prisoners, strict=True)
        )
        if isinstance(top, str):
            top = next(card for card in self.box.chapters + self.box.bosses if short_id(card.id) == top)
        pile = state.deck if deck is None else tuple(map(self._item, reversed(deck)))
        middle = tuple(map(self._item, middle))
        view = replace(state.view, prisoners=prisoners, middle=middle, deck_size=len(pile), chapter=chapter)
        # A second card lies beneath, so that the run goes on after the first.
        self.state = replace(state, view=view, castle=(card(), top), deck=pile)
        self.beats = []

    def _item(self, given):
        return given if isinstance(given, Item) else next(i for i in self.box.items if short_id(i.id) == given)

    @property
    def view(self):
        return self.state.view

    @property
    def decision(self):
        return game.decision(self.state)

    @property
    def asks(self):
        return self.decision and self.decision.kind

    @property
    def health(self):
        return {name: prisoner.health for name, prisoner in zip(self.party, self.view.prisoners, strict=True)}

    @property
    def foe(self):
        """The standing dice, as sorted letters: "CMM"."""
        return "".join(sorted(trait[0].upper() for trait in self.view.fight.standing)) if self.view.fight else ""

    @property
    def middle(self):
        return [short_id(item.id) for item in self.view.middle]

    @property
    def chronicle(self):
        return [entry.text for entry in chronicle.entries(self.beats)]

    def hands(self, name):
        return [short_id(item.id) for item in self.view.prisoners[self.seat(name)].items]

    def marks(self, name):
        return [borne.mark.name for borne in self.view.prisoners[self.seat(name)].marks]

    def seat(self, name):
        return self.party.index(name)

    def offered(self, kind):
        return [action for action in self.decision.actions if isinstance(action, kind)]

    def do(self, action, dice=""):
        """`dice` are the faces of the next dice to be rolled: "M CC W"."""
        transition = apply_loaded(self.state, action, faces(dice))
        self.state = transition.state
        self.beats += transition.beats
        return self

    def turn(self, name=None, dice=""):
        return self.do(acts.TurnCard(self.seat(name) if name else 0), dice)

    def choose(self, label, dice=""):
        labels = [option.label for option in self.decision.prompt.task.step.options]
        return self.do(acts.PickOption(labels.index(label)), dice)

    def pick(self, name, dice=""):
        return self.do(acts.PickPrisoner(self.seat(name)), dice)

    def roll(self, resting=None, alone=None, dice="", **rolled):
        """Each roller's face by name, and then `dice` for any chapter dice that follow."""
        action = acts.Rest(self.seat(resting)) if resting else acts.SendIn(self.seat(alone)) if alone else acts.Roll()
        for name, letters in rolled.items():
            assert face(letters) in self.view.prisoners[self.seat(name)].trade.die, f"no {letters} on the {name}'s die"
        in_order = [rolled[self.party[seat]] for seat in self.view.seats if self.party[seat] in rolled]
        self.do(action, " ".join([*in_order, dice]))
        return self

    def let_be(self, dice=""):
        return self.do(acts.Pass(), dice)

    def _find(self, kind, name, item_name, **fields):
        for action in self.offered(kind):
            same = (action.seat, short_id(action.item)) == (self.seat(name), item_name)
            if same and all(getattr(action, key) == value for key, value in fields.items()):
                return action
        raise AssertionError(f"no {kind.__name__} of {item_name} by {name} in {self.decision.actions}")

    def use(self, name, item_name, trait=None, dice=""):
        return self.do(self._find(acts.Use, name, item_name, trait=trait), dice)

    def take(self, name, item_name):
        return self.do(self._find(acts.Take, name, item_name))

    def give(self, name, item_name, to):
        return self.do(self._find(acts.Give, name, item_name, to=self.seat(to)))

    def give_up(self, name, item_name):
        return self.do(self._find(acts.GiveUp, name, item_name))


def fight(*party, against, attack, you=None, health=None, carrying=None, deck=None, kind="chapter", dice="", **rules):
    """A table at the first round of a fight against these printed dice: "MMW"."""
    step = {"do": "fight", "dice": [LETTERS[letter] for letter in against], "attack": attack, **rules}
    return Table(card(step, kind=kind), *party, health=health, carrying=carrying, deck=deck).turn(you, dice)


class Castle(Table):
    """A whole run, standing before chapter `at`. The given cards come next, and every other chapter is empty."""

    def __init__(self, *cards, party=("cook", "tanner"), at=1, boss=None, mode="omens", **given):
        health, carrying, middle = given.pop("health", {}), given.pop("carrying", {}), given.pop("middle", ())
        self.party, self.box, self.beats = party, catalog(given.get("edition", 1)).boxes[len(party)], []
        state = game.new_game(catalog(), game.Setup(party, "test", mode=mode, **given)).state
        doors = len(state.view.doors)
        ahead = (*[card()] * (at - 1) * (doors or 1), *cards, *[card()] * len(state.castle))[: len(state.castle) - 1]
        view = replace(state.view, doors=tuple(map(door_to, ahead[:doors])))
        self.state = replace(state, view=view, castle=(boss or state.castle[0], *reversed(ahead)))
        self.walk(at - 1)
        prisoners = tuple(
            replace(prisoner, health=health.get(name, prisoner.max_health), items=tuple(carrying.get(name, ())))
            for name, prisoner in zip(party, self.view.prisoners, strict=True)
        )
        self.state = replace(self.state, view=replace(self.view, prisoners=prisoners, middle=tuple(middle)))

    def door(self, index):
        return self.do(acts.PickDoor(index))

    def walk(self, chapters):
        """Through the left door each time, declining whatever is offered."""
        for _ in range(chapters):
            (self.door(0) if self.view.doors else self).turn()
            while self.asks == "before_harm":
                self.let_be()
        return self

    def talents(self):
        """Who could use theirs now."""
        return [self.party[use.seat] for use in self.offered(acts.Use) if use.talent]

    def talent(self, name):
        (use,) = (use for use in self.offered(acts.Use) if use.talent and use.seat == self.seat(name))
        return self.do(use)
