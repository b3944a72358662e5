"""What commands print for programs. It is the same in every language."""

import json

from msgspec import to_builtins
from msgspec.structs import replace

from game.core.match import Result


def print_json(data: object) -> None:
    print(json.dumps(to_builtins(data)), flush=True)


def print_result(result: Result) -> None:
    """Each opponent without a seat has a key of its own."""
    print_json({**to_builtins(replace(result, non_players={})), **result.non_players})
