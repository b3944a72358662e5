"""Standard output and error, made safe to print anything to."""

import io
import os
import sys


def prepare_streams() -> bool:
    """Returns whether anyone can read standard error."""
    # A download that was opened with a double click has, at best, streams that lead nowhere.
    opened_by_icon = getattr(sys, "frozen", False) and len(sys.argv) == 1
    console = sys.stdout is None and not opened_by_icon and _attach_console()
    readable = (console or sys.stderr is not None) and not opened_by_icon
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open("CONOUT$" if console else os.devnull, "w"))  # noqa: PTH123, SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    return readable


def _attach_console() -> bool:
    """Windows does not give a windowed program the console that it was started from."""
    if sys.platform != "win32":
        return False
    import ctypes

    parent_process = -1
    ctypes.windll.kernel32.AttachConsole(parent_process)
    return bool(ctypes.windll.kernel32.GetConsoleCP())
