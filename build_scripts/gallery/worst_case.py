"""The most that the layout must hold: 60 words, three wordy options, four long names, full hands and 16 foe dice."""

from typing import Any

import msgspec
from msgspec.structs import replace

import game
from build_scripts.gallery.studio import FOUR, catalog, run_of
from game.model.actions import PickOption, Roll, TurnCard
from game.model.cards import Card
from game.model.modes import NEWEST
from game.model.state import Setup, State
from game.model.steps import Mark
from game.model.view import Borne
from game.rules.flow.items import nature
from game.storage.run import Run

LONG_NAMES = ("Wilhelmina Wombw", "Maximilian Mumme", "Александра Жмых", "Bartholomew Quai")
_TEXT = (
    "Something enormous has been sleeping underneath the counting-house floor, and your footsteps have interrupted a "
    "pleasant dream about swallowing. Flagstones lift and settle with its breathing. Between them you glimpse scales, "
    "manacles, somebody's spectacles, and finally an eye the size of a millstone, which considers each of you "
    "separately and then, with evident regret, begins to open very much wider."
)
_FIGHT: dict[str, Any] = {
    "do": "fight",
    "dice": ["might", "cunning", "wisdom"] * 4,
    "per_prisoner": 1,
    "attack": 10,
    "rest": "alternate",
    "twists": [{"at": "round_end", "when": {"round_from": 3}, "steps": [{"do": "attack", "change": 1}]}],
}
_TRIAL: dict[str, Any] = {
    "do": "trial",
    "who": "all",
    "wants": ["cunning", "wisdom"],
    "need": 3,
    "tries": 3,
    "success": [{"do": "heal", "amount": 1}, {"do": "draw"}],
    "failure": [{"do": "hurt", "amount": 2}, {"do": "discard"}],
}
_OPTIONS = [
    {"label": "Stab it in the eye at once", "steps": [_FIGHT]},
    {"label": "Sing it back to its dreams", "steps": [_TRIAL]},
    {
        "label": "Offer it whoever woke it up",
        "steps": [{"do": "hurt", "who": "you", "amount": 12}, {"do": "draw", "count": 2}],
    },
]
_CARD = {
    "id": "worst:case",
    "kind": "chapter",
    "title": "The Sleeper Under the Counting-House",
    "text": _TEXT,
    "steps": [{"do": "choose", "options": _OPTIONS}],
}


def laden_party_before(card: Card, party: tuple[str, ...] = FOUR) -> State:
    box = catalog().boxes[len(party)]
    state = game.new_game(
        catalog(), Setup(party, "worst", names=LONG_NAMES, card=box.chapters[0].id, edition=NEWEST)
    ).state
    held = tuple(item for item in box.items if item.hands == 1)
    marks = (Borne(Mark("Waterlogged", lasts="run")),)
    prisoners = tuple(
        replace(prisoner, items=held[2 * seat : 2 * seat + 2], marks=marks * (seat % 2 == 0))
        for seat, prisoner in enumerate(state.view.prisoners)
    )
    view = replace(state.view, prisoners=prisoners, chapters=22, chapter=20)
    return replace(state, view=view, castle=(box.bosses[0], card))


def options() -> Run:
    return run_of(game.apply(laden_party_before(msgspec.convert(_CARD, Card)), TurnCard(0)).state)


def combat() -> Run:
    return run_of(game.apply(options().state, PickOption(0)).state)


def spoilt_for_choice() -> Run:
    """A roll at which every hand holds something that could change it."""
    state = combat().state
    useful = [
        item for item in catalog().boxes[4].items if item.hands == 1 and nature(item).bears_on_roll and not item.when
    ]
    party = (replace(each, items=tuple(useful[2 * at : 2 * at + 2])) for at, each in enumerate(state.view.prisoners))
    return run_of(game.apply(replace(state, view=replace(state.view, prisoners=tuple(party))), Roll()).state)
