"""The old hound lies across the passage on her collars, and lowers her nose to a bleeding hand."""

from build_scripts.art import kit as k

from ._relief import Relief, path, seen

COAT, LIGHT = k.LEATHER.but(tone=0.12, shine=0), (-0.55, -0.65, 0.5)
BODY = """78,17 94,12 110,15 124,22 140,25 158,34 160,86 130,88 104,88 84,88 70,89 63,88 65,83 73,80 84,80 86,77
82,68 80,58 80,48"""
HEAD = """39,54 41,50.5 48,44 55,37 58,30 63,23 72,17 83,16 92,23 95,36 90,48 81,55 71,62 61,68 55,70 53,68 57,65.5
64,59 56,62.5 48,63.5 43,60.5"""
RAGS = "3,92 5,78 9,68 14,64 15,61 18,62 20,65.5 27,68 30.5,64 33,65 31,72 29,77 27,73 24,75 23,73 25,80 32,82 35,92"


def hound(s: k.Scene) -> None:
    s.layer = k.BODY
    body = Relief(s, BODY, -6, 0.8).ridge("116,34 112,52 116,72", 8, 4).ridge("134,36 133,60; 142,38 142,62", 2, 1.6)
    body.ridge("68,84 72,83; 67,87 73,86", 1, -1).stain("150,40 140,80; 86,66 104,66", 13, 0.15).carve(COAT, 1.8)
    body.fur({"90,16 112,22 130,34 146,56; 98,40 106,58 108,72": 7, "116,80 90,83 66,86": 2.6}, 1700, LIGHT, 0.17, 0.8)
    band = Relief(s, "97,12 104,13 108,28 106,46 98,62 92,58 99,44 101,28", 8, 0.4)
    band.stain("96,58", 9, 0.15).carve(k.LEATHER.but(tone=0.25), 1)
    for root, tip in zip(
        band.on("101,15 103.5,24 104,34 102,45 97,55"), path(s, "104,7 109,19 110,33 107,48 101,61", 20), strict=True
    ):
        s.body(k.IRON.but(tone=0.25, shine=0.5, glow=0.15, rough=0.004, rough_size=0.03)).limb(root, tip, 0.022, 0.002)
    s.layer = k.part((540, 240), -9)
    head = (
        Relief(s, HEAD, 8, 0.9)
        .ridge("60,31 65,28 71,28.5", 2, 2.2)
        .ridge("66,34", 3, -2)
        .ridge("66,41 76,38 84,34", 3, 2)
    )
    head.ridge("60,44 66,47 76,48; 74,22 79,29", 2.6, -1.6).ridge("47,58 57,56 68,53", 3, 1.4)
    head.stain("48,52 56,48; 56,67 64,63; 61,28 68,26", 6, 1.7).stain("84,28 86,46", 9, 0.45).stain(
        "64,35 69,33; 63,37 61,42", 2.6, 0.03
    )
    head.stain("41,54 42,55", 4.5, 0).stain("52,65 56,63 65,58 75,53", 2.4, 0).carve(COAT.but(tone=0.17), 1)
    head.fur(
        {
            "43,50 56,38 66,24; 58,44 70,42": 2,
            "72,22 88,24; 76,40 88,44": 4,
            "48,56 49,63; 58,52 61,60": 3.4,
            "57,68 59,76; 70,60 74,68; 82,52 87,60": 6.5,
        },
        1900,
        LIGHT,
        0.15,
        1.1,
    )
    head.line("53,63.5 62,60 69,55.5 76,54", 1.3, lift=1).line(
        "53,42 56,44 57,48; 50,45 53,47 54,50; 56,39 59,41.5", 0.5, lift=1
    )
    head.patch("62.6,36 65,32.8 70,32 67.5,35.6", 0, 2).patch("64.2,35.2 65.7,33.6 68.4,33 67,34.9", 1.4, 2.3).line(
        "66,34", 1.3, lift=2.8
    )
    head.line("63,37.5 67,37.5 71,34.5", 0.25, 1.4, 1.5)
    brow = Relief(s, "59,30 64,27.5 71,28 69,30 63,31", 18, 0.3)
    brow.fur({"68,30 60,27": 4.5}, 26, (0, 0, 1), 0.25)
    nose = Relief(s, "38,53.5 40.5,50.3 44.5,50.5 46,53.5 44.5,57 41.5,58.5 39.3,56.5", 12, 0.6)
    nose.ridge("41,54.5 43,54.5 45,52.5", 1.1, -1.6).stain("41,54.5 43,54.5 45,52.5", 1.3, 0)
    nose.carve(k.LEATHER.but(tone=0.12, shine=0.2, pattern_size=0.015), 0.5)
    for fang in ("51,62 51.6,65 53,67.4", "56,61.5 56.5,63 57,64", "60,60 60.6,61.4 61,62.2"):
        s.body(k.BONE.but(tone=0.4, glow=0.3)).curve(path(s, fang, 15), (0.02, 0.013, 0.002))
    head.line("64,60 64.5,68 64,77; 66,59 66.4,64 66.2,69", 0.25, 1.5, 3)
    ear = Relief(s, "79,19 86,16 94,21 97,32 95,43 92,41 90,47 86,37 84,27", 21, 0.5).ridge(
        "85,21 90,30 91,42", 1.5, -1.4
    )
    ear.carve(COAT.but(tone=0.04))
    ear.fur({"83,18 90,28 92,44": 5}, 200, LIGHT, gain=0.35)


