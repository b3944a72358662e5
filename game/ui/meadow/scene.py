"""The Meadow table: what the player has selected, and what becomes of it."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.client.client_game import ClientGame
from game.meadow.presentation.reasons import reason_to_play_on
from game.meadow.rules import board, moves
from game.meadow.rules.area import Area, Fit, Place
from game.meadow.rules.events import Event
from game.meadow.rules.meadow import Meadow
from game.meadow.rules.moves import Move
from game.meadow.rules.placement import fit
from game.meadow.rules.state import View
from game.ui.engine.animation import Cue, Placement
from game.ui.engine.control import Control
from game.ui.engine.geometry import centred
from game.ui.engine.input import Intent, Key, Release, Scroll
from game.ui.engine.key_legend import KeyHint
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.paint.memo import Memo
from game.ui.guide import Guide
from game.ui.meadow import drawing, layout, lesson_regions, marks, prompts
from game.ui.meadow.area_scene import AreaScene
from game.ui.meadow.arrangement import ON_TOP, arrange
from game.ui.meadow.base_scene import MeadowTable
from game.ui.meadow.controls import Controls, OfferButton, next_step
from game.ui.meadow.full_face import Full, full_size
from game.ui.meadow.seat_choreography import SeatChoreography
from game.ui.meadow.selection import Offer, Selection, next_free, offers
from game.ui.meadow.zoom import CardSpot, ZoomScene
from game.ui.table.view_source import ViewSource
from game.ui.widgets.dialog import Answer, Dialog

SECONDS_TO_UNDO = 2.2
SECONDS_TO_NOTICE = 1.0


class MeadowScene(MeadowTable):
    seat: int

    def __init__(
        self,
        source: ViewSource,
        game: ClientGame[Meadow, View, Move, Event],
        seat: int,
        guide: Guide | None,
    ) -> None:
        super().__init__(source, game, seat, guide)
        self._selected: tuple[int, Selection, list[Offer]] = -1, Selection(), []
        """With the decision that it was made for."""
        self._awaiting_next_step = False
        """Whether the keyboard is to be taken to what follows the move just made."""
        self.panels = Memo()
        self._arranged: tuple[object, dict[Hashable, Placement]] = None, {}
        self._first_in_hand = 0
        self._choiceless = 0.0
        """For how long ending the turn has been the only move."""

    # What is on show.

    @property
    def near_area(self) -> Area:
        return self.view.table.areas[self.seat]

    @property
    def layout(self) -> layout.Layout:
        return layout.lay_out(self.area.size, self.game.rules.seats, self.seat)

    @property
    def selection(self) -> Selection:
        decision, selection, _ = self._selected
        return selection if decision == self.history.decision else Selection()

    @property
    def offers(self) -> list[Offer]:
        decision, _, found = self._selected
        return found if decision == self.history.decision else []

    @property
    def settling(self) -> bool:
        return self.view.table.step == "opening" and not self.near_area.meadow.columns

    @property
    def hand(self) -> list[int]:
        offer = self.view.table.offer
        return [card for card in self.view.hand.cards if not offer or card != offer.card]

    @property
    def playable(self) -> set[int]:
        return {move.card for move in self.legal_moves if isinstance(move, moves.Play)}

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo and bool(self.legal_moves)

    def spare_cards(self, index: int) -> int:
        return len(self.view.hand.cards) - (index in self.view.hand.cards)

    def fit(self, index: int) -> Fit | None:
        """How a card could be played, if it were in my hand and my turn to play one."""
        if index in self.near_area.resting or not self.near_area.meadow.columns:
            return None
        return fit(index, self.cards.all[index], self.near_area, self.spare_cards(index))

    def hand_page(self) -> list[tuple[int, FRect, float]]:
        """The cards of the hand that are in sight, each with its place and its uncovered width."""
        slots = self.layout.hand_slots(len(self.hand))
        before, _ = self.hand_beyond()
        pitches = [right.x - left.x for left, right in pairwise(slots)]
        widths = [min(round(pitch), layout.CARD[0]) for pitch in pitches] + [layout.CARD[0]]
        return list(zip(self.hand[len(before) :], slots, widths, strict=False))

    def hand_beyond(self) -> tuple[list[int], list[int]]:
        """The cards scrolled out of sight, to the left and to the right."""
        hand = self.hand
        shown = len(self.layout.hand_slots(len(hand)))
        first = min(self._first_in_hand, len(hand) - shown)
        return hand[:first], hand[first + shown :]

    def place_rect(self, place: Place) -> FRect:
        area, table = self.near_area, self.layout
        if isinstance(place, int):
            return layout.column_places(table.meadow, len(area.meadow.columns))[place]
        if place in ("left", "right"):
            return layout.end_places(table.meadow, len(area.meadow.columns))[place == "right"]
        if place == "road":
            return table.surroundings.inflate(-12, -12)
        return layout.landscape_places(table.surroundings, len(area.landscapes))[
            len(area.discoveries)
        ]

    def open_sites(self) -> set[int]:
        """Where the selection so far could go."""
        if self.offers or self.selection.token is None:
            return {offer.site for offer in self.offers if offer.site is not None}
        return {site for site in self.layout.sites if self.view.table.sites[site] is None}

    def pointed_offer(self) -> Offer | None:
        """The one move that the pointer, with the selection so far, would lead to."""
        control, chosen = self.focus.control, self.selection
        if isinstance(control, OfferButton):
            return control.offer if control.offer in self.offers else None
        kind, _, number = str(control and control.key).partition(":")
        if kind == "site":
            chosen = Selection(chosen.token, next_free(self.view.table, int(number)))
        elif kind == "slot" and not self.offers:
            chosen = Selection(chosen.token, slot=int(number))
        found = offers(self.cards, self.view.table, self.legal_moves, chosen)
        return found[0] if len(found) == 1 else None

    def pointed_note(self) -> str:
        control = self.focus.control
        if control is None:
            return ""
        if isinstance(control, CardSpot) and self.selection == Selection():
            return prompts.card_note(self, control.cards[0])
        kind, _, number = str(control.key).partition(":")
        return prompts.gap_note(self, int(number)) if kind == "gap" and not control.action else ""

    # What the player does.

    def select(self, selection: Selection) -> None:
        self.timeline.skip()
        found = offers(self.cards, self.view.table, self.legal_moves, selection)
        self._selected = self.history.decision, selection, found
        by_the_fire = selection.site is not None and selection.site not in board.NOTCHES
        if by_the_fire and selection.token and len(self.offers) == 1:
            self.accept(self.offers[0])  # It reveals nothing, so it can be undone.
        elif self.offers:
            self.focus.suggest("offer:0")
        elif selection.card is not None:
            plays = (m for m in self.legal_moves if isinstance(m, moves.Play))
            self.focus.suggest(next(f"place:{m.place}" for m in plays if m.card == selection.card))

    def accept(self, offer: Offer) -> None:
        for move in offer.moves:
            self.play(move)

    def play(self, move: moves.Move) -> None:
        self._selected, self._awaiting_next_step = (-1, Selection(), []), True
        super().play(move)

    def undo(self) -> None:
        self.select(Selection())
        super().undo()

    def end_turn(self) -> None:
        end, decision = partial(self.play, moves.End()), self.history.decision

        def outdated() -> bool:
            return self.history.decision != decision

        # A lesson may ask for the turn to be ended, and takes a wrong move back.
        in_a_lesson = self.guide and self.guide.casual
        if not in_a_lesson and (
            words := reason_to_play_on(
                self.cards, self.history.view.table.areas[self.seat], self.legal_moves
            )
        ):
            answers = [Answer("End turn", end, "warn"), Answer("Go back", tone="go")]
            self.services.stack.push(
                Dialog(self.services.stack, "End your turn?", words, answers, outdated=outdated)
            )
        else:
            end()

    def scroll_hand(self, cards: int) -> None:
        before, after = self.hand_beyond()
        self._first_in_hand = len(before) + min(max(cards, -len(before)), len(after))

    def show_area(self, seat: int) -> None:
        self.services.stack.push(AreaScene(self, seat))

    def zoom(self) -> bool:
        # Not `self.focus`: the card may be one of an opponent's area, which lies over the table.
        if not isinstance(spot := self.services.stack.focus.control, CardSpot):
            return False
        cards = [self.cards.all[card] for card in spot.cards]
        self.services.stack.push(
            ZoomScene(self.services.stack, cards, prompts.card_note(self, spot.cards[0]))
        )
        return True

    def repeats(self, intent: Intent) -> bool:
        return isinstance(intent, Scroll)

    def handle(self, intent: Intent) -> None:
        clicked = isinstance(intent, Release) or intent in (Key.CONFIRM, Key.SPACE)
        if isinstance(intent, Scroll):
            self.scroll_hand(intent.steps)
        elif intent is Key.UNDO and (self.can_undo or self.history.sent is not None):
            self.undo()
        elif clicked and self.selection != Selection():
            self.select(Selection())
        elif not (clicked and self.zoom()):
            super().handle(intent)

    def back(self) -> None:
        if self.selection == Selection():
            super().back()
        else:
            self.select(Selection())

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds) | self._focus_next_step()
        only_end = len(self.legal_moves) == 1 and isinstance(self.legal_moves[0], moves.End)
        only_end &= self.guide is None or self.guide.ends_turns()
        if not (only_end and self.timeline.idle and self.history.sent is None):
            self._choiceless = 0
        elif self.services.stack.top is self:
            self._choiceless += seconds
            if self._choiceless >= self._pause():
                self.play(moves.End())
            return True
        return changed

    def _focus_next_step(self) -> bool:
        """Returns whether the focus has moved."""
        if not self._awaiting_next_step or self.timeline.behind or self.history.sent is not None:
            return False
        self._awaiting_next_step = False
        if self.focus.key or self.focus.pointer or not self.legal_moves:
            return False
        self.focus.suggest(next_step(self.table_controls()))
        return True

    def _pause(self) -> float:
        return SECONDS_TO_UNDO if self.can_undo else SECONDS_TO_NOTICE

    # What the table scene asks for.

    def region(self, name: str) -> FRect | None:
        return lesson_regions.region(self, name)

    def route(self, move: moves.Move) -> list[FRect]:
        return lesson_regions.route(self, move)

    def legend(self, area: FRect) -> tuple[Point, tuple[KeyHint, ...]]:
        return self.layout.surroundings.move(0, -4).midtop, ("zoom", "undo")

    def hint_place(self) -> FRect:
        return self.layout.menu.move_to(bottom=self.layout.campfire.bottom - 8)

    def table_controls(self) -> list[Control]:
        return Controls(self).all()

    def placements(self) -> dict[Hashable, Placement]:
        subject = (
            self.view,
            self.area.size,
            self._first_in_hand,
            self.focus.key,
            self.selection,
        )
        if subject != self._arranged[0]:
            self._arranged = subject, arrange(self)
        return marks.marked(self, self._arranged[1].copy())

    def cue(self, before: View, event: Event) -> Cue:
        if len(self.view.hand.cards) > len(before.hand.cards):
            self._first_in_hand = len(self.hand)  # Show the new card.
        return SeatChoreography(self, before).cue(event)

    def draw_table(self, canvas: Canvas) -> None:
        key = (
            "meadow",
            self.seat,
            self.game.setup.players,
            self.view.table.goals,
            self.area.size,
        )
        canvas.backdrop(key, partial(drawing.paint_backdrop, scene=self))
        drawing.draw_beneath_cards(canvas, self)
        self.animator.draw(canvas, range(ON_TOP))
        if self.view.hand.glimpse:
            canvas.box(self.layout.board, theme.faded(theme.DUSK, 0.65), 12)
        self.animator.draw(canvas, range(ON_TOP, 2 * ON_TOP))
        drawing.draw_over_cards(canvas, self)

    def draw_notes(self, canvas: Canvas) -> None:
        focus, end = self.focus, self.layout.end
        if self._choiceless:
            left = (end.w - 16) * max(0, 1 - self._choiceless / self._pause())
            canvas.box(FRect(end.x + 8, end.bottom - 7, left, 3), theme.PLAYABLE)
        if (
            isinstance(focus.control, CardSpot)
            and focus.lingering
            and not self.offers
            and not (self.guide and self.guide.casual)
        ):
            card = self.cards.all[focus.control.cards[0]]
            rect = centred(full_size(card, self.services.settings.text_size), self.layout.campfire)
            canvas.card(Full(card), rect.clamp(canvas.area.inflate(-8, -8)), 6)
