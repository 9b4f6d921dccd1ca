"""The Bad Air coils up from the drain, lets its face slide along the ceiling, and breathes the candles in."""

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

FUME = k.PLAIN.but(tone=0.7, glow=0.05, pitch=0.75)
WISP = r.WHITE.but(glow=0.8, pitch=0.6)
COIL = "640,520,20 626,484,20 690,452,30 760,410,-10 716,372,-90 620,378,-60 590,350,-20"
COIL += " 690,296,-40 730,210,-70 660,120,-80 540,80,-90"
MOUTH = "-44,62 -16,46 18,54 44,88 52,134 30,160 -4,146 -34,108"
EYES = "-104,-44! -76,-62 -44,-62 -22,-38! -44,-22 -78,-22; 26,-30! 56,-38 88,-8 102,44! 70,36 40,8"


def wisps(place: k.Place, first: str, last: str, count: int, z: float, tones: tuple[float, float]) -> None:
    """Streaks of vapour that change from one line into the other. Some end in a scroll."""
    chance, run = place.scene.random.uniform, np.linspace(0, 1, 22)[:, None]
    for i in range(count):
        share, span = chance(0, 1), (chance(0, 0.35), chance(0.6, 1))
        line = r.evenly(first, 22, *span) * (1 - share) + r.evenly(last, 22, *span) * share
        line += 7 * np.sin(run * chance(6, 13) + (chance(0, 7), chance(0, 7)))
        wisp = place.at((0, 0, z + i * 0.4)).body(WISP.but(glow=chance(*tones) * 1.3, flow=k.ACROSS, pitch=0.75))
        wisp.plate(list(r.ribbon(line, chance(5, 17))), 1.4)
        if i % 3 == 0:
            way, turn = k.unit((*(line[-1] - line[-3]), 0))[:2], run * 8
            side = way[::-1] * (1, -1) * chance(12, 24)
            scroll = side + (np.sin(turn) * way * np.hypot(*side) - np.cos(turn) * side) * (1 - run * 0.85)
            wisp.plate(list(r.ribbon(line[-3] + scroll, 3, 6, 4, 1)), 1.4)


def coil(s: k.Scene, leaf: k.Place) -> None:
    path = r.evenly(np.array(k.spline(points(COIL), 6)), 60)
    radii = np.interp(np.linspace(0, 1, 60), (0, 0.35, 0.6, 1), (12, 22, 34, 70))
    leaf.body(FUME.but(tone=0.4, glow=0.15, flow=k.ALONG)).curve(list(path[::2]), list(radii[::2] * 0.8), steps=1)
    for phase in k.spread(0, 5.7, 11):
        twist = np.linspace(0, 13, 60) + phase
        way = np.gradient(path, axis=0)
        across = np.column_stack([-way[:, 1], way[:, 0], way[:, 0] * 0]) / np.linalg.norm(way[:, :2], axis=1)[:, None]
        strand = path + (across * np.cos(twist)[:, None] + np.outer(np.sin(twist), (0, 0, 1))) * radii[:, None]
        leaf.body(FUME.but(flow=k.ALONG, tone=s.random.uniform(0.5, 1))).curve(list(strand), (1, 3, 4, 5), steps=1)
    wisps(leaf, "560,40 400,30 240,44 60,40", "480,230 330,190 230,110 70,110", 46, -70, (0.15, 0.6))
    wisps(leaf, "440,30 600,36 740,36 860,50", "680,300 700,200 740,130 850,120", 36, -40, (0.15, 0.55))
    wisps(
        leaf, "630,510 600,470 730,410 560,370 640,290", "650,510 680,480 810,410 660,350 780,250", 14, 50, (0.3, 0.7)
    )


