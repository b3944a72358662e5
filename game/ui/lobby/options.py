"""All of a table's options. Only its host can change those that are everyone's."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.client.lobby_text import card_set_name
from game.presentation.options import Option
from game.registry import GAMES
from game.text.message import Text, _
from game.ui.engine.control import Control
from game.ui.engine.geometry import columns, inset
from game.ui.engine.input import Drop, Intent
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene_stack import SceneStack
from game.ui.lobby.card_sets import OWN, CardSetsScene, choose_cards
from game.ui.lobby.hand_privacy_option import hand_privacy_rows
from game.ui.session.window_session import WindowSession
from game.ui.table.house_rules_panel import HouseRules
from game.ui.widgets.option_row import OptionRow, Value, stacked
from game.ui.widgets.panel_scene import PanelScene
from net.protocol.messages import Configure


class OptionsScene(PanelScene):
    size = 1220, 660

    def __init__(self, stack: SceneStack, session: WindowSession) -> None:
        super().__init__(stack)
        self._session = session
        self._house_rules = HouseRules(session)

    def controls(self) -> list[Control]:
        buttons = (button for option, place in self._rows() for button in option.controls(place))
        return [*buttons, self.done_button()]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        lobby, panel = self._session.lobby, self.panel()
        headings: tuple[Text, Text] = GAMES[lobby.game].rules.title, _("House rules")
        for heading, column in zip(headings, self._columns(), strict=True):
            canvas.text(heading, theme.HEADING, (column.x, panel.y + 46), max_width=column.w)
        for option, place in self._rows():
            option.draw(canvas, place)
        if not lobby.owner:
            at = panel.x + 32, panel.bottom - 48
            canvas.text(
                _("The host chooses the game’s options and the house rules."), theme.BODY, at
            )

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Drop) and self._session.lobby.owner:
            choose_cards(self._stack, self._session, intent.file)
        super().handle(intent)

    def _columns(self) -> list[FRect]:
        return columns(inset(self.panel(), 32, 84, 32, 90), 2, 44)

    def _rows(self) -> Iterator[tuple[OptionRow, FRect]]:
        left, right = self._columns()
        options = GAMES[self._session.lobby.game].presenter.options
        yield from stacked([*map(self._game_option, options), self._cards()], left)
        yield from stacked([*self._house_rules.rows(), *hand_privacy_rows(self._session)], right)

    def _game_option(self, option: Option) -> OptionRow:
        lobby, values = self._session.lobby, []
        for value, label in option.values.items():
            chosen = lobby.options.get(option.key) == value
            request = Configure(lobby.game, {**lobby.options, option.key: value})
            choose = partial(self._session.send, request) if lobby.owner and not chosen else None
            values.append(Value((option.key, value), label, chosen, choose))
        return OptionRow(option.label, option.caption, values)

    def _cards(self) -> OptionRow:
        lobby = self._session.lobby
        caption = _("Chooses the card set. Fireside’s own is not the published one.")
        name = card_set_name(lobby) or OWN
        value = Value("cards", name, not lobby.owner, self._show_sets if lobby.owner else None)
        return OptionRow(_("Cards"), caption, [value])

    def _show_sets(self) -> None:
        self._stack.push(CardSetsScene(self._stack, self._session))
