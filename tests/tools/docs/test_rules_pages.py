import pytest

from game.ui.table.game_loading import window_games
from tools.docs.rules import DOCS, page


@pytest.mark.parametrize("game", window_games())
def test_the_rules_page_is_current(game):
    written = (DOCS / f"{game}.md").read_text("utf-8")
    assert written == page(game), "Run `python -m tools.docs.rules`."


def test_a_page_covers_every_table_and_leaves_out_what_is_only_for_the_book():
    words = " ".join(page("meadow").split())
    assert "- *4 players:* At this table all 5 of its notches are open." in words
    assert "- *Quick deal on:* You are dealt five cards" in words
    assert "- Its 3, 5, 8 or 11 goal tokens" in words
    assert "## Undo" in words and "A green tick" not in words
