"""Events as one seat sees them: its own cards face up, and the others' from across the table."""

from collections.abc import Hashable

from pygame import FRect

from game.meadow.rules import events
from game.meadow.rules.state import View
from game.ui.engine.animation import EventAnimation, Flight
from game.ui.engine.geometry import centred
from game.ui.engine.placement import Placement
from game.ui.meadow.choreography import TINY_CARD, Choreography, FindPlacement
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.layout import Layout


class SeatChoreography(Choreography):
    def __init__(
        self, display: MeadowDisplay, layout: Layout, before: View, placement_of: FindPlacement
    ) -> None:
        super().__init__(display, layout, before, placement_of)
        self._layout = layout

    def _motion(self, event: events.Event) -> EventAnimation:
        match event:
            case events.SeatEvent(self._display.seat):
                return self._own_event(event)
            case _:
                return super()._motion(event)

    def _own_event(self, event: events.SeatEvent) -> EventAnimation:
        match event:
            case events.Drew(_, deck, int(card)):
                return EventAnimation(0.12, {card: self._deck(deck)})
            case events.Looked(_, deck, _, cards):
                delays: dict[Hashable, float] = {card: 0.08 * i for i, card in enumerate(cards)}
                return EventAnimation(0.4, dict.fromkeys(cards, self._deck(deck)), delays)
            case events.Kept(_, kept):
                glimpse = self._before.hand.glimpse
                rest = zip(glimpse, self._layout.glimpse_slots(len(glimpse)), strict=True)
                flights = (
                    Flight(Placement(slot, self._face(card)), self._deck_of(card))
                    for card, slot in rest
                    if card != kept
                )
                return EventAnimation(0.4, flights=tuple(flights))
            case events.Discarded(_, deck, int(card)):
                start = self._placement_of(card)
                return EventAnimation(
                    0.1, flights=(Flight(start, self._deck(deck)),) if start else ()
                )
            case events.Took():
                return EventAnimation(0.06 if self._brisk else 0.25)
            case events.Played() | events.Offered() | events.Settled():
                return EventAnimation(0.35)
            case _:
                return self._seat_event(event)

    def _hand_of(self, seat: int) -> FRect:
        mine = seat == self._display.seat
        return centred(TINY_CARD, self._layout.hand) if mine else super()._hand_of(seat)

    def _portrait_of(self, seat: int) -> FRect:
        return self._layout.portrait if seat == self._display.seat else super()._portrait_of(seat)

    def _roads_of(self, seat: int) -> FRect:
        return self._layout.roads if seat == self._display.seat else super()._roads_of(seat)
