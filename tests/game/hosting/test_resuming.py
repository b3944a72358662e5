import json
import shutil
from pathlib import Path

import pytest

from game.core.errors import GameError
from game.hosting.game_provider import GameShelf
from game.hosting.host_config import Resumption
from game.hosting.table_setup import lay_again
from game.storage.folders import tokens_folder
from game.storage.save_index import catalogue
from game.storage.saves import open_save
from net.protocol import messages as m
from net.table.router import Switchboard
from tests.support.programs import FIRESIDE, eventually, fireside, last_json, listening, started
from tests.support.tables import Peer, caller, finish, gather

FIXTURES = Path(__file__).parents[2] / "records"
EXPECTED = {"meadow": (True, 287, (32, 25, 33)), "springdell": (True, 51, (6, 5, 5))}


@pytest.fixture
def save(tmp_path):
    return tmp_path / "game.jsonl"


@pytest.fixture
def interrupted(save):
    """A game of Meadow that has been left after some moves, and its two peers."""
    switchboard, (ada,) = gather(1, chairs=2, game="meadow", shelf=(shelf := GameShelf(save=save)))
    bo = caller(switchboard, "Bo")
    ada.send(m.House(locked=True, code="secret-code"))
    ada.send(m.Start())
    for _ in range(30):
        peer = ada if ada.seats_due() else bo
        peer.move(peer.seat, peer.legal_moves[-1])
    switchboard.close("Bye.")
    shelf.close()
    return ada, bo


def resume(path, **options):
    table, shelf = lay_again(Resumption(path, **options))
    return Switchboard(table), shelf


def come_back(switchboard, peer):
    again = Peer(switchboard)
    again.send(m.Reclaim(peer.last(m.Seated).token))
    return again


def test_a_resumed_table_is_the_same_table(interrupted, save):
    assert interrupted[1].last(m.Bye).come_back and b"secret-code" not in save.read_bytes()
    switchboard, _ = resume(save.rename(save.with_name("moved.jsonl")))
    for peer in interrupted:
        again = come_back(switchboard, peer)
        assert (again.outlook.view, again.outlook.decision) == (
            peer.outlook.view,
            peer.outlook.decision,
        )
        assert (again.lobby.id, again.lobby.code, again.lobby.locked) == (
            peer.lobby.id,
            "secret-code",
            True,
        )


@pytest.mark.parametrize(("cut", "tail", "lost"), [(9, b"", 1), (1, b"", 0), (0, b"\0" * 300, 0)])
def test_a_record_cut_off_in_mid_write_is_played_on_and_ends_whole(
    interrupted, save, cut, tail, lost
):
    data = save.read_bytes()
    save.write_bytes(data[: len(data) - cut] + tail)
    assert open_save(save)[0].result().moves == 30 - lost
    switchboard, _ = resume(save)
    finish(peers := [come_back(switchboard, peer) for peer in interrupted])
    assert save.read_bytes() == peers[0].sitting.record


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [(b'"format":1', b'"format":2', "Update Fireside"), (b'"moved"', b'"mov', "Line 3 is damaged")],
)
def test_a_damaged_or_newer_record_is_reported_and_left_untouched(
    interrupted, save, old, new, message
):
    save.write_bytes(data := save.read_bytes().replace(old, new, 1))
    with pytest.raises(GameError, match=message):
        resume(save)
    assert save.read_bytes() == data
    assert [message in saved.fault for saved in catalogue()] == [True]


def test_a_game_cannot_be_hosted_twice_at_once(interrupted, save):
    _, shelf = resume(save)
    with pytest.raises(GameError, match="hosted already"):
        resume(save)
    shelf.close()


def test_without_its_tokens_a_game_offers_each_seat_by_name(interrupted, save):
    shutil.rmtree(tokens_folder())
    switchboard, _ = resume(save, headless=True)
    assert caller(switchboard, "Bo").outlook.view == interrupted[1].outlook.view


def test_a_headless_host_offers_the_seat_that_its_window_had(save):
    switchboard, _ = gather(1, chairs=3, shelf=(shelf := GameShelf(save=save)))
    owner = Peer(switchboard)
    for request in (m.Join(switchboard.table.owner_token, "Me"), m.Start()):
        owner.send(request)
    shelf.close()
    chairs = resume(save, headless=True)[0].table.lobby().chairs
    assert [chair.person for chair in chairs[:2]] == ["reconnecting", "wanted"]


def test_the_catalogue_follows_a_game_to_its_end(interrupted, save):
    assert [(saved.file, saved.finished) for saved in catalogue()] == [(str(save), False)]
    switchboard, _ = resume(save)
    finish([come_back(switchboard, peer) for peer in interrupted])
    assert [saved.finished for saved in catalogue()] == [True]


def test_a_waiting_guest_finds_a_killed_host_on_its_new_port(save, home):
    table = ["springdell", "--seats", "open,bot:easy", "--pace", "0.3", "--save", save]
    with started(*FIRESIDE, "host", *table, "--headless", "--port", "0") as host:
        join = ["join", listening(host), "--bot", "easy", "--headless"]
        with started(*FIRESIDE, *join) as guest:
            eventually(lambda: save.exists() and save.read_bytes().count(b"\n") > 4)
            host.kill()
            host.wait()
            resumed = fireside("resume", save, "--headless", "--port", "0")
            assert last_json(guest) == json.loads(resumed.stdout.splitlines()[-1])
    assert list(tokens_folder().iterdir()) == []


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_a_format_1_record_opens_whole(game):
    match, _ = open_save(FIXTURES / f"{game}-format-1.jsonl")
    result = match.result()
    assert (result.finished, result.moves, result.scores) == EXPECTED[game]
