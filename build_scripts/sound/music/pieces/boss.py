"""The boss: the theme with its fifth crushed to a tritone, limping in quavers grouped 2 + 3 + 2."""

from dataclasses import replace

from build_scripts.sound.music.instruments import (
    BASSOON,
    BELLS,
    CHOIR,
    CONTRABASS,
    HARP,
    OBOE,
    ORGAN,
    SACKBUT,
    STRINGS,
    TAIKO,
    TIMPANI,
)
from build_scripts.sound.music.score import Bass, Figure, Part, Piece, Section, Tune, Voices

QUESTION_CHORDS = "Ddim | Fm | G | Ddim | Bbm | Db | Ebm | A"
QUESTION = """>Ab4:2 D4:3 Eb4:2 | F4:2 Ab4:3 C5:2  | >B4:5 G4:2        | Ab4:7 |
              >Bb4:2 F4:3 Gb4:2 | Ab4:2 Gb4:3 F4:2 | Gb4:2 F4 Gb4 F4 Eb4:2 | >E4:7"""
ANSWER_CHORDS = "Ddim | Fm | G | Cm | Bbm | Gm | Cm/Eb | D5"
ANSWER = """>Ab4:2 D4:3 Eb4:2 | F4:2 Ab4:3 C5:2 | >B4:5 D5:2       | >Eb5:7 |
            >F5:2 Db5:3 C5:2  | Bb4:2 A4:3 G4:2 | >G4:2 Eb4:3 C4:2 | >D4:7"""
OVER_QUESTION = """F5:7 | Ab5:5 F5:2 | D5:7 | F5 Eb5 D5 F5 G5 Ab5 F5 |
                   Db5:7 | Ab5:5 F5:2 | Bb5:7 | A5 G5 E5 C#5 E5 G5 A5"""
OVER_ANSWER = """F5:7 | Ab5:5 F5:2 | D5:2 G5:3 B5:2 | C6 Bb5 Ab5 G5 Ab5 Bb5 C6 |
                 Db6:2 Bb5:3 F5:2 | G5:2 D5:5 | Eb5:2 G5:3 C6:2 | A5 G5 F5 Eb5 F5 Eb5 D5"""
# Minor chords a third apart, which share no key.
HYMN_CHORDS = "Dm | Bbm | Dm | F#m | Dm | Fm | Gm | A"
HYMN = "A4:7 | Bb4:5 Db5:2 | A4:7 | A4:5 C#5:2 | D5:5 F5:2 | C5:5 Ab4:2 | Bb4:5 D5:2 | C#5:7"
DRUMS = ">B2:2 >B2:2 E3 B2 E3 | >B2:2 >B2 E3 E3 >B2:2 | >B2:2 >B2:2 E3 B2 E3 | >B2 E3 >B2 E3:.5*2 E3 >B2 >B2"
TOLL = "D4:7 | r:7 | r:7 | r:7 | Bb4:7 | r:7 | r:7 | A4:7"
LAST_TOLL = "D4:7 | r:7 | r:7 | r:7 | F4:7 | r:7 | r:7 | D4:7"


def tread(dynamics: str) -> list[Part]:
    """The rhythm that runs under the tunes."""
    return [
        Figure(STRINGS, dynamics, ">0 0 >1 0 0 >2 1", "F2"),
        Figure(CONTRABASS, dynamics, ">0:2 >0:3 0:2", "G1"),
        Figure(TIMPANI, dynamics, ">0:7 | 0:5 0 0", "D2"),
        Tune(TAIKO, dynamics, DRUMS),
    ]


