"""Put rule cases to the games' own rules code. docs/development.md gives the format.

uv run python -m tools.cases FILE
"""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from game.meadow.rules.area import Area, Column, Meadow
from game.meadow.rules.cards import Card
from game.meadow.rules.placement import fit
from game.springdell.rules.public_state import PlayedCard, Town
from game.springdell.rules.scoring import score
from game.springdell.rules.springdell_rules import SpringdellRules
from game.springdell.rules.trick import forest_number, picking_order
from game.storage.card_files import load_cards

Case = dict[str, Any]


def springdell_score(case: Case) -> int:
    cards = load_cards(SpringdellRules)
    # A Forest has no type or number, so any cards not otherwise in the case will do.
    spare = [card for card in cards.type_of if card not in case["town"] + case["springdell"]]
    town = Town(tuple(case["town"]), tuple(spare[: case["forests"]]))
    return score(cards, town, case["springdell"])


def springdell_order(case: Case) -> list[int]:
    def number(play: Case) -> int:
        if "forest" not in play:
            return play["card"]
        return forest_number(play["card"], play["forest"], play["op"], case["subtraction"])

    return list(picking_order([PlayedCard(play["card"], number(play)) for play in case["plays"]]))


def meadow_play(case: Case) -> dict[str, Any] | None:
    columns = tuple(Column(ground, tuple(top), ()) for ground, *top in case["columns"])
    area = Area(Meadow(columns), case["roads"], landscapes=(0,) * case["open_landscapes"])
    card = Card("The card", "E", type=case["type"], needs=tuple(case["needs"]))
    way = fit(0, card, area, case["other_cards"])
    return way and {"discards": way.discards, "places": list(way.places)}


KINDS: dict[str, Callable[[Case], Any]] = {
    "meadow.play": meadow_play,
    "springdell.score": springdell_score,
    "springdell.order": springdell_order,
}


def answer(case: Case) -> Any:
    return KINDS[case["kind"]](case)


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(file: Path) -> None:
    """Print the answers to FILE's cases, and name those that differ from their `expect`."""
    try:
        cases = json.loads(file.read_bytes())
        answers = [answer(case) for case in cases]
    except (ValueError, LookupError, TypeError) as error:
        raise click.ClickException(f"{file} is not a valid list of cases: {error!r}") from error
    print(json.dumps(answers))
    wrong = [(c, got) for c, got in zip(cases, answers, strict=True) if c.get("expect", got) != got]
    for case, got in wrong:
        print(f"{case['name']}: expected {case['expect']}, got {got}", file=sys.stderr)
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
