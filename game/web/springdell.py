"""The Roads To Springdell on a phone."""

from collections.abc import Iterable
from typing import cast

from msgspec.structs import replace

from game.client.guest import ClientGame
from game.springdell.presentation.pictures import picture_of
from game.springdell.rules.effects import FOREST
from game.springdell.rules.moves import Decline, Move, Pick, Plant
from game.springdell.rules.preview import points_gained
from game.springdell.rules.public_state import Phase, Town
from game.springdell.rules.scoring import sources
from game.springdell.rules.springdell import Springdell
from game.springdell.rules.state import View
from game.springdell.rules.trick import TRICKS, picking_order
from game.text.prose import counted, ordinal, signed
from game.web.presenter import Presenter
from game.web.screens import Choice, Face, Layout, Panel, Prompt, Spot, Tab


class SpringdellPresenter(Presenter):
    def __init__(self, game: ClientGame, seat: int) -> None:
        super().__init__(game, seat)
        self.rules = cast(Springdell, game.rules)
        self.cards = self.rules.cards
        self.view: View = self.step.view
        self.table = self.view.table
        self.moves = self.rules.legal_moves(self.view)

    def prompt(self) -> Prompt:
        mine = self.seat in self.due
        match self.table.phase:
            case Phase.CHOOSING if mine:
                return Prompt("Play a card", "Tap one in your hand. The lowest picks first.")
            case Phase.PLANTING if mine:
                return Prompt("Plant a Forest?", "Tap a card of your town to change your number.")
            case Phase.PICKING if mine:
                return Prompt("Your pick", "Take any card of the trick into your town.")
            case Phase.PICKING:
                order = ", ".join(self.names[seat] for seat in self.table.waiting[1:])
                return Prompt(f"{self.names[self.due[0]]} is picking", order and f"Then {order}.")
            case _ if self.view.choice:
                heading = "No Forest" if self.view.choice == Decline() else "You have chosen"
                return Prompt(heading, f"{self.waiting_for()} You can still change it.")
            case _:
                return Prompt("Forests", self.waiting_for())

    def task(self) -> str:
        return f"{self.table.trick_number} {self.table.phase}"

    def layout(self) -> Layout:
        table = self.table
        hand = Panel("Your hand", "small", self._loose(self.view.hand))
        trick = Panel("The trick", "small", self._trick())
        town = replace(self.account(self.seat), title="Your town")
        springdell = Panel("Springdell", "small", [*map(self._landmark, table.springdell)])
        # What is being decided comes first, and large enough to read.
        first, *rest = {
            Phase.CHOOSING: (hand, springdell, town, trick),
            Phase.PLANTING: (town, trick, springdell, hand),
        }.get(table.phase, (trick, springdell, town, hand))
        panels = [panel for panel in (replace(first, layout="large"), *rest) if panel.spots]
        return Layout(
            f"Trick {table.trick_number} of {TRICKS}",
            [Tab("Table", panels), Tab("Towns", [*map(self.account, self.others())])],
            focus="Table",
            buttons=[self._choice(move) for move in self.moves if isinstance(move, Decline)],
        )

    def account(self, seat: int) -> Panel:
        town = self.table.towns[seat]
        spots = [self._built(card, town) for card in town.cards + town.forests]
        note = "" if spots else "Nothing built yet."
        score = self.outcome.scores[seat]
        return Panel(self.names[seat], "small", spots, note, self.piece(seat), score)

    def _face(self, card: int) -> Face:
        kind = self.cards.type_of[card]
        brief, text = (kind.text.brief(), f"{kind.text.sentence()}.") if kind.text else ("", "")
        return Face(kind.name, picture_of(kind.name), card, brief=brief, text=text)

    def _landmark(self, card: int) -> Spot:
        note = "Cards of this type score 1 each in every town. Here its text does nothing."
        return Spot(f"springdell-{card}", self._face(card), note=note)

    def _loose(self, cards: Iterable[int]) -> list[Spot]:
        spots = []
        for card in cards:
            kind = self.cards.type_of[card]
            matches = sum(self.cards.type_of[other] is kind for other in self.table.springdell)
            note = f"Springdell has {matches or 'none'} of this type."
            spots.append(self._offered(card, self._face(card), note))
        return spots

    def _trick(self) -> list[Spot]:
        plays = {play.card: (seat, play.number) for seat, play in enumerate(self.table.plays)}
        spots = []
        for card, spot in zip(self.table.trick, self._loose(self.table.trick), strict=True):
            if card in plays:
                seat, number = plays[card]
                note = f"{'You' if seat == self.seat else self.names[seat]} played it. {spot.note}"
                tag = "" if number == card else f"As {signed(number)}"
                spot = replace(spot, piece=self.piece(seat), tag=tag, note=note)
            spots.append(replace(spot, warning="A pick cannot be undone." if spot.choices else ""))
        return spots

    def _built(self, card: int, town: Town) -> Spot:
        found = sources(self.cards, card, town, self.table.springdell)
        worth = sum(source.points for source in found)
        parts = ", ".join(f"{source.label} +{source.points}" for source in found)
        face = Face(FOREST, picture_of(FOREST)) if card in town.forests else self._face(card)
        note = f"{counted(worth, 'point')}: {parts}." if found else "No points."
        return self._offered(card, replace(face, points=worth), note)

    def _offered(self, card: int, face: Face, note: str) -> Spot:
        """A card with the moves that use it."""

        def uses(move: Move | None) -> bool:
            return move is not None and not isinstance(move, Decline) and move.card == card

        choices = [self._choice(move) for move in self.moves if uses(move)]
        chosen = uses(self.view.choice)
        tag = "Chosen" if chosen else ""
        return Spot(f"card-{card}", face, tag=tag, chosen=chosen, note=note, choices=choices)

    def _choice(self, move: Move) -> Choice:
        label = self.rules.describe(self.view, move)
        after = self.rules.foresee(self.view, move)
        change = points_gained(self.cards, self.table, after, self.seat)
        effect = f"Score {signed(change, plus=True)}" if change else "Same score"
        match move:
            case Pick():
                return Choice(label, move, effect)
            case Plant() | Decline():
                number = signed(after.plays[self.seat].number)
                place = ordinal(picking_order(after.plays).index(self.seat) + 1)
                if isinstance(move, Decline):
                    detail = f"Stay at {number}. You would pick {place}."
                else:
                    label = f"Plant and {move.op}: count as {number}"
                    detail = f"You would pick {place}. {effect}."
            case _:
                detail = "It stays secret until everyone has chosen."
        return Choice(label, move, detail, changeable=True)
