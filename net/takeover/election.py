"""Choosing the next host, among the holders who have lost the last.

Each calls the others in rounds. One whose player has agreed offers its share to the first on the
list who has agreed too. That one gathers everyone's copies for a round, and opens them.
"""

import contextlib
from dataclasses import dataclass, field

from net.protocol.keys import fingerprint
from net.protocol.succession import Ask, Claim, Copy, Holder, Offer, Reply
from net.takeover.ciphers import OFFER, SHARE, Box, SealingKey, UnreadableError, encrypt_to
from net.takeover.effects import Dial
from net.takeover.signatures import is_own_ask, is_signed, signed_ask
from net.takeover.volume import Contents, fullest, open_copy

SECONDS_BETWEEN_ROUNDS = 1.0
SECONDS_FOR_REPLIES = 0.7
"""A takeover takes two rounds, and play must go on within 3 s."""
SECONDS_FOR_THE_SLOW = 2.0
"""For one that has just answered: it may have a longer copy, or be busy opening the table."""
SECONDS_REMEMBERED = 3.0
"""For an answer, a consent or a share that has not been repeated."""


@dataclass
class _Round:
    began: float
    gathering: bool
    awaited: set[str]
    replies: dict[str, Reply] = field(default_factory=dict)
    consents: set[str] = field(default_factory=set)
    """Those who have called meanwhile to agree, perhaps after replying that they had not."""


