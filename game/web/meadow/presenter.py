"""Arranges one seat's view of Meadow in tabs."""

from msgspec.structs import replace

from game.client.guest import ClientGame
from game.meadow.presentation.reasons import objection, shortfall
from game.meadow.rules import moves
from game.meadow.rules.board import token_label
from game.meadow.rules.cards import CardSet
from game.meadow.rules.placement import fit
from game.meadow.rules.scoring import Tally, rating, tally
from game.meadow.rules.state import View
from game.text.prose import counted
from game.web.meadow import boards, faces, prompts
from game.web.meadow.choices import BUTTONS, Choices
from game.web.presenter import Presenter
from game.web.screens import Layout, Panel, Prompt, Spot, Tab


class MeadowPresenter(Presenter):
    def __init__(self, game: ClientGame, seat: int) -> None:
        super().__init__(game, seat)
        self.cards: CardSet = game.rules.cards
        self.view: View = self.step.view
        self.table = self.view.table
        self.area = self.table.areas[seat]
        self.choices = Choices(self.cards, self.view, self.piece(seat).colour, self.step.can_undo)
        self.placing = self.task() == "place"

    def prompt(self) -> Prompt:
        return prompts.prompt(self)

    def task(self) -> str:
        return self.table.step if self.seat in self.due else "waiting"

    def layout(self) -> Layout:
        table = self.table
        others = [panel for seat in self.others() for panel in self._area(seat)]
        at_the_board = self.task() in ("waiting", "draft", "place", "take")
        return Layout(
            f"Round {table.round} of {table.size.rounds}" if table.round else "",
            [
                Tab("Board", [boards.main_board(self)]),
                Tab("Campfire", boards.campfire(self)),
                Tab("Meadow", [*self._questions(), *self._area(self.seat)]),
                Tab("Others", others + self._rover()),
            ],
            focus="Board" if at_the_board else "Meadow",
            hand=[*map(self._held, reversed(self.view.hand.cards))],
            tokens=[self.piece(self.seat, token_label(token)) for token in self.area.tokens],
            buttons=self.choices.at(BUTTONS),
            turn_bar=True,
        )

    def account(self, seat: int) -> Panel:
        sources = zip(Tally._fields, tally(self.cards, self.table.areas[seat]), strict=True)
        note = " · ".join(f"{source.capitalize()}\xa0{worth}" for source, worth in sources)
        return replace(self._area(seat)[0], title=self.names[seat], note=note)

    def verdict(self) -> str:
        scores, winners = self.outcome.scores, self.outcome.winners
        if self.outcome.rover is not None:
            if not winners:
                return f"Rover wins with {self.outcome.rover}"
            return f"You beat Rover’s {self.outcome.rover}! Rating: {rating(scores[0])}"
        tied = scores.count(max(scores)) > len(winners)
        return super().verdict() + (" (on discoveries)" if tied else "")

    def unplayed(self, key: str, index: int) -> Spot:
        """A card that the seat might play one day, and what stands in the way."""
        card, note = self.cards.all[index], ""
        if self.area.meadow.columns:
            lack = shortfall(index, card, self.area, self._spare_cards(index))
            note = lack or "You have all that it needs."
        return Spot(key, faces.face(card, self.area), note=note, choices=self.choices.at(key))

    def _spare_cards(self, index: int) -> int:
        return sum(card != index for card in self.view.hand.cards)

    def _held(self, index: int) -> Spot:
        spot, offer = self.unplayed(f"card-{index}", index), self.table.offer
        if offer and self.task() == "pay":
            if index == offer.card:
                return replace(spot, tag="Playing", chosen=True, note="You are paying for it.")
            return replace(spot, tag="Discard", note="It would go under its deck.")
        if index in self.area.resting:
            return replace(spot, tag="Waits")
        way = fit(index, self.cards.all[index], self.area, self._spare_cards(index))
        if way is None or not self.area.meadow.columns:
            return spot
        tag = f"Pay {way.discards}" if way.discards else "Play" if spot.choices else "Ready"
        not_now = objection(self.cards, self.view, moves.Play(index, way.places[0]))
        return replace(spot, tag=tag, warning="" if spot.choices else not_now)

    def _questions(self) -> list[Panel]:
        """Decisions about things that are neither on the board nor in the hand."""
        panels = []
        if self.choices.has(moves.Settle):
            sides = [self.unplayed(f"side-{side}", self.cards.side(side)) for side in (0, 1)]
            panels.append(Panel("Your starting ground", "large", sides))
        if self.choices.has(moves.Look):
            decks = [boards.deck(self, deck) for deck in self.table.decks_to_look_at()]
            panels.append(Panel("The decks", "large", decks))
        if glimpse := self.view.hand.glimpse:
            cards = [self.unplayed(f"card-{card}", card) for card in glimpse]
            panels.append(Panel("From the top of the deck", "large", cards))
        if gaps := [move.gap for move in self.choices.moves if isinstance(move, moves.Claim)]:
            panels.append(Panel("Goals to claim", "goals", [boards.goal(self, g) for g in gaps]))
        return panels

    def _area(self, seat: int) -> list[Panel]:
        area, mine = self.table.areas[seat], seat == self.seat
        note = counted(area.roads, "free road")
        if not mine:
            tokens = " ".join(map(token_label, area.tokens)) or "none"
            note += f" · {counted(len(area.backs), 'card')} in hand · tokens: {tokens}"
        meadow = Panel(
            "Your meadow" if mine else self.names[seat],
            "columns",
            faces.columns(self.cards, area),
            note,
            self.piece(seat),
            self.outcome.scores[seat],
        )
        around = faces.surroundings(self.cards, area)
        title = "Your surroundings" if mine else f"{self.names[seat]}’s surroundings"
        return [meadow, Panel(title, "cards", around)] if around else [meadow]

    def _rover(self) -> list[Panel]:
        if self.table.rover is None:
            return []
        taken = [faces.pile(self.cards, f"rover-{card}", [card]) for card in self.table.rover.cards]
        return [Panel("Rover", "cards", taken, score=self.outcome.rover)]
