"""A clipped penny whose king leers."""

from build_scripts.art import kit as k
from build_scripts.art.scenes.chapel.items import _salvage as sea
from build_scripts.art.scenes.chapters import _relief as r
from build_scripts.art.scenes.foes._form import Form
from build_scripts.art.scenes.items import _still_life as still


def build(s: k.Scene) -> None:
    coin = sea.page(s, 1.45).at(turn=(0, -12, 10))
    metal = coin.body(sea.PALE.but(tone=0.85)).lathe([(95, -14), (95, 0)], turn=(90, 0, 0))
    metal.cut.box((88, 58, 0), (14, 30, 30), turn=(0, 0, 35)).box((-92, -30, 0), (9, 9, 30), turn=(0, 0, 60))
    metal.paint(0.04).egg((0, 0, 0), (78, 78, 60))
    for around in range(0, 360, 12):
        x, _, y = k.polar(86, around)
        metal.paint().egg((x, y, 0), (3, 3, 9))
    king = Form(coin, "0,-40 30,-38 41,-20 47,6 42,32 24,54 10,66 0,78!", 0.4, 1.5, True)
    grin = "-1,33! 16,30 29,22 37,11! 32,32 18,45 -1,49!"
    king.ridge("0,-12 0,18", (4, 7), (4, 15)).ridge("26,8", 10, 7).ridge("18,-10", 9, -5).mound(grin, -4, 2)
    king.carve(sea.PALE.but(glow=0.1)).blot(f"{grin}; 3,20 10,16 10,22").ink("9,8 14,18 28,14 36,6 42,12", 2.6)
    king.teeth("4,33 18,29 30,21", 5, (8, 8, 5), 2.8, 0.7).hatch("2,54 1,72", "22,48 12,62", 4, 2)
    king.twin = False
    king.eye("8,-6! 18,-17 33,-13! 22,-3", (24, -10, 4.4, 5), tone=1.6).ink("5,-14 16,-29 30,-28 39,-18", 5)
    king.ink("-6,-12 -22,-17 -39,-22", 6).ink("-7,-5 -20,-9 -35,-5", 5).ink("-12,1 -22,0 -33,3; -35,-6 -43,-10", 2)
    points = "-40,-30! -52,-62! -28,-48! -20,-72! -8,-52! 2,-80! 10,-52! 24,-72! 29,-48! 52,-60! 40,-30! 0,-36 -40,-30"
    crown = coin.body(still.WHITE).plate(list(r.drawn(points)), 4, (0, 0, 20))
    for x in (-28, -10, 10, 28):
        crown.paint().egg((x, -44 + abs(x) / 7, 20), (3.4, 3.4, 9))
    for side in (-1, 1):
        for line in ("44,-26 54,-4 52,18 62,26 66,16", "50,24 46,42 54,48"):
            r.stroke(coin.at(size=(side, 1, 1)).body(sea.PALE.but(flow=k.ALONG)), line, (4, 5, 2), 2)
