"""Where the parts of the tour are, and the camp in which it ends."""

from typing import NamedTuple

from pygame import FRect

from game.ui.engine.geometry import centred, inset
from game.ui.table.scenery import Patch, Scenery
from game.ui.table.showcase import SEASON

MARGIN = 18
HEADER_HEIGHT = 100
STANDINGS_HEIGHT = 58
LEGEND_HEIGHT = 26


class TourLayout(NamedTuple):
    header: FRect
    stage: FRect
    standings: FRect
    next: FRect
    skip: FRect

    @property
    def camp(self) -> Scenery:
        height = min(self.stage.h * 0.9, 560)
        clearing = centred((height * 1.6, height), self.stage)
        return Scenery(SEASON, (Patch("clearing", tuple(clearing)),))


def notice_place(area: FRect) -> FRect:
    return inset(area, MARGIN, area.h - LEGEND_HEIGHT + 1, MARGIN, 1)


def lay_out_tour(area: FRect) -> TourLayout:
    inner = inset(area, MARGIN, 8, MARGIN, LEGEND_HEIGHT)
    skip = FRect(inner.right - 124, inner.y + 4, 124, 42)
    return TourLayout(
        header=inset(inner.move_to(height=HEADER_HEIGHT), right=skip.w + MARGIN),
        stage=inset(inner, top=HEADER_HEIGHT + 8, bottom=STANDINGS_HEIGHT + 12),
        standings=inset(inner, top=inner.h - STANDINGS_HEIGHT),
        next=skip.move(0, skip.h + 8),
        skip=skip,
    )
