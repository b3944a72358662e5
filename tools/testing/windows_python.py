"""Windows' own Python under Wine, with Fireside's dependencies, kept in build/wine."""

import contextlib
import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "build" / "wine"
PYTHON = FOLDER / "python" / "python.exe"
PREFIX = FOLDER / "prefix"
SYSTEM = PREFIX / "drive_c" / "windows" / "system32"
VERSION = "3.11"
POSSIBLE = (sys.platform, platform.machine()) == ("linux", "x86_64")

# Debian's wine64 package puts nothing on the path.
_SEARCHED = os.pathsep.join([os.environ.get("PATH", ""), "/usr/lib/wine"])
_WINE = shutil.which("wine64", path=_SEARCHED) or shutil.which("wine")
_SERVER = shutil.which("wineserver", path=_SEARCHED)
# Under Wine, Python cannot start if a standard stream is a file. Pipes it can use.
WINE = ["bash", "-c", 'exec "$@" </dev/null > >(cat) 2> >(cat >&2)', "wine", _WINE]


def missing() -> str | None:
    """What this computer lacks for it."""
    if not POSSIBLE:
        return "Windows' Python is run under Wine only on Linux for x86-64"
    if not (_WINE and _SERVER):
        return "Wine is not installed"
    if not shutil.which("ld"):
        return "binutils is not installed"
    if not (PYTHON.exists() or shutil.which("micromamba")):
        return "micromamba, which fetches Windows' Python, is not installed"
    return None


def install(*groups: str) -> None:
    """`groups` are dependency groups of pyproject.toml."""
    if not PYTHON.exists():
        create = ["micromamba", "create", "--quiet", "--yes", "--prefix", PYTHON.parent]
        wanted = ["--platform", "win-64", "--channel", "conda-forge", f"python={VERSION}"]
        subprocess.run([*create, *wanted], check=True)
    shutil.rmtree(PYTHON.with_name("lib"), ignore_errors=True)  # It would hide Lib.
    command = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable]
    command += ["--python-platform", "windows", "--python-version", VERSION]
    command += ["--target", str(PYTHON.with_name("Lib") / "site-packages"), "."]
    subprocess.run([*command, *(f"--group={group}" for group in groups)], cwd=ROOT, check=True)
    _link_bcryptprimitives()


def _link_bcryptprimitives() -> None:
    """cryptography takes random bytes from this library of Windows 10's, which Wine 8 lacks.

    Ours has no code: it forwards the one function to its older equivalent, RtlGenRandom.
    """
    SYSTEM.mkdir(parents=True, exist_ok=True)
    exports = FOLDER / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    link = ["ld", "-m", "i386pep", "--shared", "--entry=0", exports]
    subprocess.run([*link, "-o", SYSTEM / "bcryptprimitives.dll"], check=True)


@contextlib.contextmanager
def wine_running(
    environment: Mapping[str, str], inside: Sequence[str] = ()
) -> Iterator[dict[str, str]]:
    """Yields the environment for Wine's programs, all of which end with the block.

    Their sockets belong to Wine's server, which is started by the command `inside`.
    """
    variables = {name: value for name, value in environment.items() if name != "SDL_VIDEODRIVER"}
    variables |= {
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEPATH": f"Z:{PYTHON.parent};Z:{PYTHON.parent}/Library/bin",
        # Wine 8's ucrtbase lacks a function that numpy needs, and its debugger would wait for ever.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b",
        "LANG": "C.UTF-8",
        "PYTHONPATH": f"Z:{ROOT}",
        "PYTHONPYCACHEPREFIX": f"Z:{FOLDER}/bytecode",
    }

    def call(*command: str | None, check: bool = True) -> None:
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run([*inside, *command], env=variables, check=check, timeout=300, **nowhere)

    PREFIX.mkdir(parents=True, exist_ok=True)
    with FileLock(FOLDER / "prefix.lock"):
        call(_SERVER, "--persistent")
        try:
            # This also starts Wine's services, which would otherwise keep a program's pipes open.
            call(_WINE, "winecfg", "-v", "win10")
            yield variables
        finally:
            call(_SERVER, "--kill", check=False)
            call(_SERVER, "--wait")


def answer_message_box(environment: Mapping[str, str]) -> None:
    search = ["xdotool", "search", "--sync", "--onlyvisible", "--name", "^Fireside$"]
    press = ["windowfocus", "--sync", "sleep", "0.5", "key", "Return"]
    subprocess.run([*search, *press], env=environment, check=True, timeout=60)
