"""The guide through a whole game that plays itself, for a room to watch."""

from random import Random
from typing import Any

from game.client.bot_player import BotPlayer
from game.hosting.game_provider import InstalledGames
from game.hosting.lesson_match import CLASSMATES
from game.registry import find_game
from game.text.message import Text
from game.ui.engine.control import Action
from game.ui.guide import Guide, GuidedTable, SpeechBubble
from game.ui.learn.coach import Tips, advice, good_move
from game.ui.learn.local_table import start_local_game
from game.ui.services import Services

LETTERS_PER_SECOND = 20
SPEEDS = (1, 2, 4)
OTHERS_SECONDS = 0.7


class DemoGame(Guide):
    def __init__(self, services: Services, game: str) -> None:
        super().__init__()
        self._services = services
        self._tips = Tips()
        self._speed, self._paused = SPEEDS[0], False
        self._words: Text
        self._title, self._words = "Watch a game", "Sit back. I will play this hand, and say why."
        self._move: Any = None
        self._left = len(str(self._words)) / LETTERS_PER_SECOND
        self._game = game
        rivals = CLASSMATES[: 1 if game == "meadow" else 2]
        others = start_local_game(services, game, InstalledGames(saved=False), rivals, self)
        self._others = BotPlayer(others, find_game(game).usual_bot, Random())

    def holds_moves(self, table: GuidedTable) -> bool:
        return True

    def speech(self, table: GuidedTable) -> SpeechBubble | None:
        if table.game.result:
            return None
        buttons: dict[str, Action | None] = {
            "Quit": lambda: self._services.navigator.show_lessons(self._game),
            f"Speed ×{self._speed}": self._change_speed,
            "Play" if self._paused else "Pause": self._toggle_pause,
        }
        route = [] if self._move is None or table.timeline.behind else table.route(self._move)
        return SpeechBubble(
            self._title, self._words, buttons, tuple(route), False, route[0] if route else None
        )

    def update(self, table: GuidedTable, seconds: float) -> bool:
        super().update(table, seconds)
        self.tempo = 0 if self._paused else self._speed
        if not table.on_top or not table.timeline.idle or table.game.result:
            return False
        self._left -= seconds * self.tempo
        if self._left > 0:
            return False
        move, self._move = self._move, None
        if move is not None:
            table.play(move)
        elif not table.is_due:
            self._others.move()
            self._left = OTHERS_SECONDS
            self._title, self._words = "The others play", table.timeline.log[-1]
        elif tip := self._tips.new_one(table):
            self._say("A rule", tip)
        else:
            self._move = good_move(table)
            if len(table.game.rules.legal_moves(table.history.view)) > 1:
                self._say("My move", advice(table, self._move))
        return True

    def _say(self, title: str, words: Text) -> None:
        self._title, self._words, self._left = title, words, len(str(words)) / LETTERS_PER_SECOND

    def _change_speed(self) -> None:
        self._speed = SPEEDS[(SPEEDS.index(self._speed) + 1) % len(SPEEDS)]

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
