"""Whether the views and events that a host sends can belong to a game of Springdell."""

from msgspec.structs import replace

from game.core.view_checks import ViewChecks, distinct, require, within
from game.springdell.rules import events
from game.springdell.rules.cards import FOUNDING_CARDS, HAND_SIZE, CardSet
from game.springdell.rules.moves import Choose, Move, Plant
from game.springdell.rules.public_state import Phase, PublicState
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View, secret_choices, was_made
from game.springdell.rules.trick import TRICKS


class SpringdellChecks(ViewChecks[SpringdellRules, View, Move, events.Event]):
    def check_event(self, view: View, event: events.Event) -> None:
        _check_event(view, event)

    def check_view(self, view: View, checked: View) -> None:
        _check_view(self.rules.cards, view, checked)

    def check_position(self, view: View) -> None:
        _check_position(self.rules.cards, view)

    def was_made(self, before: View, move: Move, after: View) -> bool:
        return was_made(before, move, after)


def _check_event(view: View, event: events.Event) -> None:
    table, phase, seats = view.table, view.table.phase, range(len(view.table.towns))
    match event:
        case events.Chose(seat, choice):
            secret = phase in (Phase.CHOOSING, Phase.PLANTING) and seat in table.waiting
            possible = secret and (choice is not None) == (seat == view.seat)
        case events.Picked(seat, card):
            possible = phase is Phase.PICKING and seat in table.due and card in table.trick
        case events.Reconsidered(seat):
            possible = seat == view.seat and view.choice is not None
        case events.Revealed(played):
            possible = phase is Phase.CHOOSING and len(played) == len(seats)
        case events.Planted(seat, card):
            possible = phase is Phase.PLANTING and seat in seats and card in table.towns[seat].cards
        case events.Ordered():
            possible = phase is Phase.PLANTING
        case events.Joined(card):
            possible = phase is Phase.PICKING and table.trick == (card,)
        case events.Turned() | events.Ended():
            possible = phase in (Phase.DEALING, Phase.PICKING) and not table.waiting
        case events.HandDealt(seat, dealt):
            size = HAND_SIZE if seat == view.seat else 0
            possible = phase is Phase.DEALING and seat in seats and len(dealt) == size
        case events.Founded():
            possible = phase is Phase.DEALING
    require(possible, "An event cannot happen at that point of the game.")


def _check_view(cards: CardSet, view: View, checked: View) -> None:
    table, phase, seats = view.table, view.table.phase, len(checked.table.towns)
    require(within(table.waiting, range(seats)), "A seat does not exist.")
    require(len(table.towns) == seats, "A view has the wrong number of seats.")
    require(view.choice is None or _may_be_chosen(view), "A secret choice is impossible.")
    # Most events are secret choices, which change nothing else.
    if view.hand is checked.hand and replace(table, waiting=checked.table.waiting) == checked.table:
        return
    revealed = seats if phase in (Phase.PLANTING, Phase.PICKING) else 0
    require(
        len(table.hand_sizes) == seats
        and len(table.plays) == revealed
        and len(table.order) == (seats if phase is Phase.PICKING else 0),
        "A view has the wrong number of seats.",
    )
    require(within(table.order, range(seats)), "A seat does not exist.")
    known = _known(view)
    played = (play.card for play in table.plays)
    require({*known, *played} <= cards.type_of.keys(), "A card does not exist.")
    require(distinct(known), "A card is in two places.")
    require(
        0 <= table.deck <= len(cards.type_of)
        and (phase is not Phase.DEALING) <= table.trick_number <= TRICKS
        and 0 <= min(table.hand_sizes) <= max(table.hand_sizes) <= HAND_SIZE
        and len(view.hand) == (0 if view.seat is None else table.hand_sizes[view.seat])
        and len(table.trick) <= revealed + 1
        and len(table.springdell) <= FOUNDING_CARDS + TRICKS
        and all(len(town.cards) + len(town.forests) <= TRICKS for town in table.towns),
        "There are too many cards somewhere, or too few.",
    )


def _may_be_chosen(view: View) -> bool:
    table = view.table
    match view.choice:
        case Choose(card):
            return table.phase is Phase.CHOOSING and card in view.hand
        case Plant(card) if view.seat is not None:
            # It is a Forest one event before the choice is forgotten.
            town = table.towns[view.seat]
            return table.phase is Phase.PLANTING and card in town.cards + town.forests
        case _:
            return table.phase is Phase.PLANTING and view.seat is not None


def _known(view: View) -> list[int]:
    known = [*view.hand, *view.table.springdell, *view.table.trick]
    for town in view.table.towns:
        known += town.cards + town.forests
    return known


def _check_position(cards: CardSet, view: View) -> None:
    table = view.table
    require(_can_go_on(table), "The game cannot go on from that position.")
    hidden = table.deck + sum(table.hand_sizes) - len(view.hand)
    require(len(_known(view)) + hidden == len(cards.type_of), "A card is missing.")
    if (seat := view.seat) is not None:
        made = [] if seat in table.waiting else secret_choices(table, seat, view.hand)
        require(
            view.choice in made if made else view.choice is None, "A secret choice is impossible."
        )


def _can_go_on(table: PublicState) -> bool:
    to_come, waiting = TRICKS - table.trick_number, table.waiting
    to_take = waiting if table.phase is Phase.PICKING else range(len(table.towns))
    if table.phase is Phase.OVER:
        return not (waiting or table.trick or to_come or any(table.hand_sizes))
    for seat, town in enumerate(table.towns):
        if len(town.cards) + len(town.forests) + (seat in to_take) > table.trick_number:
            return False
    in_hand = to_come + (table.phase is Phase.CHOOSING)
    if not waiting or table.deck < to_come or set(table.hand_sizes) != {in_hand}:
        return False
    match table.phase:
        case Phase.CHOOSING:
            return len(table.trick) == 1
        case Phase.PLANTING:
            can_plant = all(table.towns[seat].cards for seat in waiting)
            return can_plant and table.trick[1:] == tuple(play.card for play in table.plays)
        case Phase.PICKING:
            return table.order[-len(waiting) :] == waiting and len(table.trick) == len(waiting) + 1
        case _:
            return False
