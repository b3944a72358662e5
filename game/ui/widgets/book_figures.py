"""Drawings that know their size, and the ways of putting them together."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, Face, Point
from game.ui.engine.paint.theme import Style

BODY = theme.BODY.sized(21)
_TERM = theme.LABEL.sized(21)
_ARROW = (
    f'<path d="M10,50H88M60,22 88,50 60,78" fill="none" stroke="{theme.SOFT_INK}" '
    'stroke-width="11" stroke-linecap="round" stroke-linejoin="round"/>'
)


@dataclass(frozen=True)
class Figure:
    width: float
    height: float
    paint: Callable[[Canvas, FRect], object] = lambda canvas, rect: None

    def draw(self, canvas: Canvas, at: Point) -> None:
        """`at` is its top left corner."""
        self.paint(canvas, FRect(at, (self.width, self.height)))


NOTHING = Figure(0, 0)


def card(face: Face, size: Point) -> Figure:
    return Figure(*size, lambda canvas, rect: canvas.card(face, rect))


def token(face: Face, size: float) -> Figure:
    return Figure(size, size, lambda canvas, rect: canvas.face(face, rect))


def picture(name: str, size: Point) -> Figure:
    return Figure(*size, lambda canvas, rect: canvas.picture(name, rect, 10))


def vector(markup: str, size: float) -> Figure:
    return Figure(size, size, lambda canvas, rect: canvas.vector(markup, rect.center, size))


ARROW = vector(_ARROW, 26)


def label(words: Text, style: Style) -> Figure:
    return Figure(
        text.width(words, style),
        style.size * text.LINE_HEIGHT,
        lambda canvas, rect: canvas.text(words, style, rect.center, "centre"),
    )


def paragraph(words: Text, style: Style, width: float) -> Figure:
    """Wrapped, at the player's text size."""
    style = text.for_reading(style)
    height = text.height(words, style, width)
    return Figure(width, height, lambda canvas, rect: canvas.paragraph(words, style, rect))


def placed(size: Point, parts: Sequence[tuple[Figure, Point]]) -> Figure:
    """Each part at its own offset, the later ones on top."""

    def paint(canvas: Canvas, rect: FRect) -> None:
        for part, (x, y) in parts:
            part.draw(canvas, (rect.x + x, rect.y + y))

    return Figure(*size, paint)


def beside(*parts: Figure, gap: float = 10, align: float = 0.5) -> Figure:
    """From left to right. `align` runs from 0 (their tops in line) to 1."""
    height = max((part.height for part in parts), default=0)
    x, offsets = -gap, []
    for part in (part for part in parts if part.width):
        offsets.append((part, (x + gap, (height - part.height) * align)))
        x += gap + part.width
    return placed((max(0, x), height), offsets)


def above(*parts: Figure, gap: float = 10, align: float = 0.5) -> Figure:
    """From top to bottom. `align` runs from 0 (their left edges in line) to 1."""
    width = max((part.width for part in parts), default=0)
    y, offsets = -gap, []
    for part in (part for part in parts if part.height):
        offsets.append((part, ((width - part.width) * align, y + gap)))
        y += gap + part.height
    return placed((width, max(0, y)), offsets)


def centred_in(size: Point, part: Figure) -> Figure:
    return placed(size, [(part, ((size[0] - part.width) / 2, (size[1] - part.height) / 2))])


def captioned(part: Figure, words: Text) -> Figure:
    """A figure with a word or two beneath it. Nothing gets no caption."""
    return above(part, label(words, theme.NOTE), gap=5) if part.height else part


def explained(part: Figure, name: Text, words: Text, width: float) -> Figure:
    """A figure with its name and its meaning to the right."""
    max_width = width - part.width - 14
    lines = paragraph(name, _TERM, max_width), paragraph(words, BODY, max_width)
    return beside(part, above(*lines, gap=0), gap=14)


def in_rows(parts: Sequence[Figure], across: int, gap: float) -> Iterator[Figure]:
    for first in range(0, len(parts), across):
        yield beside(*parts[first : first + across], gap=gap)
