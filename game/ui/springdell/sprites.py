"""Which card of a view lies where. A card's key is its number."""

from collections.abc import Hashable, Iterator, Mapping
from functools import lru_cache

from pygame import FRect

from game.springdell.presentation.decision import asks_for_forest, chosen_card
from game.springdell.rules.cards import CardSet
from game.springdell.rules.public_state import Phase, PublicState
from game.springdell.rules.state import View
from game.ui.engine.placement import Placement
from game.ui.springdell.faces import Back, Building
from game.ui.springdell.layout import FAN, Layout
from game.ui.springdell.public_layout import PublicLayout
from game.ui.springdell.towns import Stack, stack_placements, stacks_in, tilt_of, town_placements

Placements = Mapping[Hashable, Placement]


@lru_cache(maxsize=4)
def arrange(cards: CardSet, layout: Layout, view: View) -> Placements:
    placements = dict(arrange_public(cards, layout, view))
    chosen, count = chosen_card(view), len(view.hand)
    slots = layout.hand_slots(count, beside_buttons=asks_for_forest(view))
    for index, (card, slot) in enumerate(zip(view.hand, slots, strict=True)):
        if card != chosen:
            tilt = FAN * (index - (count - 1) / 2)
            placements[card] = Placement(slot, face_up(cards, layout, card), tilt=tilt)
    return placements


@lru_cache(maxsize=4)
def arrange_public(cards: CardSet, layout: PublicLayout, view: View) -> Placements:
    table = view.table
    placements = dict(_trick(cards, layout, view))
    springdell = stacks(cards, layout, table.springdell)
    placements.update(stack_placements(cards, springdell, layout.least_text).items())
    placements.update(towns(cards, layout, table))
    return placements


@lru_cache(maxsize=4)
def stacks(cards: CardSet, layout: PublicLayout, springdell: tuple[int, ...]) -> list[Stack]:
    return stacks_in(cards, springdell, layout.stacks, layout.least_text)


@lru_cache(maxsize=4)
def towns(cards: CardSet, layout: PublicLayout, table: PublicState) -> Placements:
    return {
        card: placement
        for seat, town in enumerate(table.towns)
        for card, placement in town_placements(
            cards, town, table.springdell, layout.towns[seat].plots_for(town), layout.least_text
        ).items()
    }


def trick_slot(layout: PublicLayout, table: PublicState, seat: int) -> FRect:
    """By seat at first, and in picking order once that is known."""
    return layout.trick_slots[1 + (table.order.index(seat) if table.order else seat)]


def trick_places(layout: PublicLayout, table: PublicState) -> dict[int, FRect]:
    """By card, for those that lie face up."""
    slots = {play.card: trick_slot(layout, table, seat) for seat, play in enumerate(table.plays)}
    return {card: slots.get(card, layout.trick_slots[0]) for card in table.trick}


def face_down_key(seat: int) -> Hashable:
    return ("face-down", seat)


def face_up(cards: CardSet, layout: PublicLayout, card: int) -> Building:
    return Building(cards.type_of[card], card, least_text=layout.least_text)


def _trick(
    cards: CardSet, layout: PublicLayout, view: View
) -> Iterator[tuple[Hashable, Placement]]:
    table, places = view.table, trick_places(layout, view.table)
    if table.phase is Phase.CHOOSING:
        for seat in range(len(table.towns)):
            slot = trick_slot(layout, table, seat)
            if seat == view.seat and (chosen := chosen_card(view)) is not None:
                places[chosen] = slot
            elif seat not in table.waiting:
                yield face_down_key(seat), Placement(slot, Back(), tilt=tilt_of(seat))
    for card, slot in places.items():
        yield card, Placement(slot, face_up(cards, layout, card), tilt=tilt_of(card) / 2)
