"""The Battlements: horns in the wind. The theme keeps its bright sixth, and reaches the major for a moment."""

from build_scripts.sound.music.instruments import (
    CELLO,
    CHOIR,
    CONTRABASS,
    FAR_HORN,
    FLUTE,
    HARP,
    HORN,
    SLOW_STRINGS,
    STRINGS,
    TIMPANI,
    TREMOLO,
    WIND,
)
from build_scripts.sound.music.pieces import theme
from build_scripts.sound.music.score import Bass, Figure, Piece, Section, Tune, Voices

EDDY = "0:.5 1:.5 2:.5 3:.5 4:.5 3:.5 2:.5 1:.5"
CLIMB = """A4 D4:2.5 E4:.5 | F4 A4:2.5 C5:.5 | B4:2 G4 B4 | E5:3 C5 |
           F5 D5:2.5 C5:.5 | C5 G4 C5 E5     | D5:4       | D5:3 r"""

PARAPET = Section(
    "parapet",
    "D5 | . | . | G/D | . | D5",
    [
        Tune(WIND, "f", "D4:4 | -:4 | -:2 A4:2 | -:4 | -:4 | -:4"),
        Tune(HORN, "mf", "r:2 D4:.75 D4:.25 A4 | -:2 r:2 | r:4 | D4:.75 G4:.25 B4:3 | r:4 | r:4"),
        Tune(FAR_HORN, "mf", "r:4 | r:3 D4:.75 D4:.25 | A4:3 r | r:4 | D4:.75 G4:.25 B4:3 | A4:3 r"),
        Voices(TREMOLO, "pp mp p", "D3", "D4", count=2),
        Bass(CONTRABASS, "p", "G1"),
    ],
)
WATCH = Section(
    "watch",
    "Dm | F | G | Dm | Bb | F | G/B | A5",
    [
        Tune(
            HORN,
            "mp mf mp",
            """A4 D4:2.5 E4:.5 | F4 A4:2.5 C5:.5 | B4:3 G4 | A4:4 |
               Bb4 F4:2.5 G4:.5 | A4:2 G4:.5 F4:1.5 | G4:2 F4:.5 E4:.5 D4 | E4:4""",
        ),
        Tune(FAR_HORN, "mf", "r:4 | r:4 | r:4 | r D4:.75 D4:.25 F4:2 | r:4 | r:4 | r:4 | r A3:.75 E4:.25 A4:2"),
        Voices(SLOW_STRINGS, "p mp p", "D3", "D4", count=2),
        Bass(CONTRABASS, "p", "G1"),
        Figure(TIMPANI, "p", "0:3.5 0:.5 | 0:4 | r:4 | r:4", "D2"),
        Tune(WIND, "mp", "r:4 | r:2 D5:2 | -:4 | -:4 | -:2 r:2 | A4:4 | -:4 | -:4"),
    ],
    linger=0.1,
)
GALE = Section(
    "gale",
    theme.BRIDGE_CHORDS,
    [
        Tune(
            FLUTE,
            "mp mf f",
            """A4:.5 Bb4:.5 C5 F5:2 | E5:1.5 D5:.5 C5:2 | F4:.5 G4:.5 A4 D5:2 | C5:1.5 B4:.5 A4:2 |
               Bb4:.5 C5:.5 D5 G5:2 | F5:1.5 E5:.5 D5:2 | D5:.5 G5:.5 Bb5:2 G5 | E5:4""",
        ),
        Figure(HARP, "mp mf", EDDY, "F2"),
        Voices(TREMOLO, "p mp mf", "F3", "F4"),
        Bass(CELLO, "p mp", "D2"),
        Tune(TIMPANI, "pp", "r:4 | r:4 | r:4 | r:4 | r:4 | r:4 | r:4 | r:2 A2:.25*4 >A2:.25*4"),
        Tune(WIND, "mf f", "C5:4 | -:4 | -:2 A4:2 | -:4 | -:2 D5:2 | -:4 | -:4 | -:4"),
    ],
    linger=0.1,
)
FIRST_LIGHT = Section(
    "first light",
    "Dm | F | G | C | Bb | C | Dsus4 | D",
    [
        Tune(HORN, "mf f mf", CLIMB),
        Tune(STRINGS, "p mf mp", CLIMB, octave=1),
        Tune(CELLO, "mp", "F3:3 G3 | A3:3 F3 | D3:2 B3 D4 | C4 G3:3 | D4:2 Bb3:2 | E4:2 C4:2 | G3:4 | F#3:4"),
        Voices(CHOIR, "p mf mf", "A3", "A4"),
        Figure(HARP, "mf", EDDY, "F2"),
        Bass(CONTRABASS, "mp mf mp", "G1"),
        Figure(TIMPANI, "mp mf", ">0:4 | r:3.5 0:.5 | 0:4 | r:4", "D2"),
    ],
    linger=0.25,
)
NOT_YET = Section(
    "not yet",
    "G/D | D | Gm/D | Asus4",
    [
        Tune(FLUTE, "mp p", "B5:3 G5 | A5 F#5:3 | Bb5:2 A5:.5 G5:1.5 | E5:4"),
        Tune(FAR_HORN, "mf", "r:4 | r D4:.75 D4:.25 A4:2 | r:4 | r:4"),
        Voices(SLOW_STRINGS, "mp p", "G3", "A4"),
        Figure(HARP, "mp p", "0 1 2:2", "D2"),
        Tune(WIND, "mf", "r:4 | D5:4 | -:4 | -:4"),
    ],
    linger=0.2,
)

PIECE = Piece(
    "battlements",
    theme.SCALE,
    metre=4,
    tempo=84,
    reverberation=3.2,
    sections=[PARAPET, WATCH, GALE, FIRST_LIGHT, NOT_YET],
)
