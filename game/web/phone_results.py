"""The games that ended while a phone's page was not there to show it."""

from collections.abc import Callable

from game.client.client_game import AnyClientGame
from game.client.host_message_checks import read_missed
from game.client.result_text import missed_text
from game.text.message import Text
from net.protocol import messages as m


class PhoneResults:
    def __init__(self, send: Callable[[m.ToHost], None]) -> None:
        self._send = send
        self._unseen: dict[str, Text] = {}
        """By game id."""

    def note(self, message: m.ToGuest, game: AnyClientGame | None) -> None:
        if isinstance(message, m.Missed):
            self._unseen[message.id] = missed_text(message.names, read_missed(message))
        elif isinstance(message, m.Finished) and game and game.result:
            self._unseen[game.id] = missed_text(game.names, game.result)

    def show(self, game: AnyClientGame | None) -> list[Text]:
        """A page is being shown a game. Returns the words for those that it no longer can be."""
        unseen, self._unseen = self._unseen, {}
        for each in unseen:
            self._send(m.Received(each))
        return [words for each, words in unseen.items() if not (game and game.id == each)]
