"""A copper dragon on a brazier breathes into a cabinet, from which a kippered head sticks up beside an hourglass."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a

COPPER = k.PLAIN.but(tone=0.5, shine=1.1, pitch=0.65)
BODY = "214,150 160,176 134,236 146,290 96,330 82,400 130,452 230,458 296,420 300,350 246,290 222,246 262,214"
HEAD = (
    "-60,-24 -26,-50 8,-52 34,-32 84,-26 104,-42 124,-30 128,-4! 80,2 40,4 10,20! 50,44 108,62! 98,78 40,72 -20,56 "
    "-58,24"
)


def dragon(s: k.Scene, leaf: k.Place) -> None:
    wing = Form(leaf.at((0, 0, -50)), "150,330! 110,220 96,90! 60,150 6,190! 36,220 14,280! 50,290 50,360!", 0.2, 4)
    wing.carve(COPPER.but(tone=0.25), 40).ink("96,96 56,170 10,192; 96,96 70,200 18,278; 96,96 84,240 52,356", 4, 3)
    for i, (x, y) in enumerate(r.evenly("200,152 156,180 134,236 142,288 96,330 82,400", 11)):
        leaf.body(COPPER).limb((x + 6, y, 0), (x - 26, y - 26 + i * 2, 0), 10, 0.5, flat=0.5)
    body = Form(leaf, BODY, 0.8, 3.4).carve(COPPER)
    seams = ("150,190 190,206 236,232", "134,240 180,250 226,256", "144,292 200,300 250,294", "92,340 200,356 296,344")
    for seam in seams:
        body.ink(seam, 3.4)
        for x, y in r.evenly(seam, 8, 0.08, 0.92):
            leaf.body(a.BRIGHT).egg(body.on(x, y + 8), 3)
    haunch = Form(
        leaf.at((0, 0, 60)), "110,380 150,350 210,362 222,400 196,440! 236,452 230,466 140,464 112,430", 0.8, 3
    )
    haunch.carve(COPPER, 40)
    for row in range(4):
        for x in range(124 + row % 2 * 9, 200, 18):
            haunch.ink(f"{x},{372 + row * 16} {x + 9},{384 + row * 16} {x + 18},{372 + row * 16}", 2.4)
    r.stroke(leaf.body(COPPER), "262,350 306,400 290,452", (22, 14, 11), 60)
    for x in (200, 216, 232, 276, 292, 308):
        r.stroke(leaf.body(a.BRIGHT), f"{x - 6},450 {x + 6},462 {x + 4},486", (7, 6, 1), 120)
    place = leaf.at((266, 186, 50), (0, 0, 20), 1.12)
    for horn in ("-24,-40 -60,-74 -112,-78", "-50,-14 -84,-34 -116,-26"):
        r.stroke(place.body(a.BRIGHT.but(glow=0.05)), horn, (12, 8, 1), 14)
    head = Form(place, HEAD, 0.8, 2).ridge("-20,-38 8,-34 32,-20", 6, 12).ridge("-24,20", 22, 10)
    head.ridge("106,-26", 9, 8).ridge("10,10 50,-4 120,-10", 5, 6).carve(COPPER.but(tone=0.7))
    head.blot("100,-28 110,-32 114,-22 106,-20").ink("-10,-8 -40,4 -40,34 -10,48; 14,18 -2,18 -10,28", 3)
    head.hatch("44,-28 40,-12", "90,-26 86,-10", 5, 2.2).eye("-12,-28! 8,-26 24,-14! 0,-12", (6, -20, 2, 7), 0, 1.7)
    head.teeth("36,3 80,0 122,-5", 7, (10, 14, 24), 4).teeth("40,40 70,52 104,62", 6, (-9, -12, -20), 3.6)
    grate = r.stand(leaf, (200, 474, 30), 1, (6, 0, 0)).body(p.IRON.but(tone=0.15))
    grate.ring((0, 0, 0), 124, 6).ring((0, -84, 0), 90, 6)
    for around in range(-90, 91, 18):
        grate.limb(k.polar(124, around), k.polar(90, around, -84), 5)
    fire = leaf.body(r.WHITE.but(glow=1.2))
    r.strands(s, fire, "120,550 200,560 280,550", (0, -120, 0), 24, 7, 70)
    r.strands(s, fire, "84,486 100,490", (-20, -110, 0), 5, 6, 70)
    r.strands(s, fire, "310,490 324,486", (20, -100, 0), 5, 6, 70)


def cabinet(leaf: k.Place) -> None:
    place = r.stand(leaf, (650, 326, 0), 1, (12, -16, 0))
    for x in range(-125, 126, 50):
        place.body(p.WOOD.but(tone=0.4)).box((x, -150, 0), (23.5, 146, 80), bevel=2)
    lid = place.body(p.WOOD.but(tone=0.5)).box((0, 0, 0), (166, 9, 96), bevel=3)
    lid.paint().egg((-46, 8, 10), (52, 9, 52))
    for y in (-46, -170):
        band = place.body(p.IRON.but(tone=0.15)).box((0, y, 0), (152, 11, 84), bevel=2)
        for x in range(-135, 136, 30):
            band.toned(7).egg((x, y, 84), 4)
    place.body(a.BRIGHT.but(glow=0)).box((20, -104, 90), (20, 17, 6), bevel=5).paint().egg((20, -104, 96), (4, 9, 9))
    place.body(a.BRIGHT).ring((20, -82, 88), 13, 3.5, turn=(90, 0, 0))
    glass = leaf.at((746, 262, 70))
    bulbs = a.flat(glass, "-26,-56! 26,-56! 26,-26 4,0! 26,26 26,56! -26,56! -26,26 -4,0! -26,-26", 1.5)
    bulbs.paint(0).plate(list(r.drawn("-22,-54! 22,-54! 22,-28 12,-17! -12,-17! -22,-28")), 9)
    bulbs.paint(0).both.plate(list(r.drawn("1.5,7! 20,25 23,46! 1.5,28!")), 9)
    frame = glass.body(COPPER.but(tone=0.8))
    frame.box((0, -60, 0), (40, 5, 20), bevel=3).box((0, 60, 0), (40, 5, 20), bevel=3)
    frame.both.curve([(34, -58, 8), (34, 0, 8), (34, 58, 8)], (2, 4, 2, 4, 2, 4, 2))


def build(s: k.Scene) -> None:
    leaf = stage(s)
    r.backdrop(s, 18, 0.02).paint(0.45).egg((560, 190, 0), (210, 130, 200), 170)
    dragon(s, leaf)
    cabinet(leaf)
    neck = leaf.body(p.FLESH.but(tone=0.3))
    for x in (-14, 0, 14):
        neck.limb((606 + x, 260, 20), (602 + x * 1.3, 330, 20), 9)
    head = leaf.at((610, 198, 60), (4, -8, 9), 0.98)
    face = a.wasted(head, p.FLESH.but(tone=0.7, shine=0.8), "-1,52! 14,50 27,48! 18,66 -1,72!")
    face.hatch("20,20 30,50 14,96", "54,10 42,46 30,82", 6, 1.6)
    face.teeth("3,52 14,51 23,50", 4, 9, 2.7, 0.8).teeth("3,71 16,66", 3, -7, 2.6, 0.8)
    face.eye("15,-10 25,-19 35,-10 25,-1", (25, -10, 1.6, 1.6), 0, 1.4)
    r.strands(s, head.body(p.BLACK_CLOTH), "-40,-76 0,-94 40,-76", (0, -36, 0), 16, 1.8, 10)
    for line in ("548,184 510,160 516,110 490,50", "676,196 700,170 690,120 716,50"):
        a.fumes(leaf, line, 18, 40, 5)
    # The breath goes in by a funnel.
    funnel = leaf.aim((530, 400, 90), (440, 330, 110)).body(COPPER)
    funnel.lathe([(14, 0), (16, 36), (50, 84)], wall=4).ring((0, 84, 0), 50, 4)
    a.fumes(leaf, "300,222 370,258 424,308 480,362", 34, 110, 26, 2)
    leaf.spot((160, -120, 560), (240, 250, 60), 1, 24)
    leaf.spot((440, 200, 640), (640, 300, 80), 1.1, 27)
    leaf.spot((330, 700, 360), (360, 400, 60), 0.5, 44)
