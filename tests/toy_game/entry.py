"""What a real game would have as its entry in `GAMES`, in game/registry.py."""

from pathlib import Path

from game.registry import Game
from tests.toy_game.bot import win_if_possible
from tests.toy_game.presenter import HighCardPresenter
from tests.toy_game.rules import HighCard
from tests.toy_game.view_checks import HighCardChecks

HIGH_CARD = Game(
    rules=HighCard,
    cards=Path(__file__).with_name("cards.toml"),
    checks=HighCardChecks,
    bots={"easy": win_if_possible},
    presenter=HighCardPresenter,
)
