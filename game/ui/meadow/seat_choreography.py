"""Events as one seat sees them: its own cards face up, and its rivals in brief."""

from collections.abc import Hashable

from pygame import FRect

from game.meadow.rules import events
from game.meadow.rules.state import View
from game.ui.engine.animation import EventAnimation, Flight
from game.ui.engine.geometry import centred
from game.ui.engine.paint.canvas import square
from game.ui.engine.placement import Placement
from game.ui.engine.sprite import Pause
from game.ui.meadow.choreography import TINY_CARD, Choreography, FindPlacement
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.faces import Compact
from game.ui.meadow.layout import ROVER, Layout, road_counter

SHOWN_CARD = (126, 168)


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
            case events.Played(seat, card):
                shown = Placement(centred(SHOWN_CARD, self._layout.campfire), self._face(card))
                home = Placement(centred(TINY_CARD, self._layout.rivals[seat]), self._face(card))
                start = self._placement_of(card) or self._held(seat, card)
                flight = Flight(start, home, pause=Pause(shown, 0.35))
                return EventAnimation(0.3 if self._brisk else 0.8, flights=(flight,))
            case events.RoverTook(card, source):
                start = self._deck("N") if source is None else self._slot(source, card)
                flight = Flight(start, Placement(self._hand_of(ROVER), self._face(card)))
                return EventAnimation(0.12 if self._brisk else 0.45, flights=(flight,))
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
            case events.Played() | events.Offered():
                return EventAnimation(0.35)
            case _:
                return self._seat_event(event)

    def _face(self, card: int) -> Compact:
        return Compact(self._cards.all[card])

    def _hand_of(self, seat: int) -> FRect:
        if seat == self._display.seat:
            return centred(TINY_CARD, self._layout.hand)
        panel = self._layout.rivals[seat]
        return FRect((panel.right - 88, panel.y), TINY_CARD)

    def _marker_of(self, seat: int) -> FRect:
        panel = self._layout.mine if seat == self._display.seat else self._layout.rivals[seat]
        return square((panel.x + 21, panel.y + 19), 26)

    def _roads_of(self, seat: int) -> FRect:
        mine = seat == self._display.seat
        return road_counter(self._layout.surroundings) if mine else self._marker_of(seat)
