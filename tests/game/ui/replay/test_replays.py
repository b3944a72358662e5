import shutil
from pathlib import Path

import pytest

from game.core.match import Result
from game.core.record import Player
from game.storage.folders import saves_folder
from game.storage.player_statistics import standings
from game.storage.save_index import Saved, catalogue
from game.storage.saves import open_save
from game.ui.engine.input import Hover, Press, Release
from game.ui.table.scene import TableScene
from tests.support.programs import eventually

RECORDS = Path(__file__).parents[3] / "records"


def watch(stage, game):
    saves_folder().mkdir(parents=True)
    save = Path(shutil.copy(RECORDS / f"{game}-format-1.jsonl", saves_folder()))
    stage.click("history")
    eventually(lambda: stage.wait(0) or stage.live(str(save.resolve())))
    stage.click(str(save.resolve()))
    stage.draw()
    return open_save(save)[0], stage.app.visit.guide


def shown(stage):
    stage.settle()
    return stage.app.top.view


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_a_replay_plays_pauses_steps_and_scrubs_from_any_seat(stage, game):
    match, reel = watch(stage, game)
    stage.wait(15)
    stage.click("replay:play")
    assert (moment := reel.moment) > 1 and shown(stage) == match.view(None, moment)
    stage.click("replay:view")
    stage.click("李")
    stage.click("replay:step")
    assert shown(stage) == match.view(1, moment + 1) and not stage.app.top.legal_moves
    stage.click("replay:back")
    assert shown(stage) == match.view(1, moment)
    stage.click("scrub")  # A tap, which is down and up within one frame.
    assert abs(reel.moment - len(match.history) / 2) <= 1
    track = stage.controls()["scrub"].rect
    stage.do(Hover(track.center), Press(track.center))
    stage.do(Hover((track.right + 50, 0)))
    stage.do(Release((track.right + 50, 0)))
    assert shown(stage) == match.view(1)
    stage.click("replay:close")
    assert stage.app.top.heading == "History"


@pytest.mark.parametrize("game", ["meadow", "springdell"])
def test_a_replay_left_alone_reaches_the_end(stage, game):
    match, reel = watch(stage, game)
    stage.app.settings.speed, reel.tempo = 100, 4
    while reel.playing:
        stage.app.update(0.2)
    assert shown(stage) == match.view(None)


def test_playing_on_from_a_move_starts_a_new_game_and_leaves_the_old_one(stage):
    match, reel = watch(stage, "meadow")
    reel.seek(
        moment := next(
            i
            for i in range(90, 200)
            if (table := match.view(None, i).table).due == (1,) and table.step == "place"
        )
    )
    stage.click("replay:branch")
    stage.click("As 李")
    eventually(lambda: stage.wait(0) or isinstance(stage.app.top, TableScene))
    assert shown(stage) == match.view(1, moment) and stage.app.top.legal_moves
    assert [chair.bot for chair in stage.app.visit.lobby.chairs[:3]] == ["normal", None, "easy"]
    assert open_save(saves_folder() / "meadow-format-1.jsonl")[0].result() == match.result()


def test_an_unfinished_game_replays_from_the_public_view_only(stage, tmp_path):
    lines = (RECORDS / "springdell-format-1.jsonl").read_bytes().splitlines(keepends=True)
    (save := tmp_path / "game.jsonl").write_bytes(b"".join(lines[:9]))
    stage.app.settings.name = "Zoë"
    stage.app.replay(save)
    assert shown(stage).seat is None
    assert not {"replay:view", "replay:branch"} & set(stage.live())


def test_standings_count_people_in_finished_games():
    def game(names, scores, winners, rover=None, finished=True):
        players = tuple(Player(name, 0, "easy" if name == "Alder" else None) for name in names)
        return Saved(
            "", None, 1, "", players, Result("meadow", finished, 1, scores, winners, rover)
        )

    table = standings(
        [
            game(["Bo", "Ada"], (50, 50), (0, 1)),
            game(["Ada", "Alder"], (40, 60), (1,)),
            game(["Ada"], (66,), (0,), rover=45),
            game(["Ada"], (99,), (), rover=5, finished=False),
        ],
        "meadow",
    )
    ada = table["Ada"]
    assert list(table) == ["Ada", "Bo"]
    assert (ada.games, ada.wins, ada.average, ada.solo_scores) == (3, 2, 52, [66])


def test_a_removed_game_leaves_the_list_and_is_kept(stage):
    watch(stage, "springdell")
    stage.click("replay:close")
    stage.click(eventually(lambda: stage.wait(0) or stage.live("remove:"))[0])
    stage.click("Remove")
    assert stage.app.top.games == list(catalogue()) == []
    assert open_save(saves_folder() / "removed" / "springdell-format-1.jsonl")[0].result().finished
