"""Try Fireside on Windows' Python under Wine, in a network namespace with only loopback.

uv run python -m tools.testing.wine suite [PYTEST ARGUMENTS]
uv run python -m tools.testing.wine download
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from tools.download.trial import play_against_hard
from tools.testing import windows_python
from tools.testing.windows_python import FOLDER, PYTHON, ROOT, WINE, wine_running
from tools.testing.xvfb import virtual_screen

ISOLATED = "FIRESIDE_WINE_ISOLATED"
GROUPS = {"suite": "dev", "download": "download"}
# These drive Linux's own programs, or only concern the tools that make the assets.
LEFT_OUT = [
    *(f"tests/system/test_{name}.py" for name in ("install", "lan", "addresses", "windows")),
    "tests/tools",
]
SIMULATE = ["simulate", "springdell", "--seats", "bot:easy,bot:hard", "--games", "1"]


@click.group()
@click.pass_context
def main(context: click.Context) -> None:
    if ISOLATED in os.environ:
        return
    if reason := windows_python.missing():
        raise click.ClickException(f"{reason}.")
    windows_python.install(GROUPS[context.invoked_subcommand])
    loopback = 'ip link set lo up && exec "$@"'
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", loopback, "sh"]
    again = [sys.executable, "-m", "tools.testing.wine", *sys.argv[1:]]
    environment = {**os.environ, ISOLATED: "1", "FIRESIDE_BIND": "127.0.0.1"}
    # Outside, because a server in a namespace would take the number of another's screen.
    with virtual_screen("1366x768") as screen:
        sys.exit(subprocess.run([*isolated, *again], env=environment | screen, cwd=ROOT).returncode)


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("arguments", nargs=-1)
def suite(arguments: tuple[str, ...]) -> None:
    """Run every test that does not need Linux."""
    pytest = ["-m", "pytest", "-n0", *(f"--ignore={path}" for path in LEFT_OUT), *arguments]
    with wine_running(os.environ) as environment:
        environment.pop("CI", None)  # A test that needs one of Linux's programs may be skipped.
        sys.exit(subprocess.run([*WINE, PYTHON, *pytest], env=environment).returncode)


@main.command()
def download() -> None:
    """Build the Windows download, unpack it, and use it with no Python on its path."""
    with wine_running(os.environ) as environment, tempfile.TemporaryDirectory(dir=FOLDER) as folder:
        subprocess.run([*WINE, PYTHON, "-m", "tools.download"], env=environment, check=True)
        (archive,) = ROOT.glob("dist/Fireside-Windows-*.zip")
        shutil.unpack_archive(archive, folder)
        program = str(Path(folder, "Fireside", "Fireside.exe"))
        environment["FIRESIDE_HOME"] = str(Path(folder, "home"))
        bare = {k: v for k, v in environment.items() if not k.startswith(("WINEPATH", "PYTHON"))}

        piped = subprocess.run([*WINE, program, *SIMULATE], env=bare, capture_output=True)
        assert b"Mean score" in piped.stdout, piped
        print("simulate prints to a pipe")

        shortcut = [*WINE, PYTHON, "-m", "tools.testing.without_streams", program]
        subprocess.run([*shortcut, *SIMULATE], env=environment, check=True, timeout=300)
        print("simulate runs with no standard streams")

        with subprocess.Popen([*shortcut, "resume", "nowhere"], env=environment) as mistake:
            windows_python.answer_message_box(environment)
            assert mistake.wait(60) == 1
        print("an error is shown in a message box")

        print(play_against_hard([*WINE, program], bare, Path(folder)))


if __name__ == "__main__":
    main()
