"""What lies over a table while the game is paused, or a bot stands in for this screen's player."""

from dataclasses import dataclass

from pygame import FRect

from game.client.interruptions import Interruption
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.table.places import TablePlaces
from game.ui.table.view_source import ViewSource
from game.ui.widgets.buttons import Button

BANNER_KEY = "interruption"
WIDTH = 480
MARGIN = 24
BUTTON_SIZE = 260, 48
_WORDS = theme.BODY.sized(21)


@dataclass(kw_only=True)
class _Banner(Control):
    """One control, so that the cards beneath it are not pointed at."""

    clicks = True

    interruption: Interruption

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        rect, (heading, words, remedy, _) = self.rect, self.interruption
        decorations.panel(canvas, rect)
        canvas.text(heading, theme.HEADING, (rect.centerx, rect.y + 40), "centre", rect.w - 40)
        canvas.paragraph(words, text.for_reading(_WORDS), inset(rect, MARGIN, 68, MARGIN), "centre")
        if remedy:
            place = FRect((0, 0), BUTTON_SIZE).move_to(midbottom=rect.move(0, -MARGIN).midbottom)
            Button(self.key, place, self.action, remedy, "go").draw(canvas, focused, pressed)


def banner(source: ViewSource, places: TablePlaces) -> list[Control]:
    """None while the game goes on."""
    if not (interruption := source.interruption):
        return []
    height = 68 + text.height(interruption.words, text.for_reading(_WORDS), WIDTH - 2 * MARGIN)
    height += MARGIN + (BUTTON_SIZE[1] + 16 if interruption.remedy else 0)
    rect = centred((WIDTH, height), source.services.stack.area)
    if rect.colliderect(places.news):  # Notices are drawn over everything.
        rect.top = places.news.bottom + 8
    action = source.end_interruption if interruption.remedy else None
    return [_Banner(BANNER_KEY, rect, action, preferred=True, interruption=interruption)]
