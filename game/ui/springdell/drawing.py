"""Everything on the Springdell table that is not a card."""

from pygame import FRect

from game.springdell.presentation.names import SPRINGDELL
from game.springdell.presentation.summaries import (
    FROM_THE_DECK,
    activity,
    gain_summary,
    place_in_order,
    progress,
)
from game.springdell.presentation.targets import TrickCard
from game.springdell.rules.public_state import Phase
from game.springdell.rules.scoring import scores
from game.text.formats import signed
from game.text.message import Text, _, ngettext
from game.ui.engine.geometry import inset
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.springdell.display import SpringdellDisplay, previewed
from game.ui.springdell.faces import RADIUS, Back, Tavern
from game.ui.springdell.layout import HEADER, Layout, PublicLayout
from game.ui.springdell.sprites import town, trick_places, trick_slot
from game.ui.table.display import YOU

ON_DARK = theme.SMALL.tinted(theme.CARD)
_PEG = (
    '<ellipse cx="50" cy="90" rx="30" ry="7" fill="#4f7a3c" opacity=".5"/>'
    '<path d="M50,90V20" stroke="#7a5634" stroke-width="10" stroke-linecap="round"/>'
    '<rect x="18" y="18" width="64" height="34" rx="6" fill="#e9c88c" stroke="#7a5634" '
    'stroke-width="5"/>'
)


