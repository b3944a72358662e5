"""Events as the room sees them: every card goes from a hand to its own place."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.meadow.rules import events
from game.meadow.rules.state import View
from game.ui.engine.animation import Cue
from game.ui.meadow.choreography import Choreography
from game.ui.meadow.television.arrangement import foot_key, key_of
from game.ui.meadow.television.faces import UnplayedCard

if TYPE_CHECKING:
    from game.ui.meadow.television.scene import MeadowTelevision


class TelevisionChoreography(Choreography):
    def __init__(self, scene: "MeadowTelevision", before: View) -> None:
        super().__init__(scene, before)
        self._bands = scene.layout.bands

    def _motion(self, event: events.Event) -> Cue:
        match event:
            case events.Played(seat, card) | events.Settled(seat, card):
                cards = self._scene.cards
                keys = key_of(cards, seat, card), foot_key(cards, seat, card)
                entrances = dict.fromkeys(keys, self._held(seat, card))
                return Cue(0.4 if self._in_a_run else 0.8, entrances)
            case events.RoverTook(card):
                # A card of the board is on the stage already, and needs no entrance.
                return Cue(0.12 if self._in_a_run else 0.55, {card: self._deck("N")})
            case _:
                return super()._motion(event)

    def _face(self, card: int) -> UnplayedCard:
        return UnplayedCard(self._scene.cards.all[card])

    def _hand_of(self, seat: int) -> FRect:
        return self._bands[seat].hand

    def _marker_of(self, seat: int) -> FRect:
        return self._bands[seat].marker

    def _roads_of(self, seat: int) -> FRect:
        return self._bands[seat].roads
