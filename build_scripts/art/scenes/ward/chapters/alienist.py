"""The Alienist wheels his own head before him, marked out in numbered plots, and opens his calipers."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _keepers as w

FIGURES = {
    "1": "-4,-6! 1,-10! 1,10!",
    "2": "-6,-6 0,-10 6,-5 -6,10! 7,10!",
    "3": "-6,-8 2,-10 5,-5 -1,-1! 6,4 2,10 -6,8",
    "4": "3,10! 3,-10! -7,4! 8,4!",
    "5": "6,-10! -4,-10! -5,-1! 3,-2 6,5 1,10 -6,8",
    "6": "5,-10 -3,-6 -6,4 0,10 6,4 1,-1 -5,2",
    "7": "-6,-10! 7,-10! -2,10!",
    "8": "0,-1 -5,-6 0,-10 5,-6 0,-1 -6,5 0,10 6,5 0,-1",
    "9": "-5,10 3,6 6,-4 0,-10 -6,-4 -1,1 5,-2",
}
PLOTS = (
    ("1", -44, -86), ("2", 44, -86), ("3", -126, -112), ("4", 128, -112), ("5", -84, -166), ("6", 0, -160),
    ("7", 86, -166), ("8", -150, -184), ("9", 152, -184), ("12", -52, -234), ("13", 50, -234),
)  # fmt: skip


def head(place: k.Place) -> None:
    """The eyes are at the origin."""
    dome = Form(place.at((0, 0, -30)), "0,-272 90,-264 166,-220 192,-146 166,-72 104,-20 66,30 0,40", 0.62, 3.6, True)
    for _, x, y in PLOTS:
        if x >= 0:
            dome.ridge(f"{x},{y}", 34, 11)
    dome.carve(p.FLESH.but(tone=0.95, shine=0.4, pitch=0.7))
    for line in (
        "0,-50 0,-124", "0,-124 46,-126 92,-122 96,-140 140,-150 190,-142", "92,-122 84,-84 100,-30",
        "44,-126 42,-164 46,-200", "0,-198 46,-200 90,-208 118,-206", "124,-146 118,-206 112,-256", "0,-198 0,-270",
    ):  # fmt: skip
        for side in (1, -1):
            dome.body.paint().plate(list(r.ribbon(r.drawn(line) * (side, 1), 3.6, 3.6)), 700)
    dome.ink("170,-92! 146,-82! 134,-66! 116,-60! 104,-36; 146,-82! 120,-78", 2.4).pits(40, 1.6, 0.3)
    for number, x, y in PLOTS:
        for i, figure in enumerate(number):
            stroke = r.drawn(FIGURES[figure]) * 1.75 + (x + (i - len(number) / 2 + 0.5) * 23, y)
            for start in (0, 0.48):
                dome.body.paint().plate(list(r.ribbon(r.evenly(stroke, 22, start, start + 0.52), 4.4, 4.4)), 700)
    skin = Form(place.at((0, 0, 48)), "0,-52 50,-54 84,-42 78,0 70,30 48,74 24,112 0,124", 0.6, 2, True)
    smile = "-1,66! 18,64 34,56 44,44! 36,68 18,80 -1,82!"
    skin.ridge("6,-14 34,-32 70,-36", 8, 15).ridge("20,-2 48,-4", 14, -10).ridge("36,30 62,20", 9, 13)
    skin.ridge("0,-16 0,14 0,46", (5, 5, 6), (8, 22, 36)).ridge("11,42", 5, 10).ridge("52,46 34,90", 8, -9)
    skin.mound(smile, -7, 2.5).stain("20,-2 52,-4", 24, 0).stain("54,46 36,92", 8, 0.2).carve(p.FLESH.but(tone=1))
    skin.blot(f"{smile}; 5,50 11,45 16,48 10,52; -1,92! 16,94 14,114 -1,130!").ink("4,-14 30,-34 56,-44 80,-36", 11)
    skin.ink("16,36 34,44 48,36 52,56; 22,26 40,32 62,20", 2.8).teeth("3,66 20,63 38,52", 7, (9, 8, 5), 2.7, 0.8, 4)
    skin.eye("17,0! 32,-12 54,-14! 48,4 32,8", (33, -3, 4.4, 4.4), -2, 1.6, 5)
    lenses = place.at((0, 0, 48)).body(w.BRIGHT)
    lenses.both.ring(skin.on(35, -2, 20), 26, 2.2, turn=(90, 0, 0)).limb(skin.on(0, -10, 14), skin.on(10, -6, 18), 2)
    whiskers = place.body(k.PLAIN.but(tone=0.6, flow=k.ALONG))
    for side in (-1, 1):
        r.strands(
            place.scene, whiskers, f"{side * 86},-24 {side * 74},20 {side * 56},64", (side * 56, 30, 0), 40, 2.6, 54
        )


def trolley(place: k.Place) -> None:
    cushion = place.body(k.PLAIN.but(tone=0.2, shine=0.5), 16).egg((0, -14, 20), (130, 24, 84))
    cushion.both.egg((112, -10, 70), (26, 12, 20))
    oak = place.body(w.OAK.but(tone=0.7)).beam((-150, 16, 20), (150, 16, 20), 18, 170)
    oak.curve([(140, 14, 60), (210, 0, 50), (256, -56, 40), (290, -64, 40)], 6)
    for x, z in ((-104, 116), (104, 116), (-104, -60), (104, -60)):
        wheel = place.at((x, 70, z)).body(w.BRIGHT.but(tone=0.7 if z > 0 else 0.2, glow=0.1 * (z > 0)))
        wheel.ring((0, 0, 0), 42, 5, turn=(90, 0, 0)).egg((0, 0, 0), 9).toned(0.5).limb((0, 0, -8), (0, -50, -14), 6)
        for around in range(0, 180, 36):
            wheel.box((0, 0, 0), (42, 1.8, 2), turn=(0, 0, around))


def calipers(grip: k.Place) -> None:
    for side in (-1, 1):
        blade = r.ribbon("0,-50 44,-90 88,-170 90,-250 48,-316", 16, 19, 16, 11, 1) * (side, 1)
        steel = grip.body(w.BRIGHT).plate(list(blade), 7, (0, 0, side * 4), edge=5)
        steel.paint().plate(list(r.ribbon(r.drawn("20,-66 46,-94 86,-170 90,-240") * (side, 1), 2.4)), 40)
    scale = grip.body(w.BRIGHT).plate(list(r.ribbon("-84,-122 0,-146 84,-122", 13, 13)), 4, (0, 0, 12))
    for x, y in r.evenly("-78,-126 0,-150 78,-126", 17):
        scale.paint().box((x, y, 12), (1, 5, 9))
    grip.body(w.BRIGHT).egg((0, -52, 8), (17, 17, 8)).limb((0, -50, 0), (0, 50, 0), 7).paint().egg((0, -52, 16), 6)
    p.hand(grip.at(size=0.8), p.GRIP, p.FLESH, 6.4, 8)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    s.vignette = 0.3
    wall = r.backdrop(s, 17.5, 0)
    wall.paint(0.7).egg((750, 340, 0), (110, 210, 200), 110)
    for y in range(90, 600, 84):
        wall.paint().box((450, y, 0), (480, 1.6, 9))
    s.layer = k.BODY
    legs = "812,630! 786,630! 764,470! 730,630! 700,630! 722,430"
    outline = f"700,236 744,222 790,270 806,360 856,480! 800,450! {legs} 690,320"
    coat = Form(leaf.at((0, 0, -90)), outline, 0.6, 4).carve(p.BLACK_CLOTH.but(tone=0.07), 80)
    coat.ink("706,250 722,320! 736,316! 730,420", 3, 12)
    neck = leaf.body(p.FLESH.but(tone=0.9, glow=0.15, flow=k.ALONG))
    for off in (-8, 0, 8):
        neck.curve([(718, 246 + off, -60), (670, 236 + off, -50), (610, 290 + off, -50), (500, 330, -50)], (8, 7, 13))
    p.frill(leaf, (720, 248, -50), (670, 226, -50), 34)
    w.rucked(leaf, "752,276,-50 780,370,-20 742,402,30", (20, 16, 12), p.BLACK_CLOTH)
    p.hand(leaf.at((704, 394, 60), (0, 0, -10), 0.55), p.GRIP, p.FLESH, 7, 8)
    trolley(leaf.at((440, 446, 0), (-8, -14, 0)))
    head(leaf.at((440, 300, 20), (-3, -9, -3)))
    s.layer = k.part((340, 400), -9)
    w.rucked(leaf, "400,390,-60 280,440,-20 204,404,50", (19, 17, 13), p.BLACK_CLOTH.but(tone=0.2))
    p.frill(leaf, (208, 406, 56), (170, 392, 56), 22)
    calipers(leaf.at((146, 390, 70), (0, 0, -1)))
    leaf.spot((20, 60, 620), (400, 240, 100), 1, 35)
    leaf.spot((620, 520, 560), (520, 400, 60), 0.35, 28)
    leaf.spot((200, 200, 600), (160, 340, 70), 0.5, 17)
    s.foe((440, 250), "shatter")
