"""The Bishop of the Deep leans from the pulpit in a cope of its own fins, with an anchor for a crozier."""

from itertools import pairwise

import numpy as np

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.chapters import _sodden as wet
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

POSES = ("The Anathema", "The Deluge")

HIDE = p.FLESH.but(tone=0.8, shine=0.6)
SPINE = k.PLAIN.but(tone=0.8, shine=0.4, flow=k.ALONG, pitch=0.6)
BLESSING = (
    "0,0,0; -20,-18,8 -34,-40,20 -18,-54,34 0,-54,40; -16,-62,6 -17,-102,8 -17,-128,14 -19,-146,22;"
    "-1,-68,8 -3,-110,10 -5,-138,16 -9,-158,24; 15,-62,8 17,-82,26 14,-66,44 10,-50,44;"
    "28,-52,4 31,-68,20 28,-56,36 23,-42,36"
)
# The rays of half the cope, from the top one to the lowest.
FOLDED = ("50,0 170,-44 310,0 420,130", "60,30 170,40 280,140 340,310", "30,50 70,110 84,220 70,350")
SPREAD = ("50,0 150,-50 250,-110 340,-190", "60,30 170,20 290,40 400,80", "50,50 100,120 150,220 170,330")


def fin(place: k.Place, guides: tuple[str, ...], count: int, tone: float, girth: float, cell: float) -> None:
    """A scalloped web on spines, which are spread between the guides."""
    chance, given = place.scene.random.uniform, np.array([r.evenly(guide, 12) for guide in guides])
    rays = []
    for at in np.linspace(0, len(guides) - 1.001, count):
        ray = given[int(at)] * (1 - at % 1) + given[int(at) + 1] * (at % 1)
        rays.append(r.evenly(ray, 12, 0, chance(0.9, 1)))
    gaps = [(a + b) / 2 for a, b in pairwise(rays)]
    hem = " ".join(
        f"{wet.words(ray[10:11])}! {wet.words(gap[8:9] * 0.5 + gap[9:10] * 0.5)}"
        for ray, gap in zip(rays, gaps, strict=False)
    )
    web = Form(
        place,
        f"{wet.words(rays[0][:10:2])} {hem} {wet.words(rays[-1][10:11])}! {wet.words(rays[-1][8::-2])}",
        0.3,
        cell,
    )
    web.ridge(";".join(wet.words(ray[::3]) for ray in rays), girth * 2.4, girth * 2)
    # Pale bands, like the borders of a vestment.
    for band, shade in ((2, 0.2), (5, 0.3), (8, 2.2)):
        web.stain(wet.words(np.array([ray[band] for ray in rays])), girth * 4, shade)
    web.carve(HIDE.but(tone=tone, pitch=0.75), 70)
    for ray, gap in zip(rays, gaps, strict=False):
        web.ink(f"{wet.words(gap[1:10:2])}; {wet.words((gap * 0.5 + ray * 0.5)[3:10:2])}", girth * 0.55)
        spot = gap[6] * 0.6 + ray[6] * 0.4
        web.blot(wet.words(r.oval(spot[0], spot[1], girth, girth)[::4]), 3)
    for ray in rays:
        path = [web.on(x, y, girth * 0.4) for x, y in ray[:10]]
        path += [k.vec((x, y, path[-1][2])) for x, y in ray[10:]]
        place.body(SPINE.but(tone=tone * 1.4)).curve(path, (girth, girth, girth * 0.7, 0.3), steps=1)


def scales(hide: Form, left: float, right: float, top: float, foot: float, size: float) -> None:
    for row, y in enumerate(np.arange(top, foot, size * 0.66)):
        for x in np.arange(left + row % 2 * size / 2, right, size):
            hide.ink(
                f"{x - size / 2},{y} {x - size / 4},{y + size / 2} {x + size / 4},{y + size / 2} {x + size / 2},{y}",
                size / 7,
            )


def fangs(place: k.Place, line: str, longs: tuple[float, ...], z: float) -> None:
    """Curved needles on both sides. They hang from the line, or stand on it if their lengths are negative."""
    chance = place.scene.random.uniform
    for side in (-1, 1):
        for (x, y), given in zip(r.evenly(line, len(longs)), longs, strict=True):
            long, girth = given * chance(0.8, 1.15), 1.8 + abs(given) / 20
            root, lean = k.vec((x * side, y, z - x * 0.25)), side * x / 500 * abs(long) + chance(-2, 2)
            path = [root, root + (lean * 0.7, long * 0.5, 6), root + (-lean * 0.4, long, 6)]
            place.body(SPINE.but(tone=0.9, glow=chance(0.3, 0.55))).curve(path, (girth, girth * 0.75, 0.3), steps=3)


