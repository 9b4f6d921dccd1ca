"""Which castle to escape: its mode, difficulty, length, seed and wings, and the code that carries them."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from math import ceil
from typing import Any, Final

from msgspec.structs import replace
from pygame import Rect

from game.model.modes import EDITIONS, Difficulty, Rung
from game.model.night import ACTS
from game.model.state import CLASSIC_CHAPTERS, SHORT_CHAPTERS, Setup
from game.model.text import printable
from game.model.wings import Wing
from game.rules import BadSetup
from game.ui.paint import theme
from game.ui.paint.layout import cut_bottom, cut_left, cut_right, cut_top
from game.ui.paint.type import Line, balanced, style
from game.ui.scenes.base.scene import Host
from game.ui.scenes.base.unlocked import open_wings, seeded
from game.ui.scenes.sheets.name_entry import NameEntry
from game.ui.scenes.sheets.sheet import Sheet
from game.ui.system import clipboard
from game.ui.widgets.button import Button, button
from game.ui.widgets.form import caption, equal_buttons
from game.ui.widgets.pager import paged_text
from game.ui.widgets.stepper import stepper
from game.ui.widgets.text_field import text_field
from game.ui.widgets.widget import Tip, Widget
from game.words import castle as words
from game.words import codes, labels, modes, night, past_runs
from game.words.setups import as_advice

# Room for the code of any seed that fits the field.
LONGEST_CODE: Final = 200
_LONGEST_SEED: Final = 40
_WINGS_IN_A_ROW: Final = 3


class CastleChoice(Sheet):
    title = labels.THE_CASTLE

    def __init__(self, app: Host, setup: Setup, opened: Collection[Difficulty], keep: Callable[[Setup], None]) -> None:
        """`keep` is told of each change. A code may name a difficulty that is not yet `opened`."""
        super().__init__(app)
        self.setup, self._opened, self._keep = setup, opened, keep
        self._about: tuple[str, ...] = (modes.MODE_TEXTS[setup.mode],)
        self._open_wings = open_wings(app)

    @property
    def _wings(self) -> list[Wing]:
        """A code may name one that is not yet open."""
        wings = self.app.catalog.wings.values()
        return [wing for wing in wings if wing in self._open_wings or wing.id in self.setup.wings]

    @property
    def _rungs(self) -> tuple[Rung, ...]:
        setup = self.setup
        return modes.rungs(self.app.catalog.of_edition(setup.edition_meant), max(2, len(setup.party)), setup.mode)

    def wanted_size(self) -> tuple[int, int]:
        metrics = self.metrics
        height = (5 + bool(self._wings)) * (metrics.button_height + metrics.gap) + 4 * metrics.line
        return metrics.px(1500 if metrics.large_text else 1040), height

    def contents(self, area: Rect) -> Iterator[Widget]:
        metrics, setup = self.metrics, self.setup
        lengths = sorted({SHORT_CHAPTERS, CLASSIC_CHAPTERS, setup.chapters})
        steps = {
            rung.difficulty: rung.title for rung in self._rungs if rung.difficulty in (*self._opened, setup.difficulty)
        }
        choices: Mapping[str, Mapping[Any, str]] = {
            "mode": {mode: modes.title(mode) for mode in EDITIONS[setup.edition_meant]},
            "difficulty": steps,
            "chapters": {count: words.CHAPTERS.format(count=count) for count in lengths},
            "acts": {count: night.acts(count) for count in range(1, ACTS + 1)},
        }
        for name, label in words.CHOICES.items():
            field = "acts" if name == "chapters" and setup.is_night else name
            row, area = cut_top(area, metrics.button_height, metrics.gap)
            place, row = cut_left(row, round(row.width * 0.28), metrics.gap)
            yield caption(metrics, place, label)
            if names := choices.get(field):
                yield from stepper(metrics, row, field, names, getattr(setup, field), partial(self._choose, field))
            else:
                seed = "" if self.app.settings.hide_seed else setup.seed
                blank = words.HIDDEN_SEED if setup.seed else words.ANY_SEED
                yield text_field(metrics, row, field, seed, blank, self._spell, editing=False, symbol="key")
        if self._wings:
            row, area = cut_top(area, metrics.button_height, metrics.gap)
            yield from self._wing_row(row)
        row, area = cut_bottom(area, metrics.button_height, metrics.gap)
        yield from paged_text(metrics, area, self._lines, self.pages, "about")
        specs = (
            Button(words.COPY_CODE, self._copy, short_labels=(words.COPY,)),
            Button(words.PASTE_CODE, self._paste, short_labels=(words.PASTE,)),
            Button(labels.DONE, self.close, appeal=1),
        )
        yield from equal_buttons(metrics, row, specs, metrics.gap)

    def _wing_row(self, row: Rect) -> Iterator[Widget]:
        metrics, wings = self.metrics, self._wings
        place, row = cut_left(row, round(row.width * 0.28), metrics.gap)
        yield caption(metrics, place, words.WINGS)
        count = ceil(len(wings) / _WINGS_IN_A_ROW)
        page = self.pages.current("wings", count)
        if count > 1:
            place, row = cut_right(row, 2 * row.height, metrics.gap)
            turn = partial(self._turn_to, (page + 1) % count)
            yield button(metrics, place, Button(f"{page + 1}/{count}", turn, key="more_wings"))
        specs = [
            Button(
                wing.title,
                partial(self._toggle, wing),
                symbol="check" if wing.id in self.setup.wings else "",
                key=("wing", wing.id),
                tip=Tip(wing.title, wing.text),
                chosen=wing.id in self.setup.wings,
                short_labels=(words.in_brief(wing),),
                narrow=True,
            )
            for wing in wings[page * _WINGS_IN_A_ROW :][:_WINGS_IN_A_ROW]
        ]
        yield from equal_buttons(metrics, row, specs, metrics.gap)

    def _turn_to(self, page: int) -> None:
        self.pages.open("wings", page)
        self.refresh()

    def _toggle(self, wing: Wing) -> None:
        wings = tuple(sorted({*self.setup.wings} ^ {wing.id}))
        self._become(replace(self.setup, wings=wings), words.about_wing(wing, chosen=wing.id in wings))

    def _lines(self, width: int) -> list[Line]:
        look = style(self.metrics, "italic", theme.DUST, 32)
        return [line for text in self._about for line in balanced(text, look, width)]

    def _become(self, setup: Setup, *about: str) -> None:
        self.setup, self._about = setup, about
        self.pages.forget("about")
        self._keep(setup)
        self.refresh()

    def _choose(self, field: str, value: object) -> None:
        setup = replace(self.setup, **{field: value})
        if field == "difficulty":
            self._become(setup, *words.about_difficulty(self._rungs, setup.difficulty, self._opened))
        else:
            about = {"mode": modes.MODE_TEXTS[setup.mode], "chapters": words.ABOUT_LENGTH, "acts": words.ABOUT_ACTS}
            self._become(setup, about[field])

    def _spell(self) -> None:
        app, seed, hidden = self.app, self.setup.seed, self.app.settings.hide_seed
        entry = NameEntry(app, words.SEED_OR_CODE, seed, LONGEST_CODE, self._read, capitals=False, secret=hidden)
        app.scenes.push(entry)

    def _read(self, text: str) -> None:
        setup = codes.read_code(text, self.setup)
        if setup and (unknown := sorted(setup.wings - self.app.catalog.wings.keys())):
            self._become(self.setup, as_advice(BadSetup("wing", setup, unknown[0], tuple(self.app.catalog.wings))))
        elif setup:
            self._become(setup, words.IS_A_CODE, *words.about_code(setup))
        elif len(text) > _LONGEST_SEED:
            self._become(self.setup, words.SEED_TOO_LONG.format(most=_LONGEST_SEED))
        else:
            setup = codes.with_seed(self.setup, text)
            # A code's edition and carvings go with its seed.
            edition = setup.edition if setup.seed == self.setup.seed else self.app.edition
            tier = setup.tier if setup.seed == self.setup.seed else None
            self._become(replace(setup, edition=edition, tier=tier), words.ABOUT_SEEDS)

    def _paste(self) -> None:
        if text := printable(clipboard.paste()[: 2 * LONGEST_CODE]).strip():
            self._read(text)
        else:
            self._become(self.setup, words.NOTHING_TO_PASTE)

    def _copy(self) -> None:
        setup = seeded(self.app, self.setup)
        code = past_runs.code(setup, hidden=self.app.settings.hide_seed)
        self._become(setup, code, clipboard.copied(codes.castle_code(setup)))
