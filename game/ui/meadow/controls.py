"""What can be pointed at on the Meadow table, and what a click on it does."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.meadow.rules import board, moves
from game.meadow.rules.board import token_label
from game.ui.engine.control import Action, Control
from game.ui.engine.focus import preferred
from game.ui.engine.geometry import inset, rows
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.meadow.layout import HAND_PAGE
from game.ui.meadow.selection import Offer, Selection, next_free
from game.ui.meadow.zoom import CardSpot, area_spots
from game.ui.widgets.buttons import Button, Tone

if TYPE_CHECKING:
    from game.ui.meadow.scene import MeadowScene

OFFER_SIZE = (236, 36)


@dataclass(kw_only=True)
class OfferButton(Button):
    offer: Offer
    colour: int

    def draw(self, canvas: Canvas, focused: bool, pressed: bool) -> None:
        canvas.box(self.rect, theme.PLAYABLE if focused else theme.SAND, 8)
        x, y = self.rect.x + 12, self.rect.centery
        if self.offer.token:
            ornaments.piece(canvas, self.colour, (x + 8, y), 30, token_label(self.offer.token))
            x += 30
        canvas.text(self.label, theme.LABEL.sized(18), (x, y), room=self.rect.right - x - 4)


def offer_panel(scene: "MeadowScene") -> FRect | None:
    """Beside the card or the site that was clicked."""
    chosen, layout = scene.selection, scene.layout
    if not scene.offers:
        return None
    panel = FRect(0, 0, OFFER_SIZE[0] + 16, len(scene.offers) * (OFFER_SIZE[1] + 4) + 12)
    if chosen.site is not None and chosen.site not in board.NOTCHES:
        panel.midtop = layout.sites[chosen.site].move(0, 6).midbottom
    else:
        # Clear of the board, so that it hides neither the card nor the notches that reach it.
        clicked = (
            layout.sites[chosen.site or 0] if chosen.slot is None else layout.slots[chosen.slot]
        )
        panel.midleft = layout.board.right - 2, min(clicked.centery, layout.board.centery)
    return panel.clamp(scene.area.inflate(-12, -12))


def next_step(controls: list[Control]) -> Hashable:
    """Where the keyboard goes in mid-turn: the newest card that can be used, before all else."""
    hand = [control for control in reversed(controls) if str(control.key).startswith("hand:")]
    others = [control for control in controls if control.key != "end"]
    step = preferred(hand) or preferred(others) or next(iter(hand), None)
    return step.key if step else None


class Controls:
    def __init__(self, scene: "MeadowScene") -> None:
        self._scene = scene
        self._layout = scene.layout
        self._table = scene.view.table
        self._legal = scene.legal_moves
        self._kinds = {type(move) for move in self._legal}
        self._chosen = scene.selection

    def all(self) -> list[Control]:
        """From the bottom up: where two overlap, the later one gets the pointer."""
        layout, scene = self._layout, self._scene
        return [
            *self._panels(),
            *area_spots(scene.near_area, layout.meadow, layout.surroundings),
            *self._board(),
            *self._sites(),
            *self._campfire(),
            *self._hand(),
            *self._places(),
            *self._choices(),
            *self._buttons(),
            *self._offers(),
        ]

    def _doing(self, move: moves.Move) -> Action | None:
        return partial(self._scene.play, move) if move in self._legal else None

    def _selecting(self, selection: Selection) -> Action:
        return partial(self._scene.select, selection)

    def _panels(self) -> Iterator[Control]:
        for seat, panel in self._layout.rivals.items():
            yield Control(f"rival:{seat}", panel, partial(self._scene.show_area, seat))
        for token in self._scene.near_area.tokens:
            rect, choose = self._layout.own_token(token), None
            if (
                moves.Notch in self._kinds
                or moves.Camp in self._kinds
                or moves.Bench in self._kinds
            ):
                choose = self._selecting(replace(self._chosen, token=token, card=None))
            toggle = self._selecting(Selection()) if token == self._chosen.token else choose
            carry = choose and self._selecting(Selection(token))
            yield Control(f"token:{token}", rect, toggle, pick_up=carry)

    def _board(self) -> Iterator[Control]:
        if self._scene.view.hand.glimpse:
            return
        wanted = bool(self._kinds & {moves.Notch, moves.Camp, moves.Take, moves.Draft})
        for slot, (card, rect) in enumerate(
            zip(self._table.board, self._layout.slots, strict=True)
        ):
            if card is not None:
                choose = (
                    self._selecting(Selection(self._chosen.token, slot=slot)) if wanted else None
                )
                yield CardSpot(f"slot:{slot}", rect, choose, (card,), preferred=True, target=True)
        for deck in dict.fromkeys(self._table.feeds):
            look = self._doing(moves.Look(deck))
            if look:
                yield Control(f"deck:{deck}", self._layout.deck(deck), look, preferred=True)

    def _sites(self) -> Iterator[Control]:
        if self._kinds.isdisjoint({moves.Notch, moves.Camp, moves.Bench}):
            return
        for site, rect in self._layout.sites.items():
            if self._table.sites[site] is None:
                choose = self._selecting(
                    Selection(self._chosen.token, next_free(self._table, site))
                )
                yield Control(f"site:{site}", rect, choose, target=True)

    def _campfire(self) -> Iterator[Control]:
        for gap, bonus in enumerate(self._table.gaps):
            if bonus is None:
                claim = self._doing(moves.Claim(gap))
                yield Control(f"gap:{gap}", self._layout.gaps[gap], claim, preferred=True)

    def _hand(self) -> Iterator[Control]:
        scene, playable = self._scene, self._scene.playable
        for card, rect, visible in scene.hand_page():
            action, carry = self._doing(moves.Discard(card)), None
            if card in playable:
                carry = self._selecting(Selection(card=card))
                action = self._selecting(Selection()) if card == self._chosen.card else carry
            rect = FRect(rect.topleft, (min(rect.w, visible), rect.h))
            yield CardSpot(f"hand:{card}", rect, action, (card,), preferred=True, pick_up=carry)
        if len(scene.hand) > HAND_PAGE:
            for way, rect, hidden in zip(
                (-1, 1), self._layout.hand_arrows(), scene.hand_beyond(), strict=True
            ):
                turn = partial(scene.scroll_hand, way * (HAND_PAGE - 2)) if hidden else None
                tone: Tone = "chosen" if playable.intersection(hidden) else "plain"
                yield Button(
                    f"page:{way}",
                    rect,
                    turn,
                    "‹" if way < 0 else "›",
                    tone,
                    str(len(hidden)),
                    repeats=True,
                )

    def _places(self) -> Iterator[Control]:
        for move in self._legal:
            if isinstance(move, moves.Play) and move.card == self._chosen.card:
                rect, play = self._scene.place_rect(move.place), self._doing(move)
                yield Control(f"place:{move.place}", rect, play, preferred=True, target=True)

    def _choices(self) -> Iterator[Control]:
        layout, glimpse = self._layout, self._scene.view.hand.glimpse
        for card, rect in zip(glimpse, layout.glimpse_slots(len(glimpse)), strict=True):
            keep = self._doing(moves.Keep(card))
            yield CardSpot(f"keep:{card}", rect, keep, (card,), preferred=True)
        for side, rect in enumerate(layout.side_slots() if self._scene.settling else ()):
            settle, card = self._doing(moves.Settle(side)), self._scene.cards.side(side)
            yield CardSpot(f"side:{side}", rect, settle, (card,), preferred=True)

    def _buttons(self) -> Iterator[Control]:
        scene, layout = self._scene, self._layout
        yield Button("log", layout.log_button, scene.show_log, "Log")
        yield Button("rules", layout.log_button.move(0, 40), scene.show_rules, "Rules")
        yield Button("menu", layout.menu, scene.show_menu, "Menu")
        yield Button("undo", layout.undo, scene.undo if scene.can_undo else None, "Undo")
        if scene.game.result:
            yield Button("scores", layout.end, scene.show_scores, "Scores", "go")
        else:
            end = scene.end_turn if moves.End in self._kinds else None
            tone: Tone = "plain" if len(self._legal) > 1 else "go"
            yield Button("end", layout.end, end, "End turn", tone, preferred=True)

    def _offers(self) -> Iterator[Control]:
        scene, panel = self._scene, offer_panel(self._scene)
        if panel is None:
            return
        yield Control("offers", panel)
        places = rows(inset(panel, 8, 8, 8, 8), len(scene.offers), 4)
        for i, (offer, rect) in enumerate(zip(scene.offers, places, strict=True)):
            accept, colour = partial(scene.accept, offer), scene.colour(scene.seat)
            yield OfferButton(f"offer:{i}", rect, accept, offer.label, offer=offer, colour=colour)
