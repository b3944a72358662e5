"""The main board and the campfire on the page."""

from typing import TypeAlias

from game.meadow.presentation import targets as t
from game.meadow.presentation.colours import token_colour
from game.meadow.presentation.phone_page.faces import face
from game.meadow.rules import board
from game.meadow.rules.cards import Deck
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.moves import Move
from game.meadow.rules.state import View
from game.presentation.decision import Piece
from game.presentation.phone_page import CardFace, Panel, PhonePage, Spot
from game.text.message import _

SeatPage: TypeAlias = PhonePage[MeadowRules, View, Move]


def main_board(page: SeatPage) -> Panel:
    """Six spots a row: the decks along the top, and notches on the other three sides."""
    table, corner, side = page.view.table, Spot(ornament="corner"), board.SIDE
    feeds = (
        Spot(ornament="feed", tag=f"{deck} · {table.piles[deck].size}") for deck in table.feeds
    )
    spots = [corner, *feeds, corner]
    for row in range(side):
        slots = (_slot(page, slot) for slot in board.row_slots(row))
        spots += [_site(page, row), *slots, _site(page, board.NOTCHES[-1 - row])]
    spots += [corner, *(_site(page, side + column) for column in range(side)), corner]
    return Panel("", "board", spots)


def campfire(page: SeatPage) -> list[Panel]:
    table = page.view.table
    actions = [
        page.spot(t.CampfireAction(action), piece=page.situation.piece(page.seat, str(action)))
        for action in board.NUMBERS
    ]
    seats = [_site(page, site) for site in table.size.campfire]
    benches = [_site(page, site) for site in table.size.benches]
    goals = [goal(page, gap) for gap in range(len(table.gaps))]
    claiming = _("Claim one on a turn at the campfire.")
    return [
        Panel(_("Campfire"), "tiles", actions, emblem="table/flame-0", sites=seats),
        Panel(_("Benches"), "tiles", [page.spot(t.Benches())], emblem="table/bench", sites=benches),
        Panel(_("Goals"), "goals", goals, claiming, emblem="table/signpost"),
    ]


def goal(page: SeatPage, gap: int) -> Spot:
    table = page.view.table
    bonus = table.gaps[gap]
    piece = page.situation.piece(bonus.seat, str(bonus.points)) if bonus else None
    return page.spot(t.Gap(gap), symbols=table.neighbours(gap), piece=piece)


def deck(page: SeatPage, name: Deck) -> Spot:
    top = t.DeckTop(name)
    back = CardFace(name, page.decision.targets[top].name, f"table/back-{name.lower()}")
    return page.spot(top, back)


def _site(page: SeatPage, site: int) -> Spot:
    if (token := page.view.table.sites[site]) is None:
        return Spot(ornament="site")
    colour = token_colour(page.situation.players, token.owner)
    return Spot(ornament="site", piece=Piece(colour, board.token_label(token.value)))


def _slot(page: SeatPage, index: int) -> Spot:
    table, cards, slot = page.view.table, page.rules.cards.all, t.Slot(index)
    if (card := table.board[index]) is None:
        return page.spot(slot)
    choices = page.decision.targets[slot].choices
    involved = (each for choice in choices[:1] for each in choice.targets if each != slot)
    beside = (table.board[each.index] for each in involved if isinstance(each, t.Slot))
    other_cards = [face(cards[other]) for other in beside if other is not None]
    shown = face(cards[card], table.areas[page.seat])
    return page.spot(slot, shown, other_cards=other_cards)
