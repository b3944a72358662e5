from game.presentation.log import MatchLog
from game.registry import GAMES


def log_of(match, viewpoint=None):
    return MatchLog(match, GAMES[match.rules.name].presenter(match.rules), viewpoint)


def lines_of(match, viewpoint=None):
    return [*map(str, log_of(match, viewpoint).at().lines)]
