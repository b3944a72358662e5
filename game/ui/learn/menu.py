"""The list of lessons."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.core.rules import AnyRules
from game.learning.lessons import Lesson, lessons
from game.registry import GAMES
from game.storage.card_files import load_cards
from game.ui.engine.control import Action, Control
from game.ui.engine.geometry import centred, columns, inset, rows
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.paint.ornaments import TICK
from game.ui.engine.scene import Scene
from game.ui.learn.coach import play_with_coach
from game.ui.learn.demo_game import DemoGame
from game.ui.learn.tutor import Tutor
from game.ui.services import Services
from game.ui.widgets.backdrop import draw_panels
from game.ui.widgets.buttons import Button, Tone

ROWS = 7
MINUTES = {"meadow": 10, "springdell": 3}


class LearnScene(Scene):
    def __init__(self, services: Services, game: str) -> None:
        self._services = services
        self._game = game

    def controls(self) -> list[Control]:
        panel, services = self._panel(), self._services
        controls: list[Control] = []
        done = services.settings.lessons_done
        upcoming = next((lesson for lesson in lessons(self._game) if lesson.key not in done), None)
        for lesson, rect in self._places():
            tone: Tone = "go" if lesson is upcoming else "plain"
            start = partial(Tutor, services, lesson)
            controls.append(
                Button(
                    lesson.key,
                    rect,
                    start,
                    lesson.title,
                    tone,
                    lesson.about,
                    preferred=lesson is upcoming,
                )
            )
        tabs = columns(FRect(panel.right - 412, panel.y + 22, 380, 48), len(GAMES), 8)
        for name, rect in zip(GAMES, tabs, strict=True):
            tone = "chosen" if name == self._game else "plain"
            controls.append(
                Button(f"game:{name}", rect, partial(self._switch, name), name.title(), tone)
            )
        extras: dict[str, Action] = {
            "Back": self.back,
            "Rules": partial(self._open, services.navigator.show_rules),
            "Card gallery": partial(self._open, services.navigator.show_gallery),
            "Watch a game": partial(DemoGame, services, self._game),
            "Play with the coach": partial(play_with_coach, services, self._game),
        }
        places = columns(inset(panel, 32, panel.h - 74, 32, 26), len(extras), 10)
        return controls + [
            Button(label, rect, action, label)
            for (label, action), rect in zip(extras.items(), places, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        draw_panels(canvas, panel)
        canvas.text("Learn", theme.HEADING, (panel.x + 32, panel.y + 46))
        headings = f"Ready to play in {MINUTES[self._game]} minutes", "More, if you like"
        for core, heading, column in zip((True, False), headings, self._columns(), strict=True):
            if any(lesson.core == core for lesson in lessons(self._game)):
                canvas.text(heading, theme.SUBHEADING, (column.x + 2, column.y - 20))

    def draw_over(self, canvas: Canvas) -> None:
        for lesson, rect in self._places():
            if lesson.key in self._services.settings.lessons_done:
                canvas.vector(TICK, (rect.x + 26, rect.centery), 30)

    def back(self) -> None:
        self._services.stack.pop()

    def _switch(self, game: str) -> None:
        self._game = game

    def _open(self, show: Callable[[AnyRules], None]) -> None:
        kind = GAMES[self._game].rules
        show(kind(load_cards(kind), 2, {}))

    def _panel(self) -> FRect:
        return centred((1120, 670), self._services.stack.area)

    def _columns(self) -> list[FRect]:
        return columns(inset(self._panel(), 32, 122, 32, 92), 2, 24)

    def _places(self) -> Iterator[tuple[Lesson, FRect]]:
        for core, column in zip((True, False), self._columns(), strict=True):
            course = [lesson for lesson in lessons(self._game) if lesson.core == core]
            yield from zip(course, rows(column, ROWS, 8), strict=False)
