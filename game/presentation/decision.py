"""What a player can do now, and why not the rest. Every device renders this, and knows no rule."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Generic, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from game.core.rules import Move
from game.text.message import Text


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


@dataclass(frozen=True)
class Decision(Generic[Move]):
    prompt: Prompt
    targets: Mapping[Target, TargetState[Move]] = field(default_factory=dict)
    listed: tuple[Choice[Move], ...] = ()
    """The ways to finish the selection, when no target stands for them."""
    automatic: Choice[Move] | None = None
    """The choice that has an `after`."""

    def choices(self) -> list[Choice[Move]]:
        """Each once, whichever targets offer it."""
        offered = (choice for state in self.targets.values() for choice in state.choices)
        return list({choice.moves: choice for choice in offered}.values())

    def marked(self, mark: Mark) -> list[Target]:
        return [target for target, state in self.targets.items() if mark in state.marks]

    def route(self, move: Move) -> list[Choice[Move] | Target]:
        """What to press next to make a move, and then what else the move involves."""
        listed = [choice for choice in self.listed if choice.moves == (move,)]
        targets = next((c.targets for c in listed or self.choices() if c.moves == (move,)), ())
        selected = self.marked(Mark.SELECTED)
        return [*listed, *sorted(targets, key=lambda target: target in selected)]
