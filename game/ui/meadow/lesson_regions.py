"""The parts of a seat's Meadow table, by the names that lessons use."""

from pygame import FRect

from game.ui.meadow.hand_layout import HandPage
from game.ui.meadow.layout import Layout


def regions(layout: Layout, hand: HandPage) -> dict[str, FRect | None]:
    held = [card.rect for card in hand.in_sight]
    return {
        "board": layout.board,
        "decks": _around(layout.decks),
        "campfire": layout.campfire,
        "goals": _around(layout.goals + layout.gaps),
        "rounds": _around(layout.stones),
        "rivals": layout.rivals,
        "meadow": layout.meadow,
        "surroundings": layout.surroundings,
        "hand": _around(held or [layout.hand]),
        "tokens": layout.tokens,
        "prompt": layout.prompt,
        "buttons": _around([layout.undo, layout.end]),
        "log": layout.rivals,
    }


def _around(rects: list[FRect]) -> FRect:
    return rects[0].unionall(rects)
