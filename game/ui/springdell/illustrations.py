"""Springdell's illustrations. Types and texts come from the set, which may be a player's own."""

from collections.abc import Iterator

from game.learning.rules_book import Facts
from game.springdell.presentation.names import SPRINGDELL, card_text, type_name
from game.springdell.rules.cards import FOUNDING_CARDS, CardSet, TownType
from game.springdell.rules.effects import FOREST, Each
from game.springdell.rules.springdell_rules import SpringdellRules
from game.text.formats import ordinal, series
from game.text.message import Message, _, pgettext
from game.ui.springdell.faces import Back, Building, Forest, Tavern
from game.ui.table.illustrations import Definition, GalleryItem, Illustrations
from game.ui.widgets.book_figures import ARROW, Figure, beside, captioned, card, explained

_SMALL, _CARD = (74, 104), (90, 124)
_NUMBERS_PER_ITEM = 12
_ITEM_WIDTH = 570


def illustrate(rules: SpringdellRules) -> Illustrations:
    cards = rules.cards
    numbers = sorted(cards.type_of)
    scored, booster = _scoring_pair(cards)
    facts: Facts = {
        "seats": rules.seats,
        "trick": rules.seats + 1,
        "cards": len(numbers),
        "types": len(cards.types),
        "lowest": numbers[0],
        "highest": numbers[-1],
        "example": _scoring_example(scored, booster),
    }
    types = [Definition(_sample(kind), type_name(kind), card_text(kind)) for kind in cards.types]
    figures = {**_table(cards), "example": _scoring_figure(scored, booster)}
    gallery = {pgettext("which cards", "All"): list(_gallery_items(cards))}
    return Illustrations(facts, figures, {"types": types}, gallery)


def _sample(kind: TownType, copy: int = 0, worth: int | None = None) -> Figure:
    return card(Building(kind, kind.numbers[copy % len(kind.numbers)], worth), _SMALL)


def _table(cards: CardSet) -> dict[str, Figure]:
    numbers = sorted(cards.type_of)
    spread = numbers[2 :: len(numbers) // FOUNDING_CARDS + 1]
    faces = [card(Building(cards.type_of[number], number), _CARD) for number in spread]
    back = card(Back(), _CARD)
    order = (
        captioned(face, _("Picks {place}", place=ordinal(i)))
        for i, face in enumerate(faces, start=1)
    )
    return {
        "village": captioned(beside(*faces), SPRINGDELL),
        "tavern": card(Tavern(0), _CARD),
        "choosing": beside(
            captioned(faces[1], _("From the deck")), captioned(back, _("Your choice"))
        ),
        "order": beside(*order),
        "forest": beside(faces[0], ARROW, card(Forest(0), _CARD)),
        "worth": _sample(cards.types[0], worth=2),
    }


def _scoring_pair(cards: CardSet) -> tuple[TownType, TownType | None]:
    """A type to score, and if possible another whose text adds to it and to nothing else."""
    named = {kind.name: kind for kind in cards.types}
    for kind in cards.types:
        match kind.text:
            case Each(types=(name,)) if name not in (FOREST, kind.name):
                return named[name], kind
    return cards.types[0], None


def _scoring_example(scored: TownType, booster: TownType | None) -> Message:
    if booster and booster.text:
        return _(
            "Say Springdell has two {type} cards. Your {type} scores 2 for them, "
            "or {points} if you also have one {other}.",
            type=type_name(scored),
            points=2 + booster.text.points,
            other=type_name(booster),
        )
    return _(
        "Say Springdell has two {type} cards. Your {type} scores 2 for them.",
        type=type_name(scored),
    )


def _scoring_figure(scored: TownType, booster: TownType | None) -> Figure:
    town = [_sample(scored, 2, worth=2)]
    if booster and booster.text:
        town = [_sample(scored, 2, worth=2 + booster.text.points), _sample(booster)]
    village = beside(_sample(scored), _sample(scored, 1), gap=5)
    return beside(
        captioned(village, SPRINGDELL), captioned(beside(*town, gap=5), _("Your town")), gap=22
    )


def _gallery_items(cards: CardSet) -> Iterator[GalleryItem]:
    for kind in cards.types:
        for first in range(0, len(kind.numbers), _NUMBERS_PER_ITEM):
            numbers = kind.numbers[first : first + _NUMBERS_PER_ITEM]
            listed = series(map(str, numbers))
            name = _("{type}: {numbers}", type=type_name(kind), numbers=listed)
            face = card(Building(kind, numbers[0]), _CARD)
            figure = explained(face, name, card_text(kind), _ITEM_WIDTH)
            yield GalleryItem(",".join(map(str, numbers)), figure)
