import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from game.commands.simulation import simulate
from game.core.card_ids import MAX_LENGTH, distinct_ids, id_from
from game.core.match import replay
from game.core.record import Record
from game.meadow.presentation import pictures as meadow_pictures
from game.meadow.presentation.names import card_name
from game.meadow.rules.meadow_rules import MeadowRules
from game.presentation.pictures import names_in
from game.springdell.presentation import pictures as springdell_pictures
from game.springdell.presentation.names import card_text, type_name
from game.springdell.rules.effects import FOREST
from game.springdell.rules.springdell_rules import SpringdellRules
from game.storage.card_files import built_in, load_cards
from net.protocol import messages as m
from tests.support.tables import gather

GAMES = pytest.mark.parametrize("game", [MeadowRules, SpringdellRules])
PICTURES = {
    MeadowRules: meadow_pictures.picture_of,
    SpringdellRules: springdell_pictures.picture_of,
}
# A card of each game: its name and its id.
EXAMPLES = {MeadowRules: ("Robin", "robin"), SpringdellRules: ("Farm", "farm")}
EXTRA = {
    MeadowRules: '[[cards]]\ndeck = "S"\ntype = "observation"\n'
    'symbols = ["bird"]\nneeds = ["grub"]\n',
    SpringdellRules: "[[types]]\nnumbers = [99]\n",
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.toml"


def text_of(game):
    return built_in(game).read_text("utf-8")


def by_name(cards):
    return {card.name: card for card in getattr(cards, "all", None) or cards.types}


def load(game, file, text):
    file.write_text(text, "utf-8")
    return by_name(load_cards(game, file))


def ids_of(cards):
    stored = distinct_ids(cards)
    return [given or id_from(name) for (name, _), given in zip(cards, stored, strict=True)]


@GAMES
def test_a_file_without_ids_is_the_same_set(game, file):
    text, removed = re.subn(r"(?m)^id = .*\n", "", text_of(game))
    cards = by_name(load_cards(game))
    assert removed == len(cards) and load(game, file, text) == cards


@GAMES
def test_every_built_in_card_has_the_picture_of_its_id(game):
    for card in by_name(load_cards(game)).values():
        assert PICTURES[game](card) == f"{game.name}/{card.id}"


@GAMES
def test_a_renamed_card_keeps_its_picture_until_its_id_is_removed(game, file):
    name, card_id = EXAMPLES[game]
    text = text_of(game).replace(f'"{name}"', '"Drop Bear"')
    assert PICTURES[game](load(game, file, text)["Drop Bear"]) == f"{game.name}/{card_id}"
    card = load(game, file, text.replace(f'id = "{card_id}"', ""))["Drop Bear"]
    assert card.id == "drop-bear" and PICTURES[game](card) != f"{game.name}/{card_id}"


@GAMES
def test_a_card_that_was_copied_with_its_id_gets_its_own_even_if_it_comes_first(game, file):
    name, card_id = EXAMPLES[game]
    line = f'game = "{game.name}"\n'
    copy = f'{line}{EXTRA[game]}name = "Drop Bear"\nid = "{card_id}"\n'
    cards = load(game, file, text_of(game).replace(line, copy))
    assert (cards[name].id, cards["Drop Bear"].id) == (card_id, "drop-bear")


@pytest.mark.parametrize(
    ("cards", "ids"),
    [
        ([("Lady’s Smock", ""), ("Ёж", ""), ("狐", "")], ["ladys-smock", "ёж", "狐"]),
        ([("A B", ""), ("A-B", ""), ("A B 2", "")], ["a-b", "a-b-3", "a-b-2"]),
        ([("Owl", " Barn  OWL ")], ["barn-owl"]),
        ([("Ash", "oak"), ("Elm", "oak")], ["oak", "elm"]),
        ([("Oak", ""), ("Elm", "oak"), ("Ash", "elm")], ["oak", "elm-2", "elm"]),
        ([("Ash", "elm"), ("Elm", "ash")], ["elm", "ash"]),
    ],
    ids=["spelling", "collision", "loose id", "first come", "a given id is kept", "swapped"],
)
def test_which_id_each_card_gets(cards, ids):
    assert ids_of(cards) == ids


WORDS = st.text("aA -2'İΣ", max_size=4)


@given(st.lists(st.tuples(WORDS, WORDS), max_size=8))
def test_ids_are_distinct_and_reading_them_again_changes_nothing(cards):
    assert len(set(ids_of(cards))) == len(cards)
    stored = distinct_ids(cards)
    assert (
        distinct_ids([(card[0], given) for card, given in zip(cards, stored, strict=True)])
        == stored
    )


@GAMES
@pytest.mark.parametrize("given_id", ["wren", "狐", "İ" * MAX_LENGTH], ids=range(3))
def test_ids_are_the_same_for_a_guest_and_in_the_record(game, given_id, file):
    name, card_id = EXAMPLES[game]
    text = text_of(game).replace(f'"{name}"', '"Ёж"') + EXTRA[game]
    text += f'name = "Copy"\nid = "{given_id}"\n'
    ids = {name: card.id for name, card in load(game, file, text).items()}
    assert ids["Ёж"] == card_id
    _, (host, guest) = gather(2, game=game.name)
    host.send(m.ChooseCards(str(file)))
    host.send(m.Start())
    record = next(simulate(guest.game.rules, ["random"] * 2, 1)).record
    for rules in guest.game.rules, replay(game, Record.decode(record.encode())).rules:
        assert {name: card.id for name, card in by_name(rules.cards).items()} == ids


@GAMES
def test_ids_that_names_imply_are_not_sent_or_recorded(game):
    assert not any("id" in to_builtins(card) for card in by_name(load_cards(game)).values())


@GAMES
@pytest.mark.parametrize(
    "given_id", ["../scenery/icon", "/icon", "C:\\icon", "./robin", "robin.webp", "..", "back"]
)
def test_an_id_that_is_no_cards_picture_gets_a_stand_in(game, given_id, file):
    plain = f'{text_of(game)}{EXTRA[game]}name = "Copy"\n'
    stand_in = PICTURES[game](load(game, file, plain)["Copy"])
    assert stand_in.removeprefix(f"{game.name}/") in names_in(game.name)
    assert PICTURES[game](load(game, file, f"{plain}id = '{given_id}'")["Copy"]) == stand_in


def test_a_renamed_card_is_not_translated_as_the_old_one(file, pseudo_language):
    cards = load(MeadowRules, file, text_of(MeadowRules).replace('"Robin"', '"Drop Bear"'))
    assert str(card_name(cards["Drop Bear"])) == "Drop Bear"
    assert str(card_name(cards["Wren"])) != "Wren"


def test_an_effect_names_a_type_in_the_same_words_as_that_types_cards(pseudo_language):
    """Effects refer to types by name, so a built-in type's id must be the one that it implies."""
    types = by_name(load_cards(SpringdellRules))
    assert all(kind.id == id_from(name) for name, kind in types.items())
    for kind in types.values():
        for name in set(getattr(kind.text, "types", ())) - {FOREST}:
            assert name != str(type_name(types[name])) in str(card_text(kind))
