"""The games, in the form that a net table is handed them."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from game.core.chance import Chance, RandomChance
from game.core.match import AnyMatch, Match
from game.core.record import Player
from game.core.rules import AnyRules
from game.hosting.hosted_match import HostedMatch, SaveTargets, refusing
from game.registry import find_game
from game.storage.card_files import load_cards
from game.storage.host_tokens import HostTokens, ListenConfig
from game.storage.path_text import path_from_text, shown_name
from game.storage.saves import SaveFile, default_save
from net.protocol.messages import Chair


def new_chance(seed: int | None) -> Chance:
    return RandomChance(secrets.SystemRandom() if seed is None else Random(seed))


class InstalledGames:
    def __init__(
        self,
        seed: int | None = None,
        save: Path | None = None,
        saved: bool = True,
    ) -> None:
        self.seeded = seed is not None
        self._chance = new_chance(seed)
        self.own_cards: dict[str, tuple[str, Any]] = {}
        """By game: a name and a card set."""
        self._save = save
        self._saved = saved
        self._hosted: HostedMatch | None = None
        self.listen_config = ListenConfig()

    def card_set(self, game: str) -> str:
        return self.own_cards[game][0] if game in self.own_cards else ""

    def choose_cards(self, game: str, file: str | None) -> None:
        if file is None:
            self.own_cards.pop(game, None)
            return
        path = path_from_text(file)
        with refusing():
            cards = load_cards(find_game(game).rules, path)
        self.own_cards[game] = shown_name(path), cards

    def most_seats(self, game: str) -> int:
        with refusing():
            return find_game(game).rules.seat_counts[-1]

    def bot_levels(self, game: str) -> Sequence[str]:
        with refusing():
            return list(find_game(game).bots)

    def options(self, game: str, chosen: Mapping[str, str]) -> dict[str, str]:
        with refusing():
            return find_game(game).rules.complete(chosen)

    def deal(self, game: str, options: Mapping[str, str], players: Sequence[Chair]) -> HostedMatch:
        with refusing():
            kind = find_game(game).rules
            cards = self.own_cards[game][1] if game in self.own_cards else load_cards(kind)
            rules = kind(cards, len(players), options)
        match = Match(rules, _players(players), self._chance)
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


class PosedGames(InstalledGames):
    """Starts from a given position instead of dealing, and saves nothing."""

    def __init__(self, rules: AnyRules, position: Any) -> None:
        super().__init__(seed=0)
        self._rules = rules
        self._position = position

    def deal(self, game: str, options: Mapping[str, str], players: Sequence[Chair]) -> HostedMatch:
        match = Match(
            self._rules, _players(players), self._chance, self._rules.copy(self._position)
        )
        return HostedMatch(match)


def _players(chairs: Sequence[Chair]) -> list[Player]:
    return [
        Player(chair.name, chair.colour, None if chair.person else chair.bot) for chair in chairs
    ]