def head(place: k.Place, gape: float, flared: bool) -> None:
    for side in (-1, 1):
        half = place.at((0, 0, -24), size=(side, 1, 1))
        if flared:
            fin(half, ("50,-10 100,-70 136,-150", "60,20 140,0 220,-10", "50,60 110,110 150,180"), 10, 0.75, 3.4, 4)
        else:
            fin(half, ("60,0 100,-20 140,-58", "60,30 110,36 156,46", "60,60 96,100 112,144"), 7, 0.4, 2.8, 4)
    low = 78 + gape
    maw = Form(place.at((0, 0, -4)), f"0,20 70,36 92,76 80,{low + 4} 40,{low + 14} 0,{low + 16}", 0.05, 4, True)
    maw.carve(p.BLACK_CLOTH.but(tone=0.03))
    for wide in (72, 56, 40, 26) if gape > 40 else ():
        around = np.linspace(-0.9, 1.45, 6)
        maw.ink(
            wet.words(np.column_stack([np.cos(around) * wide, 62 + gape / 2 + np.sin(around) * wide * gape / 130])),
            3,
            wide / 7,
        )
    lip = f"0,{low} 36,{low + 1} 66,{low + 2 - gape * 0.14} 82,{84 + gape * 0.4} 88,70"
    chin = f"100,72! 100,{96 + gape * 0.42} 78,{low + 30 - gape * 0.12} 40,{low + 44} 0,{low + 52}"
    jaw = Form(place.at((0, 0, 14)), f"{lip}! {chin}", 1.1, 2.2, True).ridge(lip, 9, 12).ridge(f"0,{low + 32}", 22, 14)
    jaw.carve(HIDE.but(tone=0.6)).pits(60, 1.6).hatch(f"4,{low + 18} 3,{low + 52}", f"76,{low + 6} 66,{low + 36}", 8, 2)
    jaw.ink(f"-4,{low + 13} 38,{low + 14} 72,{low + 12 - gape * 0.14} 92,{88 + gape * 0.4}", 3)
    fangs(
        place,
        f"7,{low + 5} 36,{low + 6} 64,{low + 6 - gape * 0.14} 80,{90 + gape * 0.45}",
        (-30, -20, -56, -24, -44, -20, -32, -16),
        66,
    )

    upper = "96,84! 78,58 44,40 0,36"
    skin = Form(
        place.at((0, 0, 10)), f"0,-182! 26,-158 58,-118 72,-78 65,-44! 84,-22 92,12 99,48 {upper}", 0.7, 1.9, True
    )
    skin.ridge("54,-6", 13, 8).ridge("28,-4 50,10 76,-2", 7, -8).ridge(
        "10,-2 30,-24 56,-34 80,-26", (6, 9, 6), 18
    ).ridge("30,14 54,22 78,8", 5, 8)
    skin.ridge("0,29 44,32 78,50 94,76", 7, 15).ridge("0,-14 0,20", 12, 10).ridge("0,-176 0,-60", 8, 7)
    skin.ridge("0,-48 34,-52 64,-52", 7, 8).ridge("4,-174 28,-150 54,-116 66,-78", 4, 6).ridge("84,18 88,44", 7, -8)
    skin.shade("10,-152! 26,-142 50,-112 60,-80 58,-64! 10,-60!", 0.45, 2).stain("32,-6 68,-10", 22, 0).stain(
        "34,-4 66,-8", 19, 0
    )
    for x, y, _ in skin.scatter(16):
        skin.stain(f"{abs(x)},{y} {abs(x) + 3},{y + 9}", 6, 0.3)
    skin.carve(HIDE)
    scales(skin, 8, 70, -158, -64, 14)
    # Its markings are what got it the diocese.
    cross = "-1,-160! 11,-160! 6,-128! 34,-133! 34,-108! 6,-113! 11,-62! -1,-62!"
    skin.ink("11,-162! 7,-129! 36,-134! 36,-106! 7,-112! 12,-62", 6).blot(cross, 1.7)
    skin.ink("-6,-59 34,-62 68,-62; -6,-39 30,-43 66,-43; -4,22 44,24 80,42 97,68", 3.2)
    skin.blot("7,8 13,2 18,10 12,16").hatch("3,-34 3,-6", "22,-34 10,-12", 3, 1.8).pits(90, 1.5)
    skin.hatch("6,26 6,38", "90,56 82,66", 14, 1.5).hatch("26,10 52,19 80,2", "40,20 66,28 90,16", 3, 1.5)
    skin.eye("41,-8! 54,-15 69,-17! 69,-5 60,3 48,1", (56, -7, *((1.6, 5) if flared else (2.4, 2.6))), tone=1.6, lift=5)
    for x in range(-54, 55, 18):
        place.body(SPINE.but(glow=0.3)).egg(skin.on(x, -50 - abs(x) / 20, 10), 4.6)
    wet.barnacles(
        skin.place, skin.scatter(9, "48,-120 70,-90 64,-66 52,-84") + skin.scatter(10, "76,14 92,14 96,50 80,36"), 6
    )
    fangs(place, "5,38 42,42 72,58 84,72", (26, 16, 38, 18, 30, 16, 22, 12), 54)
    for side in (-1, 1):
        barbel = points(f"88,58,44 116,70,50 122,{low + 50},56 106,{low + 96},56 118,{low + 136},56")
        place.at(size=(side, 1, 1)).body(HIDE).curve(barbel, (6, 4, 2.6, 0.6))
    for x in (-44, -12, 30):
        wet.drip(place, (x, low + 40, 60), 30 + x % 23)


