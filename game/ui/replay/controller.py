"""Runs a replay on the real table, from a strip of controls beneath it."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.client.replay_source import ReplaySource
from game.core.errors import GameError
from game.core.rules import Viewpoint
from game.hosting.host_config import ResumeConfig
from game.ui.engine.control import Action, Control
from game.ui.engine.geometry import columns, inset, rows
from game.ui.engine.paint import ornaments, pictures, theme
from game.ui.engine.paint.canvas import Canvas
from game.ui.guide import Guide, GuidedTable
from game.ui.replay.score_graph import ScoreGraph
from game.ui.services import Services
from game.ui.table.game_window import game_window
from game.ui.table.view_source import ViewSource
from game.ui.widgets.buttons import Button, Tone
from game.ui.widgets.dialog import Answer, Dialog, tell

SPEEDS = (1, 2, 4)
PAUSE_SECONDS = 0.5
LEAPS = 10


class ReplayController(Guide):
    footer = 96.0

    def __init__(self, services: Services, source: ReplaySource) -> None:
        super().__init__()
        self._services = services
        self._source = source
        self._window = game_window(source.game.rules.name)
        colours = [theme.player_colour(player.colour) for player in source.players] + [theme.INK]
        self._graph = ScoreGraph(source.scores, tuple(colours[: len(source.scores[0])]))
        self.playing = True
        self._pause = PAUSE_SECONDS
        name = services.settings.name
        mine = (seat for seat, player in enumerate(source.players) if player.name == name)
        self.viewpoint = next((seat for seat in mine if seat in source.viewpoints), None)

    @property
    def moment(self) -> int:
        return self._source.moment

    def show(self) -> None:
        """Put the viewpoint's table on the screen, as it stood at this moment."""
        seat, views = self.viewpoint, ViewSource(self._services)
        self._source.look_from(seat)
        game, window = self._source.game, self._window
        pictures.keep_ready(game.rules.name)
        if seat is None:
            self._services.stack.show(window.television(views, game, self))
        else:
            self._services.stack.show(window.seat(views, game, seat, self))

    def holds_moves(self, table: GuidedTable) -> bool:
        return True

    def update(self, table: GuidedTable, seconds: float) -> bool:
        focus, before = table.focus, (self.moment, self.playing)
        if focus.pressed == "scrub":
            self._scrub()
        elif self.playing and table.timeline.idle and table.on_top:
            self._pause -= seconds * self.tempo
            if self._pause <= 0:
                self._pause = PAUSE_SECONDS
                self._advance()
        return before != (self.moment, self.playing)

    def seek(self, moment: int) -> None:
        self.playing, moment = False, min(max(moment, 0), self._source.last)
        if moment != self.moment:
            self._source.seek(moment)

    def controls(self, table: GuidedTable) -> list[Control]:
        buttons = (
            Control(b.key, b.rect, b.action, preferred=b.preferred, repeats=b.repeats)
            for b in self._strip_buttons()
        )
        return [Control("scrub", self._places()[1], self._scrub), *buttons]

    def draw(self, table: GuidedTable, canvas: Canvas) -> None:
        track, focus = self._places()[1], self._services.stack.focus
        ornaments.panel(canvas, self._strip(), radius=10)
        canvas.face(self._graph, track)
        canvas.box(track.inflate(2, 2), theme.TRIM, 3, outline=1)
        x = track.x + track.w * self.moment / max(1, self._source.last)
        canvas.box(FRect(x - 1, track.y, 2, track.h), theme.INK)
        for player, score in zip(
            self._source.players, self._source.scores[self.moment], strict=False
        ):
            ornaments.piece(
                canvas, player.colour, (x, track.y + self._graph.height_of(score, track.h)), 15
            )
        words = f"Step {self.moment} of {self._source.last}"
        canvas.text(words, theme.NOTE, (track.x + 8, track.y + 13))
        for button in self._strip_buttons():
            button.draw(canvas, focus.key == button.key, focus.pressed == button.key)

    def _scrub(self) -> None:
        if pointer := self._services.stack.focus.pointer:
            track = self._places()[1]
            self.seek(round((pointer[0] - track.x) / track.w * self._source.last))

    def _advance(self) -> None:
        if self.moment < self._source.last:
            self._source.step()
        self.playing &= self.moment < self._source.last

    def _step(self) -> None:
        self.playing = False
        self._advance()

    def _toggle(self) -> None:
        if self.moment == self._source.last:
            self.seek(0)
        self.playing = not self.playing

    def _change_speed(self) -> None:
        self.tempo = SPEEDS[(SPEEDS.index(round(self.tempo)) + 1) % len(SPEEDS)]

    def _look_from(self, viewpoint: Viewpoint) -> None:
        self.viewpoint = viewpoint
        self.show()

    def _name(self, viewpoint: Viewpoint) -> str:
        return "Whole table" if viewpoint is None else self._source.players[viewpoint].name

    def _choose_viewpoint(self) -> None:
        answers = [
            Answer(self._name(v), partial(self._look_from, v)) for v in self._source.viewpoints
        ]
        self._services.stack.push(
            Dialog(self._services.stack, "Whose view?", "", [*answers, Answer("Cancel")])
        )

    def _choose_seat(self) -> None:
        self.playing, seats = False, range(len(self._source.players))
        answers = [Answer(f"As {self._name(s)}", partial(self._play_on, [s])) for s in seats]
        people = [seat for seat in seats if not self._source.players[seat].bot]
        if len(people) > 1:
            answers.append(Answer("Everyone, on this screen", partial(self._play_on, people)))
        self._services.stack.push(
            Dialog(self._services.stack, "Play on from here", "", [*answers, Answer("Cancel")])
        )

    def _play_on(self, people: list[int]) -> None:
        try:
            save = self._source.branch(self.moment, people)
        except GameError as error:
            tell(self._services.stack, "Could not play on", str(error))
            return
        self._services.navigator.leave()
        self._services.navigator.go_to(ResumeConfig(save, all_here=True))

    def _strip(self) -> FRect:
        area = self._services.stack.area
        return FRect(area.x + 6, area.bottom, area.w - 12, self.footer - 6)

    def _places(self) -> tuple[FRect, FRect, FRect]:
        inner = self._strip().inflate(-16, -14)
        return inner.move_to(width=330), inset(inner, 342, 0, 302), inset(inner, inner.w - 290)

    def _strip_buttons(self) -> Iterator[Button]:
        source, leap = self._source, max(1, self._source.last // LEAPS)
        left, _, right = self._places()
        open_seats, behind, ahead = (
            len(source.viewpoints) > 1,
            self.moment > 0,
            self.moment < source.last,
        )
        lines: list[dict[str, tuple[str, Action, bool]]] = [
            {
                "back": ("‹ Step", partial(self.seek, self.moment - 1), behind),
                "play": ("Pause" if self.playing else "Play", self._toggle, True),
                "step": ("Step ›", self._step, ahead),
            },
            {
                "earlier": ("« Leap", partial(self.seek, self.moment - leap), behind),
                "speed": (f"Speed ×{self.tempo:.0f}", self._change_speed, True),
                "later": ("Leap »", partial(self.seek, self.moment + leap), ahead),
            },
            {"view": (f"View: {self._name(self.viewpoint)}", self._choose_viewpoint, open_seats)},
            {
                "branch": ("Play on from here", self._choose_seat, open_seats and ahead),
                "close": ("Close", self._services.navigator.show_history, True),
            },
        ]
        places = [columns(line, 3, 4) for line in rows(left, 2, 4)]
        top, bottom = rows(right, 2, 4)
        places += [[top], [inset(bottom, right=94), inset(bottom, left=bottom.w - 90)]]
        for line, rects in zip(lines, places, strict=True):
            for (key, (label, action, live)), rect in zip(line.items(), rects, strict=True):
                tone: Tone = "go" if key == "play" else "plain"
                yield Button(
                    f"replay:{key}",
                    rect,
                    action if live else None,
                    label,
                    tone,
                    preferred=key == "play",
                    repeats=key in ("back", "step", "earlier", "later", "speed"),
                )
