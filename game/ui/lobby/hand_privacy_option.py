"""The lobby's choice of how people at one screen keep their hands from each other."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.text.message import _
from game.ui.engine.geometry import columns, inset
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.session.window_session import HandPrivacy, WindowSession
from game.ui.widgets.buttons import Button, chosen_if
from net.protocol.messages import SetPhones

_LABELS = {
    HandPrivacy.PHONES: _("Phones"),
    HandPrivacy.LOOK_AWAY: _("Looking away"),
    HandPrivacy.OPEN: _("Open hands"),
}


class HandPrivacyRow:
    """It shows only while the screen is shared."""

    def __init__(self, session: WindowSession) -> None:
        self._session = session

    def controls(self, row: FRect) -> Iterator[Button]:
        if not self._shared():
            return
        session = self._session
        ways = [way for way in HandPrivacy if session.lobby.owner or way is not HandPrivacy.PHONES]
        places = columns(inset(row, left=row.w - 440), len(HandPrivacy), 6)
        for way, rect in zip(ways, places, strict=False):
            label, tone = _LABELS[way], chosen_if(way is session.hand_privacy)
            yield Button(label, rect, partial(self._choose, way), label, tone)

    def draw(self, canvas: Canvas, row: FRect) -> None:
        if self._shared():
            canvas.text(_("Hands are kept secret by"), theme.LABEL, row.midleft)

    def _shared(self) -> bool:
        return self._session.link.private or len(self._session.lobby.yours) > 1

    def _choose(self, way: HandPrivacy) -> None:
        session = self._session
        if way is HandPrivacy.PHONES:
            for seat in session.lobby.yours:
                session.get_up(seat)
        if HandPrivacy.PHONES in (way, session.hand_privacy):
            session.send(SetPhones(way is HandPrivacy.PHONES))
        session.hand_privacy = way
