"""When each card of a run came on screen, as a list to paste under a video."""

from typing import Final

from game.model.view import View
from game.words import streaming as words
from game.words.chronicle import chapter_heading

# YouTube ignores the whole list unless it starts at 0:00 and each part is at least this long.
_SHORTEST: Final = 10


class Timestamps:
    """Times are in seconds, on any clock that does not jump."""

    def __init__(self) -> None:
        self._zero: float | None = None
        self._run = ""
        self._marks: dict[int, tuple[float, str]] = {}

    def start_at(self, now: float) -> None:
        """The video begins here. Otherwise each run begins its own."""
        self._zero = now

    def note(self, run_id: str, view: View, now: float) -> None:
        if run_id != self._run:
            self._run, self._marks = run_id, {}
        if view.card and view.chapter not in self._marks:
            self._marks[view.chapter] = now, words.TIMESTAMP.format(chapter=chapter_heading(view), card=view.card.title)

    def text(self) -> str:
        marks = list(self._marks.values())
        if not marks:
            return ""
        zero = marks[0][0] if self._zero is None else self._zero
        # Of those before the video began, only the last was on it.
        earlier = [title for at, title in marks if at <= zero]
        parts = [(0, earlier[-1] if earlier else words.BEFORE_THE_CASTLE)]
        for at, title in marks[len(earlier) :]:
            if int(at - zero) - parts[-1][0] >= _SHORTEST:
                parts.append((int(at - zero), title))
            else:
                parts[-1] = parts[-1][0], f"{parts[-1][1]} / {title}"
        return "".join(f"{_clock(seconds)} {title}\n" for seconds, title in parts)


def _clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
