"""Where everything goes on the Meadow table: seats and window size in, rectangles out."""

import math
from bisect import bisect
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

from pygame import FRect

from game.meadow.rules import board
from game.meadow.rules.area import MOST_COLUMNS, Area, Place
from game.meadow.rules.cards import Deck
from game.ui.engine.geometry import centred, inset, row, rows
from game.ui.engine.paint.canvas import Point, square
from game.ui.engine.paint.theme import SMALL_PRINT

CARD = (84, 112)
COLUMN = (76, 146)
COLUMN_GAP = 6
TOKEN = 32
NOTCH = 38
HAND_PAGE = 12
"""The most cards that a hand shows at once."""
RIVAL_HEADER = 36
ROVER = 1
"""The seat whose panel Rover has in a solo game."""


@dataclass(frozen=True)
class PublicLayout:
    """What belongs to no player: the board, the decks and the campfire."""

    board: FRect
    slots: list[FRect]
    decks: list[FRect]
    sites: dict[int, FRect]
    campfire: FRect
    ring: FRect
    """The bounds of the path round the fire."""
    flame: FRect
    goals: list[FRect]
    gaps: list[FRect]
    stones: list[FRect]
    road_supply: Point
    least_text: float

    def deck(self, deck: Deck) -> FRect:
        """S and N take turns in the middle."""
        return self.decks[{"W": 0, "E": 2}.get(deck, 1)]


@dataclass(frozen=True)
class Layout(PublicLayout):
    rivals: dict[int, FRect]
    log: FRect | None
    meadow: FRect
    surroundings: FRect
    prompt: FRect
    undo: FRect
    end: FRect
    hand: FRect
    mine: FRect
    menu: FRect
    log_button: FRect

    def own_token(self, token: int) -> FRect:
        if token == board.WILD:
            return square((self.mine.x + 21, self.mine.y + 115), TOKEN)
        line, place = divmod(token - 1, 2)
        return square((self.mine.x + 21 + place * 88, self.mine.y + 51 + line * 32), TOKEN)

    def token_use(self, token: int) -> FRect:
        """Beside one of the player's numbered tokens, where its action is named."""
        rect = self.own_token(token)
        return rect.move_to(left=rect.right, width=88 - TOKEN)

    def rival_token(self, seat: int, token: int, tokens: int) -> FRect:
        panel = self.rivals[seat]
        return square((panel.right - 100 - (tokens - token) * 22, panel.y + 19), 25)

    def hand_slots(self, count: int) -> list[FRect]:
        paged = count > HAND_PAGE
        area = inset(self.hand, 3 + 36 * paged, 3, 3 + 36 * paged, 19)
        return row(area, HAND_PAGE - 2 if paged else count, CARD, 8, align=0)

    def hand_arrow(self, way: int) -> FRect:
        arrow = FRect(self.hand.x, self.hand.y + 3, 34, CARD[1])
        return arrow if way < 0 else arrow.move_to(right=self.hand.right)

    def play_place(self, area: Area, place: Place) -> FRect:
        """Where a card would go in the player's own area."""
        columns = len(area.meadow.columns)
        if isinstance(place, int):
            return column_places(self.meadow, columns)[place]
        if place in ("left", "right"):
            return end_places(self.meadow, columns)[place == "right"]
        if place == "road":
            return self.surroundings.inflate(-12, -12)
        return landscape_places(self.surroundings, len(area.landscapes))[len(area.discoveries)]

    def glimpse_slots(self, count: int) -> list[FRect]:
        return row(self.board, count, (126, 168), 10)

    def side_slots(self) -> list[FRect]:
        return row(self.meadow, 2, (102, 136), 40)


def column_places(meadow: FRect, count: int) -> list[FRect]:
    return row(meadow.inflate(-10, 0), count, COLUMN, COLUMN_GAP)


def end_places(meadow: FRect, count: int) -> tuple[FRect, FRect]:
    """Room for a ground, to the left and the right of so many columns."""
    assert 0 < count < MOST_COLUMNS
    columns, inner = column_places(meadow, count), meadow.inflate(-10, 0)
    step = COLUMN[0] + COLUMN_GAP
    return columns[0].move(-step, 0).clip(inner), columns[-1].move(step, 0).clip(inner)


def road_counter(surroundings: FRect) -> FRect:
    return square((surroundings.right - 32, surroundings.centery - 10), 44)


