"""Choosing how many play, who they are, and which castle."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property, partial
from math import ceil

from msgspec.structs import replace
from pygame import Rect, Surface

from game.model.cards import Trade
from game.model.state import Setup
from game.model.text import LONGEST_NAME, clean_name
from game.rules import BadSetup, new_game
from game.rules.analysis import party as mix
from game.rules.engine.carved_dice import recut
from game.rules.flow.night_deal import starting_carvings
from game.ui.input.intents import Command
from game.ui.paint import theme
from game.ui.paint.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from game.ui.paint.materials import backdrop
from game.ui.paint.type import fit, measure, style
from game.ui.scenes.base.routes import ToNewRun, ToTitle
from game.ui.scenes.base.scene import Host, Scene
from game.ui.scenes.base.table_ahead import table_ahead
from game.ui.scenes.base.unlocked import earned_seconds, open_difficulties, open_wings, seeded
from game.ui.scenes.menus.group_sheet import GroupSheet
from game.ui.scenes.sheets.castle_choice import CastleChoice
from game.ui.scenes.sheets.name_entry import NameEntry
from game.ui.scenes.sheets.rule_book import RuleBookSheet
from game.ui.widgets.button import Button, button
from game.ui.widgets.pager import pager, pager_height
from game.ui.widgets.party import trade_card, trait_meters
from game.ui.widgets.text_field import text_field
from game.ui.widgets.widget import Tip, Widget
from game.words import labels, modes, night, prompts
from game.words import menus as words
from game.words.castle import chosen_and_seeded
from game.words.codes import daily_date

_ON_A_PAGE = 6
_MOST_PLAYERS = 4


class CharacterSelectScene(Scene):
    def __init__(self, app: Host, start: Setup) -> None:
        """If `start` names nobody, the last group sits down again."""
        super().__init__(app)
        wings = app.catalog.wings.keys() & {*start.wings, *(wing.id for wing in open_wings(app))}
        self._trades = app.catalog.with_wings(2, wings).prisoners
        self._castle = group = start
        by_id = {trade.id: trade for trade in self._trades}
        last = app.memory.kept.last_group
        if last and not by_id.keys() & start.party and start.players in (None, last.players):
            group = last
        self.players = min(_MOST_PLAYERS, max(1, group.players or sum(wanted in by_id for wanted in group.party)))
        self.names = {seat: clean_name(name) for seat, name in enumerate(group.names)}
        # A seat that is emptied stays where it is, so that nobody else's name or colour moves.
        self.seats: list[Trade | None] = [by_id.get(wanted) for wanted in dict.fromkeys(group.party)]
        self._latest: Trade | None = None
        self._seconds = set(start.seconds)
        if self.party:
            self._set_players(self.players)
        else:
            self._suggest()

    @property
    def party(self) -> list[Trade]:
        return [trade for trade in self.seats if trade]

    @cached_property
    def _earned(self) -> Collection[str]:
        return earned_seconds(self.app)

    @property
    def size(self) -> int:
        return max(2, self.players)

    def refresh(self) -> None:
        super().refresh()
        self.app.warm_up.begin(self._table_to_come())

    def _table_to_come(self) -> Iterator[Widget | None]:
        # If no run can be set up yet, there is nothing to get ready.
        with suppress(BadSetup):
            party = tuple(trade.id for trade in self.party)
            opening = new_game(self.app.catalog, Setup(party, mode=self._castle.mode, edition=self._castle.edition))
            yield from table_ahead(self.metrics, self.app.pictures, self.app.images, opening.state.view)

    def build(self) -> Iterator[Widget]:
        metrics, gap = self.metrics, self.metrics.gap
        area = centred(metrics.clear, metrics.clear.width, min(metrics.clear.height - metrics.px(20), metrics.px(1100)))
        top, area = cut_top(area, metrics.button_height, gap)
        bottom, area = cut_bottom(area, metrics.button_height + metrics.px(12), gap)
        verdict, area = cut_bottom(area, metrics.line + metrics.px(6), metrics.px(4))
        meters, area = cut_bottom(area, metrics.line + metrics.px(14), gap)
        seats, area = cut_bottom(area, metrics.button_height, gap + metrics.px(4))
        yield from self._top(top)
        yield from self._prisoners(area)
        for seat, place in enumerate(
            columns(centred(seats, min(seats.w, self.size * metrics.px(520)), seats.h), self.size, gap)
        ):
            yield self._field(place, seat)
        weak = mix.weak_traits(self.party) if len(self.party) == self.size else []
        yield trait_meters(metrics, meters, mix.strengths(self.party), weak, self.size)
        sentence = Widget(verdict, "verdict")
        text = prompts.party_verdict(self.size - len(self.party), weak, alone=self.players == 1)
        texts = (text,) if weak or len(self.party) < self.size else (*self._talent(self._latest), text)
        look = style(metrics, "text", theme.WOUND if weak else theme.DUST)
        sentence.put(fit(texts[0], look, verdict.width, *texts[1:]))
        yield sentence
        yield from self._bottom(bottom)

    def _top(self, row: Rect) -> Iterator[Widget]:
        metrics = self.metrics
        counts, row = cut_right(row, _MOST_PLAYERS * (row.height + metrics.px(18)), metrics.gap)
        look = style(metrics, "title", theme.DUST)
        caption, row = cut_right(row, measure(words.PLAYERS, look), metrics.gap)
        heading = Widget(row.union(caption))
        heading.put(fit(words.WHO_ESCAPES, style(metrics, "title", theme.BONE, 58), row.width), midleft=row.midleft)
        heading.put(fit(words.PLAYERS, look, caption.width), center=caption.center)
        yield heading
        for players, place in enumerate(columns(counts, _MOST_PLAYERS, metrics.px(8)), start=1):
            press = partial(self._set_players, players)
            yield button(
                metrics, place, Button(str(players), press, key=("players", players), chosen=players == self.players)
            )

    def _prisoners(self, area: Rect) -> Iterator[Widget]:
        metrics, count = self.metrics, ceil(len(self._trades) / _ON_A_PAGE)
        if count > 1:
            strip, area = cut_bottom(area, pager_height(metrics))
            yield from pager(metrics, strip, self.pages, "prisoners", count)
        first = self.pages.current("prisoners", count) * _ON_A_PAGE
        for trade, place in zip(self._trades[first:], columns(area, _ON_A_PAGE, metrics.px(12)), strict=False):
            shown = trade
            if self._castle.is_night:
                below, place = cut_bottom(place, metrics.line + metrics.px(26), metrics.px(6))
                shown, carving = self._carved(trade, below)
                yield carving
            seat = self.seats.index(trade) if trade in self.seats else None
            widget = trade_card(metrics, place, shown, self.app.pictures.prisoner(trade), seat)
            widget.press = partial(self._toggle, trade)
            if widget.tip and (talent := self._talent(trade)):
                widget.tip = Tip(widget.tip.title, f"{widget.tip.text}\n{talent[0]}")
            yield widget

    def _carved(self, trade: Trade, place: Rect) -> tuple[Trade, Widget]:
        """With the carving that they start a night with, and a button that names it and changes it."""
        own = starting_carvings(self.app.catalog.whole(self.size), trade.id)
        can_change = len(own) > 1 and trade.id in self._earned
        carving = own[can_change and trade.id in self._seconds]

        def change() -> None:
            self._seconds ^= {trade.id}
            self.refresh()

        tip, colour = (
            Tip(carving.title, night.starts_with(carving, can_change=can_change)),
            theme.FAMILIES[carving.family],
        )
        tell = partial(self.app.notify, tip.title, tip.text)
        spec = Button(
            carving.title,
            change if can_change else tell,
            "",
            "again" * can_change,
            ("carving", trade.id),
            tip,
            colour=colour,
            narrow=True,
        )
        die = recut((replace(trade.die[0], carving=carving), *trade.die[1:]))
        return replace(trade, die=die), button(self.metrics, place, spec)

    def _talent(self, trade: Trade | None) -> tuple[str, ...]:
        """In full and in brief, if this mode has talents."""
        return words.talent(trade, trade.talent) if trade and trade.talent and self._castle.mode != "classic" else ()

    def _bottom(self, row: Rect) -> Iterator[Widget]:
        metrics, gap = self.metrics, self.metrics.gap
        back, row = cut_left(row, round(row.width * 0.15), gap)
        begin, row = cut_right(row, round(row.width * 0.28), gap)
        suggest, castle = cut_right(row, round(row.width * 0.42), gap)
        yield button(metrics, back, Button(labels.BACK, partial(self.command, Command.BACK), appeal=1))
        described = chosen_and_seeded(self._castle)
        tip = Tip(labels.THE_CASTLE, words.CASTLE_TIP.format(chosen=described))
        label, shorter = words.CASTLE.format(chosen=described), (described, modes.title(self._castle.mode))
        spec = Button(label, self._choose_castle, "", "crown", "castle", tip, 1, short_labels=shorter)
        yield button(metrics, castle, spec)
        label = words.SUGGEST if metrics.large_text else words.SUGGEST_A_PARTY
        yield button(metrics, suggest, Button(label, self._suggest, key=words.SUGGEST, appeal=1))
        press = self._begin if len(self.party) == self.size else None
        yield button(metrics, begin, Button(words.BEGIN, press, symbol="door", appeal=2))

    def _field(self, place: Rect, seat: int) -> Widget:
        trade, text = self.seats[seat], self.names.get(seat, "")
        whose = words.NAME_OF.format(trade=trade.title) if trade else words.EMPTY_SEAT
        entry = partial(NameEntry, self.app, whose, text, LONGEST_NAME, partial(self.names.__setitem__, seat))
        return text_field(
            self.metrics,
            place,
            ("field", seat),
            text,
            whose,
            lambda: self.app.scenes.push(entry()),
            editing=False,
            symbol=f"seat{seat}",
            colour=theme.SEATS[seat],
            shorter=(words.NAME,),
        )

    def _set_players(self, players: int) -> None:
        self.players = players
        seats = [*self.seats, *[None] * self.size][: self.size]
        seated = [trade for trade in seats if trade]
        newcomers = mix.completed(seated, self.app.catalog.prisoners, self.size)[len(seated) :]
        self.seats = [trade or newcomers.pop(0) for trade in seats]
        self.refresh()

    def _toggle(self, trade: Trade) -> None:
        if trade in self.seats:
            self.seats[self.seats.index(trade)] = None
        else:
            # With every seat taken, the last makes way.
            self.seats[self.seats.index(None) if None in self.seats else -1] = self._latest = trade
        self.refresh()

    def _suggest(self) -> None:
        parties = mix.best_mixed(self.app.catalog.prisoners, self.size)
        following = parties.index(tuple(self.party)) + 1 if tuple(self.party) in parties else 0
        self.seats, self._latest = list(parties[following % len(parties)]), None
        self.refresh()

    @property
    def setup(self) -> Setup:
        names = tuple(self.names.get(seat, "") for seat in range(self.size))
        party = tuple(trade.id for trade in self.party)
        seconds = tuple(
            each for each in party if each in self._seconds and self._castle.is_night and each in self._earned
        )
        return replace(self._castle, party=party, players=self.players, names=names, seconds=seconds)

    def _choose_castle(self) -> None:
        self.app.scenes.push(
            CastleChoice(self.app, self.setup, open_difficulties(self.app), partial(setattr, self, "_castle"))
        )

    def _begin(self) -> None:
        app = self.app
        if self.players < 2 or app.settings.hands_off:
            self._set_out()
            return
        if not app.memory.kept.group_has_sat:
            app.memory.keep(group_has_sat=True)
            app.change_settings(own_prisoners=True)
        names = [self.names.get(seat) or trade.title for seat, trade in enumerate(self.party)]
        GroupSheet(app, names, self._set_out).open()

    def _set_out(self) -> None:
        setup = self.setup
        if not daily_date(setup):
            kind = Setup(mode=setup.mode, difficulty=setup.difficulty, chapters=setup.chapters, acts=setup.acts)
            self.app.memory.keep(last_castle=replace(kind, wings=setup.wings))
        self.app.memory.keep(last_group=Setup(setup.party, "", setup.players, setup.names))
        self.app.bus.publish(ToNewRun(seeded(self.app, setup)))

    def command(self, command: Command) -> None:
        if command == Command.BACK:
            self.app.bus.publish(ToTitle())
        elif command == Command.RULES:
            self.app.scenes.push(RuleBookSheet(self.app))

    def paint(self, surface: Surface) -> None:
        surface.blit(backdrop(self.metrics, theme.CANDLELIT))
        super().paint(surface)
