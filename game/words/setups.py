"""Why a run cannot be set up as asked."""

from typing import Final

from game.model.modes import MODES
from game.model.state import MOST_CHAPTERS
from game.rules.flow.setup import BadSetup, Refusal, doors
from game.words.guesses import meant
from game.words.packs import as_sentence, contents

_REFUSALS: Final[dict[Refusal, str]] = {
    "party_size": "a party has 2, 3 or 4 prisoners (a lone player takes two), not {size}",
    "players": "{setup.players} player(s) cannot take {size} prisoners: each takes one, or a lone player two",
    "same_prisoner": "each player takes a different prisoner",
    "mode": "there is no mode {setup.mode!r}. There are: " + ", ".join(MODES),
    "difficulty": "there is no difficulty {setup.difficulty!r}. There are: merciful, classic, dread-1 to dread-10",
    "edition": "there is no edition {setup.edition!r} of {setup.mode}. There are: {known}",
    "chapters": "a castle has 1 to {most} chapters, not {setup.chapters}",
    "acts": "a night has 1 to 3 acts, not {setup.acts!r}",
    "tier": "there are 0 to 3 tiers of carvings to unlock, not {setup.tier!r}",
    "too_few": "without the base game there are too few cards. This castle needs {needs}, and the packs hold {holds}",
    "prisoner": "there is no prisoner {name!r}.{guess} There are: {known}",
    "wing": "there is no wing {name!r}.{guess} There are: {known}",
    "card": "there is no card {name!r}.{guess} There are: {known}",
}
_MORE_CARDS: Final = " In Packs, switch on more cards, or the base game."
_GUESS: Final = " Did you mean {close!r}?"


def refusal(bad: BadSetup) -> str:
    known = [each.removeprefix("base:") for each in bad.known]
    close = meant(bad.name.lower().removeprefix("base:"), known)
    return _REFUSALS[bad.why].format(
        setup=bad.setup,
        size=len(bad.setup.party),
        most=MOST_CHAPTERS,
        needs=contents({"chapters": bad.setup.chapters * doors(bad.setup), "bosses": 1}),
        holds=_holds(*bad.held),
        name=bad.name,
        guess=_GUESS.format(close=close) if close else "",
        known=", ".join(known) or "none",
    )


def as_advice(bad: BadSetup) -> str:
    """For the window, where there is no command to put right."""
    return as_sentence(refusal(bad)) + (_MORE_CARDS if bad.why == "too_few" else "")


def _holds(chapters: int, bosses: int) -> str:
    some = contents({"chapters": chapters, "bosses": bosses})
    return "none" if not chapters + bosses else some if chapters and bosses else f"only {some}"
