"""The flat paint: bare ground, roads, water and patches."""

from itertools import pairwise
from random import Random

import pygame
from pygame import Color, FRect, Surface, Vector2

from game.ui.engine.paint.theme import faded
from game.ui.table.scenery import Patch
from game.ui.table.terrain.brush import Brush
from game.ui.table.terrain.palette import PALETTES, Tones
from game.ui.table.terrain.site import (
    ROAD_RADIUS,
    STEP,
    CoursePoint,
    EdgePoint,
    Site,
    Wave,
    gap,
    spread,
)


def first_wash(size: tuple[int, int], site: Site) -> Surface:
    """Broad light and shade that darkens towards the window's edges."""
    rng, tones = Random("light"), PALETTES[site.scenery.season]["ground"]
    columns, rows = (max(2, round(side / 90)) for side in site.area.size)
    small = Surface((columns, rows), depth=32)
    for x in range(columns):
        for y in range(rows):
            depth = min(x, columns - 1 - x, y, rows - 1 - y, 2) / 2
            light = 0.15 + 0.5 * depth + 0.35 * rng.random()
            small.set_at((x, y), Color(tones.dark).lerp(tones.middle, light))
    return pygame.transform.smoothscale(small, size)


def lay_washes(brush: Brush, site: Site) -> None:
    palette = PALETTES[site.scenery.season]
    _ground(brush, site.area, palette["ground"])
    if site.village:
        _sky(brush, site.village, palette["sky"], palette["lawn"])
    for patch, edge in site.edges:
        _fringe(brush, patch, edge, palette[patch.kind], palette["lawn"])
    _stream(brush, site.stream, palette["water"], palette["road"])
    _roads(brush, site.roads, palette["road"], palette["ground"])
    for patch, edge in site.edges:
        _patch(brush, patch, edge, palette[patch.kind])
        _grass_over_edge(brush, patch, edge, palette[patch.kind], palette["lawn"])
    brush.granulate()


def _ground(brush: Brush, area: FRect, tones: Tones) -> None:
    rng = Random("ground")
    brush.strew(rng, "blot", 190, faded(tones.light, 0.2), spread(rng, area, 190))
    brush.strew(rng, "blot", 130, faded(tones.dark, 0.35), spread(rng, area, 190))
    brush.strew(rng, "blades", 76, faded(tones.dark, 0.7), spread(rng, area, 84))
    brush.strew(rng, "blades", 76, faded(tones.light, 0.55), spread(rng, area, 72))


def _sky(brush: Brush, rect: FRect, sky: Tones, hills: Tones) -> None:
    """Dusk behind the village, without which its roofs would be lost among the hedges."""
    rng = Random("sky")
    size = min(rect.h, rect.w / 2, 90)
    ridge = Wave(rng, size * 5)
    across = range(
        round(rect.left + size / 3), round(rect.right - size / 3), max(1, round(size / 5))
    )
    for name, height, colour in (
        ("dab", 1.1, sky.dark),
        ("dab", 0.6, sky.dark),
        ("glow", 0.6, faded(sky.middle, 0.6)),
        ("glow", 0.35, faded(sky.light, 0.35)),
    ):
        row = (Vector2(x, rect.bottom - size * height) for x in across)
        brush.strew(rng, name, size * 1.1, colour, row)
    row = (Vector2(x, rect.bottom - size * (0.22 * ridge(x) - 0.08)) for x in across)
    brush.strew(rng, "dab", size * 0.7, hills.dark, row)


def _roads(brush: Brush, roads: list[list[CoursePoint]], tones: Tones, grass: Tones) -> None:
    """Each coat goes on every road before the next, so that roads join where they meet."""
    rng, width = Random("roads"), 2 * ROAD_RADIUS
    points = [point for road in roads for point in road]

    def beside(share: float, every: int, stray: float = 0) -> list[Vector2]:
        return [
            at + across * (side * radius * share + rng.uniform(-stray, stray))
            for at, across, radius in points[::every]
            for side in (-1, 1)
        ]

    brush.strew(rng, "blot", width * 1.3, faded(tones.dark, 0.55), beside(0.6, 2, 3))
    brush.strew(rng, "dab", width * 0.8, tones.middle, beside(0.4, 1, 1.2))
    brush.strew(rng, "blot", width * 0.8, faded(tones.light, 0.6), beside(0.3, 5, 4))
    for road in roads:
        for side in (-1, 1):
            _rut(brush, rng, [at + across * side * r * 0.45 for at, across, r in road], tones)
    for colour in (tones.dark, tones.light):
        brush.strew(rng, "grit", width, colour, beside(0.2, 7, 3))
    crown = [at for at in beside(0, 3, 1.5) if rng.random() < 0.3]
    brush.strew(rng, "tuft", 13, faded(grass.light, 0.9), crown)
    for colour in (grass.middle, grass.light):
        verge = [at for at in beside(1.05, 2, 2) if rng.random() < 0.4]
        brush.strew(rng, "tuft", 20, colour, verge)


