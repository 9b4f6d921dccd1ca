"""The moments of play that a twist can hang on, and what the checker, the odds and the words know of each."""

from typing import Final, Literal, NamedTuple

Timing = Literal[
    "chapter_start",
    "fight_start",
    "round_start",
    "rest",
    "roll",
    "rolled",
    "strike",
    "hit",
    "miss",
    "break",
    "harm",
    "wound",
    "round_end",
    "fight_won",
]


class Moment(NamedTuple):
    # Whom it can concern. "nobody" is nobody in particular: YOU for a foe, and the bearer for an item or a mark.
    about: Literal["nobody", "fighters", "rester"]
    # "round" is anywhere from one round's decision to the next.
    during: Literal["chapter", "opening", "round", "victory"]
    # A twist that holds only this verb is never fired. It is counted into each roll or loss.
    only: str = ""
    # A foe's twist fires for each prisoner concerned, and not once for them all.
    singly: bool = False
    # It fires for each die that a prisoner breaks, and so may fire many times in a round.
    each_die: bool = False


TIMINGS: Final[dict[Timing, Moment]] = {
    "chapter_start": Moment("nobody", "chapter"),
    "fight_start": Moment("nobody", "opening"),
    "round_start": Moment("nobody", "round"),
    "rest": Moment("rester", "round"),
    "roll": Moment("fighters", "round", only="symbol"),
    "rolled": Moment("fighters", "round", singly=True),
    "strike": Moment("fighters", "round"),
    "hit": Moment("fighters", "round"),
    "miss": Moment("fighters", "round"),
    "break": Moment("fighters", "round", each_die=True),
    "harm": Moment("fighters", "round", only="blow"),
    "wound": Moment("fighters", "round"),
    "round_end": Moment("nobody", "round"),
    "fight_won": Moment("nobody", "victory"),
}
# Those that can fire once a round has been chosen, and before the next decision.
FIRED_BY_A_ROUND: Final = {at: it for at, it in TIMINGS.items() if it.during in ("round", "victory") and not it.only}
