"""Who may come in: the lock, the table code, and the tokens of those who have been in before."""

import secrets
from collections import defaultdict

from net.protocol.errors import RefusalError
from net.protocol.messages import MAX_GUESTS, SetHouseRules
from net.protocol.rate_limit import RateLimit

GUESSES = 5
SECONDS_A_GUESS = 10


def same(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


class Admission:
    def __init__(self) -> None:
        self.regulars: list[str] = []
        self._guesses: dict[str, RateLimit] = defaultdict(
            lambda: RateLimit(GUESSES, 1 / SECONDS_A_GUESS)
        )

    def knows(self, token: str) -> bool:
        return any(same(regular, token) for regular in self.regulars)

    def check(self, house: SetHouseRules, origin: str | None, code: str, now: float) -> None:
        """Raise unless a newcomer may enter. Those with no origin come through the host itself."""
        if house.locked:
            raise RefusalError("The table is locked. Ask the host to unlock it.")
        if not house.code or origin is None:
            return
        if not code:
            raise RefusalError("This table has a code. Ask the host for it.")
        if self._guesses[origin].left(now) < 1:
            raise RefusalError(f"Too many wrong codes. Try again in {SECONDS_A_GUESS} seconds.")
        if not same(house.code.casefold(), code.strip().casefold()):
            self._guesses[origin].spend(now)
            raise RefusalError("That is not the table's code. Ask the host for it.")

    def remember(self, token: str) -> None:
        self.forget(token)
        self.regulars = [*self.regulars[1 - MAX_GUESTS :], token]

    def forget(self, token: str | None) -> None:
        self.regulars = [regular for regular in self.regulars if regular != token]
