"""What each kind of foe sounds like as it strikes, as it is hurt and as it dies.

A blow is loudest about 0.2 s in, as the foe lunges. A hurt is at once, and short. The dying reach the floor at 0.6 s.
"""

from collections.abc import Callable
from typing import Final

from build_scripts.sound.effects.signals import Rng
from build_scripts.sound.effects.voices import bosses, living, made, uncanny
from build_scripts.sound.mastering import Samples
from game.model.voices import Cry, Voice

VOICES: Final[dict[Voice, Callable[[Rng, Cry], Samples]]] = {
    "beast": living.beast,
    "man": living.man,
    "giant": living.giant,
    "swarm": living.swarm,
    "insect": living.insect,
    "iron": made.iron,
    "wood": made.wood,
    "stone": made.stone,
    "bones": made.bones,
    "wraith": uncanny.wraith,
    "water": uncanny.water,
    "fire": uncanny.fire,
    "stag": bosses.stag,
    "keys": bosses.keys,
    "wyrm": bosses.wyrm,
}
