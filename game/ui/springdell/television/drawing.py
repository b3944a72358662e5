"""Everything on Springdell's television that is not a card."""

from pygame import FRect

from game.springdell.presentation.names import SPRINGDELL
from game.springdell.presentation.summaries import FROM_THE_DECK, activity, progress
from game.springdell.rules.public_state import Phase
from game.springdell.rules.scoring import scores
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.springdell.display import SpringdellDisplay, previewed
from game.ui.springdell.drawing import draw_change, draw_deck, draw_street, trick_footnotes
from game.ui.springdell.faces import RADIUS
from game.ui.springdell.sprites import trick_slot
from game.ui.springdell.television.layout import HEADER, PLATE, Layout, street
from game.ui.table.television import PLAIN, SMALLEST_TEXT, mark_absent

ON_DARK = PLAIN.tinted(theme.CARD)


def paint_backdrop(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    canvas.shadow(layout.springdell, 3)
    canvas.picture("scenery/country", layout.springdell, 10)
    decorations.frame(canvas, layout.springdell, 10)
    at = layout.springdell.x + 14, layout.springdell.y + HEADER / 2 + 1
    canvas.text(SPRINGDELL, theme.HEADING.sized(26), at)
    decorations.panel(canvas, layout.trick, "turf")
    for slot in layout.trick_slots:
        canvas.box(slot, "#23401848", RADIUS)
    for seat, place in layout.towns.items():
        decorations.panel(canvas, place.panel, radius=10)
        canvas.box(place.panel, theme.faded(theme.player_colour(display.colour(seat)), 0.24), 10)
        canvas.picture("scenery/country", street(place.panel), 7)
        decorations.frame(canvas, place.panel, 10)


def draw_beneath_cards(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    table = display.view.table
    draw_deck(canvas, layout.deck, table.deck)
    decorations.tag(
        canvas, str(table.deck), layout.deck.move(0, -16).midbottom, theme.DUSK, ON_DARK
    )
    if table.trick_number:
        corner = layout.springdell.right - 14, layout.springdell.y + HEADER / 2 + 2
        canvas.text(progress(table), theme.LABEL.sized(24), corner, "right")
    _draw_streets(canvas, layout.springdell, layout.springdell_plots, len(table.springdell))
    totals = scores(display.rules.cards, table), scores(display.rules.cards, previewed(display))
    for seat, town in enumerate(table.towns):
        place = layout.towns[seat]
        _draw_streets(canvas, street(place.panel), place.plots, len(town.cards + town.forests))
        _draw_header(canvas, display, layout, seat)
        _draw_score(canvas, layout, seat, *totals)
    if table.phase not in (Phase.DEALING, Phase.OVER):
        _draw_plates(canvas, display, layout)
        for slot, note, fill in trick_footnotes(display, layout):
            decorations.tag(
                canvas, note, (slot.centerx, slot.bottom + PLATE / 2 + 1), fill, ON_DARK
            )


def _draw_streets(canvas: Canvas, land: FRect, plots: list[FRect], built: int) -> None:
    """One for each row of plots."""
    for y in dict.fromkeys(plot.y for plot in plots):
        line = [plot for plot in plots if plot.y == y]
        with canvas.clipped(land.inflate(-4, -2)):
            draw_street(canvas, line, sum(plot.y == y for plot in plots[:built]))


def _draw_header(canvas: Canvas, display: SpringdellDisplay, layout: Layout, seat: int) -> None:
    table, place, header = display.view.table, layout.towns[seat], layout.headers[seat]
    if seat in table.due:
        decorations.due_ring(canvas, place.panel)
    decorations.piece(canvas, display.colour(seat), place.tavern.center, place.tavern.w)
    name = text.shrink(
        display.name(seat), theme.LABEL.sized(25), header.name.w, least=SMALLEST_TEXT
    )
    canvas.text(display.name(seat), name, header.name.midleft, max_width=header.name.w)
    if why := display.away.get(seat):
        mark_absent(canvas, why, header.note.move(-7, 0).midleft)
    else:
        canvas.text(activity(table, seat), theme.BODY.sized(21), header.note.midleft)


def _draw_score(
    canvas: Canvas, layout: Layout, seat: int, now: tuple[int, ...], then: tuple[int, ...]
) -> None:
    """`then` is after the pick that is being considered."""
    place, header = layout.towns[seat], layout.headers[seat]
    decorations.seal(canvas, now[seat], header.score.center, header.score.w, SMALLEST_TEXT)
    beside = header.score.move(42 if header.plate.w < place.panel.w else -44, 0).center
    if change := then[seat] - now[seat]:
        draw_change(canvas, change, beside, SMALLEST_TEXT)
    elif now[seat] == max(now) > min(now):
        canvas.vector(decorations.CROWN, beside, 28)


def _draw_plates(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    """Who played each card of the trick."""
    table = display.view.table
    first = layout.trick_slots[0]
    decorations.tag(canvas, FROM_THE_DECK, first.move(0, -PLATE / 2).midtop, theme.DUSK, ON_DARK)
    for seat in range(len(table.towns)):
        slot = trick_slot(layout, table, seat)
        picking = table.phase is Phase.PICKING and seat in table.due
        plate = FRect(slot.x, slot.y - PLATE + 1, slot.w, PLATE - 3)
        canvas.box(plate, theme.PLAYABLE if picking else theme.CARD, plate.h / 2)
        decorations.piece(canvas, display.colour(seat), (plate.x + 15, plate.centery), 24)
        canvas.text(
            display.name(seat), PLAIN, (plate.x + 30, plate.centery), max_width=plate.w - 36
        )
