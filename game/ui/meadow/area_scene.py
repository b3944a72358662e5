"""Another player's whole play area, or Rover's cards, over the table."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import FRect

from game.meadow.rules.cards import DECKS
from game.meadow.rules.scoring import tally
from game.text.prose import counted, listing
from game.ui.engine.animation import Animator, Placement
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset, row, rows
from game.ui.engine.input import Intent, Key, Release
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.meadow import panels
from game.ui.meadow.arrangement import play_area
from game.ui.meadow.faces import Compact
from game.ui.meadow.layout import CARD
from game.ui.meadow.zoom import CardSpot, area_spots
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.meadow.scene import MeadowScene

ROVERS_ROW = 12


class AreaScene(Scene):
    overlay = True

    def __init__(self, table: "MeadowScene", seat: int) -> None:
        self._table = table
        self._seat = seat
        self._stage = Animator()

    def update(self, seconds: float) -> bool:
        return self._stage.update(seconds) or self._stage.moving

    def controls(self) -> list[Control]:
        panel, table = self._panel(), self._table.view.table
        close = FRect(panel.right - 140, panel.bottom - 58, 120, 42)
        if table.rover:
            spots = [CardSpot(f"card:{c}", rect, None, (c,)) for c, rect in self._rovers_cards()]
        else:
            spots = [*area_spots(table.areas[self._seat], *self._parts())]
        return [*spots, Button("close", close, self.back, "Close", "go", preferred=True)]

    def draw(self, canvas: Canvas) -> None:
        scene, panel = self._table, self._panel()
        canvas.veil(0.55)
        ornaments.player_panel(canvas, panel, scene.colour(self._seat), 52)
        name = "Rover" if scene.view.table.rover else scene.name(self._seat)
        canvas.text(name, theme.LABEL.sized(28), (panel.x + 20, panel.y + 27))
        ornaments.seal(canvas, scene.score(self._seat), (panel.right - 34, panel.y + 27), 44)
        placements: dict[Hashable, Placement]
        if scene.view.table.rover:
            faces = (
                (c, r, Compact(scene.cards.all[c], played=True)) for c, r in self._rovers_cards()
            )
            placements = {card: Placement(rect, face) for card, rect, face in faces}
        else:
            placements = dict(
                play_area(scene.cards, scene.view.table.areas[self._seat], *self._parts())
            )
            self._draw_parts(canvas)
        self._stage.arrange(placements)
        self._stage.draw(canvas)
        self._stage.draw_airborne(canvas)

    def handle(self, intent: Intent) -> None:
        asked = isinstance(intent, Release) or intent in (Key.INSPECT, Key.CONFIRM, Key.SPACE)
        if intent is Key.BACK or (asked and not self._table.zoom()):
            self.back()

    def back(self) -> None:
        self._table.services.stack.pop()

    def _panel(self) -> FRect:
        size = (1100, 480) if self._table.view.table.rover else (866, 400)
        return centred(size, self._table.services.stack.area)

    def _parts(self) -> tuple[FRect, FRect]:
        x, y = self._panel().move(20, 66).topleft
        return FRect(x, y, 826, 162), FRect(x, y + 174, 436, 142)

    def _rovers_cards(self) -> list[tuple[int, FRect]]:
        rover = self._table.view.table.rover
        lines = rows(inset(self._panel(), 20, 62, 20, 66), 3, 4)
        places = [place for line in lines for place in row(line, ROVERS_ROW, CARD, 4)]
        return list(zip(rover.cards if rover else (), places, strict=False))

    def _draw_parts(self, canvas: Canvas) -> None:
        scene, (meadow, surroundings) = self._table, self._parts()
        area = scene.view.table.areas[self._seat]
        ornaments.panel(canvas, meadow, "turf")
        panels.paint_surroundings(canvas, surroundings)
        panels.draw_roads(canvas, surroundings, area)
        backs = listing(f"{area.backs.count(deck)} {deck}" for deck in DECKS if deck in area.backs)
        sources = tally(scene.cards, area)._asdict().items()
        words = FRect(surroundings.right + 16, surroundings.y, 370, 0)
        for line in (
            f"Points: {listing(f'{points} for {source}' for source, points in sources)}.",
            f"Holds {counted(len(area.backs), 'card')}{f': {backs}' if backs else ''}.",
        ):
            words.y = canvas.paragraph(line, theme.BODY.sized(18), words) + 6
