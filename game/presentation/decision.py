"""What a player can do now, and why not the rest. Every device renders this, and knows no rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import Generic, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from game.core.rules import Move
from game.text.formats import joined
from game.text.message import Text, _


class Target(Struct, frozen=True):
    """Something that a player can point at. Each game has its own kinds, each with a `tag`."""

    def __str__(self) -> str:
        """A name for a page's element. Nothing reads meaning back out of it."""
        return ":".join(map(str, (self.__struct_config__.tag, *astuple(self))))


Selection: TypeAlias = frozenset[Target]
"""What has been pointed at on the way to a choice."""
NOTHING: Selection = frozenset()


class Piece(Struct, frozen=True, omit_defaults=True):
    """A player's shape and colour. With a label, it is one of their tokens."""

    colour: int
    label: str = ""


class Prompt(NamedTuple):
    """Whose move it is, and what to do."""

    heading: Text
    advice: Text = ""
    mine: bool = False


class Finality(Enum):
    FINAL = auto()
    UNDOABLE = auto()
    CHANGEABLE = auto()
    """It is secret, and another choice can take its place until everyone has made one."""


class Mark(Enum):
    SELECTED = auto()
    """It is part of the selection."""
    CHOSEN = auto()
    """A move that has been made is about it."""
    READY = auto()
    """A choice would use it now."""
    COSTLY = auto()
    """Using it has a price."""
    INDIRECT = auto()
    """Its only choices take several moves, and begin at another target."""


class Choice(Struct, Generic[Move], frozen=True):
    label: Text
    """As seen from the target that offers it."""
    moves: tuple[Move, ...]
    """They are made one after another."""
    targets: tuple[Target, ...]
    """All that it involves, in the order in which a player would point at them."""
    finality: Finality
    detail: Text = ""
    warning: Text = ""
    """What it would throw away. The player is asked first."""
    question: Text = ""
    """The heading under which they are asked."""
    assent: Text = ""
    """The answer that goes on, where the label would not do for one."""
    caution: Text = ""
    """That it cannot be undone, where a player might think otherwise. Nothing is asked."""
    piece: Piece | None = None
    symbols: tuple[str, ...] = ()
    after: float | None = None
    """There is nothing else to do, so it makes itself after so many seconds."""


class TargetState(Struct, Generic[Move], frozen=True):
    name: Text
    choices: tuple[Choice[Move], ...] = ()
    """Those that involve it, and fit what else is selected."""
    reason: Text = ""
    """Why it has no choices, if a player might expect some."""
    note: Text = ""
    """What is worth knowing about it in any case."""
    tag: Text = ""
    """A word or two to show on it."""
    marks: frozenset[Mark] = frozenset()
    press: Choice[Move] | Selection | None = None
    """On a device that selects: the choice that pressing it makes, or what is then selected."""
    gain: int | None = None
    """What taking it would add to the player's score, where the device may say."""

    def caption(self) -> Text:
        """Its note and its reason in one line, for a device that shows them apart from it."""
        words = joined([self.note, self.reason])
        return words and _("{name}: {words}", name=self.name, words=words)


def with_caution(prompt: Prompt, targets: Mapping[Target, TargetState[Move]]) -> Prompt:
    """A choice that one press makes has no other place for its caution."""
    for state in targets.values() if prompt.mine else ():
        if isinstance(state.press, Choice) and state.press.caution:
            return prompt._replace(advice=joined([prompt.advice, state.press.caution]))
    return prompt


@dataclass(frozen=True)
class Decision(Generic[Move]):
    prompt: Prompt
    targets: Mapping[Target, TargetState[Move]] = field(default_factory=dict)
    listed: tuple[Choice[Move], ...] = ()
    """The ways to finish the selection, when no target stands for them."""
    automatic: Choice[Move] | None = None
    """The choice that has an `after`."""
    ruled_out: tuple[Choice[Move], ...] = ()
    """Those that no target offers until the selection is changed."""

    def choices(self) -> list[Choice[Move]]:
        """Each once, whichever targets offer it and whatever is selected."""
        return list(self._by_moves.values())

    @cached_property
    def moves(self) -> list[Move]:
        """Those that can be made now."""
        return [moves[0] for moves in self._by_moves if len(moves) == 1]

    def marked(self, mark: Mark) -> list[Target]:
        return self._by_mark.get(mark, [])

    def route(self, move: Move) -> list[Choice[Move] | Target]:
        """What to press next to make a move, and then what else the move involves."""
        if (choice := self._by_moves.get((move,))) is None:
            return []
        listed = [each for each in self.listed if each.moves == choice.moves]
        selected = self.marked(Mark.SELECTED)
        return [*listed, *sorted(choice.targets, key=lambda target: target in selected)]

    def next_step(self) -> Choice[Move] | Target | None:
        """The first of the presses that would finish the selection."""
        if self.listed:
            return self.listed[0]
        selected = self.marked(Mark.SELECTED)
        for target, state in self.targets.items():
            if isinstance(state.press, Choice) and state.press.targets == (*selected, target):
                return target if selected else None
        return None

    @cached_property
    def _by_moves(self) -> dict[tuple[Move, ...], Choice[Move]]:
        offered = (choice for state in self.targets.values() for choice in state.choices)
        return {choice.moves: choice for choice in (*offered, *self.ruled_out)}

    @cached_property
    def _by_mark(self) -> dict[Mark, list[Target]]:
        found: dict[Mark, list[Target]] = {}
        for target, state in self.targets.items():
            for mark in state.marks:
                found.setdefault(mark, []).append(target)
        return found
