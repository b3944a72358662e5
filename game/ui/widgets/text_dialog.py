"""A question that is answered with a line of text."""

from collections.abc import Callable

from pygame import FRect

from game.ui.engine.control import Control
from game.ui.engine.scene_stack import SceneStack
from game.ui.engine.text_entry import Entry
from game.ui.widgets.dialog import BUTTON_HEIGHT, Answer, Dialog
from game.ui.widgets.text_field import TextField


class TextDialog(Dialog):
    extra_height = BUTTON_HEIGHT + 20

    def __init__(
        self,
        stack: SceneStack,
        heading: str,
        words: str,
        field: tuple[str, Entry],
        submit: Answer,
        outdated: Callable[[], bool] = lambda: False,
    ) -> None:
        """`field` is the text field's key, and its text."""
        super().__init__(stack, heading, words, [submit, Answer("Cancel")], submit, outdated)
        self._key, self._entry = field

    def controls(self) -> list[Control]:
        submit, cancel = super().controls()
        rect = FRect(0, submit.rect.y - self.extra_height, 280, BUTTON_HEIGHT)
        rect.centerx = self.rect().centerx
        return [TextField(self._key, rect, submit.action, entry=self._entry), submit, cancel]
