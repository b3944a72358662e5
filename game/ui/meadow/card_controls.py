"""Controls for the cards on a Meadow table, which can be looked at closely."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pygame import FRect

from game.meadow.rules.area import Area
from game.presentation.decision import Target
from game.ui.engine.control import Control
from game.ui.meadow.layout import column_places, landscape_places


class ColumnPile(Target, frozen=True, tag="column"):
    seat: int
    ground: int
    """Its lowest card, which stays the same when a column is added to its left."""


class LandscapePile(Target, frozen=True, tag="landscape"):
    seat: int
    index: int


class LooseCard(Target, frozen=True, tag="card"):
    """One of Rover's, or one that is being paid for."""

    card: int


@dataclass
class CardControl(Control):
    cards: tuple[int, ...] = ()
    """What lies here, top card first."""
    zooms: bool = field(default=True, kw_only=True)


def area_controls(
    seat: int, area: Area, meadow: FRect, surroundings: FRect
) -> Iterator[CardControl]:
    columns = column_places(meadow, len(area.meadow.columns))
    return pile_controls(seat, area, columns, landscape_places(surroundings, len(area.landscapes)))


def pile_controls(
    seat: int, area: Area, columns: list[FRect], landscapes: list[FRect]
) -> Iterator[CardControl]:
    for column, rect in zip(area.meadow.columns, columns, strict=True):
        yield CardControl(ColumnPile(seat, column.cards[0]), rect, cards=column.cards[::-1])
    for i, rect in enumerate(landscapes):
        pile = area.discoveries[i : i + 1] + area.landscapes[i : i + 1]
        yield CardControl(LandscapePile(seat, i), rect, cards=pile)
