"""The painter, the catalogue and the bake command."""

import importlib
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from tools.art.painting.__main__ import main, select
from tools.art.painting.bake import baked_path
from tools.art.painting.canvas import Canvas
from tools.art.painting.catalogue import Picture, discover, picture
from tools.art.painting.pen import box, dot
from tools.art.painting.props.nature import stone


def pebble(canvas: Canvas) -> None:
    stone(canvas, 16, 16, 10, 7)


def paint_pebble(name: str) -> bytes:
    return picture(name, size=(64, 64), width=32)(pebble).paint().tobytes()


def test_painting_twice_gives_the_same_pixels() -> None:
    assert paint_pebble("pebble") == paint_pebble("pebble")


def test_the_name_is_the_seed() -> None:
    assert paint_pebble("pebble") != paint_pebble("cobble")


def test_markings_are_clipped_to_their_silhouette() -> None:
    canvas = Canvas((64, 64), 64, "clip")
    canvas.paint(dot(32, 32, 26, "#0000ff"), box(0, 0, 64, 64, "#ff0000"))
    image = canvas.finish()
    assert image.getchannel("A").getpixel((2, 2)) == 0
    assert image.getchannel("R").point(lambda red: red > 200).getpixel((32, 32))


def test_a_part_off_the_page_paints_nothing() -> None:
    canvas = Canvas((16, 16), 16, "off")
    canvas.paint(dot(-50, -50, 5, "#ff0000"))
    assert canvas.finish().getbbox() is None


@pytest.mark.parametrize("registered", discover().values(), ids=lambda found: found.name)
def test_every_picture_is_baked(registered: Picture) -> None:
    with Image.open(baked_path(registered.name)) as image:
        assert image.size == registered.size


def test_two_pictures_may_not_share_a_name(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (tmp_path / "twins").mkdir()
    source = "from tools.art.painting.catalogue import picture\nfox = picture('fox')(print)\n"
    for module in ("first", "second"):
        (tmp_path / "twins" / f"{module}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(ValueError, match="two pictures are named 'fox'"):
        discover(importlib.import_module("twins"))


def test_a_name_selects_a_picture_or_a_folder() -> None:
    assert [found.name for found in select(["well", "springdell/well"])] == ["springdell/well"]
    assert {found.name.split("/")[0] for found in select(["scenery"])} == {"scenery"}


def test_the_command_bakes_a_picture_and_a_sheet(tmp_path: Path) -> None:
    sheet = tmp_path / "sheet.png"
    result = CliRunner().invoke(main, ["icon", "--into", str(tmp_path), "--sheet", str(sheet)])
    assert result.exit_code == 0
    assert sheet.is_file()
    with Image.open(baked_path("scenery/icon", tmp_path)) as icon:
        assert icon.mode == "RGBA"


def test_the_command_refuses_an_unknown_name() -> None:
    result = CliRunner().invoke(main, ["dragon"])
    assert result.exit_code == 2
    assert "No picture 'dragon'" in result.output
