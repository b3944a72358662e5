"""Which picture a card has, for the window and the phones alike."""

from game.presentation.pictures import names_in
from game.springdell.rules.cards import TownType

FOREST_PICTURE = "springdell/forest"


def picture_of(kind: TownType) -> str:
    return f"springdell/{kind.id if kind.id in names_in('springdell') - {'back'} else 'hamlet'}"
