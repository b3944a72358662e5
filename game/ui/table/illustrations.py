"""What a game supplies to the rules book and the gallery, besides the book's words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.learning.rules_book import Facts
from game.text.message import Message, Text
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.widgets.book_figures import Figure


class Definition(NamedTuple):
    figure: Figure
    name: Text
    text: Text = ""


class GalleryItem(NamedTuple):
    key: str
    figure: Figure
    zoom: Callable[[SceneStack], Scene] | None = None
    """Makes the scene that shows it large."""


Gallery = Mapping[Message, Sequence[GalleryItem]]
"""The items under each tab."""


@dataclass(frozen=True)
class Illustrations:
    """The game's rules book refers to the first three by name."""

    facts: Facts
    figures: Mapping[str, Figure]
    keys: Mapping[str, Sequence[Definition]]
    gallery: Gallery
