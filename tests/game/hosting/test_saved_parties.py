"""A party is saved at every stage. Closing only its provider is what a kill leaves on disk."""

import os
import shutil
import time
from pathlib import Path

import msgspec
import pytest

from game.core.errors import GameError
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import ResumeConfig
from game.hosting.resuming import adopt_party, latest_unfinished, resume_table, saved_party
from game.storage import waiting_parties
from game.storage.folders import saves_folder, tokens_folder
from game.storage.save_index import list_unfinished, remove_listed
from net.protocol import messages as m
from net.table.config import TableConfig
from net.table.roster import Roster
from net.table.router import Router
from net.table.table import Table
from tests.support.programs import ROOT
from tests.support.tables import Peer, caller, finish

STAGES = ["lobby", "playing", "scores", "between games"]
CARDS = ROOT / "tests/released/cards/springdell.toml"


class Party:
    """Ada, who is its owner, and Bo."""

    def __init__(self, stage, cards=None, save=None):
        self.provider = InstalledGames(save=save)
        self.router = Router(Table(self.provider, TableConfig("springdell", {}, ["open"] * 3)))
        self.ada = Peer(self.router)
        self.ada.send(m.Join(self.router.table.owner_token, "Ada"))
        self.bo = caller(self.router, "Bo")
        for command in (m.ChooseCards(cards), m.SetHouseRules(timer=90), m.SetPace(2)):
            self.ada.send(command)
        self.bo.send(m.Say("Good evening"))
        if stage != "lobby":
            self.ada.send(m.Start())
        if stage in ("scores", "between games"):
            finish([self.ada, self.bo])
        if stage == "between games":
            self.ada.send(m.Reopen())
        if stage in ("lobby", "between games"):
            self.ada.send(m.ArrangeChair(2, "bot", "easy"))
            self.ada.send(m.Configure("springdell", {"hints": "on"}))

    def kill(self):
        self.provider.close()
        return self


@pytest.fixture
def resume():
    providers = []

    def resume(path=None, **options):
        table, provider = resume_table(ResumeConfig(path or latest_unfinished(), **options))
        providers.append(provider)
        return Router(table)

    yield resume
    for provider in providers:
        provider.close()


def back_at(router):
    ada = Peer(router)
    ada.send(m.Join(router.table.owner_token, "Ada"))
    return ada, caller(router, "Bo")


def as_seen(lobby):
    return msgspec.structs.replace(lobby, number=0)


@pytest.mark.parametrize("stage", STAGES)
def test_a_party_that_is_cut_off_comes_back_whole(stage, resume, tmp_path):
    party = Party(stage, shutil.copy(CARDS, str(tmp_path / "ours.toml"))).kill()
    (tmp_path / "ours.toml").unlink()
    assert len(list(list_unfinished())) == 1
    ada, bo = back_at(router := resume())
    assert as_seen(ada.lobby) == as_seen(party.ada.lobby) and ada.lobby.cards == "ours.toml"
    assert bool(ada.lobby.tally) == (stage in ("scores", "between games"))
    assert bo.lobby.yours == (1,) and list(bo.chat) == [m.Said("Good evening", "Bo", 1)]
    assert (router.table.key, router.table.wanted_services.pace) == (party.router.table.key, 2)
    if stage != "playing":
        ada.send(m.Start())
    assert bo.lobby.stage == "playing"


@pytest.mark.parametrize("stage", STAGES)
def test_another_computer_opens_a_table_from_the_roster_and_the_record(stage, resume, home):
    party = Party(stage, str(CARDS)).kill()
    state = party.router.table.state
    sent = msgspec.msgpack.encode(state.roster())
    assert str(home).encode() not in sent and str(CARDS).encode() not in sent
    shutil.rmtree(home)
    record = state.match and state.match.match.record.encode()
    _, bo = back_at(resume(adopt_party(msgspec.msgpack.decode(sent, type=Roster), record)))
    assert as_seen(bo.lobby) == as_seen(party.bo.lobby)