def paint_backdrop(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    """What stays the same for a whole game."""
    canvas.picture("scenery/wood", canvas.area)
    canvas.shadow(layout.springdell, 3)
    canvas.picture("scenery/country", layout.springdell, 10)
    decorations.frame(canvas, layout.springdell, 10)
    left, middle = layout.springdell.x + 12, layout.springdell.y + 17
    end = canvas.text(SPRINGDELL, theme.SUBHEADING, (left, middle))
    rule = _("Each card of a town scores 1 for every card of its type here.")
    canvas.text(rule, theme.BODY.sized(16), (end + 12, middle + 2))
    decorations.panel(canvas, layout.trick, "turf")
    decorations.panel(canvas, layout.prompt, radius=10)
    if layout.log:
        decorations.panel(canvas, layout.log, radius=10)
        canvas.text(_("So far"), theme.SUBHEADING, (layout.log.x + 14, layout.log.y + 20))
    for slot in layout.trick_slots:
        canvas.box(slot, "#23401848", RADIUS)
    for seat, place in layout.towns.items():
        decorations.player_panel(canvas, place.panel, display.colour(seat), HEADER)
        canvas.picture("scenery/country", inset(place.panel, 3, HEADER + 1, 3, 3), 7)


def draw_street(canvas: Canvas, plots: list[FRect], built: int) -> None:
    """The road reaches as far as the last house, and pegs mark out the plots beyond."""
    if built:
        first, last = plots[0], plots[built - 1]
        road = FRect(first.x - 3, first.bottom - 16, last.right - first.x + 14, 20)
        canvas.box(road, "#a98650", 10)
        canvas.box(road.inflate(-3, -3), "#e6d2a0", 9)
    for plot in plots[built:]:
        canvas.vector(_PEG, (plot.centerx, plot.bottom - 16), 26)


def draw_deck(canvas: Canvas, deck: FRect, cards: int) -> None:
    for depth in range(min(3, cards)):
        canvas.shadow(deck.move(4 - 2 * depth, 4 - 2 * depth), 1)
        canvas.face(Back(), deck.move(4 - 2 * depth, 4 - 2 * depth))


def draw_labels(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    table = display.view.table
    draw_deck(canvas, layout.deck, table.deck)
    left = ngettext("{count} left", "{count} left", table.deck)
    canvas.text(left, ON_DARK, (layout.deck.centerx, layout.deck.bottom + 16), "centre")
    if table.trick_number:
        corner = layout.springdell.right - 12, layout.springdell.y + 18
        canvas.text(progress(table), theme.LABEL.sized(18), corner, "right")
    draw_street(canvas, layout.springdell_plots, len(table.springdell))
    for seat, place in layout.towns.items():
        built = table.towns[seat].cards + table.towns[seat].forests
        draw_street(canvas, [place.tavern, *place.plots], 1 + len(built))
        canvas.card(Tavern(display.colour(seat)), place.tavern)
    _draw_town_headers(canvas, display, layout)
    if table.phase not in (Phase.DEALING, Phase.OVER):
        _draw_trick_labels(canvas, display, layout)


def _draw_town_headers(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    table = display.view.table
    now, then = scores(display.rules.cards, table), scores(display.rules.cards, previewed(display))
    for seat, place in layout.towns.items():
        panel, y = place.panel, place.panel.y + HEADER / 2 + 1
        if seat in table.due:
            canvas.box(panel.inflate(3, 3), theme.PLAYABLE, 11, outline=3)
        decorations.piece(canvas, display.colour(seat), (panel.x + 20, y), 24)
        name: Text = display.name(seat)
        if seat == display.seat:
            name = _("{name} (you)", name=name)
        end = canvas.text(name, theme.LABEL, (panel.x + 38, y), max_width=230)
        status = display.away.get(seat) or activity(table, seat)
        canvas.text(status, theme.NOTE.sized(16), (end + 10, y + 1))
        decorations.seal(canvas, now[seat], (panel.right - 21, y), 32)
        if change := then[seat] - now[seat]:
            draw_change(canvas, change, (panel.right - 62, y))
        elif now[seat] == max(now) > min(now):
            canvas.vector(decorations.CROWN, (panel.right - 52, y), 22)


def draw_change(canvas: Canvas, change: int, centre: tuple[float, float], least: float = 0) -> None:
    fill = theme.GREEN if change > 0 else theme.MISSING
    decorations.tag(
        canvas,
        signed(change, plus=True),
        centre,
        fill,
        theme.NUMBER.tinted(theme.WHITE).at_least(least),
    )


def _draw_trick_labels(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    table = display.view.table
    first = layout.trick_slots[0]
    decorations.tag(canvas, FROM_THE_DECK, (first.centerx, first.y - 16), theme.DUSK, ON_DARK)
    for seat in range(len(table.towns)):
        slot = trick_slot(layout, table, seat)
        picking = table.phase is Phase.PICKING and seat in table.due
        plate = FRect(slot.x, slot.y - 28, slot.w, 24)
        canvas.box(plate, theme.PLAYABLE if picking else theme.CARD, 12)
        decorations.piece(canvas, display.colour(seat), (plate.x + 13, plate.centery), 20)
        name = YOU if seat == display.seat else display.name(seat)
        canvas.text(
            name, theme.SMALL.sized(16), (plate.x + 26, plate.centery), max_width=plate.w - 30
        )
    for slot, note, fill in trick_footnotes(display, layout):
        decorations.tag(canvas, note, (slot.centerx, slot.bottom + 15), fill, ON_DARK)


def trick_footnotes(
    display: SpringdellDisplay, layout: PublicLayout
) -> list[tuple[FRect, Text, str]]:
    """With their fills: what each card would bring whoever picks here, or else the order."""
    table = display.view.table
    gains: list[tuple[FRect, Text, str]] = [
        (slot, gain_summary(state.gain), theme.GREEN if state.gain > 0 else theme.DUSK)
        for card, slot in trick_places(layout, table).items()
        if (state := display.state(TrickCard(card))) and state.gain is not None
    ]
    if gains and not display.behind:
        return gains
    return [
        (trick_slot(layout, table, seat), place_in_order(table, seat), theme.DUSK)
        for seat in table.order
    ]


def draw_pick_preview(canvas: Canvas, display: SpringdellDisplay, layout: Layout) -> None:
    """The player's town as a pick would leave it, laid over the town as it is."""
    pointed, state = display.pointed, display.state(display.pointed)
    if display.behind or not (isinstance(pointed, TrickCard) and state and state.choices):
        return
    assert display.seat is not None
    for card, placement in town(display.rules.cards, layout, previewed(display), display.seat):
        canvas.face(placement.face, placement.rect)
        if card == pointed.card:
            canvas.box(placement.rect, theme.faded(theme.PAPER, 0.4), 7)
            canvas.box(placement.rect.inflate(4, 4), theme.GREEN, 9, outline=2)
