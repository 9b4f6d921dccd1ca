"""What Omens mode adds between the cards: two doors, and the castle's stages."""

from collections import Counter
from functools import lru_cache
from typing import Final

from msgspec.structs import replace

from game.model.cards import Card, OmensRules
from game.model.events import DoorsShown, StageBegan
from game.model.steps import Fight, Trial, walk
from game.model.traits import TRAITS, Trait
from game.model.view import Boon, Door, Peril, Rumour, Stretch, View
from game.rules.engine.select import resolve_trait
from game.rules.engine.table import Table
from game.rules.flow import hardships
from game.rules.verbs import may_do, surely_fights
from game.rules.verbs.declaration import Effect

DOORS: Final = 2
# A trial turns on its trait, where a printed die is only one of several.
_TRIAL_WEIGHT: Final = 2
_BOONS: Final[dict[Effect, Boon]] = {"gives_item": "item", "heals": "healing"}


def stages_of(rules: OmensRules, chapters: int) -> tuple[Stretch, ...]:
    """They share the chapters evenly. In a very short castle the last of them begins at the boss."""
    count = len(rules.stages)
    by_chapter = {1 - (-at * chapters // count): hardship for at, hardship in enumerate(rules.stages)}
    return tuple(Stretch(hardship, begins) for begins, hardship in by_chapter.items())


def trait_tried(card: Card) -> Trait | None:
    """The trait that the card's trials and printed dice ask for most, and of equals the first written."""
    asked: Counter[Trait] = Counter()
    for step in walk(card.steps):
        if isinstance(step, Trial):
            asked.update([want for want in step.wants if want != "double"] * _TRIAL_WEIGHT)
        elif isinstance(step, Fight):
            asked.update([trait for die in step.dice for trait in TRAITS if trait == die])
    return max(asked, key=asked.__getitem__, default=None)


@lru_cache(maxsize=1024)
def door_to(card: Card) -> Door:
    effects = may_do(card.steps)
    peril: Peril = "foe" if "starts_fight" in effects else "trial" if "starts_trial" in effects else "bargain"
    boons = tuple(boon for effect, boon in _BOONS.items() if effect in effects)
    return Door(card.omen, trait_tried(card), peril, boons, surely_fights(card.steps))


def rumour_of(view: View, boss: Card) -> Rumour:
    at_the_gate = replace(view, chapter=view.chapters + 1, stage=view.stages[-1])
    fights = [step for step in walk(hardships.in_force(at_the_gate, boss).steps) if isinstance(step, Fight)]
    # Some dice depend on who turns the card, and those cannot be told beforehand.
    known = (die for fight in fights for die in fight.dice if die in (*TRAITS, "hardest"))
    dice = tuple(resolve_trait(view, die, 0) for die in known)
    return Rumour(boss.id, boss.title, boss.omen, dice, tuple(fight.attack for fight in fights))


def approach(table: Table) -> None:
    """Between two cards: the castle may grow worse, and a chapter lies behind each of two doors."""
    for stage in table.view.stages:
        if stage.begins == table.view.chapter + 1:
            table.change(stage=stage)
            table.emit(StageBegan(stage))
    if table.view.rumour and table.view.chapter < table.view.chapters:
        table.change(doors=tuple(door_to(card) for card in table.castle[::-1][:DOORS]))
        table.emit(DoorsShown())
        table.push_phases("door")


def take_card(table: Table) -> Card:
    """The next card, or the one behind the door that was picked. The other is gone."""
    view = table.view
    card, table.castle = table.castle[-1 - (view.door or 0)], table.castle[: -(len(view.doors) or 1)]
    if view.doors:
        table.change(doors=(), door=None)
    return card
