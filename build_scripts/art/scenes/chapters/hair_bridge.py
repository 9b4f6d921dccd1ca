"""A prisoner edges across a chasm on three great plaits of hair."""

import math

from build_scripts.art import kit as k

from ._relief import Drawing, ribbon, ribbons


def along(share: float) -> k.Vector:
    return k.mix((-1.6, 0.1, 2.2), (3.0, 0.5, -4), share) - (0, 2.6 * share * (1 - share), 0)


def plait(s: k.Scene, offset: k.Point, girth: float, twists: int) -> None:
    for strand, tone in enumerate((1.25, 0.45, 0.85)):
        path = []
        for share in k.spread(0, 1, twists * 8):
            turn = math.tau * (share * twists + strand / 3)
            weave = k.vec((0.25, 0.95, 0.1)) * 1.4 * math.sin(turn) + k.vec((0.5, 0, 0.45)) * math.sin(2 * turn)
            path.append(along(share) + offset + weave * girth)
        hair = s.body(k.HAIR.but(tone=tone, pattern_size=0.008, shine=0.7)).curve(path, girth * 0.85, steps=1)
        for root in path[::2]:
            stray = k.unit(s.jitter(1)) * girth
            hair.toned(2).curve([root, root + stray * 1.4, root + stray * 2 + (girth, -girth, 0)], 0.002, steps=3)
    loose = s.body(k.HAIR.but(tone=0.9, glow=0.4, shadows=False))
    for share in k.spread(0.1, 0.9, 9):
        root, fall = along(share + s.random.uniform(-0.03, 0.03)) + offset, s.random.uniform(5, 9) * girth
        for _ in range(int(girth * 170)):
            start, long = root + s.jitter(girth), fall * s.random.uniform(0.6, 1.2)
            lock = [start + (0.02 * (-1) ** i + 0.012 * i * i, -long * i / 4, 0) + s.jitter(0.005) for i in range(5)]
            loose.curve(lock, (0.008, 0.001), steps=3)


def walker(d: Drawing) -> None:
    """Bent under a bundle, with a hand on each rail and his rags blown sideways."""
    coat = "538,170 520,176 506,198 500,234 494,274! 530,278 556,266! 550,234 562,202 560,182"
    head = "550,178 554,162 566,155 578,160 581,172! 584,180! 579,182! 576,192 564,192"
    bundle = "546,168! 530,146 502,140 480,156 472,186 484,210 510,208"
    legs = ribbons("538,258 562,280 566,298 562,336; 514,264 520,300 514,322 502,362", 22, 15, 12, 7)
    feet = ribbons("559,336 578,332; 499,362 516,364", 9, 5)
    arms = ribbons("552,194 568,224 588,230 608,228; 530,198 510,228 496,244 486,264", 15, 11, 8, 5)
    hands = d.fringe("606,226 610,229", 4, (6, 10), 3)
    rags = d.fringe("502,218 496,270 546,270", 20, (-34, 16), 7) + d.fringe("556,214 590,232", 6, (-8, 20), 5)
    hair = d.fringe("572,158 558,158 552,172", 14, (-20, -10), 2) + d.fringe("570,190 578,188", 5, (-2, 14), 3)
    man = d.part(0, d.rough(coat, 1), head, d.rough(bundle, 1), *legs, *feet, *arms, *hands, *rags, *hair)
    man.stain(1.1, *d.strands("542,166 510,146 482,162", "540,174 514,196 488,202", 6, 1.3))
    man.stain(
        1.1,
        *d.strands("534,188 518,228 504,270", "552,198 542,234 548,266", 5, 1.2),
        ribbon("538,168 552,184 550,208", 2),
    )


def build(s: k.Scene) -> None:
    plait(s, (0, 0, 0), 0.1, 9)
    for side in (-1, 1):
        rail = k.vec((side * 0.36, 0.75, side * 0.3))
        plait(s, rail, 0.03, 22)
        for share in k.spread(0.04, 0.96, 10):
            s.body(k.HAIR.but(tone=0.9)).limb(along(share), along(share) + rail, 0.009)
    for x, z in ((3.3, -5.2), (4.2, -4.2), (5, -3), (-4.5, -3.5), (-3.6, -5)):
        k.boulders(s.at((x, -3.4, z), size=(1, 2.4, 1)), (0.8, 1.6, 0.8), 14)
    k.wall(s.at((4.2, 0.3, -4.5), -30), 3.6, 5, [(-0.9, 1.1, 2)])
    s.halo((1.3, -0.3, -7), 2.6, 1.25)
    s.spot((-0.5, 2.2, 4), (-0.4, -0.1, 0.5), 1, 32)
    s.spot((0, 3, 0), (3.8, -1, -4), 0.5, 35)
    s.spot((0, 2, -1), (-4, -1, -4), 0.1, 30)
    s.clouds, s.exposure, s.vignette = 0.4, 1.3, 0.5
    s.camera((0.3, 1.3, 4.2), (0.1, 0.38, 0), 1.35, -3)
    walker(Drawing(s, 5.15))
