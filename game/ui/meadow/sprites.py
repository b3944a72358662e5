"""Which card and token of a view lies where. A card's key is its index."""

from collections.abc import Hashable, Iterator

from pygame import FRect

from game.meadow.presentation.targets import HandCard
from game.meadow.presentation.unplayed_cards import lacking_needs, price, starting_sides
from game.meadow.rules.area import Area
from game.meadow.rules.board import token_label
from game.meadow.rules.cards import CardSet
from game.meadow.rules.scoring import points
from game.meadow.rules.state import Token
from game.presentation.decision import Mark
from game.ui.engine.geometry import centred, inset
from game.ui.engine.paint import theme
from game.ui.engine.placement import Placement
from game.ui.meadow.display import MeadowDisplay, own_area, owner_colour
from game.ui.meadow.faces import BAND, BonusToken, ColumnBase, Compact, PathTokenFace
from game.ui.meadow.hand_scrolling import HandPage
from game.ui.meadow.layout import (
    CARD,
    TOKEN,
    Layout,
    PublicLayout,
    column_places,
    landscape_places,
    share_place,
)

Keyed = tuple[Hashable, Placement]
Placed = Iterator[Keyed]

ON_TOP = 10
"""The layer of what hovers over the table."""


def arrange(display: MeadowDisplay, layout: Layout, hand: HandPage) -> dict[Hashable, Placement]:
    cards, area = display.rules.cards, own_area(display)
    return {
        **dict(_board(display, layout)),
        **dict(_held_tokens(display, layout)),
        **dict(placed_tokens(display, layout)),
        **dict(play_area(cards, area, layout.meadow, layout.surroundings)),
        **dict(_hand(display, hand)),
        **dict(_cards_on_offer(display, layout)),
    }


def token_key(owner: int, value: int) -> Hashable:
    return "token", owner, value


def bonus_key(gap: int) -> Hashable:
    return "bonus", gap


def path_token_face(
    display: MeadowDisplay, layout: PublicLayout, owner: int, value: int
) -> PathTokenFace:
    return PathTokenFace(owner_colour(display, owner), token_label(value), layout.least_text)


def bonus_token_face(
    display: MeadowDisplay, layout: PublicLayout, seat: int, worth: int
) -> BonusToken:
    return BonusToken(display.colour(seat), worth, layout.least_text)


def path_token(display: MeadowDisplay, layout: PublicLayout, token: Token, rect: FRect) -> Keyed:
    return token_key(*token), Placement(rect, path_token_face(display, layout, *token), card=False)


def placed_tokens(display: MeadowDisplay, layout: PublicLayout) -> Placed:
    table = display.view.table
    for site, token in enumerate(table.sites):
        if token:
            yield path_token(display, layout, token, centred((TOKEN, TOKEN), layout.sites[site]))
    for gap, bonus in enumerate(table.gaps):
        if bonus:
            face = bonus_token_face(display, layout, *bonus)
            yield bonus_key(gap), Placement(layout.gaps[gap].inflate(4, 4), face, card=False)


def play_area(cards: CardSet, area: Area, meadow: FRect, surroundings: FRect) -> Placed:
    columns = area.meadow.columns
    for column, place in zip(columns, column_places(meadow, len(columns)), strict=True):
        covered = column.cards[:-1]
        base = ColumnBase(column.ground, len(covered), points(cards, covered))
        yield ("column", column.cards[0]), Placement(place, base)
        # The card beneath stays in place, to be seen while the top one flies in.
        for layer, card in enumerate(column.cards[-2:], start=1):
            face = Compact(cards.all[card], played=True)
            yield card, Placement(inset(place, bottom=BAND), face, layer=layer, card=False)
    for i, place in enumerate(landscape_places(surroundings, len(area.landscapes))):
        pile = area.landscapes[i : i + 1] + area.discoveries[i : i + 1]
        for card, rect in zip(pile, share_place(place) if pile[1:] else [place], strict=True):
            yield card, Placement(rect, Compact(cards.all[card], played=True))


def _unplayed(display: MeadowDisplay, index: int, visible: float = 1000) -> Compact:
    """A card's face, marked with what the player lacks for it and whether it could be played."""
    cards, view = display.rules.cards, display.view
    card = cards.all[index]
    # A card of the hand has its price in the tag beneath it.
    discards = None if index in view.hand.cards else price(cards, view, index)
    return Compact(card, lacking_needs(card, own_area(display)), visible=visible, price=discards)


def _board(display: MeadowDisplay, layout: Layout) -> Placed:
    for card, slot in zip(display.view.table.board, layout.slots, strict=True):
        if card is not None:
            yield card, Placement(slot, _unplayed(display, card))


def _held_tokens(display: MeadowDisplay, layout: Layout) -> Placed:
    table = display.view.table
    for seat, area in enumerate(table.areas):
        for value in area.tokens:
            if seat == display.seat:
                rect = layout.own_token(value)
            else:
                rect = layout.rival_token(seat, value, len(table.size.tokens))
            yield path_token(display, layout, Token(seat, value), rect)


def _hand(display: MeadowDisplay, hand: HandPage) -> Placed:
    raised = display.pointed, *display.decision.marked(Mark.SELECTED)
    for card, rect, width in hand.in_sight:
        visible = rect.w if HandCard(card) in raised else width
        yield card, Placement(rect, _unplayed(display, card, visible))


def _cards_on_offer(display: MeadowDisplay, layout: Layout) -> Placed:
    view, cards = display.view, display.rules.cards
    glimpse, offer = view.hand.glimpse, view.table.offer
    for card, slot in zip(glimpse, layout.glimpse_slots(len(glimpse)), strict=True):
        yield card, Placement(slot, _unplayed(display, card), layer=ON_TOP)
    for card, slot in zip(starting_sides(cards, view).values(), layout.side_slots(), strict=False):
        yield card, Placement(slot, Compact(cards.all[card]))
    if offer:
        over = layout.campfire
        if display.seat in view.table.due:
            over = layout.play_place(own_area(display), offer.place).move(0, -70)
        face = Compact(cards.all[offer.card])
        yield offer.card, Placement(centred(CARD, over), face, theme.BLUE, ON_TOP)
