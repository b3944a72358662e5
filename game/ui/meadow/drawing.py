"""A seat's Meadow table: its backdrop, and the marks that show what can be done."""

from pygame import FRect

from game.meadow.presentation import targets as t
from game.presentation.decision import Mark
from game.text.formats import signed
from game.text.message import pgettext
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.paint.theme import Style
from game.ui.meadow import board_drawing, panels, symbols
from game.ui.meadow.display import MeadowDisplay, own_area, own_seat, owner_colour
from game.ui.meadow.hand_scrolling import HandPage
from game.ui.meadow.highlights import considered_choice
from game.ui.meadow.layout import RIVAL_HEADER, Layout

LIGHT = theme.SMALL.tinted(theme.CARD)


def paint_backdrop(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    """What stays the same for a whole game."""
    canvas.picture("scenery/wood", canvas.area)
    board_drawing.paint(canvas, display.view.table, layout, "table/glade")
    decorations.panel(canvas, layout.meadow, "turf")
    decorations.panel(canvas, layout.prompt, radius=10)
    panels.paint_surroundings(canvas, layout.surroundings)
    decorations.player_panel(
        canvas, layout.mine, display.colour(own_seat(display)), RIVAL_HEADER - 2
    )
    for seat, panel in layout.rivals.items():
        decorations.player_panel(canvas, panel, owner_colour(display, seat), RIVAL_HEADER)
    if layout.log:
        decorations.panel(canvas, layout.log, radius=10)


def light_decks(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    for target in display.decision.marked(Mark.READY):
        if isinstance(target, t.DeckTop):
            _glow(canvas, layout.deck(target.deck))


def light_goals(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    """Those within reach show what they are worth, and those that can be claimed now glow."""
    for gap, rect in enumerate(layout.gaps):
        state = display.state(t.Gap(gap))
        if state and state.gain:
            if state.choices:
                _glow(canvas, rect.inflate(-6, -6), 16)
            canvas.box(rect.inflate(-2, -2), theme.PLAYABLE, 16)
            canvas.box(rect.inflate(-2, -2), theme.EDGE, 16, outline=1.5)
            canvas.text(signed(state.gain, plus=True), theme.NUMBER, rect.center, "centre")


def light_sites(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    """Those that the selection could use. The one that is pointed at shows its token."""
    for target in display.decision.marked(Mark.READY):
        if isinstance(target, t.Site):
            rect = layout.sites[target.index]
            canvas.halo(rect.inflate(-4, -4), theme.faded(theme.PLAYABLE, 0.55), 6)
            canvas.box(rect.inflate(3, 3), theme.PLAYABLE, 9, outline=2.5)
    if (choice := considered_choice(display)) and (piece := choice.piece):
        site = next(target for target in choice.targets if isinstance(target, t.Site))
        at = layout.sites[site.index].center
        canvas.box(square(at, 41), theme.BLUE, 9, outline=2.5)
        decorations.piece(canvas, piece.colour, at, 32, piece.label)


def draw_hand_tags(canvas: Canvas, display: MeadowDisplay, hand: HandPage) -> None:
    for held in hand.in_sight:
        if state := display.state(t.HandCard(held.card)):
            style = LIGHT.tinted(theme.PLAYABLE if state.choices else theme.CARD)
            canvas.text(state.tag, style, held.uncovered.move(0, 11).midbottom, "centre")


def light_play_places(canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
    area = own_area(display)
    for target in display.decision.targets:
        if not isinstance(target, t.PlayPlace):
            continue
        rect = layout.play_place(area, target.place)
        if isinstance(target.place, int):
            _draw_covering(canvas, rect, area.meadow.columns[target.place].symbols)
        else:
            canvas.box(rect, theme.faded(theme.PLAYABLE, 0.45), 8)
            canvas.text("+", Style("digits", 30), rect.center, "centre")
        colour = theme.BLUE if target == display.pointed else theme.PLAYABLE
        canvas.box(rect.inflate(6, 6), colour, 10, outline=4)


def draw_time_left(canvas: Canvas, button: FRect, share: float) -> None:
    canvas.box(FRect(button.x + 8, button.bottom - 7, (button.w - 16) * share, 3), theme.PLAYABLE)


def _draw_covering(canvas: Canvas, column: FRect, covered: tuple[str, ...]) -> None:
    plate = FRect(column.x + 4, column.y + 42, column.w - 8, 50)
    canvas.box(plate, theme.faded(theme.CARD, 0.95), 8)
    heading = pgettext("above the symbols that a card would hide", "Covers")
    canvas.text(heading, theme.SMALL, (plate.centerx, plate.y + 11), "centre")
    for i, symbol in enumerate(covered):
        at = plate.centerx + 28 * i - 14 * (len(covered) - 1), plate.y + 34
        symbols.bare(canvas, symbol, at, 24)


def _glow(canvas: Canvas, rect: FRect, radius: float = 9) -> None:
    canvas.halo(rect.inflate(8, 8), theme.PLAYABLE, 8)
    canvas.box(rect.inflate(6, 6), theme.PLAYABLE, radius)
