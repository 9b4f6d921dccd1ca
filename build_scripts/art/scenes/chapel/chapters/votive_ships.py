"""A candle is held up among hanging model ships. On the nearest, a tiny man is waving his shirt."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

HULL = (
    "-226,-22! -160,-16! -156,-50! -92,-44! -88,-14! 0,-8 76,-16! 80,-40! 136,-48! 140,-72! 204,-86! 194,-20 170,30 "
    "150,62! 0,68 -110,60 -156,24 -180,0!"
)
SAIL = "-50,0! 0,4 50,0! 40,44 52,96! 0,84 -56,96! -66,46"
# Each mast's x and top, then the top and the size of each of its sails.
MASTS = (
    (-84, -262, ((-160, 0.92), (-232, 0.62))),
    (36, -320, ((-178, 1.26), (-278, 0.86))),
    (152, -232, ((-196, 0.8),)),
)
SHIRT = "0,2! 6,-14 22,-22 36,-22! 32,-40! 45,-43! 56,-24 58,-14! 54,-7 61,-2! 60,12 52,28! 40,24! 44,10! 22,12 8,6"
MAN = (
    "-66,0! -50,-12! -52,-56 -30,-108 -24,-136 -36,-176! -78,-186 -92,-198 -112,-244 -102,-254 -92,-240 -74,-206 "
    "-32,-202! -42,-232 -36,-260 -12,-264 2,-242 -2,-208! 14,-214 38,-246 38,-290 52,-298 58,-284 56,-240 28,-180 "
    "20,-138 28,-104 44,-58 62,-14! 70,0! 44,0! 24,-52 -2,-90! -30,-52 -34,0!"
)


def distant(ship: k.Place, tone: float) -> None:
    flat = ship.body(r.WHITE.but(flow=k.LEVEL, pitch=0.8))
    flat.toned(tone * 0.6).plate(list(r.drawn(HULL, 2)), 2).limb((-170, -20, 0), (-280, -80, 0), 5)
    for x, top, sails in MASTS:
        flat.toned(tone).limb((x, 0, 0), (x, top, 0), 5)
        for y, size in sails:
            flat.toned(tone).plate(list(r.drawn(SAIL, 2) * size + (x, y)), 2, (0, 0, 8))
    flat.toned(tone).limb((36, -320, 0), (36, -320 - 5 / ship.size * 0.6, 0), 0.0024 / ship.size)
    flat.paint().limb((-150, 14, 0), (176, 6, 0), 5)


def nearest(ship: k.Place) -> None:
    hull = Form(ship, HULL, 0.55, 2.6).carve(p.WOOD.but(tone=0.6, shine=0.4, pitch=0.7))
    for y in range(-4, 62, 11):
        hull.ink(f"-200,{y - 18} -90,{y} 30,{y + 3} 130,{y - 8} 210,{y - 30}", 2.2)
    for line in ("-222,-20 -100,0 30,4 130,-8 194,-30", "-160,22 -90,36 30,39 120,30 176,14"):
        ship.body(p.BONE).curve([hull.on(x, y, 1) for x, y in r.evenly(line, 12)], 2.8)
    for x, y in r.evenly("-116,15 30,22 150,6", 8):
        ship.body(r.INK).box(hull.on(x, y, 1), (7, 6.5, 3))
        ship.body(p.BONE).egg(hull.on(x, y, 5), 2.6)
    for x, y in ((152, -56), (168, -60), (184, -64), (96, -29), (116, -32), (-140, -34), (-116, -31)):
        ship.body(r.INK).box(hull.on(x, y, 1), (4.5, 7, 3))
    spars, lines = ship.body(p.WOOD.but(tone=0.9)), ship.body(r.WHITE)
    spars.limb((-160, -20, 0), (-282, -34, 0), 4.5, 2.4)
    for x, top, sails in MASTS:
        spars.limb((x, 0, 0), (x, top, 0), 4.6, 2.4)
        lines.plate(list(r.drawn("0,0! 20,-3 36,5 58,2! 36,12 18,8 0,13!") + (x, top)), 1)
        for y, size in sails:
            canvas = Form(ship.at((x, y, 14), (0, 0, -4), size), SAIL, 0.45, 2.4)
            canvas.folds("-44,6 -54,44 -50,90", "44,6 34,44 46,90", 6, 4, 3).carve(k.PLAIN.but(tone=0.8, pitch=0.7), 90)
            canvas.hatch("-34,2 -46,44 -38,90", "34,2 24,44 34,90", 5, 1.1).pits(5, 4, 0)
            if size > 1:
                canvas.blot("-12,16! 0,16! -3,34! 18,33! 17,45! -4,46! -3,74! -15,74! -16,46! -36,46! -35,34! -15,34!")
            spars.limb((x - 60 * size, y + 4, 26), (x + 60 * size, y - 4, 26), 2.8)
        foot, head = (-14, -62) if x < 100 else (-70, -116)
        for off in (-20, -7, 7, 20):
            lines.limb((x + off + 8, foot, 12), (x + off / 3, head, 10), 0.7)
        for v in range(head, foot, 8):
            lines.limb((x - 10, v, 12), (x + 16, v, 12), 0.5)
    for a, b in (((-84, -256), (36, -300)), ((36, -300), (152, -226)), ((152, -226), (204, -86))):
        lines.limb((*a, -4), (*b, -4), 0.7)
    for x, y in ((-84, -262), (200, -86)):
        lines.toned(1.5).limb((x, y, 0), (x - 40, -520, 0), 1)


def castaway(place: k.Place) -> None:
    """His feet are at the origin."""
    man = Form(place.at(size=0.25), MAN, 0.7, 3).shade("-60,-116! 60,-116! 70,-50! -70,-50!", 0.3, 3)
    man.carve(k.PLAIN.but(tone=1, glow=0.55, pitch=0.6)).blot("-30,-228 -19,-230 -19,-213 -28,-212")
    man.blot("-42,-250 -22,-268 0,-256 2,-232! -8,-248 -26,-252").ink("-38,-240 -29,-241; -22,-242 -12,-241", 6)
    man.ink("-30,-116 0,-112 26,-118", 7).hatch("-26,-178 -8,-172 18,-180", "-20,-146 -4,-150 16,-146", 4, 3.4)
    shirt = place.at((12, -72, 0), (0, 0, -8), 0.72).body(r.WHITE.but(glow=1)).plate(list(r.drawn(SHIRT)), 1)
    for fold in r.ribbons("4,-3 20,-12 40,-12; 8,0 26,-2 44,4; 56,-14 51,-6 59,-2; 30,-18 38,-26 40,-34", 2.2):
        shirt.paint().plate(list(fold), 9)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    for row, y in enumerate(range(40, 640, 66)):
        for x in range(-20, 940, 88):
            u, v, size = x + 44 * (row % 2) + chance(-22, 22), y + chance(-22, 22), chance(0.09, 0.16)
            # The dark is kept clear behind the man and the big ship.
            if not (90 < u < 440 and 170 < v < 480) and not (400 < u < 800 and 130 < v < 540):
                ship = leaf.at((u, v, -150 + row * 8), (0, 0, chance(-10, 10)), size)
                distant(ship.at(size=(s.random.choice((-1, 1)), 1, 1)), size * 5)
    for x, y, size in ((120, 150, 0.3), (300, 124, 0.27), (836, 250, 0.26)):
        distant(leaf.at((x, y, -40), (0, 0, chance(-8, 8)), size), 0.9)
    ship = leaf.at((580, 424, 20), (0, 0, 3), 1.08)
    nearest(ship)
    castaway(ship.at((-232, -31, 20), (0, 0, -3), 1.4))
    k.candle(r.stand(leaf, (138, 614, 90), 1080, (0, 0, -4)), 0.24, 0, False)
    fist = leaf.at((142, 478, 90), (0, 0, -14), (-1.5, 1.5, 1.5))
    p.hand(fist, p.GRIP, p.FLESH, 8.4, 0)
    p.sleeve(fist, "150,70,0 76,16,4", (34, 26), p.BLACK_CLOTH)
    s.vignette, s.exposure = 0.55, 1.35
    leaf.halo((156, 300, 0), 84, 0.55)
    leaf.spot((150, 290, 330), (540, 330, 40), 1, 38)
    leaf.spot((420, 340, 460), (120, 470, 130), 0.9, 20)
