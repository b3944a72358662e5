"""Chooses where the hedges, trees, flowers, stones and houses stand."""

from collections.abc import Iterator
from random import Random

from pygame import FRect, Vector2

from game.ui.table.scenery import Patch
from game.ui.table.terrain.pieces import Piece, Stamp
from game.ui.table.terrain.site import STEP, EdgePoint, Site, Wave, gap, is_bare, rim, spread

_SHADES = ("#b4bcbc", "#ccd2d0", "#e4e8e4")
_DEEP_SHADES = ("#909c9c", "#acb4b4")
_REACH = 0.36
"""How far a plant's leaves reach from its middle, as a share of its size."""
_LAWN_OVERLAP = 12
"""Light text can be read on a bush too, so one may lean over a lawn."""


def planting(site: Site) -> list[Stamp]:
    """From back to front."""
    standing = [*_border(site), *_undergrowth(site), *_banks(site)]
    for patch, edge in site.edges:
        standing += [*_hedge(site, patch, edge), *_flower_beds(site, patch, edge)]
    standing.sort(key=lambda stamp: stamp.centre.y + stamp.piece.size / 4)
    allowed = (
        stamp
        for stamp in (*_litter(site), *standing)
        if not is_bare(site.scenery, stamp.centre, stamp.piece.size * _REACH)
    )
    return [*_bridges(site), *allowed, *_village(site.village)]


def _any(rng: Random, name: str, size: float, at: Vector2, *shades: str) -> Stamp:
    return Stamp(Piece(name, rng.randrange(12), size, rng.choice(shades or _SHADES)), at)


def _litter(site: Site) -> Iterator[Stamp]:
    """It is fainter on dark ground, where it could be taken for part of a word."""
    rng = Random("litter")
    for at in spread(rng, site.area, 56 if site.scenery.season == "autumn" else 76):
        under = [patch.kind for patch in site.patches if gap(patch, at) < -8]
        if "clearing" not in under and not site.village.inflate(0, 40).collidepoint(at):
            yield _any(rng, "litter", 52, at, "#ffffffc0" if "meadow" in under else "#ffffff68")


def _border(site: Site) -> Iterator[Stamp]:
    """A wood's edge round the window, which draws back where a patch needs the room."""
    rng = Random("border")
    depth = Wave(rng, 330)
    for index, (at, outward) in enumerate(rim(Patch("lawn", tuple(site.area)))):
        if index % 4:
            continue
        swell = depth(index * STEP)
        size = rng.choice((48, 60, 72))
        for inset in (26 * swell - 6, 0, -8, -16):
            centre = at - outward * inset
            if site.room(centre, _LAWN_OVERLAP) > size * _REACH:
                yield _any(rng, "bush", size, centre, *_DEEP_SHADES)
                break
        size, centre = rng.choice((104, 128)), at - outward * rng.uniform(-6, 14)
        if index % 12 == 0 and swell > 0.5 and site.room(centre) > size * 0.45:
            yield _any(rng, "tree", size, centre, *_DEEP_SHADES)


def _hedge(site: Site, patch: Patch, edge: list[EdgePoint]) -> Iterator[Stamp]:
    """Stretches of hedge, at the corners and wherever two patches lie close."""
    rng = Random(f"hedge {patch}")
    stretch = Wave(rng, 380)
    for index, (at, outward) in list(enumerate(edge))[::3]:
        corner = patch.kind != "clearing" and outward.x * outward.y != 0
        divides = site.room(at + outward * 26) < 6
        if not (corner or stretch(index * STEP) > (0.3 if divides else 0.62)):
            continue
        for size in (rng.choice((40, 48)), 34, 26):
            centre = at + outward * (size * 0.2 + rng.uniform(-2, 2))
            if site.room(centre, _LAWN_OVERLAP) > size * _REACH - 4:
                yield _any(rng, "bush", size, centre)
                break