def anchor(grip: k.Place) -> None:
    """Flukes upward, as the crook."""
    iron = p.IRON.but(tone=0.62, shine=0.7, rough=1.2, rough_size=12)
    grip.body(iron).limb((0, -190, 0), (0, 150, 0), 14, 10).ring((0, 176, 0), 25, 6, turn=(90, 0, 0))
    outline = (
        "0,-226! 22,-208 62,-192 92,-160 104,-140! 120,-146! 112,-72! 66,-118! 84,-128! 66,-158 36,-176 14,-172 0,-150"
    )
    arms = Form(grip.at((0, 0, 4)), outline, 0.9, 2.6, True).ridge("0,-200 54,-180 88,-140 110,-80", 5, 6)
    arms.carve(iron.but(rough=0), 40).pits(110, 2)
    wet.barnacles(grip, arms.scatter(14, "-10,-226 50,-200 30,-170 -10,-160"), 7)
    stock = grip.body(p.WOOD.but(tone=0.55)).beam((-66, 120, 6), (66, 120, 6), 19, 26)
    stock.both.paint(0.1).box((26, 120, 0), (3, 20, 40)).box((52, 120, 0), (3, 20, 40))
    rope = [(np.sin(t) * 16, -160 + t * 8.4, np.cos(t) * 16) for t in k.spread(0, 13, 40)]
    grip.body(SPINE.but(flow=k.AROUND)).curve(rope, 3.6, steps=1)
    p.hand(grip.at((0, 0, 4), size=0.9), p.GRIP, HIDE, 7.5, 14)


def webbed(place: k.Place, gesture: str) -> None:
    p.hand(place, gesture, HIDE, 6.6, 22)
    digits = [points(line) for line in gesture.split(";")[2:]]
    for a, b in pairwise(digits):
        place.body(HIDE.but(tone=0.4, flow=k.ALONG)).sheet(
            [a[0], a[1], a[2], k.mix(a[1], b[1], 0.5), b[2], b[1], b[0]], 2
        )


def body(chest: k.Place, spread: bool) -> None:
    belly = Form(chest.at((0, 0, -70)), "0,-40 80,-24 124,30 116,160 104,330! 0,330!", 0.5, 5, True)
    belly.carve(HIDE.but(tone=0.15, shine=0.3))
    scales(belly, 0, 100, 60, 250, 26)
    for side in (-1, 1):
        half = chest.at((0, 0, -36), size=(side, 1, 1))
        fin(half, SPREAD if spread else FOLDED, 11, 0.3, 4, 5.5)


def pulpit(leaf: k.Place, top: float) -> None:
    for x, turn, z in ((-178, -48, 56), (0, 0, 110), (178, 48, 56)):
        side, wide = leaf.at((450 + x, top, z), turn), 112 if x == 0 else 92
        side.body(p.STONE.but(tone=0.6, flow=k.LEVEL)).box((0, 0, 0), (wide + 12, 10, 22), bevel=5)
        panel = side.body(p.STONE.but(tone=0.42, rough=0, flow=k.LEVEL)).box((0, 100, -6), (wide, 92, 14))
        for u in (-0.64 * wide, 0, 0.64 * wide):
            niche = r.drawn("0,34! 18,50 25,76! 25,200! -25,200! -25,76! -18,50 0,34")[:-1] + (u, 0)
            panel.cut.plate(list(niche), 26, (0, 0, 10)).paint(0.1).plate(list(niche), 60)
            side.body(p.STONE.but(rough=0)).ring((u, 72, 4), 11, 3, turn=(90, 0, 0)).limb((u, 84, 4), (u, 190, 4), 3)
        wet.barnacles(side, [k.vec((wide * 0.6, 2, 22)) + leaf.scene.jitter(1) * (36, 9, 0) for _ in range(9)], 7)
        for u in (-0.8, -0.66, 0.3):
            wet.weed(side, (u * wide, -8, 26), leaf.scene.random.uniform(50, 110), 5, 0.5)


