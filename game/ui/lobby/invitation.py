"""How others get to the table, and what to do if they cannot."""

import sys
from collections.abc import Iterator
from functools import partial
from urllib.parse import urlsplit

from pygame import FRect

from game.text.formats import joined
from game.text.message import Message, Text, _, pgettext
from game.ui.engine.control import Control
from game.ui.engine.geometry import inset
from game.ui.engine.paint import text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene_stack import SceneStack
from game.ui.preferences import Preferences
from game.ui.session.window_session import WindowSession
from game.ui.table.phone_qr_code import PhoneCodeScene, QrCode
from game.ui.widgets.buttons import Button, chosen_if
from game.ui.widgets.dialog import Answer, ask_which
from net.transport.addresses import Address

FIREWALL_ADVICE_SECONDS = 30
MOST_ADDRESSES = 8

FIRST_TIME = _("Your system may ask if Fireside can use the network. Allow it, or nobody can join.")
FIREWALL_FIXES = {
    "win32": _(
        "In Windows Security, open Firewall, then Allow an app, and tick Fireside or Python. "
        "Set the Wi-Fi's profile to Private."
    ),
    "darwin": _(
        "In System Settings, allow Fireside under Network, Firewall, Options, and under "
        "Privacy & Security, Local Network."
    ),
}
_SMALL_NOTE = theme.NOTE.sized(16)


class InvitationBox:
    def __init__(self, stack: SceneStack, session: WindowSession, preferences: Preferences) -> None:
        self._stack = stack
        self._session = session
        self._preferences = preferences
        self._first_time = session.link.hosting and not preferences.settings.has_hosted
        self._waited = 0.0
        self._shown: object = None

    def update(self, seconds: float) -> bool:
        link, settings = self._session.link, self._preferences.settings
        if self._session.lobby.phone_link or not link.private:
            self._waited += seconds
            if self._first_time and not settings.has_hosted:
                settings.has_hosted = True
                self._preferences.save()
        before, self._shown = self._shown, (self.advice(), link.addresses)
        return before != self._shown

    def controls(self, rect: FRect) -> Iterator[Control]:
        link, phone_link = self._session.link, self._session.lobby.phone_link
        if phone_link:
            enlarge = partial(self._stack.push, PhoneCodeScene(self._stack, phone_link))
            yield Control("code", _code_square(rect), enlarge)
        if link.hosting and len(link.addresses) > 1 and (phone_link or not link.private):
            place = FRect(0, rect.y + 114, 190, 32)
            if phone_link:
                place.x = _beside_code(rect).x
            else:
                place.midbottom = rect.centerx, rect.bottom - 12
            yield Button("address", place, self._offer_addresses, _("Show another address"))

    def advice(self) -> tuple[Text, str]:
        """Words, and their colour."""
        link, lobby = self._session.link, self._session.lobby
        unreached = lobby.owner and not (lobby.reached or self._session.others_present)
        if not link.announced:
            words = _("No network was found to announce the table on. Fireside keeps trying.")
            return words, theme.MISSING
        if unreached and lobby.open_seats and self._waited >= FIREWALL_ADVICE_SECONDS:
            return joined([_("Nobody has connected yet."), self._firewall_fix()]), theme.MISSING
        if unreached and self._first_time:
            return FIRST_TIME, theme.BLUE
        if link.private:
            return _("Phones must be on the same network as this computer."), theme.SOFT_INK
        words = _("Friends on this network find the table under Join, or type its address.")
        return words, theme.SOFT_INK

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.box(rect, theme.faded(theme.TRIM, 0.22), 10)
        if self._session.lobby.phone_link:
            self._draw_with_phones(canvas, rect)
        elif self._session.link.private:
            advice = _("Everyone plays on this screen. Choose Sit here for each person, or Phones.")
            canvas.paragraph(advice, theme.BODY, inset(rect, 24, 80, 24), "centre")
        else:
            self._draw_for_computers(canvas, rect)

    def _draw_for_computers(self, canvas: Canvas, rect: FRect) -> None:
        max_width, address = rect.w - 20, self._session.link.addresses[0].short
        canvas.text(
            address, theme.NUMBER.sized(28), (rect.centerx, rect.y + 36), "centre", max_width
        )
        canvas.text(
            self._conditions(), theme.LABEL, (rect.centerx, rect.y + 67), "centre", max_width
        )
        words, colour = self.advice()
        canvas.paragraph(words, theme.NOTE.tinted(colour), inset(rect, 14, 88, 14), "centre")

    def _draw_with_phones(self, canvas: Canvas, rect: FRect) -> None:
        link, phone_link = self._session.link, self._session.lobby.phone_link
        canvas.face(QrCode(phone_link), _code_square(rect))
        ways = {_("Phones scan this, or open"): phone_link.removeprefix("http://")}
        if not link.private:
            ways[_("Computers join at")] = link.addresses[0].short
        column = _beside_code(rect)
        for row, (caption, address) in enumerate(ways.items()):
            y = rect.y + 16 + 43 * row
            canvas.text(caption, _SMALL_NOTE, (column.x, y))
            style = text.shrink(address, theme.NUMBER.sized(20), column.w, theme.SMALL_PRINT)
            canvas.text(address, style, (column.x, y + 20))
        canvas.text(self._conditions(), theme.SMALL, (column.x, rect.y + 101), max_width=column.w)
        words, colour = self.advice()
        canvas.paragraph(words, _SMALL_NOTE.tinted(colour), inset(rect, 10, 151, 10), "centre")

    def _conditions(self) -> Text:
        lobby = self._session.lobby
        code = _("code {code}", code=lobby.code) if lobby.coded else None
        return joined([code, pgettext("table", "locked") if lobby.locked else None], "  ·  ")

    def _firewall_fix(self) -> Message:
        if fix := FIREWALL_FIXES.get(sys.platform):
            return fix
        link, phone_link = self._session.link, self._session.lobby.phone_link
        numbers = [] if link.private else [link.addresses[0].port]
        if phone_link:
            numbers.append(urlsplit(phone_link).port or 0)
        ports = ",".join(map(str, numbers))
        if link.private:
            return _(
                "If you run a firewall, open TCP {ports}: sudo ufw allow {ports}/tcp", ports=ports
            )
        return _(
            "If you run a firewall, open TCP {ports} and UDP 5353: sudo ufw allow {ports}/tcp",
            ports=ports,
        )

    def _offer_addresses(self) -> None:
        addresses = self._session.link.addresses[:MOST_ADDRESSES]
        answers = [
            Answer(each.host, partial(self._show_first, each), chosen_if(number == 0))
            for number, each in enumerate(addresses)
        ]
        ask_which(self._stack, _("Address to show"), answers)

    def _show_first(self, chosen: Address) -> None:
        link = self._session.link
        link.addresses = (chosen, *(other for other in link.addresses if other != chosen))


def _code_square(box: FRect) -> FRect:
    return FRect(box.x + 6, box.y + 6, 140, 140)


def _beside_code(box: FRect) -> FRect:
    return inset(box, left=154, right=4)
