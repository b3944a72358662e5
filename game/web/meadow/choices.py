"""Meadow's legal moves as buttons, each filed under the thing that a player would tap."""

from collections import defaultdict

from game.meadow.presentation import words
from game.meadow.presentation.reasons import reason_to_play_on
from game.meadow.rules import board, moves
from game.meadow.rules.cards import CardSet
from game.meadow.rules.legal_moves import legal_moves
from game.meadow.rules.state import View
from game.text.prose import counted, listing
from game.web.screens import Choice, Piece

# The window's pauses before it ends a turn in which nothing is left to do.
SECONDS_TO_UNDO = 2.2
SECONDS_TO_NOTICE = 1.0

BUTTONS = "buttons"
_FROM = ("from the left", "from below", "from the right")


class Choices:
    def __init__(self, cards: CardSet, view: View, colour: int, can_undo: bool) -> None:
        assert view.seat is not None
        self._cards = cards
        self._view = view
        self._area = view.table.areas[view.seat]
        self._colour = colour
        self._can_undo = can_undo
        self.moves = legal_moves(cards, view)
        self._filed: defaultdict[str, list[Choice]] = defaultdict(list)
        for move in self.moves:
            for key in _keys(move):
                self._filed[key].append(self._choice(move))

    def at(self, key: str) -> list[Choice]:
        # A numbered token comes before ?, which is the dearer to spend.
        return sorted(self._filed[key], key=lambda c: c.piece is not None and c.piece.label == "?")

    def has(self, kind: type[moves.Move]) -> bool:
        return any(isinstance(move, kind) for move in self.moves)

    def _choice(self, move: moves.Move) -> Choice:
        label = words.describe(self._cards, self._view, move)
        match move:
            case moves.Notch(token, notch):
                return self._placing(move, f"Take it {_FROM[notch // board.SIDE]}", token)
            case moves.Camp(token) | moves.Bench(token):
                name = "the wild token" if token == board.WILD else f"token {token}"
                return self._placing(move, f"Use {name}", token)
            case moves.Draft():
                return Choice("Take this row", move)
            case moves.Play(_, int(index)):
                column = self._area.meadow.columns[index]
                below = self._cards.all[column.cards[-1]].name
                detail = f"Column {index + 1}. It covers the {listing(column.symbols)}."
                shown = (column.ground, *column.symbols)
                return Choice(f"Play on {below}", move, detail, symbols=shown)
            case moves.Play(_, "left" | "right" as end):
                return Choice(f"Lay it on the {end}", move)
            case moves.Claim():
                return Choice(f"Claim it for {self._bonus()}", move)
            case moves.End() if len(self.moves) == 1:
                pause = SECONDS_TO_UNDO if self._can_undo else SECONDS_TO_NOTICE
                return Choice("End turn", move, after=pause)
            case moves.End() if reason := reason_to_play_on(self._cards, self._view):
                return Choice("End turn", move, question=f"{reason} End your turn anyway?")
            case moves.End():
                return Choice("End turn", move)
            case _:
                return Choice(label, move)

    def _placing(self, move: moves.Move, label: str, token: int) -> Choice:
        return Choice(label, move, piece=Piece(self._colour, board.token_label(token)))

    def _bonus(self) -> str:
        return counted(board.BONUSES[self._area.bonuses], "point")


def _keys(move: moves.Move) -> list[str]:
    """The spots that offer a move."""
    match move:
        case moves.Draft(row):
            return [f"slot-{slot}" for slot in board.row_slots(row)]
        case moves.Notch(_, notch, distance):
            return [f"slot-{board.reach(notch, distance)}"]
        case moves.Take(slot):
            return [f"slot-{slot}"]
        case moves.Settle(side):
            return [f"side-{side}"]
        case moves.Camp(_, action):
            return [f"action-{action}"]
        case moves.Bench():
            return ["bench"]
        case moves.Look(deck):
            return [f"deck-{deck}"]
        case moves.Keep(card) | moves.Play(card) | moves.Discard(card):
            return [f"card-{card}"]
        case moves.Claim(gap):
            return [f"gap-{gap}"]
        case moves.End():
            return [BUTTONS]
