"""A moth hangs on the last lantern and unrolls its tongue down the stairs. The eyes on its ragged wings weep."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._relief import Relief, drawn, grain, path, seen

FLAME = (54, 60)
DOWN = k.PLAIN.but(tone=0.1)
Eye = tuple[float, float, float, float, float]  # across, down, half its width and height, slant


def band(value: k.Vector, middle: float, width: float) -> k.Vector:
    return k.vec(np.exp(-np.minimum(((value - middle) / width) ** 4, 30)))


class Wing(Relief):
    """Hangs in folds from its root, and is cut scale by scale."""

    def __init__(self, s: k.Scene, bone: str, hem: str, depth: float, eye: Eye | None = None) -> None:
        self.hem = drawn(hem, 5)
        self.root, self.eye = drawn(bone)[0], eye
        torn = " ".join(f"{x},{y}" for x, y in self.hem + [s.jitter(0.7)[:2] for _ in self.hem])
        super().__init__(s, f"{bone} {torn}", depth, 0.3)
        self.span = float(np.hypot(*(self.hem - self.root).T).mean())

    def _fan(self, points: k.Vector) -> tuple[k.Vector, k.Vector]:
        """Which vein each point lies on, and how far out. The veins droop as they go."""
        x, y = (points - self.root).T
        return np.arctan2(y - x * x / 150, np.abs(x) + 4), np.hypot(x, y) / self.span

    def _height(self, points: k.Vector) -> k.Vector:
        vein, out = self._fan(points)
        folds = np.sin(vein * 9 + out * 2) * 2.4 + np.sin(vein * 23 + np.sin(out * 5)) * 0.8
        return k.vec(super()._height(points) + folds * out)

    def _pattern(self, points: k.Vector) -> tuple[k.Vector, k.Vector]:
        """The tone of the scales, and the way that they lie."""
        (vein, out), (x, y) = self._fan(points), points.T
        lie = points - self.root
        lie[:, 1] += lie[:, 0] ** 2 / 150
        mottle = np.sin(x * 0.5 + 2 * np.sin(y * 0.31)) * np.sin(y * 0.43 + 2 * np.sin(x * 0.23))
        edge = np.linalg.norm(points[:, None] - self.hem, axis=2).min(1) + np.abs(np.sin(vein * 11)) * 2.2 + mottle
        tone = 0.3 + 0.11 * mottle + 0.6 * band(edge, 8.2, 0.8) - 0.3 * band(edge, 6.2, 1.2) + 0.25 * band(edge, 2, 2)
        wave = out + 0.03 * np.abs(np.sin(vein * 11)) + 0.012 * mottle
        tone += 0.4 * band(wave, 0.33, 0.02) - 0.4 * band(wave, 0.28, 0.03)
        tone *= 1 - 0.9 * band(np.sin(vein * 11) * out, 0, 0.06)
        if self.eye:
            across, down, wide, high, slant = self.eye
            u, v = (x - across) / wide, (y - down - (x - across) * slant + mottle * 0.3) / high
            lid = 1 - u * u
            socket, iris = np.hypot(u / 1.3, v / 2.2) + mottle * 0.06, np.hypot(u * wide / high, v + 0.15)
            inner = 0.12 + 0.6 * band(v + lid * 1.25, -0.15, 0.2) + 0.4 * band(v - lid * 1.6, 0.25, 0.15)
            inner += 0.7 * band(v - lid, 0.2, 0.13) + 0.6 * band(socket, 0.95, 0.07)
            tone += (inner - tone) * band(socket, 0, 1.08) ** 0.5 * (socket < 1.15)
            rays = 0.5 + 0.2 * np.sin(np.arctan2(v + 0.15, u * wide / high) * 17) + 0.3 * v
            ball = np.where(iris < 1.02, rays * band(iris, 0.68, 0.2), 1.5 - 0.8 * np.abs(u))
            ball = ball * np.clip((v + lid * 0.75) * 2, 0, 1) + 2 * band(
                np.hypot(u * wide / high + 0.35, v + 0.2), 0, 0.17
            )
            tone = np.where(np.abs(v - lid * 0.1) < lid * 0.9, ball, tone)
            round_ = np.column_stack([u * 0 + 1, slant - u * np.clip(v, -1, 1) * 1.3])
            lie = np.where(
                (iris < 1)[:, None],
                points - (across, down - 0.15 * high),
                np.where((socket < 0.85)[:, None], round_, lie),
            )
        return tone * self._tone(points), lie / np.linalg.norm(lie, axis=1, keepdims=True)

    def scales(self, gain: float) -> None:
        s, size, (low, high) = self.s, grain(self.s), (self.rim.min(0), self.rim.max(0))
        grid = np.mgrid[low[0] : high[0] : 0.47, low[1] : high[1] : 0.47].reshape(2, -1).T
        points = grid[self._inside(grid) > 0]
        points += [s.jitter(0.2)[:2] for _ in points]
        self.carve(k.VOID, 1.5)
        (tone, lies), height = self._pattern(points), self._height(points)
        slope = np.column_stack([(height - self._height(points + d)) / 0.3 for d in np.eye(2) * 0.3])
        lit = np.clip(0.85 + slope @ (0.5 * np.sign(FLAME[0] - self.hem[:, 0].mean()), -0.6), 0.2, 1.4)
        lit *= gain * 1.25 / (1 + (np.hypot(*(points - FLAME).T) / 90) ** 4)
        for at, lie, z, bright in zip(points, lies, height, tone * lit, strict=True):
            if bright > s.random.uniform(0.05, 0.24):
                (a, b), (c, d) = at - lie * 0.42, at + lie * 0.42 + s.jitter(0.12)[:2]
                wide = size * min(0.012 + 0.17 * bright, 0.27)
                self.ink.toned(1.5).limb(seen(s, a, b, z + 0.6), seen(s, c, d, z + 0.6), wide * 0.5, wide)
        threads = s.body(k.PLAIN.but(tone=0.3, glow=0.2, flow=k.ALONG))
        for across, down in s.random.choices(list(self.hem), k=90):
            fall = 1 + 9 * s.random.random() ** 4
            thread = [seen(s, across, down - 1 + fall * t, self.depth) + s.jitter(size * 0.4) for t in (0, 0.5, 1)]
            threads.curve(thread, (size * 0.2, size * 0.03), steps=2)

    def weep(self, tracks: str) -> None:
        self.stain(tracks, 1.7, 0)
        wet = self.s.body(k.PLAIN.but(tone=0.8, shine=2, glow=0.4, flow=k.ALONG), 0.006)
        for track in tracks.split(";"):
            run = np.array((0.15, 0.55, 0.2, 0.36, 0.1, 0.3, 0.08, 0.2, 0.06, 0.08, 0.12, 0.5))
            wet.curve(self.on(track, 1.5), list(run * grain(self.s)), steps=6)


def wings(s: k.Scene) -> None:
    s.layer = k.part((474, 210), 11)
    Wing(s, "80,44 100,48", "124,60 128,72 122,80 121,92 114,84 108,95 103,82 97,88 90,72 82,56", -14).scales(0.6)
    hem = "149,13 146,26 147,38 139,41 142,54 137,64 134,57 129,72 123,65 118,70 113,62 106,66 98,57 90,52 82,42"
    near = Wing(s, "79,33 88,21 102,11 120,6 138,7", hem, -3, (115, 35, 14, 6, -0.16))
    near.stain("137,22 139,24; 130,54 131,56", 2, 0)
    near.weep("102,38 104.4,43 104,49 105.4,55 104.8,62 105,74; 119,41 122.5,42 123.4,47 122.6,51 123,57")
    near.scales(1.1)
    hem = "9,48 7,62 11,60 12,76 17,67 20,79 25,68 28,60 31,68 36,59 42,56 46,49 54,46 64,41"
    s.layer = k.part((396, 210), -11)
    far = Wing(s, "66,33 55,23 42,19 28,23 16,34", hem, -14, (33, 40, 10, 4.8, -0.32))
    far.weep("39,42 37.6,45 38,49 37.4,54; 24,44 27,47 27.4,53 28.4,60 28.2,73")
    far.scales(0.9)


def body(s: k.Scene) -> None:
    light = (-0.35, -0.1, 0.8)
    belly = Relief(s, "75,44 86,42 93,54 94,68 89,79 81,85 78,82 80,72 78,60", 2)
    rings = "77,58 85,58 92,53; 79,65 86,66 94,62; 79,71 85,73 92,71; 78,77 82,79 87,80"
    belly.ridge(rings, 1.3, -1.6).stain(rings, 1.5, 0).carve(DOWN)
    belly.fur({"82,44 87,62 84,76 76,86": 2.8}, 520, light, gain=0.95)
    ruff = Relief(s, "62,31 67,23 77,21 86,27 89,39 85,50 76,54 68,48", 8, 1.1)
    ruff.stain("76,24 81,33 79,44; 68,49 76,51 84,49", 1.6, 0.1).carve(DOWN)
    ruff.fur({"66,32 74,22 82,21; 70,35 82,32 90,40; 68,40 78,46 82,55; 66,42 70,54": 5.5}, 700, light, 0.16, 1.15)
    head = Relief(s, "58,34 62,29.5 68,30 72,36 70,43 64,47 60,43", 18, 0.7)
    head.carve(DOWN)
    head.fur({"62,40 61,29; 63,38 70,30; 62,40 62,48; 65,42 72,44": 2.6}, 240, light, 0.2, 1.5)
    for at, wide in (((67.6, 37.5, 23), 3.3), ((58.2, 37.5, 18), 2.5)):
        facets = k.SCALES.but(tone=0.05, shine=0.7, pattern_size=0.014)
        s.body(facets).egg(seen(s, *at), k.vec((wide, wide * 1.2, wide)) * grain(s), turn=(0, 0, -20))


def limbs(s: k.Scene, leaf: k.Place) -> None:
    chance = s.random.uniform
    for joints, z in (
        ("424,290 420,352 366,318 338,318 330,328", 130),
        ("456,300 462,404 398,372 350,384 334,378", 120),
        ("480,310 498,392 432,456 372,428 346,428", 100),
        ("372,272 322,262 292,290 296,316", 60),
    ):
        leg = leaf.body(k.PLAIN.but(tone=0.06, shine=0.35, rough=0.7, rough_size=6, pitch=0.7), 1.5)
        for i, (a, b) in enumerate(pairwise(r.trace(joints, z, 1))):
            girth, way = 10 * 0.66**i, k.unit(b - a)
            side = k.vec((way[1], -way[0], 0))
            leg.curve([a, k.mix(a, b, 0.4) + side * 4, b], (girth * 0.8, girth, girth * 0.5, girth * 0.6))
            for _ in range(90 // (i + 1) ** 2 + 6):
                at, out = k.mix(a, b, chance(0, 1)) + side * 2, side * chance(-1, 1) + (0, 0, 0.4)
                leg.toned(chance(0, 2)).limb(at + out * girth * 0.7, at + out * (girth + 9) + way * 9, 0.9, 0.15, 0)
    plume = leaf.body(r.WHITE)
    for shaft in ("382,188 392,130 430,84 490,66", "362,190 340,134 298,100 244,100"):
        line = r.trace(shaft, 150, 16)
        plume.toned(1.4).curve(line[::6], (1.8, 0.4))
        for i, (a, b) in enumerate(pairwise(line)):
            way, long = k.unit(b - a), 25 * np.sin(0.15 + i / len(line) * 2.8)
            for side in (k.vec((way[1], -way[0], 0)), k.vec((-way[1], way[0], 0))):
                tip = a + (side + way * 0.8 + (0, 0.35, 0)) * long * chance(0.7, 1)
                plume.toned(1.4).curve([a, a + (side * 0.55 + way * 0.25) * long, tip], (0.7, 0.2), steps=2)


def tongue(s: k.Scene, leaf: k.Place) -> None:
    line = r.trace(
        "372,270 376,310 392,390 384,456 340,482 290,478 250,504 190,508 "
        "146,490 140,462 164,450 182,466 172,482 160,472",
        160,
        14,
    )
    flesh = leaf.body(k.PLAIN.but(tone=0.8, shine=0.8, glow=0.08, pitch=0.7))
    for i, (a, b) in enumerate(pairwise(line)):
        girth = 5.6 - 4 * i / len(line)
        flesh.toned(0.35 if i % 2 else 1).limb(a, b, girth, girth * 0.85)


def lantern(s: k.Scene, place: k.Place) -> None:
    iron = place.body(k.IRON.but(tone=0.04, shine=0.1, rough=0.002, rough_size=0.02, shadows=False))
    iron.ring((0, -0.03, 0), 0.03, 0.006, turn=(90, 0, 0)).lathe([(0.108, -0.385), (0.1, -0.36)])
    iron.lathe([(0.11, -0.165), (0.1, -0.15), (0.04, -0.1), (0.034, -0.075), (0.045, -0.07), (0.01, -0.055)])
    for around in (-88, -36, 40, 92):
        iron.limb(k.polar(0.085, around, -0.16), k.polar(0.095, around, -0.37), 0.007)
    place.body(k.WAX.but(tone=0.1, glow=0.1)).limb((0, -0.36, 0), (0, -0.32, 0), 0.02)
    k.flame(place.at((0, -0.3, 0)), 0.12, 0, 1)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 9), (0, 1, 0), 4)
    leaf = r.page(s, 9)
    k.wall(s.at((0, -1, -1.6)), 7, 5)
    for step in range(9):
        stone = k.STONE.but(tone=0.2, rough=1.5, rough_size=22, pattern_size=18)
        tread = leaf.at((190 + step * 58, 640 - step * 21, -150 - step * 22), (-14, 0, 0))
        tread.body(stone).box((0, 0, 0), (190, 30, 30), bevel=3)
    wings(s)
    s.layer = k.BODY
    body(s)
    limbs(s, leaf)
    tongue(s, leaf)
    s.layer = k.ROOM
    lantern(s, r.stand(leaf, (312, 286, 80), 390))
    k.chain(s, path(s, "49,-2 52,48", 13), 0.05)
    leaf.lamp((300, 390, 190), 1.2, 260, clearance=60)
    leaf.spot((200, 150, 420), (450, 300, 100), 0.5, 30)
    leaf.spot((200, 380, 60), (270, 560, -150), 1.2, 50)
    leaf.halo((345, 385, -90), 112, 1.15)
    s.fill, s.vignette = 0.03, 0.6
    s.foe((420, 240), "burn")
