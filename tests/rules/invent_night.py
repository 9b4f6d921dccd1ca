"""A Long Night of invented chapters, items and carvings, with foes too gentle to cut random play short."""

from random import Random
from typing import get_args

from msgspec.structs import replace

from game.model import carvings as words
from game.model.carvings import Carving, Rule
from game.model.catalog import Catalog
from game.model.modes import NEWEST
from game.packs.night_checks import Names, carving_problems
from tests.rules.invent import invented_catalog
from tests.table import catalog

GIFTS = [word for kind in get_args(words.Gift) for word in get_args(kind)]
TRIGGERS = [word for kind in get_args(words.Trigger) for word in get_args(kind)]
NOBODY = Names(frozenset(), frozenset(), frozenset())


def invented_carving(chance, name):
    def rule():
        while True:
            maybe = (chance.choice((None, None, *get_args(kind))) for kind in (words.Test, words.Measure))
            terms = chance.choice(GIFTS), chance.choice((1, 1, 2, 20)), chance.choice(TRIGGERS), *maybe
            found = Rule(*terms, chance.choice(("this", "all", *get_args(words.Reach))))
            if not any(carving_problems(NOBODY, Carving("", "Any", "edge", "keen", (found,), (found,)))):
                return found

    forms = (tuple(rule() for _ in range(chance.randint(1, 4))) for _ in range(2))
    return Carving(f"test:{name}", str(name), chance.choice(words.FAMILIES), "keen", *forms)


def gentle(form):
    return replace(form, sturdy=2, intents=tuple(replace(each, blow=1) for each in form.intents))


def invented_night(seed):
    chance, invented = Random(seed), invented_catalog(seed, 6).boxes[2]
    night = catalog(NEWEST).boxes[2].night
    foes = tuple(replace(gentle(foe), act=1, phases=tuple(map(gentle, foe.phases))) for foe in night.foes)
    night = replace(night, foes=foes, carvings=tuple(invented_carving(chance, at) for at in range(12)))
    return Catalog(dict.fromkeys((2, 3, 4), replace(invented, night=night)), {})
