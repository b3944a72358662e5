"""Springdell's pictures in the log."""

from game.springdell.rules.springdell_rules import SpringdellRules
from game.ui.engine.paint.canvas import Face, Point
from game.ui.springdell.faces import Building
from game.ui.springdell.zoom import ZOOMED_TEXT
from game.ui.table.log import LogArt


def log_art(rules: SpringdellRules) -> LogArt:
    def large_card(card: int) -> tuple[Face, Point]:
        return Building(rules.cards.type_of[card], card, least_text=ZOOMED_TEXT), (300, 420)

    return LogArt(large_card)
