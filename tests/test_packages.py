import re

from tests.support.programs import ROOT

MESSAGES = ROOT / "net" / "protocol" / "messages"


def test_no_package_imports_our_modules_in_its_init_file():
    """import-linter finds every circle but one between a package and a module inside it."""
    files = [file for root in ("game", "net") for file in (ROOT / root).rglob("__init__.py")]
    ours = re.compile(r"^\s*(from|import) (game\b|net\b|\.)", re.MULTILINE)
    assert len(files) > 30
    importing = [file for file in files if ours.search(file.read_text("utf-8"))]
    assert importing == [MESSAGES / "__init__.py"]


def test_no_module_of_messages_imports_the_package_that_gathers_them():
    package = re.compile(r"net\.protocol\.messages import|net\.protocol import messages")
    assert not [file for file in MESSAGES.glob("*.py") if package.search(file.read_text("utf-8"))]
