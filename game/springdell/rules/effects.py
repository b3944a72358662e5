"""The vocabulary of card texts. Each effect knows its own wording; scoring.py applies it."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.data import Name

FOREST = "Forest"

Points = Annotated[int, Meta(ge=1, le=9)]
Types = Annotated[tuple[Name, ...], Meta(min_length=1, max_length=3)]

_COUNTS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


class _Effect(Struct, frozen=True, forbid_unknown_fields=True, tag_field="effect"):
    points: Points


class Each(_Effect, frozen=True, tag="each"):
    types: Types

    def sentence(self) -> str:
        return f"Each {' and '.join(self.types)} in your town is worth {self.points} more"

    def brief(self) -> str:
        return f"+{self.points} to each {' and '.join(self.types)}"


class Without(_Effect, frozen=True, tag="without"):
    types: Types

    def sentence(self) -> str:
        return f"Worth {self.points} more if your town has no {' or '.join(self.types)}"

    def brief(self) -> str:
        return f"+{self.points} if you have no {' or '.join(self.types)}"


class Variety(_Effect, frozen=True, tag="variety"):
    at_least: Annotated[int, Meta(ge=2, le=6)]

    def sentence(self) -> str:
        count = _COUNTS[self.at_least]
        return f"Worth {self.points} more if your town has {count} or more different types"

    def brief(self) -> str:
        return f"+{self.points} if you have {_COUNTS[self.at_least]} types"


class Highest(_Effect, frozen=True, tag="highest"):
    def sentence(self) -> str:
        return f"Worth {self.points} more if it has the highest number in your town"

    def brief(self) -> str:
        return f"+{self.points} if it is your highest"


Effect = Each | Without | Variety | Highest
EFFECT_NAMES = ("each", "without", "variety", "highest")
EFFECT_FIELDS = ("effect", "types", "at_least", "points")
