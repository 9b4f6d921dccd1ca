"""Invents cards and items at random from the whole vocabulary, keeping those that a pack could hold."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from game.model import steps as verbs
from game.model.catalog import Catalog
from game.model.timings import TIMINGS as MOMENTS
from game.model.timings import Timing
from game.model.traits import TRAITS
from game.packs import semantic_checks
from game.rules.verbs import VERBS as DECLARED
from game.rules.verbs.declaration import SETTINGS
from tests.rules.examples import examples_of
from tests.table import card, catalog, item

WHO = get_args(verbs.Who)
KINDS = get_args(verbs.ItemKind)
TIMINGS = get_args(Timing)
BANS = (*TRAITS, "rest", "roll", "block", "heal", "items")
REFS = (*TRAITS, "best", "worst", "rolled", "hardest")
MARKS = ("Cursed", "Blessed")
PLAIN = ["say", "hurt", "heal", "draw", "discard", "choose", "chance", "if", "each", "mark", "mark", "unmark", "deal"]
ON_FOE = ["add_dice", "remove_dice", "remove_dice", "turn_dice", "attack", "end_fight"]
VERBS = {
    "card": PLAIN + ["fight", "trial"] * 4,
    "mid_trial": [*PLAIN, "trial", "trial"],
    "twist": PLAIN + ON_FOE,
    "item": PLAIN + ON_FOE + ["symbol", "reroll", "blow", "heal"] * 2,
}
# A verb that is given no weight above, and no fields below, is still played: as the docs' examples write it.
for kind, declared in DECLARED.items():
    for setting in SETTINGS[declared.stands]:
        if kind.__struct_config__.tag not in VERBS[setting]:
            VERBS[setting] = [*VERBS[setting], kind.__struct_config__.tag]


class Inventor(Random):
    def some(self, things, most, least=0):
        return [self.choice(things) for _ in range(self.randint(least, most))]

    def flip(self, chance=0.5):
        return self.random() < chance

    def condition(self):
        tests = {
            "is_you": self.flip(),
            "health_at_most": self.randint(4, 14),
            "health_at_least": self.randint(4, 14),
            "carries": self.choice((*KINDS, "anything", "nothing")),
            "best_at": self.choice(TRAITS),
            "rolled": self.choice((*TRAITS, "double", "single")),
            "marked": self.choice(MARKS),
            "cursed": self.flip(),
            "sick": self.flip(),
            "sick_at_least": self.randint(1, 3),
            "marks_at_least": self.randint(1, 2),
            "before_fight": self.flip(0.7),
            "at_boss": self.flip(),
            "round_at_most": self.randint(1, 2),
            "chapter_from": 2,
            "in_fight": self.flip(),
            "round_from": 2,
            "round_every": 2,
            "rested": self.flip(),
            "foe_dice_at_most": 2,
            "foe_has": self.choice(TRAITS),
        }
        who = self.choice([who for who in WHO if who not in ("chosen", "helper")])
        return {"who": who, **{key: tests[key] for key in self.some(list(tests), 2)}}

    def maybe_condition(self):
        return self.condition() if self.flip(0.3) else None

    def blow(self):
        return {"do": "blow", "change": self.randint(-2, 1), "least": self.randint(0, 1), "cancel": self.flip(0.2)}

    def twists(self, depth, most=2):
        found = []
        for at in self.some(TIMINGS, most):
            modifiers = {"harm": [self.blow()], "roll": [{"do": "symbol", "trait": self.choice(REFS)}]}
            steps = modifiers.get(at) or self.steps("twist", depth, least=1)
            once = at not in modifiers and self.flip(0.3)
            found.append({"at": at, "steps": steps, "when": self.maybe_condition(), "once": once})
        return found

    def foe(self, refs, depth):
        return {
            "attack": self.randint(1, 3),
            "attacks": self.choice(("all", "all", *get_args(verbs.Quarry))),
            "dice": self.some(refs, 2, 1),
            "per_prisoner": self.randint(0, 1),
            "rest": self.choice(("free", "alternate", "never")),
            "single": self.flip(0.2),
            "bans": self.some(BANS, self.flip(0.4)),
            "twists": self.twists(depth, 3),
        }

    def phase(self, refs, depth):
        foe = self.foe(refs, depth)
        foe["twists"] = [twist for twist in foe["twists"] if MOMENTS[twist["at"]].during == "round"]
        return {**foe, "text": self.choice(("", "It changes.")), "steps": self.steps("twist", depth)}

    def steps(self, setting, depth, least=0):
        return [self.step(verb, setting, depth - 1) for verb in self.some(VERBS[setting], 2, least)] if depth else []

    def step(self, verb, setting, depth):
        refs = (*REFS, "named", "named") if setting == "item" else REFS
        who = self.choice((*WHO, "them", "them"))

        def inner(*keys):
            return {key: self.steps("mid_trial" if key == "miss" else setting, depth) for key in keys}

        def option(needs):
            return {"label": "This way", "text": self.choice(("", "You go.")), "needs": needs, **inner("steps")}

        fields = {
            "say": lambda: {"text": "Something stirs."},
            "hurt": lambda: {"who": who, "amount": self.randint(1, 3), "cause": self.choice(("", "the spikes"))},
            "heal": lambda: {"who": who, "amount": self.randint(1, 3)},
            "draw": lambda: {"count": self.randint(1, 2), "kind": self.choice((None, *KINDS))},
            "discard": lambda: {
                "who": who,
                "kind": self.choice((None, None, "food")),
                "random": self.flip(0.3),
                **inner("then", "otherwise"),
            },
            "deal": dict,
            "choose": lambda: {"options": [option(self.maybe_condition()), option(None)]},
            "chance": lambda: inner(*TRAITS),
            "if": lambda: {"when": self.condition(), **inner("then", "otherwise")},
            "each": lambda: {"who": who, **inner("steps")},
            "mark": lambda: {
                "name": self.choice(MARKS),
                "who": who,
                "lasts": self.choice(("round", "fight", "chapter", "run")),
                "bans": self.some(BANS, 1),
                "twists": self.twists(depth),
                "curse": self.flip(),
                "stacks": self.flip(),
                "spoils": self.choice((0, 0, 0, 2)),
            },
            "unmark": lambda: {
                "who": who,
                "name": self.choice((None, *MARKS)),
                "all": self.flip(),
                **inner("then", "otherwise"),
            },
            "trial": lambda: {
                "who": who,
                "wants": self.some((*TRAITS, "double"), 2, 1),
                "need": self.randint(1, 3),
                "tries": self.randint(1, 3),
                "together": self.flip(),
                **inner("success", "failure", "miss"),
            },
            "fight": lambda: {
                **self.foe(refs, depth),
                "phases": [self.phase(refs, depth) for _ in range(self.choice((0, 0, 1, 2)))],
                "loot": self.randint(0, 2),
                **inner("won"),
            },
            "add_dice": lambda: {"dice": self.some(refs, 1), "rolled": self.randint(0, 1)},
            "remove_dice": lambda: {"trait": self.choice(refs), "count": self.randint(1, 4)},
            "turn_dice": lambda: {"trait": self.choice(refs), "into": self.choice(refs), "count": self.randint(1, 2)},
            "attack": lambda: {"change": self.randint(-3, 2), "lasts": self.choice(("round", "fight"))},
            "end_fight": lambda: inner("then"),
            "symbol": lambda: {"trait": self.choice(refs), "count": self.randint(1, 2)},
            "reroll": lambda: {"who": who, "keep": self.choice(("new", "either"))},
            "blow": self.blow,
        }
        return {"do": verb, **fields[verb]()} if verb in fields else self.choice(examples_of(verb))

    def card(self, name, kind):
        while True:
            made = card(*self.steps("card", 3, least=1), kind=kind)
            if not any(semantic_checks.card_problems(made)):
                return replace(made, id=f"test:{name}")

    def item(self, name):
        while True:
            made = item(
                name,
                self.choice(KINDS),
                hands=self.choice((1, 1, 2)),
                copies=self.randint(1, 2),
                use=self.steps("item", 2),
                uses=self.choice(("once", "once", "each_round", "each_chapter")),
                when=self.maybe_condition(),
                twists=self.twists(2, self.randint(0, 2)),
            )
            if not any(semantic_checks.item_problems(made)):
                return made


def catalog_of(start, chapters, bosses, items, sickness=None):
    """These cards alone, with the six trades."""
    box = replace(catalog().boxes[2], start=start, chapters=tuple(chapters), bosses=tuple(bosses), items=tuple(items))
    return Catalog(dict.fromkeys((2, 3, 4), replace(box, sickness=sickness)), {})


def invented_catalog(seed, chapters):
    inventor, wings = Inventor(seed), catalog().whole()
    start = card({"do": "draw", "count": 6}, *inventor.steps("mid_trial", 2), kind="start")
    return catalog_of(
        start,
        [inventor.card(f"chapter{at}", "chapter") for at in range(chapters)],
        [inventor.card("boss", "boss")],
        [*(inventor.item(f"item{at}") for at in range(8)), *(each for each in wings.items if each.follows)],
        wings.sickness,
    )
