"""The Springdell table: what the player has selected, and what a click does."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.client.client_game import ClientGame
from game.core.rules import HINTS
from game.springdell.rules.events import Event
from game.springdell.rules.moves import OPERATIONS, Choose, Decline, Move, Pick, Plant
from game.springdell.rules.public_state import Phase, Table
from game.springdell.rules.springdell import Springdell
from game.springdell.rules.state import View
from game.ui.engine.animation import Cue, Placement
from game.ui.engine.control import Action, Control
from game.ui.engine.key_legend import KeyHint
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.guide import Guide
from game.ui.springdell import arrangement, choreography, drawing, words
from game.ui.springdell.base_scene import SpringdellTable
from game.ui.springdell.faces import shows_text
from game.ui.springdell.layout import Layout, lay_out
from game.ui.table.view_source import ViewSource
from game.ui.widgets.buttons import Button, Tone

LIFT = 6


class SpringdellScene(SpringdellTable):
    seat: int

    def __init__(
        self,
        source: ViewSource,
        game: ClientGame[Springdell, View, Move, Event],
        seat: int,
        guide: Guide | None,
    ) -> None:
        super().__init__(source, game, seat, guide)
        self._selected: tuple[int, int | None] = 0, None
        """With the trick that it was selected in."""

    @property
    def selected(self) -> int | None:
        """The town card that the Forest buttons are about."""
        (trick, card), table = self._selected, self.view.table
        return card if (trick, Phase.PLANTING) == (table.trick_number, table.phase) else None

    @property
    def layout(self) -> Layout:
        hints = self.rules.options[HINTS] == "on"
        return lay_out(self.area.size, self.rules.seats, self.seat, hints)

    def resting_places(self) -> dict[Hashable, Placement]:
        return arrangement.arrange(self.cards, self.layout, self.view)

    def placements(self) -> dict[Hashable, Placement]:
        placements, pointed = self.resting_places(), self.pointed()
        for key, placement in placements.items():
            if isinstance(key, int) and self._action(key) and not self.timeline.behind:
                raised = key in (pointed, self.selected)
                glow = theme.BLUE if raised else None if self.view.choice else theme.PLAYABLE
                rect = placement.rect.move(0, -LIFT if raised else 0)
                placements[key] = replace(placement, rect=rect, glow=glow, layer=raised)
        return placements

    def cue(self, before: View, event: Event) -> Cue:
        return choreography.cue(self.layout, before, event)

    def previewed(self) -> Table:
        """The table as it would be after the move that the player is considering."""
        pointed = self.pointed()
        forest = pointed if pointed and self._plantable(pointed) else self.selected
        if self.timeline.behind:
            return self.view.table
        if pointed and Pick(pointed) in self.legal_moves:
            return self.rules.foresee(self.view, Pick(pointed))
        if forest and self._plantable(forest):
            return self.rules.foresee(self.view, Plant(forest, "add"))
        return self.view.table

    def region(self, name: str) -> FRect | None:
        layout, places = self.layout, self.resting_places()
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
        placement = places.get(int(name))
        return placement.rect if placement else None

    def route(self, move: Move) -> list[FRect]:
        match move:
            case Decline():
                keys = ["decline"]
            case Plant(card, op):
                keys = [op, f"card:{card}"] if card == self.selected else [f"card:{card}", op]
            case _:
                keys = [f"card:{move.card}"]
        rects = {control.key: control.rect for control in self.table_controls()}
        return [rects[key] for key in keys if key in rects]

    def legend(self, area: FRect) -> tuple[Point, tuple[KeyHint, ...]]:
        return (area.right - 240, area.bottom - 12), ("zoom", "rules")

    def hint_place(self) -> FRect:
        return self.layout.menu.move(-144, 0)

    def table_controls(self) -> list[Control]:
        controls = [
            Control(f"card:{key}", placement.rect, self._action(key), preferred=True, zooms=True)
            for key, placement in self.resting_places().items()
            if isinstance(key, int)
        ]
        if self.view.table.phase is Phase.OVER and self.game.result:
            rect = self.layout.forest_buttons[1].move_to(center=self.layout.trick.center)
            controls.append(Button("scores", rect, self.show_scores, "See the scores", "go"))
        rules = Button("rules", self.layout.menu.move(-72, 0), self.show_rules, "Rules")
        menu = Button("menu", self.layout.menu, self.show_menu, "Menu")
        return [*self._forest_buttons(), *controls, rules, menu]

    def draw_table(self, canvas: Canvas) -> None:
        key = "springdell", self.seat, self.game.setup.players, tuple(self.layout.prompt)
        canvas.backdrop(key, partial(drawing.paint_backdrop, scene=self))
        drawing.draw_labels(canvas, self)
        words.prompt(self).draw(canvas, self.layout.prompt)
        self.animator.draw(canvas)
        self._draw_preview(canvas)

    def draw_notes(self, canvas: Canvas) -> None:
        card = self.pointed()
        place = self.resting_places().get(card)
        if not (card and place and self.focus.lingering) or card == self.selected:
            return
        if not shows_text(self.cards.type_of[card], place.rect):
            ornaments.bubble(canvas, words.about(self.cards, self.view.table, card), place.rect)

    def back(self) -> None:
        if self.selected and not self.view.choice:
            self._select(None)
        else:
            super().back()

    def _plantable(self, card: int) -> bool:
        return any(Plant(card, op) in self.legal_moves for op in OPERATIONS)

    def _action(self, card: int) -> Action | None:
        # By what is on show, which may be a few events behind the game.
        on_show = Pick(card) if card in self.view.table.trick else Choose(card)
        if on_show in self.legal_moves:
            return partial(self.play, on_show)
        return partial(self._select, card) if self._plantable(card) else None

    def _select(self, card: int | None) -> None:
        self.timeline.skip()
        self._selected = self.view.table.trick_number, card

    def _forest_buttons(self) -> Iterator[Control]:
        if not arrangement.asks_for_forest(self.view):
            return
        add, subtract, decline = self.layout.forest_buttons
        yield self._forest_button("decline", decline, Decline())
        for op, rect in zip(OPERATIONS, (add, subtract), strict=True):
            if self.selected and self._plantable(self.selected):
                yield self._forest_button(op, rect, Plant(self.selected, op))
            else:
                yield Button(op, rect, None, op.title(), detail="First click a card of your town")

    def _forest_button(self, key: str, rect: FRect, move: Plant | Decline) -> Button:
        label, detail = words.forest_choice(self.rules, self.view, move)
        usual: Tone = "go" if isinstance(move, Decline) else "plain"
        tone: Tone = "chosen" if move == self.view.choice else usual
        action = partial(self._decide, move) if move in self.legal_moves else None
        return Button(key, rect, action, label, tone, detail, preferred=True)

    def _decide(self, move: Plant | Decline) -> None:
        self._select(move.card if isinstance(move, Plant) else None)
        self.play(move)

    def _draw_preview(self, canvas: Canvas) -> None:
        """My town as a pick would leave it, laid over the town as it is."""
        pointed = self.pointed()
        if not pointed or self.timeline.behind:
            return
        if Pick(pointed) in self.legal_moves:
            town = arrangement.town(self.cards, self.layout, self.previewed(), self.seat)
            for key, placement in town:
                canvas.face(placement.face, placement.rect)
                if key == pointed:
                    canvas.box(placement.rect, theme.faded(theme.PAPER, 0.4), 7)
                    canvas.box(placement.rect.inflate(4, 4), theme.GREEN, 9, outline=2)
