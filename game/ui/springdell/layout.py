"""Where everything goes on a seat's Springdell table: seats and window size in, rectangles out."""

import math
from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.springdell.rules.cards import HAND_SIZE, MOST_SEATS
from game.ui.engine.geometry import centred, columns, inset, row, rows, stack
from game.ui.engine.paint.canvas import Point
from game.ui.engine.paint.theme import SMALL_PRINT
from game.ui.springdell.public_layout import (
    GAP,
    PADDING,
    WIDE_GAP,
    Header,
    PublicLayout,
    TownPlace,
    header_in,
    lawns,
    trick_slots,
)
from game.ui.springdell.towns import WIDTH_FOR_TEXT, WITH_TEXT, fit, plots_in, stack_places
from game.ui.table.places import TablePlaces

MARGIN = 6
STATUS_HEIGHT = 60
PROMPT_HEIGHT = 42
MY_HEADER = (264, 56)
FOREST_BUTTONS = (296, 150)
CORNER_HEIGHT = 152
GUIDE_HEIGHT = 200
LEAST_CARD = 60
"""In width and in height."""
USUAL_TYPES = 8
FAN = 1.3
"""Degrees from one card of the hand to the next."""


@dataclass(frozen=True)
class Corner:
    """The news and the buttons, at the bottom right."""

    news: FRect
    hint: FRect
    recap: FRect
    clock: FRect
    buttons: FRect
    legend: FRect


@dataclass(frozen=True, eq=False)
class Layout(PublicLayout):
    prompt: FRect
    hand: FRect
    corner: Corner
    guide: FRect
    """A guide's words stand on its bottom edge. It has no height unless room is kept for them."""

    @property
    def places(self) -> TablePlaces:
        corner = self.corner
        return TablePlaces(
            portraits=self.portraits,
            lines=self.lines,
            news=corner.news,
            recap=corner.recap,
            buttons=corner.buttons,
            clock=corner.clock,
        )

    @property
    def forest_buttons(self) -> list[FRect]:
        block = centred((FOREST_BUTTONS[0], min(FOREST_BUTTONS[1], self.hand.h)), self.hand)
        return rows(block.move_to(right=self.hand.right), 3, 5)

    def hand_slots(self, count: int, beside_buttons: bool = False) -> list[FRect]:
        area = inset(self.hand, right=FOREST_BUTTONS[0] + GAP if beside_buttons else 0, bottom=6)
        width, height = fit(area, HAND_SIZE - 2 * beside_buttons, WITH_TEXT, gap=2)[0].size
        slots = row(area, count, (width, height), 12)
        return [slot.move(0, (i - (count - 1) / 2) ** 2 * 0.5) for i, slot in enumerate(slots)]


@lru_cache(maxsize=8)
def lay_out(size: Point, seats: int, near: int, guided: bool = False) -> Layout:
    """Of several arrangements, the one with the largest cards. Seats run clockwise from `near`."""
    screen = FRect((0, 0), size).inflate(-2 * MARGIN, -2 * MARGIN)
    order = [(near + step) % seats for step in range(seats)]
    guide = GUIDE_HEIGHT * guided
    layouts = [_one_side(screen, share * screen.w, order, guide) for share in (0.27, 0.3, 0.34)]
    if seats > (3 if guided else 2):
        layouts += [
            _both_sides(screen, share * screen.w, order, guide) for share in (0.2, 0.215, 0.25)
        ]
    return max(layouts, key=_merit)


def _merit(layout: Layout) -> tuple[float, float]:
    """First that the smallest cards can be read, and then how large they all are."""
    mine, *rivals = (min(town.plots[0].size) for town in layout.towns.values())
    stacks = min(stack_places(layout.stacks, USUAL_TYPES, SMALL_PRINT)[0].size)
    trick, hand = layout.trick_slots[0].w, layout.hand_slots(1)[0].w
    plain = min(mine, *rivals, stacks) / LEAST_CARD
    wordy = min(trick, hand) / (WIDTH_FOR_TEXT * SMALL_PRINT)
    return min(1, plain, wordy), trick**2 * hand * mine * min(*rivals, mine) ** 1.5 * stacks


