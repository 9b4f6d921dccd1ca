"""The Drowned Chapel: the theme as a hymn in three time, on an organ with water in it."""

from build_scripts.sound.music.instruments import BELLS, CHOIR, CONTRABASS, DRIPS, HARP, ORGAN, VIOL
from build_scripts.sound.music.score import Bass, Figure, Piece, Section, Tune, Voices

TOLLING = Section(
    "tolling",
    "D5 | . | C/E | D5",
    [
        Tune(BELLS, "mp", "A4 D4:2 | r:3 | G4 C4:2 | D4:3"),
        Tune(DRIPS, "mp", "r:2.25 A5:.75 | r:.75 D6:1.5 A5:.75 | r:2.5 G5:.5 | r:1.25 A5:1.75"),
        Bass(ORGAN, "p mp", "C2"),
    ],
)
HYMN = Section(
    "hymn",
    "Dm | F | Gm | Dm | Bb | F/A | Gm | A",
    [
        Tune(
            ORGAN,
            "mp mf mp",
            "A4 D4:1.5 E4:.5 | F4 A4:1.5 C5:.5 | Bb4:2 G4 | A4:3 | D5:2 Bb4 | C5:2 F4 | Bb4 G4 D4 | C#4:1 E4:2",
        ),
        Voices(ORGAN, "p mp p", "D3", "E4", count=2),
        Bass(CONTRABASS, "p mp p", "G1"),
    ],
    linger=0.2,
)
UNDER = Section(
    "under",
    "Bb | Gm | Dm/F | C | Bb | Gm | A5 | .",
    [
        Tune(
            VIOL,
            "p mp p",
            "F4 Bb3:2 | D4:2 Bb4 | A4:1.5 G4:.5 F4 | E4:2 r | Bb3 D4 F4 | Bb4:1.5 A4:.5 G4 | E4:3 | A3:2 r",
        ),
        Figure(HARP, "mp", "0:.5 1:.5 2:.5 3:.5 2:.5 1:.5", "D2"),
        Tune(
            DRIPS,
            "mp",
            "r:1.75 D6:1.25 | r:3 | r:2.25 A5:.75 | r:1.5 G5:1.5 | r:3 | r:.75 D6:2.25 | r:2 E6 | r:1.25 A5:1.75",
        ),
    ],
    linger=0.15,
)
AMEN = Section(
    "amen",
    "Dm | F | Gm | Dm/F | Gm | D5",
    [
        Tune(CHOIR, "p mf p", "A4 D4:1.5 E4:.5 | F4 A4:2 | G4:2 Bb4 | A4:2 F4 | D4:3 | D4:3"),
        Voices(ORGAN, "p mp pp", "D3", "E4", count=2),
        Bass(CONTRABASS, "p mp p", "G1"),
        Tune(BELLS, "p", "r:3 | r:3 | r:3 | r:3 | Bb4:3 | A4:3"),
    ],
    linger=0.2,
)

PIECE = Piece("chapel", "D E F G A Bb C", metre=3, tempo=56, reverberation=5.2, sections=[TOLLING, HYMN, UNDER, AMEN])
