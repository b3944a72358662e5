"""Springdell's part of the window, as the registry names it."""

from game.ui.springdell.illustrations import illustrate
from game.ui.springdell.log_art import log_art
from game.ui.springdell.scene import SpringdellScene
from game.ui.springdell.score_sheet import draw_score_sheet
from game.ui.springdell.television.scene import SpringdellTelevision
from game.ui.table.game_loading import GameWindow

GAME_WINDOW = GameWindow(
    SpringdellScene, SpringdellTelevision, illustrate, draw_score_sheet, log_art
)
