"""What the ward's quieter chapters share, in the units of a page: heads, writing, labels and straps."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.prisoners._sitter import draw

SKIN = k.SKIN.but(tone=0.8, shine=0.15, pitch=0.62)
PAPER = k.PLAIN.but(tone=0.9, glow=0.4, pitch=0.65, flow=k.LEVEL)
CHALK = k.GLOW.but(glow=0.95)
# A hand held out, in the terms of `_parts.hand`.
OPEN = (
    "0,0,0; -18,-18,6 -38,-36,10 -50,-56,14 -56,-72,16; -18,-60,8 -24,-94,12 -26,-116,14 -25,-132,14;"
    "-2,-66,10 -3,-102,14 -3,-126,16 -2,-142,16; 13,-63,8 17,-96,12 19,-118,14 19,-133,14;"
    "26,-54,4 35,-80,8 39,-97,10 40,-110,10"
)
# Each is written in a box 10 wide and 16 high.
_SIGNS = {
    "0": "6,0 1,3 0,9 2,15 6,16;5,16 9,12 10,6 8,1 5,0",
    "1": "2,3! 6,0! 6,16",
    "2": "1,4 5,0 9,4 6,10 1,16! 10,16",
    "3": "1,1 7,1 8,5 4,8! 9,11 7,15 1,15",
    "5": "9,0! 2,0! 1,7! 7,7 9,12 5,16 1,14",
    "6": "8,0 2,5 1,13 5,16 9,12 6,8 1,10",
    "9": "9,6 5,9 1,7 1,2 5,0 9,3 9,10 6,15 1,16",
    "x": "2,5 8,13;8,5 2,13",
    "=": "1,7 9,7;1,11 9,11",
    "?": "1,4 5,0 9,3 5,8 5,11;5,14 5,16",
}


def write(body: k.Body, text: str, at: tuple[float, float], size: float, width: float, tone: float = 0) -> None:
    """Stains figures on a body, from the top left corner. `size` is a sixteenth of their height."""
    for i, sign in enumerate(text):
        for line in _SIGNS[sign].split(";"):
            path = (r.drawn(line) + (i * 13, 0)) * size + at
            body.paint(tone).plate(list(r.ribbon(path, width * 0.7, width, width * 0.7)), 900)


def ink(body: k.Body, lines: str, width: float, tone: float = 0) -> None:
    for stroke in r.ribbons(lines, width):
        body.paint(tone).plate(list(stroke), 900)


def head(leaf: k.Place, at: k.Point, metre: float, turn: k.Point, face: k.Face) -> k.Place:
    """A worn face. Gives a place between its ears, in decimetres."""
    place = r.stand(leaf, at, metre, tuple(turn))
    flesh = k.head(place, face, SKIN)
    for side in (-1, 1):
        draw(flesh, [(0.13, -0.07), (0.25, -0.16), (0.4, -0.15), (0.52, -0.05)], 0.05, 0.15, side)
        draw(flesh, [(0.1, 0.05), (0.2, 0.13), (0.36, 0.13), (0.52, 0.05)], 0.04, 0.15, side)
        draw(flesh, [(0.58, -0.28), (0.47, -0.48), (0.43, -0.76)], 0.04, 0.25, side)
    return place.at(size=0.1)


def label(leaf: k.Place, at: k.Point, size: float, roll: float, number: str) -> None:
    """Hangs by its string from that point, and is 46 long."""
    tag = leaf.at(at, (0, 0, roll), size)
    tag.body(CHALK).limb((0, 0, 2), (0, 14, 2), 0.6)
    card = tag.body(PAPER).plate([(-5, 11), (5, 11), (12, 19), (12, 46), (-12, 46), (-12, 19)], 2)
    card.paint().egg((0, 16, 0), (2, 2, 9))
    write(card, number, (-9, 23), 0.78, 2)
    ink(card, "-9,41 -3,40 2,42 9,40", 1.4)


def fingers(place: k.Place, skin: k.Material = SKIN) -> None:
    """Four, hooked over a level edge at the origin."""
    for i, long in enumerate((30, 40, 37, 27)):
        x, finger = i * 14 - 21, place.body(skin)
        finger.curve(
            [(x * 0.85, -2, -16), (x, -8, 6), (x * 1.1, long * 0.4, 16), (x * 1.15, long, 10)], (7, 7.5, 6.4, 5)
        )
        ink(finger, f"{x - 5},2 {x},4 {x + 5},2; {x * 1.1 - 5},{long * 0.5} {x * 1.1 + 5},{long * 0.5}", 1.6)
        finger.paint(0.3).egg((x * 1.15, long - 1, 14), (3, 4.5, 9))
