"""The lists of saved games."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from pygame import FRect

from game.core.errors import GameError
from game.hosting.host_config import ResumeConfig
from game.registry import GAMES
from game.storage.save_index import SaveSummary, list_saves
from game.storage.saves import remove_save
from game.text.prose import counted, listing
from game.ui.engine.background_task import BackgroundTask
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred, inset
from game.ui.engine.input import Intent, Scroll
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.services import Services
from game.ui.widgets.backdrop import draw_panels
from game.ui.widgets.buttons import Button
from game.ui.widgets.dialog import Answer, Dialog, tell
from game.ui.widgets.pages import Pages

ROWS = 6


async def _list(report: Callable[[SaveSummary | None], None]) -> None:
    for saved in list_saves():
        report(saved)
        await asyncio.sleep(0)
    report(None)


class SavedGames(Scene, ABC):
    heading: ClassVar[str]
    verb: ClassVar[str]
    if_empty: ClassVar[str]
    finished: ClassVar[bool]

    def __init__(self, services: Services) -> None:
        self.services = services
        self.games: list[SaveSummary] = []
        self._errand: BackgroundTask[SaveSummary | None] = BackgroundTask(_list)
        self._looking = True
        self._pages = Pages(ROWS)

    @abstractmethod
    def open(self, path: Path) -> None: ...

    @abstractmethod
    def caption(self, saved: SaveSummary) -> str: ...

    def update(self, seconds: float) -> bool:
        found = list(self._errand.reports())
        self._looking &= None not in found
        self.games += [saved for saved in found if saved and saved.finished == self.finished]
        return bool(found)

    def controls(self) -> list[Control]:
        panel, controls = self.panel(), list[Control]()
        for saved, place in self._shown():
            rect = FRect(place.right - 134, place.centery - 22, 120, 44)
            if saved.fault:
                why = partial(tell, self.services.stack, "Cannot be opened", saved.fault)
                controls.append(Button(saved.file, rect, why, "Why?"))
            else:
                action = partial(self.open, Path(saved.file))
                controls.append(Button(saved.file, rect, action, self.verb, "go", preferred=True))
            remove = partial(self._ask_to_remove, saved)
            controls.append(
                Button(
                    f"remove:{saved.file}", rect.move(-104, 0).move_to(width=96), remove, "Remove"
                )
            )
        back = FRect(panel.x + 32, panel.bottom - 72, 130, 48)
        pages = self._pages.controls(self.games, back.move_to(right=panel.right - 32))
        return [*controls, *pages, Button("back", back, self.back, "Back")]

    def draw(self, canvas: Canvas) -> None:
        panel = self.panel()
        draw_panels(canvas, *self.panels())
        canvas.text(self.heading, theme.HEADING, (panel.x + 32, panel.y + 46))
        for saved, place in self._shown():
            canvas.box(place, theme.faded(theme.TRIM, 0.22), 10)
            when = saved.changed.astimezone()
            caption, details = Path(saved.file).name, ["Cannot be opened"]
            if result := saved.result:
                caption = self.caption(saved)
                details = [str(GAMES[result.game].rules.title), counted(result.moves, "move")]
            note = "  ·  ".join([*details, f"{when.day} {when:%B %Y, %H:%M}"])
            canvas.text(
                caption, theme.LABEL, (place.x + 18, place.centery - 12), room=place.w - 268
            )
            canvas.text(note, theme.NOTE, (place.x + 18, place.centery + 14), room=place.w - 268)
        if not (self.games or self._looking):
            canvas.paragraph(
                self.if_empty, theme.NOTE.sized(20), inset(panel, 120, 260, 120), "centre"
            )

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Scroll):
            self._pages.turn(intent.way)
        super().handle(intent)

    def back(self) -> None:
        self.services.stack.pop()

    def close(self) -> None:
        self._errand.stop()

    def panels(self) -> tuple[FRect, ...]:
        return (centred((860, 640), self.services.stack.area),)

    def panel(self) -> FRect:
        return self.panels()[0]

    def _ask_to_remove(self, saved: SaveSummary) -> None:
        def remove() -> None:
            try:
                remove_save(Path(saved.file))
            except GameError as error:
                tell(self.services.stack, "Could not remove it", str(error))
            else:
                self.games.remove(saved)

        words = "Its file is moved into a folder called removed, beside where it is now."
        answers = [Answer("Remove", remove, "warn"), Answer("Keep", tone="go")]
        self.services.stack.push(Dialog(self.services.stack, "Remove this game?", words, answers))

    def _shown(self) -> list[tuple[SaveSummary, FRect]]:
        return self._pages.shown(self.games, inset(self.panel(), 32, 84, 32, 90))


class ContinueScene(SavedGames):
    heading = "Continue a game"
    verb = "Continue"
    if_empty = "Every game is saved as it goes. Those that you host and do not finish wait here."
    finished = False

    def open(self, path: Path) -> None:
        self.services.navigator.go_to(ResumeConfig(path))

    def caption(self, saved: SaveSummary) -> str:
        return listing(player.name for player in saved.players)
