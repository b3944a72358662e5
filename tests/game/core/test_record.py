import json

import pytest

from game.commands.simulation import simulate
from game.core.errors import GameError
from game.core.match import replay
from game.core.record import MAX_BYTES, Record
from game.springdell.rules.springdell_rules import SpringdellRules
from game.storage.card_files import load_cards


@pytest.fixture(scope="module")
def match():
    return next(
        simulate(SpringdellRules(load_cards(SpringdellRules), 2, {}), ["easy", "random"], 1)
    )


def test_a_record_cut_off_in_mid_write_opens_at_its_last_whole_move(match):
    result = replay(SpringdellRules, Record.decode(match.record.encode()[:-9])).result()
    assert (result.finished, result.moves, result.winners) == (False, match.result().moves - 1, ())


def test_a_record_with_windows_line_ends_is_the_same_record(match):
    data = match.record.encode().replace(b"\n", b"\r\n")
    assert replay(SpringdellRules, Record.decode(data)).result() == match.result()


def test_a_record_plays_with_its_own_cards_not_the_built_in_ones(match):
    data = (
        match.record.encode()
        .replace(b'"points":1', b'"points":9')
        .replace(b'"points":2', b'"points":9')
    )
    assert replay(SpringdellRules, Record.decode(data)).result().scores > match.result().scores


@pytest.mark.parametrize(
    ("line", "damage", "message"),
    [
        (0, b"\x89PNG", "not a Fireside saved game"),
        (0, json.dumps({"format": 99, "novel": 1}).encode(), "format 99 .* Update Fireside"),
        (1, b'{"type":"dealt","shuffles":[{"pile":"deck","order":[1,1]}]}', "shuffle of the deck"),
        (4, b"{nonsense", "Line 5 is damaged"),
        (4, b'{"type":"moved","seat":0,"move":{"type":"pick","card":99}}', "Line 5 is damaged"),
        (4, b'{"type":"moved","seat":-1,"move":{"type":"decline"}}', "Line 5 is damaged"),
        (4, b'{"type":"dealt","shuffles":[]}', "dealt twice"),
        (4, b" " * MAX_BYTES, "too large"),
    ],
    ids=range(8),
)
def test_a_damaged_record_says_what_is_wrong(match, line, damage, message):
    lines = match.record.encode().split(b"\n")
    lines[line] = damage
    with pytest.raises(GameError, match=message):
        replay(SpringdellRules, Record.decode(b"\n".join(lines)))