def _rut(brush: Brush, rng: Random, line: list[Vector2], tones: Tones) -> None:
    """It deepens and fades as it goes, and its near lip catches the light."""
    depth = Wave(rng, 130)
    for index, (start, end) in enumerate(pairwise(line)):
        places = [start.lerp(end, share / 3) for share in range(3)]
        strength = round(depth(index * STEP) * 4) / 10
        lip = (at + Vector2(1, 2.5) for at in places)
        brush.strew(rng, "dab", 3, faded(tones.light, strength * 2), lip)
        brush.strew(rng, "dab", 4 + strength * 6, faded(tones.dark, strength), places)


def _stream(brush: Brush, course: list[CoursePoint], water: Tones, bank: Tones) -> None:
    rng = Random("stream")
    for share, extra, colour, stray in (
        (2.5, 13, faded(bank.dark, 0.5), 3),
        (2.5, 6, bank.middle, 2.5),
        (2.5, 0, water.dark, 1),
        (1.8, 0, faded(water.middle, 0.55), 1.5),
        (0.9, 0, faded(water.light, 0.07), 4),
    ):
        for at, across, radius in course:
            place = at + across * rng.uniform(-stray, stray)
            brush.strew(rng, "dab", radius * share + extra, colour, [place])
    ripples = (at + across * radius * rng.uniform(-0.5, 0.5) for at, across, radius in course[::3])
    brush.strew(rng, "ripple", 13, faded(water.light, 0.4), ripples)


def _fringe(brush: Brush, patch: Patch, edge: list[EdgePoint], tones: Tones, lawn: Tones) -> None:
    """Where a patch's paint has crept into the ground around it."""
    rng = Random(f"fringe {patch}")
    places = (at + outward * rng.uniform(-6, 6) for at, outward in edge[::3])
    brush.strew(rng, "blot", 58, faded(lawn.dark, 0.6), places)
    places = (at - outward * rng.uniform(0, 7) for at, outward in edge[::2])
    brush.strew(rng, "blot", 28, faded(tones.dark, 0.5), places)


def _patch(brush: Brush, patch: Patch, edge: list[EdgePoint], tones: Tones) -> None:
    rng, rect = Random(f"patch {patch}"), FRect(patch.bounds)

    def inside(size: float, pitch: float) -> list[Vector2]:
        margin = min(size * 0.4, min(rect.size) * 0.45)
        places = spread(rng, rect.inflate(-2 * margin, -2 * margin), pitch)
        return [at for at in places if gap(patch, at) <= 1 - margin]

    brush.fill([at - outward * 3 for at, outward in edge], tones.middle)
    brush.strew(rng, "dab", 18, tones.middle, (at - outward * 6 for at, outward in edge))
    for size, colour, strength in (
        (150, tones.light, 0.4),
        (100, tones.dark, 0.3),
        (56, tones.light, 0.25),
    ):
        pool = min(size, *rect.size)
        brush.strew(rng, "blot", pool, faded(colour, strength), inside(pool, 60 + pool / 2))
    # Pigment gathers at the edge of a wash.
    shore = (at - outward * rng.uniform(9, 15) for at, outward in edge[::2])
    brush.strew(rng, "blot", 36, faded(tones.dark, 0.3), shore)
    texture = "blades" if patch.kind in ("lawn", "meadow") else "grit"
    clump = min(70, *rect.size)
    for colour in (tones.dark, tones.light):
        brush.strew(rng, texture, clump, faded(colour, 0.8), inside(clump, 54))
    if patch.kind == "clearing":
        firelight = min(rect.size) * 1.1
        brush.strew(rng, "glow", firelight, faded(tones.light, 0.8), [Vector2(rect.center)])


def _grass_over_edge(
    brush: Brush, patch: Patch, edge: list[EdgePoint], tones: Tones, lawn: Tones
) -> None:
    """A patch's own grass breaks its far edge, and darker grass its near one."""
    rng = Random(f"grass {patch}")
    grassy = patch.kind in ("lawn", "meadow")
    for at, outward in edge:
        if grassy and outward.y < 0.5 and rng.random() < 0.7:
            colour = rng.choice((tones.dark, tones.middle))
            brush.strew(rng, "tuft", rng.choice((18, 26)), colour, [at - outward * 3])
        elif rng.random() < 0.6:
            colour = rng.choice((lawn.dark, lawn.dark, lawn.middle))
            root = at + outward * rng.uniform(0, 4) + Vector2(0, 2)
            brush.strew(rng, "tuft", rng.choice((16, 24)), colour, [root])
