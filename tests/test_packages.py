import re

from tests.support.programs import ROOT


def test_no_package_imports_our_modules_in_its_init_file():
    """import-linter finds every circle but one between a package and a module inside it."""
    files = [file for root in ("game", "net") for file in (ROOT / root).rglob("__init__.py")]
    ours = re.compile(r"^\s*(from|import) (game\b|net\b|\.)", re.MULTILINE)
    assert len(files) > 30
    assert [file for file in files if ours.search(file.read_text("utf-8"))] == []
