"""The Sin-Eater tucks in his napkin. What he has eaten already is pressing to get out."""

from build_scripts.art import kit as k
from build_scripts.art.engine.space import rotation
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _aisle as a

LARD = p.FLESH.but(shine=0.5)
TRUNK = "0,170 90,176 180,206 246,262 290,340 316,430 300,540 0,560"
TUCK = (
    "0,0,0; -14,16,6 -38,28,10 -60,24,8; -42,10,12 -72,12,18 -96,4,6; -44,-4,14 -76,-6,20 -98,-12,6;"
    "-40,-16,12 -68,-24,16 -86,-26,6; -30,-26,6 -46,-48,10 -62,-62,8"
)
# Where a face shows through the belly, its size, and how it leans.
SINS = ((-136, 336, 1.2, 16), (124, 372, 0.9, -14), (-222, 346, 0.95, 28), (216, 366, 1.05, -24))


def face(head: k.Place) -> None:
    for y, wide in ((88, 100), (66, 102)):
        chin = Form(head.at((0, y, -y / 5)), f"0,-50 {wide - 10},-56 {wide},-16 {wide * 0.66},20 0,34", 0.7, 2.6, True)
        chin.carve(LARD.but(tone=0.55)).pits(90, 1.2).hatch("0,18 50,8 90,-24", "0,28 60,16 98,-16", 3, 1.6)
    skin = Form(head, "0,-88 32,-82 52,-58 60,-24 80,10 90,44 74,72 36,84 0,88", 0.8, 1.7, True)
    mouth = "-1,38! 18,35 38,23! 27,45 12,53 -1,54!"
    skin.ridge("8,-30 26,-38 46,-30", 6, 7).ridge("16,-18 38,-18", 9, -9).ridge("44,10 58,32", 19, 17)
    skin.ridge("18,-5 30,-3 44,-8", 4, 5).ridge("0,-22 0,8", (5, 10), (5, 21)).ridge("12,12", 6, 10)
    skin.ridge("0,59 16,56 30,46", 4.5, 9).ridge("0,76", 12, 9).mound(mouth, -9, 2.5)
    skin.stain("16,-19 40,-19", 15, 0).carve(LARD).blot(f"{mouth}; 4,18 10,14 15,18 9,21")
    skin.ink("16,4 30,14 44,26 46,48 36,70; 8,-34 24,-46 46,-36; 2,66 12,65 22,70", 2.8)
    skin.hatch("-2,-50 20,-55 42,-48", "-2,-68 16,-71 34,-66", 4, 1.5).hatch(
        "14,-9 28,-6 46,-14", "18,-1 32,2 52,-6", 3, 1.5
    )
    skin.eye("16,-15! 26,-22 39,-20! 28,-14", (26, -18, 2.8, 3), 1, 1.7).pits(90, 1.2, 0.2).ink(
        "12,-18 25,-27 44,-22", 6
    )
    skin.teeth("3,38 18,35 32,27", 6, (8, 7, 4), 2.4, 0.6).teeth("3,53 20,48", 4, -5, 2.2, 0.6)
    skin.twin = False
    skin.ink("24,48 27,62 25,80; -16,54 -17,62 -16,72", 4)
    for side in (-1, 1):
        r.strands(head.scene, head.body(k.HAIR), f"{44 * side},-66 {58 * side},-30", (24 * side, 70, 0), 16, 1, 24)


def belly(leaf: k.Place) -> None:
    """Faces scream behind the stretched skin."""

    def moved(lines: str, sin: tuple[float, float, float, float]) -> str:
        x, y, size, roll = sin
        axes = rotation((0, 0, roll))[:2, :2].T * size
        halves = [r.drawn(line, 2) * (side, 1) @ axes + (x, y) for line in lines.split(";") for side in (-1, 1)]
        return ";".join(" ".join(f"{u},{v}" for u, v in half) for half in halves)

    skin, hollows = (
        Form(leaf, TRUNK, 0.6, 3.4, True),
        "-2,12 7,14 10,30 5,42 -2,44 -2,12; 5,-20 16,-17 25,-7 12,-5 5,-20",
    )
    skin.twin = False
    for sin in SINS:
        skin.ridge(moved("4,-24 4,0 0,30", sin), 34, 30).ridge(moved("4,-28 24,-18; 16,4 24,2; 0,-16 0,2", sin), 5, 8)
        skin.ridge(moved("0,8 13,14 14,36 0,50", sin), 4, 6).stain(moved("8,-30 10,0 2,36", sin), 26, 3)
    skin.carve(LARD.but(tone=0.24)).pits(200, 1.6)
    for sin in SINS:
        skin.blot(moved(hollows, sin)).ink(moved("6,2 17,16 18,40; 2,-33 12,-33 24,-25", sin), 1.8)
        skin.ink(moved("8,-44 12,-70; 22,-36 36,-60; 30,-14 54,-26; 28,12 50,24; 20,42 34,66; 4,54 8,76", sin), 2.6)