def deluge(s: k.Scene) -> None:
    """A wave as high as the roof, which is about to break."""
    chance, sea = s.random.uniform, r.page(s, 17.5).body(r.WHITE.but(pitch=0.7)).box((450, 300, -2), (480, 330, 2))
    sea.paint(0).box((450, 300, 0), (500, 350, 20))
    crest = "-20,70 90,26 240,14 450,24 700,36 830,84 920,170"
    sea.paint(0.2).plate(list(r.drawn(f"{crest}! 920,640! -20,640!")), 9)
    sea.paint(0.62).egg((450, 220, 0), (300, 170, 200), 150)
    tops = r.evenly(crest, 120)
    for x, y in tops:
        bend = (x - 450) * 0.1 + 60
        line = f"{x - bend * 0.6},{y} {x + bend * 0.5},{y + 90} {x + bend * 0.3},{y + 260} {x - bend * 2},{y + 520}"
        streak = r.evenly(line, 12, chance(0, 0.25) ** 2, chance(0.4, 1))
        sea.paint(s.random.choice((0, 0, 0, 1.45))).plate(list(r.ribbon(streak, chance(2, 9))), 9)
    sea.paint().plate(list(r.ribbon(tops + (0, 34), 60, 50, 60)), 9)
    # Claws of foam, each with its shadow.
    claw = r.drawn("16,-14 -2,-14 -16,0 -16,18 -6,28")
    for drop, count in ((40, 34), (20, 44), (0, 56)):
        for at in r.evenly(crest, count):
            hook = claw * chance(0.6, 1.3) + at + (chance(-9, 9), drop + chance(-9, 9))
            sea.paint().plate(list(r.ribbon(hook + (2, 4), 8, 17, 11, 2)), 9)
            sea.paint(1.75).plate(list(r.ribbon(hook, 6, 13, 7, 0.5)), 9)
    for x, y in tops:
        sea.paint(1.7).egg((x + chance(-9, 9), y + chance(-60, 110), 0), (chance(1, 3), chance(1, 3), 9))


def build(s: k.Scene) -> None:
    leaf, cursing, flooding = stage(s), s.pose == POSES[0], s.pose == POSES[1]
    if flooding:
        deluge(s)
    else:
        p.masonry(leaf, -700, 0.1)
        wet.lancet(s, 450, -80, 185, 0.4 if cursing else 0.55)
    x, y = (486, 188) if cursing else (452, 194) if flooding else (452, 212)
    s.layer = k.BODY
    body(leaf.at((x - 6, 280, 0), (0, 0, 4 if cursing else -2)), cursing)
    if cursing:
        p.arm(leaf, "590,330,10 700,430,60 740,340,110", 21, HIDE.but(tone=0.3))
        webbed(leaf.at((740, 340, 110), (0, 0, 26), 0.95), p.CLAW)
    elif flooding:
        p.arm(leaf, "570,340,10 690,420,60 716,310,110", 21, HIDE.but(tone=0.4))
        webbed(leaf.at((716, 310, 110), (0, 0, 14), 0.95), p.CLAW)
    else:
        p.arm(leaf, "570,350,10 680,450,60 690,310,110", 21, HIDE.but(tone=0.3))
        webbed(leaf.at((690, 310, 110), (0, 0, 6), 1.05), BLESSING)
    s.layer = k.part((350, 330), -9)
    if cursing:
        p.arm(leaf, "390,330,10 290,296,40 268,176,60", 21, HIDE.but(tone=0.26))
        anchor(leaf.at((262, 112, 70), (0, 0, -112), (-0.92, 0.92, 0.92)))
    else:
        p.arm(leaf, "350,350,10 310,440,50 258,312,76", 21, HIDE.but(tone=0.26))
        anchor(leaf.at((196, 296, 80), (0, 0, -12 if flooding else -5)).at(size=0.84 if flooding else 1))
    s.layer = k.part((x, y + 100), 4)
    turn = (10, -10, 9) if cursing else (2, 8, -4) if flooding else (-8, -16, -7)
    head(
        leaf.at((x, y, 60), turn, 1 if cursing else 1.04 if flooding else 1.14),
        48 if cursing else 140 if flooding else 18,
        cursing,
    )
    s.layer = k.FRONT
    pulpit(leaf, 530 if flooding else 476)
    leaf.spot((60, -20, 400), (x, y + 10, 110), 1.15, 24)
    leaf.spot((-60, 120, 560), (170, 200, 80), 0.75, 24)
    leaf.spot((860, -40, 520), (740, 290, 60), 0.6, 20)
    leaf.spot((330, 330, 700), (450, 490, 110), 0.3, 24)
    s.foe((x, y + 10), "melt")
