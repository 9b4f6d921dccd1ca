"""What was probably meant by a word that is not known. A wrong guess is worse than none."""

from collections.abc import Iterable
from difflib import get_close_matches


def meant(word: str, known: Iterable[str], cutoff: float = 0.75) -> str | None:
    """The known word that this is a slip for. "round" is much like "wound", but a slip seldom changes how it begins."""
    typed, words = word[:80].casefold(), {each.casefold(): each for each in sorted(known)}
    for name, spelling in words.items():
        if sorted(typed) == sorted(name) or typed == name[1:]:
            return spelling
    alike = [name for name in words if name[:1] == typed[:1]]
    return next((words[name] for name in get_close_matches(typed, alike, n=1, cutoff=cutoff)), None)
