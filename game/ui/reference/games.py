"""Each game's illustrations."""

from collections.abc import Callable
from typing import Any

from game.core.rules import AnyRules
from game.ui.meadow import illustrations as meadow
from game.ui.springdell import illustrations as springdell
from game.ui.table.illustrations import Illustrations

_ILLUSTRATORS: dict[str, Callable[[Any], Illustrations]] = {
    "meadow": meadow.illustrate,
    "springdell": springdell.illustrate,
}


def illustrations_for(rules: AnyRules) -> Illustrations:
    return _ILLUSTRATORS[rules.name](rules)
