"""Where everything goes on Meadow's television, where each player has a band of the screen."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.meadow.rules import board
from game.ui.engine.geometry import centred, grid, inset, row, stack
from game.ui.engine.paint.canvas import square
from game.ui.meadow.layout import NOTCH, ROVER, TOKEN, PublicLayout, notches, round_the_fire
from game.ui.table.television import MARGIN, SMALLEST_TEXT

CARD = (88, 126)
BOARD_WIDTH = 450
CAMPFIRE = (812, 146)
HEADER = 35
FOOT = 26
"""The strip at the foot of a column."""
ROADS_WIDTH = 38
ROOMY = 200
"""A band this tall has its surroundings beneath its meadow, and not beside it."""


@dataclass(frozen=True)
class Band:
    """One player's part of the screen, or Rover's."""

    panel: FRect
    meadow: FRect
    surroundings: FRect

    @property
    def marker(self) -> FRect:
        return self._in_header(self.panel.x + 22, 28)

    @property
    def score(self) -> FRect:
        return self._in_header(self.panel.right - 24, 38)

    @property
    def hand(self) -> FRect:
        return self._in_header(self.panel.right - 132, 27).inflate(-7, 0)

    @property
    def roads(self) -> FRect:
        return square(self.roadside.move(0, -12).center, 30)

    @property
    def roadside(self) -> FRect:
        return (
            inset(self.surroundings, left=self.surroundings.w - ROADS_WIDTH)
            .inflate(-2, -6)
            .move(-2, 0)
        )

    @property
    def body(self) -> FRect:
        return inset(self.panel, 3, HEADER + 1, 3, 3)

    def token(self, value: int, tokens: int) -> FRect:
        return self._in_header(self.panel.right - 180 - (tokens - value) * (TOKEN + 1), TOKEN)

    def columns(self, count: int) -> list[FRect]:
        inner = self.meadow.inflate(-8, -6)
        width = min(inner.h * 0.78, (inner.w + 3) / max(1, count) - 3)
        return row(inner, count, (width, min(inner.h, width * 1.5 + FOOT)), 3, align=0)

    def landscapes(self, count: int, columns: int) -> list[FRect]:
        """They lead to the roads, and beside the meadow they have whatever room it leaves."""
        inner = inset(self.surroundings, 4, 3, ROADS_WIDTH + 4, 3)
        if columns and self.surroundings.y == self.meadow.y:
            inner = inset(inner, left=self.columns(columns)[-1].right + 12 - inner.x)
        side = min(inner.h, 96)
        return grid(inner, count, (side * 1.15, side), 3, align=1)

    def rovers_cards(self, count: int) -> list[FRect]:
        return grid(inset(self.body, 6, 5, 6, 5), count, (84, 104), 3, align=0)

    def _in_header(self, x: float, size: float) -> FRect:
        return square((x, self.panel.y + HEADER / 2 + 1), size)


@dataclass(frozen=True)
class Layout(PublicLayout):
    bands: list[Band]
    """By seat, and then Rover's."""

    @property
    def offer(self) -> FRect:
        """Where a card is shown while it is being paid for."""
        return centred(CARD, self.campfire)


@lru_cache(maxsize=4)
def lay_out(picture: tuple[float, ...], seats: int) -> Layout:
    whole, table = FRect(picture), board.SIZES[seats]
    main = FRect(whole.topleft, (BOARD_WIDTH, whole.h))
    right = inset(whole, left=BOARD_WIDTH + MARGIN)
    fire = FRect(right.topleft, (right.w, CAMPFIRE[1] * right.w / CAMPFIRE[0]))
    x, y = main.x + 43, main.centery - 319
    slots = [FRect((x + s % 4 * 92, y + 42 + s // 4 * 129), CARD) for s in board.SLOTS]
    ring = centred((fire.w * 0.54, fire.h - 46), fire)
    stops = [stop.inflate(4, 4) for stop in round_the_fire(ring, 2 * table.goals)]
    rounds = FRect(x + 46, y + 603, 350, 30)
    shares: list[float] = [1] * seats if seats > ROVER else [3, 2.2]
    panels = stack(inset(right, top=fire.h + MARGIN), shares, MARGIN)
    return Layout(
        board=main,
        slots=slots,
        decks=[
            FRect(x, y + 1, 88, 38),
            FRect(x + 92, y + 1, 180, 38),
            FRect(x + 276, y + 1, 88, 38),
        ],
        sites={**notches(slots), **_campfire_sites(fire, table)},
        campfire=fire,
        ring=ring,
        flame=FRect(0, 0, 52, 65).move_to(midbottom=(fire.centerx, fire.centery + 20)),
        goals=stops[::2],
        gaps=stops[1::2],
        stones=row(rounds, table.rounds + 1, (36, 31), 2),
        road_supply=(x - 18, rounds.centery),
        least_text=SMALLEST_TEXT,
        bands=[_band(panel) for panel in panels],
    )


def _band(panel: FRect) -> Band:
    body = inset(panel, 3, HEADER + 1, 3, 3)
    if panel.h >= ROOMY:
        meadow, surroundings = stack(body, [2, 1], 0)
        return Band(panel, meadow, surroundings)
    return Band(panel, inset(body, right=body.w * 0.3), inset(body, left=body.w * 0.7))


def _campfire_sites(fire: FRect, table: board.Size) -> dict[int, FRect]:
    """Notches to the left of the ring, and benches to its right."""
    side = FRect(fire.x + 8, fire.y + 14, 156, fire.h - 28)
    signposts = grid(side, len(table.campfire), (NOTCH + 6, NOTCH + 6), 8)
    benches = grid(side.move_to(right=fire.right - 8), len(table.benches), (77, 46), 2)
    return dict(zip((*table.campfire, *table.benches), signposts + benches, strict=True))
