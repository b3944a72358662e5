from datetime import date

import pygame
import pytest

from game.core.errors import GameError
from game.storage import folders
from game.storage.postcards import save_postcard

DAY, PIXELS = date(2027, 1, 2), bytes(range(18))


def save(name="Ada", pixels=PIXELS):
    return save_postcard("meadow", name, DAY, (3, 2), pixels)


def test_a_postcard_is_a_png_of_the_same_pixels():
    picture = pygame.image.load(path := save())
    assert path.name == "meadow-2027-01-02-Ada.png"
    assert picture.size == (3, 2) and pygame.image.tobytes(picture, "RGB") == PIXELS


def test_a_postcard_never_replaces_another():
    before = (first := save()).read_bytes()
    assert save(pixels=PIXELS[::-1]) != first and first.read_bytes() == before


@pytest.mark.parametrize("name", ["../../x", 'a/b\\c:*?"<>|', "CON", "...", "🦊", "𠮷" * 32])
def test_any_name_gives_a_plain_file_in_the_folder(name):
    path = save(name)
    assert [*folders.postcards_folder().iterdir()] == [path]
    assert path.stem.replace("-", "").isalnum()


def test_a_folder_that_cannot_be_made_is_named_with_the_reason():
    folder = folders.postcards_folder()
    folder.parent.mkdir(parents=True, exist_ok=True)
    folder.write_text("in the way")
    with pytest.raises(GameError) as raised:
        save()
    assert str(raised.value.message) == f"The picture could not be saved in {folder}. File exists."


def test_postcards_go_among_the_users_pictures(monkeypatch, tmp_path):
    monkeypatch.delenv("FIRESIDE_HOME")
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path / "Pictures")
    assert save().parent == tmp_path / "Pictures" / "Fireside"
