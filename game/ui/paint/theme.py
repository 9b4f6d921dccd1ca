"""The colours of the table: bone on ink, ember where you can act, blood for harm."""

from typing import Final

Colour = tuple[int, int, int]

INK: Final = (13, 12, 14)
SOOT: Final = (24, 21, 22)
ASH: Final = (86, 78, 68)
FADED: Final = (150, 141, 125)
DUST: Final = (184, 174, 154)
BONE: Final = (232, 222, 198)
BRASS: Final = (150, 122, 76)
EMBER: Final = (232, 168, 72)
BLOOD: Final = (214, 66, 54)
# Blood is too dark to read on ink and too light to read on paper.
WOUND: Final = (244, 108, 92)
RUBRIC: Final = (128, 22, 18)
MOSS: Final = (142, 204, 128)
STEEL: Final = (150, 192, 220)
CURSE: Final = (96, 214, 190)
PALLOR: Final = (214, 204, 96)
FELT: Final = (72, 27, 27)
FOE_DIE: Final = (46, 43, 52)

SEATS: Final[tuple[Colour, ...]] = ((196, 164, 240), (240, 160, 176), (140, 192, 226), (124, 210, 178))

# The same four, as dyed bone.
DICE: Final[tuple[Colour, ...]] = ((172, 148, 200), (216, 152, 152), (132, 172, 200), (124, 186, 158))

FAMILIES: Final[dict[str, Colour]] = {
    "edge": (236, 232, 222),
    "ward": STEEL,
    "nerve": EMBER,
    "bond": MOSS,
    "blood": (255, 134, 120),
    "recut": (214, 168, 244),
}
# The table's wood, by candlelight, with the candles out, and at dawn.
CANDLELIT: Final = (74, 52, 36)
DARKENED: Final = (52, 16, 20)
DAYLIT: Final = (112, 84, 52)
TONES: Final[dict[str, Colour]] = {"heading": EMBER, "story": BONE, "plain": DUST, "harm": WOUND, "relief": MOSS}


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """The colour `share` of the way from the first to the second."""
    (r, g, b), (to_r, to_g, to_b) = first, second
    return round(r + (to_r - r) * share), round(g + (to_g - g) * share), round(b + (to_b - b) * share)


def is_dark(colour: Colour) -> bool:
    return sum(colour) < 220


def stark(colour: Colour) -> Colour:
    """For high contrast: dark inks go towards black and light ones towards white, and each keeps its hue."""
    if is_dark(colour):
        return mix(colour, (0, 0, 0), 0.85)
    return mix(colour, (255, 255, 255), 0.8 if colour in (BONE, DUST) else 0.5)
