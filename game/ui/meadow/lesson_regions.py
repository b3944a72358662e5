"""The parts of a seat's Meadow table, by the names that lessons use."""

from pygame import FRect

from game.ui.meadow.hand_scrolling import HandPage
from game.ui.meadow.layout import Layout


def regions(layout: Layout, hand: HandPage) -> dict[str, FRect | None]:
    held = [card.rect.inflate(0, 20).move(0, 10) for card in hand.in_sight]
    return {
        "board": layout.board,
        "decks": _around(layout.decks),
        "campfire": layout.campfire,
        "goals": _around(layout.goals + layout.gaps),
        "rounds": _around(layout.stones),
        "rivals": _around([*layout.rivals.values()]),
        "meadow": layout.meadow,
        "surroundings": layout.surroundings,
        "hand": _around(held or [layout.hand]),
        "tokens": layout.mine,
        "prompt": layout.prompt,
        "buttons": _around([layout.undo, layout.end]),
        "log": layout.log,
    }


def _around(rects: list[FRect]) -> FRect:
    return rects[0].unionall(rects)
