"""What stirs on the ground. Each frame moves only a few small pieces, so few pixels are painted."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from pygame import FRect, Vector2

from game.ui.engine.paint.canvas import Point
from game.ui.engine.paint.theme import faded
from game.ui.table.scenery import Scenery
from game.ui.table.terrain.palette import PALETTES
from game.ui.table.terrain.pieces import Piece, Stamp
from game.ui.table.terrain.site import gap, is_bare, rim, spread, stream_course

_PLANTS = 16
_GLINTS = 6
_DRIFTERS = 6

_GUST = (-5, -10, -14, -14, -10, -4, 3, 7, 7, 3, -2, -4, -2)
"""A plant's lean in degrees, frame by frame, as the wind passes."""
_FRAMES_BETWEEN_GUSTS = 48
_GLINT = (0.25, 0.5, 0.75, 0.75, 0.75, 0.5, 0.5, 0.25)
_FRAMES_BETWEEN_GLINTS = 30
_DRIFT_FRAMES = 84
_DRIFT_PLACES = 24


@dataclass(frozen=True)
class _Cast:
    plants: list[tuple[str, Vector2]]
    """Each with the kind of patch that it stands by, from the left."""
    glints: list[Vector2]
    drift_starts: list[Vector2]


def stamps(scenery: Scenery, size: Point, frame: int) -> Iterator[Stamp]:
    # Finding the places takes most of a frame, and no season changes them.
    cast, palette = _cast(replace(scenery, season="spring"), size), PALETTES[scenery.season]
    for index, (kind, at) in enumerate(cast.plants):
        green = palette["meadow"].dark if kind == "meadow" else palette["lawn"].light
        flowers = Piece("flowers", index % 3 * 3 + 1, 36)
        plant = Stamp(flowers if index % 2 else Piece("tuft", 6, 40, green), at)
        # The gust crosses the table from the left, reaching one plant at a time.
        age = (frame - index * _FRAMES_BETWEEN_GUSTS // _PLANTS) % _FRAMES_BETWEEN_GUSTS
        yield plant._replace(degrees=_GUST[age]) if age < len(_GUST) else plant
    light = palette["water"].light
    for index, at in enumerate(cast.glints):
        age = (frame + index * _FRAMES_BETWEEN_GLINTS // _GLINTS) % _FRAMES_BETWEEN_GLINTS
        if age < len(_GLINT):
            piece = Piece("ripple", index % 2, 14, faded(light, _GLINT[age]))
            yield Stamp(piece, at + Vector2(0, age * 0.6))
    for index in range(_DRIFTERS if cast.drift_starts else 0):
        flight, age = divmod(frame + index * _DRIFT_FRAMES // _DRIFTERS, _DRIFT_FRAMES)
        start = cast.drift_starts[(flight * _DRIFTERS + index) % len(cast.drift_starts)]
        yield _drifter(scenery, index, start, age / _DRIFT_FRAMES)


def _drifter(scenery: Scenery, index: int, start: Vector2, progress: float) -> Stamp:
    """It fades in and out, so that its leap to the next start is not seen."""
    opacity = min(4, round(8 * math.sin(math.pi * progress))) / 4
    swing = math.sin(progress * 9 + index * 2)
    piece = Piece("drifter", index, 20, faded("#ffffff", opacity))
    if scenery.season == "autumn":
        fall = Vector2(40 * progress + 12 * swing, 80 * progress - 40)
        return Stamp(piece, start + fall, round(swing * 2) * 20)
    if scenery.season == "winter":
        return Stamp(piece, start + Vector2(14 * progress + 7 * swing, 84 * progress - 42))
    return Stamp(piece, start + Vector2(50 * progress - 25, 11 * swing).rotate(index * 100))


@lru_cache(maxsize=4)
def _cast(scenery: Scenery, size: Point) -> _Cast:
    """It keeps off the middle of the patches, where cards would hide it."""
    rng = Random("life")
    width, height = size
    village = FRect(scenery.village or (0, 0, 0, 0)).inflate(0, 20)

    def shows(at: Vector2) -> bool:
        on_screen = 6 < at.x < width - 6 and 14 < at.y < height
        clear = all(gap(patch, at) > -6 for patch in scenery.patches)
        return on_screen and clear and not (is_bare(scenery, at, 14) or village.collidepoint(at))

    rims = [(patch.kind, point) for patch in scenery.patches for point in rim(patch)[::9]]
    rims = [(kind, point) for kind, point in rims if shows(point.at)]
    chosen = rng.sample(rims, min(_PLANTS, len(rims)))
    plants: list[tuple[str, Vector2]] = [(kind, at + Vector2(0, 5)) for kind, (at, _) in chosen]
    water = [point.at for point in stream_course(scenery)[::5] if shows(point.at)]
    starts = [at + outward * 8 for _, (at, outward) in rims]
    starts += filter(shows, spread(rng, FRect((0, 0), size), 130))
    return _Cast(
        sorted(plants, key=lambda plant: plant[1].x),
        rng.sample(water, min(_GLINTS, len(water))),
        rng.sample(starts, min(_DRIFT_PLACES, len(starts))),
    )
