"""Finds the pictures, so that adding one never means editing a shared list."""

import importlib
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from types import ModuleType

from PIL import Image

from tools.art.painting import drawings
from tools.art.painting.canvas import Canvas

Drawing = Callable[[Canvas], None]


@dataclass(frozen=True)
class Picture:
    """A drawing and the sheet it is painted on. The name is its path, and its seed."""

    name: str
    draw: Drawing
    size: tuple[int, int]
    width: float
    granulation: float
    quality: int

    def paint(self) -> Image.Image:
        """Paint the drawing. The pixels are the same every time."""
        canvas = Canvas(self.size, self.width, self.name)
        self.draw(canvas)
        return canvas.finish(self.granulation)


def picture(
    name: str,
    *,
    size: tuple[int, int] = (512, 512),
    width: float = 200,
    granulation: float = 1,
    quality: int = 82,
) -> Callable[[Drawing], Picture]:
    """Declare a drawing as the picture `name`: `size` pixels, on a page `width` units wide.

    `granulation` is the strength of the pigment's texture, and `quality` is WebP's.
    """
    return lambda draw: Picture(name, draw, size, width, granulation, quality)


def discover(package: ModuleType = drawings) -> dict[str, Picture]:
    """Every picture in the modules below `package`, in order of name."""
    found: dict[str, Picture] = {}
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        for value in vars(importlib.import_module(module.name)).values():
            if isinstance(value, Picture) and found.setdefault(value.name, value) is not value:
                raise ValueError(f"two pictures are named {value.name!r}")
    return dict(sorted(found.items()))
