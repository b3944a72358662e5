"""Running Fireside and system programs as real processes."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FIRESIDE = [sys.executable, "-m", "game"]
TIMEOUT_SECONDS = 60


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def require(*programs):
    for program in programs:
        if not shutil.which(program):
            unavailable(f"{program} is not installed")


def run(*command, check=True, timeout=TIMEOUT_SECONDS, **options):
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, encoding="utf-8", timeout=timeout, **options)
    assert not check or done.returncode == 0, done.stderr
    return done


def fireside(*arguments, **options):
    return run(*FIRESIDE, *arguments, **options)


def complaint(done):
    """The one line of a command that has failed properly."""
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    assert line.startswith("fireside: ")
    return line


@contextlib.contextmanager
def started(*command, **options):
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        try:
            yield process
        finally:
            process.kill()


def listening(host):
    return json.loads(host.stdout.readline())["listening"]


def last_json(process):
    output, _ = process.communicate(timeout=TIMEOUT_SECONDS)
    assert process.returncode == 0
    return json.loads(output.splitlines()[-1])


def eventually(check, seconds=20, pause=0.02):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(pause)
    return found
