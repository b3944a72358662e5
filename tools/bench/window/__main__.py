"""uv run python -m tools.bench.window [frames] [rest] [start] [memory]"""

import multiprocessing
import os
import re
import sys
import tempfile

import click

from tools.bench.window.bench import Options
from tools.bench.window.frame_times import frames
from tools.bench.window.resources import memory, rest, start
from tools.bench.window.scenes import SCENES
from tools.testing.xvfb import virtual_screen

PARTS = {part.__name__: part for part in (frames, rest, start, memory)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--size", default="1920x1080", show_default=True)
@click.option(
    "--scene",
    "scenes",
    multiple=True,
    default=["meadow"],
    type=click.Choice([*SCENES, "all"]),
    help="What `frames` times. It may be given several times.",
)
@click.option("--seconds", default=900.0, help="Stop timing each scene after so long.")
@click.option("--cpu", is_flag=True, help="Count the thread's CPU time, for a busy machine.")
@click.option("--json", "as_json", is_flag=True, help="End each scene with its figures in JSON.")
def main(
    parts: tuple[str, ...],
    size: str,
    scenes: tuple[str, ...],
    seconds: float,
    cpu: bool,
    as_json: bool,
) -> None:
    if not (sides := re.fullmatch(r"(\d{3,4})x(\d{3,4})", size)):
        raise click.BadParameter("Give a size such as 1920x1080.", param_hint="--size")
    pixels = int(sides[1]), int(sides[2])
    timed = list(SCENES) if "all" in scenes else list(scenes)
    with virtual_screen(size) as screen:
        for part in parts or PARTS:
            for scene in timed if part == "frames" else timed[:1]:
                # A process and a home each, so that none inherits another's caches.
                with tempfile.TemporaryDirectory() as home:
                    os.environ.update(screen, FIRESIDE_HOME=home, FIRESIDE_BIND="127.0.0.1")
                    options = Options(pixels, scene, seconds, cpu, as_json)
                    context = multiprocessing.get_context("spawn")
                    process = context.Process(target=PARTS[part], args=[options])
                    process.start()
                    process.join()
                if process.exitcode:
                    sys.exit(f"{part} failed")


if __name__ == "__main__":
    main()
