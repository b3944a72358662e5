"""Events as the room sees them: every card goes from a hand to its own place."""

from pygame import FRect

from game.meadow.rules import events
from game.meadow.rules.state import View
from game.ui.engine.animation import EventAnimation
from game.ui.meadow.choreography import Choreography, FindPlacement
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.television.faces import UnplayedCard
from game.ui.meadow.television.layout import Layout
from game.ui.meadow.television.sprites import card_key, foot_key


class TelevisionChoreography(Choreography):
    def __init__(
        self, display: MeadowDisplay, layout: Layout, before: View, placement_of: FindPlacement
    ) -> None:
        super().__init__(display, layout, before, placement_of)
        self._bands = layout.bands

    def _motion(self, event: events.Event) -> EventAnimation:
        match event:
            case events.Played(seat, card) | events.Settled(seat, card):
                cards = self._cards
                keys = card_key(cards, seat, card), foot_key(cards, seat, card)
                entrances = dict.fromkeys(keys, self._held(seat, card))
                return EventAnimation(0.4 if self._brisk else 0.8, entrances)
            case events.RoverTook(card):
                # A card of the board is on the screen already, and needs no entrance.
                return EventAnimation(0.12 if self._brisk else 0.55, {card: self._deck("N")})
            case _:
                return super()._motion(event)

    def _face(self, card: int) -> UnplayedCard:
        return UnplayedCard(self._cards.all[card])

    def _hand_of(self, seat: int) -> FRect:
        return self._bands[seat].hand

    def _marker_of(self, seat: int) -> FRect:
        return self._bands[seat].marker

    def _roads_of(self, seat: int) -> FRect:
        return self._bands[seat].roads
