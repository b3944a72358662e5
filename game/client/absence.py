"""Where a seat's player is, in words."""

from game.text.message import Message, pgettext
from net.protocol.messages import Chair, Lobby

_WHEREABOUTS = {
    "reconnecting": pgettext("whereabouts", "reconnecting"),
    "left": pgettext("whereabouts", "left"),
    "wanted": pgettext("whereabouts", "needs a player"),
}


def absences(lobby: Lobby) -> tuple[tuple[int, Message], ...]:
    """The seats of a running game that nobody is playing, each with a word for why."""
    chairs = enumerate(lobby.chairs if lobby.stage == "playing" else ())
    return tuple((seat, why_absent(chair)) for seat, chair in chairs if chair.away)


def why_absent(chair: Chair) -> Message:
    return _WHEREABOUTS[chair.person or "wanted"]
