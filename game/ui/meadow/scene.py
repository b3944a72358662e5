"""A seat's Meadow table. It joins the layout, controls, choreography and drawing."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from game.client.client_game import ClientGame
from game.meadow.presentation import targets as t
from game.meadow.rules.events import Event
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.moves import Move
from game.meadow.rules.state import View
from game.presentation.decision import Choice, Decision
from game.text.message import _
from game.ui.engine.animation import EventAnimation
from game.ui.engine.control import Control
from game.ui.engine.focus import preferred
from game.ui.engine.geometry import centred
from game.ui.engine.input import Intent, Key, Scroll
from game.ui.engine.key_legend import KeyHint
from game.ui.engine.paint import theme
from game.ui.engine.paint.cached_drawing import CachedDrawing
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.placement import Placement
from game.ui.guide import Guide
from game.ui.meadow import board_drawing, drawing, panels
from game.ui.meadow.area_scene import AreaScene
from game.ui.meadow.card_controls import CardControl
from game.ui.meadow.choice_list import draw_list_panel, list_controls, list_panel
from game.ui.meadow.controls import HandArrow, RivalPanel, target_controls
from game.ui.meadow.display import MeadowDisplay
from game.ui.meadow.full_face import Full, full_size
from game.ui.meadow.hand_scrolling import HandPage, hand_page
from game.ui.meadow.highlights import marked
from game.ui.meadow.hover_notes import card_note, prompt_with_note
from game.ui.meadow.layout import HAND_PAGE, Layout, lay_out
from game.ui.meadow.lesson_regions import regions
from game.ui.meadow.seat_choreography import SeatChoreography
from game.ui.meadow.sprites import ON_TOP, arrange
from game.ui.meadow.zoom import zoom_on
from game.ui.table.log import draw_log
from game.ui.table.prompt_bar import draw_prompt
from game.ui.table.scene import is_click
from game.ui.table.seat_scene import SeatScene
from game.ui.table.view_source import ViewSource
from game.ui.widgets.buttons import Button, Tone


class MeadowScene(SeatScene[MeadowRules, View, Move, Event]):
    def __init__(
        self,
        source: ViewSource,
        game: ClientGame[MeadowRules, View, Move, Event],
        seat: int,
        guide: Guide | None,
    ) -> None:
        super().__init__(source, game, seat, guide)
        self._panels = CachedDrawing()
        self._arranged: tuple[object, dict[Hashable, Placement]] = None, {}
        self._first_in_hand = 0

    # Layout.

    @property
    def layout(self) -> Layout:
        return lay_out(self.area.size, self.game.rules.seats, self.seat)

    @property
    def hand(self) -> HandPage:
        return hand_page(self.layout, self.view, self._first_in_hand)

    def region(self, name: str) -> FRect | None:
        if name in (parts := regions(self.layout, self.hand)):
            return parts[name]
        card = [card.id for card in self.game.rules.cards.all].index(name)
        controls = (each for each in self.table_controls() if isinstance(each, CardControl))
        return next((control.rect for control in controls if card in control.cards), None)

    def route(self, move: Move) -> list[FRect]:
        route, panel = super().route(move), list_panel(self.decision, self.layout, self.area)
        return [*route, panel] if route and panel else route

    def uncontrolled_place(self, key: Hashable) -> FRect | None:
        match key:
            case t.PlayPlace(place):
                return self.layout.play_place(self.view.table.areas[self.seat], place)
            case t.HandCard(card) if card in self.hand.before + self.hand.after:
                return self.layout.hand_arrow(-1 if card in self.hand.before else 1)
            case _:
                return None

    def legend(self, area: FRect) -> tuple[Point, tuple[KeyHint, ...]]:
        return self.layout.surroundings.move(0, -4).midtop, ("zoom", "undo")

    def hint_place(self) -> FRect:
        return self.layout.menu.move_to(bottom=self.layout.campfire.bottom - 8)

    # Input.

    def table_controls(self) -> list[Control]:
        display, layout, hand = self.display, self.layout, self.hand
        panel = list_panel(display.decision, layout, self.area)
        targets = target_controls(display, layout, hand)
        listed = [*list_controls(display.decision, panel)] if panel else []
        for control in targets + listed:
            self._connect(control, display, hand)
        return [*targets, *self._buttons(display.decision), *listed]

    def _connect(self, control: Control, display: MeadowDisplay, hand: HandPage) -> None:
        control.action = self.action_for(display.decision, control.key)
        match control.key:
            case RivalPanel(seat):
                control.action = partial(self._show_area, seat)
            case HandArrow(way) if hand.beyond(way):
                control.action = partial(self._scroll_hand, way * (HAND_PAGE - 2))
            case t.PathToken() | t.HandCard() as target if control.action:
                # A discard is made by its press, and has nowhere to be dragged to.
                press = display.decision.targets[target].press
                if not (isinstance(press, Choice) and press.targets == (target,)):
                    control.pick_up = partial(self.select, frozenset({target}))

    def _buttons(self, decision: Decision[Move]) -> list[Button]:
        layout = self.layout
        if self.game.result:
            last = Button("scores", layout.end, self.show_scores, _("Scores"), "go")
        else:
            end, tone = t.EndTurn(), _end_tone(decision)
            label, action = decision.targets[end].name, self.action_for(decision, end)
            last = Button(end, layout.end, action, label, tone, preferred=True)
        return [
            Button("log", layout.log_button, self.show_log, _("Log")),
            Button("rules", layout.log_button.move(0, 40), self.show_rules, _("Rules")),
            Button("menu", layout.menu, self.show_menu, _("Menu")),
            Button("undo", layout.undo, self.undo if self.can_undo else None, _("Undo")),
            last,
        ]

    def key_after_move(self) -> Hashable:
        """The newest card that can be used, before all else."""
        controls = [control for control in self.table_controls() if control.key != t.EndTurn()]
        hand = [control for control in reversed(controls) if isinstance(control.key, t.HandCard)]
        step = preferred(hand) or preferred(controls) or next(iter(hand), None)
        return step.key if step else None

    def repeats(self, intent: Intent) -> bool:
        return isinstance(intent, Scroll)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Scroll):
            self._scroll_hand(intent.steps)
        elif intent is Key.UNDO and (self.can_undo or self.history.sent is not None):
            self.undo()
        elif not (is_click(intent) and not self.selection and self.zoom()):
            super().handle(intent)

    def zoom(self) -> bool:
        note = card_note(self.display, self.focus.key)
        return zoom_on(self.services.stack, self.game.rules.cards, self.focus.control, note)

    def _scroll_hand(self, cards: int) -> None:
        self._first_in_hand = self.hand.scrolled(cards)

    def _show_area(self, seat: int) -> None:
        self.services.stack.push(AreaScene(self.services.stack, lambda: self.display, seat))

    # Animation.

    def placements(self, display: MeadowDisplay) -> dict[Hashable, Placement]:
        focus = self.focus
        subject = display.view, self.area.size, self._first_in_hand, focus.key, self.selection
        if subject != self._arranged[0]:
            self._arranged = subject, arrange(display, self.layout, self.hand)
        dragged_to = focus.pointer if focus.dragging else None
        return marked(self._arranged[1], display, focus.control, dragged_to)

    def animation(self, display: MeadowDisplay, before: View, event: Event) -> EventAnimation:
        if (held := len(display.view.hand.cards)) > len(before.hand.cards):
            self._first_in_hand = held  # Show the new card.
        return SeatChoreography(display, self.layout, before, self.animator.placement_of).animation(
            event
        )

    # Drawing.

    def draw_table(self, canvas: Canvas, display: MeadowDisplay) -> None:
        layout = self.layout
        key = type(self), self.seat, display.players, display.view.table.goals, self.area.size
        canvas.backdrop(key, partial(drawing.paint_backdrop, display=display, layout=layout))
        self._draw_beneath_cards(canvas, display, layout)
        self.animator.draw(canvas, range(ON_TOP))
        if display.view.hand.glimpse:
            canvas.box(layout.board, theme.faded(theme.DUSK, 0.65), 12)
        self.animator.draw(canvas, range(ON_TOP, 2 * ON_TOP))
        draw_prompt(canvas, prompt_with_note(display), layout.prompt)
        drawing.light_play_places(canvas, display, layout)
        if panel := list_panel(display.decision, layout, self.area):
            draw_list_panel(canvas, panel)

    def _draw_beneath_cards(self, canvas: Canvas, display: MeadowDisplay, layout: Layout) -> None:
        table = display.view.table
        drawing.light_decks(canvas, display, layout)
        board_drawing.draw(canvas, table, layout, self.services.stack.life_frame)
        drawing.light_goals(canvas, display, layout)
        subject = table, display.away, self.area.size, display.players
        self._panels.draw(
            canvas, subject, partial(panels.draw_panels, display=display, layout=layout)
        )
        drawing.light_sites(canvas, display, layout)
        if layout.log:
            draw_log(canvas, self.timeline.log, layout.log.inflate(-24, -16), theme.NOTE.sized(16))
        drawing.draw_hand_tags(canvas, display, self.hand)

    def draw_notes(self, canvas: Canvas) -> None:
        if (share := self.time_left) is not None:
            drawing.draw_time_left(canvas, self.layout.end, share)
        control, in_a_lesson = self.focus.control, self.guide and self.guide.scripted
        if not (isinstance(control, CardControl) and self.focus.lingering):
            return
        if not (self.decision.listed or in_a_lesson):
            card = self.game.rules.cards.all[control.cards[0]]
            rect = centred(full_size(card, self.settings.text_size), self.layout.campfire)
            canvas.card(Full(card), rect.clamp(canvas.area.inflate(-8, -8)), 6)


def _end_tone(decision: Decision[Move]) -> Tone:
    """The button stands out only when there is nothing else to do."""
    return "plain" if len(decision.moves) > 1 else "go"
