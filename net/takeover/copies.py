"""The host's side: which sealed pieces go to which connection."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from net.protocol.succession import MAX_BLOCKS, Copy, Entrust, Hold, Holder
from net.takeover.ciphers import WHOLE_KEY, SealingKey, encrypt_to, is_box
from net.takeover.membership import Membership, Succession
from net.takeover.signatures import is_own_hold
from net.takeover.volume import RecordLines, Volume


class Joined(NamedTuple):
    """A connection from another computer that has come in."""

    token: str
    address: str


@dataclass
class _Link:
    hold: Hold
    genuine: bool | None = None
    """Whether its keys are its own. That is checked when its token is known."""
    holding: bool = False
    """If not, it is only told who the holders are."""
    up_to_date: bool = False


class Copies:
    def __init__(self, table_key: str, saved: Succession) -> None:
        self.membership = Membership(table_key, saved)
        self._links: dict[int, _Link] = {}
        self._waiting: dict[int, Hold] = {}
        """From connections that have not come in yet."""
        self._volume: Volume | None = None
        self._key: SealingKey | None = None
        self._party: object = None
        self._revision = 0
        self._public = False

    @property
    def in_use(self) -> bool:
        return bool(self._links or self._waiting or self.membership.saved.holders or self._key)

    def register(self, peer: int, hold: Hold) -> None:
        """Only a connection's first counts, since each could cost a new key."""
        self.membership.notice(hold.claim)
        if peer not in self._links:
            self._waiting.setdefault(peer, hold)

    def note_public_step(self) -> None:
        """The record has a new step, and a spectator sees something of it."""
        self._public = True

    def holding_peers(self) -> list[int]:
        return [peer for peer, link in self._links.items() if link.holding]

    def absent_holders(self) -> list[Holder]:
        """Former ones too."""
        saved, present = self.membership.saved, {link.hold.key for link in self._links.values()}
        return [one for one in (*saved.holders.values(), *saved.former) if one.key not in present]

    def review(
        self, seated: Mapping[str, str], joined: Mapping[int, Joined], connected: Container[int]
    ) -> None:
        """After any change of people, and before saving. `seated` has guests' names by token."""
        self._links = {peer: link for peer, link in self._links.items() if peer in joined}
        self._waiting = {peer: hold for peer, hold in self._waiting.items() if peer in connected}
        for peer in [peer for peer in self._waiting if peer in joined]:
            self._links[peer] = _Link(self._waiting.pop(peer))
        known = dict(self.membership.saved.holders)
        for peer, link in self._links.items():
            hold, (token, address) = link.hold, joined[peer]
            if link.genuine is None and token in seated:
                link.genuine = is_own_hold(hold, token) and is_box(hold.box)
            link.holding = bool(link.genuine) and token in seated
            if link.holding:
                known[token] = Holder(hold.key, hold.box, "", address, hold.port)
        self.membership.update(
            {token: replace(known[token], name=n) for token, n in seated.items() if token in known}
        )

    def entrust(self, peer: int) -> Entrust:
        """For one of the `holding_peers`."""
        assert self.membership.key
        return Entrust(
            encrypt_to(self._links[peer].hold.box, self.membership.key.secret, WHOLE_KEY)
        )

    def pieces(
        self, party: object, record: RecordLines | None, shown: Iterable[int]
    ) -> list[tuple[int, Copy]]:
        """What must go before a batch of news.

        Only the peers that are `shown` something of the game in it get its hidden steps, since
        even a sealed frame would tell the rest that there had been one.
        """
        public, self._public = self._public, False
        news = self._bring_up_to_date(party, record, public)
        need_tail = set(shown) if record and not public else set()
        sent = []
        for peer, link in self._links.items():
            if not link.up_to_date:
                sent.append((peer, self._lacked_by(link)))
                link.up_to_date = True
            elif link.holding and self._volume:
                if peer in need_tail:
                    sent.append((peer, replace(news or Copy(), tail=self._volume.tail())))
                elif news:
                    sent.append((peer, news))
        return sent

    def _bring_up_to_date(
        self, party: object, record: RecordLines | None, public: bool
    ) -> Copy | None:
        """Returns what is new in the volume, unless it has been replaced."""
        volume, key = self._volume, self.membership.key
        if key is not self._key or (
            volume and (volume.record is not record or len(volume.blocks) == MAX_BLOCKS)
        ):
            self._key, self._volume = key, Volume(key, record) if key else None
            self._seal_party(party)
            for link in self._links.values():
                link.up_to_date = False
            return None
        if volume is None:
            return None
        blocks = (volume.add_block(),) if public else ()
        if party is not self._party and party != self._party:
            self._seal_party(party)
            return Copy(blocks, party=volume.party)
        self._party = party
        return Copy(blocks) if blocks else None

    def _seal_party(self, party: object) -> None:
        self._party = party
        self._revision += 1
        if self._volume:
            self._volume.set_party(msgspec.msgpack.encode(party), self._revision)

    def _lacked_by(self, link: _Link) -> Copy:
        claim, volume, has = self.membership.claim(), self._volume, link.hold
        if not (link.holding and volume):
            return Copy(claim=claim, holders=self.membership.holders())
        if has.volume == volume.id and has.blocks <= len(volume.blocks):
            return Copy(tuple(volume.blocks[has.blocks :]), volume.tail(), volume.party, claim)
        holders = self.membership.holders()
        return Copy(tuple(volume.blocks), volume.tail(), volume.party, claim, holders, volume.id)