def dinner(s: k.Scene, leaf: k.Place) -> None:
    top = r.stand(leaf, (450, 474, 230), 0.86, (30, 0, 0))
    shape = [(-380, -56), (-210, -124), (390, -56), (390, 56), (-210, 124), (-380, 56)]
    lid = top.at(turn=(90, 0, 0)).body(a.OAK.but(tone=0.16, flow=k.LEVEL)).plate(shape, 22)
    for (x, y), (u, v) in zip(shape, shape[1:] + shape[:1], strict=True):
        top.body(a.OAK.but(tone=0.9, glow=0.25)).limb((x, 11, y), (u, 11, v), 4)
        for share in k.spread(0.06, 0.94, round(abs(x - u) / 44) + 2):
            top.body(k.STEEL.but(glow=0.3)).egg(k.mix((x, 12, y), (u, 12, v), share) * (0.95, 1, 0.84), 3.5)
    lid.paint(0).box((0, 0, 0), (400, 1.2, 30))
    top.body(k.GOLD.but(tone=1.1)).box((-10, 13, 56), (130, 2, 8)).box((-74, 13, 56), (12, 2, 44))
    loaf = Form(leaf.at((300, 438, 270), (0, 0, -5), 0.9), "-72,22 -66,-10 -30,-32 24,-34 62,-14 72,20 0,32", 0.9)
    cuts = "-50,8 -40,-12 -24,-28; -16,14 -4,-8 12,-30; 20,14 32,-4 44,-20"
    loaf.ridge(cuts, 5, -7).stain(cuts, 6, 2.6).carve(LARD.but(tone=0.7, shine=0)).ink(cuts, 6).pits(70, 1.4)
    bowl = top.at((150, 12, 20))
    bowl.body(a.OAK.but(tone=0.7)).lathe([(24, 0), (50, 16), (62, 48)], wall=6, smooth=True).ring((0, 48, 0), 62, 3.5)
    bowl.body(r.INK).lathe([(56, 40), (57, 44)])
    for _ in range(70):
        bowl.body(k.WAX).egg(k.polar(s.random.uniform(40, 54), s.random.uniform(40, 300), 46), s.random.uniform(2, 5))


def build(s: k.Scene) -> None:
    leaf = r.closer(stage(s), (450, 306), 1.08)
    sky = r.backdrop(s, 18, 0.02)
    sky.paint(0.6).egg((450, 170, 0), (250, 130, 200), 150)
    for x in (150, 750):
        a.lancet(sky, x, 50, 260, 36, 0.75)
    belly(leaf.at((450, 0, -90)))
    for side in (-1, 1):
        coat = Form(
            leaf.at((450, 0, -10), size=(side, 1, 1)),
            "80,170! 180,196 270,250 340,340 376,470! 304,480! 284,350 220,280 130,250",
            0.9,
            4,
        )
        coat.folds("110,190 240,250 320,440", "180,200 300,290 366,450", 5, 4, 7).carve(
            p.BLACK_CLOTH.but(tone=0.07), 60
        )
    cloth = Form(leaf.at((450, 0, 110)), "0,280 44,268! 54,320 70,368! 36,396 0,430!", 0.3, 2.4, True)
    cloth.twin = False
    cloth.folds("-30,250 -50,300 -66,356", "30,250 50,300 66,356", 7, 4, 7).carve(k.PLAIN.but(tone=1, pitch=0.65), 90)
    cloth.pits(12, 4, 0.05).ink("16,290 18,320 15,352; -14,300 -15,326", 5)
    face(leaf.at((450, 190, 130), (-3, -8, 6), 1.02))
    p.sleeve(leaf, "700,250,-30 680,272,60 612,290,120", (38, 32, 24), p.BLACK_CLOTH)
    p.frill(leaf, (612, 290, 130), (570, 296, 150), 28)
    p.hand(leaf.at((584, 292, 160), (0, 0, -6), 0.85), TUCK, LARD.but(tone=0.6), 9.5, 0)
    dinner(s, leaf)
    leaf.spot((60, 40, 520), (440, 220, 130), 1, 24)
    leaf.spot((400, 100, 800), (450, 440, 160), 0.5, 30)
    s.vignette = 0.55
