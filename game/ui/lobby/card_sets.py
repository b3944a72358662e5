"""The host's choice of cards."""

import webbrowser
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from game.core.errors import GameError
from game.core.folder_listing import files_in
from game.registry import GAMES
from game.storage.card_files import export, load_cards
from game.storage.folders import cards_folder
from game.storage.path_text import path_to_text, shown_name
from game.ui.engine.control import Action, Control
from game.ui.engine.geometry import centred, columns, inset
from game.ui.engine.input import Drop, Intent
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.services import Services
from game.ui.session.window_session import WindowSession
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.dialog import tell
from game.ui.widgets.pages import Pages
from net.protocol.framing import MAX_FRAME_TO_HOST, encode
from net.protocol.messages import ChooseCards

ROWS = 5
OWN = "Fireside’s own"
ADVICE = (
    "Make a copy, edit it in any text editor, and choose it here. Or drop a card file on this "
    "window. Guests need no copy."
)


def choose_cards(services: Services, session: WindowSession, file: Path | None) -> bool:
    """The host would refuse a bad file too, but a mistake deserves time to read it."""
    try:
        load_cards(GAMES[session.lobby.game].rules, file)
    except GameError as error:
        tell(services.stack, "Those cards cannot be used", str(error))
        return False
    request = ChooseCards(path_to_text(file.absolute()) if file else None)
    if len(encode(request)) > MAX_FRAME_TO_HOST:
        tell(
            services.stack,
            "Those cards cannot be used",
            "The file’s path is too long. Move it elsewhere.",
        )
        return False
    session.send(request)
    return True


class CardSetsScene(Scene):
    overlay = True

    def __init__(self, services: Services, session: WindowSession) -> None:
        self._services = services
        self._session = session
        self._pages = Pages(ROWS)
        self._files: list[Path | None] = []
        self._since_looking = 1.0

    def update(self, seconds: float) -> bool:
        self._since_looking += seconds
        before = self._files
        if self._since_looking >= 1:
            self._files, self._since_looking = [None, *files_in(cards_folder(), "*.toml")], 0
        return self._files != before

    def controls(self) -> list[Control]:
        panel, controls = self._panel(), list[Control]()
        for file, rect in self._pages.shown(self._files, inset(panel, 32, 150, 32, 96)):
            name = shown_name(file) if file else ""
            tone: Tone = "chosen" if name == self._session.lobby.cards else "plain"
            key = f"set:{file.name if file else ''}"
            controls.append(Button(key, rect, partial(self._choose, file), name or OWN, tone))
        actions: dict[str, Action] = {
            "Make a copy": self._copy,
            "Open the folder": self._open_folder,
            "Done": self.back,
        }
        places = columns(inset(panel, 32, panel.h - 74, 32, 26), len(actions), 10)
        controls += self._pages.controls(
            self._files, FRect(panel.right - 142, panel.y + 24, 110, 40)
        )
        return controls + [
            Button(label, rect, action, label)
            for (label, action), rect in zip(actions.items(), places, strict=True)
        ]

    def draw(self, canvas: Canvas) -> None:
        panel = self._panel()
        canvas.veil(0.6)
        ornaments.panel(canvas, panel)
        canvas.text("Cards", theme.HEADING, (panel.x + 32, panel.y + 46))
        canvas.paragraph(ADVICE, theme.BODY, inset(panel, 32, 82, 32))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Drop):
            self._choose(intent.file)
        super().handle(intent)

    def back(self) -> None:
        self._services.stack.pop()

    def _choose(self, file: Path | None) -> None:
        if choose_cards(self._services, self._session, file):
            self.back()

    def _copy(self) -> None:
        game = GAMES[self._session.lobby.game].rules
        names = (cards_folder() / f"My {game.name} {number}.toml" for number in count(1))
        try:
            cards_folder().mkdir(parents=True, exist_ok=True)
            export(game, file := next(name for name in names if not name.exists()))
        except (GameError, OSError) as error:
            tell(self._services.stack, "Could not make a copy", str(error))
        else:
            self._services.stack.notify(f"The copy is {file}")

    def _open_folder(self) -> None:
        if not (cards_folder().is_dir() and webbrowser.open(cards_folder().resolve().as_uri())):
            self._services.stack.notify(f"Card files go in {cards_folder()}")

    def _panel(self) -> FRect:
        return centred((680, 540), self._services.stack.area)
