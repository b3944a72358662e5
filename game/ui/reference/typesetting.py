"""Laying a chapter out on as many pages as it takes at the player's text size."""

from collections.abc import Iterator

from pygame import FRect

from game.learning.rules_book import Chapter, Section
from game.text.message import Message
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, Point, square
from game.ui.table.illustrations import Definition, Illustrations
from game.ui.widgets.book_figures import (
    BODY,
    Figure,
    above,
    beside,
    centred_in,
    explained,
    in_rows,
    paragraph,
)

LEAST_GAP, MOST_GAP = 14, 44
"""Between sections, which spread out where a page has room."""
ROW_GAP = 12
GUTTER = 24
FIGURE_WIDTH = 330
_INDENT = 18
_HEADING = theme.SUBHEADING.sized(22).tinted("#7a3a2a")


def chapter_pages(
    chapter: Chapter[Message], illustrations: Illustrations, size: Point
) -> list[Figure]:
    """A section is split between pages only if it is too long for one."""
    width, height = size
    pages: list[list[Figure]] = [[]]
    for section in chapter.sections:
        rows = list(_rows(section, illustrations, width))
        whole = above(*rows, gap=ROW_GAP, align=0)
        for block in [whole] if whole.height <= height else rows:
            if pages[-1] and above(*pages[-1], block, gap=LEAST_GAP).height > height:
                pages.append([])
            pages[-1].append(block)
    return [_spread(blocks, height) for blocks in pages]


def _spread(blocks: list[Figure], height: float) -> Figure:
    spare = height - sum(block.height for block in blocks)
    return above(*blocks, gap=min(MOST_GAP, spare / len(blocks)), align=0)


def _rows(
    section: Section[Message], illustrations: Illustrations, width: float
) -> Iterator[Figure]:
    figure = illustrations.figures[section.figure] if section.figure else None
    max_width = width - FIGURE_WIDTH - GUTTER if figure else width
    bullets = (_bullet(line, max_width) for line in section.lines)
    opening = above(paragraph(section.heading, _HEADING, max_width), *bullets, gap=4)
    if figure:
        opening = beside(
            opening, centred_in((FIGURE_WIDTH, figure.height), figure), gap=GUTTER, align=0
        )
    terms = _terms(section, illustrations, width)
    # A heading stays with the first row of its key.
    yield above(opening, *terms[:1], gap=ROW_GAP, align=0)
    yield from terms[1:]


def _bullet(words: Message, width: float) -> Figure:
    def dot(canvas: Canvas, rect: FRect) -> None:
        canvas.box(square((rect.x + 5, rect.centery), 6), theme.TRIM, 3)

    first_line = text.for_reading(BODY).size * text.LINE_HEIGHT
    body = paragraph(words, BODY, width - _INDENT)
    return beside(Figure(_INDENT, first_line, dot), body, gap=0, align=0)


def _terms(section: Section[Message], illustrations: Illustrations, width: float) -> list[Figure]:
    terms = [
        Definition(illustrations.figures[term.figure], term.name, term.text)
        for term in section.terms
    ]
    terms += illustrations.keys[section.key] if section.key else []
    margin = max((term.figure.width for term in terms), default=0)
    gutter = 2 * GUTTER / section.across
    cell = (width - gutter * (section.across - 1)) / section.across
    cells = [
        explained(centred_in((margin, figure.height), figure), name, words, cell)
        for figure, name, words in terms
    ]
    return list(in_rows(cells, section.across, gutter))
