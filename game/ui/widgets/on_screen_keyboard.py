"""A keyboard on the screen, for typing with a gamepad."""

from functools import partial

from pygame import FRect

from game.ui.engine.control import Action, Control
from game.ui.engine.geometry import centred, columns, inset, rows
from game.ui.engine.input import Intent, Key, Type
from game.ui.engine.key_legend import KeyHint
from game.ui.engine.paint import ornaments
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.text_entry import TextControl
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_field import TextField

PAGES = {
    "ABC": ("1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm.-'"),
    "ÄÉÑ": ("áàâäãåąæçć", "čďéèêëęěíî", "ïłñńóôöõøő", "řśšßúùüýźż"),
    "ΑΒΓ": ("αβγδεζηθικ", "λμνξοπρσςτ", "υφχψωάέήίό", "ύώ"),
    "АБВ": ("абвгдеёжзи", "йклмнопрст", "уфхцчшщъыь", "эюяіїєґ"),
}


class KeyboardScene(Scene):
    overlay = stays_open = True

    def __init__(self, stack: SceneStack, field: TextControl) -> None:
        self._stack = stack
        self._field = field
        self._page = 0
        self._capitals = True

    def controls(self) -> list[Control]:
        *lines, last = rows(inset(self._panel(), 24, 96, 24, 24), 5, 8)
        controls: list[Control] = []
        for letters, line in zip(list(PAGES.values())[self._page], lines, strict=True):
            for letter, rect in zip(letters, columns(line, 10, 8), strict=False):
                typed = letter.upper()[0] if self._capitals else letter
                press = partial(self._type, typed)
                key = f"letter:{letter}"
                controls.append(
                    Button(key, rect, press, typed, preferred=letter.isalpha(), repeats=True)
                )
        specials: dict[str, Action] = {
            "Shift": self._shift,
            list(PAGES)[(self._page + 1) % len(PAGES)]: self._turn_page,
            "Space": partial(self._type, " "),
            "Erase": partial(self._field.entry.edit, Key.ERASE),
            "Done": self._finish,
        }
        places = enumerate(zip(specials.items(), columns(last, len(specials), 8), strict=True))
        return controls + [
            Button(f"special:{i}", rect, action, label, "go" if done else "plain", repeats=not done)
            for i, ((label, action), rect) in places
            for done in [label == "Done"]
        ]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.veil(0.6)
        ornaments.panel(canvas, panel)
        rect = FRect(panel.x + 24, panel.y + 24, panel.w - 48, 52)
        TextField("", rect, entry=self._field.entry, hint=self._field.hint).draw(
            canvas, True, False
        )

    def legend(self, area: FRect) -> tuple[Point, tuple[KeyHint, ...]]:
        return self._panel().move(0, 18).midbottom, ("erase", "done")

    def repeats(self, intent: Intent) -> bool:
        return intent is Key.UNDO

    def handle(self, intent: Intent) -> None:
        if intent is Key.JOIN:
            self._finish()
        elif intent is Key.UNDO:
            self._field.entry.edit(Key.ERASE)
        super().handle(intent)

    def back(self) -> None:
        self._stack.pop()

    def close(self) -> None:
        self._field.entry.leave()

    def _panel(self) -> FRect:
        return centred((760, 420), self._stack.area)

    def _type(self, letter: str) -> None:
        self._field.entry.edit(Type(letter))
        self._capitals = letter == " "

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(PAGES)

    def _finish(self) -> None:
        self.back()
        if self._field.action:
            self._field.action()
