"""Who may come in: the lock, the table code, and the tokens of those who have been in before."""

import secrets

from net.protocol.errors import RefusalError
from net.protocol.messages import MAX_GUESTS, SetHouseRules
from net.protocol.reasons import because


def same_secret(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


class Admission:
    def __init__(self) -> None:
        self.known_tokens: list[str] = []

    def knows(self, token: str) -> bool:
        return any(same_secret(known, token) for known in self.known_tokens)

    def check(self, house: SetHouseRules, origin: str | None, proved_code: str) -> None:
        """Raise unless a newcomer may enter. Those with no origin come through the host itself."""
        if house.locked:
            raise RefusalError(because("table_locked"))
        if house.code and origin is not None and proved_code != house.code:
            raise RefusalError(because("code_needed"))

    def remember(self, token: str) -> None:
        """The order matters only when the list is full, and a change of it has to be saved."""
        if len(self.known_tokens) < MAX_GUESTS and self.knows(token):
            return
        self.forget(token)
        self.known_tokens = [*self.known_tokens[1 - MAX_GUESTS :], token]

    def forget(self, token: str | None) -> None:
        self.known_tokens = [known for known in self.known_tokens if known != token]
