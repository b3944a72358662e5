from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.match import ViewChange
from game.meadow.presentation.reasons import shortfall
from game.meadow.rules.area import Area, Column, Fit, Meadow
from game.meadow.rules.events import Discarded, Offered, Played
from game.meadow.rules.moves import Bench, Camp, Discard, End, Play
from game.meadow.rules.placement import fit, unmet_needs
from tests.support.logs import log_of
from tests.support.meadow import Game, discovery, ground, landscape, observation

FILLER = observation("wolf", "raptor")


def area(*columns, **rest):
    """Each column is its ground and then its top card's symbols, such as "grass tree"."""
    split = (column.split() for column in columns)
    return Area(Meadow(tuple(Column(kind, tuple(top), ()) for kind, *top in split)), **rest)


def way(card, *columns, spare=9, **rest):
    return fit(0, card, area(*columns, **rest), spare)


def test_a_covered_card_loses_its_symbols_and_keeps_its_points_and_the_ground_stays():
    game = Game(
        [[ground("grass", "grub"), observation("bird tree", "grub", points=2)]],
        [observation("raptor", "bird")],
    )
    game.do(Bench(1), Play(game.hand[0], 0))
    assert set(game.area.meadow.showing) == {"grass", "raptor"}
    assert game.match.result().scores[0] == 3


@pytest.mark.parametrize(
    ("end", "grounds"), [("left", ["rocks", "grass"]), ("right", ["grass", "rocks"])]
)
def test_a_ground_starts_a_column_at_either_end(end, grounds):
    game = Game(hand=[ground("rocks", "tree")])
    game.do(Bench(1), Play(game.hand[0], end))
    assert [column.ground for column in game.area.meadow.columns] == grounds


def test_ten_columns_is_the_most():
    assert way(ground("rocks", "tree"), *["grass grub"] * 9)
    assert not way(ground("rocks", "tree"), *["grass grub"] * 10)


def test_a_column_has_no_height_limit():
    game = Game(
        [[ground("grass", "grub"), *[observation("grub", "grub")] * 30]],
        [observation("bird", "grub")],
    )
    assert len(game.do(Bench(1), Play(game.hand[0], 0)).area.meadow.columns[0].cards) == 32


def test_a_landscape_uses_up_a_road_and_a_discovery_goes_on_it_and_neither_covers_anything():
    game = Game(hand=[landscape("grub"), discovery("grub"), landscape(), discovery()])
    view, find, *_ = game.hand
    game.do(Camp(4, 4), Play(view, "road"), Play(find, "landscape"))
    assert (game.area.roads, game.area.meadow.count("grub")) == (0, 1)
    assert game.match.result().scores[0] == 2 + 3
    assert game.do(End(), Bench(1), End(), Bench(2)).legal() == [End()]


def test_each_need_takes_a_symbol_of_its_own():
    doubled = observation("bird", "beetle", "beetle")
    assert way(doubled, "grass beetle").discards == 2
    assert way(doubled, "grass beetle", "sands beetle").discards == 0


def test_one_column_can_serve_several_needs():
    assert way(observation("raptor", "grass", "bird", "tree"), "grass bird tree") == Fit(0, (0,))


def test_needs_are_paired_so_that_the_most_are_met():
    assert way(observation("wolf", "paw/bird", "paw"), "grass paw", "sands bird").discards == 0


def test_a_ground_need_can_be_paid_for():
    assert way(observation("bird", "grub", "rocks"), "grass grub") == Fit(2, (0,))


def test_a_road_or_a_landscape_cannot_be_paid_for():
    assert not way(landscape(), "grass grub", roads=0)
    assert not way(discovery(), "grass grub", landscapes=(1,), discoveries=(2,))


def test_a_landscapes_other_needs_can_all_be_paid_for():
    assert way(landscape("tree", "paw"), "grass grub") == Fit(4, ("road",))


def test_an_observations_needs_can_never_all_be_paid_for():
    assert not way(observation("bird", "tree", "paw"), "grass grub")


def test_only_unmet_needs_can_be_paid_for():
    game = Game(hand=[observation("bird", "grub"), FILLER, FILLER])
    assert not game.do(Bench(1), Play(game.hand[0], 0)).legal(Discard)


def test_payment_is_other_cards_put_face_down_under_their_own_decks_in_the_order_paid():
    hand = [
        observation("bird", "grub", "tree", "paw"),
        *[observation("wolf", "paw", deck="N")] * 3,
        landscape(),
    ]
    game = Game(hand=hand)
    card, one, two, three, view = game.hand
    assert Discard(card) not in game.do(Bench(1), Play(card, 0)).legal()
    game.do(Discard(three), Discard(view), Discard(one), Discard(two))
    assert (game.state.decks["N"][-3:], game.state.decks["W"][-1]) == ([three, one, two], view)
    assert game.area.meadow.count("bird") == 1
    discards = [Discarded(0, deck) for deck in "NWNN"]
    assert game.match.events(1) == [Offered(0, card, 0, 4), *discards, Played(0, card, 0)]


