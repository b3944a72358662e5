import asyncio

from tests.support.namespaces import require_namespaces
from tools.testing.takeovers import run_games


def test_games_finish_although_the_first_host_dies_and_in_one_the_second_too():
    require_namespaces()
    report = asyncio.run(run_games(games=2, seed=0, at_once=2, silence=1))
    assert (report.games, len(report.waits)) == (2, 3) and report.announcements > 50
