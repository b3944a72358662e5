"""A seat's Springdell table. It joins the layout, controls, choreography and drawing."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.core.rules import HINTS
from game.presentation.decision import Mark
from game.springdell.rules.events import Event
from game.springdell.rules.moves import Move
from game.springdell.rules.public_state import Phase
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.state import View
from game.text.message import _
from game.ui.engine.animation import EventAnimation
from game.ui.engine.control import Control
from game.ui.engine.geometry import inset
from game.ui.engine.key_legend import KeyHint
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.placement import Placement
from game.ui.springdell import choreography, drawing
from game.ui.springdell.controls import card_controls, forest_buttons
from game.ui.springdell.display import SpringdellDisplay, pointed_card
from game.ui.springdell.faces import shows_text
from game.ui.springdell.highlights import marked
from game.ui.springdell.layout import Layout, lay_out
from game.ui.springdell.sprites import arrange
from game.ui.springdell.zoom import card_lines, zoom_on_pointed
from game.ui.table.log import draw_log
from game.ui.table.prompt_bar import draw_prompt
from game.ui.table.seat_scene import SeatScene
from game.ui.widgets.buttons import Button

LIFT = 6


class SpringdellScene(SeatScene[SpringdellRules, View, Move, Event]):
    # Layout.

    @property
    def layout(self) -> Layout:
        rules = self.game.rules
        return lay_out(self.area.size, rules.seats, self.seat, rules.options[HINTS] == "on")

    def region(self, name: str) -> FRect | None:
        layout = self.layout
        rivals = [town.panel for seat, town in layout.towns.items() if seat != self.seat]
        parts = {
            "springdell": layout.springdell,
            "trick": layout.trick,
            "prompt": layout.prompt,
            "log": layout.log,
            "hand": layout.hand,
            "town": layout.towns[self.seat].panel,
            "rivals": rivals[0].unionall(rivals),
        }
        if name in parts:
            return parts[name]
        placement = self._resting_places().get(int(name))
        return placement.rect if placement else None

    def legend(self, area: FRect) -> tuple[Point, tuple[KeyHint, ...]]:
        return (area.right - 240, area.bottom - 12), ("zoom", "rules")

    def hint_place(self) -> FRect:
        return self.layout.menu.move(-144, 0)

    def _resting_places(self) -> dict[Hashable, Placement]:
        return arrange(self.game.rules.cards, self.layout, self.view)

    # Input.

    def table_controls(self) -> list[Control]:
        display, layout = self.display, self.layout
        controls = [
            *forest_buttons(display, layout),
            *card_controls(display.view, self._resting_places()),
        ]
        for control in controls:
            control.action = self.action_for(display.decision, control.key)
        if display.view.table.phase is Phase.OVER and self.game.result:
            rect = layout.forest_buttons[1].move_to(center=layout.trick.center)
            controls.append(Button("scores", rect, self.show_scores, _("See the scores"), "go"))
        return [
            *controls,
            Button("rules", layout.menu.move(-72, 0), self.show_rules, _("Rules")),
            Button("menu", layout.menu, self.show_menu, _("Menu")),
        ]

    def zoom(self) -> bool:
        return zoom_on_pointed(self.services.stack, self.display, self._resting_places())

    # Animation.

    def placements(self, display: SpringdellDisplay) -> dict[Hashable, Placement]:
        return marked(self._resting_places(), display, LIFT)

    def animation(self, display: SpringdellDisplay, before: View, event: Event) -> EventAnimation:
        return choreography.animation(self.layout, before, event)

    # Drawing.

    def draw_table(self, canvas: Canvas, display: SpringdellDisplay) -> None:
        layout = self.layout
        key = type(self), self.seat, display.players, tuple(layout.prompt)
        canvas.backdrop(key, partial(drawing.paint_backdrop, display=display, layout=layout))
        drawing.draw_labels(canvas, display, layout)
        if layout.log:
            draw_log(canvas, self.timeline.log, inset(layout.log, 14, 38, 14, 8), theme.NOTE)
        draw_prompt(canvas, display.decision.prompt, layout.prompt)
        self.animator.draw(canvas)
        drawing.draw_pick_preview(canvas, display, layout)

    def draw_notes(self, canvas: Canvas) -> None:
        """The text of a card that is too small to show it."""
        if not self.focus.lingering:
            return
        display = self.display
        card = pointed_card(display)
        if card is None or display.pointed in display.decision.marked(Mark.SELECTED):
            return
        place = self._resting_places().get(card)
        if place and not shows_text(display.rules.cards.type_of[card], place.rect):
            decorations.bubble(canvas, card_lines(display, card), place.rect)
