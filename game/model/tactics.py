"""How a foe of the Long Night fights: the powers of its dice, and its cycle of intents."""

from typing import Annotated, Final, Literal

from msgspec import Meta

from game.model.written import Amount, Few, Prose, Tag, Written

MOST_FURY: Final = 5
# Never 0: with no clock, guarding for ever would be free.
Fury = Annotated[int, Meta(ge=1, le=MOST_FURY)]


class Power(Written, frozen=True):
    """What one of a foe's dice does for as long as it stands."""

    id: str
    title: Tag
    text: Prose = ""
    # More hits that it takes, and what it adds to every blow.
    hits: Few = 0
    blow: Few = 0
    # Plain dice that join with each fury.
    broods: Few = 0
    # Its neighbours cannot be hit, unless they shelter too.
    shelters: bool = False
    # Whoever breaks it loses so much, and the foe gains so much fury.
    barb: Few = 0
    rouses: Few = 0
    fickle: bool = False
    # A blow that lands mends a broken die.
    leeches: bool = False
    # Steady gains nothing.
    stares: bool = False
    # Each symbol of a guard stops 1 less.
    corrodes: bool = False
    # Its dents close at the end of each round.
    knits: bool = False
    # Broken by this round, it gives an item.
    hoard: Few = 0
    # Every so many rounds, it strikes everyone for `burst`.
    fuse: Few = 0
    burst: Few = 0


class IntentKind(Written, frozen=True):
    """A way for a foe to strike. Each foe gives it a strength."""

    id: str
    title: Tag
    text: Prose = ""
    # "one" is drawn by lot for each blow, before the roll.
    at: Literal["all", "one", "weakest", "strongest"] = "one"
    blows: Annotated[int, Meta(ge=1, le=6)] = 1
    # Doubles do not block it.
    pierces: bool = False
    # The next blow is doubled, unless so many dice break in this round.
    winds_up: Few = 0
    summons: Few = 0
    takes_nerve: Few = 0
    fury: Few = 0
    # A target who neither blocks nor is guarded cannot strike in the next round; loses an item until the fight ends.
    seizes: bool = False
    snatches: bool = False


class FoeIntent(Written, frozen=True):
    kind: IntentKind
    blow: Amount


class Tactics(Written, frozen=True):
    intents: Annotated[tuple[FoeIntent, ...], Meta(min_length=1)]
    # The attack that those blows were written for. Whatever changes a foe's attack changes each blow by as much.
    attack: Amount
    # One for each printed die, from the left.
    powers: tuple[Power | None, ...] = ()
    # So many more hits are dealt out over its dice.
    sturdy: Annotated[int, Meta(ge=0, le=99)] = 0
    # What it gains each time its intents start again.
    fury: Fury = 1
