"""A heron in the rags of a surplice turns the page with its beak, which goes through the book and the lectern."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.chapters import _sodden as wet
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import drape
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

PLUME = k.PLAIN.but(tone=0.8, flow=k.ALONG, pitch=0.62)
LINEN = k.PLAIN.but(tone=0.7, flow=k.ALONG, pitch=0.7)
PAPER = k.PLAIN.but(tone=0.85, glow=0.2, flow=k.LEVEL, pitch=0.6)
OAK = p.WOOD.but(tone=0.55)


def plumes(s: k.Scene, place: k.Place) -> None:
    for _ in range(9):
        y, long = s.random.uniform(-26, 30), s.random.uniform(150, 230)
        crest = [
            (50, -26, 20),
            (104, -14 + y * 0.2, 30),
            (long * 0.8, y * 0.8 + 56, 30),
            (long * 0.94, y * 1.6 + 150, 30),
        ]
        place.body(PLUME.but(tone=0.03, shine=0.4)).curve(crest, (7, 5, 2.6, 0.4))


def head(place: k.Place) -> None:
    """In profile, with its eye at the origin and its beak along -x."""
    lower = Form(place.at((0, 0, 6)), "-10,14! -150,16 -372,16! -200,30 -70,40 0,42!", 0.9, 2)
    lower.carve(p.BONE.but(tone=0.6, shine=0.6, glow=0.08)).hatch("-30,24 -200,21", "-30,36 -200,27", 3, 1.2)
    bill = Form(place.at((0, 0, 10)), "-30,-24! -110,-13 -240,1 -384,14! -200,15 -20,17!", 0.9, 2)
    bill.carve(p.BONE.but(shine=0.8, glow=0.15)).ink("-62,-6 -90,-3 -124,1", 5).ink(
        "-110,1 -180,5 -260,9; -20,16 -160,16 -340,15", 2.6
    )
    bill.pits(36, 1.2)
    skull = Form(
        place.at((0, 0, 10)), "-58,-21! -14,-36 34,-42 76,-26 92,10 76,48 26,54 -20,44 -54,36! -26,18! -40,0", 0.75, 1.8
    )
    skull.ridge("-40,-10 -4,-17 30,-22", 6, 10).ridge("0,0", 13, -6).ridge("0,28 50,24", 12, 6).carve(
        PLUME.but(tone=0.95)
    )
    skull.hatch("20,4 56,-2 88,6", "-30,36 20,48 70,46", 16, 1.4).hatch(
        "-44,-22 0,-34 50,-38", "-30,-18 10,-28 60,-30", 4, 1.2
    )
    skull.blot("-48,-2! -18,-15 20,-27 66,-32 90,-8! 54,-10 26,0 12,15 -12,14").ink("-40,17 -6,20 28,30", 4.5)
    skull.eye("-11,-2! 0,-8 12,-10! 12,1 4,8 -6,6", (1, -1, 2.6, 2.6), tone=1.7, lift=4)
    # The point is in the shadow of the desk, and must still be seen.
    for half in (bill, lower):
        half.body.paint(7).box((-340, 14, 0), (80, 40, 40))


def neck(s: k.Scene, place: k.Place) -> None:
    outline = (
        "470,96 530,70 600,84 636,134 626,196 600,240 640,290! 560,330! 530,262 548,204 572,156 556,130 520,140 480,160"
    )
    throat = Form(place, outline, 0.85, 2.6).carve(PLUME.but(tone=0.55), 70)
    throat.hatch("500,84 590,84 630,150 596,240 630,300", "500,140 560,126 578,160 540,250 566,320", 20, 1.5)
    for x, y in r.evenly("560,134 578,160 554,210 542,262 560,310", 26):
        x += s.random.uniform(-3, 14)
        throat.ink(f"{x},{y} {x - 4},{y + 9} {x - 5},{y + 20}", 4)
    r.strands(s, place.body(PLUME.but(tone=0.6)), "546,226 534,270 556,310", (-34, 110, 16), 34, 2.4, 36)


def body(s: k.Scene, leaf: k.Place) -> None:
    leaf.body(r.INK).egg((680, 390, -60), (130, 160, 40))
    for x in (640, 700):
        leaf.body(p.BONE.but(tone=0.4), 3).limb((x, 440, 0), (x + 8, 620, 0), 7).egg((x + 4, 526, 0), 11)
    # The wings are hunched like a pair of shoulders.
    for row in range(5, -1, -1):
        for i in range(6):
            root = k.vec(
                (668 + i * 15 + row * 16, 200 + (i - 2) ** 2 * 5 + row * 38, -10 - row * 4 - i * 2)
            ) + s.jitter(5)
            way = k.vec((12 + i * 6, 76 + row * 9, 10))
            quill = leaf.body(PLUME.but(tone=s.random.uniform(0.03, 0.14), shine=0.1))
            quill.limb(root, root + way * 0.5, 11, 14, flat=0.3).limb(root + way * 0.5, root + way, 14, 1, flat=0.3)
            quill.paint(9).limb(root, root + way, 1.2, 0.5, flat=14)
    drape(
        leaf,
        LINEN,
        "566,296,30 530,340,40 512,420,44 506,520,44; 596,304,56 586,350,80 580,430,86 578,540,86;"
        "630,280,56 660,330,76 676,420,84 684,520,84; 642,246,20 716,280,36 760,380,44 790,500,44",
        9,
        8,
        0.45,
    )
    for line in (
        "556,290! 574,300! 560,390 556,490! 530,484! 536,380",
        "616,286! 638,262! 646,380 646,500! 618,504! 620,390",
    ):
        scarf = Form(leaf.at((0, 0, 96)), line, 0.2, 4).carve(p.BLACK_CLOTH.but(tone=0.04), 90)
        x, y = r.drawn(line).mean(0) + (-2, 46)
        scarf.ink(f"{x},{y - 18} {x},{y + 24}; {x - 11},{y - 3} {x + 11},{y - 3}", 4.5, 24)
    p.frill(leaf, (590, 274, 30), (602, 310, 50), 58)


def lectern(s: k.Scene, leaf: k.Place) -> None:
    desk = leaf.at((296, 346, 62), (46, 0, 0)).at(turn=(0, 0, -7))
    desk.body(OAK).box((0, 0, -24), (156, 76, 8), bevel=3).box((0, 78, -12), (160, 5, 15), bevel=3)
    for side in (-1, 1):
        half = desk.at(turn=(0, side * -6, 0))
        for i in range(4):
            page = half.body(PAPER).box((side * (68 + i), 0, -i * 4), (67 + i * 2, 66 + i, 1.6), bevel=1)
            for y in range(-56, 60, 9) if i == 0 else ():
                x = 14.0
                while x < 116 and (side > 0 or y > 4):
                    word = s.random.uniform(4, 15)
                    page.paint().box((side * (x + word / 2), y, 0), (word / 2, 1.9, 4))
                    x += word + 3.5
            if side < 0 and i == 0:
                fish = r.drawn(
                    "-122,-28! -96,-48 -62,-40 -44,-30! -24,-48! -28,-28! -24,-8! -44,-24! -66,-12 -98,-10 -122,-28"
                )
                page.paint().plate(list(fish[:-1]), 8).paint(1).egg((-104, -31, 0), 3.6)
            if side > 0 and i == 0:
                for around in k.spread(0, 320, 9):
                    out = k.polar(s.random.uniform(22, 42), around)
                    page.paint().limb((26, 0, 0), (26 + out[0], out[2], 0), 9, 0.4)
    post = [(34, 0), (14, 26), (12, 60), (22, 76), (12, 92), (16, 200)]
    leaf.body(OAK).lathe(post, (336, 400, 0), smooth=True)
    for _ in range(14):
        side = s.random.choice((-1, 1))
        root, way = k.vec((276 + side * 22, 420, 70)) + s.jitter(6), s.jitter(14) + (side * 26 - 12, 22, 0)
        leaf.body(OAK.but(tone=0.6, glow=0.25)).limb(root + way * s.random.uniform(0, 1), root + way * 1.6, 3, 0.3)
    for x, y in ((150, 436), (168, 432), (424, 402)):
        wet.weed(leaf, (x, y, 130), 80, 4.5)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    p.masonry(leaf, -700, 0.1)
    wet.lancet(s, 640, -110, 170, 0.85)
    k.candle(r.stand(leaf, (110, 330, 0), 620), 0.14, 0)
    leaf.body(p.IRON).limb((110, 330, 0), (110, 620, 0), 4)
    leaf.halo((150, 220, -220), 140, 0.35)
    # Beak, book and lectern are pinned together, so they move as one.
    s.layer = k.BODY
    body(s, leaf)
    neck(s, leaf.at((0, 0, 10)))
    skull = leaf.at((446, 156, 44), (0, 0, -57), (1.14, 0.95, 1))
    head(skull)
    lectern(s, leaf)
    s.layer = k.part((456, 100), 14)
    plumes(s, skull)
    s.layer = k.FRONT
    wet.water(s, 556, (124, 330, 620), ((326, 30), (670, 50)))
    leaf.spot((110, 0, 460), (430, 190, 70), 1, 25)
    leaf.spot((60, 380, 600), (290, 420, 80), 0.55, 22)
    leaf.spot((420, 60, 560), (630, 360, 60), 0.55, 22)
    leaf.spot((1000, -60, 120), (700, 240, 0), 0.7, 26)
    s.foe((440, 190), "unravel")
