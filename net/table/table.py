"""The one authority over a table: messages and the time in, messages out, and no IO of its own."""

import secrets
from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from net.protocol import messages as m
from net.protocol.errors import RefusalError
from net.protocol.names import same_name
from net.protocol.reasons import Reason, because
from net.table import chair_commands, updates
from net.table.config import TableConfig
from net.table.game_interface import GameProvider, TableMatch
from net.table.room import Outgoing, Peer, Room
from net.table.roster import Roster
from net.table.save_retries import Saver
from net.table.seat_requests import SeatRequests
from net.table.turn_clocks import TurnClocks
from net.table.wanted_services import WantedServices
from net.table.win_counts import WinCounts

SEAT_KEPT_SECONDS = 30
"""For someone whose connection is lost between games. In a game, a seat is kept to the end."""


def new_id() -> str:
    return secrets.token_hex(8)


class Table:
    """Whatever returns Outgoing is for a Router to call. The rest is for anyone."""

    def __init__(self, provider: GameProvider, config: TableConfig) -> None:
        chairs = provider.most_seats(config.game)
        self._id = new_id()
        self._provider = provider
        self._game = config.game
        self._options = provider.options(config.game, config.options)
        self._name = config.name
        self._room = Room(chairs, provider.default_names, config.unattended)
        self._room.house = config.house
        self._seating = self._room.seating
        self._seating.set_up(config.chairs, self._room.owner_token)
        self._pace = config.pace
        self._phones = config.phones
        self._phone_link = ""
        self._reached = False
        self._closed = False
        self._clocks = TurnClocks(self._room)
        self._requests = SeatRequests(self._room)
        self._saver = Saver()
        self._tally = WinCounts()
        """Wins before the present game."""
        self._match: TableMatch | None = None
        self._ending: m.Finished | None = None
        self._note_wanted_services()

    def resume(self, match: TableMatch, roster: Roster) -> None:
        """Take up a saved game, before any peer has connected."""
        self._id, self._name, self._saver.roster = roster.id, roster.name, roster
        self._room.owner_token, self._room.house = roster.owner_token, roster.house
        self._room.admission.known_tokens = list(roster.known_tokens)
        self._seating.restore(roster.seats, self._room.now)
        self._phones, self._phone_link = bool(roster.phone_link), roster.phone_link
        self._tally = WinCounts(roster.tally)
        self._match, self._ending = match, match.ending()
        self._note_wanted_services()

    @property
    def id(self) -> str:
        return self._id

    @property
    def owner_token(self) -> str:
        return self._room.owner_token

    @property
    def owner_has_seat(self) -> bool:
        return bool(self._seating.belonging_to(self.owner_token))

    @property
    def wanted_services(self) -> WantedServices:
        return self._wanted_services

    @property
    def _stage(self) -> Literal["gathering", "playing", "finished"]:
        return "finished" if self._ending else "playing" if self._match else "gathering"

    def connect(self, number: int, origin: str | None = None, remote: bool = False) -> None:
        self._room.peers[number] = Peer(number, origin)
        self._reached |= remote

    def disconnect(self, number: int) -> Outgoing:
        if peer := self._room.peers.get(number):
            self._room.forget(peer)
        return self._publish_changes()

    def receive(self, number: int, message: m.ToHost) -> Outgoing:
        peer = self._room.peers.get(number)
        if peer is None or (peer.greeted and isinstance(message, m.Ping)):
            return []
        try:
            if not peer.greeted:
                self._take_hello(peer, message)
            elif isinstance(message, m.Move | m.Undo):
                return self._move(peer, message)
            elif isinstance(message, m.Command):
                self._run_command(peer, message)
            else:
                self._handle_request(peer, message)
        except RefusalError as refusal:
            self._room.send(peer, m.Refused(message.tag, refusal.reason))
        return self._publish_changes()

    def tick(self, seconds: float) -> Outgoing:
        """Let time pass."""
        self._room.now += seconds
        self._clocks.run(seconds)
        if self._match and (late := self._clocks.overdue()):
            seat, news = late
            if news:
                name = self._seating.occupants()[seat].name
                self._room.broadcast(m.Announcement(because("time_up", name=name)))
            self._match.play_for(seat)
            return self._publish_step(self._match)
        return (
            self._publish_changes()
            if self._release_chairs() or not self._saver.saved
            else self._take_outgoing()
        )

    def save(self) -> bool:
        """Try to put everything on disk now. Returns whether it is there."""
        return self._saver.write(self._match)

    def close(self) -> Outgoing:
        playing = self._stage == "playing"
        self._closed = True
        reason = because("host_left" if playing else "table_closed")
        for peer in list(self._room.peers.values()):
            self._room.dismiss(peer, reason, come_back=playing)
        return self._publish_changes()

    def show_phone_link(self, link: str) -> Outgoing:
        self._phone_link = link if self._phones else ""
        return self._publish_changes()

    def refuse_phones(self, reason: Reason) -> Outgoing:
        self._phones, self._phone_link = False, ""
        for peer in self._room.peers.values():
            if peer.owner:
                self._room.send(peer, m.Refused("phones", reason))
        return self._publish_changes()

    def lobby(self) -> m.Lobby:
        """The table as a stranger sees it."""
        house, cards = self._room.house, self._provider.card_set(self._game)
        return m.Lobby(
            id=self._id,
            name=self._name,
            owner_name=self._owner_name(),
            game=self._game,
            options=self._options,
            chairs=self._seating.chairs(),
            stage=self._stage,
            seeded=self._provider.seeded,
            own_cards=cards is not None,
            cards=cards or "",
            saving=self._saver.saved,
            locked=house.locked,
            coded=bool(house.code),
            timer=house.timer,
        )

    def _owner_name(self) -> str:
        saved = self._saver.roster.owner_name if self._saver.roster else ""
        return self._room.owner_name() or saved

    # Requests. Each checks everything before it changes anything.

    def _take_hello(self, peer: Peer, message: m.ToHost) -> None:
        self._room.send(peer, m.Hello())
        if not isinstance(message, m.Hello):
            self._room.dismiss(peer, because("hello_expected"))
        elif message.version != m.VERSION:
            reason = because(
                "version_mismatch", host_version=m.VERSION, guest_version=message.version
            )
            self._room.dismiss(peer, reason)
        else:
            peer.greeted = True

    def _move(self, peer: Peer, message: m.Move | m.Undo) -> Outgoing:
        self._room.held(peer, message.seat)
        if self._match is None:
            raise RefusalError(because("not_started"))
        if isinstance(message, m.Move):
            self._match.play(message.seat, message.decision, message.move)
        else:
            self._match.undo(message.seat, message.decision)
        return self._publish_step(self._match)

    def _handle_request(self, peer: Peer, message: m.ToHost) -> None:
        room = self._room
        match message:
            case m.Join():
                self._join(peer, message)
            case m.Leave():
                room.send(peer, m.Bye(because("you_left")))
                room.forget(peer, on_purpose=True)
            case m.Say() | m.React():
                room.say(peer, message)
            case m.Sit():
                self._sit(peer, message)
            case m.Stand(seat) if self._stage == "playing":
                if not self._requests.withdraw(peer, seat):
                    room.held(peer, seat).peer = None
                    room.give(seat, None)
            case m.Stand(seat):
                self._require_lobby()
                room.stand(peer, seat)
            case m.Reclaim(token, history):
                room.reclaim(peer, token)
                peer.history = history
            case m.Watch():
                room.check_admission(peer)
                peer.admitted = peer.watching = True
            case m.SetProfile(seat, name, colour, portrait):
                self._require_lobby()
                before = (who := room.held(peer, seat)).name
                self._seating.set_profile(who, name, colour, portrait)
                self._tally.rename(before, who.name)
            case _:
                raise RefusalError(because("repeated_hello"))

    def _join(self, peer: Peer, request: m.Join) -> None:
        self._room.join(peer, request)
        peer.watching |= request.watch
        if not (request.watch or self._room.seats(peer)):
            try:
                self._sit(peer, m.Sit(request.name, request.colour))
            except RefusalError as refusal:
                self._room.send(peer, m.Refused("sit", refusal.reason))

    def _sit(self, peer: Peer, request: m.Sit) -> None:
        if self._match:
            self._requests.ask(peer, request)
        else:
            self._room.sit(peer, request)

    def _run_command(self, peer: Peer, command: m.Command) -> None:
        if not peer.owner:
            raise RefusalError(because("owner_only"))
        match command:
            case m.Configure(game, options):
                self._configure(game, options)
            case m.ChooseCards(file):
                self._require_lobby()
                self._provider.choose_cards(self._game, file)
            case m.ArrangeChair():
                levels = self._provider.bot_levels(self._game)
                chair_commands.arrange(self._room, peer, command, levels, self._match is not None)
            case m.GiveSeat():
                chair_commands.give(self._room, command, self._stage == "playing")
            case m.AnswerSeatRequest():
                self._requests.answer(command)
            case m.SetHouseRules():
                if command.timer != self._room.house.timer:
                    self._clocks.follow({})
                    self._room.broadcast(m.Clock(()))
                self._room.house = replace(command, code=command.code.strip())
            case m.SetPace(seconds):
                self._pace = seconds
            case m.SetPhones(on):
                self._phones, self._phone_link = on, self._phone_link if on else ""
            case m.Start():
                self._start()
            case m.Reopen():
                self._require_no_game()
                self._replace_match(None)

    def _configure(self, game: str, options: Mapping[str, str]) -> None:
        self._require_lobby()
        completed = self._provider.options(game, options)
        chair_commands.resize(self._room, self._provider.most_seats(game))
        self._game, self._options = game, completed

    def _start(self) -> None:
        self._require_no_game()
        players = [who.chair() for who in self._seating.occupants().values()]
        self._replace_match(match := self._provider.deal(self._game, self._options, players))
        self._seating.remove_gaps()
        self._save()
        self._send_lobbies()
        for seat, who in self._seating.occupants().items():
            if who.here and who.peer is not None and who.token:
                self._room.outgoing.append((who.peer, m.Seated(seat, who.token)))
        updates.tell_new_viewpoints(self._room, match, None, dealing=True)

    def _replace_match(self, match: TableMatch | None) -> None:
        self._tally = self._wins()
        self._saver.put_aside(self._match)
        self._match, self._ending, self._clocks = match, None, TurnClocks(self._room)
        for peer in self._room.peers.values():
            peer.viewpoints.clear()

    def _require_lobby(self) -> None:
        if self._match:
            raise RefusalError(because("already_started"))

    def _require_no_game(self) -> None:
        if self._stage == "playing":
            raise RefusalError(because("still_playing"))

    def _release_chairs(self) -> bool:
        return self._stage != "playing" and self._seating.release(
            self._room.now - SEAT_KEPT_SECONDS
        )

    def _wins(self) -> WinCounts:
        return (
            self._tally.plus(self._match.winners()) if self._match and self._ending else self._tally
        )

    def _rename_players(self, match: TableMatch) -> None:
        """Have the game call each seat by the name of whoever has it now."""
        for seat, before in enumerate(match.names()):
            who = self._seating.occupants()[seat]
            if (who.token or who.name != before) and match.hand_over(seat, who.name, who.portrait):
                if same_name(before, who.name):
                    self._tally.rename(before, who.name)
                updates.tell_names(self._room, match)

    def _save(self) -> None:
        if self._stage == "playing":
            room = self._room
            self._saver.roster = Roster(
                self._id,
                self._name,
                room.owner_token,
                self._seating.saved_seats(),
                room.house,
                tuple(room.admission.known_tokens),
                self._tally.counts(),
                self._phone_link,
                self._owner_name(),
            )
        self.save()

    # News. Nothing leaves before it has been saved.

    def _publish_step(self, match: TableMatch) -> Outgoing:
        was_saved, saved = self._saver.saved, self.save()
        self._ending = match.ending()
        updates.tell_step(self._room, match, self._ending)
        if self._ending:
            self._seating.restart_absences(self._room.now)
        return (
            self._publish_changes() if self._ending or saved != was_saved else self._take_outgoing()
        )

    def _send_lobbies(self) -> None:
        outside, tally = self.lobby(), self._wins().counts()[: m.MAX_GUESTS]
        code, visitors = self._room.house.code, self._room.visitors()
        inside = replace(outside, admitted=True, code=code, visitors=visitors, tally=tally)
        owners = replace(inside, owner=True, phone_link=self._phone_link, reached=self._reached)
        card_file = self._provider.card_file(self._game)
        owners = replace(owners, requests=self._requests.listed(), card_file=card_file)
        updates.send_lobbies(self._room, outside, inside, owners)

    def _publish_changes(self) -> Outgoing:
        self._release_chairs()
        self._requests.drop_stale(playing := self._stage == "playing")
        if self._match and playing:
            self._rename_players(self._match)
        self._save()
        self._send_lobbies()
        self._note_wanted_services()
        self._follow_turns()
        if self._match:
            clock = self._clocks.reading() if self._room.house.timer else None
            updates.tell_new_viewpoints(self._room, self._match, self._ending or clock)
        return self._take_outgoing()

    def _note_wanted_services(self) -> None:
        """It is kept, not worked out when asked for, because a Router asks after every move."""
        bots = () if self._closed else self._seating.wanted_bots()
        self._wanted_services = WantedServices(bots, self._pace, self._phones, self._phone_link)

    def _follow_turns(self) -> None:
        if self._match and self._room.house.timer and self._clocks.follow(self._match.turns()):
            self._room.broadcast(self._clocks.reading())

    def _take_outgoing(self) -> Outgoing:
        self._follow_turns()
        updates.tell_waiting(self._room, self._clocks.reading().waiting)
        outgoing, self._room.outgoing = self._room.outgoing, []
        return outgoing
