"""Meadow's cards and play areas, as a page is to draw them."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.meadow.presentation.names import card_fact, card_name
from game.meadow.presentation.pictures import given, picture_of
from game.meadow.presentation.unplayed_cards import IMPLIED_NEEDS, lacking_needs
from game.meadow.rules.area import Area
from game.meadow.rules.cards import Card, CardSet
from game.meadow.rules.scoring import points
from game.presentation.phone_page import CardFace, NeedFace, Spot
from game.text.message import Text, _, ngettext


def face(card: Card, area: Area | None = None) -> CardFace:
    """With an area, the needs that it does not meet are marked."""
    unmet = lacking_needs(card, area) if area else ()
    needs = [NeedFace(need.symbols, need.beside, i in unmet) for i, need in enumerate(card.wants)]
    if implied := IMPLIED_NEEDS.get(card.type):
        needs.insert(0, NeedFace([implied], False, None in unmet))
    return CardFace(
        card.id,
        card_name(card),
        picture_of(card),
        points=card.points if card.points or not card.ground else None,
        symbols=given(card),
        ground=card.ground,
        needs=needs,
        text=card_fact(card) if card.fact else "",
    )


def pile(
    cards: CardSet, key: str, played: Sequence[int], ground: str = "", caption: Text = ""
) -> Spot:
    """Played cards that lie on one another, from the bottom up."""
    top, *under = (replace(face(cards.all[card]), needs=()) for card in reversed(played))
    hidden = points(cards, played[:-1])
    covers = ngettext(
        "It covers {count} card, worth {points}.",
        "It covers {count} cards, worth {points}.",
        len(under),
        points=hidden,
    )
    note = covers if under else ""
    tag = f"+{hidden}" if hidden else ""
    return Spot(
        key, replace(top, ground=ground, caption=caption), tag=tag, note=note, other_cards=under
    )


def columns(cards: CardSet, area: Area) -> list[Spot]:
    """Neighbours matter to arrows, and the row may have to wrap, so each is numbered."""
    return [
        pile(
            cards,
            f"column-{column.cards[0]}-{index}",
            column.cards,
            column.ground,
            _("column {number}", number=index + 1),
        )
        for index, column in enumerate(area.meadow.columns)
    ]


def surroundings(cards: CardSet, area: Area) -> list[Spot]:
    return [
        pile(cards, f"landscape-{landscape}", (landscape, *area.discoveries[index : index + 1]))
        for index, landscape in enumerate(area.landscapes)
    ]
