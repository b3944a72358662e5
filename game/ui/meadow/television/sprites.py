"""Which card and token lies where on Meadow's television."""

from collections.abc import Hashable

from game.meadow.presentation.targets import Slot
from game.meadow.rules.area import Area
from game.meadow.rules.cards import CardSet
from game.meadow.rules.scoring import points
from game.meadow.rules.state import Token
from game.ui.engine.geometry import inset
from game.ui.engine.paint import theme
from game.ui.engine.placement import Placement
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.highlights import considered_slots
from game.ui.meadow.layout import ROVER
from game.ui.meadow.sprites import ON_TOP, Placed, path_token, placed_tokens
from game.ui.meadow.television.faces import ColumnCard, ColumnFoot, Thumbnail, UnplayedCard
from game.ui.meadow.television.layout import FOOT, Band, Layout


def card_key(cards: CardSet, seat: int, card: int) -> Hashable:
    """A card's index, but for the starting grounds, of which everyone has the same."""
    return card if card < len(cards.cards) else ("start", seat)


def foot_key(cards: CardSet, seat: int, ground: int) -> Hashable:
    return "column", card_key(cards, seat, ground)


def arrange(display: MeadowDisplay, layout: Layout) -> dict[Hashable, Placement]:
    table, cards = display.view.table, display.rules.cards
    placements = dict(_board(display, layout)) | dict(placed_tokens(display, layout))
    for seat, area in enumerate(table.areas):
        placements.update(_meadow(cards, seat, area, layout.bands[seat]))
        placements.update(_surroundings(cards, area, layout.bands[seat]))
        for value in area.tokens:
            rect = layout.bands[seat].token(value, len(table.size.tokens))
            placements.update([path_token(display, layout, Token(seat, value), rect)])
    if table.rover:
        places = layout.bands[ROVER].rovers_cards(len(table.rover.cards))
        for card, rect in zip(table.rover.cards, places, strict=True):
            placements[card] = Placement(rect, Thumbnail(cards.all[card], cards.all[card].points))
    if offer := table.offer:
        face = UnplayedCard(cards.all[offer.card])
        placements[offer.card] = Placement(layout.offer, face, theme.BLUE, ON_TOP)
    return placements


def _board(display: MeadowDisplay, layout: Layout) -> Placed:
    considered = considered_slots(display)
    for slot, card in enumerate(display.view.table.board):
        if card is not None:
            glow = theme.BLUE if Slot(slot) in considered else None
            face = UnplayedCard(display.rules.cards.all[card])
            yield card, Placement(layout.slots[slot], face, glow, layer=bool(glow))


def _meadow(cards: CardSet, seat: int, area: Area, band: Band) -> Placed:
    columns = area.meadow.columns
    for column, place in zip(columns, band.columns(len(columns)), strict=True):
        foot = ColumnFoot(column.ground, points(cards, column.cards))
        yield foot_key(cards, seat, column.cards[0]), Placement(place, foot)
        # The card beneath stays in place, to be seen while the top one flies in.
        for layer, card in enumerate(column.cards[-2:], start=1):
            face, rect = ColumnCard(cards.all[card]), inset(place, bottom=FOOT)
            yield card_key(cards, seat, card), Placement(rect, face, layer=layer, card=False)


def _surroundings(cards: CardSet, area: Area, band: Band) -> Placed:
    places = band.landscapes(len(area.landscapes), len(area.meadow.columns))
    for i, (card, place) in enumerate(zip(area.landscapes, places, strict=True)):
        found = area.discoveries[i : i + 1]
        face = Thumbnail(cards.all[card], points(cards, (card, *found)), open=not found)
        yield card, Placement(place, face)
        for discovery in found:
            corner = inset(place, top=place.h * 0.3, right=place.w * 0.42)
            yield discovery, Placement(corner, Thumbnail(cards.all[discovery]), layer=1)
