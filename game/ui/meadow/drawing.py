"""The Meadow table's furniture, and the marks on it that show what can be done."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.meadow.rules import board, moves
from game.meadow.rules.legal_moves import claimable
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.paint.theme import Style
from game.ui.meadow import board_drawing, panels, prompts, symbols
from game.ui.meadow.controls import offer_panel
from game.ui.meadow.layout import RIVAL_HEADER
from game.ui.table.log import draw_log

if TYPE_CHECKING:
    from game.ui.meadow.scene import MeadowScene

LIGHT = theme.SMALL.tinted(theme.CARD)


def paint_backdrop(canvas: Canvas, scene: "MeadowScene") -> None:
    """What stays the same for a whole game."""
    layout = scene.layout
    canvas.picture("scenery/wood", canvas.area)
    board_drawing.paint(canvas, scene, "table/glade")
    ornaments.panel(canvas, layout.meadow, "turf")
    ornaments.panel(canvas, layout.prompt, radius=10)
    panels.paint_surroundings(canvas, layout.surroundings)
    ornaments.player_panel(canvas, layout.mine, scene.colour(scene.seat), RIVAL_HEADER - 2)
    for seat, panel in layout.rivals.items():
        ornaments.player_panel(canvas, panel, scene.colour(seat), RIVAL_HEADER)
    if layout.log:
        ornaments.panel(canvas, layout.log, radius=10)


def draw_beneath_cards(canvas: Canvas, scene: "MeadowScene") -> None:
    layout, table = scene.layout, scene.view.table
    for deck in dict.fromkeys(table.feeds):
        if moves.Look(deck) in scene.legal_moves:
            glow(canvas, layout.deck(deck))
    board_drawing.draw(canvas, scene)
    _draw_claims(canvas, scene)
    subject = table, scene.away(), scene.area.size, scene.game.setup.players
    scene.panels.draw(canvas, subject, lambda still: panels.draw_panels(still, scene))
    _draw_sites(canvas, scene)
    if layout.log:
        draw_log(canvas, scene.timeline.log, layout.log.inflate(-24, -16), theme.NOTE.sized(16))
    for card, rect, visible in scene.hand_page():
        width = min(rect.w, visible)
        label, ready = prompts.hand_label(scene, card, narrow=width < 70)
        at = rect.x + width / 2, rect.bottom + 11
        canvas.text(label, LIGHT.tinted(theme.PLAYABLE if ready else theme.CARD), at, "centre")


def _draw_claims(canvas: Canvas, scene: "MeadowScene") -> None:
    layout, table = scene.layout, scene.view.table
    # A turn at the board or on a bench can claim nothing.
    if table.step == "place" or table.may_claim or (table.due and scene.seat not in table.due):
        area = scene.near_area
        for gap in claimable(table, area):
            rect = layout.gaps[gap]
            if moves.Claim(gap) in scene.legal_moves:
                glow(canvas, rect.inflate(-6, -6), 16)
            canvas.box(rect.inflate(-2, -2), theme.PLAYABLE, 16)
            canvas.box(rect.inflate(-2, -2), theme.EDGE, 16, outline=1.5)
            canvas.text(f"+{board.BONUSES[area.bonuses]}", theme.NUMBER, rect.center, "centre")


def _draw_sites(canvas: Canvas, scene: "MeadowScene") -> None:
    """Light the sites that the selection could use, and show its token in the one pointed at."""
    layout, pointed = scene.layout, scene.pointed_offer()
    for site in scene.open_sites():
        canvas.halo(layout.sites[site].inflate(-4, -4), theme.faded(theme.PLAYABLE, 0.55), 6)
        canvas.box(layout.sites[site].inflate(3, 3), theme.PLAYABLE, 9, outline=2.5)
    if pointed and pointed.token and pointed.site is not None:
        at, label = layout.sites[pointed.site].center, board.token_label(pointed.token)
        canvas.box(square(at, 41), theme.BLUE, 9, outline=2.5)
        ornaments.piece(canvas, scene.colour(scene.seat), at, 32, label)


def draw_over_cards(canvas: Canvas, scene: "MeadowScene") -> None:
    prompts.prompt(scene).draw(canvas, scene.layout.prompt)
    area, card = scene.near_area, scene.selection.card
    for move in scene.legal_moves:
        if isinstance(move, moves.Play) and move.card == card:
            rect = scene.place_rect(move.place)
            pointed = scene.focus.key == f"place:{move.place}"
            if isinstance(move.place, int):
                _draw_covering(canvas, rect, area.meadow.columns[move.place].symbols)
            else:
                canvas.box(rect, theme.faded(theme.PLAYABLE, 0.45), 8)
                canvas.text("+", Style("digits", 30), rect.center, "centre")
            canvas.box(rect.inflate(6, 6), theme.BLUE if pointed else theme.PLAYABLE, 10, outline=4)
    if panel := offer_panel(scene):
        canvas.shadow(panel, 6)
        canvas.box(panel, theme.CARD, 12)
        ornaments.frame(canvas, panel)


def _draw_covering(canvas: Canvas, column: FRect, covered: tuple[str, ...]) -> None:
    plate = FRect(column.x + 4, column.y + 42, column.w - 8, 50)
    canvas.box(plate, theme.faded(theme.CARD, 0.95), 8)
    canvas.text("Covers", theme.SMALL, (plate.centerx, plate.y + 11), "centre")
    for i, symbol in enumerate(covered):
        symbols.bare(
            canvas, symbol, (plate.centerx + 28 * i - 14 * (len(covered) - 1), plate.y + 34), 24
        )


def glow(canvas: Canvas, rect: FRect, radius: float = 9) -> None:
    canvas.halo(rect.inflate(8, 8), theme.PLAYABLE, 8)
    canvas.box(rect.inflate(6, 6), theme.PLAYABLE, radius)