def landscape_places(surroundings: FRect, count: int) -> list[FRect]:
    """One row of large places while they fit, and then two rows of small ones."""
    area = inset(surroundings, 8, 8, 62, 8)
    if count <= 4:
        return row(area, count, (88, area.h), 4, align=0)
    across = max(5, math.ceil(count / 2))
    lines = rows(area, 2, 4)
    return [place for line in lines for place in row(line, across, (70, line.h), 4, 0)][:count]


def share_place(place: FRect) -> tuple[FRect, FRect]:
    """Where a landscape lies in its place, and where the discovery on it."""
    if place.h > place.w:
        return inset(place, top=place.h / 2), inset(place, bottom=place.h / 2)
    return place, inset(place, right=27)


@lru_cache(maxsize=4)
def lay_out(size: Point, seats: int, seat: int) -> Layout:
    extra, top = size[0] - 1280, (size[1] - 720) / 2
    wider = min(extra, 260)
    left = (extra - wider) / 2

    def at(x: float, y: float, w: float, h: float) -> FRect:
        return FRect(x + left, y + top, w, h)

    main, fire, table = at(6, 6, 436, 560), at(448, 6, 496, 354), board.SIZES[seats]
    slots = [at(50 + s % 4 * 88, 59 + s // 4 * 116, *CARD) for s in board.SLOTS]
    others = [(seat + step) % seats for step in range(1, seats)] or [ROVER]
    rivals = {other: at(950, 6 + 120 * i, 324 + wider, 114) for i, other in enumerate(others)}
    log = at(950, 6 + 120 * len(others), 324 + wider, 354 - 120 * len(others))
    ring = centred((306, 222), fire.move(0, 4))
    stops = round_the_fire(ring, 2 * table.goals)
    return Layout(
        board=main,
        slots=slots,
        decks=[at(50, 13, 84, 38), at(146, 13, 156, 38), at(314, 13, 84, 38)],
        sites={**notches(slots), **_campfire_sites(fire, table)},
        campfire=fire,
        ring=ring,
        flame=FRect(fire.centerx - 40, fire.y + 111, 80, 100),
        goals=stops[::2],
        gaps=stops[1::2],
        stones=row(FRect(fire.x, fire.y + 316, fire.w, 30), table.rounds + 1, (35, 30), 2),
        road_supply=(fire.x + 26, fire.bottom - 24),
        least_text=SMALL_PRINT,
        rivals=rivals,
        log=log if log.h > 0 else None,
        meadow=at(448, 366, 826 + wider, 162),
        surroundings=at(6, 572, 436, 142),
        prompt=at(448, 534, 610 + wider, 40),
        undo=at(1064 + wider, 534, 84, 40),
        end=at(1154 + wider, 534, 120, 40),
        hand=at(448, 580, 640 + wider, 134),
        mine=at(1092 + wider, 580, 182, 134),
        menu=FRect(fire.right - 74, fire.y + 8, 66, 34),
        log_button=FRect(fire.x + 8, fire.y + 8, 66, 34),
    )


def notches(slots: list[FRect]) -> dict[int, FRect]:
    across, down = (slots[0].w + NOTCH) / 2 + 1, (slots[0].h + NOTCH) / 2 + 2
    outwards = ((-across, 0), (0, down), (across, 0))
    return {
        notch: centred((NOTCH, NOTCH), slots[board.reach(notch, 1)].move(outwards[notch // 4]))
        for notch in board.NOTCHES
    }


def _campfire_sites(fire: FRect, table: board.Size) -> dict[int, FRect]:
    sites = {}
    for i, site in enumerate(table.campfire):
        offset = i - (len(table.campfire) - 1) / 2
        sites[site] = square((fire.centerx + offset * 58, fire.y + 27 + 4 * offset**2), NOTCH)
    seats = [(43, 150), (fire.w - 43, 150), (43, 226), (fire.w - 43, 226)]
    for site, (x, y) in zip(table.benches, seats, strict=False):
        sites[site] = FRect(0, 0, 72, 43).move_to(center=(fire.x + x, fire.y + y))
    return sites


def on_ring(ring: FRect, share: float) -> Point:
    """Clockwise from the top."""
    angle = math.tau * (share - 0.25)
    return ring.centerx + ring.w / 2 * math.cos(angle), ring.centery + ring.h / 2 * math.sin(angle)


def round_the_fire(ring: FRect, count: int) -> list[FRect]:
    """Squares round the fire, spaced so that neighbours are equally far from touching."""
    path = [on_ring(ring, step / 720) for step in range(721)]
    run = [*accumulate(max(abs(x - u), abs(y - v)) for (x, y), (u, v) in pairwise(path))]
    return [square(path[bisect(run, run[-1] * i / count)], TOKEN) for i in range(count)]
