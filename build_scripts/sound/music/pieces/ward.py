"""The Forgotten Ward: a lullaby that one voice begins, and that others take up."""

from build_scripts.sound.music.instruments import CELLO, CHOIR, HARP, LUTE, RECORDER, SLOW_STRINGS, VIOL
from build_scripts.sound.music.score import Bass, Figure, Piece, Section, Tune, Voices

ALONE = Section(
    "alone",
    "Dm | F | Gm | Dm | Bb | A5",
    [
        Tune(RECORDER, "p mp p", "A4 D4:2.5 E4:.5 | F4 A4:2 r | Bb4:3 G4 | A4:2 r:2 | F4:2 D4:2 | E4:3 r"),
        Figure(LUTE, "p", "0:2 2:2", "E2"),
    ],
    linger=0.2,
)
ANSWERED = Section(
    "answered",
    "F | C/E | Dm | Bb | Gm | C",
    [
        Tune(VIOL, "mp mf mp", "C5 F4:2.5 G4:.5 | G4 C5:2 r | A4:3 F4 | F4 D5:2 r | Bb4:2 A4 G4 | E4:3 r"),
        Figure(HARP, "mp", "0 1 2 1", "D2"),
    ],
    linger=0.15,
)
TOGETHER = Section(
    "together",
    "Bb | F/A | Gm | Dm/F | Gm | Bb | A5 | .",
    [
        Tune(CHOIR, "p mf p", "F4 Bb3:2.5 C4:.5 | C4 F4:3 | D4:2 Bb4:2 | A4:3 r | Bb4:2 G4:2 | F4:2 D4:2 | E4:4 | r:4"),
        Voices(SLOW_STRINGS, "p mp pp", "D3", "E4", count=2),
        Bass(CELLO, "p mp p", "C2"),
        Figure(LUTE, "p", "0:2 2:2", "E2"),
    ],
    linger=0.2,
)

PIECE = Piece("ward", "D E F G A Bb C", metre=4, tempo=60, reverberation=3.8, sections=[ALONE, ANSWERED, TOGETHER])
