"""Which card and token of a view lies where. A card's key is its index."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from pygame import FRect

from game.meadow.rules.area import Area, Meadow
from game.meadow.rules.cards import Card, CardSet
from game.meadow.rules.placement import unmet_needs
from game.meadow.rules.scoring import points
from game.ui.engine.animation import Placement
from game.ui.engine.geometry import centred, inset
from game.ui.engine.paint import theme
from game.ui.meadow.faces import BAND, ColumnBase, Compact
from game.ui.meadow.layout import CARD, TOKEN, column_places, landscape_places, share_place

if TYPE_CHECKING:
    from game.ui.meadow.base_scene import MeadowTable
    from game.ui.meadow.scene import MeadowScene

Keyed = tuple[Hashable, Placement]
Placed = Iterator[Keyed]

ON_TOP = 10
"""The layer of what hovers over the table."""


def arrange(scene: "MeadowScene") -> dict[Hashable, Placement]:
    layout, area = scene.layout, scene.near_area
    return {
        **dict(_board(scene)),
        **dict(_held_tokens(scene)),
        **dict(placed_tokens(scene)),
        **dict(play_area(scene.cards, area, layout.meadow, layout.surroundings)),
        **dict(_hand(scene)),
        **dict(_choices(scene)),
    }


def unplayed(scene: "MeadowScene", index: int, visible: float = 1000) -> Compact:
    """A card's face, marked with what the player lacks for it and whether it could be played."""
    card, area = scene.cards.all[index], scene.near_area
    if not area.meadow.columns:
        return Compact(card, visible=visible)
    way = None if index in scene.view.hand.cards else scene.fit(index)
    room = {"landscape": area.roads, "discovery": area.open_landscapes}.get(card.type, 1)
    lacking = _lacking(card, area.meadow) + (() if room else (None,))
    return Compact(card, lacking, visible=visible, price=way.discards if way else None)


@lru_cache(maxsize=256)
def _lacking(card: Card, meadow: Meadow) -> tuple[int | None, ...]:
    return tuple(unmet_needs(card, meadow))


def play_area(cards: CardSet, area: Area, meadow: FRect, surroundings: FRect) -> Placed:
    columns = area.meadow.columns
    for column, place in zip(columns, column_places(meadow, len(columns)), strict=True):
        *covered, _ = column.cards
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


def _board(scene: "MeadowScene") -> Placed:
    for card, slot in zip(scene.view.table.board, scene.layout.slots, strict=True):
        if card is not None:
            yield card, Placement(slot, unplayed(scene, card))


def path_token(scene: "MeadowTable", owner: int, value: int, rect: FRect) -> Keyed:
    return ("token", owner, value), Placement(rect, scene.path_token(owner, value), card=False)


def placed_tokens(scene: "MeadowTable") -> Placed:
    table, layout = scene.view.table, scene.layout
    for site, placed in enumerate(table.sites):
        if placed:
            yield path_token(scene, *placed, centred((TOKEN, TOKEN), layout.sites[site]))
    for gap, bonus in enumerate(table.gaps):
        if bonus:
            face = scene.bonus_token(*bonus)
            yield ("bonus", gap), Placement(layout.gaps[gap].inflate(4, 4), face, card=False)


def _held_tokens(scene: "MeadowScene") -> Placed:
    table, layout = scene.view.table, scene.layout
    for seat, area in enumerate(table.areas):
        for value in area.tokens:
            if seat == scene.seat:
                rect = layout.own_token(value)
            else:
                rect = layout.rival_token(seat, value, len(table.size.tokens))
            yield path_token(scene, seat, value, rect)


def _hand(scene: "MeadowScene") -> Placed:
    for card, slot, visible in scene.hand_page():
        raised = scene.focus.key == f"hand:{card}" or card == scene.selection.card
        yield card, Placement(slot, unplayed(scene, card, slot.w if raised else visible))


def _choices(scene: "MeadowScene") -> Placed:
    view, layout = scene.view, scene.layout
    glimpse, offer = view.hand.glimpse, view.table.offer
    for card, slot in zip(glimpse, layout.glimpse_slots(len(glimpse)), strict=True):
        yield card, Placement(slot, unplayed(scene, card), layer=ON_TOP)
    if scene.settling:
        for side, slot in enumerate(layout.side_slots()):
            yield scene.cards.side(side), Placement(slot, Compact(scene.cards.start[side]))
    if offer:
        mine = scene.seat in view.table.due
        over = scene.place_rect(offer.place).move(0, -70) if mine else layout.campfire
        face = Compact(scene.cards.all[offer.card])
        yield offer.card, Placement(centred(CARD, over), face, theme.BLUE, ON_TOP)
