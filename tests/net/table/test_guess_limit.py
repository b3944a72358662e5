from net.table.guess_limit import GuessLimit


def test_guesses_are_earned_back_one_at_a_time_and_block_nobody_else():
    limit = GuessLimit(3, seconds_each=8)
    for _ in range(3):
        assert not limit.blocks("guesser", 100)
        limit.note_wrong("guesser", "same", 100)
    assert (limit.blocks("guesser", 107), limit.blocks("friend", 107)) == (True, False)
    assert not limit.blocks("guesser", 108)
    limit.note_wrong("guesser", "same", 108)
    assert limit.blocks("guesser", 115)


def test_repeats_that_do_not_count_never_block():
    limit = GuessLimit(3, seconds_each=60, count_repeats=False)
    for second in range(1000):
        limit.note_wrong("phone", "stale" if second % 2 else "staler", second)
        assert not limit.blocks("phone", second)
