"""The Long Night between fights: the same table as ever, but for the map and the carver's bench."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.ui.actors.prints import Framing
from game.ui.paint.act_backdrop import act_backdrop
from game.ui.paint.layout import TableLayout
from game.ui.scenes.table.castle import CastleScene
from game.ui.scenes.table.night import bench, faces, ways
from game.ui.widgets.widget import Tip, Widget
from game.words.night import SEE_THE_MAP


class NightScene(CastleScene):
    @property
    def _at_the_bench(self) -> bool:
        """It stays for the moment in which the carving is cut."""
        return bench.is_wanted(self) or self.stage.cutting is not None

    @property
    def _away_from_the_card(self) -> bool:
        return self.table.at_the_doors or self._at_the_bench

    @property
    def framing(self) -> Framing | None:
        return None if self._away_from_the_card else super().framing

    def ground(self) -> Surface:
        act = self.view.act
        return act_backdrop(self.metrics, act.setting) if act and self._away_from_the_card else super().ground()

    def middle(self, layout: TableLayout) -> Iterator[Widget]:
        stage, side = self.metrics.stage, layout.side
        area = self.metrics.beside_camera(Rect(stage.left, side.top, stage.width, side.height))
        if self._at_the_bench:
            return bench.bench(self, area)
        return ways.ways_on(self, area) if self.table.at_the_doors else super().middle(layout)

    def build(self) -> Iterator[Widget]:
        for widget in super().build():
            if widget.key in ("heading", "progress") and widget.tip and self.view.act and not self.table.at_the_doors:
                widget.tip = Tip(widget.tip.title, f"{widget.tip.text}\n{SEE_THE_MAP}")
                widget.press, widget.shortcut = ways.MapSheet(self.app, self.feed).open, widget.key == "progress"
            yield widget

    def faces(self, seat: int, places: list[Rect]) -> Iterator[Widget]:
        return faces.faces(self, seat, places)
