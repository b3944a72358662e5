"""The games, in the form that a net table is handed them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.client.default_names import bot_names, player_name
from game.client.seat_text import player_in
from game.core.chance import new_chance
from game.core.errors import GameError
from game.core.match import AnyMatch, Match
from game.core.record import Player
from game.hosting.hosted_match import HostedMatch, SaveTargets
from game.presentation.portraits import BOTS, PEOPLE
from game.registry import Game, find_game
from game.storage.card_files import load_cards
from game.storage.host_tokens import HostTokens, ListenConfig
from game.storage.path_text import path_from_text, path_to_text, shown_name
from game.storage.saves import SaveFile, default_save
from net.protocol.errors import RefusalError
from net.protocol.messages import Chair
from net.protocol.reasons import Reason, because
from net.table.game_interface import DefaultNames


@contextmanager
def _refusing(reason: Reason) -> Iterator[None]:
    """The error's words stay here. Whoever asked finds the same in their own language."""
    try:
        yield
    except GameError as error:
        raise RefusalError(reason) from error


def _game(name: str) -> Game:
    with _refusing(because("unknown_game", game=name)):
        return find_game(name)


class InstalledGames:
    def __init__(
        self,
        seed: int | None = None,
        save: Path | None = None,
        saved: bool = True,
    ) -> None:
        self.seeded = seed is not None
        self.default_names = DefaultNames(bot_names(), player_name, tuple(PEOPLE), BOTS)
        self._chance = new_chance(seed)
        self.own_cards: dict[str, tuple[str, Any]] = {}
        """By game: a card set, after the name of its file if it has one."""
        self._card_files: dict[str, str] = {}
        self._save = save
        self._saved = saved
        self._hosted: HostedMatch | None = None
        self.listen_config = ListenConfig()

    def card_set(self, game: str) -> str | None:
        return self.own_cards[game][0] if game in self.own_cards else None

    def card_file(self, game: str) -> str:
        return self._card_files.get(game, "")

    def choose_cards(self, game: str, file: str | None) -> None:
        if file is None:
            self.own_cards.pop(game, None)
            self._card_files.pop(game, None)
            return
        with _refusing(because("bad_card_file")):
            self.use_card_file(game, path_from_text(file))

    def use_card_file(self, game: str, file: Path) -> None:
        """Raises GameError, which says what is wrong with the file."""
        self.own_cards[game] = shown_name(file), load_cards(find_game(game).rules, file)
        self._card_files[game] = path_to_text(file.absolute())

    def most_seats(self, game: str) -> int:
        return _game(game).rules.seat_counts[-1]

    def bot_levels(self, game: str) -> Sequence[str]:
        return list(_game(game).bots)

    def options(self, game: str, chosen: Mapping[str, str]) -> dict[str, str]:
        with _refusing(because("bad_options", game=game, options=dict(chosen))):
            return _game(game).rules.complete(chosen)

    def deal(self, game: str, options: Mapping[str, str], players: Sequence[Chair]) -> HostedMatch:
        kind = _game(game).rules
        with _refusing(because("bad_card_file")):
            cards = self.own_cards[game][1] if game in self.own_cards else load_cards(kind)
        with _refusing(because("wrong_player_count", game=game, people=len(players))):
            rules = kind(cards, len(players), options)
        match = Match(rules, players_in(players), self._chance)
        if not self._saved:
            return HostedMatch(match)
        (host_tokens := HostTokens(match.record.id)).open()
        return self.host(match, SaveFile(self._save or default_save(match.record)), host_tokens)

    def host(self, match: AnyMatch, file: SaveFile, host_tokens: HostTokens) -> HostedMatch:
        self.close()
        match.chance = self._chance
        self._hosted = HostedMatch(match, SaveTargets(file, host_tokens, self.listen_config))
        return self._hosted

    def close(self) -> None:
        if self._hosted:
            self._hosted.close()


def players_in(chairs: Sequence[Chair]) -> list[Player]:
    return [player_in(chair) for chair in chairs]
