"""What a player is told, and asked, for as long as their table is out of reach."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial

from game.client.host_change import CarryOn, HostSilent
from game.text.formats import all_of, joined
from game.text.message import Text, _, ngettext
from game.ui.engine.control import Action, Control
from game.ui.engine.scene_stack import SceneStack
from game.ui.session.window_session import WindowSession
from game.ui.widgets.dialog import Answer, Dialog

PATIENCE_SECONDS = 60


@dataclass(frozen=True)
class Question:
    key: Hashable
    """The dialog is made afresh when this changes, and a press at that moment is dropped."""
    heading: Text
    words: Text
    answers: list[Answer]


class ReconnectingDialog(Dialog):
    def __init__(self, stack: SceneStack, question: Question) -> None:
        super().__init__(stack, question.heading, question.words, question.answers)
        self.key = question.key

    def controls(self) -> list[Control]:
        # It comes unasked, so a key that was meant for the game must not answer it.
        return [replace(control, preferred=False) for control in super().controls()]

    def back(self) -> None:
        pass


class LostTablePrompts:
    def __init__(self, stack: SceneStack, session: WindowSession, leave: Action) -> None:
        self._stack = stack
        self._session = session
        self._leave = Answer(_("Leave"), leave)
        self._seconds_lost = 0.0
        self._keeps_waiting = False

    def update(self, seconds: float) -> None:
        if self._session.lost:
            self._seconds_lost += seconds
        else:
            self._seconds_lost, self._keeps_waiting = 0, False
        self._show(self._question())

    def _question(self) -> Question | None:
        """The one that fits this moment."""
        lost, silence = self._session.lost, self._session.silence
        if silence and not silence.obstacle:  # Also for someone who has only just chosen Rejoin.
            return self._carrying_on(silence)
        if not (lost and self._session.arrived):
            return None
        obstacle = silence.obstacle if silence else None
        if self._seconds_lost >= PATIENCE_SECONDS and not self._keeps_waiting:
            why = _("Its host can bring it back with Continue, but may have gone for good.")
            answers = [self._leave, Answer(_("Keep waiting"), self._keep_waiting, "go")]
            words = joined([why, obstacle, self._what_leaving_means()])
            return Question("gone", _("The table has not come back"), words, answers)
        if self._session.game_is_over:
            return None  # The scores are still worth seeing.
        words = joined(
            [
                lost.reason,
                _("You will be back in your place as soon as the table answers."),
                obstacle,
            ]
        )
        return Question("reconnecting", _("Reconnecting…"), words, [self._leave])

    def _carrying_on(self, silence: HostSilent) -> Question:
        ask, heading, others = self._session.link.ask, _("Carry on without the host?"), None
        if silence.agreed:
            words = _("You have agreed. The game goes on as soon as a second computer does.")
            answers = [self._leave, Answer(_("Wait for the host"), partial(ask, CarryOn(False)))]
            return Question("agreed", heading, words, answers)
        if agreed := silence.others_agreed:
            others = ngettext(
                "{names} has agreed.", "{names} have agreed.", len(agreed), names=all_of(agreed)
            )
        why = _(
            "The host does not answer. If two computers agree, one of them becomes the host, and "
            "the game goes on from the last move. Until then, Fireside keeps looking for the host."
        )
        answers = [self._leave, Answer(_("Carry on"), partial(ask, CarryOn()), "go")]
        return Question("silent", heading, joined([why, others]), answers)

    def _what_leaving_means(self) -> Text:
        lobby = self._session.lobby
        if not lobby.yours:
            return _("If you leave, you can join again when it is back.")
        if lobby.stage == "playing" and not self._session.game_is_over:
            return _("If you leave, your seat is kept: choose Rejoin to come back to it.")
        return _("If you leave, your seat may go to someone else. Choose Rejoin to come back.")

    def _keep_waiting(self) -> None:
        self._keeps_waiting = True

    def _show(self, question: Question | None) -> None:
        stack = self._stack
        shown = next((s for s in stack.scenes if isinstance(s, ReconnectingDialog)), None)
        if shown and question and shown.key == question.key:
            stack.dirty |= shown.words != question.words
            shown.words = question.words
            return
        if shown:
            stack.remove(shown)
        if question:
            stack.push_unasked(ReconnectingDialog(stack, question))
