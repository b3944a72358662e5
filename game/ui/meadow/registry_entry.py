"""Meadow's part of the window, as the registry names it."""

from game.ui.meadow.illustrations import illustrate
from game.ui.meadow.log_art import log_art
from game.ui.meadow.scene import MeadowScene
from game.ui.meadow.score_sheet import draw_score_sheet
from game.ui.meadow.television.scene import MeadowTelevision
from game.ui.table.game_loading import GameWindow

GAME_WINDOW = GameWindow(MeadowScene, MeadowTelevision, illustrate, draw_score_sheet, log_art)
