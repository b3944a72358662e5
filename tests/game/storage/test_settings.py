import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.core.errors import GameError
from game.learning.lessons import lessons
from game.storage.folders import settings_file
from game.storage.safe_files import read_json, write_json
from game.storage.settings import Settings
from net.protocol.names import tidy

STORED = Path(__file__).parents[2] / "released" / "settings.json"
VALUES = json.loads(STORED.read_text("utf-8"))
BAD = ["null", "{}", "[[]]", "-1", "NaN", "1e999", "9" * 400, '"\\u0000"', '""', '"\\ud800"']


@pytest.fixture(autouse=True)
def file(home):
    home.mkdir()
    return Path(shutil.copy(STORED, settings_file()))


def store(**values):
    settings_file().write_text(json.dumps(VALUES | values))


@pytest.mark.parametrize("key", VALUES)
def test_a_bad_value_costs_only_its_own_setting(key, file):
    expected = replace(Settings.load(), **{key: getattr(Settings(), key)})
    for bad in BAD:
        file.write_text(json.dumps(VALUES | {key: "BAD"}).replace('"BAD"', bad))
        (settings := Settings.load()).save()
        assert settings == Settings.load()
        assert replace(settings, format=1) == expected, bad


@pytest.mark.parametrize(
    ("stored", "used"),
    [("", None), (" \t", None), ("\u200b", None), ("x" * 33, "x" * 32), (" A\nB\x00", "A B")],
)
def test_the_name_is_always_one_that_a_table_accepts(stored, used):
    store(name=stored)
    settings = Settings.load()
    assert tidy(settings.name) == settings.name == (used or Settings().name)
    settings.name = "Ada"
    settings.save()
    settings.name = stored
    settings.save()
    assert settings.name == Settings.load().name == (used or "Ada")


def test_a_bad_value_is_named_unless_a_newer_fireside_wrote_it():
    store(effects=6, colour="2", speed="4.0")
    settings = Settings.load()
    assert ["“effects”" in str(fault) for fault in settings.faults()] == [True]
    assert (settings.colour, settings.speed) == (2, 4)
    store(effects=6, format=2)
    assert Settings.load().faults() == []


def test_a_window_with_an_empty_name_can_take_a_lesson(request):
    from game.ui.learn.tutor import open_lesson

    store(name="")
    app = request.getfixturevalue("ui").app
    open_lesson(app.services, lessons("meadow")[0])
    assert app.navigation.screens.guide.exercise and app.services.settings.colour == 3


def test_a_name_saved_in_another_encoding_costs_no_other_setting(file):
    file.write_bytes(STORED.read_text("utf-8").encode("cp1252"))
    (settings := Settings.load()).save()
    assert (settings.name, settings.colour) == ("Zo", 3)


@pytest.mark.parametrize("account", ["caf\udce9", "\udce9", "\u200b", "ß" * 40, ""])
def test_any_account_gives_a_name(account, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: Path("/", account))
    assert tidy(Settings().name) == Settings().name


def test_two_windows_keep_each_others_changes():
    one, other = Settings.load(), Settings.load()
    one.name, other.colour = "Ada", 1
    one.lessons_done.append("a")
    other.lessons_done.append("b")
    for window in (one, other, one):
        window.save()
    both = Settings.load()
    assert (both.name, both.colour, both.lessons_done) == ("Ada", 1, ["meadow/tokens", "a", "b"])
    one.name = VALUES["name"]
    one.save()
    assert Settings.load().name == VALUES["name"]


def test_windows_that_save_at_once_lose_nothing(monkeypatch):
    def learn(lesson):
        (settings := Settings.load()).lessons_done.append(lesson)
        settings.save()

    monkeypatch.setattr("game.storage.settings.LOCK_SECONDS", 60)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(learn, map(str, range(16))))
    assert len(Settings.load().lessons_done) == 17


def test_writers_of_one_file_do_not_share_a_draft(home, monkeypatch):
    move = Path.replace

    def interrupted(draft, path):
        monkeypatch.setattr(Path, "replace", move)
        write_json(path, [1])
        move(draft, path)

    monkeypatch.setattr(Path, "replace", interrupted)
    write_json(home / "shared.json", [2])
    assert read_json(home / "shared.json", list[int]) == [2]


def test_a_newer_file_keeps_its_format_and_all_that_is_not_understood(file):
    novel = {"format": 7, "theme": {"dark": [1, None, "é"]}, "text_size": 2.5}
    store(**novel)
    (settings := Settings.load()).colour = 1
    settings.save()
    assert json.loads(file.read_bytes()).items() >= (VALUES | novel | {"colour": 1}).items()


def test_a_change_that_could_not_be_saved_is_saved_the_next_time(monkeypatch, file):
    def full_disk(_):
        raise OSError

    (settings := Settings.load()).colour = 1
    with monkeypatch.context() as patch, pytest.raises(GameError, match="could not be saved"):
        patch.setattr("os.fsync", full_disk)
        settings.save()
    assert file.read_bytes() == STORED.read_bytes()
    settings.save()
    assert Settings.load().colour == 1


def test_a_file_damaged_while_the_window_is_open_is_kept_aside(file):
    settings = Settings.load()
    file.write_text("[1]")
    settings.save()
    assert Settings.load() == settings
    assert file.with_name("settings-unreadable-1.json").read_text() == "[1]"
