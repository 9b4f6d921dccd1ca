"""A run under way, as a save holds it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.model.actions import Action
from game.model.audience import Audience
from game.model.deeds import Deeds
from game.model.journey import Journey
from game.model.state import State
from game.words.chronicle import Entry


class Run(Struct, frozen=True):
    # It names the run's files, so it must never hold a path.
    id: Annotated[str, Meta(pattern=r"^[0-9a-f-]{1,40}\Z")]
    state: State
    chronicle: tuple[Entry, ...]
    actions: tuple[Action, ...]
    deeds: tuple[Deeds, ...]
    journey: Journey = Journey()
    # The seats that have been handed to the bot.
    bots: tuple[int, ...] = ()
    # For its record. See `game.storage.deals`.
    deal: bytes = b""
    # The one of the bot's seats that chat holds. The bot decides for it whatever chat does not.
    chat_seat: int | None = None
    audience: Audience | None = None
    # The id of each seat's secret ambition, if the group has them.
    ambitions: tuple[str, ...] = ()
