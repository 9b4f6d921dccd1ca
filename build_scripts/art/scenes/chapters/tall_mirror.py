"""A well-fed reflection puts one foot over the frame, towards the starved original."""

from dataclasses import replace

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

FACE = k.Face(nose=1.25, hook=0.6, hair="none", frown=0.8, eyes=0.7)
STUFF = k.PLAIN.but(tone=0.3, rough=1.0, rough_size=15, flow=k.ALONG)
HAIR = k.PLAIN.but(tone=0.22, flow=k.ALONG)
COAT = "540,180 590,168 640,186 664,240 672,330 690,420 696,500! 520,500! 500,400 486,330 498,260 506,206"
RAGS = "150,268 100,296 50,330 20,420 0,620! 290,620! 280,500 268,400 250,336 206,296"


def head(s: k.Scene, place: k.Place, face: k.Face) -> None:
    """Both have the same bald brow, lank hair and forked beard."""
    k.head(place, face, k.SKIN.but(tone=0.62))
    hair = place.body(HAIR)
    for around in k.spread(62, 298, 130):
        lock = [
            k.polar(wide, around, y) * (1, 1, 1.2) + s.jitter(0.007)
            for wide, y in ((0.04, 0.098), (0.076, 0.05), (0.086, -0.03), (0.095, -s.random.uniform(0.08, 0.17)))
        ]
        hair.toned(s.random.uniform(0.4, 2.6)).curve(lock, (0.002, 0.004, 0.0005), steps=3)
    for around in k.spread(-75, 75, 110):
        root = k.polar(0.068, around, -0.103 + abs(around) * 0.0005) + (0, 0, 0.016)
        tip = k.vec((0.025 if around > 0 else -0.025, -0.19 + abs(around) * 0.0006, 0.085)) + s.jitter(0.016)
        hair.toned(s.random.uniform(0.4, 3)).curve(
            [root, k.mix(root, tip, 0.5) + s.jitter(0.007), tip], (0.003, 0.0005), steps=2
        )


def double(s: k.Scene, leaf: k.Place) -> None:
    coat = leaf.body(STUFF, 8).plate(r.outline(s, COAT), 40, (0, 0, -40), edge=20)
    for i in range(9):
        r.stroke(coat, f"{590 + i * 8},250 {596 + i * 9},370 {570 + i * 15},500", (2, 8, 5), -18, 3)
    for path in ("520,214 482,256 456,254 430,222", "636,210 676,262 700,262 716,232"):
        sleeve = leaf.body(STUFF, 4)
        r.stroke(sleeve, path, (28, 27, 20, 14), -18)
        line = r.trace(path, 0)
        for share in k.spread(0.05, 0.85, 10):
            at = r.along(line, share)
            sleeve.curve(
                [
                    at + (0, -16, -6),
                    at + s.jitter(5) + (0, 8, 4),
                    at + (4, 40, -10),
                    at + (6, s.random.uniform(60, 110), -18),
                ],
                (2, 6, 7, 2),
            )
    belly = leaf.body(STUFF.but(tone=0.6), 14).egg((552, 310, -24), (64, 72, 50)).egg((562, 236, -26), (50, 50, 34))
    for i in range(9):
        x, y, z = 548 - i * (12 - i) * 0.55, 222 + i * 16, 8 + i * (12 - i) * 0.46
        for side in (-1, 1):
            belly.cut.curve(
                [(x, y, z + 1), (x + side * 18, y + 3, z), (x + side * 42, y - 2, z - 11)], (2.6, 2, 0.3), 2
            )
        leaf.body(k.GOLD).egg((x, y, z + 2), 3)
    leg = leaf.body(STUFF.but(tone=0.5), 7)
    r.stroke(leg, "560,392 500,374 446,368", (40, 35, 23), 10)
    for i in range(6):
        r.stroke(
            leg, f"{462 + i * 14},{350 - i} {470 + i * 16},372 {462 + i * 18},{392 + i * 4}", (1, 4, 1), 29 + i * 2.6, 3
        )
    boot = leaf.body(k.LEATHER.but(pattern_size=9, rough=1.2, rough_size=12, shine=0.8), 5)
    r.stroke(boot, "440,388 440,426 428,462 420,488", (23, 24, 14, 14), 52)
    boot.plate(
        r.outline(s, "408,474! 388,492 356,500 346,512! 398,515! 412,510! 414,516! 438,515! 436,476"),
        26,
        (0, 0, 54),
        edge=10,
    )
    for y, x, wide in ((392, 440, 25), (402, 440, 25), (460, 428, 15), (470, 425, 14), (480, 422, 14)):
        boot.ring((x, y, 52), wide, 3, 2, (10, 0, s.random.uniform(-18, 18)))
    fur = leaf.body(HAIR.but(tone=0.6))
    r.strands(s, fur, "600,170 622,200 616,270 622,350 604,440", (12, 20, 0), 260, 2.4, 8)
    r.strands(s, fur, "530,176 512,204 500,260", (-12, 18, 0), 90, 2.4, 2)
    r.strands(s, fur, "604,170 640,184 660,204", (8, 24, 0), 80, 2.4, 10)
    for x, y, side in ((426, 204, -1), (716, 214, 1)):
        hand = leaf.body(k.SKIN.but(tone=0.5), 2).egg((x, y + 10, 8), (10, 16, 12))
        for i in range(4):
            r.finger(
                hand,
                f"{x},{y + i * 8} {x + side * 14},{y + i * 9 - 7} {x + side * (26 - abs(i - 1) * 3)},{y + i * 10 - 3}",
                4.6,
                29,
            )
    s.layer = k.part((562, 200), 8)
    head(
        s,
        r.stand(leaf, (560, 152, 4), 420, (6, -34, -6)).at(size=(1.2, 1, 1)),
        replace(FACE, fat=1.3, smile=1.3, age=0.7, gaze=-0.6),
    )


