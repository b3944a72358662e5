"""The code in the page's address."""

import secrets
from collections.abc import Callable
from time import monotonic

from net.table.guess_limit import GuessLimit

# No two of these look alike on a television, in either case.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
CODE_LENGTH = 6

MOST_GUESSES = 8
GUESS_SECONDS = 60


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))


class UrlCode:
    """Checks codes, and shuts out for a while an address that has tried too many."""

    def __init__(self, code: str, clock: Callable[[], float] = monotonic) -> None:
        self._code = code.upper()
        self._clock = clock
        # A page left open from another game repeats one guess, and must not lock its phone out.
        self._guesses = GuessLimit(MOST_GUESSES, GUESS_SECONDS, count_repeats=False)

    def blocks(self, address: str) -> bool:
        return self._guesses.blocks(address, self._clock())

    def accepts(self, address: str, guess: str) -> bool:
        guess = guess.upper()
        if guess.isascii() and secrets.compare_digest(guess, self._code):
            return True
        if len(guess) == len(self._code):  # A browser that asks for an icon is not guessing.
            self._guesses.note_wrong(address, guess, self._clock())
        return False
