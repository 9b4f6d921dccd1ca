"""The Dead-Cart comes on its load's own legs, with nobody between the shafts and one arm ringing the bell."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.chapters._drape import points
from build_scripts.art.scenes.foes import _parts as p
from build_scripts.art.scenes.foes._form import Form, stage

from . import _sickroom as ward

# Each leg's hip, knee and ankle, and the tilt of its foot. The far ones come first.
FAR = (
    "270,300 250,378 280,450 -14",
    "350,300 350,384 400,440 -44",
    "440,300 410,380 400,462 0",
    "520,300 520,390 570,446 -40",
    "600,310 570,390 566,466 0",
    "680,310 690,390 730,440 -50",
)
NEAR = (
    "250,290 186,360 168,456 22",
    "320,300 290,390 304,490 0",
    "410,306 352,368 392,446 -34",
    "470,310 478,406 500,500 -6",
    "560,316 580,410 646,476 -48",
    "660,320 640,410 700,492 -16",
)


def leg(place: k.Place, joints: str, tone: float) -> None:
    *bones, tilt = joints.split()
    hip, knee, ankle = points(" ".join(f"{word},0" for word in bones))
    skin = p.FLESH.but(tone=tone)
    flesh = place.body(skin, 5).limb(hip, knee, 21, 12).egg(knee + (-3, 0, 2), (14, 16, 13)).limb(knee, ankle, 11, 7.5)
    flesh.limb(k.mix(knee, ankle, 0.32) + (6, 0, 0), k.mix(knee, ankle, 0.75), 13, 7).egg(ankle + (2, 2, 6), 5)
    flesh.paint(0.1).plate(list(r.ribbon(r.oval(knee[0] - 2, knee[1], 11, 12)[1:8], 2.2)), 80)
    for _ in range(5):
        flesh.paint(0.1).egg(
            k.mix(hip, ankle, place.scene.random.uniform(0.3, 0.9)) + place.scene.jitter(8), (3, 3.6, 40)
        )
    foot = place.at(ankle, (24, 0, float(tilt)))
    sole = foot.body(skin, 5).limb((0, 0, 0), (7, 18, 0), 8, 9).limb((0, 6, 0), (-38, 21, 10), 9, 6.5)
    sole.limb((4, 20, 0), (-34, 26, 18), 7, 5)
    for i in range(5):
        foot.body(skin).limb(
            (-36 + i * 2, 15 + i * 4, 8 + i * 5), (-58 + i * 4.5, 14 + i * 6, 10 + i * 6), 3.4, 4.6 - i * 0.4
        )


def corpse(head: k.Place, gape: float, tone: float) -> None:
    """A face in the mouth of its shroud."""
    cloth = Form(head.at((0, 0, -14)), "0,-104! 18,-112! 9,-86! 42,-62 60,-10 54,56 30,100 0,110", 0.4, 5, True)
    cloth.folds("4,-84 40,-40 40,70", "10,-84 56,-30 50,60", 3, 3, 6).carve(ward.LINEN.but(tone=0.35), 90)
    skin = Form(head, f"0,-60 28,-52 40,-24 43,8 32,34 24,{52 + gape} 0,{66 + gape}", 0.8, 2.6, True)
    socket, mouth = "7,-10! 20,-19 35,-15 34,2 18,5", f"-1,35! 12,36 16,46 10,{44 + gape} -1,{47 + gape}!"
    skin.ridge("5,-20 32,-24", 6, 7).mound(socket, -9, 4).ridge("0,-12 0,16", 5, (4, 17)).ridge("24,14 38,8", 7, 8)
    skin.stain("30,26 24,50", 7, 0.2).carve(p.FLESH.but(tone=tone)).blot(f"{socket}; {mouth}; 2,20 7,18 8,24 3,25")
    skin.hatch("-2,-30 26,-33", "-2,-46 22,-45", 3, 1.8).ink("10,20 20,34 20,54", 2.2).teeth(
        "3,36 11,37", 2, 7, 2.6, 0.8
    )
    for x in (-21, 21) if gape > 20 else ():
        head.body(k.GLOW).egg(skin.on(x, -7, 4), 2.4)


def wheel(hub: k.Place) -> None:
    rim = hub.body(p.WOOD.but(tone=0.6, glow=0.15)).ring((0, 0, 0), 112, 10, turn=(90, 0, 0)).egg((0, 0, 6), 22)
    for around in k.spread(0, 300, 10):
        x, _, y = k.polar(110, around)
        rim.limb((0, 0, 0), (x, y, 0), 6.5, 4.5)


def build(s: k.Scene) -> None:
    leaf, chance = stage(s), s.random.uniform
    sky = ward.glare(s, (380, 130), (280, 170), 0.85)
    ward.bricks(s, sky)
    for _ in range(80):
        x, y = s.random.gauss(450, 160), chance(490, 570)
        ward.streak(sky, f"{x - 30},{y} {x + chance(0, 60)},{y}", 4, 0.6)
    s.layer = k.BODY
    wheel(leaf.at((752, 350, -30), -50))
    for joints in FAR:
        leg(leaf.at((0, 0, -50)), joints, 0.55)
    for joints in NEAR:
        leg(leaf.at((0, 0, 44)), joints, 1)
    cart = leaf.at((460, 292, 76), (0, 0, 4))
    cart.body(r.INK).box((0, 0, -70), (250, 40, 6))
    for y in (-24, 0, 24):
        board = cart.body(p.WOOD.but(tone=chance(0.25, 0.4))).beam(
            (-262 + chance(-12, 12), y, 0), (262, y + chance(-3, 3), 0), 22, 12
        )
        board.paint(4).plate(list(r.ribbon("-36,-26 30,28", 14)), 40).plate(list(r.ribbon("34,-28 -32,26", 14)), 40)
    for x in (-240, -110, 110, 240):
        stake = cart.body(p.WOOD.but(tone=0.5)).beam((x, 42, 12), (x * 1.08, -74 if abs(x) > 200 else -42, 12), 16)
        for y in (-24, 0, 24):
            stake.paint().egg((x * (1.03 - y / 1500), y, 20), (3, 3, 9))
    for z, y in ((0, -40), (-110, -84)):
        cart.body(p.WOOD.but(tone=0.7, glow=0.3)).curve([(-250, 16, z), (-330, 10 + y / 3, z), (-410, y, z)], (10, 7))
    p.chain(cart, "-396,-32,10 -384,30,10 -366,70,10", 13)
    for x in (-216, -150, -70, 10, 100, 186):
        for _ in range(4):
            u = x + chance(-28, 28)
            cart.body(p.WOOD.but(tone=0.6)).limb((u, 34, 0), (u + (u - x) * 0.5, chance(48, 70), 6), 5, 0.5)
    heap = Form(leaf.at((0, 0, -40)), "210,270! 240,200 340,150 450,126 580,160 690,220 710,300!", 0.5, 6)
    heap.folds("230,240 330,170 480,150", "400,280 560,200 700,270", 8, 6, 14).carve(ward.LINEN.but(tone=0.16), 30)
    for x, y, z, roll, size, gape in (
        (360, 150, 10, -32, 0.62, 8),
        (590, 196, 10, 48, 0.66, 22),
        (268, 212, 40, -58, 0.72, 14),
        (664, 244, 44, 84, 0.56, 6),
        (530, 226, 40, 20, 0.66, 4),
        (440, 184, 54, -10, 0.98, 26),
    ):
        corpse(leaf.at((x, y, z), (0, -14, roll), size), gape, 1 if size > 0.7 else 0.75)
    p.arm(leaf, "366,226,40 340,244,96 326,296,104", 11, p.FLESH)
    p.hand(leaf.at((326, 296, 108), (0, 0, 186), 0.42), p.CLAW, p.FLESH, 7)
    s.layer = k.part((510, 170), 14)
    p.arm(leaf, "500,190,-10 512,96,10 584,50,20", 14, p.FLESH.but(tone=0.5))
    grip = leaf.at((624, 52, 24), (0, 0, -34))
    p.hand(grip.at((0, -10, 0), (0, 0, 26), (-0.56, 0.56, 0.56)), p.GRIP, p.FLESH, 7.5, 0)
    grip.body(p.WOOD).limb((0, -40, 0), (0, 24, 0), 6)
    bell = grip.at((0, 14, 0), (18, 0, 0)).body(k.GOLD.but(tone=1.1, glow=0.3))
    bell.lathe([(3, 0), (21, 8), (28, 34), (33, 58), (48, 78)], wall=5, smooth=True).ring((0, 78, 0), 48, 4)
    bell.limb((0, 40, 0), (14, 92, 0), 3).egg((14, 94, 0), 9).paint().box((0, 58, 0), (60, 1.6, 60))
    leaf.spot((160, -40, 560), (440, 200, 70), 1, 27)
    leaf.spot((120, 440, 680), (410, 420, 50), 1, 31)
    leaf.spot((520, -40, 520), (660, 110, 30), 0.7, 17)
    s.foe((450, 220), "shatter")
