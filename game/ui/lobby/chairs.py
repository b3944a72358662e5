"""The lobby's list of chairs."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.registry import GAMES
from game.ui.engine.control import Action, Control
from game.ui.engine.geometry import inset, row, rows
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas, square
from game.ui.engine.text_entry import Entry
from game.ui.services import Services
from game.ui.session.window_session import WindowSession
from game.ui.table.players import whereabouts
from game.ui.widgets.buttons import Button, Swatch
from game.ui.widgets.text_field import TextField
from net.protocol.messages import MAX_CHAIRS, MAX_NAME, ArrangeChair, Chair, SetProfile

_GAMEPAD = (
    '<path d="M24,28H76C92,28 100,78 88,80C78,82 72,64 62,64H38C28,64 22,82 12,80C0,78 8,28 24,28" '
    f'fill="{theme.INK}"/><path d="M20,46H36M28,38V54M68,50H68.1M77,42H77.1" stroke="{theme.CARD}" '
    'stroke-width="7" stroke-linecap="round"/>'
)


class ChairList:
    def __init__(self, services: Services, session: WindowSession) -> None:
        self._services = services
        self._session = session
        self._names = [Entry("", MAX_NAME, partial(self._rename, s)) for s in range(MAX_CHAIRS)]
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
                actions = self._actions(seat, chair)
                places = row(inset(place, right=14), len(actions), (124, 40), 8, 1)
                for (label, action), rect in zip(actions.items(), places, strict=True):
                    yield Button(f"{label}:{seat}", rect, action, label)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        for seat, chair, place in self._rows(area):
            marker, words = (place.x + 34, place.centery), (place.x + 68, place.centery)
            if chair.state != "taken":
                canvas.box(place, theme.faded(theme.TRIM, 0.7), 10, outline=1)
                if chair.state == "open":
                    canvas.box(square(marker, 30), theme.TRIM, 15, outline=2)
                canvas.text(chair.state.title(), theme.NOTE.sized(19), words)
                continue
            canvas.box(place, theme.faded(theme.player_colour(chair.colour), 0.18), 10)
            ornaments.piece(canvas, chair.colour, marker, 40)
            if seat not in self._session.lobby.yours:
                end = canvas.text(chair.name, theme.LABEL.sized(23), words, room=260)
                canvas.text(whereabouts(chair), theme.NOTE, (end + 12, place.centery + 2))
            elif self._services.gamepads.holder_of(chair.colour):
                canvas.vector(_GAMEPAD, (place.x + 48, place.centery + 16), 30)

    def _rows(self, area: FRect) -> Iterator[tuple[int, Chair, FRect]]:
        places = rows(area, MAX_CHAIRS, 6)
        for seat, chair in enumerate(self._session.lobby.chairs):
            yield seat, chair, places[seat]

    def _own_controls(self, seat: int, chair: Chair, place: FRect) -> Iterator[Control]:
        field = FRect(place.x + 66, place.centery - 22, 236, 44)
        yield TextField(f"name:{seat}", field, entry=self._names[seat], hint="Name")
        worn = {c.colour for c in self._session.lobby.chairs if c.state == "taken" and not c.bot}
        for colour, rect in enumerate(row(inset(place, left=312), MAX_CHAIRS, (42, 42), 3, 0)):
            wear = None if colour in worn else partial(self._wear, seat, colour)
            yield Swatch(f"colour:{seat}:{colour}", rect, wear, colour, colour == chair.colour)
        rect = FRect(place.right - 100, place.centery - 20, 86, 40)
        yield Button(f"Get up:{seat}", rect, partial(self._session.get_up, seat), "Get up")

    def _actions(self, seat: int, chair: Chair) -> dict[str, Action]:
        lobby, game = self._session.lobby, GAMES[self._session.lobby.game]
        actions: dict[str, Action] = {}
        if chair.state == "open":
            actions["Sit here"] = partial(self._session.sit, self._services.settings.name, seat)
        if not lobby.owner:
            return actions
        if chair.state == "taken":
            requests = {"Remove": ArrangeChair(seat, "open")}
            if chair.bot and chair.bot in game.bots:
                levels = list(game.bots)
                following = levels[(levels.index(chair.bot) + 1) % len(levels)]
                requests = {"Change level": ArrangeChair(seat, "bot", following), **requests}
        else:
            toggle = (
                {"Close": ArrangeChair(seat, "closed")}
                if actions
                else {"Open": ArrangeChair(seat, "open")}
            )
            requests = {"Add a bot": ArrangeChair(seat, "bot", game.usual_bot), **toggle}
        return actions | {
            label: partial(self._session.send, ask) for label, ask in requests.items()
        }

    def _rename(self, seat: int) -> None:
        chair, entry = self._known[seat], self._names[seat]
        entry.value = entry.value.strip() or chair.name
        if entry.value != chair.name and seat in self._session.lobby.yours:
            # A field also closes when the game starts, with half a name in it.
            if self._session.lobby.stage != "gathering":
                return
            self._session.send(SetProfile(seat, entry.value, chair.colour))
            self._remember(seat, "name", entry.value)

    def _wear(self, seat: int, colour: int) -> None:
        if pad := self._services.gamepads.holder_of(self._known[seat].colour):
            pad.colour = colour
        self._session.send(SetProfile(seat, self._names[seat].value, colour))
        self._remember(seat, "colour", colour)

    def _remember(self, seat: int, setting: str, value: str | int) -> None:
        """The first seat at this screen is its owner's."""
        if seat == self._session.lobby.yours[0]:
            setattr(self._services.settings, setting, value)
            self._services.preferences.save()
