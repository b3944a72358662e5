"""Writes painted pictures to the files that the game ships."""

from pathlib import Path

from tools.art.painting.catalogue import Picture

PICTURES = Path(__file__).resolve().parents[3] / "assets" / "pictures"


def baked_path(name: str, folder: Path = PICTURES) -> Path:
    """Where the picture called `name` is kept."""
    return folder / f"{name}.webp"


def bake(picture: Picture, folder: Path = PICTURES) -> Path:
    """Paint a picture and save it below `folder`."""
    path = baked_path(picture.name, folder)
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.paint().save(path, quality=picture.quality, method=6)
    return path
