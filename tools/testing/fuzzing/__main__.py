import asyncio
import faulthandler
import os
import resource
import tempfile
from collections.abc import Iterator
from random import Random

import click

MEMORY = 512 * 2**20
HANG_SECONDS = 10


def streams(first: int, count: int, reached: list[int]) -> Iterator[Random]:
    """One for each frame, so that a failure can be repeated from its number."""
    for number in range(first, first + count):
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        reached[:] = [number]
        yield Random(number)
    faulthandler.cancel_dump_traceback_later()


@click.command()
@click.argument("side", type=click.Choice(["host", "guest", "handshake", "takeover"]))
@click.option("--frames", default=100_000)
@click.option("--first", default=0, help="The number of the first frame.")
def main(side: str, frames: int, first: int) -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FIRESIDE_HOME=home, FIRESIDE_BIND="127.0.0.1", OPENBLAS_NUM_THREADS="1")
        try:
            counts = _fuzz(side, streams(first, frames, reached := []))
        except BaseException as error:
            error.add_note(f"At frame {reached}")
            raise
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 2**10
    print(f"{counts.total()} frames, no crash, hang or change of state; {peak} MB at most")
    print(dict(counts))


def _fuzz(side: str, streams: Iterator[Random]):
    if side == "host":
        from tools.testing.fuzzing.host import fuzz_host

        return asyncio.run(fuzz_host(streams))
    from tools.testing.fuzzing.guest import GuestFuzzer
    from tools.testing.fuzzing.handshake import HandshakeFuzzer
    from tools.testing.fuzzing.takeover import TakeoverFuzzer

    kinds = {"guest": GuestFuzzer, "handshake": HandshakeFuzzer, "takeover": TakeoverFuzzer}
    fuzzer = kinds[side]()
    for rng in streams:
        fuzzer.try_one(rng)
    return fuzzer.counts


main()
