"""The Carver bends from a great height, with his knives fanned like cards, to ask which cut you would prefer to be."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import drape

from . import _parts as p
from ._form import Form, stage

COAT = "470,236 420,262 372,262! 392,340 440,440 452,640! 610,640! 590,440 616,330 626,222! 566,228 530,206"
LINEN = k.PLAIN.but(tone=0.95, flow=k.ALONG, pitch=0.7)
BLADES = (
    "-4,-60! -4,-170 -8,-214! 10,-184 16,-130 14,-60!",
    "-4,-60! -2,-150 -18,-226! 10,-186 19,-130 12,-60!",
    "-4,-60! -5,-238! 7,-190 10,-120 9,-60!",
    "-4,-60! -4,-180 -12,-200! 16,-196 24,-170 14,-60!",
    "-4,-60! -4,-196! 10,-170 15,-120 13,-60!",
)


def face(head: k.Place) -> None:
    for side in (-1, 1):
        ear = Form(head.at((0, 0, 4), size=(side, 1, 1)), "46,-14 58,-40! 64,-14 58,12 46,22")
        ear.ridge("56,-20 54,6", 3, -5).carve(p.FLESH.but(tone=0.5))
    skin = Form(head, "0,-118 30,-110 48,-80 50,-36 55,4 48,40 32,78 14,112 0,120", 0.9, 1.7, True)
    smile = "-1,52! 20,47 36,34 45,18! 40,46 24,68 -1,77!"
    skin.ridge("7,-28 24,-44 44,-38", 6, 7).ridge("16,-18 36,-20", 12, -11).ridge("26,-19", 9, 7)
    skin.ridge("26,10 44,2", 9, 13).ridge("0,-28 0,0 0,26", (4, 4.5, 5), (5, 19, 33)).ridge("9,24", 4.5, 9)
    skin.mound(smile, -7, 2.5).ridge("0,82 22,73", 4, 5).ridge("0,106", 10, 13).ridge("40,58 26,92", 7, -7)
    skin.ridge("48,-70 47,-44", 7, -6).stain("14,-20 38,-22", 14, 0).stain("18,-20 36,-22", 12, 0.1).stain(
        "42,56 28,90", 7, 0.3
    ).carve(p.FLESH.but(tone=1))
    skin.blot(f"{smile}; 4,32 9,27 13,29 9,33; -1,-74! 14,-90 34,-84 44,-60 47,-20! 70,-20! 70,-130! -1,-130!")
    skin.hatch("2,-82 14,-96 36,-90 48,-60", "2,-112 16,-114 34,-104 46,-86", 6, 1.3, 0.9)
    skin.ink("8,-34 20,-52 34,-56 44,-42", 3.6).ink("12,20 28,22 42,12 50,20 46,44; 1,42 16,39 28,31 32,24", 2.6)
    skin.hatch("-2,-56 18,-63 38,-62", "-2,-70 16,-75 34,-72", 3, 1.2).hatch(
        "14,-10 26,-8 42,-14", "16,0 28,-1 46,-8", 3, 1.3
    )
    skin.ink("2,90 12,88 22,82; 0,100 0,116; 13,-22 24,-30 40,-25", 1.8)
    skin.eye("13,-14! 24,-24 40,-22! 28,-14", (25, -19, 2.6, 2.8), 2, 1.6)
    skin.teeth("3,53 20,48 34,37 41,26", 8, (11, 10, 5), 2.9, 0.75).teeth("3,75 21,68 36,49", 7, (-9, -8, -5), 2.7, 0.7)


def knives(grip: k.Place) -> None:
    for i, blade in enumerate(BLADES):
        knife = grip.at((0, 10, -i * 3), (0, 0, 26 - 19 * i))
        steel = knife.body(r.WHITE.but(pitch=0.6)).plate(list(r.drawn(blade)[:-1]), 2)
        steel.paint(1.6).box((0, -150, 0), (40, 120, 9)).paint(0.45).plate(list(r.drawn(blade) - (6, -8)), 9)
        steel.paint(1.3).box((0, -130 - 7 * i, 0), (40, 7, 9), 6, (0, 0, 40))
        steel.paint().plate(list(r.ribbon("1,-66 1,-150", 2.4)), 9)
        haft = knife.body(p.WOOD.but(tone=0.2, shine=0.8)).limb((2, -56, 0), (0, 30, 0), 6.5, 5)
        haft.toned(5).box((3, -60, 0), (11, 3, 5), bevel=2).egg((2, -44, 6), 2)
    p.hand(grip.at((0, 16, 8), (0, 0, 6), 0.82), p.GRIP, p.FLESH, 7, 0)


def fork(grip: k.Place) -> None:
    steel = grip.body(k.STEEL.but(tone=0.7, glow=0.2, pitch=0.6), 2).limb((0, -40, 0), (0, -130, 0), 4.5, 3.5)
    steel.egg((0, -52, 0), (13, 4, 9)).egg((0, -112, 0), 7)
    steel.both.curve([(0, -126, 0), (15, -142, 0), (16, -190, 0), (13, -270, 0)], (4.5, 5, 3.6, 0.4))
    grip.body(p.BONE).limb((0, -44, 0), (0, 60, 0), 7, 9)
    p.hand(grip.at(size=0.82), p.GRIP, p.FLESH, 7, 0)


def build(s: k.Scene) -> None:
    leaf = stage(s)
    wall = p.masonry(leaf, -320, 0.16)
    glass = r.backdrop(s, 17.5, 0.3)
    glass.paint(0.7).egg((500, 170, 0), (230, 260, 200), 190)
    for x in range(-300, 900, 42):
        for lean in (1, -1):
            glass.paint().limb((x + 300 - lean * 200, -20, 0), (x + 300 + lean * 200, 620, 0), 1.4)
    wall.cut.plate(
        r.outline(s, "500,-90! 610,-10 668,130! 700,700! 330,700! 346,130! 396,-10 500,-90", 0), 200, (0, 0, -340)
    )
    s.layer = k.BODY
    coat = Form(leaf.at((0, 0, -30)), COAT, 0.6, 4).folds("400,280 460,420 470,620", "610,250 580,420 596,620", 7, 6, 8)
    coat.carve(p.BLACK_CLOTH.but(tone=0.06), 80).ink(
        "446,262 452,310! 466,312! 464,330 516,430; 566,236 574,290! 560,296! 566,316 520,430", 2.5, 11
    )
    shirt = Form(leaf.at((0, 0, 24)), "468,250! 540,232! 538,320 518,410! 486,330", 0.4)
    shirt.folds("478,270 510,390", "532,260 522,390", 5, 2.5, 3).carve(LINEN.but(tone=0.6), 90)
    for y in (310, 338, 366):
        shirt.place.body(r.INK).egg(shirt.on(484 + y / 12, y, 2), 3.6)
    p.arm(leaf, "508,280,0 500,240,10 476,190,10", 22, p.FLESH.but(tone=0.4))
    for wing in ("500,286! 456,272 428,226! 470,246", "500,286! 540,250 552,190! 516,236"):
        Form(leaf.at((0, 0, 46)), wing, 0.6).carve(LINEN.but(tone=0.45))
    tie = Form(leaf.at((502, 286, 66), (0, 0, -12)), "0,-5 30,-14! 27,0 32,14! 0,5", twin=True)
    tie.carve(p.BLACK_CLOTH.but(shine=0.9))
    s.layer = k.part((610, 250), 9)
    p.sleeve(leaf, "606,246,-10 760,372,20 690,318,80", (24, 22, 17), p.BLACK_CLOTH)
    p.frill(leaf, (700, 324, 84), (660, 304, 84), 22)
    fork(leaf.at((640, 304, 90), (0, 0, 5)))
    napkin = "704,316,70 700,314,108 692,390,112 688,490,104; 726,328,60 724,328,100 720,400,106 722,520,100;"
    drape(leaf, LINEN, napkin + "752,348,40 752,348,80 756,410,84 754,480,80", 5, 3)
    s.layer = k.part((390, 280), -8)
    p.sleeve(leaf, "392,282,-10 400,420,30 356,316,90", (24, 22, 16), p.BLACK_CLOTH)
    p.frill(leaf, (360, 326, 90), (345, 290, 94), 22)
    knives(leaf.at((298, 262, 100), (0, 0, -2), 0.98))
    s.layer = k.part((496, 250), -6)
    face(leaf.at((468, 150, 70), (-8, -12, -15), 1.04))
    leaf.spot((190, 400, 330), (470, 160, 100), 1, 22)
    leaf.spot((560, 260, 560), (690, 340, 80), 0.7, 24)
    leaf.spot((120, 160, 520), (340, 300, 100), 0.7, 20)
    leaf.halo((270, 170, -200), 150, 0.3)
    leaf.spot((900, 0, -20), (520, 220, 40), 0.8, 26)
    s.foe((470, 180), "shatter")
