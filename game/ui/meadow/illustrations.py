"""Meadow's illustrations. Cards are chosen by what they are, as the set may be a player's own."""

from collections.abc import Iterable, Iterator
from functools import partial

from pygame import FRect

from game.learning.rules_book import Facts
from game.meadow.presentation.names import RATINGS, symbol_name, symbol_names, symbol_title
from game.meadow.rules import board
from game.meadow.rules.cards import DECKS, KINDS, Card, CardSet, Deck
from game.meadow.rules.meadow_rules import MeadowRules
from game.meadow.rules.symbols import CARD_SYMBOLS, GROUNDS, OTHER_SYMBOLS
from game.text.formats import all_of, one_of
from game.text.message import Message, _, pgettext
from game.ui.engine.geometry import centred
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.placement import Placement, draw_above, draw_beneath
from game.ui.meadow import faces
from game.ui.meadow.diagrams import CARD, FOOT, badge, column, goal, main_board, need, path_token
from game.ui.meadow.faces import CardFace
from game.ui.meadow.full_face import Full, full_size
from game.ui.meadow.tokens import BonusToken
from game.ui.meadow.zoom import ZoomScene
from game.ui.table.illustrations import Definition, Gallery, GalleryItem, Illustrations
from game.ui.widgets.book_figures import (
    ARROW,
    NOTHING,
    Figure,
    above,
    beside,
    captioned,
    card,
    centred_in,
    picture,
    token,
    vector,
)

_GALLERY_CARD = (122, 166)


def illustrate(rules: MeadowRules) -> Illustrations:
    size = board.SIZES[rules.seats]
    groups = {"card-symbols": CARD_SYMBOLS, "grounds": GROUNDS, "others": OTHER_SYMBOLS}
    return Illustrations(
        _facts(rules.cards, size),
        {**_pieces(size), **_boards(), **_examples(rules.cards), **_marks(rules.cards)},
        {
            key: [Definition(badge(s, 42), symbol_title(s)) for s in group]
            for key, group in groups.items()
        },
        _gallery(rules.cards),
    )


def _facts(cards: CardSet, size: board.Size) -> Facts:
    sides = (
        _("{ground} ({symbols})", ground=symbol_name(s.ground), symbols=symbol_names(s.symbols))
        for s in cards.start
    )
    decks = (_("{size} in {deck}", size=len(cards.decks[deck]), deck=deck) for deck in DECKS)
    return {
        "tokens": all_of(_("“{token}”", token=board.token_label(value)) for value in size.tokens),
        "turns": len(size.tokens),
        "goals": size.goals,
        "notches": len(size.campfire),
        "benches": len(size.benches),
        "rounds": size.rounds,
        "halfway": size.rounds // 2,
        "roads": board.ROADS,
        "bonuses": all_of(map(str, board.BONUSES)),
        "sides": one_of(sides),
        "decks": all_of(decks),
        "ratings": all_of(_rating_ranges()),
    }


def _rating_ranges() -> Iterator[Message]:
    lowest, *higher = reversed(RATINGS)
    yield _("{rating} up to {points}", rating=lowest[1], points=higher[0][0] - 1)
    for least, rating in higher:
        yield _("{rating} from {points}", rating=rating, points=least)


def _back(deck: Deck, zoom: float = 0.8) -> Figure:
    return card(faces.Back(deck), (CARD[0] * zoom, CARD[1] * zoom))


def _pieces(size: board.Size) -> dict[str, Figure]:
    paths = captioned(beside(*map(path_token, size.tokens), gap=6), _("Path tokens"))
    bonuses = [token(BonusToken(0, points), 46) for points in board.BONUSES]
    extras = (
        captioned(beside(*bonuses, gap=6), _("Bonus tokens")),
        captioned(badge("road", 46), symbol_title("road")),
    )
    return {
        **{f"token-{board.token_label(v)}": path_token(v) for v in (*board.NUMBERS, board.WILD)},
        "path-tokens": paths,
        "supplies": above(paths, beside(*extras, gap=30), gap=14),
        "bonus-tokens": extras[0],
        "goal": captioned(beside(goal("bird"), bonuses[0], goal("tree")), _("A claimed goal")),
        "bench": picture("table/bench", (150, 64)),
        "rover": picture("table/rover", (200, 200)),
        "decks": beside(*map(_back, DECKS)),
        "halfway": beside(_back("S"), ARROW, _back("N")),
        "need-one": need("tree"),
        "need-choice": need("paw/bird"),
        "need-arrows": need("<house>"),
        "need-choice-arrows": need("<house/fence>"),
    }


