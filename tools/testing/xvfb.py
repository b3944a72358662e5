"""A virtual screen, for running the real window."""

import contextlib
import subprocess
from collections.abc import Iterator


@contextlib.contextmanager
def virtual_screen(size: str) -> Iterator[dict[str, str]]:
    """Yields what a program needs in its environment to appear there, drawn in software."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-noreset",
        "-screen",
        "0",
        f"{size}x24",
    ]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as x:
        try:
            assert x.stdout
            yield {
                "DISPLAY": f":{x.stdout.readline().strip()}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "SDL_AUDIODRIVER": "dummy",
            }
        finally:
            x.terminate()
