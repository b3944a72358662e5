"""The way from screen to screen: title, lobby, table and back."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pygame

from game.client.guest import ClientGame
from game.client.remote_session import JoinConfig
from game.client.replay_source import ReplaySource
from game.core.errors import GameError
from game.hosting.host_config import ME, OPEN, HostConfig
from game.registry import GAMES
from game.storage.error_log import log_error
from game.storage.saves import open_save
from game.storage.settings import Settings
from game.ui.engine.gamepads import Gamepads, Pad
from game.ui.engine.input import (
    KEY_NAMES,
    PAD_NAMES,
    Hover,
    Intent,
    Key,
    Press,
    Release,
    Scroll,
    Type,
    translate,
)
from game.ui.engine.input_filter import InputFilter
from game.ui.engine.paint import ornaments, pictures, text, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.engine.scene import Scene, SceneStack
from game.ui.learn.menu import LearnScene
from game.ui.lobby.scene import LobbyScene
from game.ui.menus.connection_dialogs import Reconnecting, turned_away
from game.ui.menus.error_recovery import RecoveryScene, error_dialog
from game.ui.menus.history import HistoryScene
from game.ui.menus.settings import SettingsScene
from game.ui.menus.title import TitleScene
from game.ui.replay.controller import ReplayController
from game.ui.session.link import Destination, NetworkLink
from game.ui.session.window_session import WindowSession
from game.ui.table.chat import ChatScene, spoken
from game.ui.table.couch import Couch
from game.ui.table.game_window import TABLES
from game.ui.table.guide import Guide
from game.ui.table.scene import TableScene
from game.ui.table.seat_prompts import SeatPrompts
from game.ui.widgets import flame
from game.ui.widgets.buttons import Action
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.on_screen_keyboard import KeyboardScene
from game.ui.widgets.text_field import TextField
from net.protocol.errors import NetError
from net.protocol.messages import Refused, Said

NOT_SAVED = "This game is not being saved: check the host's disk"


class App(SceneStack):
    def __init__(self) -> None:
        super().__init__()
        self.running = True
        self.wants_attention = False
        self.gamepads = Gamepads()
        self.input_filter = InputFilter()
        self.pad: Pad | None = None
        """The one that the latest intent came from."""
        self.couch: Couch | None = None
        self._seat_prompts = SeatPrompts(self)
        self._burning = 0.0
        self.session: WindowSession | None = None
        self._invitation: JoinConfig | None = None
        self._scenes_before_session: list[Scene] = []
        self._place: tuple[ClientGame, int | None] | str | None = None
        """The lobby, or a game and the viewpoint from which it is shown."""
        self.show(TitleScene(self))
        try:
            self.settings = Settings.load()
        except GameError as error:
            self.settings = Settings()
            self.tell("Settings", str(error))
        for fault in self.settings.faults():
            self.notify(fault)
        self._apply_settings()

    def take(self, event: pygame.Event, units_per_point: float = 1) -> None:
        """Act on any device's event."""
        key_names = self.key_names
        if pressed := self.gamepads.translate(event):
            self.pad, intent = pressed
            self.key_names = PAD_NAMES
            if self._may_act(self.pad):
                self._handle_if_meant(intent)
            if field := self.focus.typing:
                self.push(KeyboardScene(self, field))
                field.entry.enter()
        elif found := translate(event, units_per_point):
            self.pad = None
            if not isinstance(found, Scroll) and found not in (Key.QUIT, Key.INSPECT):
                self.key_names = None if isinstance(found, Hover | Press | Release) else KEY_NAMES
            self._handle_if_meant(found)
        self.dirty |= self.key_names is not key_names  # Even if the press itself was dropped.

    def _handle_if_meant(self, intent: Intent) -> None:
        if self.input_filter.allows(intent, self.repeated_target(intent)):
            self.handle(intent)

    def _may_act(self, pad: Pad) -> bool:
        """A player with a gamepad of their own is not moved for by another player's."""
        seat = self.couch.actor if self.couch else None
        if seat is None or not self.session or pad.colour is None:
            return True
        return self.gamepads.holder_of(self.session.lobby.chairs[seat].colour) in (None, pad)

    def handle(self, intent: Intent) -> None:
        if intent is Key.QUIT:
            self.ask_to_quit()
        elif intent is Key.FULL_SCREEN:
            self.settings.full_screen = not self.settings.full_screen
            self.remember()
        elif intent is Key.CHAT and not self.focus.typing:
            self.show_chat()
        elif intent is Key.PASTE and self.focus.typing:
            self._paste()
        else:
            super().handle(intent)

    def _paste(self) -> None:
        try:
            self.handle(Type(pygame.scrap.get_text()))
        except (UnicodeDecodeError, pygame.error):
            self.notify("What is on the clipboard cannot be pasted as text.")

    def update(self, seconds: float) -> None:
        top, typing = self.top, self.focus.typing
        self.input_filter.update(seconds)
        if session := self.session:
            with self.guarded():
                try:
                    self._follow(session, seconds)
                except (GameError, NetError) as fault:
                    self._lose_table(session, fault)
        with self.guarded():
            super().update(seconds)
            if self.couch:
                self.couch.update()
            if typing:
                self.focus.settle(self.top.controls())
        if self.top is not top:
            self.input_filter.screen_changed()
        if typing and not self.focus.typing:
            self.input_filter.typing_interrupted()
        if self.top.burns and not self.settings.reduced_motion:
            self._burning += seconds
            self.flicker = int(self._burning * flame.FRAMES_PER_SECOND) % flame.FRAMES

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """An error costs the scenes, which are made again. The visit, and so the game, goes on."""
        try:
            yield
        except Exception as error:
            # An error that comes every frame must not fill the log, or reset its own dialog.
            if not any(isinstance(scene, RecoveryScene) for scene in self.scenes):
                log_error("The window caught an error", error)
                self.couch = None
                self.show(RecoveryScene(self, self._recover))
                self.push(error_dialog(self, self.ask_to_leave if self.session else None))
                self.input_filter.screen_changed()

    def _recover(self) -> None:
        session, self._place = self.session, None
        if not (session and session.arrived):
            self.leave()
            return
        self.show(TitleScene(self))
        self._route(session)
        if isinstance(table := self.top, TableScene):
            table.catch_up()

    def type_into(self, key: str) -> None:
        """Put the cursor in a field. A gamepad's player opens its keyboard when they want it."""
        for control in self.top.controls():
            if control.key == key and isinstance(control, TextField) and not self.pad:
                self.focus.key, self.focus.typing = key, control
                control.entry.enter()

    def draw_still(self, canvas: Canvas) -> None:
        super().draw_still(canvas)
        if self.session and self.session.arrived and not self.session.lobby.saving:
            at, style = (self.area.centerx, self.area.bottom - 18), theme.LABEL.tinted(theme.WHITE)
            ornaments.tag(canvas, NOT_SAVED, at, theme.MISSING, style)

    def show_chat(self) -> None:
        session = self.session
        if (
            session
            and session.arrived
            and session.has_company
            and not isinstance(self.top, ChatScene)
        ):
            self.push(ChatScene(self, session))
            self.type_into("words")

    def tell(self, heading: str, words: str) -> None:
        self.push(Dialog(self, heading, words, [Answer("OK", tone="go")]))

    def learn(self, game: str = "meadow") -> None:
        self.leave()
        self.push(LearnScene(self, game))

    def show_history(self) -> None:
        self.leave()
        self.push(HistoryScene(self))

    def replay(self, save: Path) -> None:
        try:
            controller = ReplayController(self, ReplaySource(open_save(save)[0]))
        except GameError as error:
            self.tell("Cannot be opened", str(error))
            return
        self.end_session()
        self.session = WindowSession(controller, guide=controller)

    @property
    def footer(self) -> float:
        return self.session.guide.footer if self.session and self.session.guide else 0

    def offer_tutorial(self) -> None:
        if not self.settings.tutorial_offered and len(self.scenes) == 1:
            self.settings.tutorial_offered = True
            self.remember()
            words = "Springdell takes three minutes to learn, and Meadow ten. Shall I show you?"
            yes = Answer("Teach me", self.learn, "go")
            self.push(
                Dialog(self, "Welcome to Fireside", words, [yes, Answer("Not now")], first=yes)
            )

    def show_settings(self) -> None:
        self.push(SettingsScene(self))

    def _apply_settings(self) -> None:
        self.audio.set_volumes(self.settings.effects, self.settings.ambience)
        text.set_reading_size(self.settings.text_size)
        self.dirty = True

    def remember(self) -> None:
        self._apply_settings()
        try:
            self.settings.save()
        except GameError:
            self.notify("Your settings could not be saved. Check that the disk is not full.")

    def host(self, private: bool = False) -> None:
        """Open a table of the first game, which the lobby can change."""
        self.leave()
        rules = next(iter(GAMES.values())).rules
        self.go_to(
            HostConfig(rules.name, (ME, *[OPEN] * (rules.seat_counts[-1] - 1)), private=private)
        )

    def go_to(self, destination: Destination, guide: Guide | None = None) -> None:
        """Open a table, or join one."""
        name, colour, bot = self.settings.name, self.settings.colour, None
        if isinstance(destination, JoinConfig):
            destination = replace(destination, name=destination.name or name, colour=colour)
            self._invitation, bot = destination, destination.bot
            heading, words = "Joining", f"Calling {destination.address.short}…"
        else:
            if destination.pace is None:
                destination = replace(destination, pace=self.settings.pace)
            if isinstance(destination, HostConfig):
                destination = replace(destination, my_name=name, my_colour=colour)
            self._invitation, heading, words = None, "Opening a table", "Lighting the fire…"
        self.end_session()
        self.session = WindowSession(NetworkLink(destination, name), bot, guide)
        self._scenes_before_session = self.scenes.copy()
        self.push(Dialog(self, heading, words, [Answer("Cancel", self.end_session)]))

    def end_session(self) -> None:
        if self.session:
            self.session.link.close()
        self.session = self._place = self.couch = None
        for pad in self.gamepads.pads:
            pad.colour = None

    def ask_to_leave(self, least_cost: str | None = None) -> None:
        """With `least_cost`, it asks even when little is at stake."""
        self._confirm("Leave", self.leave, self._cost_of_leaving() or least_cost)

    def ask_to_quit(self) -> None:
        self._confirm("Quit", self.quit, self._cost_of_leaving())

    def leave(self) -> None:
        self.end_session()
        self.show(TitleScene(self))

    def quit(self) -> None:
        self.leave()
        self.running = False

    def _confirm(self, verb: str, action: Action, cost: str | None) -> None:
        if cost is None:
            action()
            return
        if isinstance(self.top, Dialog):
            self.pop()
        answers = [Answer(verb, action, "warn"), Answer("Stay", tone="go")]
        self.push(Dialog(self, f"{verb} now?", cost, answers))

    def _cost_of_leaving(self) -> str | None:
        session = self.session
        if (
            not (session and session.arrived)
            or session.lost
            or (session.guide and session.guide.casual)
        ):
            return None
        lobby = session.lobby
        if session.link.hosting and not lobby.saving:
            return "The latest moves could not be saved, and will be lost. Check the disk."
        if session.link.hosting and lobby.stage == "playing":
            if session.has_company:
                return "The game is saved, but it stops for everyone until you choose Continue."
        elif session.link.hosting and session.has_company:
            return "You are the host, so the table closes for everyone."
        elif lobby.stage == "playing" and lobby.yours:
            return "The game is not over. Your seat is kept: choose Rejoin to come back."
        return None

    def _follow(self, session: WindowSession, seconds: float) -> None:
        self.dirty |= session.run_clocks(seconds)
        for message in session.news():
            self.dirty = True
            if isinstance(message, Refused):
                self.audio.play("refuse")
                self.notify(message.reason)
            elif isinstance(message, Said) and not isinstance(self.top, ChatScene):
                self.notify(spoken(message))
            # A lesson's table starts at once, and its lobby is never seen.
            if session.arrived and not (
                session.guide and session.lobby.stage == "gathering" and not self._place
            ):
                self._route(session)
            if self.session is not session:
                return
        if isinstance(self._place, tuple) and not session.lost:
            self.wants_attention |= self._seat_prompts.update(session, seconds)
        waiting = next((scene for scene in self.scenes if isinstance(scene, Reconnecting)), None)
        over = session.guest.game is not None and session.guest.game.result is not None
        if session.lost and self._place and not (waiting or over):
            self.push_unasked(Reconnecting(self, session.lost.reason))
        elif waiting and not session.lost:
            self.remove(waiting)

    def _route(self, session: WindowSession) -> None:
        lobby, game = session.lobby, session.guest.game
        pictures.keep_ready(lobby.game)
        # When all but one have left a couch, the rest may still be looking.
        shared = self.couch and self.couch.was_shared and self._place == (game, None)
        seat = None if session.public or shared else lobby.yours[0]
        if lobby.stage == "gathering" and self._place != "lobby":
            self._place, self.couch = "lobby", None
            self.show_unasked(LobbyScene(self, session))
        elif game and seat in game.histories and self._place != (game, seat):
            self._place = game, seat
            if seat is None:
                self.couch = Couch(self, session, game)
                self.show_unasked(self.couch.television)
            else:
                self.couch = None
                self.show_unasked(TABLES[game.rules.name].seat(self, session, game, seat))

    def _lose_table(self, session: WindowSession, fault: Exception) -> None:
        place = self._place
        self.end_session()
        if isinstance(place, tuple) and place[0].result:
            self.dirty = True  # The scores are still worth seeing.
        elif place:
            self.leave()
            self.tell("You have left the table", str(fault))
        else:
            while self.scenes[1:] and self.top not in self._scenes_before_session:
                self.pop()
            if self._invitation:
                turned_away(self, self._invitation, fault)
            else:
                self.tell("Could not host", str(fault))
