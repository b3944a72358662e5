"""Lays baked pictures side by side, for judging them as a set."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from tools.art.painting.palette import INK, PAPER

_COLUMNS = 4
_PREVIEW = 360
_GAP = 10
# The smallest square and the widest crop that the game shows.
_THUMBNAILS = ((60, 60), (90, 60))
_CELL_WIDTH = _PREVIEW + _GAP
_CELL_HEIGHT = _PREVIEW + 60 + 2 * _GAP


def contact_sheet(paths: Sequence[Path]) -> Image.Image:
    """Each picture large, with its thumbnails and its name beneath it."""
    columns, rows = min(len(paths), _COLUMNS), math.ceil(len(paths) / _COLUMNS)
    sheet = Image.new("RGBA", (columns * _CELL_WIDTH + _GAP, rows * _CELL_HEIGHT + _GAP), INK)
    for index, path in enumerate(paths):
        row, column = divmod(index, _COLUMNS)
        sheet.alpha_composite(_cell(path), (_GAP + column * _CELL_WIDTH, _GAP + row * _CELL_HEIGHT))
    return sheet.convert("RGB")


def _cell(path: Path) -> Image.Image:
    with Image.open(path) as file:
        image = file.convert("RGBA")
    cell = Image.new("RGBA", (_CELL_WIDTH, _CELL_HEIGHT))
    cell.paste(ImageOps.contain(image, (_PREVIEW, _PREVIEW)))
    left, top = 0, _PREVIEW + _GAP // 2
    for size in _THUMBNAILS:
        cell.paste(ImageOps.fit(image, size), (left, top))
        left += size[0] + _GAP
    ImageDraw.Draw(cell).text((left, top), path.stem, fill=PAPER, font_size=18)
    return cell
