"""How a Meadow card set plays between normal bots.

uv run python -m tools.bench.balance [--games 1000] [--cards FILE] [--every-card]
"""

import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

import click
from tqdm import trange

from game.core.chance import RandomChance
from game.meadow.bots.planner import plan
from game.meadow.rules import events
from game.meadow.rules.cards import CardSet
from game.meadow.rules.legal_moves import plays
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.scoring import PointsBySource, points_by_source
from game.meadow.rules.state import State, View
from game.meadow.rules.symbols import GOAL_SYMBOLS
from game.storage.card_files import load_cards

SEAT_COUNTS = (2, 3, 4)
EXTREMES = 8


class Report:
    def __init__(self, cards: CardSet) -> None:
        self.cards = cards
        self.scores: dict[int, list[int]] = defaultdict(list)
        self.wins: dict[int, Counter[int]] = defaultdict(Counter)
        self.sources: Counter[str] = Counter()
        self.shown, self.taken, self.played = Counter[int](), Counter[int](), Counter[int]()
        self.offered, self.claimed = Counter[str](), Counter[str]()
        self.turns = self.stuck = self.decisions = 0
        self.thinking = 0.0

    def play(self, seats: int, rng: Random) -> None:
        rules, chance = MeadowRules(self.cards, seats, {}), RandomChance(rng)
        state, happened = rules.deal(chance)
        self._note(state, happened)
        first = state.table.first
        while due := state.table.due:
            view, started = rules.view(state, due[0]), time.process_time()
            move = plan(rules, view, rng)
            self.thinking += time.process_time() - started
            self.decisions += 1
            self._note(state, rules.apply(state, due[0], move, chance))
        outcome = rules.outcome(View(None, state.table))
        self.scores[seats] += outcome.scores
        for winner in outcome.winners:
            self.wins[seats][(winner - first) % seats] += 1 / len(outcome.winners)
        for area in state.table.areas:
            self.sources.update(points_by_source(self.cards, area)._asdict())

    def _note(self, state: State, happened: list[events.Event]) -> None:
        for event in happened:
            match event:
                case events.Prepared(goals):
                    self.offered.update(goals)
                case events.Refilled(_, card):
                    self.shown[card] += 1
                case events.Drew(_, _, int(card)) | events.Kept(_, int(card)):
                    self.shown[card] += 1
                    self.taken[card] += 1
                case events.Took(_, _, card):
                    self.taken[card] += 1
                case events.Played(_, card):
                    self.played[card] += 1
                case events.Claimed(_, gap):
                    self.claimed.update(state.table.neighbours(gap))
                case events.Placed(seat) if event.plays:
                    self.turns += 1
                    self.stuck += not plays(
                        self.cards, state.table.areas[seat], state.hands[seat].cards
                    )

    def show(self, every_card: bool) -> None:
        print("Seats  Games  Mean  Spread  Wins by turn order")
        for seats, scores in self.scores.items():
            games = len(scores) // seats
            wins = "  ".join(f"{self.wins[seats][place] / games:.0%}" for place in range(seats))
            print(f"{seats:>5}  {games:>5}  {fmean(scores):.1f}  {pstdev(scores):>6.1f}  {wins}")
        total = self.sources.total()
        print(
            "\nPoints:",
            ", ".join(f"{s} {self.sources[s] / total:.1%}" for s in PointsBySource._fields),
        )
        print(f"Turns that allow a play but have nothing to play: {self.stuck / self.turns:.1%}")
        print(f"Thinking: {1000 * self.thinking / self.decisions:.2f} ms a decision")
        print("\nClaims a game in which the symbol is a goal:")
        print(
            ", ".join(f"{s} {self.claimed[s] / max(1, self.offered[s]):.2f}" for s in GOAL_SYMBOLS)
        )
        ranked = sorted(range(len(self.cards.cards)), key=self._popularity)
        print(f"\nCards never played: {sum(not self.played[card] for card in ranked)}")
        print(f"{'Card':<22}Deck  Seen  Taken  Played")
        for card in ranked if every_card else ranked[:EXTREMES] + ranked[-EXTREMES:]:
            face, counts = self.cards.all[card], (self.shown, self.taken, self.played)
            print(f"{face.name:<22}{face.deck:<3}", *(f"{count[card]:>6}" for count in counts))

    def _popularity(self, card: int) -> float:
        return self.played[card] / max(1, self.shown[card])


@click.command()
@click.option("--games", default=1000, help="At each seat count.")
@click.option("--cards", type=click.Path(path_type=Path))
@click.option("--every-card", is_flag=True, help="Not just the least and the most played.")
def main(games: int, cards: Path | None, every_card: bool) -> None:
    report, rng = Report(load_cards(MeadowRules, cards)), Random(0)
    for number in trange(games * len(SEAT_COUNTS)):
        report.play(SEAT_COUNTS[number % len(SEAT_COUNTS)], rng)
    report.show(every_card)


if __name__ == "__main__":
    main()