ENTRANCE = Section(
    "entrance",
    "Dm | Ab | Dm | Eb",
    [
        Voices(ORGAN, "ff", "F3", "F5", count=5),
        Voices(CHOIR, "ff", "D4", "F5"),
        Tune(BELLS, "f", "D4:7 | r:7"),
        *tread("mf"),
    ],
)
QUESTION_ALONE = Section(
    "question",
    QUESTION_CHORDS,
    [
        Tune(ORGAN, "f", QUESTION),
        Tune(SACKBUT, "f", QUESTION, octave=-1),
        *tread("mf"),
    ],
)
ANSWER_ALONE = Section(
    "answer",
    ANSWER_CHORDS,
    [
        Tune(ORGAN, "f", ANSWER),
        Tune(SACKBUT, "f", ANSWER, octave=-1),
        Tune(OBOE, "mf", OVER_ANSWER),
        *tread("mf"),
    ],
)
TOCCATA = Section(
    "toccata",
    HYMN_CHORDS,
    [
        Tune(CHOIR, "f ff", HYMN),
        Figure(ORGAN, "f", ">3 2 >4 3 2 >3 1", "A2"),
        Bass(ORGAN, "mf", "C2"),
        Bass(CONTRABASS, "mf", "G1"),
        Tune(TAIKO, "mf", ">B2:2 B2:5 | >B2:2 B2:3 E3 E3"),
    ],
)
# The head of the theme upside down, and then the right way up in answer.
STALKING = Section(
    "stalking",
    "Ddim | Fm | Ddim | G | Gdim | Bbm | Ebm | A",
    [
        Tune(
            BASSOON,
            "f",
            """>D3:2 Ab3:3 G3:2 | Ab3:2 F3:3 r:2 | >D3:2 Ab3:3 C4:2 | B3:7 |
                          >G3:2 Db4:3 C4:2 | Db4:2 Bb3:3 r:2 | >Bb3:2 Gb3:3 Eb3:2 | E3:7""",
        ),
        Tune(OBOE, "mf", "r:7 | r:2 C5:3 Ab4:2 | F4:7 | r:2 D5:3 G4:2 | Bb4:7 | r:2 F5:3 Db5:2 | Eb5:2 Bb4:5 | C#5:7"),
        Figure(HARP, "f", ">0 1 >2 1 2 >3 1", "D2"),
        Figure(CONTRABASS, "mf", ">0:2 0:2 r:3", "G1"),
        Tune(BELLS, "mp", TOLL),
        Tune(TAIKO, "mp", ">B2:2 B2:5"),
    ],
)
MASS = Section(
    "mass",
    HYMN_CHORDS,
    [
        Tune(STRINGS, "mf ff", HYMN, octave=1),
        Tune(SACKBUT, "mf f", HYMN, octave=-1),
        Voices(CHOIR, "mf ff", "A3", "C#5", count=4),
        *tread("mp mf"),
    ],
)


def in_full(name: str, chords: str, tune: str, descant: str, toll: str) -> Section:
    return Section(
        name,
        chords,
        [
            Tune(CHOIR, "ff", tune),
            Tune(SACKBUT, "f", tune, octave=-1),
            Tune(STRINGS, "mf", descant),
            Voices(ORGAN, "f", "D3", "G4"),
            Tune(BELLS, "f", toll),
            *tread("mf"),
        ],
    )


PIECE = Piece(
    "boss",
    "D Eb F Gb G Ab A Bb C",
    metre=7,
    tempo=232,
    reverberation=2.4,
    sections=[
        ENTRANCE,
        QUESTION_ALONE,
        ANSWER_ALONE,
        TOCCATA,
        STALKING,
        MASS,
        in_full("question in full", QUESTION_CHORDS, QUESTION, OVER_QUESTION, TOLL),
        in_full("answer in full", ANSWER_CHORDS, ANSWER, OVER_ANSWER, LAST_TOLL),
    ],
)


def hunted(name: str, chords: str, tune: str) -> Section:
    """The tune on horns alone, over a harp that never rests."""
    return Section(
        name,
        chords,
        [
            Tune(SACKBUT, "ff", tune, octave=-1),
            Tune(OBOE, "f", tune),
            Figure(HARP, "f", ">0 1 >2 3 2 >3 1", "D3"),
            Figure(CONTRABASS, "f", ">0 0 >0 0 0 >0 0", "G1"),
            Tune(TAIKO, "f", DRUMS),
        ],
    )


def tolled(name: str, chords: str, tune: str, toll: str) -> Section:
    """The tune high in the choir, with everything under it."""
    return Section(
        name,
        chords,
        [
            Tune(CHOIR, "ff", tune),
            Tune(STRINGS, "ff", tune, octave=1),
            Figure(ORGAN, "ff", ">3 2 >4 3 2 >3 1", "A2"),
            Bass(ORGAN, "f", "C2"),
            Tune(BELLS, "ff", toll),
            *tread("f"),
        ],
    )


# A boss's middle phases: quicker, and stripped of the organ.
HUNT = replace(
    PIECE,
    name="boss_hunt",
    tempo=276,
    reverberation=1.8,
    sections=[
        hunted("question", QUESTION_CHORDS, QUESTION),
        hunted("answer", ANSWER_CHORDS, ANSWER),
        STALKING,
        hunted("hymn", HYMN_CHORDS, HYMN),
        MASS,
        hunted("question again", QUESTION_CHORDS, QUESTION),
        TOCCATA,
        hunted("answer again", ANSWER_CHORDS, ANSWER),
    ],
)
# Its last phase: quicker again, with no quiet stretch.
LAST_STAND = replace(
    PIECE,
    name="boss_last",
    tempo=304,
    sections=[
        tolled("hymn", HYMN_CHORDS, HYMN, "D4:7 | r:7"),
        in_full("question in full", QUESTION_CHORDS, QUESTION, OVER_QUESTION, TOLL),
        in_full("answer in full", ANSWER_CHORDS, ANSWER, OVER_ANSWER, LAST_TOLL),
        TOCCATA,
        tolled("question", QUESTION_CHORDS, QUESTION, TOLL),
        hunted("answer", ANSWER_CHORDS, ANSWER),
        MASS,
        tolled("answer tolled", ANSWER_CHORDS, ANSWER, LAST_TOLL),
        ENTRANCE,
    ],
)
