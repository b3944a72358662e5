"""Who may come in: the lock, the table code, and the tokens of those who have been in before."""

import secrets

from net.protocol.errors import RefusalError
from net.protocol.messages import MAX_GUESTS, SetHouseRules
from net.protocol.reasons import because
from net.table.guess_limit import GuessLimit

GUESSES = 5
SECONDS_A_GUESS = 10


def same_secret(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


class Admission:
    def __init__(self) -> None:
        self.known_tokens: list[str] = []
        self._guesses = GuessLimit(GUESSES, SECONDS_A_GUESS)

    def knows(self, token: str) -> bool:
        return any(same_secret(known, token) for known in self.known_tokens)

    def check(self, house: SetHouseRules, origin: str | None, code: str, now: float) -> None:
        """Raise unless a newcomer may enter. Those with no origin come through the host itself."""
        if house.locked:
            raise RefusalError(because("table_locked"))
        if not house.code or origin is None:
            return
        if not code:
            raise RefusalError(because("code_needed"))
        if self._guesses.blocks(origin, now):
            raise RefusalError(because("too_many_guesses", seconds=SECONDS_A_GUESS))
        if not same_secret(house.code.casefold(), code.strip().casefold()):
            self._guesses.note_wrong(origin, code, now)
            raise RefusalError(because("wrong_code"))

    def remember(self, token: str) -> None:
        self.forget(token)
        self.known_tokens = [*self.known_tokens[1 - MAX_GUESTS :], token]

    def forget(self, token: str | None) -> None:
        self.known_tokens = [known for known in self.known_tokens if known != token]
