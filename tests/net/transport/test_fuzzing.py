import asyncio

from hypothesis import given, settings
from hypothesis import strategies as st

from tools.testing.fuzzing.guest import GuestFuzzer
from tools.testing.fuzzing.host import fuzz_host

# Hypothesis makes every choice of the frame makers, so it can shrink a bad frame.
STREAMS = st.randoms(use_true_random=False)


@settings(max_examples=40)
@given(st.lists(STREAMS, min_size=15, max_size=15))
def test_no_frame_crashes_a_host_or_changes_its_game(streams):
    assert asyncio.run(fuzz_host(streams)).total() == len(streams)


def test_no_frame_crashes_the_window(ui):
    fuzzer = GuestFuzzer()
    settings(max_examples=400)(given(STREAMS)(lambda rng: fuzzer.try_one(rng)))()
    assert fuzzer.counts["shown"] and fuzzer.counts["refused as a message"]
