"""How long a level of bot thinks, at every seat count. It has one seat, and normal the others.

uv run python -m tools.bench.bots GAME LEVEL [--games 1] [--seed 0]
"""

import click

from game.registry import GAMES
from game.storage.card_files import load_cards
from tools.bench.arena import contender, play


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.argument("level", type=click.Choice(["random", "easy", "normal", "hard"]))
@click.option("--games", default=1, type=click.IntRange(1), help="At each seat count.")
@click.option("--seed", default=0, help="The first deal.")
def main(game: str, level: str, games: int, seed: int) -> None:
    kind = GAMES[game].rules
    for seats in kind.seat_counts:
        rules, timed = kind(load_cards(kind), seats, {}), contender(game, level)
        for deal in range(seed, seed + games):
            play(rules, [timed, *[contender(game, "normal")] * (seats - 1)], deal)
        print(f"Seats {seats}, {timed}", flush=True)


if __name__ == "__main__":
    main()
