"""The way from screen to screen: title, lobby, table, lesson, replay and back."""

from dataclasses import replace
from pathlib import Path

from game.client.remote_session import JoinConfig
from game.client.replay_source import ReplaySource
from game.core.errors import GameError
from game.core.rules import AnyRules
from game.hosting.host_config import ME, OPEN, HostConfig
from game.registry import find_game
from game.storage.saves import open_save
from game.text.message import Text, _
from game.ui.engine.gamepads import Gamepads
from game.ui.engine.scene import Scene
from game.ui.engine.scene_stack import SceneStack
from game.ui.guide import Guide
from game.ui.learn.menu import LearnScene
from game.ui.menus.connection_dialogs import turned_away
from game.ui.menus.history import HistoryScene
from game.ui.menus.leaving import confirm, cost_of_leaving
from game.ui.menus.settings import SettingsScene
from game.ui.menus.title import TitleScene
from game.ui.preferences import Preferences
from game.ui.reference.gallery import GalleryScene
from game.ui.reference.rules_book import RulesBookScene
from game.ui.replay.controller import ReplayController
from game.ui.services import Services
from game.ui.session.link import Destination, Link, NetworkLink
from game.ui.session.window_session import WindowSession
from game.ui.session_screens import SessionScreens
from game.ui.table.chat import ChatScene
from game.ui.table.couch import Couch
from game.ui.table.game_window import window_games
from game.ui.widgets.dialog import Answer, Dialog, tell
from net.protocol.errors import NetError


class Navigation:
    """The window's Navigator. It has at most one session or one replay."""

    def __init__(self, stack: SceneStack, preferences: Preferences, gamepads: Gamepads) -> None:
        self.services = Services(stack, self, preferences, gamepads)
        self.running = True
        self.screens: SessionScreens | None = None
        self.replay: ReplayController | None = None
        self._stack = stack
        self._joining: JoinConfig | None = None
        self._scenes_before_session: list[Scene] = []

    @property
    def session(self) -> WindowSession | None:
        return self.screens.session if self.screens else None

    @property
    def couch(self) -> Couch | None:
        return self.screens.couch if self.screens else None

    @property
    def footer(self) -> float:
        """The height that is needed beneath the scenes."""
        return self.replay.footer if self.replay else 0

    def update(self, seconds: float) -> None:
        if screens := self.screens:
            try:
                screens.update(seconds)
            except (GameError, NetError) as fault:
                self._lose_table(screens, fault)

    def show_again(self) -> None:
        """After an error: make the scenes afresh. The session, and so the game, goes on."""
        if self.replay:
            self.replay.show()
        elif self.screens and self.screens.session.arrived:
            self._stack.show(TitleScene(self.services))
            self.screens.show_again()
        else:
            self.leave()

    # Coming to a table.

    def host(self, private: bool = False) -> None:
        self.leave()
        rules = find_game(window_games()[0]).rules
        seats = ME, *[OPEN] * (rules.seat_counts[-1] - 1)
        self.go_to(HostConfig(rules.name, seats, private=private))

    def go_to(self, destination: Destination, guide: Guide | None = None) -> None:
        settings, bot = self.services.settings, None
        name, colour = settings.name, settings.colour
        if isinstance(destination, JoinConfig):
            destination = replace(destination, name=destination.name or name, colour=colour)
            self._joining, bot = destination, destination.bot
            heading = _("Joining")
            words = _("Calling {address}…", address=destination.address.short)
        else:
            if destination.pace is None:
                destination = replace(destination, pace=settings.pace)
            if isinstance(destination, HostConfig):
                destination = replace(destination, my_name=name, my_colour=colour)
            self._joining, heading, words = None, _("Opening a table"), _("Lighting the fire…")
        self.close_table()
        self.begin(WindowSession(NetworkLink(destination, name), bot), guide)
        self._stack.push(
            Dialog(self._stack, heading, words, [Answer(_("Cancel"), self.close_table)])
        )

    def follow(self, link: Link, guide: Guide) -> None:
        self.close_table()
        self.begin(WindowSession(link, casual=True), guide)

    def begin(self, session: WindowSession, guide: Guide | None = None) -> None:
        self.screens = SessionScreens(self.services, session, guide)
        self._scenes_before_session = self._stack.scenes.copy()

    # Going.

    def close_table(self) -> None:
        """End the session or the replay, and leave the scenes as they are."""
        if self.screens:
            self.screens.session.close()
        self.screens = self.replay = None
        self._stack.alert = ""
        for pad in self.services.gamepads.pads:
            pad.colour = None

    def leave(self) -> None:
        self.close_table()
        self._stack.show(TitleScene(self.services))

    def ask_to_leave(self, least_cost: Text = "") -> None:
        cost = cost_of_leaving(self.session) or least_cost
        confirm(self._stack, _("Leave now?"), cost, Answer(_("Leave"), self.leave, "warn"))

    def quit(self) -> None:
        self.leave()
        self.running = False

    def ask_to_quit(self) -> None:
        cost = cost_of_leaving(self.session)
        confirm(self._stack, _("Quit now?"), cost, Answer(_("Quit"), self.quit, "warn"))

    def _lose_table(self, screens: SessionScreens, fault: GameError | NetError) -> None:
        stack = self._stack
        self.close_table()
        if screens.table and screens.table[0].result:
            stack.dirty = True  # The scores are still worth seeing.
        elif screens.showing:
            self.leave()
            tell(stack, _("You have left the table"), str(fault))
        else:
            while stack.scenes[1:] and stack.top not in self._scenes_before_session:
                stack.pop()
            if self._joining:
                turned_away(self.services, self._joining, fault)
            else:
                tell(stack, _("Could not host"), str(fault))

    # Other screens.

    def show_chat(self) -> None:
        session, stack = self.session, self._stack
        has_company = session and session.arrived and session.has_company
        if session and has_company and not isinstance(stack.top, ChatScene):
            stack.push(chat := ChatScene(stack, session))
            chat.start_typing()

    def show_settings(self) -> None:
        self._stack.push(SettingsScene(self._stack, self.services.preferences, self.session))

    def show_rules(self, rules: AnyRules) -> None:
        self._stack.push(RulesBookScene(self._stack, rules))

    def show_gallery(self, rules: AnyRules) -> None:
        self._stack.push(GalleryScene(self._stack, rules))

    def show_lessons(self, game: str | None = None) -> None:
        self.leave()
        self._stack.push(LearnScene(self.services, game or window_games()[0]))

    def show_history(self) -> None:
        self.leave()
        self._stack.push(HistoryScene(self.services))

    def show_replay(self, save: Path) -> None:
        try:
            replay = ReplayController(self.services, ReplaySource(open_save(save)[0]))
        except GameError as error:
            tell(self._stack, _("Cannot be opened"), error.message)
            return
        self.close_table()
        self.replay = replay
        replay.show()
