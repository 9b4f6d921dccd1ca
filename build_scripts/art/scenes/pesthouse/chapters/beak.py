"""The Beak splits its stitches. The herbs have the coat to themselves, and are coming out at the eyes."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sickroom as ward

WAXED = k.PLAIN.but(tone=0.09, shine=0.7, pitch=0.8)
HIDE = p.FLESH.but(tone=0.9, shine=0.4)
HERB = ward.STALK.but(glow=0.4, shadows=False)
LIP = "520,236 440,226 330,232 240,262 168,322"
JAW = "524,250 450,284 360,334 274,412"


def thistle(leaf: k.Place, line: str, size: float) -> None:
    path, chance = k.spline(points(line), 5), leaf.scene.random.uniform
    leaf.body(HERB).curve(path, (4, 2.6), steps=1)
    for i in range(4, len(path) - 2, 2):
        blade = leaf.aim(path[i], path[i + 1]).at(turn=(0, 0, 52 if i % 4 else -52), size=size * chance(0.7, 1))
        half = [(1, 0), (10, 12), (3, 13), (15, 27), (4, 25), (11, 41), (3, 37)]
        blade.body(HERB).plate([*half, (0, 58), *((-x, y) for x, y in half[::-1])], 2).paint().box(
            (0, 20, 0), (0.7, 22, 5)
        )
    bloom = leaf.aim(path[-1], path[-1] * 2 - path[-2], size=size)
    bloom.body(HERB.but(glow=0.1, tone=0.4)).egg((0, 10, 0), (16, 17, 12))
    for y, wide in ((0, 10), (7, 15), (14, 15), (21, 11)):
        for x in k.spread(-wide, wide, 5):
            bloom.body(HERB).limb((x, y, 13 - abs(x) / 2), (x * 1.7, y + 7, 20), 2.2, 0.3)
    for x in k.spread(-1, 1, 15):
        bloom.body(HERB.but(glow=0.7)).limb(
            (x * 7, 26, 6), (x * 28, chance(54, 64) - x * x * 14, chance(0, 14)), 1.9, 0.7
        )


def rue(leaf: k.Place, line: str) -> None:
    path = k.spline(points(line), 5)
    sprig = leaf.body(HERB).curve(path, (2.2, 1), steps=1)
    for at in path[3:]:
        fork = at + leaf.scene.jitter(17)
        sprig.limb(at, fork, 0.9)
        for around in (-60, 0, 60):
            lobe = leaf.aim(fork, fork * 2 - at).at(turn=(0, 0, around))
            lobe.body(HERB).egg((0, 7, 0), (3, 6, 1.5))


def roots(leaf: k.Place, line: str, count: int, girth: float, wander: float) -> None:
    path = points(line)
    for _ in range(count):
        bent = [at + leaf.scene.jitter(wander) * (0.3 + i / 2) * (1, 1, 0.3) for i, at in enumerate(path)]
        leaf.body(ward.STALK.but(tone=0.65)).curve(bent, (girth, girth * 0.7, 0.4), steps=3)


def mask(s: k.Scene, leaf: k.Place) -> None:
    Form(leaf.at((0, 0, -10)), "470,120 590,110 632,200 610,290 540,322 470,290 440,200", 0.6, 5).carve(WAXED)
    leaf.body(r.INK).plate([(540, 220), (380, 225), (410, 310), (540, 270)], 4, (0, 0, 24))
    lower = Form(leaf.at((0, 0, 40)), f"{JAW}! 370,366 470,328 540,304 560,262!", 0.9, 2.6)
    lower.carve(HIDE.but(tone=0.7), 60).pits(60, 1.6).ink("540,282 460,308 366,350 290,400", 2.4)
    lower.teeth("480,270 420,298 360,335 300,386", 9, (-14, -26, -16), 3.4)
    outline = f"440,124 520,112 580,140 586,210 562,254! {LIP}! 204,254 280,196 370,166 420,152"
    upper = Form(leaf.at((0, 0, 44)), outline, 0.65, 2.6).ridge("450,176 340,194 250,236 180,304", (14, 10, 3), 12)
    upper.folds("470,200 480,232", "560,200 556,250", 4, 3, 4).stain("560,140 574,220", 22, 0.3).carve(HIDE, 70)
    seam = "460,196 340,206 250,242 182,304"
    upper.ink(seam, 2.6).pits(130, 1.6).blot("340,188 372,176 386,180 366,190")
    upper.hatch("400,166 408,196 402,226", "470,204 474,216 470,228", 5, 1.4)
    for x, y in r.evenly(seam, 18):
        upper.ink(f"{x - 3},{y - 6} {x + 3},{y + 6}", 2.4)
    upper.teeth("470,228 400,226 330,232 240,262 200,292", 12, (14, 28, 16), 3.4)
    # The last stitches that held it shut.
    for line in (
        "492,226,90 490,250,84 494,272,70",
        "452,220,90 446,256,84 454,288,70",
        "386,220,86 380,252,84 392,270,84",
    ):
        leaf.body(HERB).curve(points(line), 1.5)
    roots(leaf, "500,250,40 420,262,50 340,280,60 280,320,70 226,340,70", 7, 4, 11)
    for x, y, wide, yaw in ((512, 172, 33, -10), (420, 148, 26, -46)):
        lens = leaf.at((x, y, 108 if x > 500 else 70), yaw)
        lens.body(k.STEEL.but(glow=0.25, flow=k.AROUND)).ring((0, 0, 0), wide, 5.5, turn=(90, 0, 0))
        lens.body(r.INK).egg((0, 0, -3), (wide + 10, wide + 10, 3))
        for around in (20, 100, 170, 250):
            lens.body(r.WHITE.but(glow=0.9)).plate(
                [(-8, wide), (0, wide * 0.5), (7, wide)], 2, (0, 0, 2), turn=(0, 0, around)
            )
    crown = Form(leaf.at((0, 0, -20)), "440,110! 452,20! 530,4 610,26! 612,130!", 0.6, 5).carve(WAXED)
    crown.ink("446,70 530,64 612,92", 9, 4)
    brim = Form(leaf.at((0, 0, 74)), "310,92! 410,76 530,82 660,118 752,182! 650,160 530,124 420,108", 0.7, 4)
    brim.carve(WAXED).ink("314,92 420,106 530,122 650,158 748,180", 3.4, 9)
    thistle(leaf, "516,172,108 560,160,140 620,150,150 668,122,150", 1.15)
    thistle(leaf, "516,178,108 556,204,140 610,226,150 664,226,150", 0.85)
    thistle(leaf, "418,148,72 380,140,110 330,136,120 280,120,120", 1.0)
    rue(leaf, "514,168,108 530,130,140 540,90,150 572,50,150")
    rue(leaf, "514,180,108 530,220,140 560,262,150 570,316,150")
    rue(leaf, "418,146,72 404,112,120 400,76,130 376,44,130")


def build(s: k.Scene) -> None:
    leaf = stage(s)
    ward.bricks(s, ward.glare(s, (570, 150), (250, 220), 0.62))
    s.layer = k.BODY
    coat = Form(leaf.at((0, 0, -110)), "520,220 640,230 730,320 780,460 820,640! 400,640! 410,420 440,310", 0.5, 7)
    coat.folds("470,330 440,620", "690,300 790,620", 9, 7, 16).carve(WAXED, 85)
    cape = f"520,230 640,226 730,300 776,400! {ward.ragged(s, '760,410 600,430 420,400', 15, (0, 22))} 430,320"
    Form(leaf.at((0, 0, -60)), cape, 0.5, 5).folds("500,290 440,410", "660,260 760,400", 8, 6, 12).carve(WAXED, 70)
    for y in (350, 396, 446, 496):
        leaf.body(k.STEEL).egg((540 - y / 20, y, 20), 7)
        roots(leaf, f"{530 - y / 20},{y + 14},10 520,{y + 36},30 540,{y + 70},30 530,{y + 110},30", 3, 3, 14)
    p.sleeve(leaf, "460,380,-50 380,500,0 270,450,40", (42, 38, 32), WAXED)
    cane = leaf.at((176, 432, 60), (0, 0, 8))
    cane.body(p.WOOD.but(tone=0.7)).limb((0, -50, 0), (0, 220, 0), 8).egg((0, -62, 0), 17)
    p.hand(cane, p.GRIP, p.WOOD.but(tone=0.8), 6, 16)
    roots(leaf, "256,446,70 220,456,84 180,486,80 160,540,70", 6, 3.4, 12)
    s.layer = k.part((560, 280), -7)
    mask(s, leaf)
    leaf.spot((220, -20, 620), (400, 240, 80), 1, 25)
    leaf.spot((40, 240, 500), (240, 440, 60), 0.6, 20)
    leaf.spot((1000, 100, 260), (680, 360, -20), 0.9, 26)
    s.foe((460, 200), "burn")
