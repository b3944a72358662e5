"""Writes Meadow's rule symbols to `assets/symbols/`: `python -m tools.art.painting.symbols`.

Each is a bold silhouette on a page of 100 by 100 that must read at 18 pixels by shape alone.
The game recolours one by replacing the text of its two colours, so no others may appear.
"""

from pathlib import Path

from tools.art.painting.curves import polar
from tools.art.painting.pen import Shape, blob, box, brush, dot, join, leaf, line, oval, poly

SYMBOLS = Path(__file__).resolve().parents[3] / "assets" / "symbols"

INK = "#000000"
CUT = "#ffffff"
_MIDDLE = 50


def _beetle() -> Shape:
    body = oval(50, 62, 24, 32, INK) + oval(50, 27, 14, 12, INK)
    feeler = line("56,20 62,9 70,5", INK, 6)
    legs = join(
        line(leg, INK, 7) for leg in ("66,44 82,38! 86,26", "70,60 93,60", "66,76 82,82! 85,93")
    )
    wing_cases = line("50,42 50,92", CUT, 5) + line("35,40 65,40", CUT, 4)
    return body + (feeler + legs).mirrored(_MIDDLE) + wing_cases


def _grub() -> Shape:
    segments = ((13, 74, 12), (31, 79, 16), (54, 78, 18), (71, 61, 17), (70, 35, 22))
    feelers = line("62,18 52,5", INK, 6) + line("78,18 88,5", INK, 6)
    creases = join(line(crease, CUT, 3) for crease in ("20,69 18,81", "42,72 41,86", "59,65 68,75"))
    return (
        join(dot(*segment, INK) for segment in segments) + feelers + creases + dot(78, 34, 6, CUT)
    )


def _frog() -> Shape:
    body = oval(50, 42, 36, 21, INK) + oval(50, 68, 24, 23, INK)
    leg = blob("72,86 74,68 90,57 95,68 86,87", INK) + line("64,90 94,90", INK, 8)
    eye = dot(70, 22, 14, INK) + dot(70, 22, 6, CUT)
    return body + (leg + eye).mirrored(_MIDDLE) + line("28,44 50,53 72,44", CUT, 5)


def _butterfly() -> Shape:
    forewing = blob("54,46! 68,22 94,14 97,34 83,51 54,54!", INK) + dot(81, 32, 6, CUT)
    hindwing = blob("54,57! 80,58 86,76 72,90 58,78", INK)
    feeler = line("51,32 59,11", INK, 4)
    return (forewing + hindwing + feeler).mirrored(_MIDDLE) + oval(50, 54, 5, 26, INK)


def _bird() -> Shape:
    body = blob("98,32! 83,38! 82,58 64,76 38,74 24,64! 2,38! 34,46 50,36 56,20 70,14 83,25!", INK)
    legs = line("48,74 46,92! 38,92", INK, 5) + line("62,72 64,92! 72,92", INK, 5)
    return body + legs + dot(70, 28, 4.5, CUT)


def _raptor() -> Shape:
    wing = poly("49,36 66,40 81,20 99,5 98,24 90,28 96,38 86,41 89,52 78,53 78,62 49,66", INK)
    tail = poly("49,60 59,60 70,90 49,98", INK)
    head = blob("38,42! 39,16 46,5 61,5 71,11 72,24! 65,19! 58,23! 61,42!", INK)
    return (wing + tail).mirrored(_MIDDLE) + head + poly("49,10 60,12 54,17", CUT)


def _paw() -> Shape:
    pad = blob("50,48 66,58 79,78 68,91 50,86 32,91 21,78 34,58", INK)
    toes = blob("67,7 75,22 63,41 54,27", INK) + blob("93,33 97,48 82,62 78,47", INK)
    return pad + toes.mirrored(_MIDDLE)


def _wolf() -> Shape:
    # In profile, with a ruff and open jaws: from the front, any prick-eared head is a fox.
    head = blob(
        "28,24! 33,2! 47,19! 54,4! 62,25! 70,36! 98,47! 94,58! 64,60! 68,66! 88,66! 84,73! 58,76!"
        " 52,85 50,99! 40,87! 31,96! 27,81! 12,86! 16,69! 2,68! 13,52! 4,48! 16,34",
        INK,
    )
    return head + poly("49,35 63,41 53,46", CUT)


def _flower() -> Shape:
    petals = join(dot(*polar(50, 53, 30, angle), 17.5, INK) for angle in range(-90, 270, 72))
    return petals + dot(50, 53, 24, INK) + dot(50, 53, 16, CUT) + dot(50, 53, 9, INK)


