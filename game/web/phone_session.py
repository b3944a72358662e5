"""One phone's place at the table. It outlasts the WebSocket, which goes when the screen locks."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from time import monotonic

from game.client.chat import HeardLines, Notice, chat_text
from game.client.client_game import AnyClientGame
from game.client.guest import Guest
from game.client.interruptions import announces, interruption_in
from game.client.reason_text import reason_text, refused_move_text
from game.core.plain_data import Plain, typed
from game.text.message import Text, _
from game.web import requests
from game.web.phone_log import HISTORY_STEPS, PhoneLog
from game.web.phone_results import PhoneResults
from game.web.screen_builder import build_screen
from game.web.screens import Closed, Nudge, PageUpdate, Receipt
from net.protocol import messages as m
from net.protocol.reasons import Reason
from net.table.router import Router

LOBBY_GRACE_SECONDS = 15 * 60.0
GAME_GRACE_SECONDS = 4.0
RECEIPTS_KEPT = 256
EARLIER_LINES = 10
"""Of missed chat. More would push the moves out of a phone's log."""

_STARTED = _("The game had already started.")
_DISPLACED = _("This table is now open on another page.")
_STOPPED = _("The table has stopped serving phones.")


class PhoneSession:
    def __init__(self, router: Router, token: str | None, address: str | None = None) -> None:
        self.token = token
        self.id = secrets.token_urlsafe(16)
        self.close_reason: Text | None = None
        self._router = router
        self._address = address
        self._notify: Callable[[], None] | None = None
        self._grace: asyncio.TimerHandle | None = None
        self._seat: int | None = None
        self._stage = ""
        self._refusal: Reason | None = None
        self._declined: Text = ""
        self._receipts: deque[Receipt] = deque(maxlen=RECEIPTS_KEPT)
        self._deadline: float | None = None
        self._nudge: Nudge | None = None
        self._log = PhoneLog()
        self._heard = HeardLines()
        self._results = PhoneResults(lambda message: self._channel.send(message))
        self._missed: list[Text] = []
        """The results that the page was away for, until the next game starts."""
        self._actions: set[asyncio.Task[None]] = set()
        self._one_at_a_time = asyncio.Lock()
        self._told = asyncio.Event()
        self._connect()

    def attach(self, notify: Callable[[], None]) -> None:
        """A page has come. `notify` is called whenever there may be something new to show it."""
        displaced, self._notify = self._notify, notify
        if displaced:
            displaced()
        self._cancel_grace()
        self._reclaim()
        notify()

    def shows(self, notify: Callable[[], None]) -> bool:
        return self._notify == notify

    def detach(self) -> None:
        self._notify = None
        if (self._lobby.yours or self._asking) and not self.close_reason:
            self._start_grace()
        else:
            self.close()

    def close(self, reason: Text = _STOPPED) -> None:
        self.close_reason = self.close_reason or reason
        self._cancel_grace()
        self._channel.close()
        self._told.set()

    def handle(
        self,
        action: requests.Action,
        notify: Callable[[], None],
        answer: Callable[[Receipt], None],
    ) -> None:
        """The answer may have to wait for the disk. The action goes on even if its page goes."""
        why_closed = self._why_closed(notify)

        async def act() -> None:
            answer(await self._receipt_for(action, why_closed))

        if len(self._actions) < RECEIPTS_KEPT:
            self._actions.add(task := asyncio.create_task(act()))
            task.add_done_callback(self._actions.discard)

    def page_update(self, notify: Callable[[], None], receipt: Receipt | None) -> PageUpdate:
        if reason := self._why_closed(notify):
            return PageUpdate(Closed(reason), self.id, receipt=receipt)
        for words in self._results.show(self._guest.game):
            self._missed.append(words)
            self._log.add_talk(Notice(words))
        screen = build_screen(
            self._lobby, self._guest.game, self._log.lines(), self._declined, self._missed
        )
        seconds_left = None if self._deadline is None else self._deadline - monotonic()
        return PageUpdate(screen, self.id, self.token, receipt, seconds_left, self._nudge)

    def _why_closed(self, notify: Callable[[], None]) -> Text | None:
        return self.close_reason if self.shows(notify) else _DISPLACED

    async def _receipt_for(self, action: requests.Action, why_closed: Text | None) -> Receipt:
        """A page that missed the answer asks again, and gets the same one."""
        async with self._one_at_a_time:
            for receipt in self._receipts:
                if receipt.id == action.id:
                    return receipt
            await self._catch_up()
            refusal = why_closed or self.close_reason or await self._forward(action)
            self._receipts.append(receipt := Receipt(action.id, refusal))
            return receipt

    async def _catch_up(self) -> None:
        """Wait for all that the table has said. It says it at once, unless the disk is busy."""
        while self._channel.awaits_disk():
            self._told.clear()
            await self._told.wait()

    async def _forward(self, action: requests.Action) -> Text:
        """Returns why it was refused. It may have been long on its way, and the table moved on."""
        self._refusal, self._nudge, game = None, None, self._guest.game
        match action, self._lobby.yours:
            case requests.Sit(seat=None), () if self._stage == "playing":
                return _STARTED
            case requests.Sit(name=name, colour=colour, seat=wish), ():
                self._declined = ""
                self._channel.send(m.Sit(name, colour, wish))
            case requests.Withdraw(), (_,):
                return _("The host had already given you the seat.")
            case requests.Withdraw(), () if (asked := self._lobby.asking) is not None:
                self._channel.send(m.Stand(asked))
            case requests.Stand(), (_,) if self._stage != "gathering":
                return _STARTED
            case requests.Stand(), (seat,):
                self._channel.send(m.Stand(seat))
            case requests.Ready(on=on), _:
                self._channel.send(m.SetReady(on))
            case requests.Pause(), _:
                self._channel.send(m.SetPaused(True))
            case requests.Resume(), _ if interruption := interruption_in(self._lobby):
                for request in interruption.requests:
                    self._channel.send(request)
            case requests.Move() | requests.Undo(), ():
                return _("You no longer have a seat.")
            case requests.Move(game=game_id) | requests.Undo(game=game_id), _ if (
                not game or game.id != game_id
            ):
                return _("That game is over.")
            case requests.Move(decision=decision, moves=moves), (seat,) if game:
                for move in moves:
                    self._channel.send(m.Move(seat, decision, move))
                    await self._catch_up()
                    if self._refusal:
                        return _why_not(self._refusal, game, seat, move)
                    decision = game.histories[seat].decision
            case requests.Undo(decision=decision), (seat,):
                self._channel.send(m.Undo(seat, decision))
        await self._catch_up()
        return reason_text(self._refusal) if self._refusal else ""

    @property
    def _lobby(self) -> m.Lobby:
        assert self._guest.lobby  # The table answers a hello at once.
        return self._guest.lobby

    @property
    def _asking(self) -> bool:
        return self._guest.lobby is not None and self._guest.lobby.asking is not None

    def _connect(self) -> None:
        self._channel = self._router.open_channel(self._receive, phone=self._address)
        self._guest = Guest(self._channel.send)
        self._channel.send(m.Hello())

    def _reclaim(self) -> None:
        if self.token and not self._lobby.yours:
            self._channel.send(m.Reclaim(self.token, HISTORY_STEPS))

    def _receive(self, message: m.ToGuest) -> None:
        self._told.set()
        was_asking = self._asking
        self._guest.receive(message := self._heard.only_new(message))
        self._results.note(message, self._guest.game)
        match message:
            case m.Seated():
                self._seat, self.token = message.seat, message.token
            case m.Update() if self._guest.game:
                self._log.follow(self._guest.game, message.seat)
            case m.Said() | m.Reacted() | m.Announcement():
                self._log.add_talk(message)
                if announces(message, "nudged"):
                    self._nudge = Nudge(secrets.token_hex(4), chat_text(message))
            case m.EarlierChat(lines=lines):
                for line in lines[-EARLIER_LINES:]:
                    self._log.add_talk(line)
            case m.Clock(left):
                mine = (seconds for seat, seconds in left if seat == self._seat)
                self._deadline = next((monotonic() + seconds for seconds in mine), None)
            case m.Lobby() if message.stage != self._stage:
                self._change_stage(message)
            case m.Lobby() if was_asking and message.yours and not self._notify:
                self._start_grace()
            case m.Refused("sit") if was_asking:
                self._refusal, self._declined = message.reason, reason_text(message.reason)
            case m.Refused("reclaim", Reason("kept_out")):
                self.close(reason_text(message.reason))
            case m.Refused("reclaim"):
                self.token = None  # Most often it is only left over from another day.
            case m.Refused():
                self._refusal = message.reason
            case m.Bye():
                self.close(reason_text(message.reason))
        if self._notify:
            self._notify()

    # While no page is attached.

    def _change_stage(self, lobby: m.Lobby) -> None:
        before, self._stage = self._stage, lobby.stage
        if lobby.stage == "playing":
            self._log, self._missed = PhoneLog(), []
        elif lobby.stage == "gathering":
            self._declined = ""
        if self._notify or not before:
            return
        # Between games the table soon frees an empty chair, so a sleeping phone sits down again,
        # unless the host has given its seat to a bot.
        if not lobby.yours and (self._seat is None or lobby.chairs[self._seat].bot):
            self.close()
        else:
            self._reclaim()
            self._start_grace()

    def _start_grace(self) -> None:
        self._cancel_grace()
        later = asyncio.get_running_loop().call_later
        if self._stage == "playing" and not self._asking:
            self._grace = later(GAME_GRACE_SECONDS, self._show_as_away)
        else:
            self._grace = later(LOBBY_GRACE_SECONDS, self._channel.send, m.Leave())

    def _cancel_grace(self) -> None:
        if self._grace:
            self._grace.cancel()

    def _show_as_away(self) -> None:
        """Show the others an empty chair, and listen on a new channel for the end of the game."""
        self._channel.close()
        self._connect()


def _why_not(reason: Reason, game: AnyClientGame, seat: int, sent: Plain) -> Text:
    if reason.code != "illegal_move":  # It may not even be a move.
        return reason_text(reason)
    move = typed(sent, game.rules.move_type)
    return refused_move_text(reason, game.presenter, game.histories[seat].view, move)