class Election:
    """It lasts while the host is out of reach. The copy cannot change in that time."""

    def __init__(self, key: str, box: Box, table: str, claim: Claim, copy: Copy) -> None:
        assert copy.holders
        self.agreed = False
        self.won: Contents | None = None
        self.present: set[str] = set()
        """Those who were heard from in the last round."""
        self._key, self._me, self._box, self._table = key, fingerprint(key), box, table
        self._claim, self._copy = claim, copy
        self._own_holders = self._holders = copy.holders
        """The second is the newest that anyone in the last round had."""
        self._now = self._next_round = 0.0
        self._round: _Round | None = None
        self._agreeing: set[str] = set()
        """Those who said so when they were last called."""
        self._callers: dict[str, float] = {}
        """Those who have agreed and can reach this computer, with when they last did."""
        self._answered: dict[str, float] = {}
        """When each last replied."""
        self._offers: dict[str, tuple[float, Offer]] = {}

    def others_agreed(self) -> tuple[str, ...]:
        keys = self._agreeing | set(self._callers)
        return tuple(holder.name for holder in self._holders.members if holder.key in keys)

    def agree(self, agreed: bool) -> list[Dial]:
        if agreed == self.agreed:
            return []
        self.agreed = agreed
        self._offers.clear()
        return self._begin_round()

    def tick(self, seconds: float) -> list[Dial]:
        self._now += seconds
        oldest = self._now - SECONDS_REMEMBERED
        self._callers = {key: when for key, when in self._callers.items() if when > oldest}
        self._offers = {key: made for key, made in self._offers.items() if made[0] > oldest}
        if self._round:
            slow = any(self._answered.get(key, oldest) > oldest for key in self._round.awaited)
            wait = SECONDS_FOR_THE_SLOW if slow and self._round.gathering else SECONDS_FOR_REPLIES
            late = self._now - self._round.began >= wait
            return self._end_round(self._round) if late else []
        return self._begin_round() if self._now >= self._next_round else []

    def replied(self, key: str, reply: Reply | None) -> list[Dial]:
        if reply:
            self._answered[key] = self._now
        if not self._round:
            return []
        if reply and (reply.holders is None or is_signed(reply.holders, self._table)):
            # A call from an earlier round may be answered late, without the copy.
            if self._round.gathering and reply.holders and not reply.copy:
                return []
            self._round.replies[key] = reply
        self._round.awaited.discard(key)
        return [] if self._round.awaited else self._end_round(self._round)

    def answer(self, ask: Ask) -> tuple[Reply, list[Dial]]:
        if not self._is_from_holder(ask):
            return Reply(), []
        news = ask.agreed and ask.caller not in self._callers
        if ask.agreed:
            self._callers[ask.caller] = self._now
            if self._round:
                self._round.consents.add(ask.caller)
        else:
            self._forget_consent(ask.caller)
        if ask.offer and ask.agreed and self.agreed and is_signed(ask.offer.holders, self._table):
            self._offers[ask.caller] = self._now, ask.offer
            news = True
        copy = self._copy if ask.wants_copy else None
        reply = Reply(None, "agreed" if self.agreed else "unwilling", self._holders, copy)
        gathering = self._round and self._round.gathering
        return reply, self._begin_round() if news and self.agreed and not gathering else []

    def _is_from_holder(self, ask: Ask) -> bool:
        holders = self._holders
        if ask.holders and ask.holders.edition > holders.edition:
            holders = ask.holders
        return (
            holders.find(ask.caller) is not None
            and is_signed(holders, self._table)
            and is_own_ask(ask, self._table, self._me)
        )

    def _forget_consent(self, key: str) -> None:
        self._agreeing.discard(key)
        self._callers.pop(key, None)
        self._offers.pop(key, None)

    def _begin_round(self) -> list[Dial]:
        # Both lists, since the newer is known only for as long as someone who has it is called.
        known = {one.key: one for one in (*self._own_holders.members, *self._holders.members)}
        others = [holder for holder in known.values() if holder.key != self._me]
        self._round = _Round(self._now, bool(self._offers), {holder.key for holder in others})
        self._next_round = self._now + SECONDS_BETWEEN_ROUNDS
        return [self._dial(holder, wants_copy=self._round.gathering) for holder in others]

    def _dial(self, holder: Holder, wants_copy: bool = False, offer: Offer | None = None) -> Dial:
        ask = Ask(self._claim, self._holders, self._me, self.agreed, wants_copy, offer)
        return Dial(holder, signed_ask(ask, self._key, self._table, holder.key))

    def _end_round(self, ended: _Round) -> list[Dial]:
        self._round, replies = None, ended.replies
        lists = [reply.holders for reply in replies.values() if reply.holders]
        self._holders = max([self._own_holders, *lists], key=lambda holders: holders.edition)
        self._agreeing = {key for key, reply in replies.items() if reply.state == "agreed"}
        self._agreeing |= ended.consents & replies.keys() & self._callers.keys()
        self.present = replies.keys() | ended.consents
        someone_hosts = any(reply.state == "hosting" for reply in replies.values())
        if not self.agreed or someone_hosts or not (me := self._holders.find(self._me)):
            return []
        leader = next(filter(self._could_host, self._holders.members), None)
        if leader is me:
            if ended.gathering:
                self.won = self._open(me, [reply.copy for reply in replies.values() if reply.copy])
            return []
        self._offers.clear()
        return self._offer(me, leader) if leader else []

    def _could_host(self, holder: Holder) -> bool:
        """A computer that nobody has reached may be behind a firewall."""
        return bool(self._callers) if holder.key == self._me else holder.key in self._agreeing

    def _offer(self, me: Holder, leader: Holder) -> list[Dial]:
        try:
            share = encrypt_to(leader.box, self._box.open(me.share, SHARE), OFFER)
        except (UnreadableError, ValueError):
            return []
        return [self._dial(leader, offer=Offer(self._holders, share, self._copy))]

    def _open(self, me: Holder, gathered: list[Copy]) -> Contents | None:
        offers = [offer for _, offer in self._offers.values()]
        copies = [self._copy, *gathered, *(offer.copy for offer in offers)]
        for offer in (offer for offer in offers if offer.holders == self._holders):
            try:
                shares = self._box.open(me.share, SHARE), self._box.open(offer.share, OFFER)
                key = SealingKey.combined(*shares)
            except UnreadableError:
                continue
            opened = []
            for copy in copies:
                with contextlib.suppress(UnreadableError):
                    opened.append(open_copy(copy, key))
            if opened:
                return fullest(opened)
        return None