def face(head: k.Place) -> None:
    outline = "-10,-136 70,-122 128,-66 150,20 164,100 136,168 84,204 20,206 -44,168 -108,100 -144,20 -136,-66 -84,-120"
    skin = Form(head, outline, 0.5, 3).mound(EYES, -24, 9).mound(MOUTH, -34, 9)
    skin.ridge("-116,-56 -74,-84 -22,-64; 22,-54 66,-58 108,-14 124,40", 12, 15)
    skin.ridge("-2,-44 -4,-10 0,18", (9, 13, 19), (6, 22, 34)).ridge("-24,24; 26,30", 11, 12)
    skin.ridge("-92,30 -84,60; 104,104 108,136", 32, 26).ridge(f"{MOUTH} -44,62", 9, 20)
    skin.ridge("-104,-14 -70,-2 -34,-10; 34,26 66,58 104,66", 7, 10).ridge("-36,140 20,186 84,178", 11, 12)
    skin.folds("-100,-84 -20,-84 60,-80 124,-20", "-70,-114 0,-122 60,-112 116,-70", 4, 5, 7)
    skin.stain(f"{outline} -10,-136", 26, 0.45).stain("-84,-42 -44,-42; 46,-14 82,20", 24, 0.1).carve(
        FUME.but(tone=1), 20
    )
    skin.blot(f"{EYES}; {MOUTH}; -22,32 -12,27 -5,36 -15,39; 10,38 19,32 29,41 21,46")
    skin.ink("-36,18 -60,56 -58,110 -30,156; 42,36 70,84 80,140 64,182; -108,-8 -72,8 -34,0; 40,40 70,70 112,76", 3.6)
    skin.hatch("-100,-86 -20,-80 60,-76 124,-16", "-70,-114 0,-120 60,-110 116,-66", 5, 2.4)
    skin.hatch("-126,-10 -116,60 -70,126", "-108,30 -92,76 -60,110", 3, 2.2).hatch(
        "128,30 148,100 120,164", "100,90 112,130 90,180", 5, 2.4
    )
    for x, y in r.evenly(f"{MOUTH} -44,62", 22):
        skin.ink(f"{x},{y} {x + (x - 5) * 0.36},{y + (y - 102) * 0.28}", 2.8)
    for x, y in ((-58, -40), (64, 4)):
        head.body(k.GLOW).egg(skin.on(x, y, 8), 3.6)
    # It has no edge: the brow and the cheeks run off into the rest of the air.
    wisps(
        head,
        "-50,170 -122,80 -134,-30 -170,-96 -270,-110",
        "-80,170 -156,90 -176,0 -220,-50 -290,-50",
        16,
        26,
        (0.3, 0.8),
    )
    wisps(
        head,
        "-150,-50 -80,-112 30,-120 130,-84 260,-110",
        "-170,-100 -80,-150 30,-150 140,-130 270,-150",
        20,
        40,
        (0.35, 0.9),
    )
    wisps(head, "100,-90 140,0 150,100 200,150 280,130", "140,-100 180,-20 200,60 240,90 300,60", 14, 30, (0.25, 0.7))
    wisps(head, "-70,126 10,186 90,186 160,170 230,200", "-80,156 0,216 90,226 150,210 200,230", 12, 36, (0.3, 0.8))


def candles(s: k.Scene, leaf: k.Place) -> None:
    for i, (x, y) in enumerate(((96, 330), (160, 356), (226, 384), (292, 410), (358, 440))):
        wax = leaf.body(k.WAX.but(glow=0.65 if i < 2 else 0.32), 2).lathe([(13, y), (14, y + 90)], (x, 0, 60))
        for u in (-11, -2, 9):
            wax.limb((x + u, y + 2, 70), (x + u, y + s.random.uniform(16, 56), 71), 3, 4)
        leaf.body(p.IRON).lathe([(28, y + 88), (20, y + 98), (5, y + 104), (5, 640)], (x, 0, 60))
        if i < 2:
            flame = r.ribbon(f"{x},{y - 2} {x + 8},{y - 22} {x + 34},{y - 38} {x + 76},{y - 46}", 5, 22, 14, 6, 0.5)
            leaf.body(k.GLOW).plate(list(flame), 2, (0, 0, 62))
            leaf.halo((x + 16, y - 24, -40), 60, 0.35)
            continue
        for _ in range(2):
            trail = points(
                f"{x},{y},62 {x + 6},{y - 40},90 {x + 50},{y - 74},140 {x / 3 + 320},{y / 3 + 170},170 480,270,150"
            )
            leaf.body(WISP).curve([trail[0], *(at + s.jitter(9) for at in trail[1:])], (0.8, 2.6, 1.6, 0.3))


def build(s: k.Scene) -> None:
    leaf = stage(s)
    p.masonry(leaf, -330, 0.12)
    leaf.body(p.WOOD.but(tone=0.3)).beam((-20, 12, -30), (920, 12, -30), 34, 120)
    drain = leaf.at((640, 520, 10), (-20, 0, 0))
    drain.body(p.STONE.but(tone=0.7)).ring((0, 0, 0), 92, 14)
    for x in k.spread(-66, 66, 7):
        half = (86**2 - x * x) ** 0.5
        drain.body(p.IRON.but(tone=0.9)).limb((x, 0, -half), (x, 0, half), 4.5)
    s.layer = k.BODY
    coil(s, leaf)
    s.layer = k.part((520, 160), -6)
    face(leaf.at((462, 182, 30), (-4, -8, 6), 0.98))
    s.layer = k.FRONT
    candles(s, leaf)
    leaf.spot((100, 260, 480), (450, 190, 90), 1, 30)
    leaf.spot((460, 240, 560), (690, 400, 0), 0.9, 25)
    s.foe((470, 200), "dust")
