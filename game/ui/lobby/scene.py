"""Where a table gathers."""

from functools import partial

from pygame import FRect

from game.registry import GAMES
from game.text.prose import counted
from game.ui.engine.control import Control
from game.ui.engine.gamepads import Pad
from game.ui.engine.geometry import centred, columns, inset
from game.ui.engine.input import Drop, Intent, Key
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene
from game.ui.lobby.card_sets import choose_cards
from game.ui.lobby.chairs import ChairList
from game.ui.lobby.game_options import GamePanel
from game.ui.services import Services
from game.ui.session.window_session import Secrets, WindowSession
from game.ui.table.house_rules import HouseScene
from game.ui.table.players import company
from game.ui.widgets.backdrop import draw_panels
from game.ui.widgets.buttons import Button, Tone
from net.protocol.messages import MAX_CHAIRS, ArrangeChair, SetPhones, Start

_TONES: tuple[Tone, Tone] = ("plain", "chosen")


class LobbyScene(Scene):
    def __init__(self, services: Services, session: WindowSession) -> None:
        self._services = services
        self._session = session
        self._chairs = ChairList(services, session)
        self._game = GamePanel(services, session)

    def update(self, seconds: float) -> bool:
        return self._chairs.refresh() | self._game.invitation.update(seconds)

    def controls(self) -> list[Control]:
        left, right = self._panels()
        lobby, y = self._session.lobby, left.bottom - 74
        controls = [*self._chairs.controls(self._chair_area()), *self._game.controls(right)]
        controls += self._secrets_buttons()
        leave, chat, house, fill, start = (
            FRect(left.x + x, y, width, 50)
            for x, width in ((28, 100), (136, 90), (234, 144), (386, 160), (554, 162))
        )
        talk = self._services.navigator.show_chat if self._session.has_company else None
        controls += [
            Button("leave", leave, self._services.navigator.ask_to_leave, "Leave"),
            Button("chat", chat, talk, "Chat"),
        ]
        if lobby.owner:
            rules = partial(
                self._services.stack.push, HouseScene(self._services.stack, self._session)
            )
            deal = None if self._missing() else partial(self._session.send, Start())
            controls += [
                Button("house", house, rules, "House rules"),
                Button("fill", fill, self._fill if lobby.open_seats else None, "Fill with bots"),
                Button("start", start, deal, "Start", "go", preferred=True),
            ]
        elif not (lobby.yours or lobby.open_seats):
            controls.append(
                Button("another", start, self._services.navigator.host, "Host another", "go")
            )
        return controls

    def draw(self, canvas: Canvas) -> None:
        left, right = self._panels()
        draw_panels(canvas, left, right)
        name = self._session.lobby.name
        canvas.text(name, theme.LABEL.sized(32), (left.x + 28, left.y + 36), room=left.w - 56)
        others = company(self._session.lobby)
        canvas.text(others, theme.NOTE, (left.x + 28, left.y + 68), room=left.w - 56)
        self._chairs.draw(canvas, self._chair_area())
        self._game.draw(canvas, right)
        if self._shared():
            canvas.text("Hands are kept secret by", theme.LABEL, (left.x + 28, left.bottom - 134))
        canvas.text(
            self._status(), theme.NOTE.sized(18), (left.right - 28, left.bottom - 94), "right"
        )

    def handle(self, intent: Intent) -> None:
        if intent is Key.JOIN and (pad := self._services.gamepads.last_used) and pad.colour is None:
            self._give_seat(pad)
        elif isinstance(intent, Drop) and self._session.lobby.owner:
            choose_cards(self._services, self._session, intent.file)
        super().handle(intent)

    def _give_seat(self, pad: Pad) -> None:
        """The first seat at this screen that has no gamepad, or else a new one."""
        lobby, gamepads = self._session.lobby, self._services.gamepads
        mine = (lobby.chairs[seat].colour for seat in lobby.yours)
        pad.colour = next((colour for colour in mine if not gamepads.holder_of(colour)), None)
        if pad.colour is None and lobby.open_seats:
            worn = {chair.colour for chair in lobby.chairs if chair.state == "taken"}
            pad.colour = min(set(range(MAX_CHAIRS)) - worn)
            self._session.sit(self._services.settings.name, colour=pad.colour)

    def _shared(self) -> bool:
        return self._session.link.private or len(self._session.lobby.yours) > 1

    def _secrets_buttons(self) -> list[Control]:
        left, session = self._panels()[0], self._session
        ways = [way for way in Secrets if session.lobby.owner or way is not Secrets.PHONES]
        places = columns(FRect(left.right - 468, left.bottom - 154, 440, 40), len(Secrets), 6)
        return [
            Button(
                f"secrets:{way.name.lower()}",
                rect,
                partial(self._keep_secrets, way),
                way.value,
                tone,
            )
            for way, rect in zip(ways if self._shared() else (), places, strict=False)
            for tone in [_TONES[way is session.secrets]]
        ]

    def _keep_secrets(self, way: Secrets) -> None:
        session = self._session
        if way is Secrets.PHONES:
            for seat in session.lobby.yours:
                session.get_up(seat)
        if Secrets.PHONES in (way, session.secrets):
            session.send(SetPhones(way is Secrets.PHONES))
        session.secrets = way

    def back(self) -> None:
        """Esc also closes what lies over the lobby, so it is often pressed once too often."""
        if self._session.link.hosting:
            self._services.navigator.ask_to_leave(
                "The table closes, and its seats and options are not kept."
            )
        elif self._session.lobby.yours:
            self._services.navigator.ask_to_leave("Your seat becomes free for someone else.")
        else:
            self._services.navigator.ask_to_leave("You stop watching this table.")

    def _panels(self) -> tuple[FRect, FRect]:
        both = centred((1220, 660), self._services.stack.area)
        return inset(both, right=476), inset(both, left=760)

    def _chair_area(self) -> FRect:
        return inset(self._panels()[0], 28, 86, 28, 162)

    def _players(self) -> int:
        return sum(chair.state == "taken" for chair in self._session.lobby.chairs)

    def _missing(self) -> int:
        return max(0, GAMES[self._session.lobby.game].rules.seat_counts[0] - self._players())

    def _status(self) -> str:
        lobby = self._session.lobby
        if any(
            pad.instance is not None and pad.colour is None for pad in self._services.gamepads.pads
        ):
            return "Press Start on a gamepad to give it a seat of its own."
        if not (lobby.owner or lobby.yours):
            return "You are watching. You can take a seat whenever one is open."
        if not lobby.owner:
            return "Waiting for the host to start the game."
        if self._missing():
            return f"Waiting for {counted(self._missing(), 'more player')}. Or add a bot."
        if self._players() == 1:
            return "Start now to play alone against Rover, or wait for others."
        closing = " Starting closes the open seats." if lobby.open_seats else ""
        return f"Ready for {counted(self._players(), 'player')}.{closing}"

    def _fill(self) -> None:
        for seat, chair in enumerate(self._session.lobby.chairs):
            if chair.state == "open":
                self._session.send(
                    ArrangeChair(seat, "bot", GAMES[self._session.lobby.game].usual_bot)
                )
