import ast
import shutil
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from game.client.lobby_text import card_set_name, table_name
from game.client.reason_text import UNKNOWN_REASON, WORDS, argument_names, reason_text
from game.core.errors import GameError, Illegality
from game.hosting.game_provider import InstalledGames
from game.hosting.host_config import OPEN, HostConfig, ResumeConfig
from game.hosting.resuming import resume_table
from game.hosting.table_setup import provider_for
from game.springdell.rules.moves import Pick
from game.springdell.rules.springdell_rules import SpringdellRules
from game.storage.card_files import built_in
from game.storage.folders import tokens_folder
from game.text.message import Message
from net.protocol import messages as m
from net.protocol.names import printable
from net.protocol.reasons import Arguments, Reason, ReasonCode
from net.table.router import Router
from tests.support.source import callee, trees
from tests.support.tables import Peer, gather, playing

CODES = [code for group in get_args(ReasonCode) for code in get_args(group)]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.binary(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


def test_every_code_has_its_words_and_there_are_no_others():
    assert sorted(CODES) == sorted(WORDS)
    assert {*get_args(Illegality)} <= {*CODES}
    assert {name for code in CODES for name in argument_names(code)} == {*Arguments.__annotations__}


def test_each_code_is_given_the_arguments_that_its_words_need():
    calls = [
        node
        for _, tree in trees()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and callee(node) == "because"
    ]
    named = [call for call in calls if isinstance(call.args[0], ast.Constant)]
    assert len(named) > len(CODES) / 2
    for call in named:
        code = call.args[0].value
        assert {keyword.arg for keyword in call.keywords} == {*argument_names(code)}, code


@pytest.mark.parametrize(
    "reason",
    [
        Reason("from_a_later_version"),
        Reason("seat_occupied"),
        Reason("seat_occupied", {"name": ["Ada"]}),
        Reason("bad_name", {"limit": "many"}),
        Reason("clock_waiting", {"names": [1, 2]}),
    ],
)
def test_an_unknown_code_or_a_wrong_argument_gets_a_general_sentence(reason):
    assert reason_text(reason) == UNKNOWN_REASON


def test_an_argument_is_only_ever_a_short_printable_string():
    name = "\x1b[2J{name.__class__}\u202e" + "x" * 10**5
    words = str(reason_text(Reason("seat_occupied", {"name": name, "later": None})))
    assert words.startswith("[2J{name.__class__}x") and len(words) < 2 * m.MAX_TEXT


@given(st.sampled_from([code for code in CODES if argument_names(code)]), st.data())
def test_no_argument_causes_an_error(code, data):
    text = reason_text(Reason(code, {name: data.draw(ANYTHING) for name in argument_names(code)}))
    assert isinstance(text, Message) and printable(str(text)) == str(text)


def test_the_movers_own_device_says_why_a_move_is_illegal():
    _, (ada, _) = playing()
    ada.move(0, move := Pick(ada.history.view.hand[0]))
    assert ada.last(m.Refused).reason == Reason("illegal_move")
    assert list(ada.failures) == [ada.game.presenter.objection(ada.history.view, move)]


@pytest.mark.parametrize("undo", [False, True])
def test_a_host_that_calls_a_legal_request_illegal_gets_no_explanation(undo):
    _, (ada, _) = playing()
    ada.send = lambda message: None
    ada.undo(0) if undo else ada.move(0, ada.legal_moves[0])
    ada.receive(m.Refused("move", Reason("illegal_move")))
    assert list(map(str, ada.failures)) == ["That move is not allowed now."]


def test_what_is_wrong_with_a_card_file_is_told_at_the_host_and_never_sent(tmp_path):
    (file := tmp_path / "mine.toml").write_text('game = "springdell"\ntpyes = []')
    with pytest.raises(GameError, match=r"mine\.toml.*Did you mean 'types'"):
        provider_for(HostConfig("springdell", (OPEN, OPEN), cards=file))
    _, (ada,) = gather(1)
    ada.send(m.ChooseCards(str(file)))
    assert to_builtins(ada.last(m.Refused).reason) == {"code": "bad_card_file", "arguments": {}}


def test_a_resumed_table_and_its_cards_are_named_by_the_reader(tmp_path):
    _, (ada, _) = gather(2, provider=(provider := InstalledGames(save=tmp_path / "game")))
    cards = built_in(SpringdellRules).read_text("utf-8").replace("Farm", "Barn")
    (file := tmp_path / "mine.toml").write_text(cards, "utf-8")
    ada.send(m.ChooseCards(str(file)))
    ada.send(m.Start())
    assert card_set_name(ada.lobby) == "mine.toml"
    provider.close()
    table, provider = resume_table(ResumeConfig(tmp_path / "game"))
    stranger = Peer(Router(table))
    provider.close()
    assert str(table_name(stranger.lobby)) == "Player 0’s table"
    assert card_set_name(stranger.lobby) == "mine.toml"
    shutil.rmtree(tokens_folder())
    table, provider = resume_table(ResumeConfig(tmp_path / "game"))
    provider.close()
    assert str(card_set_name(table.lobby())) == "The saved game’s"
    assert "’s".encode() not in stranger.wire
