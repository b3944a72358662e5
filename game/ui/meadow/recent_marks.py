"""Rings round what the others have done since this viewpoint's last turn."""

from collections.abc import Hashable, Iterator
from dataclasses import replace

from game.meadow.rules import events
from game.ui.engine.placement import Placement
from game.ui.meadow.display import MeadowDisplay, owner_colour
from game.ui.meadow.faces import CardFace, least_symbol
from game.ui.meadow.play_area import card_key
from game.ui.meadow.public_layout import ROVER
from game.ui.meadow.sprites import bonus_key, token_key
from game.ui.meadow.tokens import BonusToken, PathTokenFace


def ringed(
    placements: dict[Hashable, Placement], display: MeadowDisplay
) -> dict[Hashable, Placement]:
    placements = placements.copy()
    for key, owner in _changes(display):
        match placements.get(key):
            case Placement(face=PathTokenFace() | BonusToken() as face) as token:
                placements[key] = replace(token, face=replace(face, recent=True))
            case Placement() as card:
                placements[key] = with_ring(card, owner_colour(display, owner))
    return placements


def with_ring(card: Placement, colour: int) -> Placement:
    assert isinstance(card.face, CardFace)
    return replace(card, ring=colour, ring_shape=least_symbol(card.face.least_text))


def _changes(display: MeadowDisplay) -> Iterator[tuple[Hashable, int]]:
    """A new card of the board counts as the work of whoever took the one before it."""
    table, takers = display.view.table, dict[int | None, int]()
    for event in display.recent:
        match event:
            case events.Played(seat, card):
                yield card_key(display.rules.cards, seat, card), seat
            case events.Claimed(seat, gap):
                yield bonus_key(gap), seat
            case events.Placed(seat, value, site) if table.sites[site] == (seat, value):
                yield token_key(seat, value), seat
            case events.RoverPlaced(token, int(site)) if table.sites[site] == token:
                yield token_key(*token), token.owner
            case events.Took(seat, slot) if table.round:
                takers[slot] = seat
            case events.RoverTook(card, int(slot)):
                takers[slot] = ROVER
                yield card, ROVER
            case events.Refilled(slot, card) if slot in takers and table.board[slot] == card:
                yield card, takers.pop(slot)
