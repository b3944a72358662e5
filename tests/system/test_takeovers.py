import asyncio
import json
import os
import subprocess
from contextlib import ExitStack

from tests.support.namespaces import lan, require_namespaces
from tests.support.programs import TIMEOUT_SECONDS, eventually, listening, started
from tools.testing.takeovers import observed_program, run_games


def test_games_finish_although_the_first_host_dies_and_in_one_the_second_too():
    require_namespaces()
    report = asyncio.run(run_games(games=2, seed=0, at_once=2, silence=1))
    assert (report.games, report.takeovers) == (2, 3) and report.waits and report.announcements > 50


def test_a_host_that_was_cut_off_finds_the_new_one_and_gives_the_same_result(tmp_path):
    with lan(3) as machines, ExitStack() as stack:

        def start(number, *command):
            home = {**os.environ, "FIRESIDE_HOME": str(tmp_path / str(number))}
            program = *machines[number].prefix, *observed_program(silence=1), *command
            process = started(*program, "--headless", env=home, stderr=subprocess.PIPE)
            return stack.enter_context(process)

        host = start(0, "host", "springdell", "--seats", "open,open,bot:random", "--pace", 0.7)
        join = "join", listening(host), "--bot", "random", "--carry-on"
        guests = [start(1, *join), start(2, *join)]
        for guest in guests:
            assert "heard" in guest.stdout.readline()
        machines[0].drop("ip protocol tcp")
        eventually(lambda: list(tmp_path.glob("[12]/tokens/party-*.json")))
        machines[0].drop("")
        said = [each.communicate(timeout=TIMEOUT_SECONDS) for each in (host, *guests)]
    (result,) = {output.splitlines()[-1] for output, _ in said}
    assert json.loads(result)["finished"] and "The table is now at 10.77.0." in said[0][1]
    assert not list(tmp_path.glob("*/tokens/*.copy"))
