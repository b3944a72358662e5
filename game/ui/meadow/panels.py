"""The players' panels: their scores, their tokens, and the symbols that their meadows show."""

from dataclasses import dataclass

from pygame import FRect

from game.meadow.presentation.names import ROVER
from game.meadow.presentation.summaries import BOARD_SIDES, TOKEN_USES, card_count, goal_summary
from game.meadow.rules.area import Area
from game.meadow.rules.symbols import OTHER_SYMBOLS
from game.text.message import _, ngettext
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.meadow import symbols
from game.ui.meadow.display import MeadowDisplay, own_area, own_seat, owner_colour, owner_score
from game.ui.meadow.layout import RIVAL_HEADER, Layout, road_counter
from game.ui.table.display import YOU

FIRST_PLAYER = (
    f'<path d="M24,8V94" stroke="{theme.INK}" stroke-width="11" stroke-linecap="round"/>'
    f'<polygon points="28,8 92,34 28,60" fill="#f0641e" stroke="{theme.INK}" stroke-width="6"/>'
)


def paint_surroundings(canvas: Canvas, rect: FRect) -> None:
    decorations.panel(canvas, rect)
    canvas.box(rect.inflate(-6, -6), theme.faded(theme.TRIM, 0.3), 10)


def draw_roads(canvas: Canvas, surroundings: FRect, area: Area) -> None:
    counter = road_counter(surroundings)
    symbols.badge(canvas, "road", counter.center, counter.w)
    words = ngettext("{count} free", "{count} free", area.roads)
    canvas.text(words, theme.NUMBER.sized(15), (counter.centerx, counter.bottom + 13), "centre")
    if not area.landscapes:
        x, y = surroundings.centerx - 28, surroundings.centery
        canvas.text(
            _("Surroundings"), theme.SUBHEADING.tinted(theme.SOFT_INK), (x, y - 13), "centre"
        )
        canvas.text(
            _("Landscapes go on roads, and discoveries on them."), theme.NOTE, (x, y + 14), "centre"
        )


@dataclass(frozen=True)
class MeadowSummary:
    """A meadow in brief: each column's visible symbols, and what its surroundings have free."""

    area: Area
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        rect, area = canvas.area, self.area
        pitch = min(34, (rect.w - 66) / 10)
        for i, column in enumerate(area.meadow.columns):
            x, height = 5 + pitch * (i + 0.5), 24 * len(column.symbols)
            card = FRect(x - 11.5, rect.h - 28 - height, 23, height + 8)
            canvas.box(card, theme.WHITE, 4)
            canvas.box(card, theme.TRIM, 4, outline=1)
            symbols.badge(canvas, column.ground, (x, rect.h - 16), 23)
            for j, symbol in enumerate(column.symbols):
                symbols.bare(canvas, symbol, (x, rect.h - 39 - 23 * j), 20)
        counts = area.roads, len(area.landscapes), len(area.discoveries)
        for j, (symbol, count) in enumerate(zip(OTHER_SYMBOLS, counts, strict=True)):
            symbols.badge(canvas, symbol, (rect.w - 45, 14 + 23.5 * j), 22)
            canvas.text(str(count), theme.NUMBER, (rect.w - 19, 14 + 23.5 * j), "centre")


def draw_panels(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    table = display.view.table
    _draw_mine(canvas, display, layout)
    for seat, panel in layout.rivals.items():
        if table.rover:
            _draw_rover(canvas, display, seat, panel)
            continue
        area = table.areas[seat]
        _draw_header(canvas, display, seat, panel, panel.w - 128 - 22 * len(table.size.tokens))
        hand = FRect(panel.right - 80, panel.y + 6, 18, 25)
        canvas.box(hand, "#9a4a30", 3)
        canvas.box(hand, theme.CARD, 3, outline=1.2)
        canvas.text(str(len(area.backs)), theme.NUMBER, (hand.right + 12, hand.centery), "centre")
        body = FRect(panel.x, panel.y + RIVAL_HEADER, panel.w, panel.h - RIVAL_HEADER)
        canvas.face(MeadowSummary(area), body)
        if why := display.away.get(seat):
            decorations.tag(
                canvas, why, body.center, theme.MISSING, theme.SMALL.tinted(theme.WHITE)
            )


def _draw_header(
    canvas: Canvas, display: MeadowDisplay, seat: int, panel: FRect, max_width: float
) -> None:
    table, y = display.view.table, panel.y + 19
    if seat in table.due:
        canvas.box(panel.inflate(3, 3), theme.PLAYABLE, 11, outline=3)
    decorations.piece(canvas, display.colour(seat), (panel.x + 19, y), 24)
    first = seat == table.first and not table.rover
    name = YOU if seat == display.seat else display.name(seat)
    end = canvas.text(
        name, theme.LABEL.sized(19), (panel.x + 35, y), max_width=max_width - 14 * first
    )
    if first:
        canvas.vector(FIRST_PLAYER, (end + 9, y), 17)
    decorations.seal(canvas, owner_score(display, seat), (panel.right - 21, y), 33)


def _draw_mine(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    area = own_area(display)
    _draw_header(canvas, display, own_seat(display), layout.mine, 104)
    for token in display.view.table.size.tokens:
        rect, held = layout.own_token(token), token in area.tokens
        canvas.box(rect.inflate(-8, -8), theme.faded(theme.SOFT_INK, 0.16), 12)
        style = theme.SMALL.sized(14).tinted(theme.INK if held else theme.SOFT_INK)
        canvas.text(TOKEN_USES[token], style, (rect.right + 1, rect.centery))
    words = goal_summary(area)
    canvas.text(words, theme.NOTE.sized(14), (layout.mine.right - 8, layout.mine.y + 116), "right")
    draw_roads(canvas, layout.surroundings, area)


def _draw_rover(canvas: Canvas, display: MeadowDisplay, seat: int, panel: FRect) -> None:
    rover = display.view.table.rover
    assert rover
    canvas.picture("table/rover", square((panel.x + 41, panel.y + 74), 66), 10)
    canvas.text(ROVER, theme.LABEL, (panel.x + 14, panel.y + 19))
    cards = card_count(len(rover.cards))
    canvas.text(cards, theme.NOTE, (panel.right - 44, panel.y + 19), "right")
    decorations.seal(canvas, owner_score(display, seat), (panel.right - 21, panel.y + 19), 33)
    canvas.text(
        _("Scores every card it takes."), theme.NOTE.sized(16), (panel.x + 84, panel.y + 56)
    )
    for colour, side in enumerate(rover.sides, start=1):
        x = panel.x + 95 + 76 * side
        decorations.piece(canvas, owner_colour(display, colour), (x, panel.y + 88), 22)
        canvas.text(BOARD_SIDES[side], theme.SMALL, (x + 14, panel.y + 88))
