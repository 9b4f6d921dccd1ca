"""Where the focus goes."""

from collections.abc import Sequence

from pygame import Vector2

from game.ui.paint.layout import Point
from game.ui.widgets.widget import Widget


def towards(widgets: Sequence[Widget], start: Widget, direction: Point) -> Widget:
    """The nearest widget that way, preferring one in line. `start` itself if there is none."""
    heading = Vector2(direction)

    def distance(widget: Widget) -> float:
        a, b = start.rect, widget.rect
        apart = Vector2(max(0, b.left - a.right, a.left - b.right), max(0, b.top - a.bottom, a.top - b.bottom))
        along, across = (apart.x, apart.y) if heading.x else (apart.y, apart.x)
        # One that lies abreast, such as a wide row under a small button, is a last resort.
        along += 1000 * (bool(across) and not along)
        return (along + 3 * across if across else along / 2) + Vector2(a.center).distance_to(b.center) / 20

    ahead = [widget for widget in widgets if (Vector2(widget.rect.center) - start.rect.center).dot(heading) > 1]
    return min(ahead, key=distance, default=start)


def following(widgets: Sequence[Widget], start: Widget) -> Widget:
    return widgets[(widgets.index(start) + 1) % len(widgets)]
