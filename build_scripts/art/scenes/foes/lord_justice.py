"""The Lord Justice, an owl as big as a haystack, glares down from the bench with one foot on his gavel."""

import math

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

from . import _parts as p
from ._form import Form, stage

POSES = ("The Sentence",)

PLUME = k.PLAIN.but(tone=0.3, flow=k.ALONG, pitch=0.65)


def feather(place: k.Place, root: k.Point, tip: k.Point, wide: float, tone: float) -> None:
    """Barred, with a pale shaft."""
    long = math.dist(root, tip)
    half = [(wide * 0.3, 0), (wide, long * 0.35), (wide * 0.9, long * 0.8), (0, long)]
    vane = place.aim(root, tip).at(turn=12).body(PLUME.but(tone=tone))
    vane.plate([*half, *((-x, y) for x, y in half[-2::-1])], 3, edge=wide, smooth=True)
    for y in k.spread(long * 0.25, long * 0.88, max(2, round(long / 26))):
        vane.both.paint(0.08).box((wide / 2, y, 0), (wide * 0.6, 2 + long / 70, 9), turn=(0, 0, -20))
    vane.paint(2.6).box((0, long / 2, 0), (0.8, long / 2, 9))


def down(disc: Form, x: float, y: float, way: k.Vector, wide: float, tone: float) -> None:
    """One small feather of the face, on both sides of it."""
    tip = disc.on(x + way[0], y + way[1], 4)
    disc.place.body(PLUME.but(tone=tone)).both.curve(
        [disc.on(x, y, 1), k.mix(disc.on(x, y, 5), tip, 0.55), tip], (wide * 0.5, wide, 0.2), steps=1
    )


def face(s: k.Scene, head: k.Place, screeching: bool) -> None:
    chance, disc = s.random.uniform, Form(head, "0,-84 50,-84 92,-56 106,0 94,58 52,96 0,110", 0.45, 2.4, True)
    disc.ridge("44,-2", 36, -16).ridge("4,6 30,-26 88,-46", (8, 11, 7), 18).ridge("0,-60 0,20", 14, 14)
    disc.stain("14,4 44,-6 66,-14", 26, 0).carve(k.PLAIN.but(tone=0.1, pitch=0.6))
    for far, count in ((52, 44), (40, 52), (27, 44)):
        for around in k.spread(-36, 168, count):
            out = k.vec((math.cos(math.radians(around)), math.sin(math.radians(around))))
            x, y = out * (far + chance(-3, 3)) * (0.86, 1 + 0.25 * (out[1] > 0)) + (44, -2)
            if x > 6:
                down(
                    disc,
                    x,
                    y,
                    out * chance(13, 22) + s.jitter(2)[:2],
                    1.15,
                    chance(0.5, 1.3) * (0.5 if far < 30 else 1),
                )
    for x, y in r.evenly("96,-40 103,10 88,60 50,94 4,106", 40):
        down(disc, x, y, k.unit((x, y + 30)) * chance(10, 20), 3.4, chance(0.03, 0.5))
    for x, y, _ in disc.scatter(170, "0,-84 50,-84 88,-56 50,-36 20,-20 0,4"):
        down(disc, abs(x), y, k.unit((abs(x) * 0.8, -40)) * 11, 2.2, chance(0, 1) ** 3 + 0.05)
    for share in k.spread(1, 0, 46):
        x, y = 4 + 72 * share, 8 - 42 * share**0.55 + chance(-5, 2)
        down(disc, x, y, k.vec((17, -9 - 22 * share**2)) * chance(0.8, 1.6), 1.9, chance(0.6, 1.5))
    disc.eye(
        "25,-3! 42,-15 64,-21! 66,0 56,15 38,15",
        (46, -4, *((7, 7) if screeching else (10.5, 11))),
        tone=1.45,
        lift=3,
        flecks=10,
    )
    for x in (-51, 41):
        head.body(k.GLOW).egg(disc.on(x, -8, 9), 2)
    if screeching:
        gape = Form(head.at((0, 0, 62)), "0,30 27,44 22,84 0,116", 0.3, twin=True)
        gape.carve(PLUME.but(tone=0.25)).blot("-1,30 22,46 16,82 -1,104")
    beak = Form(head.at((0, -10 * screeching, 68)), "0,8 9,16 14,38 8,62 0,86", 1.6, 1.4, True)
    beak.carve(k.PLAIN.but(tone=0.6, shine=1.5, pitch=0.6), 90).blot("4,24 8,22 9,30 5,30").ink("9,34 7,54 1,78", 2.4)