@pytest.mark.parametrize("viewpoint", [1, None])
def test_others_learn_nothing_of_a_card_until_it_is_paid_for(viewpoint):
    game = Game(hand=[observation("bird", "grub", "tree"), FILLER, FILLER]).do(Bench(1))
    match, (card, one, two) = game.match, game.hand
    log = log_of(match, viewpoint)

    def known():
        view = match.view(viewpoint)
        return view, log.at().lines, game.rules.sample(view, Random(0))

    before = known()
    for move in (Play(card, 0), Discard(one), None, None, Play(card, 0), Discard(two)):
        match.play(0, move) if move else match.undo(0)
        assert known() == before
        assert match.change(None, -1) == ViewChange(match.view(None), ())
    game.do(Discard(one))
    assert [*map(str, log.at().lines[len(before[1]) :])] == [
        "P0 pays 2 cards for bird 1.",
        *["P0 discards a card of deck S."] * 2,
        "P0 plays bird 1 on grass grub 0.",
    ]


def test_a_paid_card_that_is_taken_back_leaves_the_table_as_it_was_before_the_play():
    game = Game(hand=[observation("bird", "grub", "tree"), FILLER, FILLER]).do(Bench(1))
    before, (card, one, two) = game.match.view(1), game.hand
    game.do(Play(card, 0), Discard(one), Discard(two)).match.undo(0)
    assert (game.match.view(1), game.match.undone_by(1)) == (before, 0)
    assert game.match.view(0).table.offer == (card, 0, 1)


def test_an_observation_goes_on_any_column_that_answers_a_need_however_they_were_paired():
    assert way(observation("wolf", "paw/bird"), "grass paw", "rocks tree", "sands bird").places == (
        0,
        2,
    )


def test_an_arrow_need_is_answered_beside_its_symbol_and_not_on_it():
    assert way(
        observation("fence", "<house>"), "grass grub", "rocks house", "sands frog"
    ).places == (0, 2)


SOME_GROUNDS, SOME_SYMBOLS = ["grass", "rocks"], ["paw", "bird", "tree", "house"]
COLUMNS = st.tuples(
    st.sampled_from(SOME_GROUNDS), st.sets(st.sampled_from(SOME_SYMBOLS), min_size=1, max_size=2)
)
NEEDS = st.tuples(
    st.sets(st.sampled_from(SOME_GROUNDS + SOME_SYMBOLS), min_size=1, max_size=2), st.booleans()
)


@settings(max_examples=400)
@given(
    st.lists(COLUMNS, min_size=1, max_size=4),
    st.lists(NEEDS, min_size=1, max_size=4),
    st.integers(0, 6),
)
def test_placement_agrees_with_a_brute_force_reading_of_the_three_rules(columns, needs, spare):
    shown = [{kind, *top} for kind, top in columns]
    visible = [symbol for column in shown for symbol in column] + [None] * len(needs)
    met = max(
        sum(symbol in wanted for symbol, (wanted, _) in zip(pairing, needs, strict=True))
        for pairing in permutations(visible, len(needs))
    )
    places = tuple(
        i
        for i in range(len(shown))
        if any(
            shown[j] & wanted and abs(i - j) == arrows
            for wanted, arrows in needs
            for j in range(len(shown))
        )
    )
    discards = 2 * (len(needs) - met)

    written = (
        ("<{}>" if arrows else "{}").format("/".join(sorted(wanted))) for wanted, arrows in needs
    )
    card = observation("wolf", *written)
    mine = area(*(" ".join([kind, *top]) for kind, top in columns))
    assert fit(0, card, mine, spare) == (
        Fit(discards, places) if places and discards <= spare else None
    )
    assert len(unmet_needs(card, mine.meadow)) == len(needs) - met
    assert (shortfall(card, mine, spare) == "") == (bool(places) and not discards)


@pytest.mark.parametrize(
    ("card", "spare", "reason"),
    [
        (observation("bird", "beetle", "beetle"), 2, "Needs a second beetle, or discard 2 cards."),
        (
            observation("bird", "grass", "berries", "paw/frog"),
            4,
            "Needs berries and a paw or a frog, or discard 4 cards.",
        ),
        (
            observation("bird", "grass", "tree"),
            1,
            "Needs a tree, or discard 2 cards: you have only 1 to spare.",
        ),
        (
            observation("bird", "tree"),
            9,
            "Needs a tree. With none of its needs, it has nowhere to go.",
        ),
        (
            observation("bird", "<beetle>"),
            9,
            "Its arrows need a column beside the symbol, and there is none.",
        ),
        (landscape(), 9, "Needs a free road. Token 2 at the campfire fetches two."),
        (
            discovery("rocks"),
            9,
            "Needs a landscape of yours that has no discovery yet. It also needs rocks.",
        ),
    ],
)
def test_a_card_that_cannot_be_played_says_why(card, spare, reason):
    assert str(shortfall(card, area("grass beetle", roads=0), spare)) == reason
