"""When a share is given up, who becomes the host, and whose claim is believed."""

import contextlib
from copy import copy
from functools import partial
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from net.protocol import messages as m
from net.protocol.errors import ProtocolError
from net.protocol.keys import fingerprint, new_key
from net.protocol.succession import Ask, Claim, Copy, Epoch, Moved, Offer, Reply
from net.table.copying import HANDOVER_SECONDS, inherited_roster
from net.takeover.effects import Dial, Follow, Inherit
from net.takeover.keeper import SILENT_SECONDS, Keeper
from net.takeover.lookout import Lookout
from net.takeover.signatures import signed, signed_ask
from tests.support.holders import Holder, carry_on, talk, with_holders
from tools.testing.fuzzing.made_up import made_up

SHUFFLES = 300


def move(peer):
    peer.move(peer.seat, peer.legal_moves[0])


def record(router):
    return router.table.state.match.record.encode()


def claim_by(holder, key, number=1):
    return signed(Claim(Epoch(number, fingerprint(holder.key)), holder.name, holder.name, 2), key)


def test_players_are_asked_after_ten_seconds_and_cannot_agree_before():
    _, _, ann, _ = with_holders("Ann", "Ben")
    ann.keeper.lose_host(silent_for=4)
    ann.keeper.tick(SILENT_SECONDS - 4.5)
    assert not (ann.keeper.asking or ann.keeper.agree() or ann.keeper.agreed)
    ann.keeper.tick(0.5)
    assert ann.keeper.asking


def test_when_everybody_agrees_at_once_one_hosts_with_every_secret_of_the_party():
    router, host, *guests = with_holders("Ann", "Ben", "Cy")
    move(host)
    (inherit,) = carry_on(*guests)
    roster = inherited_roster(inherit)
    assert inherit.record == record(router) and inherit.epoch.number == 1
    assert (roster.key, roster.owner_token) == (router.table.key, guests[0].token)
    assert [holder.name for holder in roster.succession.holders.values()] == ["Ben", "Cy"]


def test_however_three_consents_and_their_calls_cross_only_one_computer_hosts():
    router, _, *first = with_holders("Ann", "Ben", "Cy")

    def deliver(caller, dial):
        called = guests[dial.holder.address]
        reply, effects = called.keeper.answer(dial.ask)
        called.do(effects)
        due.append(lambda: caller.do(caller.keeper.replied(dial.holder.key, reply)))

    for seed in range(SHUFFLES):
        rng, guests = Random(seed), {guest.name: copy(guest) for guest in first}
        for guest in guests.values():
            guest.keeper = Keeper(guest.key, fingerprint(router.table.key), guest.file)
            guest.effects = []
            guest.keeper.tick(SILENT_SECONDS)
        due = [lambda guest=guest: guest.do(guest.keeper.agree()) for guest in guests.values()]
        while due:
            due.pop(rng.randrange(len(due)))()
            due += [partial(deliver, g, dial) for g in guests.values() for dial in g.taken(Dial)]
        assert len(talk(*guests.values())) == 1, seed


def test_the_next_host_waits_longer_for_a_computer_that_has_just_answered():
    _, _, ann, ben, cy = with_holders("Ann", "Ben", "Cy")
    assert not carry_on(ann, listening=(ben, cy))
    cy.reachable = False
    ben.do(ben.keeper.agree())
    assert not talk(ann, ben, seconds=1.75)
    assert len(talk(ann, ben, seconds=1.25)) == 1


def test_a_computer_that_cannot_be_called_gives_its_share_and_does_not_host():
    _, _, ann, ben = with_holders("Ann", "Ben")
    ann.reachable = False
    (inherit,) = carry_on(ann, ben)
    assert inherit.epoch.host == fingerprint(ben.key)


def test_the_longest_copy_is_used_even_if_its_player_has_not_agreed():
    router, _, ann, ben, cy = with_holders("Ann", "Ben", "Cy")
    move(cy)
    move(cy)
    (inherit,) = carry_on(ann, ben, listening=[cy])
    assert inherit.record == record(router)


def test_a_holder_who_missed_a_change_of_key_can_still_give_its_share():
    router, host, ann, ben, cy = with_holders("Ann", "Ben", "Cy")
    ben.channel.close()
    cy.send(m.Stand(cy.seat))
    move(host)
    (inherit,) = carry_on(ann, ben)
    assert inherit.record == record(router)


@pytest.mark.parametrize("other", ["has not agreed", "has withdrawn", "reaches the host"])
def test_one_players_consent_is_not_enough(other):
    _, _, ann, ben = with_holders("Ann", "Ben")
    if other != "reaches the host":
        ben.lose_host()
    if other != "has not agreed":
        ben.do(ben.keeper.agree())
    if other == "has withdrawn":
        ben.do(ben.keeper.agree(False))
    ann.lose_host()
    ann.do(ann.keeper.agree())
    assert not talk(ann, ben)
    assert ben.keeper.others_agreed == (() if other == "reaches the host" else ("Ann",))


def test_a_removed_holder_is_given_no_share_and_no_copy():
    _, _, cy, ann, _ = with_holders("Cy", "Ann", "Ben")
    before = cy.file
    cy.send(m.Stand(cy.seat))
    cy.keeper = Keeper(cy.key, cy.keeper._table, before)
    cy.keeper.tick(SILENT_SECONDS)
    assert not carry_on(cy, ann) and not ann.keeper.others_agreed


