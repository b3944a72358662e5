"""Where the baked pictures are."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from game.core.folder_listing import files_in


def picture_folder(name: str) -> Traversable:
    return files("assets") / "pictures" / name


def pictures_in(folder: str) -> list[Traversable]:
    return files_in(picture_folder(folder), "*.webp")


@cache
def names_in(folder: str) -> frozenset[str]:
    return frozenset(file.name.removesuffix(".webp") for file in pictures_in(folder))
