"""Berries of hedges and wood edges."""

from tools.art.painting.backdrops import Habitat, backdrop
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import picture
from tools.art.painting.drawings.meadow.berries.drupelets import drupelets
from tools.art.painting.palette import WHITE
from tools.art.painting.pen import blob, brush, dot, join, leaf, line, oval, scatter
from tools.art.painting.props.foliage import (
    OVAL,
    TOOTHED,
    Blade,
    along,
    berry,
    blossom,
    calyx,
    leaves,
    spots,
    twig,
)
from tools.art.painting.props.grounds import PAGE, thicket

_FADING = ("#a8ac48", "#d0ac44")
_ROWAN_LEAFLET = Blade((0, 6, 7, 7, 5, 0), veins=0, teeth=10, depth=0.25)


def _briar(canvas: Canvas, cane: str, width: float, colour: str) -> None:
    """A cane with hooked prickles on alternate sides."""
    for index, (x, y, heading) in enumerate(along(cane, 15)):
        side = 1 if index % 2 else -1
        hook = blob(f"-3,0! 4,0! 1,{5 * side} -4,{8.5 * side}! -2,{4 * side}", "#c07858")
        with canvas.placed(x, y, turn=heading):
            canvas.paint(hook, ink=0.4, shadow=0)
    twig(canvas, cane, width, width * 0.6, colour)


@picture("meadow/bramble")
def bramble(canvas: Canvas) -> None:
    """Black, red and green fruit under an arching cane."""
    thicket(canvas, "#f4e0a0", "#d0dc98", "#88a050")
    for x, y, heading in ((44, 108, 120), (128, 42, -40)):
        leaves(
            canvas,
            TOOTHED,
            ["#447c44", "#588c44"],
            *((x, y, 38, heading + fan) for fan in (-68, 68, 0)),
        )
    twig(canvas, "40,68 46,88 44,108", 2.4, 2, "#84504c")
    for stalk in (
        "92,46 98,80 96,112",
        "96,66 126,72 142,92",
        "98,84 126,116 138,142",
        "94,58 78,68 72,82",
    ):
        twig(canvas, stalk, 2.8, 2, "#7c8444")
    _briar(canvas, "-6,122 36,70 96,44 156,50 206,84", 7, "#8c4858")
    for x, y, radius, colour, count in (
        (71, 90, 11, "#a8bc58", 14),
        (145, 102, 17, "#cc3440", 22),
        (140, 156, 20, "#44345c", 26),
        (95, 130, 26, "#3c345c", 32),
    ):
        canvas.paint(calyx(x, y - radius, radius * 0.8, "#88a050"), ink=0.5)
        drupelets(canvas, x, y, radius, colour, count, long=1.2)
    blossom(canvas, 64, 46, 17, "#fce8ec", "#f0b8c8")


@picture("meadow/rowan")
def rowan(canvas: Canvas) -> None:
    """A heavy bunch of scarlet berries beneath feathery leaves."""
    rng = canvas.rng
    backdrop(canvas, Habitat("#88bce0", "#eef4e4", "#a0a8cc", "#b8b8c0", "#b4c090"))
    for stalk, colours in (
        ("104,48 66,62 34,98", ["#508c48", "#68a048"]),
        ("108,46 146,56 176,88", ["#68a048", "#a8b444"]),
        ("100,46 72,30 40,28", ["#d8a838", "#a8b444"]),
    ):
        twig(canvas, stalk, 1.8, 1.2, "#a85840")
        places = along(stalk, 7)[2:]
        for x, y, heading in places:
            leaves(
                canvas, _ROWAN_LEAFLET, colours, (x, y, 24, heading - 65), (x, y, 24, heading + 65)
            )
        x, y, heading = places[-1]
        leaves(canvas, _ROWAN_LEAFLET, colours, (x, y, 24, heading))
    twig(canvas, "170,-6 130,26 104,48 108,76", 7, 3, "#80706c")
    bunch = spots(
        "70,116 148,114 86,106 132,104 108,104 64,133 154,131 76,148 144,148 92,160 "
        "128,162 110,168 82,128 136,128 98,118 121,117 94,143 127,144 110,153 109,133"
    )
    canvas.dab(
        join(line([(108, 72), ((x + 108) / 2, 88), (x, y)], "#94503c", 1.3) for x, y in bunch)
    )
    for x, y in bunch:
        eye = calyx((x - 109) / 10, rng.uniform(2, 6), 2.2)
        berry(canvas, x, y, 10, rng.choice(["#e84420", "#f05c24", "#dc3420"]), eye)


