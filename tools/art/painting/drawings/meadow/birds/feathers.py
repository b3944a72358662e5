"""Wings, tails and crests, built feather by feather so that any pose is only a few curves."""

import math
from dataclasses import dataclass

import numpy as np

from tools.art.painting.canvas import Canvas
from tools.art.painting.curves import Landmarks, Point, Polyline, along, spline
from tools.art.painting.palette import INK, WHITE
from tools.art.painting.pen import Shape, blob, box, join, leaf, line, oval, poly

# Its hind edge is cut into feather tips, or it would sit on the wing like a pad.
_SHOULDER = (
    "-8,2 -1,-26 12,-42 27,-40! 21,-30! 30,-22! 23,-13! 33,-4! 26,4! 38,14! 31,21! 46,33! 38,36!"
    " 44,43! 20,45 2,30"
)


@dataclass(frozen=True)
class Vane:
    """One feather's pattern. `bands` are (start, end, colour), with 0 the root and 1 the tip."""

    colour: str
    bands: tuple[tuple[float, float, str], ...] = ()
    fringe: str | None = None


@dataclass(frozen=True)
class Wing:
    """A wing's rows of feathers, from the tip to the shoulder."""

    primaries: Vane
    secondaries: Vane
    coverts: Vane
    shoulder: str
    spots: str | None = None


def tipped(colour: str, tip: str, share: float = 0.2) -> Vane:
    """A feather whose last `share` is another colour. A row of them makes a wing bar."""
    return Vane(colour, ((1 - share, 1.1, tip),))


def barred(colour: str, bar: str, count: int, share: float = 0.4) -> Vane:
    """A feather crossed by `count` bars, which cover `share` of it."""
    return Vane(colour, tuple(((n - share) / count, n / count, bar) for n in range(1, count + 1)))


def fan(
    canvas: Canvas, roots: Landmarks, tips: Landmarks, count: int, width: float, vane: Vane
) -> None:
    """A row of feathers from one curve to another, the last on top."""
    _row(canvas, along(roots, count), along(tips, count), width, vane)


def folded_wing(canvas: Canvas, shoulder: Point, tip: Point, depth: float, wing: Wing) -> None:
    """The closed wing of a bird that faces right, `depth` across at its broadest."""
    axis = np.subtract(tip, shoulder)
    to_back = np.array([-axis[1], axis[0]]) / np.linalg.norm(axis) * depth

    def fitted(plan: Polyline) -> Polyline:
        """From per cent of the wing's length and depth to the page."""
        return np.asarray(shoulder + plan @ np.array([axis, to_back]) / 100)

    for roots, tips, count, width, vane in (
        ("20,-34 30,0", "100,0 88,10 76,16", 5, 0.24, wing.primaries),
        ("18,-32 22,30", "66,-18 75,8 70,28 58,40", 6, 0.24, wing.secondaries),
        ("10,-32 12,32", "40,-36 44,-4 38,40", 7, 0.2, wing.coverts),
    ):
        ends = fitted(along(roots, count)), fitted(along(tips, count))
        _row(canvas, *ends, depth * width, vane)
    cap = fitted(spline(_SHOULDER, closed=True)[:-1])
    starts = fitted(np.array([(x, y + x % 3 * 6) for x in (3, 10, 17) for y in range(-36, 40, 16)]))
    _shoulder(canvas, cap, starts, starts + axis * 0.09, wing)


def spread_wing(
    canvas: Canvas, arm: str, inner: str, outer: str, wing: Wing, width: float = 8, fingers: int = 8
) -> None:
    """An open wing.

    `arm` is the leading edge from the body to the wrist. The secondaries end on `inner` and the
    primaries on `outer`; both run outwards. Few `fingers` leave an eagle's slots between them.
    """
    secondaries = 9
    bones = along(arm, secondaries)
    roots = np.vstack([bones, np.repeat(bones[-1:], fingers, axis=0)])
    tips = np.vstack([along(inner, secondaries), along(outer, fingers)])

    def reach(share: float) -> Polyline:
        return np.asarray(roots + (tips - roots) * share)

    # A web behind the feathers keeps the sky from showing between their roots.
    canvas.dab(poly([*bones, *reach(0.7)[::-1]], wing.secondaries.colour))
    hand, forearm = slice(None, secondaries - 1, -1), slice(secondaries - 1, None, -1)
    _row(canvas, roots[hand], tips[hand], width, wing.primaries)
    _row(canvas, reach(0.1)[forearm], tips[forearm], width, wing.secondaries)
    _row(canvas, reach(0.05)[::-1], reach(0.54)[::-1], width * 0.8, wing.coverts)
    lead = bones - (tips - roots)[:secondaries] * 0.06
    cap = np.vstack([lead, reach(0.33)[::-2]])
    starts, ends = np.vstack([reach(0.04), reach(0.18)]), np.vstack([reach(0.15), reach(0.3)])
    _shoulder(canvas, cap, starts, ends, wing)


def _shoulder(canvas: Canvas, cap: Polyline, starts: Polyline, ends: Polyline, wing: Wing) -> None:
    """The smallest feathers, which are only touches of the brush on one shape."""
    touches = []
    for start, end in zip(starts + canvas.rng.normal(0, 0.6, starts.shape), ends, strict=True):
        length, degrees = math.dist(start, end), _heading(start, end)
        if wing.spots:
            touches.append(leaf(*start, length * 0.65, degrees, 2, wing.spots).faint(0.8))
        else:
            colour = canvas.rng.choice([INK, WHITE])
            touches.append(leaf(*start, length, degrees, 3, colour).faint(0.13))
    canvas.paint(blob(cap, wing.shoulder), join(touches), ink=0.25, volume=0.1, shadow=0.2)


def _row(canvas: Canvas, roots: Polyline, tips: Polyline, width: float, vane: Vane) -> None:
    for root, tip in zip(roots, tips, strict=True):
        length = math.dist(root, tip) * canvas.rng.uniform(0.98, 1.02)
        with canvas.placed(*root, turn=_heading(root, tip)):
            canvas.paint(*_feather(length, width, vane), ink=0.42, volume=0, shadow=0.2)


def _feather(length: float, width: float, vane: Vane) -> list[Shape]:
    """A feather that lies along the x axis: its silhouette, then its markings."""
    taper = max(length - width * 0.8, length * 0.75)
    side = [(0, width * 0.2), (length * 0.45, width * 0.5), (taper, width * 0.4)]
    outline = [*side, (length, 0), *((x, -y) for x, y in reversed(side))]
    shapes = [blob(outline, vane.colour)]
    for start, end, colour in vane.bands:
        shapes.append(box(start * length, -width, (end - start) * length, 2 * width, colour))
    if vane.fringe:
        shapes.append(line(outline, vane.fringe, width * 0.34).faint(0.85))
    sheen = oval(length * 0.55, width * 0.25, length * 0.45, width * 0.2, WHITE).faint(0.1)
    return [*shapes, sheen, line([(0, 0), (taper, 0)], INK, 0.3).faint(0.25)]


def _heading(start: Polyline, end: Polyline) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
