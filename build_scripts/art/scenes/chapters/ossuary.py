"""A five-armed heap with a horse's skull and a ribcage for a hat holds out a spare thigh."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

OLD = k.BONE.but(tone=0.5, shine=0, pattern_size=7, rough=1.3, rough_size=9)
WEB = k.PLAIN.but(tone=0.22, flow=k.ALONG)
HEAP = "500,200 570,190 640,250 690,340 720,450 830,540 860,620! 380,620! 470,520 520,420 530,320"
THIGH = (
    "-8,-70 -13,-92 -20,-108 -10,-116 0,-108! 10,-114 16,-128 32,-126 34,-110 20,-100 10,-82 7,-30 8,40 13,84 "
    "25,106 18,120 4,113! -8,121 -22,112 -12,84 -8,30"
)


def horse_skull(place: k.Place) -> None:
    skull = place.body(k.BONE.but(pattern_size=0.025, shine=0, rough=0.002, rough_size=0.02), 0.03).egg(
        (0, 0, 0), (0.09, 0.085, 0.12)
    )
    skull.limb((0, -0.01, 0.08), (0, -0.025, 0.3), 0.08, 0.052).limb((0, -0.05, 0.3), (0, -0.055, 0.46), 0.035, 0.036)
    skull.both.limb((0.085, -0.03, 0), (0.062, -0.04, 0.23), 0.016, 0.008, 0.012)
    skull.both.limb((0.07, 0.068, 0.02), (0.062, 0.036, 0.13), 0.016, 0.012, 0.012)
    skull.both.cut.egg((0.085, 0.02, 0.075), (0.04, 0.028, 0.04), 0.004)
    skull.cut.limb((0, -0.005, 0.33), (0, 0.02, 0.47), 0.03, 0.045, 0.005)
    skull.limb((0, 0.02, 0.25), (0, 0.018, 0.42), 0.026, 0.004, 0.008)
    ink = skull.both.paint().egg((0.07, 0.02, 0.075), (0.05, 0.028, 0.042), 0.006, (20, 0, 0))
    ink.limb((0.04, -0.002, 0.29), (0.02, -0.005, 0.42), 0.016, 0.026).egg((0.066, -0.015, 0.22), 0.01)
    ink.curve([(0.02, 0.075, 0.1), (0.05, 0.04, 0.16), (0.045, 0.03, 0.19), (0.07, 0, 0.2)], 0.004)
    place.body(k.GLOW).both.egg((0.056, 0.018, 0.08), 0.005)
    jaw = place.at((0, -0.05, -0.02), (8, 0, 0))
    cheek = [(0, 0), (-0.01, -0.1), (0.07, -0.16), (0.2, -0.12), (0.44, -0.08), (0.42, -0.055), (0.14, -0.06)]
    jaw.body(k.BONE.but(tone=0.85, pattern_size=0.02, rough=0.004, rough_size=0.03)).both.plate(
        cheek, 0.025, (0.065, 0, 0), turn=-97, smooth=True
    )
    for z in k.spread(0.15, 0.31, 6):
        place.body(k.BONE).both.box((0.075 - z * 0.12, -0.09, z), (0.01, 0.02, 0.013))
        jaw.body(k.BONE).both.box((0.065 - z * 0.12, -0.048, z + 0.02), (0.01, 0.016, 0.013))
    for around in k.spread(-85, 85, 6):
        tooth = k.polar(0.03, around) + (0, -0.07, 0.46)
        place.body(k.BONE.but(tone=0.7)).limb(tooth, tooth + (0, -0.04, 0.015), 0.009)
        jaw.body(k.BONE).limb(tooth - (0, 0, 0.01), tooth + (0, 0.03, 0.015), 0.009)


def ribcage(s: k.Scene, place: k.Place) -> None:
    """Seen from the side: flat blades that droop from the spine, some of them snapped."""
    chance = s.random.uniform
    for i, reach in enumerate((92, 104, 104, 94, 76, 50)):
        x, y = 44 - (i - 2) ** 2 * 1.3, -i * 20
        for z, tone in ((-20, 0.05), (16, 1.3)):
            path = f"{x},{y} {x - reach * 0.3},{y - 9} {x - reach * 0.8},{y + 6} {x - reach * 1.12},{y + 32 + z / 3}"
            line = r.trace(path)[: 7 if i in (1, 4) and z > 0 else None]
            under = [at + (chance(0, 3), 3 + j * 0.5, 0) for j, at in enumerate(line[-2::-1])]
            place.body(OLD.but(tone=tone, rough=0.6)).plate([at[:2] for at in line + under], 5, (0, 0, z), edge=2)
        place.body(OLD).box((x + 4, y, 10), (8, 6, 8), bevel=2).limb((x, y, 10), (x + chance(20, 32), y + 7, 10), 4, 1)


def arm(s: k.Scene, leaf: k.Place, path: str, curl: float, tone: float) -> None:
    chance, (shoulder, elbow, wrist) = s.random.uniform, r.trace(path, 0, 1)
    bones = leaf.body(OLD.but(tone=tone), 3)
    bones.curve([shoulder, k.mix(shoulder, elbow, 0.5) + s.jitter(6), elbow], (14, 7, 6, 7, 12))
    for bow in (-6, 6):
        bones.curve([elbow + (bow, 0, 0), k.mix(elbow, wrist, 0.5) + (bow, bow, 0), wrist], (7, 3.5, 3, 5))
    for i in range(5):
        at, angle = k.vec((0, 0, 0)), (i - 2) * 19 + chance(-5, 5)
        hand = leaf.aim(wrist, k.mix(elbow, wrist, 2)).body(OLD.but(tone=tone, rough=0.6))
        for j, long in enumerate((32, 23, 16, 12)[i == 0 :]):
            end = at + k.polar(long, angle)[[0, 2, 1]]
            hand.curve([at, k.mix(at, end, 0.5), end], (4.2 - j * 0.6, 2.6 - j * 0.3, 3 - j * 0.85), steps=1)
            at, angle = end, angle + curl * chance(0.5, 1.4)
    r.strands(s, leaf.body(WEB), path, (-4, 80, 0), 34, 1.8, 4)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf, chance = r.page(s, 15), s.random.uniform
    sky = r.backdrop(s, 21, 0.03)
    sky.paint(1.2).egg((720, 270, 0), (190, 230, 200), 170)
    sky.paint(0.75).egg((370, 170, 0), (130, 80, 200), 150)
    for row in range(11):
        for x in range(0, 170 - abs(row - 9) * 8, 42):
            niche = r.stand(leaf, s.jitter(6) + (x + row % 2 * 20, 30 + row * 54, -170), 250, tuple(s.jitter(28)))
            k.skull(niche, jaw=False)
    s.layer = k.BODY
    leaf.body(WEB.but(tone=0.04)).plate(r.outline(s, HEAP, 6), 20, (0, 0, -20))
    for _ in range(130):
        y = chance(230, 600)
        at = (600 + chance(-1, 1) * (y - 110) * 0.4, y, chance(-8, 22))
        bone = leaf.at(at, (0, 0, chance(-55, 55) + (y > 480) * 80), chance(0.2, 0.55))
        bone.body(OLD.but(tone=chance(0.1, 0.55))).plate(r.outline(s, THIGH, 2), 20, edge=9)
    r.strands(s, leaf.body(WEB), "520,230 600,210 690,340", (6, 190, 0), 50, 2.6, 28)
    arm(s, leaf, "590,240 680,206 700,130", -26, 0.12)
    arm(s, leaf, "640,290 770,216 812,262", 22, 0.12)
    arm(s, leaf, "670,380 770,350 800,430", -20, 0.2)
    arm(s, leaf.at((0, 0, 40)), "600,350 560,450 460,490", 26, 0.5)
    s.layer = k.part((560, 360), -10)
    arm(s, leaf.at((0, 0, 40)), "560,360 410,456 262,404", -34, 0.65)
    thigh = leaf.at((226, 318, 30), (0, 0, -8), 1.25).body(OLD.but(tone=1.5, rough=0.8))
    r.crack(s, thigh.plate(r.outline(s, THIGH), 20, edge=9), "0,-70 -2,-30 3,0", 1)
    for i in range(4):
        grip = f"258,{392 + i * 4} 238,{362 + i * 13} 218,{366 + i * 14} 216,{376 + i * 13}"
        r.finger(leaf.body(OLD.but(tone=0.4, rough=0.5)), grip, 4.5, 52)
    s.layer = k.part((540, 250), -11)
    horse_skull(r.stand(leaf, (520, 236, 70), 460, (22, -66, -4)))
    ribcage(s, leaf.at((530, 190, 112), (0, 0, 14), 0.95))
    leaf.spot((250, -60, 380), (480, 260, 60), 1, 36)
    leaf.spot((60, 200, 260), (260, 370, 30), 0.6, 24)
    leaf.spot((330, 100, -60), (100, 330, -170), 0.16, 50)
    leaf.spot((760, 420, 300), (600, 420, 20), 0.7, 36)
    s.fill, s.vignette = 0.025, 0.55
    s.foe((480, 240), "shatter")
