"""A host calls the holders who are away, to say where it is and learn if it has been replaced."""

from net.protocol.succession import Ask, Reply
from net.takeover.copies import Copies
from net.takeover.effects import Dial, Effect, Follow

SECONDS_BETWEEN_CALLS = 1.0


class Lookout:
    def __init__(self, copies: Copies, port: int) -> None:
        """`port` is the table's."""
        self.membership = copies.membership
        self.membership.port = port
        self._copies = copies
        self._wait = 0.0
        self._replaced = False

    def tick(self, seconds: float) -> list[Effect]:
        self._wait -= seconds
        if self.membership.successor or self._wait > 0:
            return self._follow()
        self._wait = SECONDS_BETWEEN_CALLS
        return [Dial(one, Ask(self.membership.claim())) for one in self._copies.absent_holders()]

    def replied(self, key: str, reply: Reply | None) -> list[Effect]:
        self.membership.notice(reply.claim if reply else None)
        return self._follow()

    def answer(self, ask: Ask) -> tuple[Reply, list[Effect]]:
        self.membership.notice(ask.claim)
        if not self.membership.is_genuine(ask.claim):
            return Reply(), []
        highest = self.membership.successor or self.membership.claim()
        higher = highest if highest.epoch > ask.claim.epoch else None
        return Reply(higher, "hosting"), self._follow()

    def _follow(self) -> list[Effect]:
        if self._replaced or not self.membership.successor:
            return []
        self._replaced = True
        return [Follow(self.membership.successor)]
