"""Which card of a view lies where. A card's key is its number."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.springdell.presentation.decision import asks_for_forest, chosen_card
from game.springdell.rules.cards import CardSet
from game.springdell.rules.public_state import Phase, PublicState
from game.springdell.rules.scoring import worth
from game.springdell.rules.state import View
from game.ui.engine.placement import Placement
from game.ui.springdell.faces import Back, Building, Forest
from game.ui.springdell.layout import Layout, PublicLayout

Placed = Iterator[tuple[Hashable, Placement]]


def arrange(cards: CardSet, layout: Layout, view: View) -> dict[Hashable, Placement]:
    placements = arrange_public(cards, layout, view)
    chosen = chosen_card(view)
    slots = layout.hand_slots(len(view.hand), beside_buttons=asks_for_forest(view))
    for card, slot in zip(view.hand, slots, strict=True):
        if card != chosen:
            placements[card] = _face_up(cards, layout, card, slot)
    return placements


def arrange_public(cards: CardSet, layout: PublicLayout, view: View) -> dict[Hashable, Placement]:
    table = view.table
    placements = dict(_trick(cards, layout, view))
    # Cards of one type lie together, because their number is what scores.
    by_type = sorted(table.springdell, key=lambda card: cards.type_of[card].id)
    for card, plot in zip(by_type, layout.springdell_plots, strict=False):
        placements[card] = _face_up(cards, layout, card, plot)
    for seat in range(len(table.towns)):
        placements.update(town(cards, layout, table, seat))
    return placements


def town(cards: CardSet, layout: PublicLayout, table: PublicState, seat: int) -> Placed:
    built = table.towns[seat]
    for card, plot in zip(built.forests + built.cards, layout.towns[seat].plots, strict=False):
        points = worth(cards, card, built, table.springdell)
        if card in built.forests:
            yield card, Placement(plot, Forest(points, layout.least_text))
        else:
            yield (
                card,
                Placement(plot, Building(cards.type_of[card], card, points, layout.least_text)),
            )


def trick_slot(layout: PublicLayout, table: PublicState, seat: int) -> FRect:
    """By seat at first, and in picking order once that is known."""
    return layout.trick_slots[1 + (table.order.index(seat) if table.order else seat)]


def trick_places(layout: PublicLayout, table: PublicState) -> dict[int, FRect]:
    """By card, for those that lie face up."""
    slots = {play.card: trick_slot(layout, table, seat) for seat, play in enumerate(table.plays)}
    return {card: slots.get(card, layout.trick_slots[0]) for card in table.trick}


def face_down_key(seat: int) -> Hashable:
    return ("face-down", seat)


def _trick(cards: CardSet, layout: PublicLayout, view: View) -> Placed:
    table = view.table
    for card, slot in trick_places(layout, table).items():
        yield card, _face_up(cards, layout, card, slot)
    if table.phase is not Phase.CHOOSING:
        return
    for seat in range(len(table.towns)):
        slot = trick_slot(layout, table, seat)
        if seat == view.seat and (chosen := chosen_card(view)) is not None:
            yield chosen, _face_up(cards, layout, chosen, slot)
        elif seat not in table.waiting:
            yield face_down_key(seat), Placement(slot, Back())


def _face_up(cards: CardSet, layout: PublicLayout, card: int, rect: FRect) -> Placement:
    return Placement(rect, Building(cards.type_of[card], card, least_text=layout.least_text))
