from itertools import combinations

import pytest
from pygame import FRect

from game.springdell.rules.public_state import Town
from game.ui.springdell.layout import lay_out
from game.ui.springdell.television import layout as television
from game.ui.springdell.towns import stack_places

SIZES = [(1280, 720), (1280, 800), (1280, 960), (1706, 720)]


def public_parts(layout):
    """The places of cards, and of all else."""
    stacks = stack_places(layout.stacks, 8, layout.least_text)
    cards, others = [*stacks, *layout.trick_slots], [layout.status]
    for town in layout.towns.values():
        assert all(map(town.ground.contains, town.plots))
        cards += town.plots
        others += [town.header.portrait, town.header.name, town.header.line.inflate(0, -1)]
    return cards, others


def assert_apart(rects, screen):
    assert all(map(screen.inflate(1, 1).contains, rects))
    assert not [(a, b) for a, b in combinations(rects, 2) if a.colliderect(b)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", range(2, 7))
def test_nothing_on_a_seats_table_covers_anything_else(size, seats):
    layout = lay_out(size, seats, seats - 1)
    cards, others = public_parts(layout)
    others += [layout.prompt, *vars(layout.corner).values()]
    for hand in (layout.hand_slots(6), [*layout.hand_slots(4, True), *layout.forest_buttons]):
        assert_apart([*cards, *others, *hand], FRect((0, 0), size))
    assert min(min(card.size) for card in cards) >= 60


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", range(2, 7))
def test_nothing_on_the_television_covers_anything_else(size, seats):
    picture = FRect(6, 6, size[0] - 12, size[1] - 76)
    cards, others = public_parts(television.lay_out(tuple(picture), seats))
    assert_apart([*cards, *others], picture)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_lessons_guide_has_room_of_its_own(seats):
    layout = lay_out(SIZES[0], seats, 0, True)
    cards, others = public_parts(layout)
    assert layout.guide.w >= 324 and layout.guide.h >= 200
    assert layout.guide.collidelist([*cards, *others, layout.prompt]) == -1


def test_a_small_lawn_keeps_its_tavern_until_the_last_card_needs_the_plot():
    place = lay_out(SIZES[0], 6, 0).towns[1]
    five, six = Town((1, 2, 3, 4), (5,)), Town((1, 2, 3, 4, 6), (5,))
    assert place.has_tavern(five) and place.plots_for(five) == place.plots[1:]
    assert not place.has_tavern(six) and len(place.plots_for(six)) == 6


def test_fewer_players_and_larger_windows_get_larger_cards():
    def size_of_cards(size, seats):
        layout = lay_out(size, seats, 0)
        return layout.trick_slots[0].w + sum(layout.towns[seat].plots[0].w for seat in (0, 1))

    assert size_of_cards(SIZES[0], 2) > size_of_cards(SIZES[0], 3) > size_of_cards(SIZES[0], 6)
    assert all(size_of_cards(size, 6) > size_of_cards(SIZES[0], 6) for size in SIZES[2:])
