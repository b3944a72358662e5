"""The lobby's choice of game and options, and how to invite others."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from game.client.lobby_text import card_set_name
from game.presentation.options import Option
from game.registry import GAMES
from game.text.formats import joined
from game.text.message import Message, Text, _, ngettext
from game.ui.engine.control import Control
from game.ui.engine.geometry import columns, inset
from game.ui.engine.paint import theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene_stack import SceneStack
from game.ui.lobby.card_sets import CardSetsScene
from game.ui.lobby.invitation import InvitationBox
from game.ui.session.window_session import WindowSession
from game.ui.table.game_loading import window_games
from game.ui.widgets.buttons import Button, chosen_if
from net.protocol.messages import Configure, SetPhones

MARGIN = 26
OPTION_HEIGHT = 68


class GamePanel:
    def __init__(
        self, stack: SceneStack, session: WindowSession, invitation: InvitationBox
    ) -> None:
        self._stack = stack
        self._session = session
        self._invitation = invitation

    def controls(self, panel: FRect) -> Iterator[Control]:
        lobby, games = self._session.lobby, window_games()
        if lobby.owner:
            toggle = partial(self._session.send, SetPhones(not lobby.phone_link))
            label = _("Turn phones off") if lobby.phone_link else _("Let phones join")
            yield Button("phones", FRect(panel.right - 186, panel.y + 16, 160, 38), toggle, label)
            sets = partial(self._stack.push, CardSetsScene(self._stack, self._session))
            yield Button("cards", FRect(panel.right - 282, panel.y + 16, 90, 38), sets, _("Cards"))
        yield from self._invitation.controls(_invitation_rect(panel))
        tabs = FRect(panel.x + MARGIN, panel.y + 62, panel.w - 2 * MARGIN, 48)
        for name, rect in zip(games, columns(tabs, len(games), 8), strict=True):
            title, request = GAMES[name].presenter.short_title, Configure(name, {})
            yield self._choice(("game", name), rect, title, name == lobby.game, request)
        for option, place in self._options(panel):
            places = columns(FRect(place.right - 220, place.y, 220, 38), len(option.values), 6)
            for choice, rect in zip(option.values, places, strict=True):
                chosen = lobby.options.get(option.key) == choice.value
                request = Configure(lobby.game, {**lobby.options, option.key: choice.value})
                yield self._choice((option.key, choice.value), rect, choice.label, chosen, request)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        lobby = self._session.lobby
        game, inner = GAMES[lobby.game], panel.inflate(-2 * MARGIN, 0)
        canvas.text(_("The game"), theme.SUBHEADING.sized(22), (inner.x, panel.y + 38))
        counts = game.rules.seat_counts
        players = ngettext(
            "{least} to {count} player.", "{least} to {count} players.", counts[-1], least=counts[0]
        )
        canvas.paragraph(joined([game.presenter.blurb, players]), theme.BODY, inset(inner, top=122))
        for option, place in self._options(panel):
            canvas.text(option.label, theme.LABEL, (place.x, place.y + 19))
            for choice in option.values:
                if lobby.options.get(option.key) == choice.value:
                    canvas.paragraph(choice.help, theme.NOTE, inset(place, top=41))
        y = panel.y + 380
        for note, colour in self._notes():
            y = canvas.paragraph(note, theme.NOTE.tinted(colour), FRect(inner.x, y, inner.w, 0)) + 4
        self._invitation.draw(canvas, _invitation_rect(panel))

    def _choice(
        self, key: Hashable, rect: FRect, label: Text, chosen: bool, request: Configure
    ) -> Button:
        can_choose = self._session.lobby.owner and not chosen
        choose = partial(self._session.send, request) if can_choose else None
        return Button(key, rect, choose, label, chosen_if(chosen))

    def _options(self, panel: FRect) -> Iterator[tuple[Option, FRect]]:
        for i, option in enumerate(GAMES[self._session.lobby.game].presenter.options):
            top = panel.y + 178 + i * OPTION_HEIGHT
            yield option, FRect(panel.x + MARGIN, top, panel.w - 2 * MARGIN, OPTION_HEIGHT)

    def _notes(self) -> Iterator[tuple[Message, str]]:
        lobby = self._session.lobby
        if lobby.own_cards:
            name = lobby.cards[:60] or card_set_name(lobby)
            yield _("The host's own cards: {name}", name=name), theme.BLUE
        else:
            yield _("The cards are Fireside's own, not the published ones."), theme.SOFT_INK
        if lobby.seeded:
            yield _("The deal is fixed by --seed: the host can know the cards."), theme.MISSING


def _invitation_rect(panel: FRect) -> FRect:
    return FRect(panel.x + MARGIN, panel.bottom - 230, panel.w - 2 * MARGIN, 218)
