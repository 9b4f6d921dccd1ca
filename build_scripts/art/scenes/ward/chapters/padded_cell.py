"""The Padded Cell plumps up on all sides, and faces press through the ticking."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form, stage

TICKING = k.PLAIN.but(tone=0.5, flow=k.ACROSS, pitch=0.85)
STEP = 76


def face(place: k.Place, gape: float, cell: float) -> None:
    """A cushion 400 across, with the cloth dragged tight from its corners."""
    cloth = Form(place, "0,-212! 112,-116 206,0! 112,116 0,212!", 0.2, cell, True)
    low = 66 + gape
    mouth = f"-1,52! 16,54 26,{58 + gape * 0.5} 16,{low - 2} -1,{low + 2}!"
    cloth.mound(f"-60,-130 36,-128 70,-80 76,0 58,70 30,{low + 36} -40,{low + 44} -90,0", 42, 17)
    cloth.ridge("0,-84 20,-84", 44, 18).ridge("8,-58 32,-52 60,-34", 10, 14).ridge("28,-24 42,-20", 17, -27)
    cloth.ridge("0,-40 0,-4 0,20", (7, 8, 11), (8, 22, 36)).ridge("15,22", 8, 12).ridge("42,16 62,4", 13, 15)
    cloth.ridge("50,46 42,84", 12, -12).ridge(f"0,46 22,50 33,{58 + gape * 0.5} 20,{low + 6} 0,{low + 10}", 6, 10)
    cloth.mound(mouth, -30, 6).ridge(f"0,{low + 30}", 17, 12)
    for first, last in (
        ("196,0 130,-40 66,-84", "196,0 130,40 54,86"),
        ("2,-204 4,-160 4,-120", "4,-204 50,-150 64,-96"),
    ):
        cloth.folds(first, last, 5, 4.4, 11)
    cloth.folds(f"2,204 3,180 4,{low + 40}", "4,204 50,150 56,96", 3, 4, 9)
    cloth.stain("0,-80 0,60", 90, 2).stain("28,-24 44,-18", 21, 0.03).stain("30,-24 42,-20", 13, 0)
    cloth.shade(mouth, 0.02, 5).stain("52,44 42,86", 10, 0.6).carve(TICKING.but(pitch=0.7), 90)
    cloth.hatch("-3,-72 24,-72 54,-56", "-3,-100 22,-100 46,-88", 3, 2).ink("20,24 36,46 42,84; 6,31 13,28 19,30", 3.4)
    # The stripes ride over the features, so that they read as cloth and not as skin.
    for x in range(12, 190, 24):
        for side in (-1, 1):
            line = [(side * (x + cloth.on(x, y)[2] * x / 330), y) for y in range(-200, 201, 10)]
            cloth.body.paint(0.35).plate(list(r.ribbon(np.array(line), 2.6, 2.6)), 700, turn=(0, 0, -90))


def quilt(wall: k.Place, columns: range, faces: dict[tuple[int, int], float], tone: float) -> None:
    """Cushions lie where the column and the row add up to an even number, and a face takes the room of four."""
    chance = wall.scene.random.uniform
    for i in columns:
        for j in range(-5, 6):
            near = min(abs(i - u) + abs(j - v) for u, v in faces)
            at = wall.at((i * STEP, j * STEP, 0))
            if (i + j) % 2 and near:
                button = at.body(k.PLAIN.but(tone=0.45, shine=0.6, pitch=0.6)).egg((0, 0, 22), (12, 12, 4))
                button.ring((0, 0, 24), 11, 2, turn=(90, 0, 0))
                button.paint().both.egg((3.2, -3.2, 26), (2, 2, 9)).egg((3.2, 3.2, 26), (2, 2, 9))
            elif near > 1:
                puff = at.at(turn=(0, 0, 90)).body(TICKING.but(tone=tone * chance(0.8, 1.2)), 26)
                puff.box((0, 0, -4), (50, 50, 12), turn=(0, 0, 45), bevel=12).egg((0, 0, 6), (50, 50, chance(32, 44)))
                for y in (-48, -24, 0, 24, 48):
                    puff.paint(0.3).box((0, y, 0), (90, 1.6, 90))
    for (i, j), gape in faces.items():
        face(wall.at((i * STEP, j * STEP, 4), size=STEP / 100), gape, 3.2 if i == 0 else 4.6)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    r.backdrop(s, 18, 0)
    s.layer = k.BODY
    quilt(leaf.at((450, 346, -130), (0, 0, 4), 1.5), range(-2, 3), {(0, -1): 56}, 0.3)
    s.layer = k.part((0, 600), 4)
    quilt(leaf.at((96, 300, 30), (0, 30, -7), 0.94), range(-2, 3), {(1, 0): 22}, 0.34)
    s.layer = k.part((900, 600), -4)
    quilt(leaf.at((806, 290, 30), (0, -30, 9), 0.9), range(-2, 3), {(-1, -2): 8, (-1, 2): 44}, 0.34)
    leaf.spot((330, -220, 400), (450, 230, -20), 1, 21)
    leaf.spot((420, 560, 420), (170, 290, 30), 0.55, 19)
    leaf.spot((480, -60, 520), (740, 260, 30), 0.55, 24)
    s.foe((450, 220), "unravel")
