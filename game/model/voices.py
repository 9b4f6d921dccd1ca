"""How a card's foes sound, and the moves at which they are heard."""

from typing import Literal

Voice = Literal[
    "beast", "man", "giant", "wraith", "iron", "wood", "stone", "bones", "swarm", "insect", "water", "fire",
    "stag", "keys", "wyrm",
]  # fmt: skip
Cry = Literal["blow", "hurt", "death"]
