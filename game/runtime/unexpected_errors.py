"""What a player is told about an error that nobody foresaw."""

from game.core.errors import GameError
from game.storage.error_log import log_error
from game.storage.folders import log_file
from game.text.message import _


class UnexpectedError(GameError):
    """Stands for an error that has been logged."""


def logged(doing: str, error: Exception) -> UnexpectedError:
    """Log the error, and return one that says where to find it."""
    log_error(doing, error)
    return UnexpectedError(
        _("Fireside ran into an unexpected error. The log is in {file}", file=log_file())
    )
