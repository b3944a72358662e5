"""Where each card can be pointed at on Meadow's television."""

from collections.abc import Iterator

from game.meadow.presentation.targets import Slot
from game.meadow.rules.state import PublicState
from game.ui.meadow.card_controls import CardControl, LooseCard, pile_controls
from game.ui.meadow.layout import ROVER
from game.ui.meadow.television.layout import Layout


def card_controls(table: PublicState, layout: Layout) -> Iterator[CardControl]:
    for slot, card in enumerate(table.board):
        if card is not None:
            yield CardControl(Slot(slot), layout.slots[slot], cards=(card,), preferred=True)
    if offer := table.offer:
        yield CardControl(LooseCard(offer.card), layout.offer, cards=(offer.card,))
    for seat, (area, band) in enumerate(zip(table.areas, layout.bands, strict=False)):
        columns = band.columns(len(area.meadow.columns))
        landscapes = band.landscapes(len(area.landscapes), len(columns))
        yield from pile_controls(seat, area, columns, landscapes)
    if table.rover:
        places = layout.bands[ROVER].rovers_cards(len(table.rover.cards))
        for card, rect in zip(table.rover.cards, places, strict=True):
            yield CardControl(LooseCard(card), rect, cards=(card,))
