"""Where everything goes on Meadow's television, where each player has a band of the screen."""

from functools import lru_cache

from pygame import FRect

from game.meadow.rules import board
from game.ui.engine.geometry import centred, grid, inset, row, stack
from game.ui.meadow import public_layout as public
from game.ui.meadow.band_layout import lay_out_band
from game.ui.meadow.public_layout import NOTCH, ROVER, PublicLayout
from game.ui.table.television import SMALLEST_TEXT

CARD_WIDTH = 102
ROUNDS_HEIGHT = 32
CAMPFIRE_HEIGHT = 140
GOAL = 33


@lru_cache(maxsize=4)
def lay_out(picture: tuple[float, ...], seats: int) -> PublicLayout:
    whole, table = FRect(picture), board.SIZES[seats]
    height = (whole.h - ROUNDS_HEIGHT - public.board_size((0, 0))[1]) / board.SIDE
    card = CARD_WIDTH * min(1.2, (whole.w / 1268) ** 0.7), min(height, CARD_WIDTH * 1.55)
    main = FRect((0, 0), public.board_size(card))
    main.midleft = whole.x, whole.centery - ROUNDS_HEIGHT / 2
    slots = public.board_slots(main, card)
    right = inset(whole, left=main.w + 14)
    fire = right.move_to(height=max(CAMPFIRE_HEIGHT, whole.h * 0.21))
    ring = centred((min(fire.w * 0.5, 480), fire.h - GOAL - 8), fire.move(6, 0))
    stops = public.round_the_fire(ring, 2 * table.goals, GOAL)
    rounds = FRect(main.x + 80, main.bottom + 1, main.w - 100, ROUNDS_HEIGHT - 2)
    shares: list[float] = [1] * seats if seats > ROVER else [3, 2.2]
    bands = stack(inset(right, top=fire.h + 2), shares, 2)
    return PublicLayout(
        board=main,
        slots=slots,
        decks=public.deck_places(slots),
        sites={**public.notches(slots), **_campfire_sites(fire, ring, table)},
        campfire=fire,
        ring=ring,
        hearth=centred((72, 48), ring.move(0, 9)),
        goals=[stop.inflate(-3, -3) for stop in stops[::2]],
        gaps=stops[1::2],
        stones=row(rounds, table.rounds + 1, (35, rounds.h), 3),
        road_supply=(main.x + 22, rounds.centery),
        bands={seat: lay_out_band(band, SMALLEST_TEXT) for seat, band in enumerate(bands)},
        stage=centred((232, 300), main),
        least_text=SMALLEST_TEXT,
    )


def _campfire_sites(fire: FRect, ring: FRect, table: board.Size) -> dict[int, FRect]:
    """Notches to the left of the ring, and benches to its right."""
    side = FRect(0, 0, 3 * NOTCH + 12, 2 * NOTCH + 12).move_to(right=ring.x - 26, y=ring.y + 14)
    signposts = grid(side, len(table.campfire), (NOTCH + 2, NOTCH + 2), 3)
    side = side.move_to(left=ring.right + 24, width=156, centery=fire.centery)
    benches = grid(side, len(table.benches), (76, 41), 2)
    return dict(zip((*table.campfire, *table.benches), signposts + benches, strict=True))