def _flower_beds(site: Site, patch: Patch, edge: list[EdgePoint]) -> Iterator[Stamp]:
    """Drifts of one flower each along a patch's edge, and stones."""
    rng = Random(f"flowers {patch}")
    drift, grassy = Wave(rng, 210), patch.kind in ("lawn", "meadow")
    for index, (at, outward) in enumerate(edge):
        if site.room_by_ways(at) < 8 or site.village.collidepoint(at):
            continue
        if grassy and drift(index * STEP) > 0.6 and rng.random() < 0.4:
            depth = rng.uniform(-2, 16 if patch.kind == "meadow" else 2)
            root = at - outward * depth + Vector2(0, 4)
            shade = "#ffffff" if patch.kind == "meadow" else _SHADES[1]
            yield Stamp(Piece("flowers", index // 20, rng.choice((26, 32)), shade), root)
        elif rng.random() < (0.02 if grassy else 0.1):
            yield _any(rng, "stones", rng.choice((14, 20, 26)), at + outward * 2, "#ffffff")
    if patch.kind == "meadow":
        for at in spread(rng, FRect(patch.bounds).inflate(-40, -40), 84):
            yield _any(rng, "flowers", rng.choice((20, 26)), at, "#ffffffb0")
    elif patch.kind == "earth":
        for at in spread(rng, FRect(patch.bounds).inflate(-30, -30), 70):
            yield _any(rng, rng.choice(("stones", "fern")), rng.choice((14, 22)), at, "#ffffff70")


def _undergrowth(site: Site) -> Iterator[Stamp]:
    rng = Random("undergrowth")
    for at in spread(rng, site.area, 78):
        name, size = rng.choice((("fern", 46), ("fern", 36), ("flowers", 28), ("stones", 22)))
        if site.room(at) > 14 and site.area.inflate(-90, -110).collidepoint(at):
            yield _any(rng, name, size, at, "#d0d8d4c0")


def _banks(site: Site) -> Iterator[Stamp]:
    rng = Random("banks")
    for at, across, radius in site.stream[::3]:
        name, size = rng.choice((("reeds", 40), ("stones", 14), ("stones", 20), ("fern", 28)))
        bank = at + across * rng.choice((-1, 1)) * (radius + 1)
        if rng.random() < 0.7 and all(gap(patch, bank) > -5 for patch in site.patches):
            yield _any(rng, name, size, bank, "#ffffff")


def _bridges(site: Site) -> Iterator[Stamp]:
    for road in site.roads:
        wet = [
            point
            for point in road
            if any(point.at.distance_to(at) < radius for at, _, radius in site.stream)
        ]
        if wet:
            at, across, _ = wet[len(wet) // 2]
            if all(gap(patch, at) > 16 for patch in site.patches):
                yield Stamp(Piece("bridge", 0, 58), at, across.angle_to((0, 1)))


def _village(rect: FRect) -> list[Stamp]:
    """Houses before a few trees, with the church and the windmill towards its ends."""
    if not rect:
        return []
    rng = Random("village")
    tallest = min(rect.h * 1.2, rect.w, 130)

    def row(name: str, variants: list[int], share: float, shade: str) -> Iterator[Stamp]:
        for index, variant in enumerate(variants):
            along = (index + rng.uniform(0.35, 0.65)) / len(variants)
            size = round(tallest * share * (1 if variant < 2 else rng.uniform(0.8, 1)))
            x = rect.x + size * 0.15 + (rect.w - size * 0.3) * along
            yield Stamp(Piece(name, variant, size, shade), Vector2(x, rect.bottom - size * 0.42))

    count = max(2, round(rect.w / tallest / 0.8))
    houses = [2 + index % 6 for index in range(count)]
    houses[count // 5], houses[-1 - count // 6] = 0, 1
    trees = [rng.randrange(2, 6) for _ in range(count * 2 // 3)]
    gardens = (
        _any(rng, "bush", round(tallest * rng.choice((0.18, 0.24))), at)
        for at in spread(rng, FRect(rect.x, rect.bottom - tallest / 14, rect.w, 3), tallest / 2.5)
    )
    # The trees at its ends hide the edges of the sky.
    ends = (
        Stamp(Piece("tree", 0, tallest * 1.1, _SHADES[0]), Vector2(x, rect.bottom - tallest * 0.45))
        for x in (rect.left + tallest / 5, rect.right - tallest / 5)
    )
    behind = row("tree", trees, 0.6, _DEEP_SHADES[1])
    return [*behind, *ends, *row("house", houses, 1, "#ffffff"), *gardens]
