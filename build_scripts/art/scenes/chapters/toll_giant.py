"""A giant, bowed under the vault that he holds up, lowers his begging bowl over a litter of bones."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r

HIDE = k.SKIN.but(tone=0.7, shine=0.1, rough=1.1, rough_size=15)
HAIR = k.PLAIN.but(tone=0.4, flow=k.ALONG)
TRUNK = "420,150 480,112 540,78 630,72 730,110 820,200 880,330 900,530! 770,530! 690,350 600,280 510,240 430,215"
LEG = (
    "650,270 606,248 578,258 566,290 560,340 548,410 534,452 508,474 466,490 436,494 420,500 404,502 398,514! "
    "590,516! 594,494 584,468 600,428 632,388 642,348! 672,410 712,470 750,520! 880,520! 840,410 740,325"
)
ARM = (
    "600,130 550,118 512,145 498,195 474,238 460,285 446,308! 405,318 355,350 305,378 280,382 250,392 205,402! "
    "215,422 262,424 296,410 318,408 380,392 440,374 478,366 494,346 516,305 560,255 590,210 612,170"
)


def giant(s: k.Scene, leaf: k.Place) -> None:
    trunk = leaf.body(HIDE.but(tone=0.3), 10).plate(r.outline(s, TRUNK), 50, (0, 0, -25), edge=25)
    r.stroke(trunk, "420,185 490,165 560,130", (32, 44), -5)
    for y in (150, 172, 196):
        r.stroke(trunk.toned(2.5), f"430,{y + 12} 480,{y - 6} 540,{y - 34}", (5, 9, 7), 26, 8)
    sacking = leaf.body(HAIR.but(tone=0.3), 5)
    for i in range(11):
        r.stroke(
            sacking, f"{590 + i * 12},{85 + i * 5} {610 + i * 20},{200 + i} {620 + i * 25},{300 + i * 14}", (3, 11, 3)
        )
    leg = leaf.body(HIDE, 9).plate(r.outline(s, LEG), 30, (0, 0, 10), edge=16)
    r.stroke(leg, "598,280 586,340 570,420 554,476", (22, 13, 10, 12), 20)
    r.stroke(leg, "618,310 610,370 580,440", (14, 24, 7), 14)
    r.stroke(leg, "625,282 720,365 810,470", (20, 46, 50), 0)
    for i in range(4):
        r.stroke(leg, f"550,470 500,{487 + i * 5} {440 + i * 9},{498 + i * 4}", (5, 3), 22 + i * 2, 4)
        r.finger(leg, f"{444 + i * 11},{500 + i * 3} {422 + i * 13},{499 + i * 4} {408 + i * 15},513", 7, 22 + i * 4)
    arm = leaf.body(HIDE, 7).plate(r.outline(s, ARM), 26, (0, 0, 40), edge=14)
    r.stroke(arm, "565,150 545,185 525,235", (28, 32, 8), 36)
    r.stroke(arm, "520,215 495,262 470,315", (12, 22, 9), 42)
    r.stroke(arm, "570,205 535,260 485,340", (12, 18, 9), 42)
    r.stroke(arm, "468,318 420,338 360,366 295,392", (10, 19, 9, 6), 44)
    r.stroke(arm, "475,350 410,366 300,402", (12, 13, 5), 45)
    r.stroke(arm, "440,335 400,350 380,348 340,376 270,398", 2, 58, 3)
    for i in range(4):
        r.finger(
            arm, f"255,402 {186 + i * 15},{402 + i * 2} {152 + i * 22},{388 + i * 3} {140 + i * 24},{366 + i}", 8.5, 104
        )
    r.finger(arm, "305,394 284,378 276,354 260,342", 10, 66)
    hair = leaf.at((0, 0, 30)).body(HAIR)
    r.strands(s, hair, "645,360 672,405 712,465", (-8, 50, 0), 26, 3, -20)
    r.strands(s, hair, "566,290 558,350 540,440", (-12, 8, 0), 36, 0.7, -20)
    s.layer = k.part((430, 190), -9)
    hair = leaf.at((0, 0, 30)).body(HAIR)
    face = k.Face(age=1, fat=-0.5, nose=1.45, hook=0.8, frown=1.3, gape=0.4, eyes=0.6, hair="none")
    k.head(r.stand(leaf, (385, 185, 0), 660, (20, -58, 0)), face, k.SKIN.but(tone=0.55))
    r.strands(s, hair, "345,128 380,112 430,118", (45, 75, 0), 70, 3.2, 18)
    r.strands(s, hair, "400,120 425,145 445,170", (8, 135, 0), 60, 3, 30)
    r.strands(s, hair, "362,118 335,135 326,155", (-26, 90, 0), 20, 1.6, -55)
    r.strands(s, hair, "352,262 380,258 405,222", (-8, 88, 0), 90, 2.4, 10)
    r.strands(s, hair, "338,228 362,230", (4, 36, 0), 16, 1.8, -4)
    s.layer = k.BODY
    k.chain(r.stand(leaf, (0, 0, 45), 200), [(2.66, -2.28, 0), (2.8, -2.36, 0), (2.96, -2.32, 0)], 0.09)


def build(s: k.Scene) -> None:
    s.camera((0, 1, 15), (0, 1, 0), 2.5)
    leaf = r.page(s, 15)
    sky = r.backdrop(s, 19, 0.05)
    sky.paint(1.25).egg((190, 420, 0), (250, 200, 200), 210).egg((650, 450, 0), 110, 60).egg((450, 440, 0), 110, 120)
    sky.paint(0.5).egg((800, 120, 0), 130, 80)
    s.layer = k.BODY
    giant(s, leaf)
    s.layer = k.BODY
    bowl = r.stand(leaf, (205, 380, 10), 135, (11, 0, 7))
    wood = bowl.body(k.WOOD.but(tone=0.16, rough=0.01))
    wood.lathe([(0.02, -0.08), (0.45, 0), (0.7, 0.3)], wall=0.05, smooth=True).cut.egg((-0.3, 0.34, 0.62), 0.08)
    k.coins(bowl.at((0, 0.17, 0), size=(1.7, 1, 1.7)), 0.3, 150)
    k.skull(bowl.at((-0.2, 0.42, 0.25), (-10, -30, 15), 1.3), jaw=False)
    s.layer = k.ROOM
    vault = r.trace("-30,260 40,150 170,82 340,56 520,58 660,62 790,130 900,270", 0, 4)
    roof = leaf.body(k.MASONRY.but(pattern_size=30, tone=0.3))
    roof.plate([*(point[:2] for point in vault), (950, -40), (-40, -40)], 60)
    for i in range(23):
        at = r.along(vault, i / 23) + s.jitter(5)
        stone = leaf.aim(at, r.along(vault, (i + 1) / 23)).body(
            k.STONE.but(pattern_size=16, rough=3, rough_size=22, tone=0.35)
        )
        stone.box((0, 0, 0), (s.random.uniform(22, 30), 27, s.random.uniform(36, 44)), bevel=3)
        r.crack(s, stone, f"-30,{s.random.uniform(-20, 20)} 0,4 30,{s.random.uniform(-30, 30)}", 1.8)
    ground = leaf.body(k.FLAGS.but(pattern_size=70)).box((450, 572, 150), (600, 60, 200))
    ground.paint(0.3).box((750, 520, 100), (300, 60, 300), 100)
    k.coins(r.stand(leaf, (730, 514, 90), 330), 0.35, 160)
    k.bone_pile(r.stand(leaf, (830, 520, 90), 130), 0.7, 20)
    k.bone_pile(r.stand(leaf, (190, 514, 60), 120), 0.9, 26)
    for x, y in ((112, 500), (168, 486), (196, 492), (262, 502), (372, 502)):
        k.skull(r.stand(leaf, (x, y, 150), 135, tuple(s.jitter(30))), jaw=False)
    leaf.spot((120, 440, 420), (220, 505, 150), 0.6, 26)
    leaf.spot((-150, 330, 70), (430, 270, 30), 1, 32)
    leaf.spot((150, 470, 130), (370, 200, 20), 0.6, 20)
    leaf.spot((200, 440, 60), (560, 420, 20), 0.5, 25)
    leaf.spot((230, 330, 230), (500, 90, 20), 0.45, 52)
    s.fill, s.vignette = 0.04, 0.45
    s.foe((400, 240), "dust")
