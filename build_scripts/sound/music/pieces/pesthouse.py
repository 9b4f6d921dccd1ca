"""The Pest House: a round dance for a sour music box, with a cart going by outside."""

from build_scripts.sound.music.instruments import BASSOON, BELLS, CELLO, CONTRABASS, MUSIC_BOX, OBOE, PIZZICATO, TREMOLO
from build_scripts.sound.music.score import Bass, Figure, Piece, Section, Tune, Voices

CART = Section(
    "cart",
    "D5 | . | Eb/G | D5",
    [
        Figure(PIZZICATO, "mp", "0 1:.5 1:1.5", "D2", damped=True),
        Tune(BELLS, "mp p", "D5:.5 D5:2.5 | r:3 | Eb5:.5 Eb5:2.5 | r:3"),
        Tune(BASSOON, "p mp p", "r:3 | A2 D3:2 | Eb3:2 Bb2 | A2:2 r"),
    ],
)
RING = Section(
    "ring",
    "Dm | . | Gm | Dm | Bb | Gm | Cm/Eb | D5",
    [
        Tune(
            MUSIC_BOX,
            "mf",
            """A5 D5:1.5 E5:.5 | F5 A5:1.5 F5:.5 | Bb5:2 G5 | A5:2 r |
               F5 Bb5:1.5 D6:.5 | Bb5 G5 D5 | C6 G5 Eb5 | A5:2 r""",
        ),
        Figure(PIZZICATO, "mp", "0 2 1", "D2", damped=True),
        Voices(TREMOLO, "pp p pp", "D3", "E4", count=2),
    ],
    linger=0.15,
)
FEVER = Section(
    "fever",
    "Gm | Eb | Bb/D | Cm | Gm/Bb | Eb | Cm/Eb | D5",
    [
        Tune(
            OBOE,
            "p mf p",
            "D5 G4:1.5 A4:.5 | G4 Bb4:2 | F5:2 Bb4 | Eb5:2 r | D5 Bb4 G4 | G4:1.5 Bb4:1.5 | C5:2 G4 | A4:2 r",
        ),
        Voices(TREMOLO, "p mp p", "D3", "E4", count=2),
        Bass(CONTRABASS, "p mp p", "G1"),
    ],
    linger=0.15,
)
FALL_DOWN = Section(
    "fall down",
    "Dm | Bb | Gm | Cm/Eb | D5 | .",
    [
        Tune(MUSIC_BOX, "mf mp p", "A6:.5 F6:.5 r:2 | F6:.5 D6:.5 r:2 | D6 Bb5 G5 | G5:3 | A5:3 | r:3"),
        Bass(CELLO, "p mp pp", "C2"),
    ],
    linger=0.25,
)

PIECE = Piece(
    "pesthouse", "D Eb E F G A Bb C", metre=3, tempo=66, reverberation=3.2, sections=[CART, RING, FEVER, FALL_DOWN]
)
