"""Every card of this table's set."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.core.rules import AnyRules
from game.text.message import Message, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, columns, row, rows
from game.ui.engine.input import Intent, Key
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene_stack import SceneStack
from game.ui.reference.paged import PagedScene
from game.ui.table.game_loading import game_window
from game.ui.table.illustrations import GalleryItem
from game.ui.widgets.book_figures import NOTHING, Figure
from game.ui.widgets.buttons import Button, Tone

_GAP = 8


@dataclass
class GalleryCard(Control):
    figure: Figure = NOTHING

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        if focused and self.action:
            canvas.box(self.rect.inflate(8, 8), theme.PLAYABLE, 10)
        self.figure.draw(canvas, self.rect.topleft)


class GalleryScene(PagedScene):
    def __init__(self, stack: SceneStack, rules: AnyRules) -> None:
        super().__init__(stack)
        self._gallery = game_window(rules.name).illustrate(rules).gallery
        self._show(next(iter(self._gallery)))

    @property
    def page_count(self) -> int:
        return math.ceil(len(self._gallery[self._tab]) / (self._across * self._down))

    def controls(self) -> list[Control]:
        return [*self._tabs(), *self._cards(), *super().controls()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, panel = self.body.x, self.panel
        canvas.text(_("The cards"), theme.HEADING, (left, panel.y + 40))
        if any(item.zoom for item in self._gallery[self._tab]):
            hint = _("Choose a card to see it closely.")
            canvas.text(hint, theme.NOTE, (left, panel.bottom - 42), max_width=500)

    def handle(self, intent: Intent) -> None:
        focused = self._stack.focus.current(self.controls())
        if intent is Key.INSPECT and isinstance(focused, GalleryCard) and focused.action:
            focused.action()
        else:
            super().handle(intent)

    def _show(self, tab: Message) -> None:
        self._tab, self.page = tab, 0
        figures = [item.figure for item in self._gallery[tab]]
        self._across = max(1, int(self.body.w // (max(f.width for f in figures) + _GAP)))
        self._down = max(1, int(self.body.h // (max(f.height for f in figures) + _GAP)))

    def _tabs(self) -> Iterator[Button]:
        if len(self._gallery) == 1:
            return
        band = FRect(self.body.x, self.panel.y + 20, self.body.w, 44)
        places = row(band, len(self._gallery), (140, 44), _GAP, align=1)
        for tab, rect in zip(self._gallery, places, strict=True):
            tone: Tone = "chosen" if tab == self._tab else "plain"
            yield Button(tab, rect, partial(self._show, tab), tab, tone)

    def _cards(self) -> Iterator[GalleryCard]:
        cells = [c for band in rows(self.body, self._down) for c in columns(band, self._across)]
        items = self._gallery[self._tab][self.page * len(cells) :]
        for item, cell in zip(items, cells, strict=False):
            figure = item.figure
            rect = centred((figure.width, figure.height), cell)
            zoom = partial(self._zoom, item) if item.zoom else None
            yield GalleryCard(f"card:{item.key}", rect, zoom, figure)

    def _zoom(self, item: GalleryItem) -> None:
        assert item.zoom
        self._stack.push(item.zoom(self._stack))
