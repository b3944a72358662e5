"""The house rules, which the host may change at any time."""

import secrets
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.text.message import Message, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import columns, inset, rows
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import WindowSession
from game.ui.widgets.buttons import Button, chosen_if
from game.ui.widgets.panel_scene import PanelScene
from net.protocol.messages import SetHouseRules

_OFF, _ON = _("Off"), _("On")
TIMERS = {
    _OFF: 0,
    _("{seconds} s", seconds=30): 30,
    _("{minutes} min", minutes=1): 60,
    _("{minutes} min", minutes=2): 120,
}


class _Rule(NamedTuple):
    field: str
    """Of SetHouseRules."""
    label: Message
    help: Message
    values: Mapping[Message, int | str]


class HouseRulesScene(PanelScene):
    size = 780, 450

    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        super().__init__(stack)
        self._session = session
        self._new_code = f"{secrets.randbelow(10_000):04}"

    def controls(self) -> list[Control]:
        return [*self._choices(), self.done_button()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_heading(canvas, _("House rules"))
        for rule, place in self._rows():
            canvas.text(rule.label, theme.LABEL, (place.x, place.y + 22), max_width=230)
            canvas.text(
                rule.help, theme.NOTE, (place.x + 240, place.y + 60), max_width=place.w - 240
            )

    def _choices(self) -> Iterator[Button]:
        lobby = self._session.lobby
        in_force = SetHouseRules(lobby.locked, lobby.code, lobby.timer)
        for rule, place in self._rows():
            places = columns(FRect(place.x + 240, place.y, place.w - 240, 44), len(TIMERS), 8)
            for (label, value), rect in zip(rule.values.items(), places, strict=False):
                change = partial(self._session.send, replace(in_force, **{rule.field: value}))
                tone = chosen_if(getattr(in_force, rule.field) == value)
                yield Button((rule.field, label), rect, change, label, tone)

    def _rows(self) -> Iterator[tuple[_Rule, FRect]]:
        code = self._session.lobby.code
        rules = (
            _Rule("timer", _("Turn timer"), _("When time is up, a bot finishes the turn."), TIMERS),
            _Rule(
                "code",
                _("Table code: {code}", code=code) if code else _("Table code"),
                _("Newcomers must type it to come in."),
                {_OFF: "", _ON: code or self._new_code},
            ),
            _Rule(
                "locked",
                _("Locked"),
                _("Nobody new can come in. Those who drop out still can."),
                {_OFF: False, _ON: True},
            ),
        )
        return zip(rules, rows(inset(self.panel(), 32, 92, 32, 90), len(rules), 10), strict=True)
