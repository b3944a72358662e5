"""What a guest makes sure of, so that no host can crash it."""

from game.core.view_checks import ViewChecks, require, within
from tests.toy_game.rules import HAND_SIZE, Dealt, Played, TookTrick


class HighCardChecks(ViewChecks):
    def check_event(self, view, event):
        seats = self.rules.seats
        match event:
            case Dealt(hands):
                possible = view.table.leader is None and len(hands) == seats
            case Played(seat):
                possible = seat in self.rules.due(view)
            case TookTrick(seat):
                possible = len(view.table.trick) == seats and seat in range(seats)
        require(possible, "An event cannot happen at that point of the game.")

    def check_view(self, view, checked):
        table, seats = view.table, self.rules.seats
        require(table.seats == seats and table.leader in range(seats), "A seat does not exist.")
        cards = [*view.hand, *table.played]
        require(within(cards, self.rules.cards.all), "A card does not exist, or is in two places.")
        require(
            len(view.hand) == (0 if view.seat is None else table.hand_size(view.seat))
            and len(table.trick) <= seats
            and len(table.played) <= seats * HAND_SIZE
            and not any(len(taken) % seats for taken in table.taken),
            "There are too many cards somewhere, or too few.",
        )

    def check_position(self, view):
        require(len(view.table.trick) < self.rules.seats, "Nobody has taken a full trick.")

    def was_made(self, before, move, after):
        return move.card in after.table.played
