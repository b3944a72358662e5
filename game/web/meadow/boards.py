"""The main board and the campfire, with what can be tapped on them."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.meadow.presentation.reasons import objection
from game.meadow.presentation.words import ACTIONS
from game.meadow.rules import board, moves
from game.meadow.rules.cards import Deck
from game.meadow.rules.symbols import spoken
from game.text.prose import counted, listing
from game.web.meadow.faces import face
from game.web.screens import Face, Panel, Piece, Spot

if TYPE_CHECKING:
    from game.web.meadow.presenter import MeadowPresenter

_ACTION_NOTES = {
    board.TAKE_ANY: "Take any card from the board, but play none this turn.",
    board.TAKE_ROADS: "Each landscape needs a free road.",
    board.LOOK: "Look at the top three cards of a deck, and keep one.",
    board.PLAY_TWO: "Play up to two cards from your hand.",
}


def main_board(game: "MeadowPresenter") -> Panel:
    """Six spots a row: the decks along the top, and notches on the other three sides."""
    corner, side = Spot("corner"), board.SIDE
    spots = [
        corner,
        *(Spot("feed", tag=f"{d} · {game.table.piles[d].size}") for d in game.table.feeds),
    ]
    spots.append(corner)
    for row in range(side):
        slots = (_slot(game, slot) for slot in board.row_slots(row))
        spots += [_site(game, row), *slots, _site(game, board.NOTCHES[-1 - row])]
    spots += [corner, *(_site(game, side + column) for column in range(side)), corner]
    return Panel("", "board", spots)


def campfire(game: "MeadowPresenter") -> list[Panel]:
    size = game.table.size
    actions = [_action(game, action) for action in board.NUMBERS]
    seats = [_site(game, site) for site in size.campfire]
    bench = Spot(
        "bench",
        title="Play one card",
        note="Any token will do. You take no card, and claim no goal.",
        choices=game.choices.at("bench"),
    )
    benches = [_site(game, site) for site in size.benches]
    goals = [goal(game, gap) for gap in range(len(game.table.gaps))]
    return [
        Panel("Campfire", "tiles", actions, emblem="table/flame-0", sites=seats),
        Panel("Benches", "tiles", [bench], emblem="table/bench", sites=benches),
        Panel(
            "Goals", "goals", goals, "Claim one on a turn at the campfire.", emblem="table/signpost"
        ),
    ]


def goal(game: "MeadowPresenter", gap: int) -> Spot:
    key, pair, area = f"gap-{gap}", game.table.neighbours(gap), game.area
    spot = Spot(key, title=listing(pair).capitalize(), symbols=pair, choices=game.choices.at(key))
    if bonus := game.table.gaps[gap]:
        note = f"{game.names[bonus.seat]} claimed it for {bonus.points} points."
        return replace(spot, note=note, piece=game.piece(bonus.seat, str(bonus.points)))
    if area.bonuses == len(board.BONUSES):
        return replace(spot, note="All three of your bonus tokens are placed.")
    if missing := [spoken(symbol) for symbol in pair if not area.meadow.count(symbol)]:
        return replace(spot, note=f"You lack {listing(missing)}.")
    return replace(spot, note="Your meadow shows both.", tag="" if spot.choices else "Ready")


def deck(game: "MeadowPresenter", name: Deck) -> Spot:
    return Spot(
        f"deck-{name}",
        Face(f"Deck {name}", f"table/back-{name.lower()}"),
        note=f"It has {counted(game.table.piles[name].size, 'card')}.",
        choices=game.choices.at(f"deck-{name}"),
        warning="Looking cannot be undone.",
    )


def _action(game: "MeadowPresenter", action: int) -> Spot:
    key, note = f"action-{action}", _ACTION_NOTES[action]
    choices = game.choices.at(key)
    if game.placing and not choices:
        note += f" {objection(game.cards, game.view, moves.Camp(action, action))}"
    token = game.piece(game.seat, str(action))
    return Spot(key, title=ACTIONS[action].capitalize(), piece=token, note=note, choices=choices)


def _site(game: "MeadowPresenter", site: int) -> Spot:
    if (token := game.table.sites[site]) is None:
        return Spot("site")
    label = board.token_label(token.value)
    if token.owner < len(game.names):
        return Spot("site", piece=game.piece(token.owner, label))
    spare = [c for c in range(len(board.NUMBERS)) if c != game.piece(game.seat).colour]
    return Spot("site", piece=Piece(spare[token.owner - 1], label))  # One of Rover's colours.


def _slot(game: "MeadowPresenter", slot: int) -> Spot:
    key, table = f"slot-{slot}", game.table
    choices = game.choices.at(key)
    if (card := table.board[slot]) is None:
        return Spot(key, title="Empty", note="There is no card here to take.", choices=choices)
    spot = game.unplayed(key, card)
    if choices and table.step == "draft":
        row = (table.board[other] for other in board.row_slots(slot // board.SIDE))
        company = [face(game.cards.all[c]) for c in row if c is not None and c != card]
        note = "The row comes with the top card of deck N."
        return replace(spot, note=note, company=company, warning="This cannot be undone.")
    if choices:
        return replace(spot, warning="Taking a card cannot be undone.")
    if game.placing:
        return replace(spot, warning="No token that you have left reaches it from a free notch.")
    return spot
