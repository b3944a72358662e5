"""The settings. Each takes effect, and is remembered, as soon as it is changed."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.bots.levels import WATCHABLE_PACE
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, columns, inset, rows
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.text_entry import Entry
from game.ui.preferences import Preferences
from game.ui.session.window_session import WindowSession
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.text_field import TextField
from net.protocol.messages import MAX_NAME, SetPace

_VOLUMES = {"Off": 0, "Quiet": 0.3, "Medium": 0.6, "Loud": 1}
_SWITCH = {"Off": False, "On": True}
CHOICES: dict[str, tuple[str, dict[str, float] | dict[str, bool]]] = {
    "effects": ("Sound effects", _VOLUMES),
    "ambience": ("Ambience", _VOLUMES),
    "speed": ("Animation speed", {"Slow": 0.7, "Normal": 1, "Fast": 1.6, "Fastest": 3}),
    "pace": ("Bot pace", {"Slow": 1.6, "Normal": WATCHABLE_PACE, "Fast": 0.3, "Instant": 0}),
    "reduced_motion": ("Reduced motion", _SWITCH),
    "text_size": ("Text size", {"Normal": 1, "Large": 1.15, "Largest": 1.3}),
    "full_screen": ("Full screen (F11)", _SWITCH),
}


class SettingsScene(Scene):
    overlay = stays_open = True

    def __init__(
        self, stack: SceneStack, preferences: Preferences, session: WindowSession | None
    ) -> None:
        self._stack = stack
        self._preferences = preferences
        self._session = session
        self._name = Entry(preferences.settings.name, MAX_NAME, on_leave=self._rename)

    def controls(self) -> list[Control]:
        panel, (name, *places) = self._panel(), self._rows()
        done = FRect(panel.right - 192, panel.bottom - 72, 160, 48)
        return [
            TextField("name", inset(name, left=240), entry=self._name),
            *(
                b
                for key, place in zip(CHOICES, places, strict=True)
                for b in self._buttons(key, place)
            ),
            Button("done", done, self.back, "Done", "go", preferred=True),
        ]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.veil(0.6)
        ornaments.panel(canvas, panel)
        canvas.text("Settings", theme.HEADING, (panel.x + 32, panel.y + 46))
        labels = ["Your name", *(label for label, _ in CHOICES.values())]
        for label, place in zip(labels, self._rows(), strict=True):
            canvas.text(label, theme.LABEL, place.midleft, room=230)

    def back(self) -> None:
        self._stack.pop()

    def _panel(self) -> FRect:
        return centred((780, 630), self._stack.area)

    def _rows(self) -> list[FRect]:
        return rows(inset(self._panel(), 32, 88, 32, 96), 1 + len(CHOICES), 13)

    def _buttons(self, key: str, place: FRect) -> Iterator[Button]:
        _, choices = CHOICES[key]
        places = columns(inset(place, left=240), 4, 8)
        for (label, value), rect in zip(choices.items(), places, strict=False):
            tone: Tone = "chosen" if getattr(self._preferences.settings, key) == value else "plain"
            yield Button(f"{key}:{label}", rect, partial(self._change, key, value), label, tone)

    def _change(self, key: str, value: object) -> None:
        setattr(self._preferences.settings, key, value)
        self._preferences.save()
        session = self._session
        if (
            key == "pace"
            and session
            and session.arrived
            and not session.closed
            and session.lobby.owner
        ):
            session.send(SetPace(self._preferences.settings.pace))

    def _rename(self) -> None:
        self._name.value = self._name.value.strip() or self._preferences.settings.name
        self._change("name", self._name.value)
