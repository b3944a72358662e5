"""Render every scene.

uv run python -m tools.testing.screenshots [--size 1920x1080] [--into FOLDER] [PART...]
"""

import os
import tempfile
from pathlib import Path

import click

from tools.testing.screenshots.tours import TOURS
from tools.testing.ui_driver import UiDriver


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(TOURS)))
@click.option("--size", default="1280x720")
@click.option("--into", type=click.Path(path_type=Path), default="screenshots")
def main(parts: tuple[str, ...], size: str, into: Path) -> None:
    width, height = map(int, size.split("x"))
    into.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FIRESIDE_HOME=home, FIRESIDE_BIND="127.0.0.1")
        for part in parts or TOURS:
            ui = UiDriver((width, height))
            for name in TOURS[part](ui):
                ui.save(into / f"{part}-{name}.png")
            ui.app.quit()


if __name__ == "__main__":
    main()
