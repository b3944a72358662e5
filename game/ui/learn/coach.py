"""The guide in a real game: it gives a hint when asked, and a beginner each rule as it comes up."""

from random import Random
from typing import Any

from game.core.rules import HINTS
from game.hosting.host_config import BOT, ME, HostConfig
from game.learning.lessons import tips
from game.registry import find_game
from game.text.message import Text, _
from game.ui.engine.control import Control
from game.ui.guide import Guide, GuidedTable, SpeechBubble
from game.ui.services import Services
from game.ui.widgets.buttons import Button


def play_with_coach(services: Services, game: str) -> None:
    plan = HostConfig(game, (ME, f"{BOT}easy"), {HINTS: "on"}, private=True, at_once=True)
    services.navigator.go_to(plan, Coach(beginner=True))


def good_move(table: GuidedTable) -> Any:
    game = find_game(table.game.rules.name)
    return game.bot(game.usual_bot)(table.game.rules, table.history.view, Random(0))


def advice(table: GuidedTable, move: Any) -> Text:
    game, view = table.game, table.history.view
    reason = find_game(game.rules.name).coaching(game.rules).reason(view, move)
    return _("{move}. {reason}", move=game.presenter.describe(view, move), reason=reason)


def _decision(table: GuidedTable) -> tuple[int | None, int]:
    return table.seat, table.history.decision


class Tips:
    """Each rule is explained once."""

    def __init__(self) -> None:
        self._told: set[str] = set()

    def new_one(self, table: GuidedTable) -> str | None:
        rules = table.game.rules
        for topic in find_game(rules.name).coaching(rules).topics(table.history.view):
            if topic not in self._told:
                self._told.add(topic)
                return tips(rules.name)[topic]
        return None


class Coach(Guide):
    casual = False

    def __init__(self, beginner: bool = False) -> None:
        super().__init__()
        self._tips = Tips() if beginner else None
        self._tip: str | None = None
        self._hint: Any = None
        self._decision: tuple[int | None, int] | None = None
        """The seat and the decision that the words are about."""

    def ends_turns(self) -> bool:
        return self._tip is None

    def update(self, table: GuidedTable, seconds: float) -> bool:
        super().update(table, seconds)
        if self._decision == _decision(table):
            return False
        speaking = bool(self._tip or self._hint)
        self._hush()
        if table.timeline.idle and table.is_due:
            self._decision = _decision(table)
            self._tip = self._tips.new_one(table) if self._tips else None
        return speaking or bool(self._tip)

    def controls(self, table: GuidedTable) -> list[Control]:
        ask = (lambda: self._give_hint(table)) if table.is_due else None
        return [Button("hint", table.hint_place(), ask, "Hint"), *super().controls(table)]

    def speech(self, table: GuidedTable) -> SpeechBubble | None:
        if self._hint is not None and self._hint in table.legal_moves:
            route = table.route(self._hint)
            about, target = tuple(table.things_to_see(route)), route[0] if route else None
            return SpeechBubble(
                "Hint", advice(table, self._hint), {"Thanks": self._hush}, about, False, target
            )
        return SpeechBubble("Coach", self._tip, {"Got it": self._hush}) if self._tip else None

    def _give_hint(self, table: GuidedTable) -> None:
        table.timeline.skip()
        self._hint, self._decision = good_move(table), _decision(table)

    def _hush(self) -> None:
        self._tip = self._hint = None