def mirror(s: k.Scene, leaf: k.Place) -> None:
    glass = leaf.at((0, 0, -70)).body(r.WHITE.but(flow=k.LEVEL)).box((572, 220, 0), (168, 270, 2))
    glass.paint(0.25).box((572, 220, 0), (200, 300, 9)).paint(1.3).egg((540, 190, 0), (140, 190, 90), 110)
    for path in ("730,70 690,96 640,60", "690,96 700,160", "410,120 450,100 470,40"):
        r.crack(s, glass, path, 1.4)
    gilt = leaf.body(k.GOLD.but(tone=0.4, shine=0.8, rough=1, rough_size=9), 2)
    corners = r.trace("398,-30! 398,478! 742,478! 742,-30", 0)
    for a, b in ((0, 1), (1, 2), (2, 3)):
        gilt.beam(corners[a], corners[b], 44, 24)
        for out in (-19, 19):
            gilt.limb(corners[a] + (out, -out, 12), corners[b] + (out, -out, 12), 4)
        for i, share in enumerate(k.spread(0, 1, 19)):
            scroll = [
                k.mix(corners[a], corners[b], share) + k.polar(14 - turn / 45, turn * (-1) ** i)[[0, 2, 1]] + (0, 0, 14)
                for turn in range(0, 540, 60)
            ]
            gilt.toned(1.8).curve(scroll, (1.5, 3.5, 2.5), steps=2)


def original(s: k.Scene, leaf: k.Place) -> None:
    rags = leaf.body(STUFF.but(tone=0.16), 6).plate(r.outline(s, RAGS, 2), 50, edge=25)
    for i in range(12):
        r.stroke(rags, f"{96 + i * 11},{300 + abs(i - 5) * 4} {50 + i * 18},420 {20 + i * 23},610", (2, 8, 4), 22, 3)
    r.strands(s, rags, "60,330 150,290 246,336", (4, 90, 0), 50, 4, 28)
    r.strands(s, rags, "250,340 270,420 280,500", (14, 50, 0), 24, 3, 6)
    r.stroke(leaf.body(k.SKIN.but(tone=0.3)), "186,240 170,300", 24)
    head(s, r.stand(leaf, (200, 205, 10), 570, (4, 88, 0)), replace(FACE, fat=-1, age=1, frown=-1, gape=0.4))


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf = r.page(s, 15)
    leaf.body(k.MASONRY.but(pattern_size=40, tone=0.6)).box((450, 230, -110), (600, 310, 20))
    leaf.at((450, 513, 54), (-14, 0, 0)).body(k.FLAGS.but(pattern_size=70)).box((0, 30, 100), (600, 30, 300))
    mirror(s, leaf)
    s.layer = k.BODY
    double(s, leaf)
    s.layer = k.FRONT
    original(s, r.page(s, 9).at((20, 10, 0)))
    leaf.spot((270, 20, 220), (530, 300, 0), 1, 42)
    r.page(s, 9).spot((480, 160, 40), (230, 240, 10), 0.8, 30)
    leaf.spot((280, 330, 180), (420, 460, 50), 0.5, 30)
    leaf.lamp((250, 270, -20), 0.8, 110)
    r.page(s, 9).spot((-20, 20, 160), (180, 300, 20), 0.6, 36)
    s.fill, s.vignette = 0.03, 0.55
    s.foe((540, 220), "shatter", 1.1)
