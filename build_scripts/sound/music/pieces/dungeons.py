"""The Dungeons: the theme at the bottom of the bassoon, a beat too slow, under water that drips in tune."""

from build_scripts.sound.music.instruments import BASSOON, BELLS, CELLO, CHOIR, CONTRABASS, DRIPS, HARP, TIMPANI
from build_scripts.sound.music.score import Bass, Figure, Piece, Section, Tune, Voices

SEEPAGE = Section(
    "seepage",
    "D5 | . | Gm/D | D5",
    [
        Tune(DRIPS, "mf", "r:.5 A5 D5:2.5 | r:1.5 A5:.25 D6:2.25 | r Bb5:1.25 G5:1.75 | r:.75 A5:1.75 D5:1.5"),
        Tune(HARP, "mp", "D2+A2:4 | r:2 A3 D3 | D2+Bb2:4 | r:2 Eb3 D3"),
        Bass(CONTRABASS, "p mp p", "G1"),
    ],
)
CELLS = Section(
    "cells",
    "Dm | F | Gm | Dm | Cm/Eb | D5",
    [
        Tune(
            BASSOON,
            "mp mf mp",
            "A2 D2:2.5 E2:.5 | F2 A2:2.5 C3:.5 | Bb2:3 G2 | A2:3 r | G2 Eb2:2.5 C2:.5 | D2:3 r",
        ),
        Tune(
            DRIPS,
            "mp mf",
            """r:2.25 F5:1.75 | r:1.75 C6:.25 A5:2 | r:1.5 D6:2.5 |
               r:2 A5:.75 D5:.75 F5:.5 | r:2.5 G5:1.5 | r:2.75 D6:1.25""",
        ),
        Voices(CHOIR, "pp p pp", "F3", "G4", count=2),
    ],
    linger=0.15,
)
DRAIN = Section(
    "drain",
    "Bb | F/A | Gm | Dm/F | Gm/Bb | A5",
    [
        Tune(CELLO, "p mp p", "Bb3 F3:2.5 G3:.5 | A3:2 G3 F3 | D3:3 r | r:4 | G3:2 F3:.5 E3:.5 D3 | E3:3 r"),
        Figure(HARP, "mp", "0:2.5 1:1.5 | 0:4", "D2"),
        Tune(
            DRIPS,
            "mp mf mp",
            """r:2.25 D6:1.75 | r:4 | r:2 Bb5:.75 G5:1.25 |
               A5:.75 D5:1 E5:.25 F5:.75 A5:1.25 | r:1.5 D6:2.5 | r:2 E6:.25 A5:1.75""",
        ),
    ],
    linger=0.15,
)
OUBLIETTE = Section(
    "oubliette",
    "D5 | Eb/G | Gm | Cm/Eb | D5",
    [
        Tune(CHOIR, "p mp p", "A3 D3:3 | Eb3:2 G3:2 | Bb3:2 A3 G3 | G3 Eb3:2.5 C3:.5 | D3:4"),
        Bass(CONTRABASS, "p mp p", "G1"),
        Figure(TIMPANI, "p mp pp", "0:.25 0:3.75", "D2"),
        Tune(BELLS, "p", "D4:4 | r:4 | r:4 | r:4 | r:4"),
        Tune(DRIPS, "mp", "r:4 | r:2.75 Bb5:1.25 | r:1.25 G5:2.75 | r:2 Eb6:.25 C6:1.75 | r:1.5 A5:2.5"),
    ],
)

PIECE = Piece(
    "dungeons",
    "D Eb E F G A Bb C",
    metre=4,
    tempo=53,
    reverberation=4.6,
    sections=[SEEPAGE, CELLS, DRAIN, OUBLIETTE],
)
