import os
from functools import partial
from random import Random

import pytest

from game.hosting.game_provider import InstalledGames
from game.storage.folders import saves_folder
from game.storage.host_tokens import saved_parties
from game.storage.saves import open_save
from net.protocol import messages as m
from net.table import save_gate
from net.table.config import TableConfig
from net.table.router import Router
from net.table.table import Table
from tests.support.tables import Peer, caller


class HeldDisk:
    """While it is slow, a write does nothing until the test lets it."""

    def __init__(self):
        self.slow = False
        self.running = None
        self.writes = 0

    def __call__(self, write):
        return partial(self._wait, write)

    def _wait(self, write, when_over):
        assert self.running is None
        self.writes += 1
        if not self.slow:
            return write()
        self.running = write, when_over
        return None

    def end(self):
        (write, when_over), self.running = self.running, None
        when_over(write())

    def catch_up(self):
        while self.running:
            self.end()


@pytest.fixture(autouse=True)
def no_syncs(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def party(start=True, timer=0):
    config = TableConfig("springdell", {}, ["open"] * 3, house=m.SetHouseRules(timer=timer))
    router = Router(table := Table(InstalledGames(seed=1), config), disk := HeldDisk())
    ann, ben = caller(router, "Ann"), caller(router, "Ben")
    ann.send(m.Reclaim(table.owner_token))
    if start:
        ann.send(m.Start())
    disk.slow = True
    ann.heard.clear()
    ben.heard.clear()
    return router, disk, ann, ben


def move(*peers):
    peer = next(peer for peer in peers if peer.seats_due())
    peer.move(peer.seat, peer.legal_moves[0])
    return peer


def kinds(peer):
    return [message.tag for message in peer.heard]


def announced(peer):
    return [news.reason.code for news in peer.heard if isinstance(news, m.Announcement)]


def saved_match():
    (save,) = saves_folder().glob("*.jsonl")
    return open_save(save)[0]


def test_nobody_hears_of_a_move_until_it_is_written():
    _, disk, ann, ben = party()
    mover = move(ann, ben)
    assert ann.heard == ben.heard == []
    disk.end()
    assert mover.last(m.Update) and saved_match().result().moves == 1


def test_chat_overtakes_a_move_that_is_being_written():
    _, _, ann, ben = party()
    move(ann, ben)
    ann.send(m.Say("Slow, isn't it?"))
    assert kinds(ann) == kinds(ben) == ["said"]


def test_a_spectator_is_let_in_during_a_write_and_sees_the_game_after_it():
    router, disk, ann, ben = party()
    move(ann, ben)
    cy = caller(router, "Cy", watch=True)
    assert cy.lobby.admitted and cy.game is None
    disk.end()
    assert cy.game.histories[None].view == saved_match().view(None)


def test_rejoining_writes_nothing_and_waits_for_nothing():
    router, disk, _, ben = party()
    writes = disk.writes
    ben.channel.close()
    assert caller(router, "Ben").history.view == ben.history.view
    assert disk.writes == writes


def test_a_seat_is_given_only_when_its_token_is_on_disk():
    router, disk, ann, _ = party(start=False)
    ann.send(m.Say("This keeps the disk busy."))
    cy = caller(router, "Cy")
    disk.end()
    assert not cy.last(m.Seated) and not cy.lobby.yours
    disk.end()
    ((_, saved),) = saved_parties()
    assert cy.last(m.Seated).token in [seat.token for seat in saved.roster.taken]


def test_changes_made_during_a_write_share_the_next():
    router, disk, ann, ben = party()
    writes = disk.writes
    move(ann, ben)
    for name in "Cy", "Di", "Ed":
        caller(router, name, watch=True).send(m.Say("Hello"))
    disk.catch_up()
    assert disk.writes == writes + 2


def test_no_lobby_tells_of_the_end_before_the_last_move_is_written():
    router, disk, ann, ben = party()
    while not router.table.state.ending:
        disk.catch_up()
        move(ann, ben)
    stranger = Peer(router)
    assert stranger.lobby.stage == ann.lobby.stage == "playing" and not ann.last(m.Finished)
    disk.catch_up()
    assert stranger.lobby.stage == ann.lobby.stage == "finished" and ann.game.result


@pytest.mark.parametrize("seed", range(3))
def test_a_host_killed_at_any_moment_has_saved_all_that_anyone_saw(seed):
    (router, disk, *peers), rng = party(), Random(seed)
    while not all(peer.game and peer.game.result for peer in peers):
        if (roll := rng.random()) < 0.4 and disk.running:
            disk.end()
        elif roll < 0.5:
            peers[1] = caller(router, "Ben")
        elif any(peer.seats_due() for peer in peers):
            move(*peers)
        saved = saved_match()
        for peer in peers:
            if peer.game and peer.seat in peer.game.histories:
                assert peer.history.decision <= saved.decisions[peer.seat]
    assert peers[0].game.result == saved_match().result()


def test_a_slow_disk_is_reported_once_to_everyone_and_so_is_its_recovery():
    router, disk, ann, ben = party()
    move(ann, ben)
    router.tick(1)
    assert announced(ben) == []
    router.tick(1)
    router.tick(1)
    cy = caller(router, "Cy", watch=True)
    assert announced(ben) == announced(cy) == ["disk_slow"]
    disk.slow = False
    disk.end()
    move(ann, ben)
    assert announced(ben) == announced(cy) == ["disk_slow", "disk_quick"]


def test_the_turn_timer_waits_while_a_move_is_being_written():
    router, disk, ann, ben = party(timer=10)
    move(ann, ben)
    for _ in range(30):
        router.tick(1)
    disk.catch_up()
    assert saved_match().result().moves == 1


def test_a_failed_write_lets_play_go_on_with_a_warning(monkeypatch):
    router, disk, ann, ben = party()
    mover = move(ann, ben)
    (_, when_over), disk.running = disk.running, None
    when_over(False)
    assert mover.last(m.Update) and not mover.lobby.saving
    router.tick(1)
    disk.catch_up()
    assert mover.lobby.saving and saved_match().result().moves == 1


def test_a_stopped_disk_does_not_let_news_pile_up_for_ever(monkeypatch):
    monkeypatch.setattr(save_gate, "MOST_HELD", 5)
    _, _, ann, ben = party()
    mover = move(ann, ben)
    for _ in range(5):
        mover.send(m.Undo(mover.seat, -1))
    assert mover.last(m.Bye).come_back
