"""What the table shows of other players' moves, and of the card that is pointed at."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from msgspec import structs
from pygame import FRect

from game.springdell.presentation.arithmetic import pick_sum
from game.springdell.presentation.preview import preview
from game.springdell.presentation.targets import TrickCard
from game.springdell.rules import events
from game.springdell.rules.moves import Pick
from game.springdell.rules.public_state import Phase
from game.springdell.rules.state import View
from game.ui.springdell.choreography import held_up_place
from game.ui.springdell.controls import card_controls
from game.ui.springdell.layout import lay_out
from game.ui.springdell.notes import prompt_with_note
from game.ui.springdell.sprites import arrange, stacks
from game.ui.springdell.television import layout as television_layout
from tests.game.ui.springdell.crowded import WIDEST_NAMES, show_last_trick
from tools.testing.screenshots.tours import seat_guests
from tools.testing.ui_driver import FRAME


@pytest.mark.parametrize(("television", "still"), [(False, False), (False, True), (True, False)])
def test_another_players_pick_is_held_up_and_then_lies_ringed_in_their_town(ui, television, still):
    ui.settings.reduced_motion = still
    scene = show_last_trick(ui, television=television, first=1)
    ui.bot_players[television].move()
    ui.wait(FRAME)
    card, town, places = scene.view.table.towns[1].cards[-1], scene.layout.towns[1], Counter()
    for _ in range(90):
        ui.wait(FRAME)
        places[tuple(scene.animator.placement_of(card).rect)] += FRAME
    del places[tuple(town.plots[-1])]
    ((bounds, seconds),) = places.most_common(1)
    held = FRect(bounds)
    assert 0.8 <= seconds <= 1.2 and held.w >= 120 and scene.area.contains(held)
    assert held.collidelist([*scene.layout.trick_slots, town.header.portrait]) == -1
    landed = scene.animator.placement_of(card)
    assert landed.rect == town.plots[-1] and landed.ring == scene.display.colour(1)


def test_my_own_pick_goes_straight_to_my_town(ui):
    scene = show_last_trick(ui)
    ui.click(f"card:{(card := scene.view.table.trick[0])}")
    ui.wait(0.6)
    landed = scene.animator.placement_of(card)
    assert scene.layout.towns[0].plots[-1].collidepoint(landed.rect.center) and landed.ring is None


def test_a_forest_has_a_moment_that_names_its_planter(ui):
    scene = show_last_trick(ui)
    before = scene.view
    event = events.Planted(2, before.table.towns[2].cards[0], "add", 60)
    moment = scene.animation(replace(scene.display, view=before.after(event)), before, event).moment
    assert WIDEST_NAMES[2] in str(moment.words) and moment.place in scene.layout.towns[2].plots


def test_springdell_has_one_stack_for_each_type_and_only_its_top_can_be_pointed_at(ui):
    scene = show_last_trick(ui)
    table, cards = scene.view.table, scene.game.rules.cards
    joined = table.trick[0]
    view = View(0, table.after(events.Joined(joined)))
    laid = stacks(cards, scene.layout, view.table.springdell)
    (covered, top), *others = sorted((stack.cards for stack in laid), key=len, reverse=True)
    assert top == joined and cards.type_of[covered] is cards.type_of[top] and len(others) == 7
    reached = {each.key.card for each in card_controls(view, arrange(cards, scene.layout, view))}
    assert top in reached and covered not in reached


@pytest.mark.parametrize("last", [False, True])
def test_the_sum_of_every_pick_adds_up_to_its_gain(ui, last):
    scene = show_last_trick(ui, first=int(last))
    for player in ui.bot_players * last:
        player.move()
    ui.settle()
    assert scene.view.table.due == (0,)
    rules, view = scene.game.rules, scene.view
    for card in view.table.trick:
        ui.point(f"card:{card}")
        words = str(pick_sum(rules.cards, view.table, rules.foresee(view, Pick(card)), 0))
        terms = re.findall(r"[+-]\d+", words.replace("−", "-"))
        assert sum(map(int, terms)) == scene.display.state(scene.focus.key).gain
        assert str(prompt_with_note(scene.display, {}, lingering=False).advice) == words


def test_a_small_cards_text_is_given_in_the_prompt_once_the_pointer_rests(ui):
    scene = show_last_trick(ui)
    ui.point(f"card:{scene.view.table.towns[3].cards[0]}")
    display = scene.display
    passing, resting = (prompt_with_note(display, scene.placements(display), r) for r in (0, 1))
    assert passing == display.decision.prompt and resting.heading == passing.heading
    assert "your town" in str(resting.advice) and "point" in str(resting.advice)


def test_every_town_has_a_road_to_springdell(ui):
    seat_guests(ui, "springdell", 4)
    ui.settle()
    scene = ui.top
    scenery, layout = scene.scenery(scene.display), scene.layout
    assert scenery.season == "spring"
    for (start, end), town in zip(scenery.roads, layout.towns.values(), strict=True):
        assert town.ground.collidepoint(start) and layout.springdell.collidepoint(end)


def test_a_first_pick_that_is_offered_before_the_forests_adds_nothing_to_springdell(ui):
    scene = show_last_trick(ui)
    table, card = scene.view.table, scene.view.table.trick[0]
    undecided = structs.replace(table, phase=Phase.PLANTING, order=(), waiting=(0,))
    after = preview(scene.game.rules, View(0, undecided), scene.decision, TrickCard(card))
    assert after.towns[0].cards[-1] == card and after.springdell == table.springdell


@pytest.mark.parametrize("size", [(1280, 720), (1707, 720), (1280, 960)])
@pytest.mark.parametrize("seats", range(2, 7))
def test_a_held_up_pick_covers_neither_its_owners_header_nor_the_trick(size, seats):
    picture = 6, 6, size[0] - 12, size[1] - 76
    for layout in (lay_out(size, seats, 0), television_layout.lay_out(picture, seats)):
        for seat in set(range(seats)) - {layout.near}:
            held, header = held_up_place(layout, seat), layout.towns[seat].header
            assert FRect((0, 0), size).contains(held)
            assert held.collidelist([*layout.trick_slots, *vars(header).values()]) == -1
