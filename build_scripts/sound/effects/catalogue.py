"""Every effect, with its place in the mix. The game plays them all at one gain, so the balance is set here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final, get_args

from build_scripts.sound.effects import combat, dice, interface, items, moments, night, table
from build_scripts.sound.effects.signals import Rng
from build_scripts.sound.effects.voices import VOICES, bosses
from build_scripts.sound.mastering import Samples
from game.model.voices import Cry, Voice

ROOT: Final = Path(__file__).parents[3]
FOLDER: Final = ROOT / "assets/sound/effects"
AMBIENCE: Final = ROOT / "assets/sound/ambience.ogg"
AMBIENCE_LUFS: Final = -38


@dataclass(frozen=True)
class Effect:
    recipe: Callable[[Rng], Samples]
    variants: int
    # For comparison, music is at -23 and narration at -18.
    lufs: float
    # The room against the direct sound, in decibels.
    wet: float
    # The longest it may last, with the room's tail.
    seconds: float
    # For what the game pans itself.
    mono: bool = False


def _voice(voice: Voice, move: Cry) -> Effect:
    variants, lufs, seconds = {"blow": (2, -22, 1.3), "hurt": (3, -24, 0.9), "death": (1, -20, 2.5)}[move]
    recipe = VOICES[voice]
    if recipe in (bosses.stag, bosses.keys, bosses.wyrm):
        lufs, seconds = lufs + 1, seconds * 1.5
    return Effect(lambda rng: recipe(rng, move), variants, lufs, -5 if voice == "wraith" else -11, seconds)


EFFECTS: Final = {
    "die_felt": Effect(dice.die_felt, 12, -31, -26, 0.16, mono=True),
    "die_wood": Effect(dice.die_wood, 12, -30, -24, 0.18, mono=True),
    "die_die": Effect(dice.die_die, 12, -31, -24, 0.12, mono=True),
    "rattle": Effect(dice.rattle, 3, -28, -22, 0.8, mono=True),
    "page": Effect(table.page, 3, -27, -18, 1.05),
    "deal": Effect(table.deal, 3, -29, -18, 0.5),
    "item_move": Effect(table.item_move, 3, -29, -18, 0.55),
    "discard": Effect(table.discard, 3, -29, -17, 0.7),
    "die_cracks": Effect(combat.die_cracks, 3, -21, -12, 1.0),
    "die_bursts": Effect(combat.die_bursts, 3, -24, -12, 1.1),
    "block": Effect(combat.block, 3, -21, -10, 1.5),
    "wound": Effect(combat.wound, 3, -19, -13, 1.2),
    "foe_gains": Effect(combat.foe_gains, 3, -23, -9, 1.6),
    "fight": Effect(combat.fight, 3, -21, -10, 2.0),
    "heal": Effect(table.heal, 3, -24, -8, 2.1),
    "rest": Effect(table.rest, 3, -29, -14, 1.6),
    "mark": Effect(table.mark, 3, -24, -8, 1.8),
    "twist": Effect(table.twist, 3, -24, -7, 1.8),
    "passed": Effect(table.passed, 3, -23, -10, 1.6),
    "failed": Effect(table.failed, 3, -23, -10, 1.6),
    "item_food": Effect(items.item_food, 2, -26, -18, 1.0),
    "item_draught": Effect(items.item_draught, 2, -25, -15, 1.3),
    "item_trick": Effect(items.item_trick, 2, -25, -12, 1.2),
    "item_weapon": Effect(items.item_weapon, 2, -24, -12, 1.3),
    "item_armour": Effect(items.item_armour, 2, -24, -13, 1.2),
    "item_relic": Effect(items.item_relic, 2, -24, -6, 2.4),
    "heartbeat": Effect(moments.heartbeat, 1, -25, -24, 0.6),
    "held_breath": Effect(moments.held_breath, 1, -26, -14, 0.9),
    "candles_out": Effect(moments.candles_out, 1, -22, -8, 3.3),
    "boss": Effect(moments.boss, 1, -16, -5, 4.5),
    "phase_breaks": Effect(moments.phase_breaks, 2, -17, -7, 3.0),
    "boss_falls": Effect(moments.boss_falls, 1, -16, -5, 7.0),
    "death": Effect(moments.death, 1, -19, -6, 7.5),
    "escape": Effect(moments.escape, 1, -21, -11, 6.6),
    "order": Effect(night.order, 3, -28, -22, 0.25),
    "guard": Effect(night.guard, 3, -25, -15, 0.7),
    "dent": Effect(night.dent, 3, -24, -14, 0.6),
    "nerve": Effect(night.nerve, 2, -26, -15, 0.9),
    "nerve_spent": Effect(night.nerve_spent, 2, -28, -16, 0.6),
    "fury": Effect(night.fury, 2, -21, -9, 2.0),
    "carve": Effect(night.carve, 2, -22, -11, 1.9),
    "deepen": Effect(night.deepen, 2, -21, -8, 2.6),
    "footsteps": Effect(night.footsteps, 3, -29, -12, 0.66),
    # Each link is a little louder than the last, so that a long chain builds.
    **{
        f"link_{number}": Effect(partial(night.link, semitones=step), 1, -26.5 + number / 2, -13, 0.7)
        for number, step in enumerate(night.LINK_STEPS, 1)
    },
    "hover": Effect(interface.hover, 2, -43, -24, 0.1),
    "click": Effect(interface.click, 2, -33, -21, 0.22),
    "open": Effect(interface.open_panel, 2, -32, -19, 0.45),
    "close": Effect(interface.close_panel, 2, -32, -19, 0.4),
    "undo": Effect(interface.undo, 2, -32, -19, 0.4),
    **{f"voice_{voice}_{move}": _voice(voice, move) for voice in VOICES for move in get_args(Cry)},
}


def files(name: str) -> list[Path]:
    return [FOLDER / f"{name}_{number}.ogg" for number in range(1, EFFECTS[name].variants + 1)]
