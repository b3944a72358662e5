"""A game that was put aside can be continued, whatever has become of its party since."""

from contextlib import closing

import pytest

from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ResumeConfig
from game.hosting.resuming import resume_table
from game.hosting.stepping_down import give_up_party
from net.protocol import messages as m
from net.table.config import TableConfig
from net.table.copying import inherited_roster
from net.table.router import Router
from net.table.table import Table
from net.takeover.effects import Inherit
from tests.support.holders import Holder
from tests.support.tables import Peer, caller, finish


@pytest.fixture
def party(tmp_path):
    with closing(InstalledGames(save=tmp_path / "game")) as provider:
        router = Router(Table(provider, TableConfig("springdell", {}, ["open"] * 3)))
        host = Peer(router)
        host.send(m.Join(router.table.owner_token, "Ada"))
        bo, cy = Holder(router, "Bo"), Holder(router, "Cy")
        host.send(m.Start())
        host.send(m.PutAside())
        yield router, host, bo, cy


@pytest.fixture
def continued(party, tmp_path):
    provider = party[0].table.state.provider

    def continued():
        nonlocal provider
        provider.close()
        table, provider = resume_table(ResumeConfig(tmp_path / "game"))
        return Router(table)

    yield continued
    provider.close()


def test_a_player_who_was_removed_stays_out_after_the_party_has_ended(party, continued):
    router, host, _, _ = party
    host.send(m.KeepOut(1))
    router.close()
    bo = caller(continued(), "Bo")
    assert not bo.lobby.yours and bo.last(m.Refused).reason.code == "kept_out"


def test_finishing_one_such_game_leaves_the_tickets_for_another(party, continued):
    router, host, _, _ = party
    host.send(m.ArrangeChair(2, "closed"))
    host.send(m.Start())
    host.send(m.PutAside())
    router.close()
    router = continued()
    host, bo, cy = Peer(router), caller(router, "Bo"), caller(router, "Cy")
    host.send(m.Reclaim(router.table.owner_token))
    finish([host, bo, cy])
    assert bo.lobby.seat_put_aside and not cy.lobby.seat_put_aside


def test_it_is_a_table_of_its_own_once_the_party_has_another_host(party, continued):
    before, host, bo, _ = party
    host.send(m.HandOver(1))
    (inherit,) = bo.taken(Inherit)
    assert not inherited_roster(inherit).games_aside
    before.table.state.provider.close()
    give_up_party(before.table.id, None)
    router = continued()
    # With the old id, the first guest to come would tell it that it had been replaced.
    assert router.table.id != before.table.id
    # The new host knows the old tokens.
    assert router.table.owner_token != before.table.owner_token
    host = Peer(router)
    host.send(m.Reclaim(router.table.owner_token))
    assert (host.lobby.stage, host.lobby.yours, host.lobby.open_seats) == ("playing", (0,), 2)
