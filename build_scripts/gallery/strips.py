"""Strips of frames through each animation."""

from collections.abc import Callable, Iterator
from math import ceil

import pygame
from pygame import Surface

from build_scripts.gallery import foes
from build_scripts.gallery.studio import FOUR, FRAME, Studio, moments
from game.model import events as ev
from game.model.modes import NEWEST
from game.model.state import Transition
from game.ui.scenes.table.messages import Chose

_ACROSS, _MOST = 4, 32


def _has(*kinds: type[ev.Event]) -> Callable[[Transition], bool]:
    return lambda transition: set(kinds) <= {type(event) for beat in transition.beats for event in beat.events}


STRIPS: dict[str, Callable[[Transition], bool]] = {
    "page_turn": lambda t: _has(ev.CardTurned)(t) and not t.state.view.fight and t.state.view.chapter > 1,
    "fight_begins": _has(ev.OptionPicked, ev.FoeDiceAdded),
    "round": _has(ev.DiceRolled, ev.FoeDiceBroken, ev.Blocked, ev.HealthLost, ev.HealthGained),
    "foe_falls": _has(ev.DiceRolled, ev.FoeFell, ev.ItemDrawn),
    "trial": _has(ev.DiceRolled, ev.TrialEnded, ev.HealthLost),
    "chance": _has(ev.ChanceRolled, ev.Told),
    "item_used": _has(ev.ItemUsed, ev.HealthGained),
    "boss_entrance": lambda t: _has(ev.CardTurned)(t) and t.state.view.at_boss,
    "death": lambda t: _has(ev.DiceRolled)(t) and t.state.view.outcome == "died",
    "escape": lambda t: t.state.view.outcome == "escaped",
}


def names() -> list[str]:
    return [*STRIPS, *foes.foes(), *(f"{name}_fight" for name, card in foes.foes().items() if card.kind == "boss")]


def strip(studio: Studio, name: str, width: int) -> Surface:
    """`width` is that of one frame."""
    frames = [pygame.transform.smoothscale_by(frame, width / frame.width) for frame in _frames(studio, name)]
    frames = frames[:: ceil(len(frames) / _MOST)]
    height = frames[0].height
    sheet = Surface((_ACROSS * width, ceil(len(frames) / _ACROSS) * height))
    sheet.blits([(frame, (at % _ACROSS * width, at // _ACROSS * height)) for at, frame in enumerate(frames)])
    return sheet


def _frames(studio: Studio, name: str) -> Iterator[Surface]:
    if name in STRIPS:
        return _of_an_action(studio, STRIPS[name])
    filmed = foes.entrance_to_fall if name.endswith("_fight") else foes.five_moves
    return filmed(studio, foes.foes()[name.removesuffix("_fight")])


def _of_an_action(studio: Studio, wanted: Callable[[Transition], bool]) -> Iterator[Surface]:
    run, action, _ = next(moment for moment in moments(FOUR, edition=NEWEST) if wanted(moment[2]))
    feed = studio.sit(run)
    studio.wait(0.5)
    feed.send(Chose(action))
    while feed.now.playing or studio.app.scenes.fading:
        studio.wait(5 * FRAME)
        yield studio.picture()
