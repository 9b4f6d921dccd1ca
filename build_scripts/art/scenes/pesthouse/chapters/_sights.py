"""What the sights of the Pest House share, in the units of a page: flat shapes, fumes, lettering and a wasted face."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form

LINEN = k.PLAIN.but(tone=0.95, flow=k.ALONG, pitch=0.65)
BRIGHT = k.STEEL.but(tone=0.8, glow=0.2, shine=1, pitch=0.6)
_LETTERS = {
    "A": "0,6! 2,0! 4,6; 1,4 3,4",
    "E": "4,0! 0,0! 0,6! 4,6; 0,3 3,3",
    "F": "4,0! 0,0! 0,6; 0,3 3,3",
    "G": "4,1 2,0 0,3 2,6 4,5! 4,3! 2,3",
    "H": "0,0 0,6; 4,0 4,6; 0,3 4,3",
    "I": "2,0 2,6; 1,0 3,0; 1,6 3,6",
    "O": "2,0 0,3 2,6 4,3 2,0",
    "P": "0,6! 0,0! 4,1.5 0,3.4",
    "R": "0,6! 0,0! 3.6,1.4 0,3! 4,6",
    "S": "4,0.6 2,0 0.4,1.6 3.6,4.2 2,6 0,5.4",
    "T": "0,0 4,0; 2,0 2,6",
    "U": "0,0 0.2,4.4 2,6 3.8,4.4 4,0",
    "V": "0,0! 2,6! 4,0",
    "Y": "0,0! 2,3! 4,0; 2,3 2,6",
}


def flat(place: k.Place, outlines: str, tone: float, z: float = 0) -> k.Body:
    """Shapes that need no lamp. 1.5 is clear bone."""
    body = place.body(r.WHITE.but(flow=k.LEVEL, pitch=0.7))
    for outline in outlines.split(";"):
        body.plate(list(r.drawn(f"{outline} {outline.split()[0]}")[:-1]), 2, (0, 0, z))
    body.paint(tone).box((0, 0, z), (1200, 1200, 9))
    return body


def ink(body: k.Body, lines: str, width: float, tone: float = 0) -> None:
    for stroke in r.ribbons(lines, width):
        body.paint(tone).plate(list(stroke), 900)


def write(body: k.Body, word: str, at: k.Point, size: float) -> None:
    """Capitals six times `size` tall, from their top left corner."""
    for i, letter in enumerate(word):
        for line in _LETTERS[letter].split(";"):
            path = [k.vec(at) + (point + (i * 5.6, 0, 0)) * size for point in r.trace(line, 0, 3)]
            for a, b in pairwise(path):
                body.limb(a, b, size * 0.42, flat=0.5)


def fumes(place: k.Place, line: str, width: float, z: float, count: int = 6, tone: float = 1.6) -> None:
    """Threads of smoke that wind about a line, and spread to `width` at its end."""
    chance, path, along = place.scene.random.uniform, r.evenly(line, 16), np.linspace(0, 1, 16)
    way = np.gradient(path, axis=0)
    across = way[:, ::-1] * (1, -1) / np.linalg.norm(way, axis=1)[:, None]
    smoke = place.body(r.WHITE)
    for _ in range(count):
        aside = width * (0.15 + along) * (chance(-0.7, 0.7) + 0.4 * np.sin(along * chance(7, 11) + chance(0, 2)))
        thread = [(x, y, z) for x, y in path + across * aside[:, None]][: int(chance(11, 17))]
        smoke.toned(tone).curve(thread, (0.5, chance(1.2, 2.8), chance(0.8, 1.8), 0.3), steps=2)


def wasted(head: k.Place, skin: k.Material, mouth: str) -> Form:
    """A face that is all bone and creases, 200 tall, with its eyes at (25, -10). They are left to be drawn."""
    for side in (-1, 1):
        ear = Form(head.at((0, 0, 4), size=(side, 1, 1)), "48,-10 62,-30 70,-12 62,16 46,28", cell=2.6)
        ear.ridge("60,-14 57,10", 3, -5).carve(skin.but(tone=skin.tone * 0.6))
    face = Form(head, "0,-98 34,-90 54,-60 52,-22 57,10 42,44 32,80 16,102 0,106", 0.85, 2.1, True)
    face.ridge("7,-28 24,-33 46,-24", 6, 8).ridge("16,-10 36,-10", 12, -12).ridge("25,-10", 9, 7)
    face.ridge("28,18 48,10", 8, 12).ridge("0,-24 0,4 0,28", (4, 5, 6), (5, 20, 32)).ridge("10,28", 4.5, 9)
    face.ridge("38,38 28,70", 8, -10).ridge("0,92", 11, 10).mound(mouth, -7, 2.5).ridge("48,-60 48,-38", 7, -6)
    face.stain("14,-12 38,-12", 13, 0.1).stain("38,38 30,70", 8, 0.25).carve(skin)
    face.blot(f"{mouth}; 4,36 9,31 13,33 9,37").ink("14,26 25,44 27,70; 4,-24 5,-36 9,-48; -2,86 10,85 18,90", 2.2)
    face.hatch("-2,-46 20,-50 42,-42", "-2,-76 18,-78 38,-68", 5, 1.5)
    return face.hatch("12,2 26,7 42,0", "16,12 28,17 44,10", 3, 1.4)
