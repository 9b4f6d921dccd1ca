"""The last card: combat, staged in the dark and in red."""

from collections.abc import Iterator

from game.ui.paint.layout import cut_top
from game.ui.paint.lights import Light
from game.ui.scenes.table.combat import CombatScene
from game.ui.stage.embers import embers


class BossScene(CombatScene):
    def lights(self) -> Iterator[Light]:
        yield from super().lights()
        if self.app.speed and not (self.stage.reduced_motion or self.stage.covered or self.app.notice):
            # Over the picture, and clear of the words.
            card = self.layout.card
            yield from embers(cut_top(card, round(card.height * 0.7))[0], self.metrics.unit, self.time, (190, 70, 24))
