"""The Halls: the theme as a minuet in G minor, on instruments that nobody has tuned for years."""

from build_scripts.sound.music.instruments import BASSOON, CELLO, CHOIR, HARPSICHORD, MUSIC_BOX, OBOE, PIZZICATO, VIOL
from build_scripts.sound.music.score import Bass, Figure, Piece, Section, Tune, Voices

QUESTION_CHORDS = "Gm | Bb | C | Gm | Eb | Bb | Cm/Eb | D"
QUESTION = """D5 G4:.75 A4:.25 G4:.5 A4:.5       | Bb4 D5:.75 Eb5:.25 F5      | E5:.25 F5:.25 E5:.5 D5:.5 E5:.5 C5 |
              D5:2 G5:.5 F5:.5                   | Eb5 Bb4:.75 C5:.25 Bb4:.5 C5:.5 | D5 C5:.25 D5:.25 C5:.5 Bb4 |
              C5:.5 Eb5:.5 Bb4:.5 A4:.5 G4       | A4:.25 G4:.25 F#4:.5 A4:2"""
UNDER_QUESTION = "Bb3:2 C4 | D4:2 Bb3 | G3 C4 E4 | G4 Bb3:.5 A3:.5 G3 | G3:2 Eb3 | F3:2 D4 | Eb4:2 C4 | F#3:2 D4"
ANSWER_CHORDS = "Gm | Bb | C | F | Eb | Cm | Fm/Ab | G5"
ANSWER = """D5 G4:.75 A4:.25 G4:.5 A4:.5 | Bb4 D5:.75 Eb5:.25 F5 | E5:.25 F5:.25 E5:.5 C5:.5 E5:.5 G5 | A5:2 F5 |
            G5 Eb5:.75 F5:.25 G5:.5 F5:.5 | Eb5 D5:.25 Eb5:.25 D5:.5 C5 | C5 Ab4:1.5 F4:.5 | G4:3"""
STEP = ">0 1+2+3:.5 r:.5 1+2+3:.5 r:.5"

BOW = Section(
    "bow",
    "Gm | D/F# | Cm/Eb | D",
    [Figure(HARPSICHORD, "mf", "0+1+2+3:1.5 4:.5 3:.5 2:.5 | 0+1+2+3:2 r", "D2"), Bass(CELLO, "p", "D2")],
    linger=0.3,
)
MINUET = Section(
    "minuet",
    QUESTION_CHORDS,
    [Tune(HARPSICHORD, "mf", QUESTION), Figure(PIZZICATO, "mp", STEP, "F2", damped=True)],
    linger=0.15,
)
PARTNER = Section(
    "partner",
    ANSWER_CHORDS,
    [
        Tune(VIOL, "mf", ANSWER),
        Figure(HARPSICHORD, "mf", STEP, "F2", damped=True),
        Figure(BASSOON, "p", "0:2 r | 0 1 0", "D2"),
    ],
    linger=0.4,
)
TRIO = Section(
    "trio",
    "Bb | F | Gm | Dm | Cm | Gm | Cm | D",
    [
        Tune(
            OBOE,
            "mp mf mp",
            """D4:.5 Eb4:.5 F4 Bb4 | A4:.25 Bb4:.25 A4 G4:.5 F4 | Bb3:.5 C4:.5 D4 G4 | F4:.25 G4:.25 F4 E4:.5 D4 |
               Eb4:.5 F4:.5 G4 C5 | Bb4:.25 C5:.25 Bb4 A4:.5 G4 | G4:1.5 F4:.5 Eb4 | D4:3""",
        ),
        Figure(HARPSICHORD, "mp", "0:.5 2:.5 1:.5 2:.5 1:.5 2:.5", "F2", damped=True),
        Figure(PIZZICATO, "mp", "0:2 r", "C2", damped=True),
    ],
    linger=0.3,
)
# The comb has lost teeth, and the spring runs down before the tune is done.
CLOCKWORK = Section(
    "clockwork",
    "Gm | Bb | C | Gm | Eb | Bb | Cm/Eb",
    [
        Tune(
            MUSIC_BOX,
            "f mf mp",
            """D6 G5:1.5 A5:.5 | Bb5 r:1.5 F6:.5 | E6:2 C6 | D6:3 |
               Eb6 Bb5:1.5 r:.5 | D6 r Bb5 | C6 Bb5:.5 A5:.5 G5""",
        ),
        Figure(MUSIC_BOX, "mp p", "0 1 2", "C4"),
        Voices(CHOIR, "pp p", "G3", "G4", count=2),
    ],
    linger=1.6,
)
GUESTS = Section(
    "the dead guests",
    QUESTION_CHORDS,
    [
        Tune(VIOL, "mf", QUESTION),
        Tune(HARPSICHORD, "mp", QUESTION),
        Tune(CELLO, "p", UNDER_QUESTION),
        Voices(CHOIR, "p mf", "G3", "Bb4"),
        Figure(PIZZICATO, "mp", STEP, "D2", damped=True),
    ],
    linger=0.15,
)
# The bass sinks by semitones, and the dancers drop out.
DUST = Section(
    "dust",
    "Gm | D/F# | Bb/F | C/E | Cm/Eb | Gm/D | Ab/C | D",
    [
        Tune(
            HARPSICHORD,
            "mf mp",
            """D5 G4:.75 A4:.25 Bb4 | A4:2 r | D5 F4:.75 G4:.25 Bb4 | G4:2 r |
               r C5:.75 D5:.25 Eb5 | Bb4:2 r | C5 Ab4:1.5 G4:.5 | F#4:.25 G4:.25 F#4:2.5""",
        ),
        Bass(CELLO, "mp p", "C2"),
        Voices(CHOIR, "mp pp", "G3", "G4", count=2),
    ],
    linger=0.6,
)

PIECE = Piece(
    "halls",
    "G A Bb C D Eb E F",
    metre=3,
    tempo=98,
    reverberation=3.0,
    sections=[BOW, MINUET, PARTNER, TRIO, CLOCKWORK, GUESTS, DUST],
)
