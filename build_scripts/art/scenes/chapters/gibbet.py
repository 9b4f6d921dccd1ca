"""A wasted hand works its way out of a hanging cage that is thick with crows."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

FEATHER = k.PLAIN.but(tone=0.045, shine=0.04, flow=k.ALONG, pitch=0.75)
IRON = k.IRON.but(tone=0.22, shine=0.3, pattern_size=9, rough=0.9, rough_size=8)
HIDE = k.SKIN.but(tone=0.3, shine=0, rough=0.9, rough_size=8)
RAG = k.PLAIN.but(tone=0.14, flow=k.ALONG)
HUNCHED = "-62,8! -34,-22 -18,-44 4,-56 18,-66 30,-68 40,-63! 52,-60 63,-53! 38,-52! 30,-42 24,-26 8,-13 -26,-6 -56,17"
PECKING = "-68,-52! -30,-44 -4,-50 20,-44 36,-34 44,-20! 48,-8 48,5! 35,-14! 22,-19 6,-12 -16,-17 -34,-32 -70,-39"
CAWING = "-52,18! -28,-20 -14,-46 4,-62 10,-76 22,-83 32,-82! 56,-91! 36,-76! 55,-73! 31,-68! 22,-28 -12,-8 -42,25"
FLYING = "-68,-40! -30,-36 0,-42 24,-39 38,-41 47,-37! 66,-30! 44,-27! 26,-23 0,-17 -30,-24 -64,-14! -72,-26"
ARM = (
    "500,318! 440,340 396,346 340,322 300,300 280,282 250,268! 236,284 238,308 262,320 292,320 340,350 392,380 "
    "440,378 500,364"
)


def crow(s: k.Scene, place: k.Place, shape: str, *wings: float) -> None:
    """Faces right, with its feet on the origin. Each wing is spread at that many degrees from the upright."""
    chance = s.random.uniform
    body = place.body(FEATHER).plate(r.outline(s, shape, 1), 14, edge=6)
    r.strands(s, body, "16,-48 -10,-38 14,-26", (-44, -8 if shape in (PECKING, FLYING) else 34, 0), 16, 2.6, 8)
    if shape != FLYING:
        r.strands(s, body, "26,-44 18,-22 -8,-14", (0, 15, 0), 12, 2)
        for leg in ("2,-18 -7,-8 2,0 9,3 7,8", "10,-20 5,-9 14,-1 20,3"):
            r.stroke(body, leg, (4, 1.3, 1.3, 0.7))
    for i, lift in enumerate(wings):
        wing = place.at((4, -38, 8 - 14 * i), (0, 0, lift), (chance(0.7, 1), chance(0.85, 1.1), 1)).body(FEATHER)
        edge = r.trace("0,6 14,-22 18,-44 10,-62")
        wing.curve(edge, (9, 7, 3), steps=1)
        for share in k.spread(0, 1, 17):
            root = r.along(edge, min(1, share * 1.3))
            angle = 100 - 96 * share**2 + chance(-4, 4)
            way = -k.polar(38 + 20 * share + chance(-5, 5), angle)[[0, 2, 1]]
            wing.toned(chance(0.5, 2)).curve([root, root + way * 0.6 + (0, 2, 2), root + way], (3, 4, 0.5), steps=2)


def cage(s: k.Scene, leaf: k.Place) -> None:
    dark = leaf.at((0, 0, -40)).body(r.INK)
    dark.plate(r.outline(s, "520,230 560,180 630,200 668,300 680,480! 480,480! 490,330", 5), 10)
    r.strands(s, dark, "480,480 670,480", (-14, 100, 0), 34, 4)
    head = r.stand(leaf, (548, 250, 0), 400, (8, -42, 14))
    face = k.Face(age=1, fat=-1, frown=-1, gape=0.4, eyes=0.6, hair="none", beard="stubble")
    k.head(head, face, k.SKIN.but(tone=0.6))
    r.strands(s, leaf.body(RAG), "528,208 560,204 584,226", (10, 95, 0), 34, 1.6, 22)
    for share in (-1, -0.82, -0.5, 0.08, 0.45, 0.8, 1):
        x = 112 * share
        bar = f"575,128 {575 + x * 0.7},162 {575 + x},250 {577 + x},370 {575 + x * 0.94},485"
        r.stroke(leaf.body(IRON), bar, 4.5, 36)
    for hoop in ("482,182 575,172 668,182", "461,326 575,314 690,326", "466,486 575,474 684,486"):
        r.stroke(leaf.body(IRON), hoop, 7, 30)
    k.chain(r.stand(leaf, (575, 130, 20), 300), [(0, 0, 0), (0, 0.5, 0)], 0.1)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf = r.page(s, 15)
    sky = r.backdrop(s, 19, 0.2)
    sky.paint(0.5).egg((455, 290, 0), 345, 110)
    sky.paint(1.45).egg((455, 290, 0), 325)
    for x, y, long in ((90, 400, 170), (170, 420, 120), (40, 450, 190), (820, 420, 150), (100, 130, 150)):
        sky.paint(0.35).egg((x, y, 0), (long, 5, 60), 14)
    for x in range(-10, 900, 110):
        leaf.body(r.INK).plate(
            r.outline(s, f"{x},620! {x},566! {x + 66},568! {x + 66},590! {x + 112},590! {x + 112},620"), 4
        )
    s.layer = k.BODY
    cage(s, leaf)
    s.layer = k.part((490, 340), -13)
    arm = leaf.body(HIDE, 3).plate(r.outline(s, ARM), 16, (0, 0, 44), edge=8)
    r.stroke(arm, "400,356 345,332 292,306", (9, 5, 6), 50)
    r.stroke(arm, "396,370 345,346 290,316", (8, 4, 4), 50)
    for path in (
        "254,274 220,248 196,242 178,246",
        "244,284 202,272 176,276 160,288",
        "242,297 202,297 180,308 170,324",
        "246,310 218,321 205,335 203,350",
    ):
        r.finger(arm, path, 6.6, 50)
        r.stroke(arm, f"292,308 {path.split()[0]}", (2, 3.6), 53, 2)
    r.finger(arm, "284,292 276,260 260,240 256,224", 7.5, 48)
    s.layer = k.BODY
    rags = leaf.body(RAG)
    r.strands(s, rags, "385,346 440,338 490,322", (-24, 125, 0), 26, 3.2, 60)
    for i, (x, y, size, roll, shape, wings) in enumerate(
        (
            (522, 146, -0.85, -12, CAWING, ()),
            (622, 142, 0.9, 10, HUNCHED, (-8, -48)),
            (668, 186, -0.9, -20, PECKING, ()),
            (478, 186, 0.8, -14, PECKING, (-20, -60)),
            (688, 290, -1.0, 22, HUNCHED, (50,)),
            (640, 316, 1.0, 0, CAWING, ()),
            (684, 384, -1.0, 28, CAWING, (95, 55)),
            (596, 424, -1.05, -8, PECKING, (20,)),
            (676, 482, 1.0, 6, HUNCHED, ()),
            (574, 476, -1.1, 5, CAWING, ()),
            (486, 482, -0.95, -6, HUNCHED, (70,)),
            (404, 344, -0.85, -5, HUNCHED, ()),
            (320, 170, 0.62, 18, FLYING, (-10, 25)),
            (222, 196, 0.36, -10, FLYING, (-170, -10)),
            (290, 480, 0.55, -25, FLYING, (-40, 5)),
            (815, 190, -0.55, -20, FLYING, (10, 40)),
        )
    ):
        crow(s, leaf.at((x, y, 44 + i), (0, 0, roll), (size, abs(size), abs(size))), shape, *wings)
    leaf.spot((120, -60, 230), (480, 290, 40), 1, 36)
    leaf.spot((900, 60, 130), (640, 330, 40), 0.7, 30)
    leaf.spot((400, 250, 260), (540, 255, 20), 0.5, 11)
    s.fill, s.vignette, s.exposure = 0.03, 0.4, 0.6
    s.foe((480, 270), "dust")
