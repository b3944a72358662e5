import asyncio

from tools.testing.faults import run_games


def test_games_survive_cut_connections_and_killed_processes():
    faults, announcements = asyncio.run(run_games(games=4, seed=0, at_once=2))
    assert faults.total() >= 8 and announcements > 100
