"""Drawing what belongs to no player: the board, the decks, the campfire and the rounds."""

from dataclasses import dataclass

import pygame
from pygame import FRect

from game.meadow.rules import board
from game.meadow.rules.cards import Deck
from game.meadow.rules.state import PublicState
from game.text.message import _, pgettext
from game.ui.engine.geometry import inset
from game.ui.engine.paint import decorations, pictures, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.paint.theme import Style
from game.ui.meadow import symbols
from game.ui.meadow.layout import PublicLayout, on_ring
from game.ui.widgets.flame import draw_flame

RING_PEBBLES = 110
_BENCH_USE = pgettext("what a token does on a bench", "Play 1")
_CHEVRON = (
    '<path d="M38,32 56,50 38,68" fill="none" stroke="#5a3820" stroke-width="9" '
    'stroke-linecap="round" stroke-linejoin="round" transform="rotate({} 50 50)"/>'
)
_GAP = (
    '<circle cx="50" cy="50" r="44" fill="#6a4424" stroke="#f3dc9c" stroke-width="7"/>'
    '<polygon points="50,22 57,43 78,50 57,57 50,78 43,57 22,50 43,43" fill="#d9b870"/>'
)
_HOURGLASS = (
    '<polygon points="26,12 74,12 54,50 74,88 26,88 46,50" fill="#f3e2b0"/>'
    '<path d="M22,9H78M22,91H78" stroke="#b07f48" stroke-width="10" stroke-linecap="round"/>'
)


def paint(canvas: Canvas, table: PublicState, layout: PublicLayout, glade: str) -> None:
    """What stays the same for a whole game. `glade` is the picture under the campfire."""
    for name, rect in (("table/board", layout.board), (glade, layout.campfire)):
        canvas.shadow(rect, 3)
        canvas.picture(name, rect, 12)
        decorations.frame(canvas, rect)
    for slot in layout.slots:
        canvas.box(slot, "#23401838", 7)
    _paint_ring(canvas, table.goals, layout)
    for site, rect in layout.sites.items():
        if site >= board.FIRST_BENCH:
            _paint_bench(canvas, rect, layout.least_text)
        else:
            _paint_notch(canvas, site, rect)
    for i, stone in enumerate(layout.stones):
        if i == len(layout.stones) // 2:
            canvas.vector(_HOURGLASS, stone.center, 26)
        else:
            canvas.picture("table/stone", stone)


def draw(canvas: Canvas, table: PublicState, layout: PublicLayout, life_frame: int) -> None:
    for deck in dict.fromkeys(table.feeds):
        canvas.face(DeckPlate(deck, table.piles[deck].size, layout.least_text), layout.deck(deck))
    draw_flame(canvas, layout.flame, life_frame)
    half = table.size.rounds // 2
    for number in range(1, table.size.rounds + 1):
        stone = layout.stones[number - (number <= half)]
        if number == table.round:
            canvas.box(stone.inflate(-3, -1), theme.PLAYABLE, 14)
        style = theme.NUMBER.sized(19 if number == table.round else 15)
        canvas.text(str(number), style.at_least(layout.least_text), stone.center, "centre")
    x, y = layout.road_supply
    symbols.badge(canvas, "road", (x, y), 26)
    style = theme.NUMBER.tinted(theme.CARD).at_least(layout.least_text)
    decorations.tag(canvas, str(table.roads), (x + 14 + style.size, y), theme.DUSK, style)


def _paint_ring(canvas: Canvas, goals: tuple[str, ...], layout: PublicLayout) -> None:
    for step in range(RING_PEBBLES):
        canvas.box(square(on_ring(layout.ring, step / RING_PEBBLES), 4), "#7a5434", 2)
    for gap in layout.gaps:
        canvas.vector(_GAP, gap.center, 22)
    for symbol, rect in zip(goals, layout.goals, strict=False):
        canvas.shadow(rect)
        canvas.box(rect, theme.CARD, 8)
        canvas.box(rect, "#5a3820", 8, outline=1.2)
        symbols.bare(canvas, symbol, rect.center, rect.w * 0.75)


def _paint_bench(canvas: Canvas, rect: FRect, least_text: float) -> None:
    canvas.picture("table/bench", rect)
    style = Style("bold", least_text, theme.CARD)
    decorations.tag(canvas, _BENCH_USE, (rect.centerx, rect.y + rect.h * 0.37), "#4a2c14e0", style)


def _paint_notch(canvas: Canvas, site: int, rect: FRect) -> None:
    turn = (0, 90, 180, 270)[min(site // board.SIDE, 3)]
    at = canvas.pixels(rect)
    canvas.put(
        pygame.transform.rotate(pictures.covering("table/signpost", at.size), turn), at.x, at.y
    )
    canvas.vector(_CHEVRON.format(-turn), rect.center, rect.w)


@dataclass(frozen=True)
class DeckPlate:
    deck: Deck
    cards: int
    least_text: float
    side: str = "front"

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        for depth in range(min(3, (self.cards + 9) // 10), 0, -1):
            canvas.box(inset(area, top=2 * depth, bottom=6 - 2 * depth), theme.SOFT_INK, 6)
            canvas.box(inset(area, 0.5, 2 * depth, 0.5, 6.7 - 2 * depth), theme.SAND, 6)
        top = inset(area, bottom=6)
        canvas.box(top, symbols.DECK_COLOURS[self.deck], 6)
        canvas.box(top.inflate(-5, -5), theme.faded("#e9d49a", 0.8), 4, outline=1)
        x, y = top.centerx - (34 if self.deck == "S" else 0), top.centery
        number, note = (
            style.tinted(theme.CARD).at_least(self.least_text)
            for style in (theme.NUMBER, theme.SMALL)
        )
        canvas.text(self.deck, Style("title", 21, theme.CARD), (x - 15, y), "centre")
        canvas.text(str(self.cards), number, (x + 15, y), "centre")
        if self.deck == "S":
            canvas.text(_("then N"), note, (top.right - 14, y), "right")