def _both_sides(screen: FRect, side: float, order: list[int], guide: float) -> Layout:
    """Springdell, the trick, my town and my hand run down the middle, between the rivals."""
    near, *rivals = order
    gutter = GAP if len(order) == MOST_SEATS else WIDE_GAP
    left, middle = screen.move_to(width=side), inset(screen, side + gutter, 0, side + gutter)
    status, right, spare, corner = _right_side(left.move_to(right=screen.right), guide)
    upper, prompt, lower = _round_prompt(middle, 0.565)
    springdell, trick = stack(upper, [160, 204], GAP)
    town, hand = stack(lower, [114, 156], GAP)
    me = left.move_to(height=MY_HEADER[1], bottom=left.bottom - 2).move(PADDING, 0)
    on_left = math.ceil(len(rivals) / 2)
    left = inset(left, bottom=me.h + GAP + 4)
    others = lawns([(left, rivals[:on_left][::-1]), (right, rivals[on_left:])], SMALL_PRINT)
    towns = {near: _my_town(town, header_in(inset(me, right=PADDING))), **others}
    slots = trick_slots(trick, len(order), SMALL_PRINT)
    return Layout(
        status, springdell, trick, slots, towns, SMALL_PRINT, near, prompt, hand, corner, spare
    )


def _one_side(screen: FRect, side: float, order: list[int], guide: float) -> Layout:
    """Springdell lies beside the trick, which leaves my own cards a wider stretch."""
    near, *rivals = order
    main = inset(screen, right=side + WIDE_GAP)
    status, right, spare, corner = _right_side(inset(screen, left=screen.w - side), guide)
    upper, band, lower = _round_prompt(main, 0.47, MY_HEADER[1] + 2)
    springdell = upper.move_to(width=upper.w * 0.37)
    trick = inset(upper, left=springdell.w + WIDE_GAP)
    me = FRect(band.move(PADDING, 2).topleft, MY_HEADER)
    prompt = inset(band, left=me.w + 2 * GAP).inflate(0, PROMPT_HEIGHT + 2 - band.h)
    town, hand = stack(lower, [168, 176], GAP)
    towns = {near: _my_town(town, header_in(me)), **lawns([(right, rivals)], SMALL_PRINT)}
    slots = trick_slots(trick, len(order), SMALL_PRINT)
    return Layout(
        status, springdell, trick, slots, towns, SMALL_PRINT, near, prompt, hand, corner, spare
    )


def _round_prompt(
    area: FRect, share_above: float, height: float = PROMPT_HEIGHT
) -> tuple[FRect, FRect, FRect]:
    upper = area.move_to(height=(area.h - height - 2 * GAP) * share_above)
    prompt = area.move_to(y=upper.bottom + GAP - 2, height=height)
    return upper, prompt, inset(area, top=upper.h + height + 2 * GAP)


def _my_town(ground: FRect, header: Header) -> TownPlace:
    plots = plots_in(ground.inflate(-4 * PADDING, -3 * PADDING), HAND_SIZE + 1)
    return TownPlace(ground, header, plots)


def _right_side(column: FRect, guide: float) -> tuple[FRect, FRect, FRect, Corner]:
    """From the top: the deck, room for rivals, room for a guide, and the corner."""
    status = column.move_to(height=STATUS_HEIGHT)
    corner = column.move_to(height=CORNER_HEIGHT, bottom=column.bottom)
    spare = column.move_to(height=guide, bottom=corner.top - 4)
    rivals = inset(column, top=status.h + 4, bottom=column.bottom - spare.top + 4)
    news, legend, extras, buttons = stack(corner, [40, 32, 34, 34], 4)
    hint, clock, recap = columns(extras, 3, 4)
    return status, rivals, spare, Corner(news, hint, recap, clock, buttons, legend)
