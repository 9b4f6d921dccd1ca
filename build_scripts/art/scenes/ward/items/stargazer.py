"""The Stargazer looks up through a telescope of rolled paper, out of a wild halo of hair."""

import math

from build_scripts.art import kit as k
from build_scripts.art.scenes.ward.items._companion import SKIN, WHITE_HAIR, sit


def build(s: k.Scene) -> None:
    face = k.Face(age=0.7, fat=-0.3, nose=1.2, frown=-1, smile=0.9, eyes=1.4, gaze=0.7, hair="none")
    man = sit(s, face, (-16, 18, 8), (0.25, 0.12), 3.5)
    for i in range(230):
        angle, z = s.random.uniform(-2.05, 2.05), s.random.uniform(-0.5, 0.2)
        way, long = k.vec((math.sin(angle), math.cos(angle), 0)), s.random.uniform(0.45, 0.9)
        root = way * (0.66, 0.76, 0) + (0, 0.25, z)
        path = [root + way * long * t + s.jitter(0.1) * min(t * 3, 1) for t in (0, 0.35, 0.7, 1)]
        hair = man.head.body(WHITE_HAIR.but(tone=0.55 if i % 3 else 0.9, glow=0.3))
        hair.toned(0.6 if 0.35 < angle < 1.5 else 1).curve(path, (0.05, 0.04, 0.03, 0.006), steps=3)
    page = s.at(size=0.1)
    tube = page.aim(page.local(man.head.world((0.3, 0, 0.8))), (1.6, 1.2, 1.3))
    paper = tube.body(k.PAPER.but(glow=0.3, flow=k.ALONG)).lathe([(0.15, 0), (0.33, 1.4)], wall=0.04)
    for y in (0.3, 0.7, 1.1):
        paper.paint().box((0, y, 0), (0.5, 0.022, 0.5), turn=(0, 0, 26))
    paper.paint().box((0, 1.32, 0), (0.5, 0.02, 0.5))
    hand = tube.body(SKIN, 0.04).egg((0.36, 0.56, 0.05), (0.2, 0.28, 0.16))
    for y in (0.34, 0.49, 0.64, 0.79):
        tube.body(SKIN).curve([(0.42, y, 0.14), (0.22, y, 0.33), (-0.02, y + 0.03, 0.3)], (0.085, 0.075, 0.06))
    wrist = page.local(hand.origin + hand.axes @ k.vec((0.45, 0.5, 0)))
    page.body(SKIN).limb(wrist, wrist + (0.12, -0.6, 0), 0.16)
    page.body(k.CLOTH.but(tone=0.25)).limb(wrist + (0.12, -0.65, 0), (1.6, -1.9, 0.6), 0.25, 0.38)
    man.bust.body(SKIN.but(tone=0.5)).limb((0, -0.5, -0.05), (0.1, -1.5, 0), 0.36)
    gown = man.bust.body(k.CLOTH.but(tone=0.2)).egg((0, -1.9, -0.1), (1.6, 0.75, 0.7))
    gown.toned(3).both.limb((0.45, -1.1, 0.1), (0.05, -1.6, 0.62), 0.13, 0.08)
    for x, y, size in ((1.7, 1.6, 0.2), (-1.25, 1.62, 0.12)):
        star = [k.polar(size if i % 2 else size * 0.3, i * 45 + 45)[::2] for i in range(8)]
        page.body(k.GLOW).plate(star, 0.02, (x, y, 0.5))
