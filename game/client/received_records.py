"""Puts the records that a host sends into History, and tells the host which are there."""

import contextlib
from collections.abc import Callable, Iterator

from game.client.chat import Notice
from game.client.host_message_checks import read_missed
from game.client.result_text import missed_text
from game.core.errors import GameError
from game.storage.saves import keep_record
from game.text.formats import joined
from game.text.message import Text, _
from net.protocol import messages as m


class ReceivedRecords:
    def __init__(self, send: Callable[[m.ToHost], None]) -> None:
        self._send = send
        self._game: str | None = None
        """The id of the one that is being followed."""
        self._told: set[str] = set()
        """The games whose result the player has had."""
        self._unsaved: set[bytes] = set()
        """The records that the disk would not take, to be tried again on leaving."""

    def take(self, message: m.ToGuest, hosting: bool) -> Iterator[Notice]:
        """A computer that is `hosting` has saved its games as they went."""
        match message:
            case m.Started(game):
                self._game = game
            case m.Finished(record=record) if self._game:
                self._told.add(self._game)
                if fault := self._keep(self._game, b"" if hosting else record):
                    yield Notice(fault)
            case m.Missed(game, names, record=record):
                words = missed_text(names, read_missed(message))
                fault = self._keep(game, record)
                if game not in self._told:
                    self._told.add(game)
                    kept = _("It is in your History.") if record else ""
                    yield Notice(joined([words, fault or kept]))

    def close(self) -> None:
        for record in self._unsaved:
            with contextlib.suppress(GameError):
                keep_record(record)

    def _keep(self, game: str, record: bytes) -> Text:
        """Returns what went wrong. The host then sends the game again at the next joining."""
        try:
            if record:
                keep_record(record)
        except GameError as error:
            self._unsaved.add(record)
            return error.message
        self._send(m.Received(game))
        return ""
