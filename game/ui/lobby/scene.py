"""Where a table gathers."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.client.lobby_text import table_name
from game.client.seat_text import wins_and_watchers
from game.registry import GAMES
from game.text.formats import all_of, joined
from game.text.message import Text, _, ngettext
from game.ui.engine.control import Control
from game.ui.engine.gamepads import Pad
from game.ui.engine.geometry import centred, inset
from game.ui.engine.input import Drop, Intent, Key
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.lobby.card_sets import choose_cards
from game.ui.lobby.chairs import ChairList
from game.ui.lobby.game_options import GamePanel
from game.ui.lobby.hand_privacy_option import HandPrivacyRow
from game.ui.lobby.invitation import InvitationBox
from game.ui.services import Services
from game.ui.session.window_session import WindowSession
from game.ui.table.house_rules_panel import HouseRulesScene
from game.ui.widgets.backdrop import draw_panels
from game.ui.widgets.buttons import Button
from net.protocol.messages import MAX_CHAIRS, Lobby, Start


class LobbyScene(Scene):
    def __init__(self, services: Services, session: WindowSession) -> None:
        self._stack = services.stack
        self._navigator = services.navigator
        self._settings = services.settings
        self._gamepads = services.gamepads
        self._session = session
        self._chairs = ChairList(session, services.preferences, services.gamepads)
        self._privacy = HandPrivacyRow(session)
        self._invitation = InvitationBox(services.stack, session, services.preferences)
        self._game = GamePanel(services.stack, session, self._invitation)

    def update(self, seconds: float) -> bool:
        return self._chairs.refresh() | self._invitation.update(seconds)

    def controls(self) -> list[Control]:
        left, right = self._panels()
        return [
            *self._chairs.controls(_chair_area(left)),
            *self._game.controls(right),
            *self._privacy.controls(_privacy_row(left)),
            *self._bottom_buttons(left),
        ]

    def draw(self, canvas: Canvas) -> None:
        left, right = self._panels()
        draw_panels(canvas, left, right)
        name = table_name(self._session.lobby)
        canvas.text(name, theme.LABEL.sized(32), (left.x + 28, left.y + 36), max_width=left.w - 56)
        others = wins_and_watchers(self._session.lobby)
        canvas.text(others, theme.NOTE, (left.x + 28, left.y + 68), max_width=left.w - 56)
        self._chairs.draw(canvas, _chair_area(left))
        self._game.draw(canvas, right)
        self._privacy.draw(canvas, _privacy_row(left))
        at = left.right - 28, left.bottom - 94
        canvas.text(self._status(), theme.NOTE.sized(18), at, "right")

    def handle(self, intent: Intent) -> None:
        if intent is Key.JOIN and (pad := self._gamepads.last_used) and pad.colour is None:
            self._give_seat(pad)
        elif isinstance(intent, Drop) and self._session.lobby.owner:
            choose_cards(self._stack, self._session, intent.file)
        super().handle(intent)

    def back(self) -> None:
        """Esc also closes what lies over the lobby, so it is often pressed once too often."""
        if self._session.link.hosting:
            cost = _("The table closes, and its seats and options are not kept.")
        elif self._session.lobby.yours:
            cost = _("Your seat becomes free for someone else.")
        else:
            cost = _("You stop watching this table.")
        self._navigator.ask_to_leave(cost)

    def _panels(self) -> tuple[FRect, FRect]:
        both = centred((1220, 660), self._stack.area)
        return inset(both, right=476), inset(both, left=760)

    def _bottom_buttons(self, panel: FRect) -> Iterator[Button]:
        session, lobby, navigator = self._session, self._session.lobby, self._navigator
        leave, chat, house, fill, start = (
            FRect(panel.x + x, panel.bottom - 74, width, 50)
            for x, width in ((28, 100), (136, 90), (234, 144), (386, 160), (554, 162))
        )
        yield Button("leave", leave, navigator.ask_to_leave, _("Leave"))
        yield Button(
            "chat", chat, navigator.show_chat if session.others_present else None, _("Chat")
        )
        if lobby.owner:
            rules = partial(self._stack.push, HouseRulesScene(self._stack, session))
            deal = None if _players_missing(lobby) else partial(session.send, Start())
            yield Button("house", house, rules, _("House rules"))
            yield Button(
                "fill", fill, self._fill if lobby.open_seats else None, _("Fill with bots")
            )
            yield Button("start", start, deal, _("Start"), "go", preferred=True)
        elif not (lobby.yours or lobby.open_seats):
            yield Button("another", start, navigator.host, _("Host another"), "go")

    def _give_seat(self, pad: Pad) -> None:
        """The first seat at this screen that has no gamepad, or else a new one."""
        lobby, gamepads = self._session.lobby, self._gamepads
        mine = (lobby.chairs[seat].colour for seat in lobby.yours)
        pad.colour = next((colour for colour in mine if not gamepads.holder_of(colour)), None)
        if pad.colour is None and lobby.open_seats:
            taken = {chair.colour for chair in lobby.chairs if chair.state == "taken"}
            pad.colour = min(set(range(MAX_CHAIRS)) - taken)
            self._session.sit(self._settings.name, colour=pad.colour)

    def _fill(self) -> None:
        for seat, chair in enumerate(self._session.lobby.chairs):
            if chair.state == "open":
                self._session.add_bot(seat)

    def _status(self) -> Text:
        lobby = self._session.lobby
        if any(pad.instance is not None and pad.colour is None for pad in self._gamepads.pads):
            return _("Press Start on a gamepad to give it a seat of its own.")
        if lobby.owner:
            return _readiness(lobby)
        if lobby.yours:
            return _("Waiting for the host to start the game.")
        return _("You are watching. You can take a seat whenever one is open.")


def _chair_area(panel: FRect) -> FRect:
    return inset(panel, 28, 86, 28, 162)


def _privacy_row(panel: FRect) -> FRect:
    return FRect(panel.x + 28, panel.bottom - 154, panel.w - 56, 40)


def _players(lobby: Lobby) -> int:
    return sum(chair.state == "taken" for chair in lobby.chairs)


def _players_missing(lobby: Lobby) -> int:
    return max(0, GAMES[lobby.game].rules.seat_counts[0] - _players(lobby))


def _readiness(lobby: Lobby) -> Text:
    """What the owner is told about starting."""
    if missing := _players_missing(lobby):
        return ngettext(
            "Waiting for {count} more player. Or add a bot.",
            "Waiting for {count} more players. Or add a bot.",
            missing,
        )
    if _players(lobby) == 1 and (opponents := GAMES[lobby.game].presenter.non_players):
        return _(
            "Start now to play alone against {opponents}, or wait for others.",
            opponents=all_of(opponents.values()),
        )
    ready = ngettext("Ready for {count} player.", "Ready for {count} players.", _players(lobby))
    return joined([ready, _("Starting closes the open seats.") if lobby.open_seats else None])
