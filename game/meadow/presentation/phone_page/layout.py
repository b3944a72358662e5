"""Arranges one seat's view of Meadow in the page's tabs."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from game.meadow.presentation import targets as t
from game.meadow.presentation.names import ROVER, symbol_name
from game.meadow.presentation.phone_page import boards, faces
from game.meadow.presentation.pictures import COLOURS, badge_markup, bare_markup
from game.meadow.rules.board import token_label
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.moves import Move
from game.meadow.rules.scoring import ROVER_ID, points_by_source
from game.meadow.rules.state import View
from game.presentation.decision import Target
from game.presentation.phone_page import PageLayout, Panel, PhonePage, Spot, Tab
from game.text.formats import joined
from game.text.message import Text, _, ngettext, pgettext


def _svg(markup: Callable[[str], str], symbol: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{markup(symbol)}</svg>'


class MeadowPage(PhonePage[MeadowRules, View, Move]):
    pictures: ClassVar[dict[str, Callable[[], str]]] = {
        f"{folder}/{symbol}.svg": partial(_svg, markup, symbol)
        for folder, markup in (("badges", badge_markup), ("bare", bare_markup))
        for symbol in COLOURS
    }
    symbol_names: ClassVar[dict[str, Text]] = {symbol: symbol_name(symbol) for symbol in COLOURS}

    def task(self) -> str:
        return self.view.table.step if self.seat in self.view.table.due else "waiting"

    def layout(self) -> PageLayout:
        table = self.view.table
        others = [panel for seat in self.others() for panel in self._area(seat)]
        at_the_board = self.task() in ("waiting", "draft", "place", "take")
        progress = _("Round {round} of {rounds}", round=table.round, rounds=table.size.rounds)
        own = [*self._questions(), *self._area(self.seat)]
        tokens = map(token_label, table.areas[self.seat].tokens)
        return PageLayout(
            progress if table.round else "",
            [
                Tab("board", _("Board"), [boards.main_board(self)]),
                Tab("campfire", _("Campfire"), boards.campfire(self)),
                Tab("meadow", pgettext("a player's own cards", "Meadow"), own),
                Tab("others", _("Others"), others + self.non_player_panels()),
            ],
            focus="board" if at_the_board else "meadow",
            hand=[self._unplayed(t.HandCard(card), card) for card in self.view.hand.cards[::-1]],
            tokens=[self.situation.piece(self.seat, label) for label in tokens],
            buttons=self.buttons(t.EndTurn()),
            turn_bar=True,
        )

    def score_panel(self, seat: int) -> Panel:
        points = points_by_source(self.rules.cards, self.view.table.areas[seat])
        sources = [
            _("Observations\xa0{points}", points=points.observations),
            _("Landscapes\xa0{points}", points=points.landscapes),
            _("Discoveries\xa0{points}", points=points.discoveries),
            _("Goals\xa0{points}", points=points.goals),
        ]
        name = self.situation.names[seat]
        return replace(self._area(seat)[0], title=name, note=joined(sources, " · "))

    def non_player_panels(self) -> list[Panel]:
        if (rover := self.view.table.rover) is None:
            return []
        taken = [faces.pile(self.rules.cards, f"rover-{card}", [card]) for card in rover.cards]
        return [Panel(ROVER, "cards", taken, score=self.outcome.non_players[ROVER_ID])]

    def _unplayed(self, target: Target, card: int) -> Spot:
        area = self.view.table.areas[self.seat]
        return self.spot(target, faces.face(self.rules.cards.all[card], area))

    def _questions(self) -> list[Panel]:
        """Decisions about things that are neither on the board nor in the hand."""
        sides, decks, glimpse, goals = [], [], [], []
        for target, state in self.decision.targets.items():
            match target:
                case t.StartingSide(side):
                    sides.append(self._unplayed(target, self.rules.cards.side(side)))
                case t.DeckTop(deck):
                    decks.append(boards.deck(self, deck))
                case t.GlimpsedCard(card):
                    glimpse.append(self._unplayed(target, card))
                case t.Gap(gap) if state.choices:
                    goals.append(boards.goal(self, gap))
        panels = [
            Panel(_("Your starting ground"), "large", sides),
            Panel(_("The decks"), "large", decks),
            Panel(_("From the top of the deck"), "large", glimpse),
            Panel(_("Goals to claim"), "goals", goals),
        ]
        return [panel for panel in panels if panel.spots]

    def _area(self, seat: int) -> list[Panel]:
        cards, area, mine = self.rules.cards, self.view.table.areas[seat], seat == self.seat
        name = self.situation.names[seat]
        notes: list[Text] = [ngettext("{count} free road", "{count} free roads", area.roads)]
        if not mine:
            tokens = " ".join(map(token_label, area.tokens))
            notes += [
                ngettext("{count} card in hand", "{count} cards in hand", len(area.backs)),
                _("tokens: {tokens}", tokens=tokens) if tokens else _("tokens: none"),
            ]
        meadow = Panel(
            _("Your meadow") if mine else name,
            "columns",
            faces.columns(cards, area),
            joined(notes, " · "),
            self.situation.piece(seat),
            self.outcome.scores[seat],
        )
        around = faces.surroundings(cards, area)
        title = _("Your surroundings") if mine else _("{name}’s surroundings", name=name)
        return [meadow, Panel(title, "cards", around)] if around else [meadow]
