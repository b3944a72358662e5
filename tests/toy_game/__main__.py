"""The `fireside` command with High Card added: `python -m tests.toy_game simulate high_card …`."""

from importlib.metadata import entry_points

from game.registry import GAMES
from tests.toy_game.entry import HIGH_CARD

GAMES[HIGH_CARD.rules.name] = HIGH_CARD
entry_points(group="console_scripts")["fireside"].load()()