def prisoner(s: k.Scene) -> None:
    rags = Relief(s, RAGS, 6, 0.7).ridge("14,67 10,78 9,88; 17,68 16,78 18,88; 20,69 22,76; 21,69 29,70", 0.9, -1.3)
    rags.carve(k.VOID)
    rags.line("15,66 12,75 10,86; 18,67 18,76 20,86; 20,67 25,69 30,67.5; 22,72 24,80 28,86", 0.25, 1.2)
    rags.fur({"16,66 12,88; 22,68 28,88": 5}, 90, (1, -0.4, 0.2))
    head = s.at(seen(s, 16.5, 59, 8), (-22, 80, 0), 1.05)
    k.head(head, k.Face(fat=-1, frown=-1, gape=0.7, hair="wild", hair_tone=0.04), k.SKIN.but(tone=0.05, shine=0))
    k.hand(s.aim(seen(s, 31.5, 65, 9), seen(s, 33, 56, 9), (0.4, 0, 1), 0.95), "open", k.SKIN.but(tone=0.05, shine=0))
    rags.line("34,65 34.2,69; 34.2,71 34.2,73; 34.2,76 34.2,77.5", 0.6, lift=2)


def build(s: k.Scene) -> None:
    s.camera((0, 1.0, 4.2), (0, 0.9, 0), 1.75)
    k.floor(s, k.FLAGS.but(tone=0.2))
    k.vault(s.at((-1.3, 0, -1.2)), 3, 3, bays=3)
    hound(s)
    s.layer = k.ROOM
    prisoner(s)
    for _ in range(44):
        at = s.jitter(1) * (1.2, 0.06, 0.3) + (0.65, 0.08, 0.45)
        collar = s.at(at, (s.random.uniform(-10, 40), s.random.uniform(-60, 60), 0), s.random.uniform(0.6, 1))
        collar.body(k.LEATHER.but(tone=0.16, shine=0.1)).lathe([(0.14, -0.035), (0.14, 0.035)], wall=0.012)
        for around in k.spread(0, 330, 12):
            collar.body(k.STEEL.but(glow=0.3)).limb(k.polar(0.145, around), k.polar(0.17, around), 0.009, 0.002)
    s.spot(seen(s, 20, -15, 70), seen(s, 75, 60, 10), 1, 30)
    s.halo((-1.9, 0.7, -3.2), 1.4, 1.0)
    s.fill = 0.03
    s.foe((400, 250), "dust")
