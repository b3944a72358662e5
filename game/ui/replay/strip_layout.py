"""Where everything is in the strip of controls beneath a replay."""

from pygame import FRect

from game.ui.engine.geometry import columns, inset, rows

HEIGHT = 96.0


class StripLayout:
    def __init__(self, table: FRect) -> None:
        self.panel = FRect(table.x + 6, table.bottom, table.w - 12, HEIGHT - 6)
        inner = self.panel.inflate(-16, -14)
        self.track = inset(inner, 342, 0, 302)
        upper, lower = rows(inner.move_to(width=330), 2, 4)
        self.back, self.play, self.step = columns(upper, 3, 4)
        self.earlier, self.speed, self.later = columns(lower, 3, 4)
        self.view, lower = rows(inset(inner, inner.w - 290), 2, 4)
        self.branch, self.close = inset(lower, right=94), inset(lower, left=lower.w - 90)
