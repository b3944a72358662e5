"""Whether a card can be played, where, and at what price."""

from msgspec.structs import replace

from game.meadow.rules.area import MOST_COLUMNS, Area, Fit, Meadow, Place
from game.meadow.rules.card_needs import pairings
from game.meadow.rules.cards import Card

DISCARDS_PER_NEED = 2

_COLUMNS = [
    tuple(index for index in range(MOST_COLUMNS) if bits >> index & 1)
    for bits in range(2**MOST_COLUMNS)
]


def unmet(card: Card, meadow: Meadow) -> int:
    """Each need takes a symbol of its own, paired so that the most are met."""
    missing, fewest = ~meadow.stock, len(card.needs)
    for recipe in card.recipes:
        if (short := (recipe & missing).bit_count()) < fewest:
            fewest = short
    return fewest


def unmet_needs(card: Card, meadow: Meadow) -> list[int]:
    """Which needs those are, by index."""

    def left_out(pairing: tuple[str, ...]) -> list[int]:
        return [i for i, s in enumerate(pairing) if pairing[: i + 1].count(s) > meadow.count(s)]

    return min(map(left_out, pairings(card.wants)), key=len)


def columns_for(card: Card, meadow: Meadow) -> tuple[int, ...]:
    """The columns that answer at least one of an observation's needs."""
    showing, answering = meadow.showing, 0
    for need in card.wants:
        for symbol in need.symbols:
            shown = showing.get(symbol, 0)
            answering |= shown << 1 | shown >> 1 if need.beside else shown
    return _COLUMNS[answering & (1 << len(meadow.columns)) - 1]


def _places(card: Card, meadow: Meadow) -> tuple[Place, ...]:
    match card.type:
        case "observation":
            return columns_for(card, meadow)
        case "ground":
            return ("left", "right") if len(meadow.columns) < MOST_COLUMNS else ()
        case "landscape":
            return ("road",)
        case "discovery":
            return ("landscape",)


_NOWHERE = Fit(0, ())


def fit(index: int, card: Card, area: Area, other_cards: int) -> Fit | None:
    """How a card could be played in an area, with so many other cards to pay with."""
    meadow = area.meadow
    found = meadow.fits.get(index)
    if found is None:
        places = _places(card, meadow)
        found = Fit(DISCARDS_PER_NEED * unmet(card, meadow), places) if places else _NOWHERE
        meadow.fits[index] = found
    if found is _NOWHERE or found.discards > other_cards:
        return None
    if card.type == "landscape":
        return found if area.roads else None
    if card.type == "discovery":
        return found if area.open_landscapes else None
    return found


def after_playing(area: Area, index: int, card: Card, place: Place) -> Area:
    if place == "road":
        return replace(area, roads=area.roads - 1, landscapes=(*area.landscapes, index))
    if place == "landscape":
        return replace(area, discoveries=(*area.discoveries, index))
    return replace(area, meadow=area.meadow.with_card(index, card, place))
