"""The one authority over a table: messages and the time in, messages out, and no IO of its own."""

import secrets
from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from net.protocol import messages as m
from net.protocol.errors import STARTED, RefusalError
from net.protocol.names import same_name
from net.table import chair_commands, updates
from net.table.game_interface import GameProvider, TableMatch
from net.table.room import Mail, Peer, Room
from net.table.roster import Roster
from net.table.saving import Saver
from net.table.seat_requests import SeatRequests
from net.table.turn_clocks import TurnClocks
from net.table.win_counts import WinCounts

SEAT_KEPT_SECONDS = 30
"""For someone whose connection is lost between games. In a game, a seat is kept to the end."""


def new_id() -> str:
    return secrets.token_hex(8)


class Table:
    def __init__(
        self, provider: GameProvider, game: str, options: Mapping[str, str], name: str | None = None
    ) -> None:
        self.id = new_id()
        self.room = Room(provider.most_seats(game))
        self.seating = self.room.seating
        self.pace = 0.0
        self.phones = False
        self.phone_link = ""
        self._reached = False
        self._provider = provider
        self._game = game
        self._options = provider.options(game, options)
        self._name = name
        self._clocks = TurnClocks(self.room)
        self._requests = SeatRequests(self.room)
        self._saver = Saver()
        self._tally = WinCounts()
        """Wins before the present game."""
        self._match: TableMatch | None = None
        self._ending: m.Finished | None = None

    def resume(self, match: TableMatch, roster: Roster) -> None:
        self.id, self._name, self._saver.roster = roster.id, roster.name, roster
        self.room.owner_token, self.room.house = roster.owner_token, roster.house
        self.room.admission.regulars = list(roster.regulars)
        self.seating.restore(roster.seats, self.room.now)
        self.phones, self.phone_link = bool(roster.phone_link), roster.phone_link
        self._tally = WinCounts(roster.tally)
        self._match, self._ending = match, match.ending()

    @property
    def owner_token(self) -> str:
        return self.room.owner_token

    @property
    def stage(self) -> Literal["gathering", "playing", "finished"]:
        return "finished" if self._ending else "playing" if self._match else "gathering"

    def connect(self, number: int, origin: str | None = None, remote: bool = False) -> None:
        self.room.peers[number] = Peer(number, origin)
        self._reached |= remote

    def disconnect(self, number: int) -> Mail:
        if peer := self.room.peers.get(number):
            self.room.forget(peer)
        return self._post()

    def receive(self, number: int, message: m.ToHost) -> Mail:
        peer = self.room.peers.get(number)
        if peer is None or (peer.greeted and isinstance(message, m.Ping)):
            return []
        try:
            if not peer.greeted:
                self._greet(peer, message)
            elif isinstance(message, m.Move | m.Undo):
                return self._move(peer, message)
            elif isinstance(message, m.Command):
                self._obey(peer, message)
            else:
                self._serve(peer, message)
        except RefusalError as refusal:
            self.room.send(peer, m.Refused(message.tag, str(refusal)))
        return self._post()

    def tick(self, seconds: float) -> Mail:
        """Let time pass."""
        self.room.now += seconds
        self._clocks.run(seconds)
        if self._match and (late := self._clocks.overdue()):
            seat, news = late
            if news:
                name = self.seating.occupants()[seat].name
                self.room.broadcast(m.Said(f"Time is up for {name}: a bot finishes the turn."))
            self._match.play_for(seat)
            return self._announce(self._match)
        return self._post() if self._release_chairs() or not self._saver.saved else self._collect()

    def save(self) -> bool:
        """Try to put everything on disk now. Returns whether it is there."""
        return self._saver.write(self._match)

    def close(self, reason: str) -> Mail:
        if playing := self.stage == "playing":
            reason = "The host has left. The game goes on when they continue it."
        for peer in list(self.room.peers.values()):
            self.room.dismiss(peer, reason, come_back=playing)
        return self._post()

    def show_phone_link(self, link: str) -> Mail:
        self.phone_link = link if self.phones else ""
        return self._post()

    def refuse_phones(self, reason: str) -> Mail:
        self.phones, self.phone_link = False, ""
        for peer in self.room.peers.values():
            if peer.owner:
                self.room.send(peer, m.Refused("phones", reason))
        return self._post()

    def lobby(self) -> m.Lobby:
        """The table as a stranger sees it."""
        house = self.room.house
        return m.Lobby(
            id=self.id,
            name=self._name or self._owners_table(),
            game=self._game,
            options=self._options,
            chairs=self.seating.chairs(),
            stage=self.stage,
            seeded=self._provider.seeded,
            cards=self._provider.card_set(self._game),
            saving=self._saver.saved,
            locked=house.locked,
            coded=bool(house.code),
            timer=house.timer,
        )

    def _owners_table(self) -> str:
        for peer in self.room.peers.values():
            names = [self.seating.occupants()[seat].name for seat in self.room.seats(peer)]
            if peer.owner and (names or peer.name):
                return f"{[*names, peer.name][0]}’s table"
        return self._saver.roster.name if self._saver.roster else "Fireside table"

    # Requests. Each checks everything before it changes anything.

    def _greet(self, peer: Peer, message: m.ToHost) -> None:
        self.room.send(peer, m.Hello())
        if not isinstance(message, m.Hello):
            self.room.dismiss(peer, "The first message must be a hello.")
        elif message.version != m.VERSION:
            self.room.dismiss(peer, m.version_mismatch(m.VERSION, message.version))
        else:
            peer.greeted = True

    def _move(self, peer: Peer, message: m.Move | m.Undo) -> Mail:
        self.room.held(peer, message.seat)
        if self._match is None:
            raise RefusalError("The game has not started.")
        if isinstance(message, m.Move):
            self._match.play(message.seat, message.decision, message.move)
        else:
            self._match.undo(message.seat, message.decision)
        return self._announce(self._match)

    def _serve(self, peer: Peer, message: m.ToHost) -> None:
        room = self.room
        match message:
            case m.Join():
                self._join(peer, message)
            case m.Leave():
                room.send(peer, m.Bye("You have left the table."))
                room.forget(peer, on_purpose=True)
            case m.Say(text):
                room.say(peer, text)
            case m.Sit():
                self._sit(peer, message)
            case m.Stand(seat) if self.stage == "playing":
                if not self._requests.withdraw(peer, seat):
                    room.held(peer, seat).peer = None
                    room.give(seat, None)
            case m.Stand(seat):
                self._require_lobby()
                peer.name = room.held(peer, seat).name
                self.seating.places[seat] = "open"
            case m.Reclaim(token):
                room.reclaim(peer, token)
            case m.Watch():
                room.vet(peer)
                peer.admitted = peer.watching = True
            case m.SetProfile(seat, name, colour):
                self._require_lobby()
                before = (who := room.held(peer, seat)).name
                self.seating.dress(who, name, colour)
                self._tally.rename(before, who.name)
            case _:
                raise RefusalError("You have already said hello.")

    def _join(self, peer: Peer, request: m.Join) -> None:
        self.room.join(peer, request)
        peer.watching |= request.watch
        if not (request.watch or self.room.seats(peer)):
            try:
                self._sit(peer, m.Sit(request.name, request.colour))
            except RefusalError as refusal:
                self.room.send(peer, m.Refused("sit", str(refusal)))

    def _sit(self, peer: Peer, request: m.Sit) -> None:
        if self._match:
            self._requests.ask(peer, request)
        else:
            self.room.sit(peer, request)

    def _obey(self, peer: Peer, command: m.Command) -> None:
        if not peer.owner:
            raise RefusalError("Only the host can do that.")
        match command:
            case m.Configure(game, options):
                self._configure(game, options)
            case m.ChooseCards(file):
                self._require_lobby()
                self._provider.choose_cards(self._game, file)
            case m.ArrangeChair():
                levels = self._provider.bot_levels(self._game)
                chair_commands.arrange(self.room, peer, command, levels, self._match is not None)
            case m.GiveSeat():
                chair_commands.give(self.room, command, self.stage == "playing")
            case m.AnswerSeatRequest():
                self._requests.answer(command)
            case m.SetHouseRules():
                if command.timer != self.room.house.timer:
                    self._clocks.follow({})
                    self.room.broadcast(m.Clock(()))
                self.room.house = replace(command, code=command.code.strip())
            case m.SetPace(seconds):
                self.pace = seconds
            case m.SetPhones(on):
                self.phones, self.phone_link = on, self.phone_link if on else ""
            case m.Start():
                self._start()
            case m.Reopen():
                self._require_no_game()
                self._put_out(None)

    def _configure(self, game: str, options: Mapping[str, str]) -> None:
        self._require_lobby()
        completed = self._provider.options(game, options)
        chair_commands.resize(self.room, self._provider.most_seats(game))
        self._game, self._options = game, completed

    def _start(self) -> None:
        self._require_no_game()
        players = [who.chair() for who in self.seating.occupants().values()]
        self._put_out(match := self._provider.deal(self._game, self._options, players))
        self.seating.close_ranks()
        self._save()
        self._send_lobbies()
        for seat, who in self.seating.occupants().items():
            if who.here and who.peer is not None and who.token:
                self.room.mail.append((who.peer, m.Seated(seat, who.token)))
        updates.brief(self.room, match, None, dealing=True)

    def _put_out(self, match: TableMatch | None) -> None:
        self._tally = self._wins()
        self._saver.put_aside(self._match)
        self._match, self._ending, self._clocks = match, None, TurnClocks(self.room)
        for peer in self.room.peers.values():
            peer.told.clear()

    def _require_lobby(self) -> None:
        if self._match:
            raise RefusalError(STARTED)

    def _require_no_game(self) -> None:
        if self.stage == "playing":
            raise RefusalError("The game is still going on.")

    def _release_chairs(self) -> bool:
        return self.stage != "playing" and self.seating.release(self.room.now - SEAT_KEPT_SECONDS)

    def _wins(self) -> WinCounts:
        return (
            self._tally.plus(self._match.winners()) if self._match and self._ending else self._tally
        )

    def _rename_players(self, match: TableMatch) -> None:
        """Have the game call each seat by the name of whoever has it now."""
        for seat, before in enumerate(match.names()):
            who = self.seating.occupants()[seat]
            if (who.token or who.name != before) and match.hand_over(seat, who.name):
                if same_name(before, who.name):
                    self._tally.rename(before, who.name)
                updates.tell_names(self.room, match)

    def _save(self) -> None:
        if self.stage == "playing":
            room = self.room
            self._saver.roster = Roster(
                self.id,
                self._name or self._owners_table(),
                room.owner_token,
                self.seating.holders(),
                room.house,
                tuple(room.admission.regulars),
                self._tally.counts(),
                self.phone_link,
            )
        self.save()

    # News. Nothing leaves before it has been saved.

    def _announce(self, match: TableMatch) -> Mail:
        was_saved, saved = self._saver.saved, self.save()
        self._ending = match.ending()
        updates.tell_step(self.room, match, self._ending)
        if self._ending:
            self.seating.wait_afresh(self.room.now)
        return self._post() if self._ending or saved != was_saved else self._collect()

    def _send_lobbies(self) -> None:
        outside, tally = self.lobby(), self._wins().counts()[: m.MAX_GUESTS]
        code, visitors = self.room.house.code, self.room.visitors()
        inside = replace(outside, admitted=True, code=code, visitors=visitors, tally=tally)
        owners = replace(inside, owner=True, phone_link=self.phone_link, reached=self._reached)
        owners = replace(owners, requests=self._requests.listed())
        updates.send_lobbies(self.room, outside, inside, owners)

    def _post(self) -> Mail:
        self._release_chairs()
        self._requests.drop_stale(playing := self.stage == "playing")
        if self._match and playing:
            self._rename_players(self._match)
        self._save()
        self._send_lobbies()
        self._follow_turns()
        if self._match:
            clock = self._clocks.reading() if self.room.house.timer else None
            updates.brief(self.room, self._match, self._ending or clock)
        return self._collect()

    def _follow_turns(self) -> None:
        if self._match and self.room.house.timer and self._clocks.follow(self._match.turns()):
            self.room.broadcast(self._clocks.reading())

    def _collect(self) -> Mail:
        self._follow_turns()
        updates.tell_waiting(self.room, self._clocks.reading().waiting)
        mail, self.room.mail = self.room.mail, []
        return mail
