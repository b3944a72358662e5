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
_SYMBOL_TITLES = {
    "beetle": pgettext("symbol as a heading", "Beetle"),
    "grub": pgettext("symbol as a heading", "Grub"),
    "frog": pgettext("symbol as a heading", "Frog"),
    "butterfly": pgettext("symbol as a heading", "Butterfly"),
    "bird": pgettext("symbol as a heading", "Bird"),
    "raptor": pgettext("symbol as a heading", "Raptor"),
    "paw": pgettext("symbol as a heading", "Paw"),
    "wolf": pgettext("symbol as a heading", "Wolf"),
    "flower": pgettext("symbol as a heading", "Flower"),
    "berries": pgettext("symbol as a heading", "Berries"),
    "mushroom": pgettext("symbol as a heading", "Mushroom"),
    "tree": pgettext("symbol as a heading", "Tree"),
    "house": pgettext("symbol as a heading", "House"),
    "fence": pgettext("symbol as a heading", "Fence"),
    "litterfall": pgettext("symbol as a heading", "Litterfall"),
    "grass": pgettext("symbol as a heading", "Grass"),
    "sands": pgettext("symbol as a heading", "Sands"),
    "rocks": pgettext("symbol as a heading", "Rocks"),
    "wetlands": pgettext("symbol as a heading", "Wetlands"),
    "road": pgettext("symbol as a heading", "Road"),
    "landscape": pgettext("symbol as a heading", "Landscape"),
    "discovery": pgettext("symbol as a heading", "Discovery"),
}


def card_name(card: Card) -> Message:
    return from_file(f"meadow card {card.id}", card.name)


def card_fact(card: Card) -> Message:
    return from_file(f"meadow card {card.id}", card.fact)


def symbol_name(symbol: str) -> Message:
    return _SYMBOLS[symbol][0]


def symbol_title(symbol: str) -> Message:
    return _SYMBOL_TITLES[symbol]


def symbol_names(symbols: Iterable[str]) -> Message:
    return all_of(map(symbol_name, symbols))


def one_symbol(symbol: str) -> Message:
    """As it comes after "needs": "a beetle", but "berries" and "grass"."""
    return _SYMBOLS[symbol][1]


def rating(score: int) -> Message:
    """For a solo game that was not lost."""
    return next(name for least, name in RATINGS if score >= least)
