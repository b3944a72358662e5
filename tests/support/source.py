"""The product's source, for tests that read it."""

import ast
from functools import cache

from tests.support.programs import ROOT


@cache
def trees():
    files = sorted([*(ROOT / "game").rglob("*.py"), *(ROOT / "net").rglob("*.py")])
    return [(file.relative_to(ROOT), ast.parse(file.read_text("utf-8"))) for file in files]


def callee(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")