def wig(head: k.Place) -> None:
    crown = Form(head.at((0, 0, -14)), "0,-128 64,-118 112,-76 128,-20 100,0 0,0", 0.6, 3, True)
    crown.carve(k.PLAIN.but(tone=0.7, pitch=0.6)).hatch("1,-76 50,-76 104,-30", "1,-128 70,-114 126,-40", 14, 1.6)
    for side in (-1, 1):
        for i in range(11):
            x, y = (84, 100, 104, 104, 98, 88, 80, 76, 74, 74, 76)[i], -74 + 27 * i
            p.curl(
                head,
                (side * x, y, 26),
                (
                    side * (x + 42 + 2.6 * i + head.scene.random.uniform(-5, 5)),
                    y + head.scene.random.uniform(-2, 10),
                    4,
                ),
                15,
                0.5,
            )


def wing(place: k.Place) -> None:
    """Spread along +x from the shoulder."""
    edge = r.trace("0,0 80,-70 150,-150 210,-186")
    for row, (long, count, tone) in enumerate(((200, 15, 0.6), (120, 17, 0.4), (60, 19, 0.7))):
        for share in k.spread(0, 1, count):
            root = r.along(edge, min(1, share * 1.25)) + (0, 0, row * 12 + share * 8)
            angle = math.radians(84 - 104 * share**1.3)
            feather(
                place,
                root,
                root + k.vec((math.cos(angle), math.sin(angle), 0)) * long * (0.85 + 0.25 * share),
                17 - row * 2,
                tone,
            )


def foot(place: k.Place) -> None:
    """Its toes curl down over whatever lies along x through the origin."""
    r.strands(place.scene, place.body(PLUME.but(tone=0.7)), "-26,-66 0,-74 26,-66", (0, 54, 0), 50, 3, 16)
    for x in (-27, 0, 27):
        toe = k.spline([(x * 0.3, -44, 6), (x * 0.8, -24, 24), (x, -2, 30)], 4)
        for at in toe:
            place.body(p.FLESH.but(tone=0.7)).egg(at, (11, 6, 10))
        place.body(k.PLAIN.but(tone=0.2, shine=2.5, glow=0.15)).curve(
            [toe[-1], (x * 1.15, 22, 34), (x * 0.9, 50, 22)], (9, 6, 0.4)
        )


def gavel(place: k.Place, tone: float) -> None:
    wood = p.WOOD.but(tone=tone, shine=0.7)
    place.body(wood).limb((-80, 0, 0), (110, 0, 0), 9, 7).egg((-84, 0, 0), 12)
    mallet = (
        place.at((122, 0, 0), (14, 0, 0))
        .body(wood)
        .lathe([(31, -52), (33, -36), (25, -28), (28, 0), (25, 28), (33, 36), (31, 52)])
    )
    for y in (-30, 30):
        mallet.toned(2).ring((0, y, 0), 29, 4)
    foot(place)


def bench(leaf: k.Place) -> None:
    oak = leaf.body(p.WOOD.but(tone=0.3)).beam((-40, 446, 110), (940, 446, 110), 26, 110)
    oak.beam((-40, 470, 100), (940, 470, 100), 16, 100).toned(0.6).box((450, 570, 90), (490, 96, 40))
    for x in range(30, 900, 105):
        panel = f"{x},492! {x + 28},514 {x + 38},550! {x + 38},640! {x - 38},640! {x - 38},550! {x - 28},514 {x},492"
        oak.cut.plate(r.outline(leaf.scene, panel, 0), 24, (0, 0, 130))
        r.stroke(leaf.body(p.WOOD), f"{x - 38},620 {x - 36},540 {x},492 {x + 36},540 {x + 38},620", 3.4, 132)
    k.skull(r.stand(leaf, (150, 408, 140), 300, (0, 25, 0)), jaw=False)
    k.candle(r.stand(leaf, (150, 380, 136), 380), 0.14, 0, False)


