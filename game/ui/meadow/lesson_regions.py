"""Where things are on the Meadow table, for a guide to light them and point at them."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.meadow.rules import board, moves
from game.ui.meadow.controls import OfferButton, offer_panel

if TYPE_CHECKING:
    from game.ui.meadow.scene import MeadowScene


def region(scene: "MeadowScene", name: str) -> FRect | None:
    layout = scene.layout
    groups = {
        "board": [layout.board],
        "decks": layout.decks,
        "campfire": [layout.campfire],
        "goals": layout.goals + layout.gaps,
        "rounds": layout.stones,
        "rivals": [*layout.rivals.values()],
        "meadow": [layout.meadow],
        "surroundings": [layout.surroundings],
        "hand": [rect.inflate(0, 20).move(0, 10) for _, rect, _ in scene.hand_page()]
        or [layout.hand],
        "tokens": [layout.mine],
        "prompt": [layout.prompt],
        "buttons": [layout.undo, layout.end],
    }
    if name == "log":
        return layout.log
    if name in groups:
        return groups[name][0].unionall(groups[name])
    index = [card.id for card in scene.cards.all].index(name)
    spots = (c.rect for c in scene.table_controls() if index in getattr(c, "cards", ()))
    return next(spots, None)


def route(scene: "MeadowScene", move: moves.Move) -> list[FRect]:
    """What to click next for a move, given what is selected, and then what else it involves."""
    controls = scene.table_controls()
    rects = {control.key: control.rect for control in controls}
    keys = [c.key for c in controls if isinstance(c, OfferButton) and c.offer.moves == (move,)]
    keys += _clicks(scene, move)
    found = [rects[key] for key in keys if key in rects]
    if isinstance(move, moves.Play):
        found.append(scene.place_rect(move.place))
    panel = offer_panel(scene)
    return [*found, panel] if found and panel else found


def _clicks(scene: "MeadowScene", move: moves.Move) -> list[str]:
    table, chosen = scene.view.table, scene.selection
    match move:
        case moves.Notch(token, notch, distance):
            slot = f"slot:{board.reach(notch, distance)}"
            return (
                [f"site:{notch}", slot]
                if chosen.token == token
                else [f"token:{token}", f"site:{notch}", slot]
            )
        case moves.Camp(token) | moves.Bench(token):
            sites = table.size.campfire if isinstance(move, moves.Camp) else table.size.benches
            site = f"site:{table.free_site(sites)}"
            return [site] if chosen.token == token else [f"token:{token}", site]
        case moves.Play(card, place):
            return [f"place:{place}", f"hand:{card}"] if chosen.card == card else [f"hand:{card}"]
        case moves.Draft(row):
            return [f"slot:{slot}" for slot in board.row_slots(row)]
        case moves.Take(slot):
            return [f"slot:{slot}"]
        case moves.Settle(side):
            return [f"side:{side}"]
        case moves.Look(deck):
            return [f"deck:{deck}"]
        case moves.Keep(card):
            return [f"keep:{card}"]
        case moves.Discard(card):
            return [f"hand:{card}"]
        case moves.Claim(gap):
            return [f"gap:{gap}"]
        case moves.End():
            return ["end"]
