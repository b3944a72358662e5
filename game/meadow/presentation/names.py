"""What Meadow's cards, symbols and ratings are called."""

from collections.abc import Iterable

from game.meadow.rules.cards import Card
from game.text.formats import all_of
from game.text.message import Message, _, from_file, pgettext

ROVER = _("Rover")
RATINGS = (
    (60, pgettext("rating", "Naturalist")),
    (50, pgettext("rating", "Ranger")),
    (40, pgettext("rating", "Rambler")),
    (0, pgettext("rating", "Stroller")),
)
_SYMBOLS = {
    "beetle": (pgettext("symbol", "beetle"), pgettext("one symbol", "a beetle")),
    "grub": (pgettext("symbol", "grub"), pgettext("one symbol", "a grub")),
    "frog": (pgettext("symbol", "frog"), pgettext("one symbol", "a frog")),
    "butterfly": (pgettext("symbol", "butterfly"), pgettext("one symbol", "a butterfly")),
    "bird": (pgettext("symbol", "bird"), pgettext("one symbol", "a bird")),
    "raptor": (pgettext("symbol", "raptor"), pgettext("one symbol", "a raptor")),
    "paw": (pgettext("symbol", "paw"), pgettext("one symbol", "a paw")),
    "wolf": (pgettext("symbol", "wolf"), pgettext("one symbol", "a wolf")),
    "flower": (pgettext("symbol", "flower"), pgettext("one symbol", "a flower")),
    "berries": (pgettext("symbol", "berries"), pgettext("one symbol", "berries")),
    "mushroom": (pgettext("symbol", "mushroom"), pgettext("one symbol", "a mushroom")),
    "tree": (pgettext("symbol", "tree"), pgettext("one symbol", "a tree")),
    "house": (pgettext("symbol", "house"), pgettext("one symbol", "a house")),
    "fence": (pgettext("symbol", "fence"), pgettext("one symbol", "a fence")),
    "litterfall": (pgettext("symbol", "litterfall"), pgettext("one symbol", "litterfall")),
    "grass": (pgettext("symbol", "grass"), pgettext("one symbol", "grass")),
    "sands": (pgettext("symbol", "sands"), pgettext("one symbol", "sands")),
    "rocks": (pgettext("symbol", "rocks"), pgettext("one symbol", "rocks")),
    "wetlands": (pgettext("symbol", "wetlands"), pgettext("one symbol", "wetlands")),
    "road": (pgettext("symbol", "road"), pgettext("one symbol", "a road")),
    "landscape": (pgettext("symbol", "landscape"), pgettext("one symbol", "a landscape")),
    "discovery": (pgettext("symbol", "discovery"), pgettext("one symbol", "a discovery")),
}


def card_name(card: Card) -> Message:
    return from_file(f"meadow card {card.id}", card.name)


def card_fact(card: Card) -> Message:
    return from_file(f"meadow card {card.id}", card.fact)


def symbol_name(symbol: str) -> Message:
    return _SYMBOLS[symbol][0]


def symbol_names(symbols: Iterable[str]) -> Message:
    return all_of(map(symbol_name, symbols))


def one_symbol(symbol: str) -> Message:
    """As it comes after "needs": "a beetle", but "berries" and "grass"."""
    return _SYMBOLS[symbol][1]


def rating(score: int) -> Message:
    """For a solo game that was not lost."""
    return next(name for least, name in RATINGS if score >= least)
