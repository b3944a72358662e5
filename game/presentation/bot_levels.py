"""The levels of bots, in words."""

from game.text.message import Text, pgettext

_NAMES = {
    "random": pgettext("bot level", "random"),
    "easy": pgettext("bot level", "easy"),
    "normal": pgettext("bot level", "normal"),
    "hard": pgettext("bot level", "hard"),
}


def level_name(level: str) -> Text:
    """A level that only another version of Fireside has goes by its id."""
    return _NAMES.get(level, level)
