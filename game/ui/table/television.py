"""The public table, to be read from a sofa. Each game adds its own picture above the bar."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, TypeAlias

from pygame import FRect

from game.client.client_game import ClientGame
from game.core.rules import Event, GameRules, Move, View
from game.presentation.decision import NOTHING, Choice, Prompt, Selection, TargetState
from game.presentation.situation import Situation
from game.text.formats import joined
from game.text.message import Text, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset
from game.ui.engine.input import Intent
from game.ui.engine.key_legend import KeyHint
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.guide import Guide
from game.ui.table.display import Display
from game.ui.table.keys import CouchAnswer
from game.ui.table.places import TablePlaces
from game.ui.table.scene import TableScene, is_click
from game.ui.table.scenery import Bounds
from game.ui.table.view_source import ViewSource
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.dialog import Answer

SMALLEST_TEXT = 19
"""28 pixels at 1920x1080."""
BAR_HEIGHT = 62
MARGIN = 6
WIDEST_ANSWER = 240
LEAST_PROMPT = 262
BANNER_SECONDS = 2.5
LEGEND = theme.Style("body", SMALLEST_TEXT, theme.SAND)
BANNER = theme.LABEL.sized(50).tinted(theme.CARD)


@dataclass(frozen=True)
class Bar:
    """The two lines along the bottom."""

    prompt: FRect
    legend: FRect
    places: TablePlaces


@lru_cache(maxsize=2)
def lay_out_bar(size: Point) -> Bar:
    upper = FRect(MARGIN, size[1] - MARGIN - BAR_HEIGHT, size[0] - 2 * MARGIN, 22)
    lower = upper.move_to(y=upper.bottom + 3, height=BAR_HEIGHT - upper.h - 3)
    buttons = lower.move_to(width=264, right=lower.right)
    recap = lower.move_to(width=96, right=buttons.left - 4)
    legend = upper.move_to(width=392, right=upper.right - 2)
    clock = upper.move_to(width=68, right=legend.left - MARGIN)
    news = inset(upper, 16, 0, upper.right - clock.left + MARGIN)
    prompt = inset(lower, right=lower.right - recap.left + 2 * MARGIN)
    return Bar(prompt, legend, TablePlaces({}, {}, news, recap, buttons, clock, SMALLEST_TEXT))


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
    view: Any = None
    """The public view in which the actor moves, if that is ahead of the game."""
    play: Callable[[Any], None] | None = None
    """What then takes the move."""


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
        return inset(self.area, MARGIN, MARGIN, MARGIN, BAR_HEIGHT + MARGIN + 2)

    @property
    def bar_words(self) -> tuple[Bounds, ...]:
        """Where the bar's words lie on the ground, which a scenery keeps bare."""
        return tuple(self._bar.places.news), tuple(self._bar.legend)

    @property
    def actor(self) -> int | None:
        return self.couch_prompt.actor if self.couch_prompt else None

    def to_present(self) -> tuple[View, Situation[View], Selection]:
        source, timeline, view = self.source, self.timeline, self.history.view
        if self.couch_prompt and self.couch_prompt.view is not None:
            view = self.couch_prompt.view
        situation = Situation(
            self.game.setup.players,
            away=source.away(),
            can_fill_seats=source.can_fill_seats,
            shown=timeline.view if timeline.behind else None,
        )
        return view if self.actor is None else self.seen_from(self.actor, view), situation, NOTHING

    def play(self, move: Move) -> None:
        asked = self.couch_prompt
        assert asked and asked.actor is not None
        (asked.play or partial(self.source.move, asked.actor))(move)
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
        return [*controls, *self._answers()]

    def places(self) -> TablePlaces:
        """Those in the bar. Each game adds its players' portraits and lines."""
        return self._bar.places

    def draw_table(self, canvas: Canvas, display: Display[GameRules, View, Move]) -> None:
        self.draw_game(canvas, display)
        asked, pill = self.couch_prompt, self._bar.prompt
        prompt = Prompt(asked.words, "", True) if asked else display.decision.prompt
        if answers := self._answers():
            pill = pill.move_to(width=answers[0].rect.left - MARGIN - pill.left)
        _draw_pill(canvas, _with_note(prompt, self.pointed_note(display), pill), pill)

    def pointed_note(self, display: Display[GameRules, View, Move]) -> Text:
        """What the bar says of the target that is pointed at, if it has room."""
        return ""

    def draw_legend(self, canvas: Canvas, keys: Text, at: Point) -> None:
        canvas.text(text.shorten(keys, LEGEND, self._bar.legend.w), LEGEND, at, "right")

    def draw_notes(self, canvas: Canvas) -> None:
        if self.couch_prompt and self.couch_prompt.banner and self._prompted_for < BANNER_SECONDS:
            band = centred((self.area.w, 130), self.picture)
            canvas.box(band.inflate(0, 8), theme.PLAYABLE)
            canvas.box(band, theme.SHADE)
            style = text.shrink(self.couch_prompt.words, BANNER, band.w - 80, least=SMALLEST_TEXT)
            canvas.text(self.couch_prompt.words, style, band.center, "centre")

    def region(self, name: str) -> FRect | None:
        return self._bar.prompt if name == "prompt" else None

    def legend(self, area: FRect) -> tuple[Point, tuple[KeyHint, ...]]:
        return self._bar.legend.midright, ("zoom",)

    def hint_place(self) -> FRect:
        return self._bar.prompt

    @property
    def _bar(self) -> Bar:
        return lay_out_bar(self.area.size)

    def _answers(self) -> list[Button]:
        """They take the right-hand end of the prompt's place."""
        answers = self.couch_prompt.answers if self.couch_prompt else ()
        if self.game.result:
            answers = (Answer(_("Scores"), self.show_scores),)
        place, buttons = self._bar.prompt, list[Button]()
        widest = min(WIDEST_ANSWER, (place.w - LEAST_PROMPT) / max(1, len(answers)) - MARGIN)
        right = place.right
        for index, answer in reversed(list(enumerate(answers))):
            width = min(text.width(answer.label, theme.LABEL) + 36, widest)
            rect = place.move_to(width=width, right=right)
            right = rect.left - MARGIN
            # Where a move can be made, the keyboard starts on the table.
            key, first = CouchAnswer(index), index == 0 and self.actor is None
            tone: Tone = "go" if first else "plain"
            buttons.insert(0, Button(key, rect, answer.action, answer.label, tone, preferred=first))
        return buttons


def _with_note(prompt: Prompt, note: Text, pill: FRect) -> Prompt:
    """After the heading, or in its place if only the note fits."""
    style = theme.LABEL.sized(SMALLEST_TEXT)
    for words in (joined([prompt.heading, note]), note) if note else ():
        if text.width(words, style) <= pill.w - pill.h:
            return Prompt(words, "", prompt.mine)
    return prompt


def _draw_pill(canvas: Canvas, prompt: Prompt, rect: FRect) -> None:
    """On one line, because the news lies just above."""
    words, room = joined([prompt.heading, prompt.advice]), rect.w - rect.h
    style = theme.LABEL.sized(24).tinted(theme.BLUE if prompt.mine else theme.INK)
    canvas.shadow(rect.inflate(-10, 0))
    if prompt.mine:
        canvas.box(rect.inflate(6, 6), theme.PLAYABLE, rect.h / 2 + 3)
    canvas.box(rect, theme.PAPER, rect.h / 2)
    style = text.shrink(words, style, room, least=SMALLEST_TEXT)
    canvas.text(words, style, (rect.x + rect.h / 2, rect.centery), max_width=room)


AnyTelevision: TypeAlias = TelevisionScene[Any, Any, Any, Any]
