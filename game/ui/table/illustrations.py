"""What a game supplies to the summary and the gallery, besides its words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.widgets.figures import Figure


class Definition(NamedTuple):
    figure: Figure
    name: str
    text: str = ""


class GalleryItem(NamedTuple):
    key: str
    figure: Figure
    closer: Callable[[SceneStack], Scene] | None = None
    """Makes the scene that looks closely at it."""


@dataclass(frozen=True)
class Illustrations:
    """The first three are known to the game's TOML by name."""

    facts: Mapping[str, object]
    figures: Mapping[str, Figure]
    keys: Mapping[str, Sequence[Definition]]
    shelves: Mapping[str, Sequence[GalleryItem]]
    """The gallery, by filter."""
