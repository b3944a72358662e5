"""What a game provides in order to be played on a phone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.client.guest import ClientGame
from game.text.prose import listing
from game.web.screens import Layout, Panel, Piece, Prompt


class Presenter(ABC):
    """One seat's latest view, as things to look at and to tap."""

    def __init__(self, game: ClientGame, seat: int) -> None:
        self.game = game
        self.seat = seat
        self.names = game.names
        self.step = game.histories[seat].steps[-1]
        self.outcome = game.rules.outcome(self.step.view)
        self.due: Sequence[int] = game.rules.due(self.step.view)

    @abstractmethod
    def prompt(self) -> Prompt:
        """What to do, or who is being waited for."""

    @abstractmethod
    def task(self) -> str:
        """A name for what the seat is attending to. The page stays put while it is the same."""

    @abstractmethod
    def layout(self) -> Layout: ...

    @abstractmethod
    def account(self, seat: int) -> Panel:
        """Where a seat's final score comes from."""

    def verdict(self) -> str:
        winners = self.outcome.winners
        if len(winners) > 1:
            return f"{listing(self.names[seat] for seat in winners)} share the win"
        return "You win!" if winners == (self.seat,) else f"{self.names[winners[0]]} wins"

    def piece(self, seat: int, label: str = "") -> Piece:
        return Piece(self.game.setup.players[seat].colour, label)

    def waiting_for(self) -> str:
        return f"Waiting for {listing(self.names[seat] for seat in self.due)}."

    def others(self) -> list[int]:
        """In turn order, from the next seat on."""
        return [(self.seat + step) % len(self.names) for step in range(1, len(self.names))]
