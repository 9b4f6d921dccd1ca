"""A boundary stone holds a bowl of vinegar and coins. Very long tongs come round the corner for them."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sights as a


def coin(place: k.Place) -> None:
    gold = place.body(k.PLAIN.but(tone=0.8, glow=0.6, pitch=0.6)).lathe([(17, -1.6), (17, 1.6)])
    gold.paint(0.6).ring((0, 1, 0), 14, 1.2)
    gold.paint().box((0, 0, 0), (14, 4, 0.8)).box((0, 0, 0), (0.8, 4, 14))
    for around in range(45, 360, 90):
        gold.paint().egg(k.polar(8, around), (2, 6, 2))


def stone(s: k.Scene, leaf: k.Place) -> None:
    chance = s.random.uniform
    top = r.stand(leaf, (380, 310, 0), 1, (30, 0, 2))
    rock = top.body(p.STONE.but(tone=0.55, rough=7, rough_size=52, flow=k.LEVEL))
    rock.box((0, -190, 0), (158, 196, 124), bevel=46, turn=(0, 10, 0))
    rock.cut.egg((0, 24, 0), (136, 70, 108), 10)
    rock.paint().box((14, -126, 130), (9, 62, 50)).box((14, -106, 130), (42, 9, 50))
    for x in (-120, -96, -60, 70, 96, 124):
        rock.paint(0.15).egg((x, -30, 120), (chance(2, 5), chance(50, 130), 40))
    r.crack(s, rock, "-84,0 -70,-70 -96,-140 -80,-240", 3, 400)
    pool = top.at((0, -10, 0), size=(1, 1, 0.8)).body(r.WHITE.but(flow=k.LEVEL)).lathe([(124, -1), (124, 0)])
    pool.paint(0.03).box((0, 0, 0), (140, 9, 140))
    for radius in (20, 42, 72, 108):
        pool.paint(1.2).ring((34, 0, 0), radius, 1.8)
    for x, z in ((-84, 0), (-62, 36), (-56, -36), (-30, 6), (-18, 56), (-12, -52), (24, 58), (66, 42), (86, -10)):
        coin(top.at((x, -5, z), (chance(8, 30), chance(0, 90), chance(-14, 14))))


def basket(leaf: k.Place) -> None:
    place = r.stand(leaf, (166, 500, 200), 1, (16, 0, 0))
    for row in range(9):
        for i, around in enumerate(range(-100, 101, 20)):
            ends = [k.polar(62 + row * 2.4 + out, around + d + row % 2 * 10, row * 9) for d, out in ((-11, -3), (0, 3))]
            withy = place.body(a.LINEN.but(tone=0.45 + i % 3 * 0.08))
            withy.curve([*ends, k.polar(59 + row * 2.4, around + 11 + row % 2 * 10, row * 9)], 4.4, steps=2)
    place.body(a.LINEN.but(tone=0.6)).curve([(-80, 76, 0), (-56, 160, 0), (0, 186, 0), (56, 160, 0), (80, 76, 0)], 5)
    loaf = place.at((-8, 92, 0), (0, 0, 20)).body(a.LINEN.but(tone=0.8)).egg((0, 0, 0), (66, 30, 44))
    for x in (-30, -4, 22):
        loaf.paint().egg((x, 12, 30), (3, 20, 40), turn=(0, 0, -20))


def build(s: k.Scene) -> None:
    leaf = r.closer(stage(s), (456, 290), 1.04)
    sky = r.backdrop(s, 18, 0.02)
    sky.paint(0.6).egg((400, 220, 0), (250, 130, 200), 170)
    sky.paint(0.5).egg((330, 540, 0), (300, 30, 200), 70)
    for x in range(30, 720, 7):
        foot = (x, s.random.uniform(580, 610), 240)
        leaf.body(a.LINEN.but(tone=0.2)).limb(foot, foot + s.jitter(22) - (0, 56, 0), 2.6, 0.3)
    stone(s, leaf)
    basket(leaf)
    leaf.body(r.INK).box((900, 300, -30), (110, 340, 10))
    for y in range(-10, 640, 58):
        wide = 44 + y // 58 % 2 * 18
        p.stone(leaf, (770 + wide, y, 30), (wide, 27, 40), 2, 0.25)
    watcher = Form(leaf.at((742, 230, -40), (0, 0, -24)), "0,-70 44,-44 54,20 40,80 0,90", 0.5, 4, True)
    watcher.carve(p.BLACK_CLOTH.but(tone=0.02)).eye("10,0! 22,-9 36,-2! 24,6", (23, -1, 3.4, 3.6), -5, 1.6)
    for line in (
        "790,104 700,112 600,160 520,186 452,176 420,190 412,208",
        "790,160 700,152 600,160 530,196 480,246 440,254 420,240",
    ):
        r.stroke(leaf.body(r.INK), line, (10, 9, 11, 10, 7), 100)
        r.stroke(leaf.body(a.BRIGHT), line, (6, 5, 7, 6.5, 3.5), 120)
    leaf.body(a.BRIGHT).egg((600, 160, 126), (13, 13, 8)).paint().egg((600, 160, 130), (4, 4, 12))
    coin(leaf.at((410, 226, 134), (76, 0, 14), 1.5))
    for y in (264, 288):
        leaf.body(r.WHITE).toned(2).limb((408, y, 140), (408, y - 10, 140), 3.6, 0.4)
    p.hand(leaf.at((744, 130, 140), (0, 0, -6), 1.15), p.GRIP, p.FLESH.but(tone=0.7), 5.5, 8)
    leaf.spot((160, 20, 660), (340, 370, 80), 1, 28)
    leaf.spot((-40, 360, 600), (150, 450, 220), 0.6, 15)
    leaf.spot((520, -40, 600), (720, 200, 120), 0.7, 24)
    leaf.spot((740, 360, 260), (480, 400, 40), 0.4, 34)
