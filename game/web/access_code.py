"""The table's code, and the brake on anyone who guesses at it."""

import secrets
from collections.abc import Callable
from time import monotonic

# No two of these look alike on a television, in either case.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6

MOST_GUESSES = 8
GUESS_SECONDS = 60


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


class AccessCode:
    """Checks codes, and shuts out for a while an address that has tried too many."""

    def __init__(self, code: str, clock: Callable[[], float] = monotonic) -> None:
        self._code = code.upper()
        self._clock = clock
        self._wrong: dict[str, dict[str, float]] = {}

    def bars(self, address: str) -> bool:
        since = self._clock() - GUESS_SECONDS
        self._wrong = {
            who: recent
            for who, guesses in self._wrong.items()
            if (recent := {guess: when for guess, when in guesses.items() if when > since})
        }
        return len(self._wrong.get(address, ())) >= MOST_GUESSES

    def opens(self, address: str, guess: str) -> bool:
        guess = guess.upper()
        if guess.isascii() and secrets.compare_digest(guess, self._code):
            return True
        # A browser that asks for an icon is not guessing, and a page left open from another game
        # repeats only one guess: neither may lock its phone out.
        if len(guess) == len(self._code):
            self._wrong.setdefault(address, {})[guess] = self._clock()
        return False
