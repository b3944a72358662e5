"""The lobby's choice of how people at one screen keep their hands from each other."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.text.message import _
from game.ui.engine.geometry import columns, inset
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.session.window_session import Secrets, WindowSession
from game.ui.widgets.buttons import Button, chosen_if
from net.protocol.messages import SetPhones

_LABELS = {
    Secrets.PHONES: _("Phones"),
    Secrets.LOOK_AWAY: _("Looking away"),
    Secrets.OPEN: _("Open hands"),
}


class HandPrivacyRow:
    """It shows only while the screen is shared."""

    def __init__(self, session: WindowSession) -> None:
        self._session = session

    def controls(self, row: FRect) -> Iterator[Button]:
        if not self._shared():
            return
        session = self._session
        ways = [way for way in Secrets if session.lobby.owner or way is not Secrets.PHONES]
        places = columns(inset(row, left=row.w - 440), len(Secrets), 6)
        for way, rect in zip(ways, places, strict=False):
            label, tone = _LABELS[way], chosen_if(way is session.secrets)
            yield Button(label, rect, partial(self._choose, way), label, tone)

    def draw(self, canvas: Canvas, row: FRect) -> None:
        if self._shared():
            canvas.text(_("Hands are kept secret by"), theme.LABEL, row.midleft)

    def _shared(self) -> bool:
        return self._session.link.private or len(self._session.lobby.yours) > 1

    def _choose(self, way: Secrets) -> None:
        session = self._session
        if way is Secrets.PHONES:
            for seat in session.lobby.yours:
                session.get_up(seat)
        if Secrets.PHONES in (way, session.secrets):
            session.send(SetPhones(way is Secrets.PHONES))
        session.secrets = way
