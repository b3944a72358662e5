"""Where everything goes on the Springdell table: seats and window size in, rectangles out."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.springdell.rules.cards import FOUNDING_CARDS, HAND_SIZE
from game.springdell.rules.trick import TRICKS
from game.ui.engine.geometry import inset, row, rows, stack
from game.ui.engine.paint.canvas import Point

GAP = 6
HEADER = 32
LARGE_CARD = (104, 148)
SMALL_CARD_SHAPE = 1.34
LEAST_LOG_HEIGHT = 100


@dataclass(frozen=True)
class TownPlace:
    panel: FRect
    tavern: FRect
    """Or whatever else stands for the player: their cards come from here."""
    plots: list[FRect]


@dataclass(frozen=True)
class PublicLayout:
    """The places of all that everyone can see."""

    deck: FRect
    springdell: FRect
    springdell_plots: list[FRect]
    trick: FRect
    trick_slots: list[FRect]
    """The deck's card, and then one for each seat."""
    towns: dict[int, TownPlace]
    least_text: float


@dataclass(frozen=True)
class Layout(PublicLayout):
    prompt: FRect
    menu: FRect
    hand: FRect
    forest_buttons: list[FRect]
    log: FRect | None

    def hand_slots(self, count: int, beside_buttons: bool = False) -> list[FRect]:
        area = inset(self.hand, right=self.forest_buttons[0].w + 8 if beside_buttons else 0)
        return row(area, count, LARGE_CARD, 10)


@lru_cache(maxsize=4)
def lay_out(size: Point, seats: int, near: int, hints: bool = False) -> Layout:
    """The near seat's town lies by its hand, and the others follow down the right-hand side."""
    screen = FRect((0, 0), size).inflate(-2 * GAP, -2 * GAP)
    side = max(486, screen.w * 0.36)
    left, right = inset(screen, right=side + GAP), inset(screen, left=screen.w - side)
    top, trick, prompt, town, hand = stack(left, [128, 210, 46, 138, 162], GAP)
    springdell = inset(top, left=86)

    others = [(near + step) % seats for step in range(1, seats)]
    panels, log = _side_panels(right, len(others))
    towns = {seat: _town(panel) for seat, panel in zip(others, panels, strict=True)}
    return Layout(
        deck=FRect(top.x + 3, top.centery - 58, 72, 96),
        springdell=springdell,
        springdell_plots=_plots(inset(springdell, top=HEADER - 6), FOUNDING_CARDS + TRICKS),
        trick=trick,
        trick_slots=row(inset(trick, 8, 4, 8), seats + 1, LARGE_CARD, 22),
        prompt=inset(prompt, right=72 * (2 + hints)),
        menu=inset(prompt, left=prompt.w - 67),
        hand=hand,
        forest_buttons=rows(inset(hand, left=hand.w - 304, top=2, bottom=2), 3, 5),
        towns={near: _town(town), **towns},
        least_text=14,
        log=log,
    )


def _side_panels(area: FRect, count: int) -> tuple[list[FRect], FRect | None]:
    roomy = HEADER + area.w / (HAND_SIZE + 1) * SMALL_CARD_SHAPE + 12
    used = count * (roomy + GAP)
    if area.h - used < LEAST_LOG_HEIGHT:
        return rows(area, count, GAP), None
    return rows(inset(area, bottom=area.h - used + GAP), count, GAP), inset(area, top=used)


def _town(panel: FRect) -> TownPlace:
    tavern, *plots = _plots(inset(panel, top=HEADER), HAND_SIZE + 1)
    return TownPlace(panel, tavern, plots)


def _plots(area: FRect, count: int) -> list[FRect]:
    inner = area.inflate(-14, -12)
    width = min((inner.w - 3 * (count - 1)) / count, inner.h / SMALL_CARD_SHAPE + 10)
    return row(inner, count, (width, min(inner.h, width * SMALL_CARD_SHAPE)), 12)
