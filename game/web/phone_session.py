"""One phone's place at the table. It outlasts the WebSocket, which goes when the screen locks."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from time import monotonic

from game.client.guest import Guest
from game.presentation.log import log_lines
from game.text.message import Text
from game.web import requests
from game.web.screen_builder import build_screen
from game.web.screens import Bulletin, Farewell, Receipt
from net.protocol import messages as m
from net.table.router import Router

LOBBY_GRACE_SECONDS = 15 * 60.0
GAME_GRACE_SECONDS = 4.0
LOG_LINES = 40
RECEIPTS_KEPT = 256

_STARTED = "The game had already started."
_DISPLACED = "This table is now open on another page."


class PhoneSession:
    def __init__(self, router: Router, token: str | None) -> None:
        self.token = token
        self.session = secrets.token_urlsafe(16)
        self.farewell: str | None = None
        self._router = router
        self._wake: Callable[[], None] | None = None
        self._grace: asyncio.TimerHandle | None = None
        self._seat: int | None = None
        self._stage = ""
        self._refusal = ""
        self._declined = ""
        self._receipts: deque[Receipt] = deque(maxlen=RECEIPTS_KEPT)
        self._deadline: float | None = None
        self._log: deque[Text] = deque(maxlen=LOG_LINES)
        self._dial()

    def attach(self, wake: Callable[[], None]) -> None:
        """A page has come. `wake` is called whenever there may be something new to show it."""
        displaced, self._wake = self._wake, wake
        if displaced:
            displaced()
        self._cancel_grace()
        self._reclaim()
        wake()

    def shows(self, wake: Callable[[], None]) -> bool:
        return self._wake == wake

    def detach(self) -> None:
        self._wake = None
        if (self._lobby.yours or self._asking) and not self.farewell:
            self._start_grace()
        else:
            self.hang_up()

    def hang_up(self, reason: str = "The table has stopped serving phones.") -> None:
        self.farewell = self.farewell or reason
        self._cancel_grace()
        self._line.close()

    def ask(self, action: requests.Action, wake: Callable[[], None]) -> Receipt:
        """A page that missed the answer asks again, and gets the same one."""
        for receipt in self._receipts:
            if receipt.id == action.id:
                return receipt
        self._receipts.append(Receipt(action.id, self._dismissal(wake) or self._forward(action)))
        return self._receipts[-1]

    def bulletin(self, wake: Callable[[], None], receipt: Receipt | None) -> Bulletin:
        if reason := self._dismissal(wake):
            return Bulletin(Farewell(reason), self.session, receipt=receipt)
        screen = build_screen(self._lobby, self._guest.game, list(self._log), self._declined)
        seconds_left = None if self._deadline is None else self._deadline - monotonic()
        return Bulletin(screen, self.session, self.token, receipt, seconds_left)

    def _dismissal(self, wake: Callable[[], None]) -> str | None:
        return self.farewell if self.shows(wake) else _DISPLACED

    def _forward(self, action: requests.Action) -> str:
        """Returns why it was refused. It may have been long on its way, and the table moved on."""
        self._refusal, game = "", self._guest.game
        match action, self._lobby.yours:
            case requests.Sit(seat=None), () if self._stage == "playing":
                return _STARTED
            case requests.Sit(name=name, colour=colour, seat=wish), ():
                self._declined = ""
                self._line.send(m.Sit(name, colour, wish))
            case requests.Withdraw(), (_,):
                return "The host had already given you the seat."
            case requests.Withdraw(), () if (asked := self._lobby.asking) is not None:
                self._line.send(m.Stand(asked))
            case requests.Stand(), (_,) if self._stage != "gathering":
                return _STARTED
            case requests.Stand(), (seat,):
                self._line.send(m.Stand(seat))
            case requests.Move() | requests.Undo(), ():
                return "You no longer have a seat."
            case requests.Move(game=game_id) | requests.Undo(game=game_id), _ if (
                not game or game.id != game_id
            ):
                return "That game is over."
            case requests.Move(decision=decision, moves=moves), (seat,) if game:
                for move in moves:
                    self._line.send(m.Move(seat, decision, move))
                    if self._refusal:
                        break
                    decision = game.histories[seat].decision
            case requests.Undo(decision=decision), (seat,):
                self._line.send(m.Undo(seat, decision))
        return self._refusal  # The table answers at once.

    @property
    def _lobby(self) -> m.Lobby:
        assert self._guest.lobby  # The table answers a hello at once.
        return self._guest.lobby

    @property
    def _asking(self) -> bool:
        return self._guest.lobby is not None and self._guest.lobby.asking is not None

    def _dial(self) -> None:
        self._line = self._router.open_channel(self._receive)
        self._guest = Guest(self._line.send)
        self._line.send(m.Hello())

    def _reclaim(self) -> None:
        if self.token and not self._lobby.yours:
            self._line.send(m.Reclaim(self.token))

    def _receive(self, message: m.ToGuest) -> None:
        was_asking = self._asking
        self._guest.receive(message)
        match message:
            case m.Seated():
                self._seat, self.token = message.seat, message.token
            case m.Update():
                self._narrate(message.seat)
            case m.Said(text, name):
                self._log.append(f"{name}: {text}" if name else text)
            case m.Clock(left):
                mine = (seconds for seat, seconds in left if seat == self._seat)
                self._deadline = next((monotonic() + seconds for seconds in mine), None)
            case m.Lobby() if message.stage != self._stage:
                self._change_stage(message)
            case m.Lobby() if was_asking and message.yours and not self._wake:
                self._start_grace()
            case m.Refused("sit") if was_asking:
                self._refusal = self._declined = message.reason
            case m.Refused("reclaim"):
                self.token = None  # Most often it is only left over from another day.
            case m.Refused():
                self._refusal = message.reason
            case m.Bye():
                self.hang_up(message.reason)
        if self._wake:
            self._wake()

    def _narrate(self, seat: int | None) -> None:
        game = self._guest.game
        assert game
        changes = game.histories[seat].changes
        del changes[:-2]
        before = changes[0].view if len(changes) > 1 else game.rules.blank(seat)
        if (whole := changes[-1].log) is not None:
            self._log = deque(whole, LOG_LINES)
        self._log += log_lines(game.presenter, game.names, before, changes[-1])

    # While no page is attached.

    def _change_stage(self, lobby: m.Lobby) -> None:
        before, self._stage = self._stage, lobby.stage
        if lobby.stage == "playing":
            self._log.clear()
        elif lobby.stage == "gathering":
            self._declined = ""
        if self._wake or not before:
            return
        # Between games the table soon frees an empty chair, so a sleeping phone sits down again,
        # unless the host has given its seat to a bot.
        if not lobby.yours and (self._seat is None or lobby.chairs[self._seat].bot):
            self.hang_up()
        else:
            self._reclaim()
            self._start_grace()

    def _start_grace(self) -> None:
        self._cancel_grace()
        later = asyncio.get_running_loop().call_later
        if self._stage == "playing" and not self._asking:
            self._grace = later(GAME_GRACE_SECONDS, self._step_away)
        else:
            self._grace = later(LOBBY_GRACE_SECONDS, self._line.send, m.Leave())

    def _cancel_grace(self) -> None:
        if self._grace:
            self._grace.cancel()

    def _step_away(self) -> None:
        """Show the others an empty chair, and listen on a new line for the end of the game."""
        self._line.close()
        self._dial()
