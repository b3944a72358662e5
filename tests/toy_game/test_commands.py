"""The commands and tools know a game by its registry entry alone."""

import json
import sys

from tests.support.programs import ROOT, complaint, fireside, run
from tools.translations.template import template


def with_toy_game(*arguments):
    return run(sys.executable, "-m", "tests.toy_game", *arguments, cwd=ROOT).stdout


def test_bots_play_it_in_a_simulation():
    table = "high_card", "--seats", "bot:easy,bot:easy,bot:easy", "--option", "winner=lowest"
    output = with_toy_game("simulate", *table, "--games", "5", "--seed", "1", "--json")
    results = [json.loads(line) for line in output.splitlines()]
    assert [(sum(each["scores"]), each["moves"]) for each in results] == [(4, 12)] * 5


def test_its_cards_can_be_exported_and_checked(tmp_path):
    with_toy_game("cards", "export", "high_card", file := tmp_path / "mine.toml")
    assert "High Card, with 16 cards" in with_toy_game("cards", "check", file)


def test_fireside_itself_does_not_have_it():
    done = fireside("simulate", "high_card", "--seats", "bot:easy,bot:easy", check=False)
    assert "high_card" in complaint(done)


def test_the_translation_template_asks_for_no_lessons_or_book_of_it(toy_game):
    assert "Sit down" in template()
