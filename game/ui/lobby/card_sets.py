"""The host's choice of cards."""

import webbrowser
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from game.client.lobby_text import card_set_name
from game.core.errors import GameError
from game.core.folder_listing import files_in
from game.registry import GAMES
from game.storage.card_files import export, load_cards
from game.storage.folders import cards_folder
from game.storage.path_text import path_to_text, shown_name
from game.text.message import Message, _
from game.ui.engine.control import Action, Control
from game.ui.engine.geometry import columns, inset
from game.ui.engine.input import Drop, Intent
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import WindowSession
from game.ui.widgets.buttons import Button, chosen_if
from game.ui.widgets.dialog import tell
from game.ui.widgets.pages import Pages
from game.ui.widgets.panel_scene import PanelScene
from net.link.padding import padded_frame
from net.protocol.framing import MAX_FRAME_TO_HOST
from net.protocol.messages import ChooseCards

ROWS = 5
OWN = _("Fireside’s own")
ADVICE = _(
    "Make a copy, edit it in any text editor, and choose it here. Or drop a card file on this "
    "window. Guests need no copy."
)
_UNUSABLE = _("Those cards cannot be used")


def choose_cards(stack: SceneStack, session: WindowSession, file: Path | None) -> bool:
    """The host would refuse a bad file too, but a mistake deserves time to read it."""
    try:
        load_cards(GAMES[session.lobby.game].rules, file)
    except GameError as error:
        tell(stack, _UNUSABLE, error.message)
        return False
    request = ChooseCards(path_to_text(file.absolute()) if file else None)
    if len(padded_frame(request)) > MAX_FRAME_TO_HOST:
        tell(stack, _UNUSABLE, _("The file’s path is too long. Move it elsewhere."))
        return False
    session.send(request)
    return True


class CardSetsScene(PanelScene):
    size = 680, 540

    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        super().__init__(stack)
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
        panel, controls = self.panel(), list[Control]()
        for file, rect in self._pages.shown(self._files, inset(panel, 32, 150, 32, 96)):
            name = shown_name(file) if file else ""
            tone = chosen_if(name == card_set_name(self._session.lobby))
            key = "set", file.name if file else ""
            controls.append(Button(key, rect, partial(self._choose, file), name or OWN, tone))
        actions: dict[Message, Action] = {
            _("Make a copy"): self._copy,
            _("Open the folder"): self._open_folder,
            _("Done"): self.back,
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
        super().draw(canvas)
        self.draw_heading(canvas, _("Cards"))
        canvas.paragraph(ADVICE, theme.BODY, inset(self.panel(), 32, 82, 32))

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Drop):
            self._choose(intent.file)
        super().handle(intent)

    def _choose(self, file: Path | None) -> None:
        if choose_cards(self._stack, self._session, file):
            self.back()

    def _copy(self) -> None:
        game = GAMES[self._session.lobby.game].rules
        names = (_("My {game} {number}", game=game.name, number=number) for number in count(1))
        files = (cards_folder() / f"{name}.toml" for name in names)
        heading = _("Could not make a copy")
        try:
            cards_folder().mkdir(parents=True, exist_ok=True)
            export(game, copy := next(file for file in files if not file.exists()))
        except GameError as error:
            tell(self._stack, heading, error.message)
        except OSError as error:
            tell(self._stack, heading, str(error))
        else:
            self._stack.notify(_("The copy is {file}", file=copy))

    def _open_folder(self) -> None:
        if not (cards_folder().is_dir() and webbrowser.open(cards_folder().resolve().as_uri())):
            self._stack.notify(_("Card files go in {folder}", folder=cards_folder()))
