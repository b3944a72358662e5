"""Who is sent a copy, and what it takes to open one."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from net.protocol import messages as m
from net.protocol.errors import ProtocolError
from net.protocol.framing import encode
from net.protocol.keys import new_key, table_id
from net.protocol.succession import Copy
from net.table.copying import inherited_roster
from net.takeover import copies
from net.takeover.ciphers import SHARE, Box, SealingKey, UnreadableError
from net.takeover.effects import Inherit
from net.takeover.kept_copy import KeptCopy
from net.takeover.volume import BLOCK_BYTES, open_copy
from tests.support.holders import Holder, with_holders
from tests.support.tables import Peer, caller, finish


def copy_of(holder):
    return KeptCopy(holder.file).whole()


def share_of(holder):
    box = Box(holder.key)
    (own,) = (one for one in copy_of(holder).holders.members if one.box == box.public)
    return box.open(own.share, SHARE)


def opened(holder, *givers):
    return open_copy(copy_of(holder), SealingKey.combined(*map(share_of, givers)))


def record(router):
    return router.table.state.match.record.encode()


def names(holder):
    return [one.name for one in copy_of(holder).holders.members]


def move(peer):
    peer.move(peer.seat, peer.legal_moves[0])


@pytest.mark.parametrize("game", ["springdell", "meadow"])
def test_any_two_shares_open_a_whole_game_whose_blocks_are_all_one_size(game):
    router, *peers = with_holders("Ann", "Ben", "Cy", game=game)
    finish(peers)
    for pair in combinations(peers[1:], 2):
        assert opened(pair[0], *pair).record == record(router)
    (size,) = {len(block) for block in copy_of(peers[1]).blocks[1:]}
    assert size < 2 * BLOCK_BYTES


def test_one_guests_file_and_memory_cannot_open_the_copy():
    router, host, ann, ben = with_holders("Ann", "Ben")
    move(host)
    state, box, share = router.table.state, Box(ann.key), share_of(ann)
    everything = ann.file + ann.wire + share + bytes.fromhex(ann.key)
    secrets = state.copies.membership.key.secret, share_of(ben)[1:], bytes.fromhex(state.key)
    words = state.key, ben.token, router.table.owner_token, "shuffles"
    assert not any(secret in everything for secret in (*secrets, *map(str.encode, words)))
    with pytest.raises(UnreadableError):
        box.open(copy_of(ann).holders.members[1].share, SHARE)
    for guess in ([share], [share, share], [share, b"\2" + share[1:]]):
        with pytest.raises(UnreadableError):
            open_copy(copy_of(ann), SealingKey.combined(*guess))


@pytest.mark.parametrize("removed", [True, False], ids=["removed", "stood up"])
def test_a_former_holders_share_and_a_present_one_open_nothing_newer(removed):
    _, host, ann, ben, cy = with_holders("Ann", "Ben", "Cy", start=False)
    old, anns_old = share_of(cy), share_of(ann)
    host.send(m.ArrangeChair(cy.seat, "closed")) if removed else cy.send(m.Stand(cy.seat))
    host.send(m.Start())
    assert names(ann) == ["Ann", "Ben"] and opened(ann, ann, ben).record
    assert not copy_of(cy).blocks
    for present in (share_of(ann), anns_old):
        with pytest.raises(UnreadableError):
            open_copy(copy_of(ann), SealingKey.combined(old, present))


def test_whoever_gives_a_share_cannot_choose_the_key_that_comes_of_it():
    with pytest.raises(UnreadableError):
        SealingKey.combined(SealingKey().split(2)[0], b"\0" + SealingKey().secret)


def test_only_seated_guests_computers_hold_and_each_has_one_share():
    router, host, ann, ben, cy = with_holders("Ann", "Ben", "Cy", start=False)
    ben.send(m.Leave())
    cy.send(m.Leave())
    ann.send(m.Sit("Ann's friend"))
    phone, watcher = caller(router, "Phone", origin=None), Holder(router, "Eve", watch=True)
    host.send(m.Start())
    assert names(ann) == names(watcher) == ["Ann"] and ann.keeper.obstacle == "only_holder"
    assert not (copy_of(watcher).party or copy_of(watcher).blocks or phone.last(Copy))
    assert watcher.keeper.obstacle == "no_copy"
    assert host.lobby.successors == ann.lobby.yours and not ann.lobby.successors


@pytest.mark.parametrize("flaw", ["another's key", "weak box"])
def test_a_guest_with_a_bad_hold_plays_but_holds_nothing(flaw):
    router, _, ann, ben = with_holders("Ann", "Ben", start=False)
    ben.send(m.Leave())
    eve, token = Peer(router, origin="Eve"), "e" * 16
    if flaw == "weak box":
        ben.keeper._box.public = bytes(32)
    eve.send(ben.keeper.hold(token, 1) if flaw == "weak box" else ann.keeper.hold(ann.token, 2))
    eve.send(m.Join(token, "Eve"))
    assert eve.lobby.yours and names(ann) == ["Ann"] and not eve.last(Copy).party


def test_a_copy_comes_before_the_update_that_it_belongs_to():
    _, host, ann, _ = with_holders("Ann", "Ben")
    ann.heard.clear()
    move(host)
    assert [type(message) for message in ann.heard] == [Copy, m.Update]


def test_a_changed_choice_is_copied_only_to_the_one_who_changed_it():
    router, _, ann, ben = with_holders("Ann", "Ben")
    move(ann)
    ben.heard.clear()
    move(ann)
    assert not ben.heard
    assert opened(ann, ann, ben).record == record(router) != opened(ben, ann, ben).record


def test_a_guest_who_comes_back_is_sent_only_what_it_lacks_and_before_any_view():
    router, host, ann, ben = with_holders("Ann", "Ben")
    ann.channel.close()
    move(host)
    move(ben)
    back = Holder(router, "Ann", ann)
    kinds = [type(message) for message in back.heard]
    assert kinds.count(Copy) == 1 and kinds.index(Copy) < kinds.index(m.Started)
    assert len(back.last(Copy).blocks) == 2
    assert opened(back, back, ben).record == record(router)


def test_a_long_game_starts_a_new_volume(monkeypatch):
    monkeypatch.setattr(copies, "MAX_BLOCKS", 8)
    router, host, ann, ben = with_holders("Ann", "Ben")
    finish([host, ann, ben])
    assert len(copy_of(ann).blocks) <= 8 and opened(ann, ann, ben).record == record(router)


def test_blocks_open_only_in_their_own_order():
    router, host, ann, ben = with_holders("Ann", "Ben")
    move(host)
    move(ann)
    first, second, third = copy_of(ben).blocks
    with pytest.raises(UnreadableError):
        swapped = replace(copy_of(ben), blocks=(first, third, second))
        open_copy(swapped, router.table.copies.membership.key)


def test_a_file_that_was_cut_short_keeps_its_whole_part_and_is_mended():
    router, host, ann, ben = with_holders("Ann", "Ben")
    move(host)
    ann.channel.close()
    ann.file = ann.file[: -len(encode(ann.last(Copy))) // 2]
    back = Holder(router, "Ann", ann)
    assert opened(back, back, ben).record == record(router)


def test_a_host_cannot_fill_a_guest_with_blocks():
    kept, large = KeptCopy(b""), Copy((bytes(2**20),))
    with pytest.raises(ProtocolError):
        for _ in range(8):
            kept.add(large)


def test_a_host_cannot_hand_over_a_party_that_would_replace_one_of_the_guests_own():
    router, host, bo = with_holders("Bo")
    router.table.state.id = table_id(new_key())
    host.send(m.SetPace(1))
    host.send(m.HandOver(1))
    with pytest.raises(ProtocolError):
        inherited_roster(*bo.taken(Inherit))


def test_the_share_of_a_player_who_is_kept_out_opens_nothing_newer():
    _, host, bo, cy, di = with_holders("Bo", "Cy", "Di")
    old_key = SealingKey.combined(share_of(bo), share_of(di))
    host.send(m.KeepOut(3))
    assert opened(bo, bo, cy).record
    with pytest.raises(UnreadableError):
        open_copy(copy_of(bo), old_key)
    with pytest.raises(UnreadableError):
        opened(bo, bo, di)
