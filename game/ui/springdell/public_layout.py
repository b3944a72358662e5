"""The places of all that everyone can see, which a seat's table and the television share."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.springdell.rules.cards import HAND_SIZE
from game.springdell.rules.public_state import Town
from game.ui.engine.geometry import centred, inset, rows, stack
from game.ui.engine.paint.canvas import square
from game.ui.springdell.towns import WITH_TEXT, fit, plots_in

GAP = 8
WIDE_GAP = 22
PADDING = 5
"""Between the edge of a lawn and its cards."""
TAVERN_COST = 0.1
"""A lawn has a plot more for its Tavern only if that costs the cards no more of their size."""


@dataclass(frozen=True)
class Header:
    """Where a town says whose it is."""

    portrait: FRect
    score: FRect
    name: FRect
    line: FRect


@dataclass(frozen=True)
class TownPlace:
    ground: FRect
    header: Header
    plots: list[FRect]
    """The first is the Tavern's, until a small lawn needs it for the last card."""

    def has_tavern(self, town: Town) -> bool:
        return len(town.cards + town.forests) < len(self.plots)

    def plots_for(self, town: Town) -> list[FRect]:
        return self.plots[1:] if self.has_tavern(town) else self.plots


@dataclass(frozen=True, eq=False)
class PublicLayout:
    status: FRect
    """For the deck, and the number of the trick."""
    springdell: FRect
    trick: FRect
    trick_slots: list[FRect]
    """The deck's card, and then one for each seat."""
    towns: dict[int, TownPlace]
    least_text: float
    near: int | None
    """The seat whose own table this is."""

    @property
    def shape_size(self) -> float:
        """The least at which a player's shape can be told, by whoever can read the text."""
        return self.least_text + 4

    @property
    def portraits(self) -> dict[int, FRect]:
        return {seat: town.header.portrait for seat, town in self.towns.items()}

    @property
    def lines(self) -> dict[int, FRect]:
        return {seat: town.header.line for seat, town in self.towns.items()}

    @property
    def deck(self) -> FRect:
        height = self.status.h - 6
        return FRect(self.status.x + 8, self.status.y, height * 0.72, height)

    @property
    def village(self) -> FRect:
        """The skyline along the top of Springdell, which bears its name."""
        return self.springdell.move_to(height=min(64, 14 + self.springdell.h * 0.15))

    @property
    def stacks(self) -> FRect:
        return inset(self.springdell, PADDING, self.village.h, PADDING, PADDING - 1)


def label_height(least_text: float) -> float:
    """The room above a card of the trick for a name, and beneath it for a note."""
    return least_text + 12


def trick_slots(area: FRect, seats: int, least_text: float) -> list[FRect]:
    label = label_height(least_text)
    # Large cards can spare some room, through which the roads are seen.
    gap = 16 if area.w / (seats + 1) > 8.5 * least_text else PADDING
    return fit(area, seats + 1, WITH_TEXT, label + 2, label - 2, gap, spread=0.3)


def header_in(rect: FRect) -> Header:
    portrait = rect.move_to(width=rect.h)
    upper, line = stack(inset(rect, left=rect.h + 7), [3, 2.3], 0)
    score = square((upper.x + upper.h / 2, upper.centery - 1), upper.h + 7)
    return Header(portrait, score, inset(upper, left=score.w + 2), line)


def _town(ground: FRect, area: FRect, header: Header, least_text: float) -> TownPlace:
    more, fewer = (plots_in(area, count, least_text) for count in (HAND_SIZE + 1, HAND_SIZE))
    affordable = min(more[0].size) >= max(min(fewer[0].size) * (1 - TAVERN_COST), 4.6 * least_text)
    return TownPlace(ground, header, more if affordable else fewer)


def lawns(sides: Sequence[tuple[FRect, Sequence[int]]], least_text: float) -> dict[int, TownPlace]:
    """Towns of one size. Each side is a column, with its seats from the top down."""
    cells = {
        seat: cell
        for column, seats in sides
        if seats
        for seat, cell in zip(seats, rows(column, len(seats), GAP), strict=True)
    }
    height = min(cell.h for cell in cells.values())
    return {
        seat: _lawn(centred((cell.w, height), cell), least_text) for seat, cell in cells.items()
    }


def _lawn(cell: FRect, least_text: float) -> TownPlace:
    """It is no taller than its cards need, and has a wider edge where they can spare it."""
    height = min(max(cell.h * 0.2, 2 * least_text + 16), 2 * least_text + 30)
    edge = min(max(PADDING, (min(cell.size) - 16 * least_text) / 5), 3 * PADDING)
    above = height + PADDING + edge

    def place(ground: FRect) -> TownPlace:
        header = header_in(inset(ground, edge, edge - 3, edge).move_to(height=height))
        return _town(ground, inset(ground, edge, above, edge, edge), header, least_text)

    roomy = place(cell.inflate(0, 2 * (PADDING - edge)))
    used = roomy.plots[-1].bottom - roomy.plots[0].top
    return place(centred((cell.w, min(cell.h, above + used + edge + 1)), cell))
