"""Strips of frames through each animation."""

from collections.abc import Callable
from math import ceil

import pygame
from pygame import Surface

from build_scripts.gallery.studio import FOUR, FRAME, Studio, moments
from game.model import events as ev
from game.model.state import Transition
from game.ui.scenes.table.messages import Chose

_ACROSS, _MOST, _WIDTH = 4, 20, 480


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


def strip(studio: Studio, name: str) -> Surface:
    run, action, _ = next(moment for moment in moments(FOUR) if STRIPS[name](moment[2]))
    feed = studio.sit(run)
    studio.wait(0.5)
    feed.send(Chose(action))
    frames = []
    while feed.now.playing or studio.app.scenes.fading:
        studio.wait(5 * FRAME)
        frames.append(pygame.transform.smoothscale_by(picture := studio.picture(), _WIDTH / picture.width))
    frames = frames[:: ceil(len(frames) / _MOST)]
    height = frames[0].height
    sheet = Surface((_ACROSS * _WIDTH, ceil(len(frames) / _ACROSS) * height))
    sheet.blits([(frame, (at % _ACROSS * _WIDTH, at // _ACROSS * height)) for at, frame in enumerate(frames)])
    return sheet
