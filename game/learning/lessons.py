"""Lessons as data. docs/lessons.md explains the format."""

import re
import tomllib
from fnmatch import fnmatchcase
from functools import cache
from importlib.resources import files

from msgspec import Struct, field

from game.core.card_reading import convert
from game.core.data import Plain
from game.core.folder_listing import files_in

_FOLDER = files("assets") / "lessons"
# Not `01-x copy.toml` or `01-x.old.toml`.
_LESSON_NAME = re.compile(r"\d+-[\w-]+\.toml")


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    position: Plain = None
    others: tuple[str, ...] = ()
    show: tuple[str, ...] = ()
    solutions: tuple[tuple[str, ...], ...] = ()
    puzzle: bool = False
    wrong: dict[str, str] = field(default_factory=dict)

    def continuations(self, made: list[str]) -> list[tuple[str, ...]]:
        """What remains of each solution that begins with the moves made."""
        return [
            solution[len(made) :]
            for solution in self.solutions
            if len(solution) >= len(made) and all(map(matches, made, solution))
        ]

    def objection(self, move: str) -> str:
        explained = (why for pattern, why in self.wrong.items() if matches(move, pattern))
        return next(explained, f"You chose “{move}”. That is allowed, but it is not what we need.")


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    key: str
    game: str
    title: str
    about: str
    steps: tuple[LessonStep, ...]
    core: bool = True


def matches(move: str, pattern: str) -> bool:
    """Only * is special: ? is the name of a token."""
    return fnmatchcase(move, pattern.replace("?", "[?]"))


@cache
def lessons(game: str) -> tuple[Lesson, ...]:
    found = [(file.name, file) for file in files_in(_FOLDER / game, "*.toml")]
    return tuple(
        convert(
            {**tomllib.loads(file.read_text("utf-8-sig")), "game": game, "key": _key(game, name)},
            Lesson,
            name,
        )
        for name, file in found
        if _LESSON_NAME.fullmatch(name)
    )


def _key(game: str, file_name: str) -> str:
    """Without the number that orders the files, so that progress outlives a reordering."""
    return f"{game}/{file_name.partition('-')[2].removesuffix('.toml')}"


@cache
def tips(game: str) -> dict[str, str]:
    return dict(tomllib.loads((_FOLDER / "tips.toml").read_text("utf-8-sig"))[game])
