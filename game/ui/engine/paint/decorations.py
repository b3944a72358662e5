"""What every screen is decorated with: panels, players' pieces, score seals and tags."""

import math
from functools import cache

from pygame import FRect

from game.text.message import Text
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.paint.theme import Style

_SIGN = (
    '<circle cx="50" cy="50" r="45" fill="{}" stroke="#fffaec" stroke-width="9"/>'
    '<path d="{}" fill="none" stroke="#fff" stroke-width="13" stroke-linecap="round"/>'
)
CROSS = _SIGN.format(theme.MISSING, "M34,34 66,66M66,34 34,66")
TICK = _SIGN.format(theme.GREEN, "M29,52 44,67M44,67 71,36")


def _polygon(radii: list[float], turn: float = -90, centre: Point = (50, 50)) -> str:
    angles = (math.radians(turn + 360 * i / len(radii)) for i in range(len(radii)))
    corners = (
        f"{centre[0] + radius * math.cos(angle):.1f},{centre[1] + radius * math.sin(angle):.1f}"
        for radius, angle in zip(radii, angles, strict=True)
    )
    return f'<polygon points="{" ".join(corners)}" stroke-linejoin="round"'


# A player's colour never travels without its shape.
_PIECES = (
    '<circle cx="50" cy="50" r="44"',
    '<polygon points="50,5 96,90 4,90" stroke-linejoin="round"',
    '<rect x="9" y="9" width="82" height="82" rx="10"',
    _polygon([47] * 4),
    _polygon([46] * 6, 0),
    _polygon([48, 32] * 5, centre=(50, 53)),
)
_SEAL = (
    f'{_polygon([47.5 + 2.2 * math.cos(i * math.pi / 4) for i in range(96)])} fill="#5a3d17"/>'
    f'{_polygon([44 + 2.2 * math.cos(i * math.pi / 4) for i in range(96)])} fill="{theme.GOLD}"/>'
    '<circle cx="50" cy="50" r="37" fill="#fbe6a0"/>'
)


def panel(canvas: Canvas, rect: FRect, texture: str = "paper", radius: float = 12) -> None:
    canvas.shadow(rect, 3)
    canvas.texture(f"scenery/{texture}", rect, radius)
    frame(canvas, rect, radius)


def frame(canvas: Canvas, rect: FRect, radius: float = 12) -> None:
    canvas.box(rect, theme.EDGE, radius, outline=1.5)
    canvas.box(rect.inflate(-5, -5), theme.faded(theme.TRIM, 0.6), radius - 2, outline=1)


def focus_ring(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect.inflate(12, 12), theme.WHITE, 14, outline=5)
    canvas.box(rect.inflate(10, 10), theme.BLUE, 13, outline=3)


@cache
def _piece_markup(colour: int) -> str:
    shape = _PIECES[colour % len(_PIECES)]
    return f'{shape} fill="{theme.player_colour(colour)}" stroke="{theme.CARD}" stroke-width="7"/>'


def piece(
    canvas: Canvas,
    colour: int,
    centre: Point,
    size: float,
    label: str = "",
    least: float = theme.SMALL_PRINT,
) -> None:
    canvas.vector(_piece_markup(colour), centre, size)
    if label:
        colour %= len(_PIECES)
        drop = size * {1: 0.13, 5: 0.04}.get(colour, 0)
        style = Style("digits", max(least, size * 0.52), theme.PLAYER_INKS[colour])
        canvas.text(label, style, (centre[0], centre[1] + drop), "centre")


def seal(
    canvas: Canvas, points: int | str, centre: Point, size: float, least: float = theme.SMALL_PRINT
) -> None:
    canvas.vector(_SEAL, centre, size)
    digits = size * (0.56 if len(str(points)) < 3 else 0.42)
    canvas.text(str(points), Style("digits", max(least, digits)), centre, "centre")


def tag(canvas: Canvas, words: Text, centre: Point, fill: str, style: Style = theme.SMALL) -> FRect:
    rect = FRect(0, 0, text.width(words, style) + 16, style.size + 7)
    rect.center = centre
    canvas.box(rect, fill, rect.h / 2)
    canvas.text(words, style, centre, "centre")
    return rect
