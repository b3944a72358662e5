"""The scenes that a check of every scene must reach."""

import game.ui.app  # noqa: F401  It imports all but the games' own.
from game.ui.engine.scene import Scene
from game.ui.table.game_loading import game_window, window_games


def scene_names(kind: type[Scene] = Scene) -> set[str]:
    """Those that are not only a base for others."""
    for name in window_games():
        game_window(name)
    ours = (each for each in kind.__subclasses__() if each.__module__.startswith("game."))
    return set().union(*(scene_names(each) or {each.__name__} for each in ours))
