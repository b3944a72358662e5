"""What is said and needs no answer. It goes along the top, unless a scene has a place for it."""

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas

SECONDS = 3.0
SECONDS_A_LETTER = 0.05
MOST = 3
WIDTH = 640
FLASH_SECONDS = 1.5
FLASH_WIDTH = 12


class Notices:
    def __init__(self) -> None:
        self.showing: dict[Text, float] = {}
        """Each with the seconds that it has left."""
        self._flash_left = 0.0

    def flash(self) -> None:
        """Light the window's edges for a moment, for a notice that must not be missed."""
        self._flash_left = FLASH_SECONDS

    def add(self, words: Text) -> None:
        self.showing.pop(words, None)
        self.showing[words] = _seconds_for(words)
        self.showing = dict(list(self.showing.items())[-MOST:])

    def newest(self) -> tuple[Text, float]:
        """With the share of its time that has gone."""
        words, left = next(reversed(self.showing.items()))
        return words, 1 - left / _seconds_for(words)

    def update(self, seconds: float, in_turn: bool = False) -> bool:
        """`in_turn` says that only the newest is on show, so the others keep their time."""
        before = self.showing
        running = {words: before[words] - seconds for words in [*before][-1 if in_turn else 0 :]}
        self.showing = {words: left for words, left in (before | running).items() if left > 0}
        # A long one is shown in parts, so the screen is looked at again every second.
        ticked = in_turn and any(int(left) != int(before[words]) for words, left in running.items())
        flash_ends = 0 < self._flash_left <= seconds
        self._flash_left = max(0, self._flash_left - seconds)
        return ticked or flash_ends or len(self.showing) != len(before)

    def draw_flash(self, canvas: Canvas) -> None:
        area = canvas.area
        across, down = area.move_to(height=FLASH_WIDTH), area.move_to(width=FLASH_WIDTH)
        edges = across, down, across.move_to(bottom=area.bottom), down.move_to(right=area.right)
        for edge in edges if self._flash_left else ():
            canvas.box(edge, theme.PLAYABLE)

    def draw(self, canvas: Canvas) -> None:
        style, y = text.for_reading(theme.LABEL.tinted(theme.CARD)), 10.0
        for words in self.showing:
            size = min(WIDTH, text.width(words, style) + 1), text.height(words, style, WIDTH)
            rect = FRect((0, y + 4), size).move_to(centerx=canvas.area.centerx)
            canvas.box(rect.inflate(28, 8), theme.INK, 15)
            canvas.box(rect.inflate(28, 8), theme.TRIM, 15, outline=1)
            y = canvas.paragraph(words, style, rect, "centre") + 9


def _seconds_for(words: Text) -> float:
    return SECONDS + SECONDS_A_LETTER * len(str(words))