def rose(s: k.Scene, tone: float) -> None:
    """The round window behind the bench."""
    glass = (
        r.backdrop(s, 19, 0)
        .paint(tone)
        .egg((450, 230, 0), 345)
        .paint(tone * 0.45)
        .ring((450, 230, 0), 350, 50, 70, (90, 0, 0))
    )
    lead = glass.paint().ring((450, 230, 0), 370, 30, turn=(90, 0, 0)).ring((450, 230, 0), 262, 5, turn=(90, 0, 0))
    for around in k.spread(0, 345, 24):
        spoke, foil = (k.polar(far, around + shift)[[0, 2, 1]] + (450, 230, 0) for far, shift in ((262, 0), (303, 7.5)))
        lead.limb((450, 230, 0), spoke, 4).ring(foil, 38, 4.5, turn=(90, 0, 0))


def build(s: k.Scene) -> None:
    leaf, sentence = stage(s), s.pose in POSES
    rose(s, 0.9 if sentence else 0.7)
    for side in (-1, 1) if sentence else ():
        s.layer = k.part((450 + side * 110, 290), side * 10)
        wing(leaf.at((450 + side * 110, 280, -150), size=(side, 1, 1)))
    s.layer = k.BODY
    wide = 170 if sentence else 250
    body = Form(leaf.at((450, 0, -80)), f"0,170 130,190 {wide - 30},260 {wide},380 {wide},520! 0,520", 0.5, 7, True)
    body.carve(k.VOID)
    for y in range(450, 200, -26):
        for x in range(-wide + y % 52 // 2, wide, 26):
            if abs(x) < wide - max(0, 330 - y) * 0.7:
                root, long = body.on(x + s.random.uniform(-5, 5), y - 20, 6), 60 + abs(x) / 4
                feather(body.place, root, body.on(x * 1.12, y - 20 + long, 22), 15, s.random.uniform(0.08, 0.3))
    for side in (-1, 1):
        band = Form(leaf.at((450, 0, 64), size=(side, 1, 1)), "2,250! 26,250! 48,372! 8,378!", 0.3)
        band.folds("8,260 16,370", "22,260 42,366", 2, 3, 3).carve(k.PLAIN.but(tone=0.55, pitch=0.7), 90).ink(
            "6,366 48,360", 2.4
        )
    s.layer = k.part((450, 270), 8)
    head = leaf.at((450, 166, 70), (-4, 0, 0) if sentence else (-8, -9, 9), 0.98)
    face(s, head, sentence)
    wig(head)
    if sentence:
        cap = Form(head.at((0, 0, 44)), "0,-146 70,-138 146,-104! 136,-70! 70,-84 0,-56", 0.6, 3, True)
        cap.folds("4,-140 2,-64", "60,-134 134,-84", 4, 5, 6).carve(p.BLACK_CLOTH.but(tone=0.04, shine=0.15))
    s.layer = k.FRONT
    bench(leaf)
    foot(leaf.at((330, 428, 150)))
    s.layer = k.part((560, 400), 14)
    gavel(
        leaf.at((600, 350, 150), (0, 0, -46)) if sentence else leaf.at((590, 384, 150), (0, 0, -24)),
        0.15 if sentence else 0.7,
    )
    r.strands(s, leaf.body(PLUME), "540,330 560,320 580,320", (10, 60, 0), 20, 6, 110)
    leaf.spot((110, 20, 520), (440, 160, 90), 1.1, 19)
    leaf.spot((200, 200, 520), (330, 460, 150), 0.5, 26)
    leaf.spot((820, 80, 520), (660, 330, 100), 0.5, 26)
    leaf.spot((120, -100, 420), (250, 260, -40), 0.6, 34)
    if sentence:
        leaf.spot((640, -120, 420), (700, 200, -120), 0.5, 26)
    s.foe((450, 185), "burn")