def test_a_caller_must_sign_as_a_holder_and_for_the_one_that_it_calls():
    router, _, ann, ben, cy = with_holders("Ann", "Ben", "Cy")
    ben.lose_host()
    table, anns, bens = (fingerprint(key) for key in (router.table.key, ann.key, ben.key))
    ask, stranger = Ask(ann.keeper.claim, None, anns, True, True), new_key()
    for bad in (
        ask,
        signed_ask(ask, stranger, table, bens),
        signed_ask(replace(ask, caller=fingerprint(stranger)), stranger, table, bens),
        signed_ask(ask, ann.key, table, fingerprint(cy.key)),
    ):
        assert ben.keeper.answer(bad) == (Reply(), [])
    assert ben.keeper.answer(signed_ask(ask, ann.key, table, bens))[0].copy


def test_a_holders_nonsense_opens_nothing_and_does_not_stop_the_others():
    router, _, ann, ben, cy = with_holders("Ann", "Ben", "Cy")
    rng, lookout = Random(0), Lookout(router.table.copies, 1)
    for holder in (ann, cy):
        holder.lose_host()
        holder.do(holder.keeper.agree())
    genuine = cy.taken(Dial)[0].ask
    for _ in range(200):
        offer = Offer(genuine.holders, rng.randbytes(rng.choice((0, 65))), made_up(rng, Copy))
        for ask in (replace(genuine, offer=offer), made_up(rng, Ask)):
            ann.do(ann.keeper.answer(ask)[1])
            assert not lookout.answer(ask)[1]
        ann.do(ann.keeper.replied(genuine.caller, made_up(rng, Reply)) + ann.keeper.tick(0.25))
        with contextlib.suppress(ProtocolError):
            cy.keeper.receive(made_up(rng, rng.choice(get_args(m.ForKeeper))))
    assert not (ann.taken(Inherit) or ann.taken(Follow))
    (inherit,) = carry_on(ann, ben)
    assert inherit.record == record(router)


def test_a_claim_that_the_tables_key_has_not_signed_moves_nobody():
    router, _, ann, ben = with_holders("Ann", "Ben")
    lookout, forged = Lookout(router.table.copies, 1), claim_by(ann, ann.key)
    assert ben.keeper.answer(Ask(forged)) == lookout.answer(Ask(forged)) == (Reply(), [])
    assert ben.keeper.replied("", Reply(forged)) == lookout.replied("", Reply(forged)) == []
    assert not ben.keeper.receive(Moved(forged)) and not router.table.state.frozen


def test_a_host_that_learns_of_a_higher_one_makes_no_more_moves_and_sends_its_guests_on():
    router, host, ann, ben, cy = with_holders("Ann", "Ben", "Cy")
    lookout, claim = Lookout(router.table.copies, 1), claim_by(ann, router.table.key)
    ben.channel.close()
    ben.do(ben.keeper.answer(Ask(claim))[1])
    (dial,) = lookout.tick(0)
    assert lookout.replied(dial.holder.key, ben.keeper.answer(dial.ask)[0]) == [Follow(claim)]
    before = record(router)
    move(host)
    router.tick(0)
    assert record(router) == before
    assert cy.taken(Follow) == [Follow(claim)] and cy.last(m.Bye).come_back


def test_a_guest_who_knows_of_a_higher_host_tells_the_lower_on_joining():
    router, _, ann, ben = with_holders("Ann", "Ben")
    ben.do(ben.keeper.answer(Ask(claim_by(ann, router.table.key)))[1])
    back = Holder(router, "Ben", ben)
    assert router.table.state.frozen and not back.lobby.admitted


def test_a_computer_never_begins_the_same_epoch_twice():
    _, _, ann, ben = with_holders("Ann", "Ben")
    (first,) = carry_on(ann, ben)
    ann.keeper = Keeper(ann.key, ann.keeper._table, ann.file)
    ann.keeper.tick(SILENT_SECONDS)
    (second,) = carry_on(ann, ben)
    assert second.epoch > first.epoch


def test_a_table_is_handed_to_a_single_guest_with_even_the_hosts_hidden_moves():
    router, host, ann = with_holders("Ann")
    move(host)
    move(host)
    host.send(m.HandOver(ann.seat))
    (inherit,) = ann.taken(Inherit)
    assert inherit.handed_over and inherit.record == record(router) and not ann.taken(Dial)


def test_a_table_cannot_be_handed_to_a_seat_with_no_holder():
    _, host, _ = with_holders("Ann")
    for seat in (host.seat, 5):
        host.send(m.HandOver(seat))
        assert host.last(m.Refused).reason.code == "cannot_host"


def test_if_a_handover_fails_the_key_changes_and_what_was_asked_meanwhile_is_done():
    router, host, ann = with_holders("Ann")
    key, before = router.table.copies.membership.key, record(router)
    host.send(m.HandOver(ann.seat))
    move(host)
    router.tick(HANDOVER_SECONDS - 1)
    assert record(router) == before
    router.tick(1)
    assert host.last(m.Refused).reason.code == "handover_failed"
    assert record(router) != before and router.table.copies.membership.key.secret != key.secret
