"""What every game's table does: follow events, send moves, and lead on to the scores."""

import math
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Generic

from pygame import FRect

from game.client.guest import ClientGame
from game.core.rules import HINTS, Event, Move, View, Viewpoint
from game.hosting.host_config import WATCHABLE_PACE
from game.text.prose import listing
from game.ui.engine.animation import Animator, Cue, Placement
from game.ui.engine.focus import Focus, preferred
from game.ui.engine.input import Intent, Key, Release
from game.ui.engine.paint import ornaments, theme
from game.ui.engine.paint.canvas import Canvas, Point
from game.ui.engine.scene import Scene
from game.ui.learn.coach import Coach
from game.ui.reference.rules_book import SummaryScene
from game.ui.session.window_session import Secrets, WindowSession
from game.ui.table.log import LogScene
from game.ui.table.players import PlayersScene, whereabouts
from game.ui.table.scores import ScoreScene
from game.ui.table.timeline import Timeline
from game.ui.widgets.buttons import Control
from game.ui.widgets.dialog import Answer, Dialog

if TYPE_CHECKING:
    from game.ui.app import App

HURRY_SECONDS = 10


class TableScene(Scene, ABC, Generic[View, Move, Event]):
    def __init__(
        self, app: "App", session: WindowSession, game: ClientGame, seat: Viewpoint
    ) -> None:
        self.app = app
        self.session = session
        self.game = game
        self.seat = seat
        self.history = game.histories[self.seat]
        self.timeline = Timeline(game, self.history, game.rules.blank(self.seat))
        self.animator = Animator()
        guide = session.guide or (Coach() if game.rules.options[HINTS.key] == "on" else None)
        self.guide = None if seat is None and isinstance(guide, Coach) else guide
        self._area = app.area.copy()
        self._listed: tuple[View | None, Sequence[Move]] = None, ()
        self._due = self._scored = False
        self._pilot_waited = 0.0

    @abstractmethod
    def placements(self) -> dict[Hashable, Placement]:
        """Where every card of the shown view belongs."""

    @abstractmethod
    def cue(self, before: View, event: Event) -> Cue:
        """How to show the event that has just led to the shown view."""

    @abstractmethod
    def table_controls(self) -> list[Control]: ...

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def draw_notes(self, canvas: Canvas) -> None:
        """What hovers over the table's controls."""

    @abstractmethod
    def region(self, name: str) -> FRect | None:
        """Where a part of the table or a card is, by the name that lessons use."""

    @abstractmethod
    def route(self, move: Move) -> list[FRect]:
        """What to click next to make a move, and then what else it involves."""

    @abstractmethod
    def hint_place(self) -> FRect: ...

    def things_to_see(self, route: list[FRect]) -> list[FRect]:
        return [*route, *filter(None, [self.region("prompt")])]

    def controls(self) -> list[Control]:
        return self.table_controls() + (self.guide.controls(self) if self.guide else [])

    def default(self) -> Control | None:
        """No move is made by a key until the focus shows which."""
        return preferred(self.guide.controls(self)) if self.guide else None

    @property
    def focus(self) -> Focus:
        return self.app.focus_in(self)

    def draw_over(self, canvas: Canvas) -> None:
        if self.guide:
            self.guide.draw(self, canvas)
        self._draw_clock(canvas)
        self.draw_notes(canvas)

    def catch_up(self) -> None:
        """Show the game as it stands, with no animation."""
        self.timeline.skip()
        self.animator = Animator()

    @abstractmethod
    def zoom(self) -> bool:
        """Look closely at the card that has the focus, if one has."""

    def show_rules(self) -> None:
        self.app.push(SummaryScene(self.app, self.game.rules))

    @abstractmethod
    def draw_score_sheet(self, canvas: Canvas, rect: FRect, progress: float) -> None:
        """Where every point came from. `progress` counts them up, from 0 to 1."""

    @property
    def view(self) -> View:
        """What is on the screen, which may be a few events behind the game."""
        view: View = self.timeline.view
        return view

    @property
    def legal_moves(self) -> Sequence[Move]:
        """In the game as it stands, so that a click during an animation still counts."""
        if self.guide and self.guide.holds_moves(self):
            return ()
        view, moves = self._listed
        if view is not self.history.view and not self.session.bot_player:
            moves = self.game.rules.legal_moves(self.history.view)
            self._listed = self.history.view, moves
        return moves

    def play(self, move: Move) -> None:
        assert self.seat is not None
        self.session.guest.move(self.seat, move)
        self.focus.suggest(None)
        if self.timeline.behind:
            self.timeline.skip()

    def verdict(self) -> str:
        assert self.game.result
        winners = self.game.result.winners
        if len(winners) > 1:
            return f"{listing(map(self.name, winners))} share the win"
        return "You win!" if winners == (self.seat,) else f"{self.name(winners[0])} wins"

    def name(self, seat: int) -> str:
        return self.game.names[seat]

    def colour(self, seat: int) -> int:
        return self.game.setup.players[seat].colour

    def away(self) -> dict[int, str]:
        """The seats that nobody is playing, each with a word for why."""
        lobby = self.session.lobby
        chairs = enumerate(lobby.chairs if lobby.stage == "playing" else ())
        return {seat: whereabouts(chair) for seat, chair in chairs if chair.away}

    def waiting_for(self, seats: Sequence[int]) -> str:
        away = self.away()
        if gone := [f"{self.name(seat)} ({away[seat]})" for seat in seats if seat in away]:
            remedy = "Menu, then Players, can fill the seat." if self.session.lobby.owner else ""
            return f"Waiting for {listing(gone)}. {remedy}"
        names = listing(map(self.name, seats)) if len(seats) < 4 else f"{len(seats)} players"
        return f"Waiting for {names}."

    def update(self, seconds: float) -> bool:
        hurried = seconds * self.timeline.haste * self.app.settings.speed
        hurried *= self.guide.tempo if self.guide else 1
        changed = self.animator.update(hurried) | self.timeline.advance(hurried, self._show)
        changed |= self.guide.update(self, seconds) if self.guide else False
        if not self.timeline.behind and not (self.guide and self.guide.casual):
            self._call_player()
        if self.timeline.idle:
            self._fly_autopilot(seconds)
            if self.game.result and not self._scored and self.app.top is self:
                self.show_scores()
        return changed

    def draw(self, canvas: Canvas) -> None:
        self.animator.arrange(self.placements())
        if self._area != self.app.area or self.app.settings.reduced_motion:
            self._area = self.app.area.copy()
            self.animator.finish()
        self.draw_table(canvas)

    def _draw_clock(self, canvas: Canvas) -> None:
        style = theme.LABEL.tinted(theme.WHITE)
        if clocks := self.session.clocks:
            seat = min(
                clocks, key=lambda seat: (seat not in self.session.lobby.yours, clocks[seat])
            )
            left = math.ceil(clocks[seat])
            fill = theme.MISSING if left <= HURRY_SECONDS else theme.INK
            ornaments.tag(canvas, f"{left // 60}:{left % 60:02}", self.clock_place(), fill, style)

    def clock_place(self) -> Point:
        prompt = self.region("prompt") or self.app.area
        return prompt.right - 36, prompt.top - 6

    def flying(self) -> bool:
        return self.animator.flying

    def draw_flying(self, canvas: Canvas) -> None:
        self.animator.draw_airborne(canvas)
        if self.guide and self.app.top is self:
            self.guide.draw_moving(canvas)

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Release) or intent in (Key.CONFIRM, Key.SPACE):
            self.timeline.skip()
        elif intent is Key.INSPECT:
            self.zoom()
        elif intent is Key.HELP:
            self.show_rules()
        elif intent is Key.JOIN:
            self.show_menu()
        super().handle(intent)

    def back(self) -> None:
        self.show_menu()

    def show_menu(self) -> None:
        app, session = self.app, self.session
        answers = [Answer("Log of moves", self.show_log)]
        if app.session is session and not (self.guide and self.guide.casual):
            answers.append(Answer("Players", lambda: app.push(PlayersScene(app, session))))
            answers += [Answer("Chat (T)", app.show_chat)] * session.has_company
        if app.couch and session.lobby.yours:
            answers.append(Answer("Open or secret hands", self._ask_open_hands))
        casual = self.guide and self.guide.casual
        saved = session.link.hosting and session.lobby.saving and not (casual or self.game.result)
        answers += [
            Answer("Settings", app.show_settings),
            Answer("Save and leave" if saved else "Leave the table", app.ask_to_leave),
            Answer("Quit Fireside", app.ask_to_quit),
            Answer("Back to the game", tone="go"),
        ]
        app.push(Dialog(app, "Menu", "", answers))

    def _ask_open_hands(self) -> None:
        answers = [
            Answer("Open hands", partial(setattr, self.session, "secrets", Secrets.OPEN), "warn"),
            Answer(
                "Keep secret", partial(setattr, self.session, "secrets", Secrets.LOOK_AWAY), "go"
            ),
        ]
        words = "With open hands there is no curtain, and everyone at this screen sees every card."
        self.app.push(Dialog(self.app, "Hands", words, answers))

    def show_log(self) -> None:
        self.app.push(LogScene(self.app, self.timeline.log))

    def show_scores(self) -> None:
        self.app.push(ScoreScene(self, counted=self._scored))
        self._scored = True

    def _show(self, before: View, event: Event | None) -> float:
        cue = Cue() if event is None else self.cue(before, event)
        self.animator.arrange(self.placements(), cue)
        if cue.sound:
            self.app.audio.play(cue.sound)
        return cue.hold

    def _call_player(self) -> None:
        was_due, self._due = self._due, self.seat in self.game.rules.due(self.view)
        if self._due and not was_due and not self.session.bot_player:
            self.app.audio.play("turn")
            self.app.wants_attention = True

    def _fly_autopilot(self, seconds: float) -> None:
        self._pilot_waited += seconds
        if self.session.bot_player and (
            self.session.bot_player.thinking or self._pilot_waited > WATCHABLE_PACE
        ):
            self._pilot_waited = 0
            self.session.bot_player.move()
