"""The finished games, and how everyone has done in them."""

from pathlib import Path

from pygame import FRect

from game.registry import GAMES
from game.storage.player_statistics import player_statistics
from game.storage.save_index import SaveSummary
from game.ui.engine.geometry import centred, inset, rows
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.menus.saved_games import SavedGames

NAMES = 6
COLUMNS = {"Games": 190, "Wins": 240, "Average": 312, "Best solo": 392}


class HistoryScene(SavedGames):
    heading = "History"
    verb = "Replay"
    if_empty = "Every game that you finish, as host or as guest, can be watched again here."
    finished = True

    def open(self, path: Path) -> None:
        self.services.navigator.show_replay(path)

    def caption(self, saved: SaveSummary) -> str:
        assert saved.result
        scores = [
            (score, player.name)
            for score, player in zip(saved.result.scores, saved.players, strict=True)
        ]
        scores += [
            (score, str(GAMES[saved.result.game].presenter.non_players[key]))
            for key, score in saved.result.non_players.items()
        ]
        return ",  ".join(f"{name} {score}" for score, name in sorted(scores, reverse=True))

    def panels(self) -> tuple[FRect, ...]:
        both = centred((1220, 640), self.services.stack.area)
        return inset(both, right=460), inset(both, left=776)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places = rows(inset(self.panels()[1], 26, 26, 26, 20), len(GAMES), 16)
        for game, place in zip(GAMES, places, strict=True):
            canvas.text(
                GAMES[game].rules.title, theme.SUBHEADING.sized(22), (place.x, place.y + 18)
            )
            table = player_statistics(self.games, game)
            solo = 1 in GAMES[game].rules.seat_counts
            lines: list[tuple[str, ...]] = (
                [("", *list(COLUMNS)[: 3 + solo])] if table else [("No games yet",)]
            )
            for name, standing in list(table.items())[:NAMES]:
                best = max(standing.solo_scores, default="")
                lines.append(
                    (
                        name,
                        *map(str, (standing.games, standing.wins, f"{standing.average:.1f}", best)),
                    )
                )
            for number, (name, *figures) in enumerate(lines):
                y, style = (
                    place.y + 56 + 34 * number,
                    theme.BODY if number else theme.NOTE.sized(16),
                )
                canvas.text(name, style, (place.x, y), room=140)
                for figure, x in zip(figures, COLUMNS.values(), strict=False):
                    canvas.text(
                        figure,
                        theme.NUMBER.sized(18) if number else style,
                        (place.x + x, y),
                        "right",
                    )
