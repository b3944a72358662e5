"""The house rules, which the host may change at any time."""

import secrets
from collections.abc import Iterator, Mapping
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, columns, inset, rows
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import WindowSession
from game.ui.widgets.buttons import Button, Tone
from net.protocol.messages import SetHouseRules

TIMERS = {"Off": 0, "30 s": 30, "1 min": 60, "2 min": 120}


class HouseScene(Scene):
    overlay = True

    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        self._stack = stack
        self._session = session
        self._new_code = f"{secrets.randbelow(10_000):04}"

    def controls(self) -> list[Control]:
        panel = self._panel()
        done = FRect(panel.right - 192, panel.bottom - 72, 160, 48)
        return [*self._choices(), Button("done", done, self.back, "Done", "go", preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        panel, code = self._panel(), self._session.lobby.code
        canvas.veil(0.6)
        ornaments.panel(canvas, panel)
        canvas.text("House rules", theme.HEADING, (panel.x + 32, panel.y + 46))
        rules = {
            "Turn timer": "When time is up, a bot finishes the turn.",
            f"Table code: {code}" if code else "Table code": "Newcomers must type it to come in.",
            "Locked": "Nobody new can come in. Those who drop out still can.",
        }
        for (label, note), place in zip(rules.items(), self._rows(), strict=True):
            canvas.text(label, theme.LABEL, (place.x, place.y + 22), room=230)
            canvas.text(note, theme.NOTE, (place.x + 240, place.y + 60), room=place.w - 240)

    def back(self) -> None:
        self._stack.pop()

    def _choices(self) -> Iterator[Button]:
        lobby = self._session.lobby
        house = SetHouseRules(lobby.locked, lobby.code, lobby.timer)
        choices: dict[str, Mapping[str, int | str]] = {
            "timer": TIMERS,
            "code": {"Off": "", "On": house.code or self._new_code},
            "locked": {"Off": False, "On": True},
        }
        for (key, values), place in zip(choices.items(), self._rows(), strict=True):
            places = columns(FRect(place.x + 240, place.y, place.w - 240, 44), len(TIMERS), 8)
            for (label, value), rect in zip(values.items(), places, strict=False):
                tone: Tone = "chosen" if getattr(house, key) == value else "plain"
                change = partial(self._session.send, replace(house, **{key: value}))
                yield Button(f"{key}:{label}", rect, change, label, tone)

    def _panel(self) -> FRect:
        return centred((780, 450), self._stack.area)

    def _rows(self) -> list[FRect]:
        return rows(inset(self._panel(), 32, 92, 32, 90), 3, 10)
