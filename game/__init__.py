"""Escape the Dark Castle. These names are enough to write a bot, and last from release to release.

The rules hold no words, so this is where `docs/python.md`'s rule text, omens and messages are added.
"""

from msgspec.structs import astuple, replace

from game import rules
from game.model.catalog import Catalog
from game.model.state import Setup, State, Transition
from game.model.view import Stretch, Talent, View
from game.packs import load_catalog
from game.rules import IllegalAction, apply, decision
from game.words.cards import item_rules
from game.words.hardships import hardship_rules
from game.words.omens import omen_of
from game.words.setups import refusal

__all__ = ["IllegalAction", "Setup", "apply", "decision", "load_catalog", "new_game", "view"]


class _Talent(Talent, frozen=True):
    @property
    def rule(self) -> str:
        return item_rules(self.item)


class _Stage(Stretch, frozen=True):
    @property
    def rule(self) -> str:
        return hardship_rules(self.hardship)


def new_game(catalog: Catalog, setup: Setup) -> Transition:
    """Deals a castle and plays its start card. Raises a ValueError that says what is wrong with the setup."""
    try:
        return rules.new_game(catalog, setup)
    except rules.BadSetup as bad:
        raise ValueError(refusal(bad)) from None


def view(state: State) -> View:
    """What the players can see."""
    seen = rules.view(state)
    if state.setup.mode == "classic":
        return seen
    return replace(
        seen,
        prisoners=tuple(
            replace(each, talent=each.talent and _Talent(*astuple(each.talent))) for each in seen.prisoners
        ),
        doors=tuple(replace(door, omen=omen_of(door)) for door in seen.doors),
        rumour=seen.rumour and replace(seen.rumour, omen=omen_of(seen.rumour)),
        stage=seen.stage and _Stage(*astuple(seen.stage)),
    )
