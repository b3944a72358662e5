from typing import get_args

import pytest

from game.core.record import Entry
from game.registry import GAMES
from net.protocol import messages as m
from net.protocol.reasons import LocalCode, ReasonCode
from net.protocol.succession import Call
from tools.docs.protocol import NO_MEANING, PAGES, tables, updated

TEXTS = [page.read_text("utf-8") for page in PAGES]


def described(sort):
    return [kind for text in TEXTS for each, kind in tables(text) if each == sort]


@pytest.mark.parametrize("text", TEXTS, ids=[page.name for page in PAGES])
def test_the_tables_are_current_and_every_row_has_a_meaning(text):
    assert text == updated(text), "Run python -m tools.docs.protocol"
    assert NO_MEANING not in text


def test_every_message_move_event_view_state_and_code_has_a_table():
    rules = [GAMES[name].rules for name in ("meadow", "springdell")]
    kinds = {struct for union in described("kinds") for struct in get_args(union)}
    unions = [m.ToHost, m.ToGuest, Call, Entry]
    unions += [t for r in rules for t in (r.move_type, r.event_type)]
    assert {struct for union in unions for struct in get_args(union)} == kinds
    assert {t for r in rules for t in (r.view_type, r.state_type)} <= {*described("fields")}
    assert {*described("codes"), LocalCode} == {*get_args(ReasonCode)}
    assert TEXTS[0].startswith(f"# Protocol, version {m.VERSION}\n")


def test_a_row_keeps_its_meaning_and_a_new_field_asks_for_one():
    page = "<!-- fields of game.core.chance:Shuffle -->\n| `pile` | `int` | Its name |\n"
    assert updated(page).splitlines()[-2:] == [
        "| `pile` | `str` | Its name |",
        f"| `order` | `[int, …]` | {NO_MEANING} |",
    ]
