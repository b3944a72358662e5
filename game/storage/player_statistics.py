"""How each person has done, worked out from the finished games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.storage.save_index import SaveSummary


@dataclass
class PlayerStatistics:
    wins: int = 0
    scores: list[int] = field(default_factory=list)
    """Against other players."""
    solo_scores: list[int] = field(default_factory=list)

    @property
    def games(self) -> int:
        return len(self.scores) + len(self.solo_scores)

    @property
    def average(self) -> float:
        return sum(self.scores + self.solo_scores) / self.games


def player_statistics(games: Iterable[SaveSummary], game: str) -> dict[str, PlayerStatistics]:
    """By name, from the most games played. A shared win is a win, and so is winning a solo game."""
    table: dict[str, PlayerStatistics] = defaultdict(PlayerStatistics)
    for saved in games:
        if (result := saved.result) and result.finished and result.game == game:
            for seat, player in enumerate(saved.players):
                if not player.bot:
                    statistics = table[player.name]
                    statistics.wins += seat in result.winners
                    scores = statistics.solo_scores if result.non_players else statistics.scores
                    scores.append(result.scores[seat])
    return dict(sorted(table.items(), key=lambda pair: -pair[1].games))
