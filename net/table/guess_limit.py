"""Slows down whoever guesses at a secret, address by address."""

from dataclasses import dataclass, field

from net.protocol.rate_limit import RateLimit


@dataclass
class _Guesser:
    rate_limit: RateLimit
    counted: set[str] = field(default_factory=set)


class GuessLimit:
    """An address has a number of wrong guesses at once, and earns them back one at a time."""

    def __init__(self, guesses: int, seconds_each: float, count_repeats: bool = True) -> None:
        self._guesses = guesses
        self._seconds_each = seconds_each
        self._count_repeats = count_repeats
        self._guessers: dict[str, _Guesser] = {}

    def blocks(self, address: str, now: float) -> bool:
        guesser = self._guessers.get(address)
        return guesser is not None and guesser.rate_limit.left(now) < 1

    def note_wrong(self, address: str, guess: str, now: float) -> None:
        self._guessers = {
            other: guesser
            for other, guesser in self._guessers.items()
            if guesser.rate_limit.left(now) < self._guesses
        }
        unspent = _Guesser(RateLimit(self._guesses, 1 / self._seconds_each))
        guesser = self._guessers.setdefault(address, unspent)
        if guess not in guesser.counted:
            guesser.rate_limit.spend(now)
            if not self._count_repeats:
                guesser.counted.add(guess)

    def forgive(self, address: str) -> None:
        """One guess that was counted has turned out right."""
        if guesser := self._guessers.get(address):
            guesser.rate_limit.give_back()