@pytest.mark.parametrize("stage", STAGES)
def test_a_party_that_is_closed_on_purpose_is_kept_only_with_a_game_to_finish(stage):
    (party := Party(stage)).router.close()
    party.kill()
    kept = stage == "playing"
    assert party.bo.last(m.Bye).come_back == kept
    assert len(list(list_unfinished())) == len(list(tokens_folder().iterdir())) == kept


def test_a_party_whose_table_fails_is_kept_and_its_guests_are_told_to_wait():
    (party := Party("lobby")).router.table.interrupt()
    party.router.close()
    party.kill()
    assert party.bo.last(m.Bye).come_back and next(list_unfinished()).party


def test_a_party_that_is_being_hosted_is_neither_listed_nor_opened_again(resume):
    party = Party("lobby")
    assert not list(list_unfinished())
    with pytest.raises(GameError, match="hosted already"):
        resume(*tokens_folder().glob("*.json"))
    party.kill()


def test_only_the_latest_parties_are_kept_but_every_unfinished_game_is():
    ages = {Party("playing").kill(): 100, **{Party("lobby").kill(): day for day in range(5)}}
    for party, days in ages.items():
        then = time.time() - days * 86400
        os.utime(tokens_folder() / f"party-{party.router.table.id}.json", (then, then))
    newest = [party.router.table.id for party in ages][1 : 1 + waiting_parties.MOST_KEPT]
    assert [saved.party and saved.party.id for saved in list_unfinished()] == [*newest, None]
    for file in tokens_folder().iterdir():
        os.utime(file, (0, 0))
    (game,) = list_unfinished()
    assert len(list(tokens_folder().iterdir())) == 1 and saved_party(Path(game.file))


@pytest.mark.parametrize("stage", STAGES)
def test_what_is_removed_from_the_list_stays_off_it(stage):
    Party(stage).kill()
    remove_listed(*list_unfinished())
    with pytest.raises(GameError, match="no game or party"):
        latest_unfinished()


def test_a_removed_game_that_is_put_back_still_has_its_seats(resume):
    party = Party("playing").kill()
    remove_listed(*list_unfinished())
    _, bo = back_at(resume(*(saves_folder() / "removed").iterdir()))
    assert bo.history.view == party.bo.history.view


def test_a_game_that_was_put_aside_is_continued_with_the_tally_of_the_games_since(resume):
    party = Party("playing")
    view = party.bo.history.view
    for command in (m.PutAside(), m.Start()):
        party.ada.send(command)
    finish([party.ada, party.bo])
    party.kill()
    at_the_scores, put_aside = list_unfinished()
    _, bo = back_at(resume(Path(put_aside.file)))
    assert at_the_scores.party and bo.history.view == view
    assert bo.lobby.tally == party.bo.lobby.tally != ()


def test_a_host_that_died_before_writing_a_rematch_is_back_in_the_lobby(resume, tmp_path):
    party = Party("scores", save=tmp_path / "game.jsonl")
    party.ada.send(m.Start())
    party.kill()
    (tmp_path / "game-2.jsonl").unlink()
    _, bo = back_at(resume())
    assert (bo.lobby.stage, bo.lobby.tally) == ("gathering", party.bo.lobby.tally)


def test_a_host_that_died_just_after_the_last_move_is_back_at_the_scores(resume):
    party = Party("playing")
    before = (file := next(tokens_folder().glob("*.json"))).read_bytes()
    finish([party.ada, party.bo])
    party.kill()
    file.write_bytes(before)
    ada, _ = back_at(resume())
    assert (ada.game.result, ada.lobby.tally) == (party.ada.game.result, party.ada.lobby.tally)


def test_a_game_that_was_missed_is_still_owed_after_a_restart(resume, tmp_path):
    party = Party("scores", save=tmp_path / "game.jsonl")
    record = party.bo.game.record
    party.ada.send(m.Reopen())
    party.kill()
    assert back_at(resume())[1].last(m.Missed).record == record


def test_a_headless_host_opens_the_chair_that_its_window_had(resume):
    Party("lobby").kill()
    chairs = resume(headless=True).table.lobby().chairs
    assert [chair.name or chair.state for chair in chairs[:2]] == ["open", "Bo"]