@picture("meadow/rose-hips")
def rose_hips(canvas: Canvas) -> None:
    """Long red hips on a hooked briar, in the first snow."""
    thicket(canvas, "#b8cce0", "#f4f0ec", "#98a4c0")
    for stalk in ("60,162 52,136 44,108", "96,146 122,162 152,166"):
        twig(canvas, stalk, 2.2, 1.4, "#7c6c3c")
        for x, y, heading in along(stalk, 4)[2:]:
            leaves(canvas, TOOTHED, _FADING, (x, y, 21, heading - 70), (x, y, 21, heading + 70))
        leaves(canvas, TOOTHED, _FADING, (x, y, 24, heading))
    for stalk in (
        "96,146 90,124 80,106",
        "104,138 116,112 116,82",
        "112,132 132,134 142,124",
    ):
        twig(canvas, stalk, 3, 2.4, "#7c6c3c")
    _briar(canvas, "-6,196 40,172 84,152 112,132", 7, "#80603c")
    for x, y, turn, colour in (
        (81, 108, -24, "#e04820"),
        (116, 86, 4, "#d82820"),
        (140, 128, 28, "#cc2424"),
    ):
        with canvas.placed(x, y, 1.16, turn):
            # A dog rose drops its sepals before the hip ripens, leaving a dark disc.
            canvas.paint(oval(0, -44, 5.5, 3, "#5c402c") + dot(0, -47, 2, "#5c402c"), ink=0.4)
            canvas.paint(
                blob("0,2 11,-5 15,-19 11,-34 4,-43! -4,-43! -11,-34 -15,-19 -11,-5", colour),
                oval(-4, -14, 6, 11, "#f89040").faint(0.6).wet(3),
                leaf(-8, -17, 17, -78, 3.6, WHITE).faint(0.8),
                oval(0, -43, 6, 2.4, "#40281c"),
                ink=0.8,
                volume=0.8,
            )
    canvas.paint(
        brush("2,186 40,167 74,153", [1, 7, 4, 6, 1], WHITE), ink=0.2, volume=0.4, shadow=0.3
    )
    flakes = join(
        dot(*at, canvas.rng.uniform(0.5, 1.4), WHITE) for at in scatter(canvas.rng, PAGE, 70)
    )
    canvas.dab(flakes.faint(0.85))


@picture("meadow/sloe")
def sloe(canvas: Canvas) -> None:
    """Dusty blue plums tight against a black, spiny branch."""
    thicket(canvas, "#f4c8a8", "#f8e8c8", "#c89878")
    bough, bark = "34,206 74,146 110,98 150,26", "#443438"
    for index, (x, y, heading) in enumerate(along(bough, 10)[1:]):
        # Blackthorn's spines are twigs, set almost square to the branch.
        with canvas.placed(x, y, turn=heading + (78 if index % 2 else -78)):
            canvas.paint(
                brush("0,0 22,-1 48,1", [4.5, 3, 0], bark) + dot(18, -2.5, 1.5, bark),
                ink=0.4,
                shadow=0.2,
            )
    leaves(
        canvas,
        OVAL,
        ["#88a048", "#c0b448"],
        (138, 50, 30, -10),
        (132, 58, 30, -130),
        (92, 118, 34, -170),
        (62, 164, 30, 10),
        (148, 30, 22, -75),
    )
    twig(canvas, bough, 10, 4, bark)
    bloom = oval(-2, -2, 7, 8, "#a4bce4").faint(0.85).wet(2.6)
    crease = line("2,-10 5,-1 3,10", "#242850", 0.5).faint(0.6)
    for x, y in spots("96,78 141,84 120,108 74,124 104,142"):
        berry(canvas, x, y, 16, "#303c74", bloom, crease, dot(3, 8, 0.7, bark), long=1.1)
