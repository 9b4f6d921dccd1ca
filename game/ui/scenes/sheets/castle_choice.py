"""Which castle to escape: its mode, difficulty, length and seed, and the code that carries all four."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from typing import Any, Final

from msgspec.structs import replace
from pygame import Rect

from game.model.modes import MODES, Difficulty
from game.model.state import CLASSIC_CHAPTERS, SHORT_CHAPTERS, Setup
from game.ui.paint import theme
from game.ui.paint.layout import columns, cut_bottom, cut_left, cut_top
from game.ui.paint.type import Line, balanced, fit, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.sheets.name_entry import NameEntry
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.system import clipboard
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import paged_text
from game.ui.widgets.stepper import stepper
from game.ui.widgets.text_field import text_field
from game.ui.widgets.widget import Widget
from game.words import codes, modes, past_runs
from game.words.names import printable
from game.words.seeds import fresh_seed

# Room for the code of any seed that fits the field.
LONGEST_CODE: Final = 200
_LONGEST_SEED: Final = 40
_SEEDS: Final = "The same seed always deals the same castle. A castle code carries these other choices too."


class CastleChoice(Sheet):
    title = "The castle"

    def __init__(self, app: Host, setup: Setup, opened: Collection[Difficulty], keep: Callable[[Setup], None]) -> None:
        """`keep` is told of each change. A code may name a difficulty that is not yet `opened`."""
        super().__init__(app)
        self.setup, self._opened, self._keep = setup, opened, keep
        self._rungs = modes.rungs(app.catalog, max(2, len(setup.party)))
        self._about = modes.MODE_TEXTS[setup.mode]

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        height = 5 * (metrics.button_height + metrics.gap) + 4 * metrics.line
        return metrics.px(1500 if metrics.large_text else 1040), height

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics, setup = self.metrics, self.setup
        lengths = {count: f"{count} chapters" for count in sorted({SHORT_CHAPTERS, CLASSIC_CHAPTERS, setup.chapters})}
        steps = {
            rung.difficulty: rung.title for rung in self._rungs if rung.difficulty in (*self._opened, setup.difficulty)
        }
        choices: Mapping[str, tuple[str, Mapping[Any, str]]] = {
            "mode": ("Mode", {mode: modes.title(mode) for mode in MODES}),
            "difficulty": ("Difficulty", steps),
            "chapters": ("Length", lengths),
        }
        for field, (label, names) in choices.items():
            row, area = cut_top(area, metrics.button_height, metrics.gap)
            caption, row = self._caption(row, label)
            yield caption
            yield from stepper(metrics, row, field, names, getattr(setup, field), partial(self._choose, field))
        row, area = cut_top(area, metrics.button_height, metrics.gap)
        caption, row = self._caption(row, "Seed")
        yield caption
        yield text_field(
            metrics,
            row,
            "seed",
            "" if self.app.settings.hide_seed else setup.seed,
            "Hidden" if setup.seed else "Any",
            self._spell,
            editing=False,
            symbol="key",
        )
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        yield from paged_text(metrics, area, self._lines, self.pages, "about")
        specs = (
            Button("Copy code", self._copy, short_labels=("Copy",)),
            Button("Paste code", self._paste, short_labels=("Paste",)),
            Button("Done", self.close, appeal=1),
        )
        for spec, place in zip(specs, columns(row, len(specs), metrics.gap), strict=True):
            yield button(metrics, place, spec)

    def _caption(self, row: Rect, label: str) -> tuple[Widget, Rect]:
        place, rest = cut_left(row, round(row.width * 0.28), self.metrics.gap)
        caption = Widget(place)
        caption.put(fit(label, style(self.metrics, size=36), place.width), midleft=place.midleft)
        return caption, rest

    def _lines(self, width: int) -> list[Line]:
        look = style(self.metrics, "italic", theme.DUST, 32)
        return [line for text in self._about.split("\n") for line in balanced(text, look, width)]

    def _become(self, setup: Setup, about: str) -> None:
        self.setup, self._about = setup, about
        self.pages.forget("about")
        self._keep(setup)
        self.refresh()

    def _choose(self, field: str, value: object) -> None:
        setup = replace(self.setup, **{field: value})
        about = {
            "mode": modes.MODE_TEXTS[setup.mode],
            "difficulty": self._hardship(setup.difficulty),
            "chapters": "The short castle suits a party. The tabletop game has fifteen chapters.",
        }
        self._become(setup, about[field])

    def _hardship(self, difficulty: Difficulty) -> str:
        at = next(at for at, rung in enumerate(self._rungs) if rung.difficulty == difficulty)
        rung, above = self._rungs[at], self._rungs[at + 1 : at + 2]
        lines = [f"{rung.name}. {rung.rule}"]
        if at > 2:
            lines.append("The hardships of every lower step stay.")
        lines += [f"A win opens {locked.title}." for locked in above if locked.difficulty not in self._opened]
        return "\n".join(lines)

    def _spell(self) -> None:
        app, seed = self.app, self.setup.seed
        hidden = app.settings.hide_seed
        app.scenes.push(NameEntry(app, "Seed or code", seed, LONGEST_CODE, self._read, capitals=False, secret=hidden))

    def _read(self, text: str) -> None:
        if setup := codes.read_code(text, self.setup):
            self._become(setup, "That is a castle code, so the mode, difficulty and length are its own.")
        elif len(text) > _LONGEST_SEED:
            self._become(self.setup, f"That is no castle code, and a seed has at most {_LONGEST_SEED} letters.")
        else:
            self._become(codes.with_seed(self.setup, text), _SEEDS)

    def _paste(self) -> None:
        if text := printable(clipboard.paste()[: 2 * LONGEST_CODE]).strip():
            self._read(text)
        else:
            self._become(self.setup, "There is nothing to paste. Copy a castle code or a seed first.")

    def _copy(self) -> None:
        setup = replace(self.setup, seed=self.setup.seed or fresh_seed())
        code = past_runs.code(setup, hidden=self.app.settings.hide_seed)
        self._become(setup, f"{code}\n{clipboard.copied(codes.castle_code(setup))}")
