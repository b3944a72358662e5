"""The bake command: `python -m tools.art.painting [NAME...] [--sheet FILE.png]`."""

from collections.abc import Sequence
from pathlib import Path

import click

from tools.art.painting.bake import PICTURES, bake
from tools.art.painting.catalogue import Picture, discover
from tools.art.painting.contact_sheet import contact_sheet


def select(names: Sequence[str]) -> list[Picture]:
    """The pictures that `names` ask for, or all of them if there are no names."""
    pictures = discover()
    chosen = {} if names else pictures
    for name in names:
        matches = {key: value for key, value in pictures.items() if f"/{name}/" in f"/{key}/"}
        if not matches:
            raise click.UsageError(f"No picture {name!r}. There are: {', '.join(pictures)}.")
        chosen |= matches
    return list(chosen.values())


@click.command()
@click.argument("names", metavar="[NAME]...", nargs=-1)
@click.option(
    "--sheet",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a contact sheet of these pictures, as a PNG.",
)
@click.option(
    "--into",
    type=click.Path(file_okay=False, path_type=Path),
    default=PICTURES,
    help="Bake into this folder instead of assets/pictures.",
)
def main(names: tuple[str, ...], sheet: Path | None, into: Path) -> None:
    """Bake pictures. NAME is a picture (well, springdell/well) or a folder (springdell)."""
    paths = []
    for picture in select(names):
        path = bake(picture, into)
        click.echo(f"{picture.name}: {path.stat().st_size // 1024} KiB")
        paths.append(path)
    if sheet:
        sheet.parent.mkdir(parents=True, exist_ok=True)
        contact_sheet(paths).save(sheet, "PNG")


if __name__ == "__main__":
    main()
