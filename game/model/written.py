"""What every part of a pack is made of."""

from typing import Annotated

from msgspec import Meta, Struct

Amount = Annotated[int, Meta(ge=1, le=99)]
Few = Annotated[int, Meta(ge=0, le=9)]
Name = Annotated[str, Meta(max_length=80)]
Prose = Annotated[str, Meta(max_length=2000)]
# Short enough for a tag under a die.
Tag = Annotated[str, Meta(max_length=14)]


class Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """Anything that a card's author writes, where a misspelt key is a fault."""
