"""Which cards and tokens glow, lift or follow the pointer."""

from collections.abc import Hashable
from dataclasses import replace

from game.meadow.presentation import targets as t
from game.meadow.rules.moves import Move
from game.presentation.decision import Choice, Mark, Target
from game.ui.engine.control import Control
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Point
from game.ui.engine.placement import Placement
from game.ui.meadow.card_controls import CardControl
from game.ui.meadow.display import MeadowDisplay, own_seat
from game.ui.meadow.sprites import ON_TOP, token_key
from game.ui.table.keys import ListedChoice

LIFT = 6
AT_A_PRICE = "#fff3c4"


def considered_choice(display: MeadowDisplay) -> Choice[Move] | None:
    """The one choice that the pointer, with the selection so far, would lead to."""
    key, choices = display.pointed, display.decision.listed
    if isinstance(key, ListedChoice):
        choices = choices[key.index : key.index + 1]
    elif isinstance(key, t.Site) or (isinstance(key, t.Slot) and not choices):
        choices = state.choices if (state := display.state(key)) else ()
    return choices[0] if len(choices) == 1 else None


def considered_slots(display: MeadowDisplay) -> list[t.Slot]:
    """What that choice would take from the board."""
    choice = considered_choice(display)
    return [target for target in choice.targets if isinstance(target, t.Slot)] if choice else []


def marked(
    placements: dict[Hashable, Placement],
    display: MeadowDisplay,
    focused: Control | None,
    dragged_to: Point | None,
) -> dict[Hashable, Placement]:
    placements, decision = placements.copy(), display.decision

    def change(key: Hashable, glow: str | None = None, lift: float = 0) -> None:
        if placement := placements.get(key):
            placements[key] = replace(
                placement,
                rect=placement.rect.move(0, -lift),
                glow=glow or placement.glow,
                layer=placement.layer + (3 if lift else 0),
            )

    for target in decision.marked(Mark.READY):
        costly = Mark.COSTLY in decision.targets[target].marks
        change(_placement_key(display, target), AT_A_PRICE if costly else theme.PLAYABLE)
    selected = decision.marked(Mark.SELECTED)
    chosen = {_placement_key(display, target) for target in selected + considered_slots(display)}
    for key in chosen:
        change(key, theme.BLUE, LIFT if isinstance(key, int) else 0)
    if dragged_to is not None:
        for target in selected:
            if placement := placements.get(key := _placement_key(display, target)):
                rect = placement.rect.move_to(center=dragged_to)
                placements[key] = replace(placement, rect=rect, layer=ON_TOP, held=True)
    elif isinstance(focused, CardControl) and focused.cards[0] not in chosen:
        lifts = focused.action or isinstance(focused.key, t.HandCard)
        change(focused.cards[0], lift=LIFT if lifts else 0)
    return placements


def _placement_key(display: MeadowDisplay, target: Target) -> Hashable:
    """None for a target that is neither a card nor a token."""
    match target:
        case t.HandCard(card) | t.GlimpsedCard(card):
            return card
        case t.StartingSide(side):
            return display.rules.cards.side(side)
        case t.Slot(slot):
            return display.view.table.board[slot]
        case t.PathToken(value):
            return token_key(own_seat(display), value)
        case _:
            return None
