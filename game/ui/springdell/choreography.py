"""Where cards come from, and how long each event is dwelt on."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from game.springdell.rules import events
from game.springdell.rules.cards import HAND_SIZE
from game.springdell.rules.public_state import Phase
from game.springdell.rules.state import View
from game.ui.engine.animation import EventAnimation, Flight
from game.ui.engine.audio import Sound
from game.ui.engine.paint.canvas import square
from game.ui.engine.placement import Placement
from game.ui.springdell.faces import Back
from game.ui.springdell.layout import PublicLayout
from game.ui.springdell.sprites import face_down_key, trick_slot

DEALING_GAP = 0.05
SOUNDS: dict[type[events.Event], Sound] = {
    **dict.fromkeys((events.HandDealt, events.Chose, events.Reconsidered), "card"),
    **dict.fromkeys((events.Ordered, events.Picked, events.Joined), "card"),
    **dict.fromkeys((events.Founded, events.Turned, events.Revealed, events.Planted), "flip"),
}


def animation(layout: PublicLayout, before: View, event: events.Event) -> EventAnimation:
    return replace(_motion(layout, before, event), sound=SOUNDS.get(type(event)))


def _motion(layout: PublicLayout, before: View, event: events.Event) -> EventAnimation:
    deck = Placement(layout.deck, Back())
    match event:
        case events.HandDealt(before.seat, cards) | events.Founded(cards):
            return _dealt(deck, cards)
        case events.HandDealt(seat):
            hand = _hand_of(layout, seat)
            return EventAnimation(
                0.12, flights=tuple(Flight(deck, hand, i * 0.03) for i in range(HAND_SIZE))
            )
        case events.Turned(card):
            return _dealt(deck, [card])
        case events.Chose(seat) if before.table.phase is Phase.CHOOSING:
            last = len(before.table.waiting) == 1
            return EventAnimation(
                0.55 if last else 0.1, {face_down_key(seat): _hand_of(layout, seat)}
            )
        case events.Revealed(cards):
            slots = (trick_slot(layout, before.table, seat) for seat in range(len(cards)))
            backs = (Placement(slot, Back()) for slot in slots)
            return EventAnimation(0.75, dict(zip(cards, backs, strict=True)))
        case events.Planted() | events.Ended():
            return EventAnimation(0.75)
        case events.Ordered() | events.Picked() | events.Joined():
            return EventAnimation(0.55)
        case _:
            return EventAnimation()


def _dealt(deck: Placement, cards: Sequence[int]) -> EventAnimation:
    delays: dict[Hashable, float] = {card: i * DEALING_GAP for i, card in enumerate(cards)}
    return EventAnimation(0.4, dict.fromkeys(cards, deck), delays)


def _hand_of(layout: PublicLayout, seat: int) -> Placement:
    return Placement(square(layout.towns[seat].tavern.center, 30).inflate(0, 12), Back())
