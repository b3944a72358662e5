"""Where cards come from, and how long each event is dwelt on."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from pygame import FRect

from game.springdell.presentation.summaries import forest_planted
from game.springdell.rules import events
from game.springdell.rules.cards import HAND_SIZE
from game.springdell.rules.public_state import Phase
from game.springdell.rules.state import View
from game.ui.engine.animation import EventAnimation, Flight
from game.ui.engine.audio import Sound
from game.ui.engine.geometry import centred
from game.ui.engine.moment import Moment
from game.ui.engine.placement import Placement
from game.ui.engine.sprite import Pause
from game.ui.springdell.display import SpringdellDisplay
from game.ui.springdell.faces import Back
from game.ui.springdell.public_layout import PublicLayout
from game.ui.springdell.sprites import face_down_key, face_up, towns, trick_slot

DEALING_GAP = 0.05
READING_SECONDS = 0.9
"""For which another player's pick is held up."""
HELD_UP = 176, 232
HELD_UP_GAP = 14
"""Its owner's shape stands out so far above it."""
LEAST_HELD_UP = 0.7
LEAVES = "#8fd065"
SOUNDS: dict[type[events.Event], Sound] = {
    **dict.fromkeys((events.HandDealt, events.Chose, events.Reconsidered), "card"),
    **dict.fromkeys((events.Ordered, events.Picked, events.Joined), "card"),
    **dict.fromkeys((events.Founded, events.Turned, events.Revealed, events.Planted), "flip"),
}


def animation(
    display: SpringdellDisplay,
    layout: PublicLayout,
    before: View,
    event: events.Event,
    mover: int | None,
) -> EventAnimation:
    """`mover` is the seat whose picks are made at this screen, and so need no holding up."""
    if isinstance(event, events.Picked) and event.seat != mover:
        motion = _held_up(display, layout, event)
    else:
        motion = _motion(display, layout, before, event)
    return replace(motion, sound=SOUNDS.get(type(event)))


def _motion(
    display: SpringdellDisplay, layout: PublicLayout, before: View, event: events.Event
) -> EventAnimation:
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
        case events.Planted(seat, card):
            forest = towns(display.rules.cards, layout, display.view.table)[card].rect
            words = forest_planted(display.name(seat))
            return EventAnimation(1.3, moment=Moment(forest, words, layout.village, LEAVES))
        case events.Ended():
            return EventAnimation(0.75)
        case events.Ordered() | events.Picked() | events.Joined():
            return EventAnimation(0.55)
        case _:
            return EventAnimation()


def _held_up(
    display: SpringdellDisplay, layout: PublicLayout, pick: events.Picked
) -> EventAnimation:
    face = face_up(display.rules.cards, layout, pick.card)
    rect = held_up_place(layout, pick.seat)
    shown = Placement(rect, face, ring=display.colour(pick.seat), ring_shape=28)
    return EventAnimation(READING_SECONDS + 0.4, pauses={pick.card: Pause(shown, READING_SECONDS)})


def held_up_place(layout: PublicLayout, seat: int) -> FRect:
    """In the picker's own column, clear of the trick, and under their header if there is room."""
    town, (width, height) = layout.towns[seat], HELD_UP
    table = layout.trick.unionall([layout.springdell, *(t.ground for t in layout.towns.values())])
    top = town.header.line.bottom + HELD_UP_GAP
    scale = min(max(1, town.plots[0].w * 1.4 / width), town.ground.w / width)
    if (fitting := (table.bottom - top) / height) >= LEAST_HELD_UP:
        scale = min(scale, fitting)
    else:
        top = town.header.score.top - HELD_UP_GAP - height * scale
    return centred((width * scale, height * scale), town.ground).move_to(top=top)


def _dealt(deck: Placement, cards: Sequence[int]) -> EventAnimation:
    delays: dict[Hashable, float] = {card: i * DEALING_GAP for i, card in enumerate(cards)}
    return EventAnimation(0.4, dict.fromkeys(cards, deck), delays)


def _hand_of(layout: PublicLayout, seat: int) -> Placement:
    return Placement(centred((30, 42), layout.towns[seat].header.portrait), Back())
