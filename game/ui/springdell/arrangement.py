"""Which card of a view lies where. A card's key is its number."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.springdell.rules.cards import CardSet
from game.springdell.rules.moves import Choose
from game.springdell.rules.public_state import Phase, Table
from game.springdell.rules.scoring import worth
from game.springdell.rules.state import View
from game.ui.engine.animation import Placement
from game.ui.springdell.faces import Back, Building, Forest
from game.ui.springdell.layout import Layout, PublicLayout

Placed = Iterator[tuple[Hashable, Placement]]


def arrange(cards: CardSet, layout: Layout, view: View) -> dict[Hashable, Placement]:
    placements = arrange_public(cards, layout, view)
    chosen = view.choice.card if isinstance(view.choice, Choose) else None
    slots = layout.hand_slots(len(view.hand), beside_buttons=asks_for_forest(view))
    for card, slot in zip(view.hand, slots, strict=True):
        if card != chosen:
            placements[card] = _face_up(cards, layout, card, slot)
    return placements


def arrange_public(cards: CardSet, layout: PublicLayout, view: View) -> dict[Hashable, Placement]:
    table = view.table
    placements = dict(_trick(cards, layout, view))
    # Cards of one type lie together, because their number is what scores.
    by_type = sorted(table.springdell, key=lambda card: cards.type_of[card].name)
    for card, plot in zip(by_type, layout.springdell_plots, strict=False):
        placements[card] = _face_up(cards, layout, card, plot)
    for seat in range(len(table.towns)):
        placements.update(town(cards, layout, table, seat))
    return placements


def asks_for_forest(view: View) -> bool:
    table = view.table
    return table.phase is Phase.PLANTING and (view.seat in table.waiting or bool(view.choice))


def town(cards: CardSet, layout: PublicLayout, table: Table, seat: int) -> Placed:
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


def trick_slot(layout: PublicLayout, table: Table, seat: int) -> FRect:
    """By seat at first, and in picking order once that is known."""
    return layout.trick_slots[1 + (table.order.index(seat) if table.order else seat)]


def face_down_key(seat: int) -> Hashable:
    return ("face down", seat)


def _trick(cards: CardSet, layout: PublicLayout, view: View) -> Placed:
    table = view.table
    players = {play.card: seat for seat, play in enumerate(table.plays)}
    for card in table.trick:
        slot = (
            trick_slot(layout, table, players[card]) if card in players else layout.trick_slots[0]
        )
        yield card, _face_up(cards, layout, card, slot)
    if table.phase is not Phase.CHOOSING:
        return
    for seat in range(len(table.towns)):
        slot = trick_slot(layout, table, seat)
        if seat == view.seat and isinstance(view.choice, Choose):
            yield view.choice.card, _face_up(cards, layout, view.choice.card, slot)
        elif seat not in table.waiting:
            yield face_down_key(seat), Placement(slot, Back())


def _face_up(cards: CardSet, layout: PublicLayout, card: int, rect: FRect) -> Placement:
    return Placement(rect, Building(cards.type_of[card], card, least_text=layout.least_text))