def _berries() -> Shape:
    # A tapering bunch: a pair on stalks would be cherries, and a ring would be the flower.
    rows = ((39, (21, 50, 79)), (63, (35.5, 64.5)), (86, (50,)))
    fruit = join(dot(x, y, 13.6, INK) for y, xs in rows for x in xs)
    sprig = leaf(50, 21, 40, -22, 16, INK).mirrored(_MIDDLE) + line("50,28 50,14", INK, 6)
    return fruit + sprig


def _mushroom() -> Shape:
    cap = blob("3,54! 16,22 50,7 84,22 97,54!", INK)
    stem = blob("38,59! 62,59! 67,88 50,96 33,88", INK)
    return cap + stem + dot(31, 35, 7, CUT) + dot(54, 24, 6, CUT) + dot(72, 40, 6, CUT)


def _tree() -> Shape:
    half = poly("50,1 73,30 62,30 84,56 70,56 94,82 58,82 58,99 49,99", INK)
    return half.mirrored(_MIDDLE)


def _house() -> Shape:
    walls = poly("50,6 68,23 68,12 80,12 80,34 98,52 84,52 84,92 16,92 16,52 2,52", INK)
    return walls + box(40, 60, 20, 33, CUT)


def _fence() -> Shape:
    pales = join(
        poly([(x, 92), (x, 26), (x + 10, 8), (x + 20, 26), (x + 20, 92)], INK) for x in (6, 40, 74)
    )
    return pales + box(0, 38, 100, 10, INK) + box(0, 68, 100, 10, INK)


def _litterfall() -> Shape:
    blade = blob("20,80! 15,50 42,18 95,5! 82,58 50,85", INK)
    veins = line("28,72 70,30", CUT, 5) + line("41,38 42,58! 62,59", CUT, 4)
    return blade + line("6,94 22,78", INK, 7) + veins


def _grass() -> Shape:
    blades = ("62,92 72,62 97,40", "38,92 28,64 3,44", "46,92 42,50 26,12", "54,92 58,46 70,5")
    return join(brush(blade, [15, 13, 1], INK) for blade in blades) + box(33, 86, 34, 8, INK)


def _sands() -> Shape:
    grains = ((18, 38), (38, 18), (60, 30), (80, 14), (84, 46))
    heap = blob("0,90! 22,66 48,51 74,68 100,90!", INK)
    return heap + join(dot(x, y, 7, INK) for x, y in grains)


def _rocks() -> Shape:
    boulder = poly("2,88 8,46 30,14 56,20 70,48 52,58 44,88", INK)
    cobble = poly("52,88 59,64 80,54 96,68 98,88", INK)
    return boulder + cobble + line("33,25 35,44! 21,60", CUT, 4)


def _wetlands() -> Shape:
    crests = ((6, 5), (22, -6), (40, 5), (60, -6), (78, 5), (94, -5))
    return join(line([(x, y + dy) for x, dy in crests], INK, 11) for y in (22, 50, 78))


def _road() -> Shape:
    dashes = (("50,15 50,23", 5), ("50,38 50,50", 7), ("50,67 50,83", 9))
    track = poly("36,6 64,6 96,94 4,94", INK)
    return track + join(line(dash, CUT, width) for dash, width in dashes)


def _landscape() -> Shape:
    peaks = poly("0,86 34,22 56,60 70,42 100,86", INK)
    return peaks + dot(76, 19, 13, INK) + line("26,53 34,59! 42,52", CUT, 5)


def _discovery() -> Shape:
    pouch = blob("38,36! 62,36! 84,58 88,84 50,96 12,84 16,58", INK)
    gather = poly("38,30 26,6 42,11 50,4 58,11 74,6 62,30", INK)
    return pouch + gather + poly("50,48 55,62 68,67 55,72 50,86 45,72 32,67 45,62", CUT)


def symbols() -> dict[str, Shape]:
    """Every symbol, by name."""
    return {
        "beetle": _beetle(),
        "grub": _grub(),
        "frog": _frog(),
        "butterfly": _butterfly(),
        "bird": _bird(),
        "raptor": _raptor(),
        "paw": _paw(),
        "wolf": _wolf(),
        "flower": _flower(),
        "berries": _berries(),
        "mushroom": _mushroom(),
        "tree": _tree(),
        "house": _house(),
        "fence": _fence(),
        "litterfall": _litterfall(),
        "grass": _grass(),
        "sands": _sands(),
        "rocks": _rocks(),
        "wetlands": _wetlands(),
        "road": _road(),
        "landscape": _landscape(),
        "discovery": _discovery(),
    }


def write(folder: Path = SYMBOLS) -> None:
    """Save each symbol in `folder` as one line of SVG."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, shape in symbols().items():
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{shape.svg}</svg>\n'
        (folder / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write()
