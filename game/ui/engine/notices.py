"""Things that are said along the top of the screen, and need no answer."""

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas

SECONDS = 3.0
SECONDS_A_LETTER = 0.05
MOST = 3
WIDTH = 640


class Notices:
    def __init__(self) -> None:
        self.showing: dict[Text, float] = {}
        """Each with the seconds that it has left."""

    def add(self, words: Text) -> None:
        self.showing[words] = SECONDS + SECONDS_A_LETTER * len(str(words))
        self.showing = dict(list(self.showing.items())[-MOST:])

    def update(self, seconds: float) -> bool:
        before = self.showing
        self.showing = {words: left - seconds for words, left in before.items() if left > seconds}
        return len(self.showing) != len(before)

    def draw(self, canvas: Canvas) -> None:
        style, y = text.for_reading(theme.LABEL.tinted(theme.CARD)), 10.0
        for words in self.showing:
            size = min(WIDTH, text.width(words, style) + 1), text.height(words, style, WIDTH)
            rect = FRect((0, y + 4), size).move_to(centerx=canvas.area.centerx)
            canvas.box(rect.inflate(28, 8), theme.INK, 15)
            canvas.box(rect.inflate(28, 8), theme.TRIM, 15, outline=1)
            y = canvas.paragraph(words, style, rect, "centre") + 9
