"""Which picture stands for a player."""

from game.core.record import Player

_BY_COLOUR = ("robin", "red-fox", "red-squirrel", "barn-owl", "badger", "hedgehog")


def portrait_of(player: Player) -> str:
    return f"meadow/{_BY_COLOUR[player.colour % len(_BY_COLOUR)]}"
