"""Where everything goes on Springdell's television: the middle of the table, and the towns."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.springdell.rules.cards import FOUNDING_CARDS, HAND_SIZE
from game.springdell.rules.trick import TRICKS
from game.ui.engine.geometry import centred, grid, inset, rows, stack
from game.ui.engine.paint.canvas import square
from game.ui.springdell.layout import PublicLayout, TownPlace
from game.ui.table.television import MARGIN, SMALLEST_TEXT

HEADER = 38
SIGN_WIDTH = 128
PLATE = 29
"""The room above a card of the trick for a name, and beneath it for a note."""
ROOMY = 150
"""A town this tall has its name above its cards, and not beside them."""
ONE_ROW = 4
"""The most cards of a trick that lie side by side."""


@dataclass(frozen=True)
class TownHeader:
    """Where a town says whose it is."""

    plate: FRect
    name: FRect
    note: FRect
    score: FRect


@dataclass(frozen=True)
class Layout(PublicLayout):
    headers: list[TownHeader]


@lru_cache(maxsize=4)
def lay_out(picture: tuple[float, ...], seats: int) -> Layout:
    whole = FRect(picture)
    middle = FRect(whole.topleft, (whole.w * 0.43, whole.h))
    springdell, trick = stack(middle, [216, 428] if seats >= ONE_ROW else [330, 314], MARGIN)
    *plots, last = grid(
        inset(springdell, 8, HEADER, 8, 8), FOUNDING_CARDS + TRICKS + 1, (112, 128), 5
    )
    places = grid(trick.inflate(-10, -8), seats + 1, (164, 270), 3)
    panels = rows(inset(whole, left=middle.w + MARGIN), seats, MARGIN)
    headers = [_header(panel) for panel in panels]
    return Layout(
        deck=centred((last.h * 0.7, last.h - 4), last.move(-2, -2)),
        springdell=springdell,
        springdell_plots=plots,
        trick=trick,
        trick_slots=[inset(place, 1, PLATE, 1, PLATE) for place in places],
        towns={seat: _town(panels[seat], headers[seat]) for seat in range(seats)},
        least_text=SMALLEST_TEXT,
        headers=headers,
    )


def street(panel: FRect) -> FRect:
    """The part of a town's panel that its header leaves free."""
    if panel.h >= ROOMY:
        return inset(panel, 3, HEADER + 1, 3, 3)
    return inset(panel, SIGN_WIDTH, 3, 3, 3)


def _header(panel: FRect) -> TownHeader:
    if panel.h >= ROOMY:
        plate = FRect(panel.topleft, (panel.w, HEADER))
        name = FRect(plate.x + 42, plate.y + 2, 290, HEADER - 2)
        score = square((plate.right - 26, name.centery), 40)
        return TownHeader(plate, name, name.move_to(width=150, right=score.left - 50), score)
    plate = FRect(panel.topleft, (SIGN_WIDTH, panel.h))
    name, middle, note = stack(inset(plate, 10, 4, 4, 3), [28, 40, 26], 0)
    return TownHeader(plate, name, note, square((plate.x + 62, middle.centery), 40))


def _town(panel: FRect, header: TownHeader) -> TownPlace:
    marker = square((panel.x + 22, header.score.centery), 28)
    return TownPlace(panel, marker, grid(street(panel).inflate(-6, -6), HAND_SIZE, (124, 190), 3))
