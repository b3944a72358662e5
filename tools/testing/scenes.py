"""The scenes that a check of every scene must reach."""

import game.ui.app  # noqa: F401  It imports them all.
from game.ui.engine.scene import Scene


def scene_names(kind: type[Scene] = Scene) -> set[str]:
    """Those that are not only a base for others."""
    ours = (each for each in kind.__subclasses__() if each.__module__.startswith("game."))
    return set().union(*(scene_names(each) or {each.__name__} for each in ours))