def _boards() -> dict[str, Figure]:
    rovers = {
        notch: path_token(notch % board.SIDE + 1, 36, colour=notch // board.SIDE + 1)
        for notch in board.NOTCHES
    }
    reach = main_board({1: path_token(3, 38)}, board.reach(1, 3))
    return {
        "board": captioned(main_board({}), _("Each column's deck, and the notches")),
        "reach": captioned(reach, _("A 3 takes the third card in")),
        "rover-notches": captioned(main_board(rovers), _("Where Rover's tokens go")),
    }


def _first(cards: Iterable[Card]) -> Figure:
    return next((card(CardFace(one), CARD) for one in cards), NOTHING)


def _examples(cards: CardSet) -> dict[str, Figure]:
    kinds: dict[str, Figure] = {
        kind: _first(c for c in cards.all if c.type == kind) for kind in KINDS
    }
    example = max(cards.all, key=lambda c: (c.type == "observation", len(c.needs) == 2, c.points))
    sides = (
        captioned(card(CardFace(side), CARD), symbol_title(side.ground)) for side in cards.start
    )
    return {
        **kinds,
        "full-card": card(Full(example), full_size(example)),
        "starting-ground": beside(*sides, gap=16),
        "covering": _covering(cards),
        "next-door": _next_door(cards),
        "payment": captioned(
            beside(_back("S"), _back("W"), ARROW, need("beetle", 40)),
            _("Two cards pay for one need"),
        ),
    }


def _covering(cards: CardSet) -> Figure:
    """An observation, a column that meets its one need, and the two together."""
    for ground in (c for c in cards.all if c.ground):
        for top in cards.all:
            if top.type == "observation" and top.needs == ground.symbols[:1]:
                return beside(
                    captioned(
                        card(CardFace(top), CARD),
                        pgettext("under three cards in a row", "Play this"),
                    ),
                    captioned(column(ground), pgettext("under three cards in a row", "on this")),
                    centred_in((ARROW.width, CARD[1] + FOOT), ARROW),
                    captioned(
                        column(ground, top), pgettext("under three cards in a row", "to get this")
                    ),
                    align=1,
                )
    return column(cards.start[0])


def _next_door(cards: CardSet) -> Figure:
    """A card whose one need has arrows, over three columns: it can go on the outer two."""
    for played in (c for c in cards.all if len(c.wants) == 1 and c.wants[0].beside):
        wanted = set(played.wants[0].symbols)
        neighbour = next((c for c in cards.all if c.needs and wanted & set(c.symbols)), None)
        grounds = [c for c in cards.all if c.ground and not wanted & {c.ground, *c.symbols}]
        if neighbour and grounds:
            ground = max(grounds, key=lambda c: c.ground in neighbour.needs)
            yes, no = vector(decorations.TICK, 28), vector(decorations.CROSS, 28)
            meadow = beside(
                above(yes, column(grounds[0]), gap=4),
                above(no, column(ground, neighbour), gap=4),
                above(yes, column(grounds[-1]), gap=4),
            )
            return above(
                card(CardFace(played), CARD), captioned(meadow, _("Arrows mean next door"))
            )
    return NOTHING


def _marks(cards: CardSet) -> dict[str, Figure]:
    plain = (c for c in cards.all if len(c.needs) == 2 and c.symbols and "/" not in str(c.needs))
    sample = next(plain, max(cards.all, key=lambda c: len(c.needs)))
    return {
        "mark-playable": _lying(CardFace(sample), glow=theme.PLAYABLE),
        "mark-lacking": _lying(CardFace(sample, lacking=(0,))),
        "mark-recent": _lying(CardFace(sample), ring=1),
        "mark-wanted": _lying(CardFace(sample, wanted=True)),
    }


def _lying(face: CardFace, glow: str | None = None, ring: int | None = None) -> Figure:
    def paint(canvas: Canvas, rect: FRect) -> None:
        placement = Placement(centred(CARD, rect), face, glow, ring=ring)
        draw_beneath(canvas, placement.rect, placement)
        canvas.face(face, placement.rect)
        draw_above(canvas, placement.rect, placement)

    return Figure(CARD[0] + 12, CARD[1] + 12, paint)


def _gallery(cards: CardSet) -> Gallery:
    def item(one: Card, note: Message) -> GalleryItem:
        zoom = partial(ZoomScene, cards=[one], note=note)
        return GalleryItem(one.id, card(CardFace(one), _GALLERY_CARD), zoom)

    tabs = {}
    for deck in DECKS:
        name = _("Deck {deck}", deck=deck)
        tabs[name] = [item(cards.all[index], name) for index in cards.decks[deck]]
    starting = [item(side, _("The starting ground")) for side in cards.start]
    tabs[pgettext("which cards", "Starting")] = starting
    return {pgettext("which cards", "All"): [one for tab in tabs.values() for one in tab], **tabs}
