"""Why a screen's players cannot move for now, in words, for the window and the page."""

from typing import NamedTuple

from game.client.reason_text import reason_text
from game.text.message import Text, _
from net.protocol.messages import Announcement, Lobby, SetPaused, SetStandIn, ToHost
from net.protocol.reasons import AnnouncementCode, because


class Interruption(NamedTuple):
    heading: Text
    words: Text
    remedy: Text = ""
    """What to press to end it, if this screen may."""
    requests: tuple[ToHost, ...] = ()


def interruption_in(lobby: Lobby) -> Interruption | None:
    if lobby.paused_by is not None:
        words = reason_text(because("paused", name=lobby.paused_by))
        if lobby.may_resume:
            return Interruption(_("Paused"), words, _("Resume"), (SetPaused(False),))
        return Interruption(_("Paused"), words)
    if lobby.yours and {*lobby.yours} <= {*lobby.stand_ins}:
        return Interruption(
            _("A bot is playing for you"),
            _("The seat and its cards are still yours."),
            _("Take my seat back"),
            tuple(SetStandIn(seat, False) for seat in lobby.yours),
        )
    return None


def can_pause(lobby: Lobby) -> bool:
    running = lobby.stage == "playing" and lobby.paused_by is None
    return running and (lobby.owner or bool(lobby.yours))


def announces(line: object, code: AnnouncementCode) -> bool:
    return isinstance(line, Announcement) and line.reason.code == code
