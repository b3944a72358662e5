"""Where everything goes on Springdell's television: the middle, and a town on either side."""

import math
from functools import lru_cache

from pygame import FRect

from game.ui.engine.geometry import inset, stack
from game.ui.springdell.public_layout import GAP, WIDE_GAP, PublicLayout, lawns, trick_slots
from game.ui.table.television import SMALLEST_TEXT

STATUS_HEIGHT = 44
ONE_ROW = 5
"""The most cards of a trick that lie side by side."""


@lru_cache(maxsize=4)
def lay_out(picture: tuple[float, ...], seats: int) -> PublicLayout:
    whole = FRect(picture)
    side, gutter = whole.w * (0.25 if seats < 4 else 0.215), WIDE_GAP if seats < 4 else GAP
    left, middle = whole.move_to(width=side), inset(whole, side + gutter, 0, side + gutter)
    right = left.move_to(right=whole.right)
    on_left = math.ceil(seats / 2)
    status = middle.move_to(width=210, height=STATUS_HEIGHT)
    shares = [290.0, 320] if seats < ONE_ROW else [176.0, 434]
    springdell, trick = stack(inset(middle, top=STATUS_HEIGHT - 20), shares, 4)
    towns = lawns([(left, range(on_left)), (right, range(on_left, seats))], SMALLEST_TEXT)
    slots = trick_slots(trick, seats, SMALLEST_TEXT)
    return PublicLayout(status, springdell, trick, slots, towns, SMALLEST_TEXT, near=None)
