"""Berries of windswept places."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.curves import polar
from tools.art.painting.palette import BEAM
from tools.art.painting.pen import brush, dot, join, line, oval
from tools.art.painting.props.foliage import NARROW, along, berry, leaves, spots, twig
from tools.art.painting.props.grounds import MARRAM, crag, dunes, water
from tools.art.painting.props.nature import tufts


@picture("meadow/sea-buckthorn")
def sea_buckthorn(canvas: Canvas) -> None:
    """Orange berries packed round the stems, under silvery leaves, on a dune by the sea."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#84c0e0", "#e8f4f0", "#d8ecf0", "#d8ecf0", "#d8ecf0"))
    water(canvas, 110, "#68b0c8", "#c0e8dc")
    dunes(canvas, 146)
    canvas.dab(oval(102, 187, 24, 3, BEAM).faint(0.3).wet(1))
    for stem, first in (
        ("98,186 76,140 60,84", 5),
        ("100,186 132,146 156,92", 5),
        ("98,188 104,120 110,44", 3),
    ):
        places = along(stem, 14)
        twig(canvas, stem, 6, 2.4, "#6c5848")
        for x, y, heading in places[7::2]:
            leaves(
                canvas,
                NARROW,
                ["#88a890", "#b0c4ac"],
                *((x, y, 33, heading + rng.normal(fan, 9)) for fan in (-48, 48)),
            )
        x, y, heading = places[-1]
        leaves(canvas, NARROW, ["#9cb8a0"], (x, y, 30, heading - 12), (x, y, 26, heading + 16))
        for index, (x, y, heading) in enumerate(places[first:11]):
            for offset in (-9, 9, 0) if index % 2 else (-6, 6):
                at = polar(x, y + rng.normal(0, 1), offset, heading + 90)
                berry(
                    canvas,
                    *at,
                    6,
                    rng.choice(["#f88c18", "#fca424", "#f07818"]),
                    dot(2, 6, 1, BEAM),
                    long=1.15,
                )
    tufts(canvas, (82, 188, 116, 192), 6, 14, MARRAM)


@picture("meadow/juniper")
def juniper(canvas: Canvas) -> None:
    """Sharp needles in threes, with ripe blue cones and younger green ones."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#e8d8b0", "#fcf4dc", "#b8b8c8", "#bcbcb4", "#b0b0a8"))
    for shoot in (
        "92,150 62,116 44,76",
        "96,140 140,122 168,88",
        "100,112 82,76 80,44",
        "88,184 100,116 128,40",
    ):
        twig(canvas, shoot, 5, 2, "#8c5c3c")
        for x, y, heading in along(shoot, 10)[2:]:
            with canvas.placed(x, y, turn=heading + rng.normal(0, 6)):
                tips = [polar(0, 0, 21, angle) for angle in (-58, rng.normal(0, 16), 58)]
                whorl = join(brush([(0, 0), tip], [2.6, 3.4, 2.4, 0], "#3c7850") for tip in tips)
                # The single white band on each needle is the species' mark.
                bands = join(brush([(0, 0), tip], [0.6, 1, 0], "#d8ecd8") for tip in tips)
                canvas.paint(whorl, bands, ink=0.3, volume=0, shadow=0.25)
    seam = join(line([(1, 2), polar(1, 2, 4, angle)], "#d0dcec", 0.8) for angle in (-90, 30, 150))
    for x, y in spots("76,82 150,112 124,60"):
        berry(canvas, x, y, 8.5, "#a8c078", seam)
    for x, y in spots("104,90 127,100 84,122 112,122"):
        berry(canvas, x, y, 12.5, "#404c80", oval(-2, -2, 7, 7, "#98acd0").faint(0.7).wet(2), seam)
    for x, y, size in (
        (26, 168, 30),
        (168, 166, 32),
        (122, 180, 30),
        (70, 188, 34),
        (178, 200, 26),
        (10, 202, 24),
    ):
        crag(canvas, x, y, size, "#c0bcb4")
