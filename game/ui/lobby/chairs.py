"""The lobby's list of chairs."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.client.seat_text import seat_status
from game.registry import GAMES
from game.text.message import Message, _, pgettext
from game.ui.engine.control import Action, Control
from game.ui.engine.gamepads import Gamepads
from game.ui.engine.geometry import inset, row, rows
from game.ui.engine.paint import decorations, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.text_entry import TextEntry
from game.ui.preferences import Preferences
from game.ui.session.window_session import WindowSession
from game.ui.widgets.buttons import Button, Swatch
from game.ui.widgets.text_field import TextField
from net.protocol.messages import MAX_CHAIRS, MAX_NAME, ArrangeChair, Chair, SetProfile

_GAMEPAD = (
    '<path d="M24,28H76C92,28 100,78 88,80C78,82 72,64 62,64H38C28,64 22,82 12,80C0,78 8,28 24,28" '
    f'fill="{theme.INK}"/><path d="M20,46H36M28,38V54M68,50H68.1M77,42H77.1" stroke="{theme.CARD}" '
    'stroke-width="7" stroke-linecap="round"/>'
)
_EMPTY_CHAIRS = {
    "open": pgettext("state of a seat", "Open"),
    "closed": pgettext("state of a seat", "Closed"),
}


class ChairList:
    def __init__(
        self, session: WindowSession, preferences: Preferences, gamepads: Gamepads
    ) -> None:
        self._preferences = preferences
        self._gamepads = gamepads
        self._session = session
        self._names = [TextEntry("", MAX_NAME, partial(self._rename, s)) for s in range(MAX_CHAIRS)]
        self._known: dict[int, Chair] = {}
        self.refresh()

    def refresh(self) -> bool:
        """Take up the names that the host has settled on, but for one that is being typed."""
        lobby, changed = self._session.lobby, False
        for seat in lobby.yours:
            chair, entry = lobby.chairs[seat], self._names[seat]
            if chair != self._known.get(seat) and not entry.editing:
                self._known[seat], entry.value, changed = chair, chair.name, True
        return changed

    def controls(self, area: FRect) -> Iterator[Control]:
        for seat, chair, place in self._rows(area):
            if seat in self._session.lobby.yours:
                yield from self._own_controls(seat, chair, place)
            else:
                actions = dict(self._actions(seat, chair))
                places = row(inset(place, right=14), len(actions), (124, 40), 8, 1)
                for (label, action), rect in zip(actions.items(), places, strict=True):
                    yield Button((label, seat), rect, action, label)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        for seat, chair, place in self._rows(area):
            marker, words = (place.x + 34, place.centery), (place.x + 68, place.centery)
            if chair.state != "taken":
                canvas.box(place, theme.faded(theme.TRIM, 0.7), 10, outline=1)
                if chair.state == "open":
                    canvas.box(square(marker, 30), theme.TRIM, 15, outline=2)
                canvas.text(_EMPTY_CHAIRS[chair.state], theme.NOTE.sized(19), words)
                continue
            canvas.box(place, theme.faded(theme.player_colour(chair.colour), 0.18), 10)
            decorations.piece(canvas, chair.colour, marker, 40)
            if seat not in self._session.lobby.yours:
                end = canvas.text(chair.name, theme.LABEL.sized(23), words, max_width=260)
                canvas.text(seat_status(chair), theme.NOTE, (end + 12, place.centery + 2))
            elif self._gamepads.holder_of(chair.colour):
                canvas.vector(_GAMEPAD, (place.x + 48, place.centery + 16), 30)

    def _rows(self, area: FRect) -> Iterator[tuple[int, Chair, FRect]]:
        places = rows(area, MAX_CHAIRS, 6)
        for seat, chair in enumerate(self._session.lobby.chairs):
            yield seat, chair, places[seat]

    def _own_controls(self, seat: int, chair: Chair, place: FRect) -> Iterator[Control]:
        field = FRect(place.x + 66, place.centery - 22, 236, 44)
        yield TextField(("name", seat), field, entry=self._names[seat], hint=_("Name"))
        taken = {c.colour for c in self._session.lobby.chairs if c.state == "taken" and not c.bot}
        for colour, rect in enumerate(row(inset(place, left=312), MAX_CHAIRS, (42, 42), 3, 0)):
            choose = None if colour in taken else partial(self._recolour, seat, colour)
            yield Swatch(("colour", seat, colour), rect, choose, colour, colour == chair.colour)
        rect = FRect(place.right - 100, place.centery - 20, 86, 40)
        label = _("Get up")
        yield Button((label, seat), rect, partial(self._session.get_up, seat), label)

    def _actions(self, seat: int, chair: Chair) -> Iterator[tuple[Message, Action]]:
        session, levels = self._session, list(GAMES[self._session.lobby.game].bots)
        make_open = partial(session.send, ArrangeChair(seat, "open"))
        if chair.state == "open":
            yield _("Sit here"), partial(session.sit, self._preferences.settings.name, seat)
        if not session.lobby.owner:
            return
        if chair.state == "taken":
            if chair.bot and chair.bot in levels:
                level = levels[(levels.index(chair.bot) + 1) % len(levels)]
                yield _("Change level"), partial(session.send, ArrangeChair(seat, "bot", level))
            yield pgettext("from a seat", "Remove"), make_open
            return
        yield _("Add a bot"), partial(session.add_bot, seat)
        if chair.state == "open":
            close = partial(session.send, ArrangeChair(seat, "closed"))
            yield pgettext("do to a seat", "Close"), close
        else:
            yield pgettext("do to a seat", "Open"), make_open

    def _rename(self, seat: int) -> None:
        chair, entry = self._known[seat], self._names[seat]
        entry.value = entry.value.strip() or chair.name
        if entry.value != chair.name and seat in self._session.lobby.yours:
            # A field also closes when the game starts, with half a name in it.
            if self._session.lobby.stage != "gathering":
                return
            self._session.send(SetProfile(seat, entry.value, chair.colour))
            self._remember(seat, "name", entry.value)

    def _recolour(self, seat: int, colour: int) -> None:
        if pad := self._gamepads.holder_of(self._known[seat].colour):
            pad.colour = colour
        self._session.send(SetProfile(seat, self._names[seat].value, colour))
        self._remember(seat, "colour", colour)

    def _remember(self, seat: int, setting: str, value: str | int) -> None:
        """The first seat at this screen is its owner's."""
        if seat == self._session.lobby.yours[0]:
            setattr(self._preferences.settings, setting, value)
            self._preferences.save()
