"""The lobby's choice of game and options, and how to invite others."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.presentation.options import Option
from game.registry import GAMES
from game.text.message import Text
from game.ui.engine.control import Control
from game.ui.engine.geometry import columns, inset
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.lobby.card_sets import CardSetsScene
from game.ui.lobby.invitation import InvitationBox
from game.ui.services import Services
from game.ui.session.window_session import WindowSession
from game.ui.widgets.buttons import Button, Tone
from net.protocol.messages import Configure, SetPhones

MARGIN = 26
OPTION_HEIGHT = 68


class GamePanel:
    def __init__(self, services: Services, session: WindowSession) -> None:
        self._services = services
        self.invitation = InvitationBox(services, session)
        self._session = session

    def controls(self, panel: FRect) -> Iterator[Control]:
        lobby = self._session.lobby
        if lobby.owner:
            toggle = partial(self._session.send, SetPhones(not lobby.phone_link))
            label = "Turn phones off" if lobby.phone_link else "Let phones join"
            yield Button("phones", FRect(panel.right - 186, panel.y + 16, 160, 38), toggle, label)
            sets = partial(self._services.stack.push, CardSetsScene(self._services, self._session))
            yield Button("cards", FRect(panel.right - 282, panel.y + 16, 90, 38), sets, "Cards")
        yield from self.invitation.controls(self._invitation(panel))
        tabs = FRect(panel.x + MARGIN, panel.y + 62, panel.w - 2 * MARGIN, 48)
        for name, rect in zip(GAMES, columns(tabs, len(GAMES), 8), strict=True):
            yield self._choice(
                f"game:{name}", rect, name.title(), name == lobby.game, Configure(name, {})
            )
        for option, place in self._options(panel):
            places = columns(FRect(place.right - 220, place.y, 220, 38), len(option.values), 6)
            for choice, rect in zip(option.values, places, strict=True):
                chosen = lobby.options.get(option.key) == choice.value
                request = Configure(lobby.game, {**lobby.options, option.key: choice.value})
                yield self._choice(
                    f"{option.key}:{choice.value}", rect, choice.label, chosen, request
                )

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        lobby = self._session.lobby
        rules, inner = GAMES[lobby.game].rules, panel.inflate(-2 * MARGIN, 0)
        canvas.text("The game", theme.SUBHEADING.sized(22), (inner.x, panel.y + 38))
        players = f"{rules.seat_counts[0]} to {rules.seat_counts[-1]} players."
        canvas.paragraph(
            f"{GAMES[lobby.game].presenter.blurb} {players}", theme.BODY, inset(inner, top=122)
        )
        for option, place in self._options(panel):
            canvas.text(option.label, theme.LABEL, (place.x, place.y + 19))
            for choice in option.values:
                if lobby.options.get(option.key) == choice.value:
                    canvas.paragraph(choice.help, theme.NOTE, inset(place, top=41))
        y = panel.y + 380
        for note, colour in self._notes():
            y = canvas.paragraph(note, theme.NOTE.tinted(colour), FRect(inner.x, y, inner.w, 0)) + 4
        self.invitation.draw(canvas, self._invitation(panel))

    def _invitation(self, panel: FRect) -> FRect:
        return FRect(panel.x + MARGIN, panel.bottom - 230, panel.w - 2 * MARGIN, 218)

    def _choice(self, key: str, rect: FRect, label: Text, chosen: bool, ask: Configure) -> Button:
        change = (
            partial(self._session.send, ask) if self._session.lobby.owner and not chosen else None
        )
        tone: Tone = "chosen" if chosen else "plain"
        return Button(key, rect, change, label, tone)

    def _options(self, panel: FRect) -> Iterator[tuple[Option, FRect]]:
        for i, option in enumerate(GAMES[self._session.lobby.game].presenter.options):
            top = panel.y + 178 + i * OPTION_HEIGHT
            yield option, FRect(panel.x + MARGIN, top, panel.w - 2 * MARGIN, OPTION_HEIGHT)

    def _notes(self) -> Iterator[tuple[str, str]]:
        lobby = self._session.lobby
        if lobby.cards:
            yield f"The host's own cards: {lobby.cards[:60]}", theme.BLUE
        else:
            yield "The cards are Fireside's own, not the published ones.", theme.SOFT_INK
        if lobby.seeded:
            yield "The deal is fixed by --seed: the host can know the cards.", theme.MISSING
