"""The public table, to be read from a sofa. Each game adds its own picture above the bar."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from pygame import FRect

from game.client.client_game import ClientGame
from game.core.rules import Event, GameRules, Move, View
from game.presentation.decision import NOTHING, Choice, Prompt, Selection, TargetState
from game.presentation.situation import Situation
from game.text.formats import joined
from game.text.message import Text, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset, rows
from game.ui.engine.input import Intent
from game.ui.engine.key_legend import KeyHint
from game.ui.engine.paint import decorations, text, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.guide import Guide
from game.ui.table.display import Display
from game.ui.table.keys import CouchAnswer
from game.ui.table.scene import TableScene, is_click
from game.ui.table.view_source import ViewSource
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.dialog import Answer

SMALLEST_TEXT = 19
"""28 pixels at 1920x1080."""
SMALLEST_SYMBOL = 21.5
"""32 pixels."""
BAR_HEIGHT = 52
MARGIN = 6
CLOCK_WIDTH = 68
BANNER_SECONDS = 2.5
PLAIN = theme.LABEL.sized(SMALLEST_TEXT)
BANNER = theme.LABEL.sized(50).tinted(theme.CARD)


def mark_absent(canvas: Canvas, why: Text, left: Point) -> None:
    style = PLAIN.tinted(theme.WHITE)
    centre = left[0] + text.width(why, style) / 2 + 8, left[1]
    decorations.tag(canvas, why, centre, theme.MISSING, style)


@dataclass(frozen=True)
class CouchPrompt:
    """Something asked of the room, in the bar."""

    words: Text
    answers: tuple[Answer, ...] = ()
    actor: int | None = None
    """A seat that may make its move on this screen, because nothing about it is secret."""
    player: int | None = None
    """Whose gamepad may answer."""
    banner: bool = False
    """Whether it is first shown across the table, so that nobody can miss it."""


class TelevisionScene(TableScene[GameRules, View, Move, Event]):
    def __init__(
        self,
        source: ViewSource,
        game: ClientGame[GameRules, View, Move, Event],
        guide: Guide | None,
    ) -> None:
        super().__init__(source, game, None, guide)
        self.couch_prompt: CouchPrompt | None = None
        self._prompted_for = 0.0

    @abstractmethod
    def draw_game(self, canvas: Canvas, display: Display[GameRules, View, Move]) -> None:
        """All the rest of `picture`, the resting cards included."""

    @abstractmethod
    def game_controls(self) -> list[Control]:
        """One for each card, and no actions: the decision gives them those."""

    @abstractmethod
    def seen_from(self, seat: int, public: View) -> View:
        """The public view as a seat's own, with none of that seat's secrets in it."""

    @property
    def picture(self) -> FRect:
        return inset(self.area, MARGIN, MARGIN, MARGIN, BAR_HEIGHT + 2 * MARGIN)

    @property
    def actor(self) -> int | None:
        return self.couch_prompt.actor if self.couch_prompt else None

    def to_present(self) -> tuple[View, Situation[View], Selection]:
        source, timeline, view = self.source, self.timeline, self.history.view
        situation = Situation(
            self.game.setup.players,
            away=source.away(),
            can_fill_seats=source.can_fill_seats,
            shown=timeline.view if timeline.behind else None,
        )
        return view if self.actor is None else self.seen_from(self.actor, view), situation, NOTHING

    def play(self, move: Move) -> None:
        assert self.actor is not None
        self.source.move(self.actor, move)
        self.couch_prompt = None

    def update(self, seconds: float) -> bool:
        before = self._prompted_for < BANNER_SECONDS
        self._prompted_for = self._prompted_for + seconds if self.couch_prompt else 0
        return super().update(seconds) or before != (self._prompted_for < BANNER_SECONDS)

    def handle(self, intent: Intent) -> None:
        # While cards are moving a click hurries them, as at any table.
        if not (is_click(intent) and self.timeline.idle and self.zoom()):
            super().handle(intent)

    def table_controls(self) -> list[Control]:
        controls, display = self.game_controls(), self.display
        for control in controls:
            # Nothing is selected on a television: a press makes a target's one choice.
            match display.state(control.key):
                case TargetState(choices=[Choice(moves=[move])]):
                    control.action = partial(self.play, move)
        return [*controls, *self._buttons()]

    def draw_table(self, canvas: Canvas, display: Display[GameRules, View, Move]) -> None:
        bar = self._bar()

        def paint(backdrop: Canvas) -> None:
            backdrop.picture("scenery/wood", backdrop.area)
            decorations.panel(backdrop, bar, radius=10)
            self.paint_backdrop(backdrop, display)

        key = type(self), self.game.setup.players, self.backdrop_key(), self.area.size
        canvas.backdrop(key, paint)
        self.draw_game(canvas, display)
        if self.couch_prompt:
            canvas.box(bar.inflate(3, 3), theme.PLAYABLE, 11, outline=3)
        self._draw_words(canvas, display.decision.prompt)

    def _draw_words(self, canvas: Canvas, prompt: Prompt) -> None:
        """Beneath them go the keys or, for a mouse, the latest move."""
        line = self._lines()[0]
        words = (
            self.couch_prompt.words
            if self.couch_prompt
            else joined([prompt.heading, prompt.advice])
        )
        latest = self.timeline.latest
        if not self._shows_keys():
            self._draw_footnote(canvas, latest)
        style = theme.LABEL.sized(24).tinted(theme.BLUE if self.couch_prompt else theme.INK)
        style = text.shrink(words, style, line.w, least=SMALLEST_TEXT)
        y = line.centery if latest or self._shows_keys() else self._bar().centery
        canvas.text(words, style, (line.x, y), max_width=line.w)

    def _shows_keys(self) -> bool:
        """While the room only watches, the latest move matters more."""
        return self.services.stack.key_names is not None and bool(
            self.couch_prompt or self.focus.key
        )

    def _draw_footnote(self, canvas: Canvas, words: Text) -> None:
        line, style = self._lines()[1], theme.NOTE.sized(SMALLEST_TEXT)
        canvas.text(text.shorten(words, style, line.w), style, line.midleft)

    def draw_legend(self, canvas: Canvas, keys: Text, at: Point) -> None:
        if self._shows_keys():
            self._draw_footnote(canvas, keys)

    def draw_notes(self, canvas: Canvas) -> None:
        if self.couch_prompt and self.couch_prompt.banner and self._prompted_for < BANNER_SECONDS:
            band = centred((self.area.w, 130), self.picture)
            canvas.box(band, theme.faded(theme.SHADE, 0.92))
            style = text.shrink(self.couch_prompt.words, BANNER, band.w - 80, least=SMALLEST_TEXT)
            canvas.text(self.couch_prompt.words, style, band.center, "centre")

    def region(self, name: str) -> FRect | None:
        return None

    def legend(self, area: FRect) -> tuple[Point, tuple[KeyHint, ...]]:
        return self._lines()[1].midleft, ("zoom",)

    def clock_place(self) -> Point:
        return self._buttons()[0].rect.left - CLOCK_WIDTH / 2, self._bar().centery

    def hint_place(self) -> FRect:
        return self._bar()

    def _bar(self) -> FRect:
        return inset(self.area, MARGIN, self.area.h - BAR_HEIGHT - MARGIN, MARGIN, MARGIN)

    def _lines(self) -> list[FRect]:
        bar = self._bar()
        taken = (
            bar.right
            - self._buttons()[0].rect.left
            + CLOCK_WIDTH * (self.source.seconds_left() is not None)
        )
        return rows(inset(bar, 16, 4, taken + 8, 3), 2)

    def _buttons(self) -> list[Button]:
        answers = self.couch_prompt.answers if self.couch_prompt else ()
        if self.game.result:
            answers = (Answer(_("Scores"), self.show_scores),)
        bar = self._bar()
        menu = FRect(bar.right - 96, bar.y + 6, 90, bar.h - 12)
        buttons = [Button("menu", menu, self.show_menu, _("Menu"))]
        for index, answer in reversed(list(enumerate(answers))):
            width = min(
                text.width(answer.label, theme.LABEL) + 36, 240 if len(answers) < 3 else 110
            )
            rect = menu.move_to(width=width, right=buttons[0].rect.left - 6)
            tone: Tone = "plain" if index else "go"
            key, first = CouchAnswer(index), index == 0
            buttons.insert(0, Button(key, rect, answer.action, answer.label, tone, preferred=first))
        return buttons


AnyTelevision: TypeAlias = TelevisionScene[Any, Any, Any, Any]
