"""A door of chipped masonry, hinged and just ajar, is a face with its mouth shut. Gravel falls."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._relief import Relief

STONE = k.STONE.but(tone=0.95, rough=0, pattern_size=0.25, pitch=0.75)
LEAF = "45,92 45,90 45,60 45,36 52,19 75,9 98,19 105,36 105,60 105,90 105,92 103,92 75,92 47,92"
COURSE, BLOCK = 8.4, 15.0


class Masonry(Relief):
    """Every block has settled in its own way."""

    def _height(self, points: k.Vector) -> k.Vector:
        row, down = np.divmod(points[:, 1], COURSE)
        column, across = np.divmod(points[:, 0] + row * 6.3, BLOCK)
        luck = np.sin(row * 37.1 + column * 91.7)
        tilt = np.sin(luck * 40) * (across - 7) * 0.07 + np.sin(luck * 70) * (down - 4) * 0.08
        chips = np.sin(points[:, 0] * 1.3 + 3 * np.sin(points[:, 1] * 0.8)) * np.sin(points[:, 1] * 1.1 + luck * 9)
        return k.vec(
            super()._height(points) + luck * 0.2 + tilt * 0.6 - np.maximum(chips - 0.7, 0) * np.maximum(luck, 0)
        )


def face(s: k.Scene) -> None:
    door, chance = Masonry(s, LEAF, 1, 0.3), s.random.uniform
    door.ridge("54,33 63,31.5 71,34; 79,33 88,28.6 97,31", 3.6, 3.4).ridge("59,39 67,39; 83,38 91,38", 4.2, -2.8)
    door.ridge("60,39.4 66,39.4; 84,38.6 90,38.6", 2.2, 2).ridge("75,35 75,45 75,54", 2.8, 4.4).ridge("75,53", 4, 3.4)
    door.ridge("69.6,55; 80.4,55", 2.3, 3).ridge("53,45 58,48 64,48; 97,45 92,48 86,48", 4.4, 2.6)
    door.ridge("55,57 56,68; 95,57 94,68", 4, -1.6).ridge("67,53 62,60 59.5,71; 83,53 88,60 90.5,71", 1.1, -1.1)
    door.ridge("63,66 71,63 79,63 87,66", 2.4, 2.4).ridge("66,69.4 75,68.8 84,69.4", 1.9, 2.7)
    door.ridge("70,79 80,79", 5, 3).ridge("75,58 75,62; 72.6,26 73,33; 77.4,25 77,32", 0.9, -0.9)
    door.stain("58,37 68,38; 82,36 92,36", 3, 0.3).stain("61,44 60,56; 89,43 90,52", 1.2, 0.5)
    door.carve(STONE, 0.6, 20)
    door.patch("57,40 60,38 65,38 69,40.4 63,41.4").patch("81,39.6 84,36.6 89,36 93,38.6 87,40.6")
    door.line("59,39.8 61.4,40.4; 65.6,40.5 67.4,40.2; 83,39 85,39.4; 89.4,39.2 91.2,38.4", 0.7, 1.4, 2.2)
    door.line("61,69.4 65,66.8 72,66 75,66.6 79,66 85,66.6 89.6,69.6", 1.3).line(
        "69,56.8 72.6,57; 77.4,57 81,56.8", 1.4
    )
    door.line("57,42 62,44 68,42.6; 82,42 88,43.4 93,41; 58,25 66,24 71,26; 80,24 88,21.6 94,24", 0.35)
    joints = [(float(x), row * COURSE, 2.4, 0.0) for row in range(2, 11) for x in range(45, 104, 2)]
    for row in range(1, 11):
        ends = [x for column in range(13) if 46 < (x := column * BLOCK - row * 6.3) < 104]
        joints += [(x, row * COURSE + down, 0.0, 3.0) for x in ends for down in (0, 2.8, 5.6)]
    for x, y, wide, high in joints:
        if door._inside(np.array([[x, y], [x + wide, y + high]])).all():
            door.line(f"{x},{y + chance(-0.2, 0.2)} {x + wide},{y + high}", 0.26 + chance(0, 1) ** 6 * 0.6, lift=0.4)
    for x, y in door.scatter(14):
        crack = " ".join(f"{x + chance(-0.9, 0.9)},{y + i * 1.2}" for i in range(4))
        door.line(crack, chance(0.15, 0.4))
    for x, y in door.scatter(160):
        door.line(f"{x},{y}", chance(0.15, 0.5), lift=0)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 8), (0, 1, 0), 2.0)
    face(s)
    leaf, chance = r.page(s, 8), s.random.uniform
    leaf.body(k.MASONRY.but(pattern_size=44, tone=0.25)).box((450, 300, -60), (520, 360, 10))
    r.stroke(leaf.body(k.GLOW), "598,120 636,210 641,380 641,560", (1, 4, 7, 8), -4)
    frame = r.trace("232,570 232,400 234,210 280,88 450,18 626,88 680,210 684,400 684,570", 0, 8)
    lengths = np.append(0, np.cumsum(np.linalg.norm(np.diff(frame, axis=0), axis=1)))
    stops = [
        r.along(frame, float(np.interp(far, lengths, np.linspace(0, 1, len(frame)))))
        for far in k.spread(0, lengths[-1], 28)
    ]
    for i in range(27):
        block = leaf.aim(k.mix(stops[i], stops[i + 1], 0.5), stops[i + 1])
        stone = block.body(k.STONE.but(pattern_size=14, rough=2.5, rough_size=16, tone=0.27))
        stone.box((0, 0, 0), (chance(30, 37), 24, chance(22, 32)), bevel=2)
        stone.cut.box((s.random.choice((-32, 32)), 22, 26), (12, 10, 10), turn=list(s.jitter(60)))
        r.crack(s, stone, f"-36,{chance(-20, 20)} 0,4 20,{chance(-30, 30)}", 1.2)
    iron = k.IRON.but(tone=0.06, shine=0.4, pattern_size=8, rough=0.8, rough_size=9)
    for y in (190, 452):
        hinge = leaf.at((262, y, 36)).body(iron).limb((0, -26, 0), (0, 26, 0), 10).box((5, 0, 0), (62, 10, 3))
        for side in (-1, 1):
            hinge.curve([(40, 0, 0), (62, side * 16, 0), (52, side * 34, 0), (38, side * 25, 0)], (6, 2))
        for x in (-44, -24, 24, 44, 60):
            leaf.body(iron.but(tone=1)).egg((262 + x, y, 40), 3.5)
    leaf.body(iron).egg((596, 345, 20), (15, 15, 12)).ring((596, 374, 30), 26, 5, turn=(90, 0, 0))
    leaf.body(k.FLAGS.but(pattern_size=70)).box((450, 600, 100), (600, 50, 200))
    gravel = k.STONE.but(tone=1, glow=0.3, rough=0, pattern_size=5)
    for i in range(330):
        fall = chance(0, 1)
        at = k.vec(((362, 540, 700)[i % 3] + s.random.gauss(0, 2 + 12 * fall), (415, 418, 130)[i % 3], 70))
        at[1] += (545 - at[1]) * fall
        size = 0.6 + 3 * chance(0, 1) ** 6
        leaf.body(gravel).box(at, (size, size * 0.7, size), turn=list(s.jitter(90)))
    k.rubble(r.stand(leaf, (450, 548, 90), 70), 3, 60)
    leaf.spot((130, -110, 620), (450, 300, 20), 1, 25)
    leaf.spot((800, 480, 130), (520, 300, 20), 0.15, 35)
    leaf.halo((648, 430, 10), 60, 0.3)
    s.fill, s.vignette = 0.08, 0.4
