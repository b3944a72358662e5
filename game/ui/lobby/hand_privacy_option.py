"""The choice of how people at one screen keep their hands from each other."""

from collections.abc import Iterator
from functools import partial

from game.text.message import _
from game.ui.session.window_session import HandPrivacy, WindowSession
from game.ui.widgets.option_row import OptionRow, Value
from net.protocol.messages import SetPhones

_LABELS = {
    HandPrivacy.PHONES: _("Phones"),
    HandPrivacy.LOOK_AWAY: _("Looking away"),
    HandPrivacy.OPEN: _("Open hands"),
}


def hand_privacy_rows(session: WindowSession) -> Iterator[OptionRow]:
    """There is one only while the screen is shared."""
    if session.link.private or len(session.lobby.yours) > 1:
        values = [
            Value(label, label, way is session.hand_privacy, partial(_choose, session, way))
            for way, label in _LABELS.items()
            if session.lobby.owner or way is not HandPrivacy.PHONES
        ]
        caption = _("Sets how the people at this screen keep their cards from each other.")
        yield OptionRow(_("Secret hands"), caption, values)


def _choose(session: WindowSession, way: HandPrivacy) -> None:
    if way is HandPrivacy.PHONES:
        for seat in session.lobby.yours:
            session.get_up(seat)
    if HandPrivacy.PHONES in (way, session.hand_privacy):
        session.send(SetPhones(way is HandPrivacy.PHONES))
    session.hand_privacy = way
