"""Two scarred hands haul on the rope, and the great bell heels over."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._hands import fist

BRONZE = k.IRON.but(tone=0.3, shine=0.9, rough=0.002, rough_size=0.035, pattern_size=0.035)
PROFILE = ((0.01, -0.1), (0.2, -0.13), (0.27, -0.26), (0.29, -0.5), (0.35, -0.73), (0.48, -0.93))


def rope(s: k.Scene, place: k.Place, long: float) -> None:
    """Three strands, laid up the y axis from the origin, and fraying."""
    hemp = k.STRAW.but(tone=0.6, glow=0.1, rough=0.8, rough_size=5, pitch=0.6, shadows=False)
    for lay in (0, 120, 240):
        place.body(hemp).curve([k.polar(8, lay + y * 4.5, y) for y in range(0, int(long), 10)], 8.5, steps=1)
    fray = place.body(hemp.but(rough=0, tone=0.7))
    for _ in range(110):
        at = k.polar(15, s.random.uniform(-100, 100), s.random.uniform(0, long))
        fray.limb(at, at * (1.4, 1, 1.4) + s.jitter(8), 0.7, 0.2)


def bell(s: k.Scene, place: k.Place) -> None:
    chance = s.random.uniform
    bronze = place.body(BRONZE).lathe(PROFILE, wall=0.04, smooth=True)
    for radius, y in ((0.292, -0.27), (0.302, -0.37), (0.338, -0.64), (0.346, -0.66), (0.415, -0.8), (0.432, -0.825)):
        bronze.ring((0, y, 0), radius, 0.007)
    bronze.ring((0, -0.93, 0), 0.478, 0.026)
    bronze.paint(0.25).lathe([(0.2, -0.2), (0.265, -0.5), (0.33, -0.73), (0.445, -0.925)])
    for _ in range(60):
        around, top = chance(-100, 100), chance(-0.8, -0.36)
        stain = [k.polar(0.3 + (top - fall + 0.36) ** 2 * 0.55, around, top - fall) for fall in (0, chance(0.05, 0.2))]
        bronze.paint(chance(0.2, 2)).limb(stain[0], stain[1], chance(0.006, 0.014), 0.003)
    raised = BRONZE.but(tone=0.75, rough=0, flow=k.ALONG)
    for around in k.spread(-110, 110, 27):
        letter = place.at(k.polar(0.374, around, -0.73), (-28, around, 0)).body(raised)
        for x in (-0.012, 0.012)[: s.random.choice((1, 2, 2))]:
            letter.limb((x, -0.036, 0), (x, 0.036, 0), 0.005)
            for y in s.random.sample((-0.04, 0, 0.04), 2):
                letter.limb((x - 0.006, y + 0.006, 0), (x + 0.012, y - 0.006, 0), 0.004)
    for around in k.spread(-105, 105, 15):
        arcade = place.at(k.polar(0.303, around, -0.38), (-4, around, 0)).body(raised).both
        arcade.curve([(0.038, 0, -0.003), (0.028, -0.04, 0), (0, -0.07, 0.002)], 0.004).egg(
            (0.009, -0.08, 0.002), 0.008
        )
        arcade.egg((0, -0.095, 0.002), 0.008).egg((0, 0.06, -0.003), 0.013)
    clapper = place.body(BRONZE.but(tone=1.2, shadows=False), 0.015).limb((0, -0.2, 0), (-0.16, -0.86, 0), 0.018, 0.024)
    clapper.egg((-0.17, -0.9, 0), 0.08).box((-0.195, -1, 0), (0.018, 0.03, 0.018), turn=(0, 0, -14))
    place.body(k.WOOD.but(tone=0.3, rough=0.006)).beam((-0.6, -0.03, 0), (0.3, -0.03, 0), 0.18, 0.3)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf = r.page(s, 15)
    s.layer = k.part((290, 40), -12)
    bell(s, r.stand(leaf, (290, 40, -260), 470, (-20, 0, -17)))
    s.layer = k.ROOM
    lever = leaf.body(k.WOOD.but(tone=0.45, pattern_size=9, rough=1.5, rough_size=30))
    lever.beam((250, 50, -160), (520, 50, 110), 40, 40)
    s.layer = k.BODY
    line = r.stand(leaf, (548, 335, 110), 0.98, (0, 0, 14))
    rope(s, line.at((0, -290, 0)), 550)
    lever.ring((485, 72, 110), 20, 7, turn=(90, 0, 0))
    fist(s, line.at((0, 88, 0), (0, 0, -8)), palm=False)
    fist(s, line.at((0, -100, 0), (0, 0, -10)), palm=True)
    leaf.spot((520, 0, 520), (640, 340, 150), 1.2, 44)
    leaf.spot((420, -40, 330), (430, 60, 30), 0.7, 30)
    leaf.spot((620, 180, 40), (300, 280, -120), 0.9, 42)
    leaf.spot((-160, 200, 60), (130, 280, -100), 0.4, 40)
    leaf.spot((400, 700, 100), (220, 460, -120), 0.4, 30)
    leaf.halo((470, 380, -600), 260, 0.3)
    s.fill, s.vignette = 0.04, 0.5
    s.foe((520, 250), "unravel")
